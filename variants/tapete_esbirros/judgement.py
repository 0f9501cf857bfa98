"""A rough measure of who is ahead, for bots. It knows no particular card."""

from __future__ import annotations

from math import sqrt, tanh

from tapete import State


def evaluate(state: State, seat: int) -> float:
    return 0.5 + tanh((_standing(state, seat) - _standing(state, 1 - seat)) / 25) / 2


def settled(state: State) -> bool:
    return state.phase == "decisions" and not any(state.zones["resolving"])


def _standing(state: State, seat: int) -> float:
    """Everything in mana's worth. Each point of life counts for more as it runs out."""
    worth = 4.0 * sqrt(max(0, state.counters["life"][seat])) + 0.7 * state.counters["mana"][seat]
    for unit in state.cards("board", seat):
        worth += 0.45 * state.stat(unit, "attack") + 0.5 * state.stat(unit, "defense")
        worth += 0.6 * len(unit.definition.abilities.lines)
    held = len(state.cards("hand", seat))
    return (
        worth + 2.4 * min(held, 1) + 1.2 * max(0, held - 1) + 2.7 * len(state.cards("traps", seat))
    )
