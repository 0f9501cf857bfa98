"""What a seat sees of the piles, and of the cards in play."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from tapete import Card, CardDef, Rules, State
from tapete_bots.learning.facts import sides
from tapete_bots.learning.features import Figures
from tapete_bots.learning.traits import traits

Thing: TypeAlias = Card | CardDef
Pile: TypeAlias = tuple[str, str, int]
"""Whose it is, or "shared "; its zone; and its place among that zone's piles."""


class Layout(NamedTuple):
    """All that stays the same for a seat throughout a game."""

    whose: list[str]
    """For each seat: "", "partner's " or "their "."""
    seen: list[Pile]
    in_play: list[Pile]
    summed: list[Pile]
    """Those that may count card by card in the scene."""
    groups: list[list[str]]
    """The counters, by group."""
    totals: list[str]
    """The name of each group and each zone, and then the same for the others'."""
    main: list[tuple[str, str]]
    """The first counters that are in no group, each with the name of a lead in it."""
    words: frozenset[str] | None
    """The only words that can pick out cards, unless clues are given."""


@lru_cache(maxsize=32)
def layout(rules: Rules, seats: int, seat: int) -> Layout:
    teams, zones = rules.teams or seats, rules.zones
    whose = ["their " if (n - seat) % teams else "partner's " * (n != seat) for n in range(seats)]
    seen = [
        ("shared " if zone.shared else whose[at], name, at)
        for name, zone in zones.items()
        for at in range(1 if zone.shared else seats)
        if zone.seen_by == "all"
        or (zone.seen_by == ("owner" if at == seat else "others") and not zone.shared)
    ]
    groups: dict[str, list[str]] = {}
    for name in rules.counters:
        groups.setdefault(name.partition(".")[0], []).append(name)
    clued = {name for name, zone in zones.items() if zone.seen_by == "others"}
    small = {name for name, zone in zones.items() if not (rules.variant.stats or zone.shared)}
    return Layout(
        whose,
        seen,
        [pile for pile in seen if zones[pile[1]].in_play],
        [pile for pile in seen if zones[pile[1]].in_play or pile[1] in clued | small],
        [*groups.values()],
        [side + name for side in ("", "their ") for name in (*groups, *zones)],
        [(name, f"lead in {name}") for name in rules.counters if "." not in name][:3],
        None if clued else frozenset(zone.label for zone in zones.values()),
    )


class Board(dict[Thing, Figures]):
    """Each card's figures as they stand. It serves for as long as the cards in play stay so."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat = state, seat
        self.layout = found = layout(state.rules, len(state.seats), seat)
        self.cards = [card for _, name, at in found.in_play for card in state.zones[name][at]]
        self.own_names = [card.definition.name for card in self.cards if card.controller == seat]
        self._rivals: tuple[Figures, ...] | None = None

    def __missing__(self, card: Thing) -> Figures:
        state, printed = self.state, card.definition if isinstance(card, Card) else card
        figures: Figures = ()
        for name in traits(state.rules, printed).figures:
            live = isinstance(card, Card) and card.zone.in_play
            figures += (state.stat(card, name) if live else printed.stats[name],)  # type: ignore[arg-type]
        self[card] = figures
        return figures

    def rivals(self) -> tuple[Figures, ...]:
        """With no other side, what lies in a shared zone is the enemy."""
        if self._rivals is None:
            alone, team = sides(self.state) == 1, self.state.team(self.seat)
            theirs = [c for c in self.cards if c.controller not in team or alone * c.zone.shared]
            self._rivals = tuple(sorted(filter(None, map(self.__getitem__, theirs))))
        return self._rivals

    def forget(self, card: Card) -> None:
        """For one that has acted, which may have changed it."""
        if self.pop(card, None) and (card.controller != self.seat or card.zone.shared):
            self._rivals = None
