"""The tables that the kernel reads during play. `Rules` adds all that comes from loading."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from tapete.kernel.cards import CardDef
from tapete.kernel.variant import Counter, Mark, MoveKind, Phase, Variant, Zone


class Ruleset:
    """What `state.rules` offers."""

    name: str
    variant: Variant
    phases: Mapping[str, Phase]
    first_phase: str
    _next_phase: Mapping[str, str | None]
    _answers: Mapping[Callable[..., Any], Callable[..., Any]]
    zones: Mapping[str, Zone]
    counters: Mapping[str, Counter]
    marks: Mapping[str, Mark]
    moves: Mapping[str, MoveKind]
    house: Mapping[str, Any]
    cards: Mapping[str, CardDef]

    @cached_property
    def _self_changing(self) -> frozenset[str]:
        """The stats that some card changes on itself while it is out of play."""
        return frozenset(a.stat for c in self.cards.values() for a in c.abilities.waiting_auras)
