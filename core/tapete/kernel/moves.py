"""Questions that the rules ask, and the answers to them."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

from tapete.kernel.cards import Card

T = TypeVar("T")


class Move:
    """An answer: a verb and its arguments, which are cards, numbers or words such as "p1"."""

    __slots__ = ("args", "verb")

    def __init__(self, verb: str, *args: Card | int | str) -> None:
        self.verb = verb
        self.args = args

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        if self.verb != other.verb or len(self.args) != len(other.args):
            return False
        for a, b in zip(self.args, other.args):  # noqa: B905
            if a != b and not (
                type(a) is Card and type(b) is Card and a.id == b.id and a.name == b.name
            ):
                return False
        return True

    def __hash__(self) -> int:
        return hash((self.verb, *[a.id if type(a) is Card else a for a in self.args]))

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


class _Kept(dict[Card, Move]):
    def __init__(self, verb: str) -> None:
        self.verb = verb

    def __missing__(self, card: Card) -> Move:
        if len(self) >= 8192:
            self.clear()
        return self.setdefault(card, Move(self.verb, card))


_kept = lru_cache(maxsize=16)(_Kept)


def kept_moves(verb: str, cards: Iterable[Card]) -> list[Move]:
    """A move for each of the copies in a supply, which are offered again and again."""
    return [*map(_kept(verb).__getitem__, cards)]


PASS = Move("pass")
"""The move that ends a step, and a decision's default wherever it is an option."""
YES = Move("yes")
NO = Move("no")

Listing: TypeAlias = Callable[[], Sequence[Move]]


class Decision:
    """A question for one seat. `card` is what asks it, and `notes` explain the options in order.

    `costly` has the options that could cost the player something, so that no stray key takes them.
    """

    __slots__ = ("_costly", "_default", "card", "notes", "options", "player", "prompt")

    def __init__(
        self,
        player: int,
        options: Sequence[Move],
        prompt: str = "",
        default: Move | None = None,
        card: Card | None = None,
        notes: Sequence[str] = (),
        *,
        costly: Sequence[Move] = (YES,),
    ) -> None:
        self._costly = costly
        self.player = player
        self.options = tuple(options)
        self.prompt = prompt
        self.card = card
        self.notes = notes
        self._default = default

    @staticmethod
    def lazy(player: int, options: Listing, prompt: str, default: Move = PASS) -> Decision:
        """A decision whose options are listed only if someone looks, which speeds up bots.

        `options` must change nothing, include `default`, and name only cards that `player` knows.
        """
        decision = LazyDecision.__new__(LazyDecision)
        decision.player, decision.prompt, decision._default = player, prompt, default
        decision.card, decision.notes, decision.listing = None, (), options
        decision._costly = ()
        return decision

    @property
    def default(self) -> Move | None:
        """What one key answers at a table. In place of a costly move it is `no`, or nothing."""
        move = self.assumed
        if move in self._costly and len(self.options) > 1:
            return NO if NO in self.options and NO not in self._costly else None
        return move

    @property
    def assumed(self) -> Move | None:
        """What a scenario answers unless told: the rules' default, `pass`, or the only option."""
        if self._default is not None:
            return self._default
        for move in reversed(self.options):
            if move.verb == "pass":
                return move
        return self.options[0] if len(self.options) == 1 else None

    def __repr__(self) -> str:
        return f"<p{self.player + 1}: {', '.join(map(str, self.options))}>"


class LazyDecision(Decision):
    __slots__ = ("lister", "listing")

    listing: Listing | None
    """None once the options are listed."""
    lister: Callable[[Listing], tuple[Move, ...]]
    """Runs `listing`. A game puts in one that keeps its budget."""

    def __getattr__(self, name: str) -> Any:
        """Python asks this only for an empty slot."""
        if name == "lister":
            return lambda listing: tuple(listing())
        if name != "options" or self.listing is None or self._default is None:
            raise AttributeError(name)
        self.options, self.listing = self.lister(self.listing) or (self._default,), None
        return self.options


Steps: TypeAlias = Generator[Decision, Move, T]
"""Rules that may ask questions: a generator that yields decisions and is sent the answers."""
