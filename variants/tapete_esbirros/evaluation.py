"""A rough measure of who is ahead, for bots. It knows no particular card."""

from __future__ import annotations

from math import sqrt, tanh

from tapete import State


def evaluate(state: State, seat: int) -> float:
    return 0.5 + tanh((_standing(state, seat) - _standing(state, 1 - seat)) / 25) / 2


def settled(state: State) -> bool:
    return state.phase in ("decisions", "end") and not any(state.zones["resolving"])


def _standing(state: State, seat: int) -> float:
    """Life counts for more as it runs out, and each esbirro for less as the mob grows."""
    mob, printed = 0.0, state.as_printed("attack") and state.as_printed("defense")
    for unit in state.zones["board"][seat]:
        stats = unit.definition.stats
        attack = stats["attack"] if printed else state.stat(unit, "attack")
        defense = stats["defense"] if printed else state.stat(unit, "defense")
        mob += 0.45 * attack + 0.5 * defense + 0.6 * len(unit.definition.abilities.lines)
    held, traps = len(state.cards("hand", seat)), len(state.cards("traps", seat))
    cards = 2.5 * min(held, 1) + 1.2 * max(0, held - 1) + 2.6 * traps
    life, mana = state.counters["life"][seat], state.counters["mana"][seat]
    return (
        4.0 * (sqrt(life) if life > 0 else life)
        + 0.8 * mana
        + 7.0 * sqrt(mob + 6)
        + cards
        + 1.0 * state.counters["played"][seat]
    )
