from .course import Course
from .model import WinModel
from .practice import learn_from, learned

__all__ = ["Course", "WinModel", "learn_from", "learned"]
