"""Questions that the rules ask, and the answers to them."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import TypeAlias, TypeVar

from tapete.kernel.cards import Card

T = TypeVar("T")


class Move:
    """An answer: a verb and its arguments, which are cards, numbers or words such as "p1"."""

    __slots__ = ("args", "verb")

    def __init__(self, verb: str, *args: Card | int | str) -> None:
        self.verb = verb
        self.args = args

    def _identity(self) -> tuple[object, ...]:
        return (self.verb, *[(a.id, a.name) if isinstance(a, Card) else a for a in self.args])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        return self.verb == other.verb and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        words = [
            f'"{a.name}"#{a.id}' if isinstance(a, Card) and " " in a.name else str(a)
            for a in self.args
        ]
        return " ".join([self.verb, *words])

    @property
    def card(self) -> Card:
        """The first argument, for a move that starts with a card."""
        first = self.args[0]
        if not isinstance(first, Card):
            raise TypeError(f"'{self}' does not start with a card")
        return first


PASS = Move("pass")
YES = Move("yes")
NO = Move("no")


class Decision:
    """A question for one seat. `card` is what asks it, and `notes` explain the options in order."""

    __slots__ = ("_default", "card", "notes", "options", "player", "prompt")

    def __init__(
        self,
        player: int,
        options: Sequence[Move],
        prompt: str = "",
        default: Move | None = None,
        card: Card | None = None,
        notes: Sequence[str] = (),
    ) -> None:
        self.player = player
        self.options = tuple(options)
        self.prompt = prompt
        self.card = card
        self.notes = notes
        self._default = default

    @property
    def default(self) -> Move | None:
        """The default that the rules gave, or else `pass`, or else the only option."""
        if self._default is not None:
            return self._default
        for move in reversed(self.options):
            if move.verb == "pass":
                return move
        return self.options[0] if len(self.options) == 1 else None

    def __repr__(self) -> str:
        return f"<p{self.player + 1}: {', '.join(map(str, self.options))}>"


Steps: TypeAlias = Generator[Decision, Move, T]
"""Rules that may ask questions: a generator that yields decisions and is sent the answers."""
