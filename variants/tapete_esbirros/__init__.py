"""Esbirros, the mana and market game: the rule points that plugins can wrap."""

from tapete_esbirros.combat import can_attack, can_block

__all__ = ["can_attack", "can_block"]
