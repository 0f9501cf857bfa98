from .reading import Scenario, find_files, read_scenarios

__all__ = ["Scenario", "find_files", "read_scenarios"]
