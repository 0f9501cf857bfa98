from .describing_words import UNIT, player_counter
from .duel import activate, activations, check_life, has_targets, run_effect
from .pile_words import take_found
from .points import (
    Hit,
    absorb,
    arrive,
    bury,
    can_pay,
    damaged,
    discard,
    draw_card,
    draw_pile,
    find_place,
    heal_player,
    hurt_players,
    hurt_units,
    leave_play,
    pay,
    put_on_board,
)
from .timing_words import ACTIVATE
from .unit_words import REVIVE

__all__ = [
    "ACTIVATE",
    "REVIVE",
    "UNIT",
    "Hit",
    "absorb",
    "activate",
    "activations",
    "arrive",
    "bury",
    "can_pay",
    "check_life",
    "damaged",
    "discard",
    "draw_card",
    "draw_pile",
    "find_place",
    "has_targets",
    "heal_player",
    "hurt_players",
    "hurt_units",
    "leave_play",
    "pay",
    "player_counter",
    "put_on_board",
    "run_effect",
    "take_found",
]
