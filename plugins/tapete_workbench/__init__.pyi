from .checking import find_problems
from .new_game import start_game

__all__ = ["find_problems", "start_game"]
