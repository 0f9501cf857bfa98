from .variant import read_game

__all__ = ["read_game"]
