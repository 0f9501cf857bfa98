"""A rough measure of who is ahead, for bots. It knows no particular card."""

from __future__ import annotations

from math import sqrt, tanh

from tapete import State
from tapete_campeon.resources import SPENT, UNUSED

_FACE_UP = UNUSED + SPENT


def evaluate(state: State, seat: int) -> float:
    return 0.5 + tanh((_standing(state, seat) - _standing(state, 1 - seat)) / 30) / 2


def settled(state: State) -> bool:
    return state.phase in ("preparation", "aftermath", "refill") and not any(
        state.zones["resolving"]
    )


def _standing(state: State, seat: int) -> float:
    """Everything in Recursos' worth. Each point of life counts for more as it runs out."""
    zones, life = state.zones, state.counters["life"][seat]
    worth = 4.0 * (sqrt(life) if life > 0 else life) + 0.9 * len(zones["hand"][seat])
    printed = state.as_printed("attack") and state.as_printed("defense")
    for unit in zones["board"][seat]:
        definition = unit.definition
        if printed:
            attack, defense = definition.stats["attack"], definition.stats["defense"]
        else:
            attack, defense = state.stat(unit, "attack"), state.stat(unit, "defense")
            for modifier in state.modifiers.get(unit, ()):
                if modifier.until is not None:
                    attack -= modifier.amount * (modifier.stat == "attack")
                    defense -= modifier.amount * (modifier.stat == "defense")
        worth += 0.6 + 0.6 * attack + 0.4 * defense + 0.5 * len(definition.abilities.lines)
    for card in zones["terrain"][seat] + zones["equipment"][seat]:
        worth += 1.0 + 0.3 * card.definition.stats["cost"]
    for name in state.rules.active_zones:  # Among them are those that plugins put in play.
        worth += 1.5 * len(state.cards(name, seat)) * state.rules.zones[name].in_play
    counters, face_up = state.counters, 0
    for name in _FACE_UP:
        face_up += counters[name][seat]
    return worth + 1.2 * face_up
