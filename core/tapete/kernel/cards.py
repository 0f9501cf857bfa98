"""Cards, what they can do, and what happens to them. None of it changes, so forks share it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple
from zlib import crc32

from tapete.problems import NOWHERE, Place, Problem
from tapete.text import Text, fold, say

if TYPE_CHECKING:
    from tapete.kernel.components import CardType, Zone
    from tapete.kernel.moves import Steps
    from tapete.kernel.state import State
    from tapete.loading.nodes import Node

EVERYONE = -1
FACE_DOWN, FACE_UP = "face down", "face up"
"""The details of an event that comes twice, since its card is hidden at first and shown later.

Each listener hears one of the two: the second if it `peeks`.
"""


@dataclass(frozen=True, eq=False, slots=True)
class Listener:
    """A triggered ability. `matches` is asked as the event happens; `run` waits in the queue."""

    event: str
    matches: Callable[[State, Card, Event], bool]
    run: Callable[[State, Card, Event], Steps[object]]
    once: bool = False
    until: int | None = None
    """The last turn of one that was set up during play."""
    amount: Callable[[State, Card, Event, bool], int] | None = None
    """For a replacement that only changes an amount: the new one. A preview passes it False.

    A replacement's `event` starts with "would ". Any other runs in the event's place, and gives
    how much of it still happens.
    """
    own: bool = False
    """Whether it only matches events that name its own card, so that others need not be tried."""
    aura: Aura | None = None
    """A standing change that holds for as long as it waits."""
    peeks: bool = True
    """Whether it asks more of an event's card than its type, and so must wait until it is seen."""


@dataclass(frozen=True, eq=False, slots=True)
class Aura:
    """A standing change to `stat`. `amount` takes the source, then the card or seat asked about."""

    stat: str
    amount: Callable[[State, Card, Card | int], int]
    sets: bool = False
    """Whether `amount` replaces the printed number. It gives -1 where it does not apply."""
    reaches: Callable[[Card, Card], bool] | None = None
    """A quick test of the source and a card, which is False if `amount` need not be asked."""
    flat: int = 0
    """What it adds to each card that it `reaches`, if that is always the same."""


@dataclass(frozen=True, eq=False, slots=True)
class Action:
    """Something that a card does when the rules say so: its effect, or an activated ability."""

    possible: Callable[[State, Card], bool]
    run: Callable[[State, Card], Steps[object]]
    text: str = ""
    price: int = 0
    """The least that it costs, which lets rules pass over it quickly."""
    aim: Callable[[State, Card], Steps[Mapping[object, Any]]] | None = None
    """Asks for its targets ahead of time. `run` keeps to them if they are in `State.aims`."""


@dataclass(frozen=True, eq=False, slots=True)
class Abilities:
    """What a script compiles to."""

    keywords: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Each keyword with its arguments."""
    effect: Action | None = None
    activated: tuple[Action, ...] = ()
    listeners: tuple[Listener, ...] = ()
    auras: tuple[Aura, ...] = ()
    waiting_auras: tuple[Aura, ...] = ()
    """Changes to the card's own stats while it is out of play."""
    lines: tuple[tuple[str, str], ...] = ()
    """The printed text: for each ability, the name of its timing and its sentence."""
    words: frozenset[str] = frozenset()
    creates: tuple[str, ...] = ()
    """The names of the cards that it can bring into the game."""
    requirement: Action | None = None
    """What must be paid to play a card that stays. One that resolves has that in its `effect`."""
    elsewhere: Mapping[str, Abilities] = field(default_factory=dict)
    """Those that work out of play, by zone. Those under "" hear only of events of their card."""
    gifts: tuple[Gift, ...] = ()
    """Those that it has through a designer's keyword, or can give."""
    tokens: tuple[CardDef, ...] = ()
    """The cards that its sentences define."""
    recalls: frozenset[str] = frozenset()
    """The kinds of event that it looks for in `State.past`."""
    reminders: tuple[str, ...] = ()
    reading: Callable[[], str] | None = None
    """Gives the script in words that have one meaning, if `lines` are not those."""
    conditional: bool = False
    """Whether it says what must be paid, or be so, for it to be played."""


@dataclass(frozen=True, eq=False, slots=True)
class Gift:
    """Abilities that a card of this `type` has in play while its `stat` is above 0.

    So they are given, timed, lost and silenced as any number is.
    """

    stat: str
    type: str
    abilities: Abilities
    label: str = ""
    keyword: str = ""
    """Another stat that must be above 0: the keyword of which this is one size."""
    stacks: bool = True
    """Whether having it twice makes it work twice."""

    @staticmethod
    def is_quoted(stat: str) -> bool:
        """Whether a stat is an ability in quotes, which is named by its text."""
        return stat[0] == "“"

    @staticmethod
    def number(stat: str, at: int) -> int:
        """What games remember the uses of its ability number `at` by, from 1. It is below 0."""
        return -(crc32(stat.encode("utf-8", "backslashreplace")) % 100_000 * 100) - at

    @staticmethod
    def is_unseen(stat: str) -> bool:
        """Whether views leave a stat out, as they do each size of a keyword."""
        return stat[0] == "_"


@dataclass(frozen=True, eq=False, slots=True)
class CardDef:
    """A card as printed. Every copy in every game shares it."""

    name: str
    type: CardType
    fields: Mapping[str, Any]
    """Every field of its type, typed, with defaults filled in."""
    written: Mapping[str, str]
    """The fields as the designer gave them."""
    stats: Mapping[str, int]
    """Its numbers, and a positive amount for each keyword."""
    tags: frozenset[str]
    """The folded words that a quoted word in a script matches."""
    abilities: Abilities
    wording: str = ""
    """The designer's own words, printed in place of its script's text. It may be a `Text`."""
    place: Place = NOWHERE
    """Where it was last written."""

    @property
    def label(self) -> Text:
        """Its name on screen and on paper. Files and code know it only by `name`."""
        return self.translated("name")

    @property
    def shown_as(self) -> set[str]:
        """Its name and its translations, folded. A person may type any of them."""
        return {fold(name) for name in (self.name, self.label, self.label.es)}

    def translated(self, field: str) -> Text:
        """Its "name" or "flavor" in each language."""
        get = self.fields.get
        return Text(*(get(f"{field}_{lang}") or get(field) or "" for lang in ("en", "es")))

    @property
    def automated(self) -> bool:
        """False if it has no script, and words outside brackets. People carry those out by hand."""
        return not self.wording or bool(self.fields["script"]) or _is_reminder(self.wording)

    @property
    def token(self) -> bool:
        """Whether only other cards bring it into the game."""
        return self.fields.get("token") is True

    @property
    def reminders(self) -> tuple[str, ...]:
        """For each designer's keyword that it names: "Keyword (what it does)"."""
        return self.abilities.reminders

    def text(self, lang: str = "en") -> str:
        """The printed text: its own `wording`, or else its script's, a line for each ability."""
        if own := say(self.wording, lang):
            return own
        lines = [say(line, lang) for _, line in self.abilities.lines]
        if self.reminders and self.abilities.lines[0][0] == "keywords":
            told = {text.partition(" (")[0]: say(text, lang) for text in self.reminders}
            lines[0] = ", ".join(told.get(word, word) for word in lines[0][:-1].split(", ")) + "."
        return "\n".join(lines)

    def reading(self, lang: str = "en") -> str:
        """What its script means, with each doer and each card named in full. It is a script too."""
        if self.abilities.reading:
            return say(self.abilities.reading(), lang)
        return "\n".join(say(line, lang) for _, line in self.abilities.lines)

    def __repr__(self) -> str:
        return f"<{self.type.name} {self.name}>"


@lru_cache(maxsize=4096)
def _is_reminder(text: str) -> bool:
    return not re.search(r"\w", re.sub(r"\([^()]*\)", "", text))


@dataclass(frozen=True, eq=False)
class Deck:
    """A named list of cards. It cannot be played while it has `problems`."""

    name: str
    cards: Mapping[CardDef, int]
    problems: tuple[Problem, ...] = ()
    place: Place = NOWHERE
    _lines: tuple[tuple[Node, Node], ...] = field(default=(), compare=False, repr=False)
    """Each name that its file lists, even if no card has it, with its copies."""

    def of_type(self, *types: str) -> list[CardDef]:
        """Its cards of these types, once for each copy."""
        return [c for c, n in self.cards.items() if c.type.name in types for _ in range(n)]

    def plain(self) -> dict[str, object]:
        """The deck as a deck file would have it."""
        return {"name": self.name, "cards": {card.name: n for card, n in self.cards.items()}}


@dataclass(eq=False, repr=False, slots=True)
class Card:
    """One copy of a card during one stay in one zone. Moving it makes a new `Card`.

    So a card comes back clean, an old reference still describes the card as it was, and `id`
    tells only when it arrived. `serial` is the same for all the stays of one piece of cardboard.
    """

    id: int
    serial: int
    definition: CardDef
    zone: Zone
    owner: int
    controller: int

    @property
    def name(self) -> str:
        """The name that files and code know it by."""
        return self.definition.name

    @property
    def label(self) -> Text:
        """The name that people see, in each language."""
        return self.definition.label

    def __repr__(self) -> str:
        return f"{self.definition.name}#{self.id}"


class Modifier(NamedTuple):
    """A change to a stat. It ends with turn `until`, or else when its card changes zone."""

    stat: str
    amount: int
    until: int | None = None
    sets: bool = False
    """Whether the stat becomes `amount`, in place of all that came before."""
    since: int = 0
    """The first turn on which it counts."""


class Event(NamedTuple):
    """Something that happened. `seen` has a bit for each seat that knew its cards at the time."""

    kind: str
    player: int | None = None
    card: Card | None = None
    other: Card | int | None = None
    amount: int = 0
    detail: str = ""
    seen: int = EVERYONE
    luck: tuple[Card, ...] = ()
    """For a draw, the cards that it could have given. Only statistics read it."""
    told: str = ""
    """A sentence for the log, in place of the one that its kind has."""
