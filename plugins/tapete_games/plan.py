"""A game as its variant.yaml describes it. Each `str` that names a rule is a key of `scripts`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tapete import Card, Script, State, Steps, Text
from tapete.files import Node
from tapete_games.grouping import Pattern

ROUND, PLAYED, NEXT, TAKEN = "round", "played this round", "plays next", "taken this turn"
ENTERED, STOPPED, ACTING = "phase entered", "stopped", "to act"
"""Keys of `State.vars`."""


@dataclass(frozen=True)
class Pile:
    """How a zone is filled."""

    starts_with: tuple[str, ...] = ()
    source: str = ""
    """The zone that it is refilled from."""
    keep: str = ""
    """How many cards it always has. With none, it takes all of its source when it runs out."""
    leave: int = 0
    counted: tuple[tuple[Node, int], ...] = ()
    """The cards that it starts with so many of, besides their `copies`."""


@dataclass(frozen=True)
class Action:
    verb: str
    do: str
    cards: tuple[str, ...] = ()
    pay: str = ""
    test: str = ""
    times: int = 0
    """How often it may be taken in a turn; 0 is any number."""
    secret: bool = False
    answers: tuple[str, ...] = ()
    """For a reaction, the verbs that it answers."""
    against: str = ""
    if_able: tuple[str, ...] = ()
    """Tests of its card. Only the cards that pass the first that any passes may be taken."""
    aims: bool = False
    """Whether its targets are picked before anyone reacts."""
    if_cancelled: str = ""

    @cached_property
    def rules(self) -> list[str]:
        """Those that may stand in its way."""
        return [rule for rule in (self.test, self.pay, self.do) if rule]


@dataclass(frozen=True)
class Phase:
    name: Text
    do: str = ""
    test: str = ""
    actions: Mapping[str, Action] = field(default_factory=dict)
    limit: str = ""
    must: bool = False
    who: str = ""
    together: bool = False
    around: bool = False
    """Whether each seat takes one action at a time."""
    until: str = ""
    prompt: str = ""


@dataclass
class Plan:
    scripts: dict[str, Script] = field(default_factory=dict)
    piles: dict[str, Pile] = field(default_factory=dict)
    starts: dict[str, str] = field(default_factory=dict)
    """What each counter or variable starts at."""
    each_turn: dict[str, str] = field(default_factory=dict)
    phases: list[Phase] = field(default_factory=list)
    reactions: list[Action] = field(default_factory=list)
    rows: list[tuple[str, float]] = field(default_factory=list)
    """Each zone that is kept full, with a size at which it is sure to be."""
    supplies: list[str] = field(default_factory=list)
    """The shared, face-up zones that start with cards and are not refilled."""
    last_round: bool = False
    built: Node | None = None
    """The deck rules, if players bring decks of their own."""
    formulas: dict[str, str] = field(default_factory=dict)
    """Each one's rule, by the name of its word."""
    shown_formulas: list[str] = field(default_factory=list)
    groups: dict[Text, tuple[Pattern, bool]] = field(default_factory=dict)
    """By label, each with whether a card may count in several."""
    left_over: dict[Text, tuple[list[Text], str]] = field(default_factory=dict)
    """The adjectives for cards outside some groups, each with the field that is kept least."""
    kept: tuple[str, ...] = ()
    """In a match, the counters and variables that outlast a deal."""
    sentences: dict[str, Text] = field(default_factory=dict)
    """How the log tells of each action, by its event."""

    @property
    def is_match(self) -> bool:
        return "scoring" in self.scripts

    @cached_property
    def is_everyones(self) -> bool:
        """Whether nobody has a turn of their own, since all always act at once."""
        return all(phase.together for phase in self.phases if phase.actions)

    @cached_property
    def answered(self) -> set[str]:
        """The verbs that have reactions."""
        return {verb for reaction in self.reactions for verb in reaction.answers}

    def actions(self) -> list[Action]:
        return [action for phase in self.phases for action in phase.actions.values()]

    def script(self, key: str, node: Node | None, kind: Any = "effect", **rest: str) -> str:
        """Note a rule, and give its key; or "" if nothing is written."""
        if node is None or not node.value:
            return ""
        node.text()
        if node.comment[1:2].strip():
            raise node.error(_HASH)
        self.scripts[key] = Script(node, kind, **rest)
        return key

    def several(self, key: str, node: Node | None, kind: str, **rest: str) -> tuple[str, ...]:
        keys = (
            self.script(Text("") + key + f" {n + 1}" * bool(n), one, kind, **rest)
            for n, one in enumerate(node.items() if node else ())
        )
        return tuple(filter(None, keys))


def value(state: State, rule: str, seat: int, card: Card | None = None) -> Any:
    return state.rules.scripts[rule].value(state, seat, card)


def run(state: State, rule: str) -> Steps[None]:
    """Do one of the game's texts, if it has it."""
    if rule in state.rules.scripts:
        yield from state.rules.scripts[rule].run(state, state.active)
        yield from state.resolve()


_HASH = Text(
    "YAML drops everything after ' #'. Put the text in quotes.",
    "YAML descarta todo lo que sigue a ' #'. Pon el texto entre comillas.",
)
