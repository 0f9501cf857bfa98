from .conformance import check_conformance
from .violations import Violation

__all__ = ["Violation", "check_conformance"]
