from .board import can_attack, can_block, has_move
from .combat import declare_attacker
from .damage import blow, kills, overflows, strikes_first

__all__ = [
    "blow",
    "can_attack",
    "can_block",
    "declare_attacker",
    "has_move",
    "kills",
    "overflows",
    "strikes_first",
]
