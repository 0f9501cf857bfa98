"""What a variant declares about its game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, Literal, ParamSpec, TypeAlias, TypeVar

from tapete.kernel.fields import Field
from tapete.kernel.moves import Move, Steps

if TYPE_CHECKING:
    from tapete.display.faces import Face
    from tapete.kernel.cards import Card, CardDef, Deck
    from tapete.kernel.state import State
    from tapete.loading.nodes import Node
    from tapete.loading.rules import Rules
    from tapete.problems import Problem

P = ParamSpec("P")
R = TypeVar("R")

LAWS = "laws"

Phase: TypeAlias = "Callable[[State], Steps[str | None] | str | None]"
"""A step of the turn. It returns the name of the phase to go to, or None for the next one."""


@dataclass(frozen=True, eq=False, slots=True)
class Zone:
    """A place for cards: one for each seat, or one for all if it is `shared`."""

    name: str
    label: str = ""
    shared: bool = False
    seen_by: Literal["all", "owner", "none"] = "none"
    in_play: bool = False
    """Whether the abilities of the cards in it are switched on."""
    holds: tuple[str, ...] = ()
    """The only card types that can be here, if it is limited."""
    dealt_from: str = ""
    """The pile that its hidden cards come from, with which a sample mixes them."""
    slot_mark: str = ""
    """The mark that numbers each card's position, from 1."""
    slots_rule: str = ""
    """The house rule that says how many positions there are."""


@dataclass(frozen=True)
class Counter:
    """A public number for each seat. A name such as "purse.gold" puts it in the group "purse"."""

    name: str
    label: str = ""
    group_label: str = ""
    optional: bool = False
    """Whether tables leave it out while it is 0."""
    help: str = ""
    shown_on: str = ""
    """The zone whose card has this number printed in its corner, where tables keep it current."""
    singular: str = ""
    """What one of it is called, if its label is a plural."""


@dataclass(frozen=True)
class Mark:
    """A note on a card that tables show. A card is drawn under the one that it `attaches` to."""

    name: str
    label: str = ""
    attaches: bool = False
    out_of: str = ""
    """The stat that it counts up to, if any."""
    lasting: bool = False
    """Whether it stays on a card that changes controller."""
    help: str = ""


@dataclass(frozen=True)
class MoveKind:
    """A verb that players type, with its Spanish in `label`."""

    name: str
    label: str = ""
    any_order: bool = False
    words: tuple[str, ...] = ()
    """The fixed words that it takes as arguments, if any."""
    help: str = ""
    event: str = ""
    """What the rules emit when it is made, with its player and card, so that scripts say "when"."""
    takes_card: Literal["", "shown", "secret"] = ""
    """Whether that event has a card, and whether everyone sees it."""


@dataclass(frozen=True, eq=False)
class CardType:
    """A type of card. Words in scripts ask for `traits` to know where they make sense."""

    name: str
    label: str = ""
    fields: tuple[Field, ...] = ()
    traits: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Row:
    """A line of the table. With `slot`, it holds the zone's cards that bear that mark, by position.

    A card goes in the first row that takes it. A `pile` shows a count instead of its cards.
    """

    zone: str
    label: str = ""
    slot: str = ""
    pile: bool = False


@dataclass(frozen=True)
class DeckRules:
    """How players' own decks are written and judged."""

    check: Callable[[Deck], Iterable[str]]
    """Gives a sentence for each rule that the deck breaks."""
    sections: Mapping[str, str] = field(default_factory=dict)
    """The keys of a deck file beside `name` and `cards`, each with the card type that it takes."""


@dataclass(frozen=True)
class Script:
    """A rule that is written in the cards' language. `rules.scripts` has it compiled."""

    text: str | Node
    kind: Literal["effect", "cost", "test", "amount", "cards", "players"] = "effect"
    about: str = ""
    """The key of the script of kind "cards" that describes its "it", if it has one."""
    label: str = ""
    """What tables call it when it asks a question."""


@dataclass(frozen=True, eq=False)
class Variant:
    """A game: its components, and its rules as phases."""

    name: str
    summary: str
    zones: Sequence[Zone]
    card_types: Sequence[CardType]
    setup: Phase
    phases: Mapping[str, Phase]
    """One turn, in order. Make each key a `Text` to give the phase a Spanish name."""
    title: str = ""
    """Its name on screen, if that is not just `name` with a capital."""
    folder: Path | None = None
    """Where its `cards`, `decks` and `scenarios` folders are."""
    players: range = range(2, 3)
    counters: Sequence[Counter] = ()
    marks: Sequence[Mark] = ()
    moves: Sequence[MoveKind] = ()
    house_rules: Sequence[Field] = ()
    events: Mapping[str, str] = field(default_factory=dict)
    """The log's sentence for each kind of event: {player} {card} {other} {amount} {detail}."""
    points: Sequence[Callable[..., Any]] = ()
    """The rule points that it publishes."""
    answers: Mapping[Callable[..., Any], Callable[..., Any]] = field(default_factory=dict)
    """Its own answers to rule points that the kernel or a plugin asks."""
    plugins: Sequence[str] = ()
    """The plugins whose words and rules it uses, in order."""
    stats: tuple[str, ...] = ()
    """The stats that are written together, as in 3/2."""
    layout: Sequence[Row] = ()
    """Each seat's rows from the middle of the table outwards, and the shared ones."""
    decks: DeckRules | None = None
    needs: Sequence[str] = ()
    """The cards that the rules name, which no variant folder can drop."""
    main_phase: str = ""
    """Where a hand-built position starts; by default, the first phase."""
    face: Callable[[CardDef], Face] | None = None
    """How its cards look on screen and on paper."""
    check_card: Callable[[CardDef], Iterable[str]] | None = None
    """Gives a sentence for each fault that no single field shows."""
    check_rules: Callable[[Rules], Iterable[Problem]] | None = None
    """Gives the faults that show only once everything is loaded."""
    scripts: Mapping[str, Script] = field(default_factory=dict)
    wordless: Collection[str] = ()
    """The names of its zones, counters, types, fields and house rules that make no words."""
    whole_turns: bool = False
    """Whether `evaluate` holds only as a turn begins, so that bots play on until the next."""
    definition: Node | None = None
    """The variant.yaml that it was made of, which saved games keep."""


def point(default: Callable[Concatenate[State, P], R]) -> Callable[Concatenate[State, P], R]:
    """Make a function a rule point: a named question whose answer plugins can wrap.

    Its arguments are passed by position.
    """

    # Points are asked many times a decision, and passing *args on costs as much as a call.
    def ask0(state: State) -> Any:
        return state.rules._answers.get(ask, default)(state)

    def ask1(state: State, a: Any) -> Any:
        return state.rules._answers.get(ask, default)(state, a)

    def ask2(state: State, a: Any, b: Any) -> Any:
        return state.rules._answers.get(ask, default)(state, a, b)

    def ask_any(state: State, *args: Any) -> Any:
        return state.rules._answers.get(ask, default)(state, *args)

    askers: dict[int, Any] = {} if default.__defaults__ else {1: ask0, 2: ask1, 3: ask2}
    ask: Callable[Concatenate[State, P], R] = askers.get(default.__code__.co_argcount, ask_any)
    return wraps(default)(ask)


@point
def referee(state: State) -> None:
    """Apply the rules that need no decision, such as deaths and victory. Asked after each step."""


@point
def complete_position(state: State, given: frozenset[tuple[str, int]]) -> None:
    """Fill in what a hand-built position left out. `given` has the (counter, seat) pairs it set."""


@point
def evaluate(state: State, seat: int) -> float | None:
    """Guess a seat's chance of winning, from 0 to 1, for bots. None is no guess."""
    return None


@point
def settled(state: State) -> bool:
    """Whether `evaluate` can be trusted here, or a bot should look further, as in mid-combat."""
    return True


@point
def price(state: State, seat: int, what: Card | Move) -> str:
    """What a card in sight or a legal move costs a seat now, such as "3 gold", or "" for nothing.

    Tables show it. Start it with the number, and use only what the seat knows.
    """
    return ""


@point
def why_not(state: State, seat: int, things: tuple[Card | int | str, ...]) -> str:
    """Why no move of the deciding seat starts with these things, or "" for no particular reason.

    They are as in a move's arguments, and a pile is its zone's name. A typed move is first asked
    about as its verb and the names in it.
    """
    return ""
