"""The tables that the kernel reads during play. `Rules` adds all that comes from loading."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING, Any, TypeAlias

from tapete.kernel.cards import Abilities, CardDef, Gift
from tapete.kernel.components import LAWS, Counter, Mark, MoveKind, Zone
from tapete.kernel.points import referee

if TYPE_CHECKING:
    from tapete.kernel.moves import Steps
    from tapete.kernel.state import State
    from tapete.kernel.variables import Variable

Phase: TypeAlias = "Callable[[State], Steps[str | None] | str | None]"
"""A step of the turn. It returns the name of the phase to go to, or None for the next one."""

Untracked = Mapping[str, tuple[list[Gift], list[str]]]
"""For a stat or a kind of event: the gifts that bear on it, and the zones whose cards may."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Ruleset:
    """What `state.rules` offers."""

    name: str
    variant: Any
    """The `Variant`, for the rules and the tables. The kernel reads only its name."""
    phases: Mapping[str, Phase]
    _answers: Mapping[Callable[..., Any], Callable[..., Any]]
    zones: Mapping[str, Zone]
    counters: Mapping[str, Counter]
    variables: Mapping[str, Variable]
    teams: int
    marks: Mapping[str, Mark]
    moves: Mapping[str, MoveKind]
    house: Mapping[str, Any]
    """The value of each house rule."""
    cards: Mapping[str, CardDef]
    laws: tuple[CardDef, ...]
    """Abilities that every player has. Each seat gets a card for each, in the zone "laws"."""
    keywords: tuple[CardDef, ...]
    """The designer's own keywords, each as a card that has nothing else."""
    scripts: Mapping[str, Any]
    """The variant's `scripts`, each as a `tapete_dsl.Rule`."""
    _added_phases: frozenset[str]
    _added_zones: frozenset[str]
    by_hand: bool = False
    """Whether it has cards that people carry out by hand."""

    first_phase: str = field(init=False)
    _next_phase: Mapping[str, str | None] = field(init=False)
    active_zones: tuple[str, ...] = field(init=False)
    """Where a seat may have activated abilities, besides the game's own zones in play."""
    _zones_in_play: list[str] = field(init=False)
    _attaching: list[str] = field(init=False)
    _gifts: tuple[Gift, ...] = field(init=False)
    _untracked: Untracked = field(init=False)
    _untracked_auras: Untracked = field(init=False)
    _self_changing: frozenset[str] = field(init=False)
    """The stats that can change with no modifier, and no printed aura in play."""
    _recalled: frozenset[str] = field(init=False)
    _activating: bool = field(init=False)
    """Whether any card could ever have an activated ability."""
    _blinding: bool = field(init=False)
    """Whether any seat holds cards that only the others see."""
    _referee: Callable[[State], None] = field(init=False)
    """The answer to that point, which is asked after every step."""

    def __post_init__(self) -> None:
        """Derive the tables above. They are read at every step, so they are plain attributes."""
        cards = (*self.keywords, *self.laws, *self.cards.values(), *self.scripts.values())
        printed: list[Abilities] = [one.abilities for one in cards]
        gifts = tuple({(g.stat, g.type): g for its in printed for g in its.gifts}.values())
        elsewhere = [entry for its in printed for entry in its.elsewhere.items()]
        in_play = [name for name, zone in self.zones.items() if zone.in_play]
        active = {zone for zone, its in elsewhere if its.activated}
        active |= {LAWS, *self._added_zones.intersection(in_play)}

        def index(keys: Callable[[Abilities], Iterable[str]]) -> Untracked:
            found: dict[str, tuple[list[Gift], list[str]]] = {}
            for gift in gifts:
                for key in set(keys(gift.abilities)):
                    found.setdefault(key, ([], []))[0].append(gift)
            for zone, key in sorted({(z, key) for z, its in elsewhere for key in keys(its)}):
                found.setdefault(key, ([], []))[1].append(zone)
            return found

        auras = index(lambda its: (aura.stat for aura in its.auras))
        waiting = (aura.stat for its in printed for aura in its.waiting_auras)
        turn = [*self.phases][1:]
        vars(self).update(
            first_phase=turn[0],
            _next_phase={"setup": None} | dict(pairwise([*turn, None])),
            active_zones=tuple(name for name in self.zones if name in active),
            _zones_in_play=in_play,
            _attaching=[name for name, mark in self.marks.items() if mark.attaches],
            _gifts=gifts,
            _untracked=index(lambda its: (listener.event for listener in its.listeners)),
            _untracked_auras=auras,
            _self_changing=frozenset({*auras, *waiting}),
            _recalled=frozenset().union(*(its.recalls for its in printed)),
            _activating=bool(gifts or elsewhere or any(its.activated for its in printed)),
            _blinding=any(zone.seen_by == "others" for zone in self.zones.values()),
            _referee=self._answers.get(referee, referee),
        )

    def _detour(self, start: str, end: str) -> str:
        """The first phase of a plugin's that a jump forward would pass over, if there is one."""
        order = list(self.phases)
        passed = order[order.index(start) + 1 : order.index(end) if end in order else 0]
        return next((name for name in passed if name in self._added_phases), "")
