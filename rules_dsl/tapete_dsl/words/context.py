"""What a word's code is given while an ability runs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import count, takewhile
from operator import indexOf
from typing import NamedTuple, TypeAlias, TypeVar, cast

from tapete import PASS, Card, Decision, Move, State, Steps, Text, point
from tapete.kernel.moves import kept_moves

Subject: TypeAlias = Card | int
"""A card, or a player by seat."""

S = TypeVar("S", bound=Subject)


class Unseen(NamedTuple):
    """Part of a pick of hidden cards. The state keeps the cards, so a sample can have others."""

    key: object
    part: slice = slice(None)

    def cards(self, state: State) -> Sequence[Card]:
        return state.picked(self.key)[self.part]

    def each(self, state: State) -> Iterator[Unseen]:
        """One at a time, since a sample taken on the way may have more of them, or fewer."""
        places = (Unseen(self.key, slice(at, at + 1)) for at in count())
        return takewhile(lambda one: one.cards(state), places)


_NOTHING: Mapping[tuple[int, str], tuple[Subject, ...] | Unseen] = {}
CHOOSE = Text("Choose a target.", "Elige un objetivo.")


@point
def can_target(state: State, source: Card, subject: Subject) -> bool:
    """Whether an ability of `source` may pick a card or seat with `target`."""
    return True


@point
def refill(state: State, zone: str, seat: int, needed: int) -> None:
    """So many cards are about to be taken from the top of a pile: restock it, if the rules do."""


class Context:
    """The state, the card whose ability it is, and what its pronouns mean at this moment."""

    # Most contexts answer one question and are dropped, so these are set only when they change.
    amount = _going = _since = 0
    _doing: Callable[[], Text] | None = None
    _it: Card | None = None
    _own: Card | None = None
    _totals: dict[object, int] | None = None
    _touched: tuple[Card, ...] = ()
    _named = _NOTHING
    _gone: tuple[int, ...] = ()
    _happened = False

    def __init__(self, state: State, source: Card, ability: int = 0) -> None:
        self.state = state
        self.source = source
        self.ability = ability
        self.you = source.controller

    @property
    def it(self) -> Card | None:
        """The latest card named. A verb that `names_a_card` sets it to what it makes or finds."""
        return self._it and self.state.current(self._it)

    @it.setter
    def it(self, card: Card | None) -> None:
        self._it = card
        self._touched += (card,) if card else ()

    def choose(
        self, among: Sequence[S], prompt: str = CHOOSE, optional: bool = False
    ) -> Steps[S | None]:
        """Ask `you` for one of some cards or seats. Gives None if there is none, or for `pass`."""
        if not among:
            return None
        blind, you, cards = self.state.blind, self.you, cast("Sequence[Card]", among)
        if len(among) > 30 and {*map(type, among)} == {Card} and not self.state.rules._blinding:
            options = kept_moves("choose", cards)
        else:
            options = [
                Move("choose", blind(you, s) if isinstance(s, Card) else f"p{s + 1}") for s in among
            ]
        offered = [*options, PASS] if optional else options
        move = yield Decision(self.you, offered, prompt, card=self.source)
        return None if move is PASS else among[indexOf(map(id, options), id(move))]


Amount: TypeAlias = Callable[[Context], int]
Check: TypeAlias = Callable[[Context], bool]
Start: TypeAlias = Callable[[State, Card], Context]
"""Makes the context in which a card's waiting ability is asked."""


def recall(context: Context, variable: int, part: str = "") -> list[Subject]:
    """What an ability has named. A hidden card is whichever lies in its place in this sample."""
    state, named = context.state, context._named.get((variable, part), ())
    if isinstance(named, Unseen):
        return list(named.cards(state))
    if not (state._handed or state._deals):
        return list(named)
    return [state.current(s) if isinstance(s, Card) else s for s in named]


def bind(context: Context, variable: int, value: Iterable[Subject] | Unseen, *parts: str) -> None:
    """Give a value to these parts of a variable; by default, to the whole and to "the rest"."""
    if variable:
        named = value if isinstance(value, Unseen) else tuple(value)
        context._named = {**context._named, **{(variable, p): named for p in parts or ("", "rest")}}


def carried(outer: Context) -> Start:
    """For what a step leaves waiting: its words go on meaning what they do now."""
    number, meant = outer.ability, (outer.you, outer.amount, outer._named, outer._it)

    def start(state: State, source: Card) -> Context:
        context = Context(state, state.current(source), number)
        context.you, context.amount, context._named, context._it = meant
        return context

    return start
