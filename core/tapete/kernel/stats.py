"""What each card is as things stand: its numbers and its abilities, derived on every question."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, groupby
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, cast

from tapete.kernel.cards import Abilities, Aura, Card, Event, Gift, Listener
from tapete.kernel.table import Table

if TYPE_CHECKING:
    from tapete.kernel.ruleset import Ruleset

T = TypeVar("T")
Waiting: TypeAlias = Mapping[str, tuple[tuple[Card, T], ...]]
"""Abilities with their cards, by event or stat. It is never changed, so forks share it."""

BLANK = "no abilities"
"""The stat of a card whose printed keywords and abilities count for nothing."""
_LIKENESS = attrgetter("definition", "owner", "controller")


class Stats(Table):
    """The printed abilities of cards in play are kept in tables. Others are looked for."""

    __slots__ = (
        *("_auras", "_changing", "_deriving", "_last", "_left", "_listeners", "_off"),
        *("_memo", "_stacked", "acting", "past", "turn"),
    )

    def __init__(self, rules: Ruleset, players: int, seed: int) -> None:
        super().__init__(rules, players, seed)
        self.turn = 0
        self.past: tuple[tuple[int, Event], ...] = ()
        """Each event that some card recalls, with its turn. Samples keep it; it has no secrets."""
        self.acting: Card | None = None
        self._auras: Waiting[Aura] = {}
        self._listeners: Waiting[Listener] = dict.fromkeys(rules._untracked, ())
        """An event that has no entry here is one that nothing can hear."""
        self._changing = rules._self_changing
        self._deriving: frozenset[str] = frozenset()
        self._memo: dict[object, Any] | None = None  # Only inside `reading`.
        self._last: dict[Card, tuple[Mapping[str, int], Mapping[str, Any]]] = {}
        self._left: tuple[Card, ...] = ()  # Those that have left play in the present batch.
        self._off: frozenset[Card] = frozenset()
        self._stacked: Mapping[str, tuple[tuple[Card, ...], list[tuple[Card, ...]]]] = {}

    def stat(self, subject: Card | int, name: str) -> int:
        """A card's or seat's number as it stands, never below 0; after leaving play, as it was."""
        if type(subject) is not Card:
            changing = name in self._changing
            return self._derive(subject, name, 0, self._auras.get(name, ())) if changing else 0
        if subject in self._last and self._copies[subject.serial] is not subject:
            return self._last[subject][0].get(name, 0)
        value = subject.definition.stats.get(name, 0)
        if value and BLANK in self._changing and name not in subject.definition.fields:
            value = 0 if self.stat(subject, BLANK) else value
        if name not in self._changing:
            return value
        auras = []
        for source, aura in self._auras.get(name, ()):
            if aura.reaches is None or aura.reaches(source, subject):
                auras.append((source, aura))
        for aura in subject.definition.abilities.waiting_auras:
            if aura.stat == name and not subject.zone.in_play:
                auras.append((subject, aura))
        if auras or subject in self.modifiers or name in self.rules._untracked_auras:
            return self._derive(subject, name, value, auras)
        return value

    def reading(self, work: Callable[[], T]) -> T:
        """Give what `work` gives. It must change nothing, so each aura is worked out only once."""
        if self._memo is not None:
            return work()
        self._memo = {}
        try:
            return work()
        finally:
            self._memo = None

    def as_printed(self, name: str) -> bool:
        """True only if nothing is changing this stat anywhere, so that rules can skip asking."""
        return name not in self._changing

    def stacks(self, zone: str) -> Iterable[tuple[Card, ...]]:
        """A face-up shared pile in order, grouping copies where one can answer for the rest."""
        pile = self.zones[zone][0]
        # An aura may have been told to leave one out, or may remember what happened to it.
        if self._changing and (self.past or "lasting" in self._listeners):
            return zip(pile)
        if self.modifiers or any(self.marks.values()):
            for card in chain(self.modifiers, *self.marks.values()):
                if isinstance(card, Card) and card.zone.name == zone:
                    return zip(pile)
        last, stacks = self._stacked.get(zone) or ((), [])
        if pile is not last:
            known, stacks, at = {stack[0]: stack for stack in stacks}, [], 0
            while at < len(pile):
                stack = known.get(pile[at])
                # Cards join a pile only at its ends, so a stack is whole if its own ends are.
                if not (stack and pile[at + len(stack) - 1 : at + len(stack)] == stack[-1:]):
                    stack = tuple(next(groupby(pile[at:], _LIKENESS))[1])
                stacks.append(stack)
                at += len(stack)
            self._stacked = {**self._stacked, zone: (pile, stacks)}
        return stacks

    def _derive(
        self, subject: Card | int, name: str, value: int, auras: Sequence[tuple[Card, Aura]]
    ) -> int:
        base: int | None = value
        lost = False
        for modifier in self.modifiers.get(subject, ()):
            if modifier.stat == name and modifier.since <= self.turn:
                if modifier.sets:
                    value, base, lost = max(modifier.amount, 0), None, modifier.amount < 0
                else:
                    value, lost = value + modifier.amount, lost and modifier.amount <= 0
        if lost:
            return 0
        untracked = name in self.rules._untracked_auras
        flat = auras[0][1].flat if len(auras) == 1 and type(subject) is Card else 0
        if flat and not (untracked or self._deriving or BLANK in self._changing):
            return max(0, value + flat)
        # An aura that asks about the very stat that it changes sees it without auras.
        if (auras or untracked) and name not in self._deriving:
            outer, acting, memo = self._deriving, self.acting, self._memo
            # Auras that ask about each other's stats would multiply the work at each level.
            if memo is None:
                self._memo = {}
            elif (key := (subject, outer, name)) in memo:
                return cast(int, memo[key])
            self._deriving = outer | {name}
            if BLANK in self._changing and name != BLANK:
                auras = [entry for entry in auras if not self.stat(entry[0], BLANK)]
            if untracked:
                found = self._untracked(*self.rules._untracked_auras[name])
                auras = [*auras, *((c, a) for c, its in found for a in its.auras if a.stat == name)]
            state: Any = self
            for source, aura in auras:
                self.acting = source
                amount = aura.amount(state, source, subject)
                if not aura.sets:
                    value += amount
                elif amount >= 0 and base is not None:
                    value, base = value + amount - base, amount
            self._deriving, self.acting, self._memo = outer, acting, memo
            if memo is not None:
                memo[key] = max(value, 0)
        return value if value > 0 else 0

    def _once(self, key: object, work: Callable[[], T]) -> T:
        """While nothing changes, what an aura works out is the same for each card asked about."""
        if (memo := self._memo) is None:
            return work()
        if (key := (key, self._deriving)) not in memo:
            memo[key] = work()
        return cast(T, memo[key])

    def stats(self, subject: Card | int) -> dict[str, int]:
        """Every printed number of a card or seat, and every other that is above 0."""
        values = self._stats(subject)
        if not self.rules._gifts:
            return values
        return {name: value for name, value in values.items() if not Gift.is_unseen(name)}

    def _stats(self, subject: Card | int) -> dict[str, int]:
        printed = subject.definition.stats if isinstance(subject, Card) else {}
        values, changing = dict(printed), self._changing
        for name in sorted(changing.union(printed) if BLANK in changing else changing):
            if (value := self.stat(subject, name)) or name in printed:
                values[name] = value
        return values

    def mark(self, card: Card, name: str) -> Any:
        """A card's mark, or None; after leaving play, as it was."""
        if card in self._last and not self.holds(card):
            return self._last[card][1].get(name)
        return self.marks[name].get(card)

    def _remember(self, card: Card) -> None:
        self._last[card] = (self._stats(card), self._marks_on(card))

    def abilities(self, card: Card) -> Sequence[Abilities]:
        """What a card can do where it is: what is printed and not lost, then what it was given."""
        printed = card.definition.abilities
        if not card.zone.in_play:
            here = printed.elsewhere.get(card.zone.name)
            return (here,) if here else ()
        lost = card in self._off or (BLANK in self._changing and self.stat(card, BLANK))
        own = () if lost else (printed,)
        return (*own, *self._given(card, self.rules._gifts)) if self.rules._gifts else own

    def _given(self, card: Card, gifts: Iterable[Gift]) -> Iterator[Abilities]:
        printed, kind = card.definition.stats, card.definition.type.name
        for gift in gifts:
            if gift.type == kind and (gift.stat in printed or gift.stat in self._changing):
                times = self.stat(card, gift.stat)
                if times and (not gift.keyword or self.stat(card, gift.keyword)):
                    yield from [gift.abilities] * (times if gift.stacks else 1)

    def _untracked(
        self, gifts: Sequence[Gift], zones: Sequence[str], about: Card | None = None
    ) -> Iterator[tuple[Card, Abilities]]:
        """The cards that have one of these gifts, or abilities that work in one of these zones."""
        if gifts:
            piles = (self.zones[name] for name in self.rules._zones_in_play)
            given = any(gift.stat in self._changing for gift in gifts)
            for card in [c for each in piles for pile in each for c in pile] + list(self._left):
                for its in (
                    self._given(card, gifts) if given or card.definition.abilities.gifts else ()
                ):
                    yield card, its
        for zone in zones:
            for pile in self.zones[zone] if zone else [(about,) if about else ()]:
                for card in pile:
                    if here := card.definition.abilities.elsewhere.get(zone):
                        yield card, here

    def _hearing(
        self, kind: str, tracked: Sequence[tuple[Card, Listener]], about: Card | None = None
    ) -> Sequence[tuple[Card, Listener]]:
        """All that wait for a kind of event, given those in the table and the card it is about."""
        if BLANK in self._changing:
            tracked = [
                (card, listener)
                for card, listener in tracked
                if listener not in card.definition.abilities.listeners or not self.stat(card, BLANK)
            ]
        if kind in self.rules._untracked:
            about = about if "" in self.rules._untracked[kind][1] else None
            tracked = [*tracked, *self._once((kind, about), partial(self._looked_for, kind, about))]
        return tracked

    def _looked_for(self, kind: str, about: Card | None) -> list[tuple[Card, Listener]]:
        found = self._untracked(*self.rules._untracked[kind], about)
        return [(card, one) for card, its in found for one in its.listeners if one.event == kind]
