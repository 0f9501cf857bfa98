from .combat import can_attack, can_block

__all__ = ["can_attack", "can_block"]
