from .checking import find_problems

__all__ = ["find_problems"]
