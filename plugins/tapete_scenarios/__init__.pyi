from .reading import Scenario, find_files, read_scenarios
from .running import run_scenarios

__all__ = ["Scenario", "find_files", "read_scenarios", "run_scenarios"]
