from .positions import position_of
from .reading import Scenario, find_files, read_scenarios
from .recording import record, steps_of
from .running import run_scenarios

__all__ = [
    "Scenario",
    "find_files",
    "position_of",
    "read_scenarios",
    "record",
    "run_scenarios",
    "steps_of",
]
