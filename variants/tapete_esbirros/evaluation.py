"""A rough measure of who is ahead, for bots. It knows no particular card."""

from __future__ import annotations

from math import sqrt, tanh

from tapete import State


def evaluate(state: State, seat: int) -> float:
    return 0.5 + tanh((_standing(state, seat) - _standing(state, 1 - seat)) / 25) / 2


def settled(state: State) -> bool:
    return state.phase == "decisions" and not any(state.zones["resolving"])


def _standing(state: State, seat: int) -> float:
    """Life counts for more as it runs out, and each esbirro for less as the mob grows."""
    mob = sum(
        0.45 * state.stat(unit, "attack")
        + 0.5 * state.stat(unit, "defense")
        + 0.6 * len(unit.definition.abilities.lines)
        for unit in state.cards("board", seat)
    )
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
