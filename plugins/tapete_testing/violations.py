"""The seven invariants by name, and how a broken one is told."""

from __future__ import annotations

from dataclasses import dataclass

ONE_STATE, DETERMINISTIC, LEGAL_MOVES, TIMING, ENDS, SECRETS, EVENTS = range(1, 8)

NAMES = {
    ONE_STATE: "one state",
    DETERMINISTIC: "deterministic",
    LEGAL_MOVES: "an illegal move changes nothing",
    TIMING: "the kernel owns timing",
    ENDS: "everything ends",
    SECRETS: "one projection guards secrets",
    EVENTS: "events are data",
}


@dataclass(frozen=True)
class Violation:
    """A broken invariant, numbered 1 to 7. Checking one game with `seed` shows it again."""

    invariant: int
    seed: int
    players: int
    detail: str

    def __str__(self) -> str:
        return (
            f"Invariant {self.invariant} ({NAMES[self.invariant]}) broke with seed {self.seed} "
            f"and {self.players} players: {self.detail.rstrip('.')}."
        )


class Breach(Exception):
    """Raised by a check. It is about that check's invariant, unless it names another."""

    def __init__(self, detail: str, invariant: int = 0) -> None:
        super().__init__(detail)
        self.invariant = invariant
