"""A selector at work: which cards or players it finds."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, islice
from typing import Any, TypeAlias

from tapete import Card, CardDef, Zone
from tapete.files import fold
from tapete_dsl import tree
from tapete_dsl.setting import Setting, has_players, only_players
from tapete_dsl.words.context import Context, S, Subject, can_target, recall
from tapete_dsl.words.kinds import Role

Pointer: TypeAlias = Callable[[Context], list[Subject]]
CardTest: TypeAlias = Callable[[Context, Any], bool]
Score: TypeAlias = Callable[[Context, Any], int]
Tests: TypeAlias = dict[tree.Filter, CardTest]
Ranks: TypeAlias = list[tuple[tree.Extreme, Score]]

_FIXED: dict[str, Pointer] = {
    "self": lambda c: [c.source],
    "own": lambda c: [c._own] if c._own else [],
    "author": lambda c: [c.source.controller],
    "active": lambda c: [c.state.active],
    "inactive": lambda c: [seat for seat in c.state.playing() if seat != c.state.active],
    "left": lambda c: [c.state.beside(c.you)],
    "right": lambda c: [c.state.beside(c.you, -1)],
    "next": lambda c: [c.state.beside(c.you, c.state.direction)],
    "previous": lambda c: [c.state.beside(c.you, -c.state.direction)],
}


def _pointer(selector: tree.Selector) -> Pointer | None:
    """Finds what a selector points at, if it does not describe."""
    ref, var, part = selector.ref, selector.var, "rest" if selector.ref == "rest" else selector.part
    if isinstance(role := selector.pronoun, Role):
        return lambda context: list(role.find(context))
    if word := role:
        return lambda context: [card] if (card := word.find(context)) else []
    if ref == "player":
        return lambda context: [one for one in recall(context, var, part) if isinstance(one, int)]
    named = (lambda context: recall(context, var, part)) if var else _FIXED.get(ref)
    if ref in ("controller", "owner"):
        cards = named or _FIXED["self"]
        return lambda context: list({getattr(one, ref, one): 0 for one in cards(context)})
    return named


class _Kind(dict[CardDef, bool]):
    """Whether each card has the type and name described. That is printed, and so never changes."""

    def __init__(self, types: frozenset[str], names: list[tree.Named]) -> None:
        self.types, self.names = types, names

    def __missing__(self, card: CardDef) -> bool:
        named = (card.tags.isdisjoint(map(fold, one.names)) == one.negated for one in self.names)
        return self.setdefault(card, card.type.name in self.types and all(named))


class Finder:
    """A selector, with its filters compiled. `trait` narrows it to what a verb can take."""

    def __init__(
        self,
        selector: tree.Selector,
        setting: Setting,
        trait: str,
        tests: Tests,
        ranks: Ranks,
        joined: Finder | None,
    ) -> None:
        self.selector, self.tests, self.ranks = selector, list(tests.values()), ranks
        self.spares = [test for one, test in tests.items() if isinstance(one, tree.Except)]
        self.pointer = _pointer(selector)
        types = setting.types(trait)
        if not self.pointer and (selector.nouns or selector.ref):
            types &= setting.types_of(selector)
        self.players = has_players(selector)
        self.of_players = only_players(selector) and bool(selector.filters)
        self.side = {"you": "friendly", "opponent": "enemy"}.get(selector.ref, selector.side)
        self.whose = _pointer(selector.whose) if selector.whose else None
        self.zones = zones = () if selector.ref else setting.zones_of(selector, types)
        for one in selector.filters:
            if isinstance(one, tree.Typed):
                listed = setting.types_of(tree.Selector(nouns=one.nouns))
                types = types - listed if one.negated else types & listed
        self.kind = _Kind(types, [one for one in selector.filters if isinstance(one, tree.Named)])
        self.hidden = any(zone.seen_by != "all" for zone in zones)
        self.nested = bool(tree.every(tree.Selector, selector.filters))
        self.group, self.joined = selector.group, joined
        self.from_the_top = selector.pick == "top"
        self.tested = bool(tests or selector.other) and not self.from_the_top
        self.plain = not (self.pointer or self.players or ranks or self.group)
        # Only a filter of another kind could tell one copy in a supply from the next.
        alike = all(type(one) in (tree.Having, tree.Measuring) for one in tests)
        alike &= not (selector.other or tree.every(tree.Past, selector.filters))
        whole = self.plain and not (self.side or self.whose or self.from_the_top)
        supply = len(zones) == 1 and zones[0].shared and not (self.hidden or zones[0].in_play)
        self.supply = zones[0].name if alike and whole and supply else ""
        self._kept: tuple[object, list[tuple[Card, ...]]] = None, []
        """The supply as it last was, and its stacks of this kind. Most questions find it so."""

    def find(self, context: Context) -> list[Subject]:
        """Everything that it describes: cards by seat, zone and position, then players."""
        if self.nested and context._totals is None:
            context._totals = {}
            try:
                return self.find(context)
            finally:
                context._totals = None
        if self.group:
            return [*dict.fromkeys(chain(*self.groups(context)))]
        if self.pointer:
            found = []
            for one in self.pointer(context):
                if self._fits(context, one):
                    found.append(one)
            return self._best(context, found) if self.ranks else found
        if self.supply:
            return list(chain.from_iterable(self.stacks(context)))
        if self.of_players:
            return self._best(context, self._players(context, self.tests))
        cards = self._cards(context) if self.zones else ()
        found = self._best(context, cards) if self.ranks else list(cards)
        return found + self._players(context, self.spares) if self.players else found

    def stacks(self, context: Context) -> Iterable[Sequence[Subject]]:
        """What it finds, with the copies in a supply together where one can answer for the rest."""
        if not self.supply:
            return zip(self.find(context))
        stacks, kind = context.state.stacks(self.supply), self.kind
        if stacks is not (kept := self._kept)[0]:
            kept = self._kept = stacks, [stack for stack in stacks if kind[stack[0].definition]]
        return [one for one in kept[1] if self._fits(context, one[0])] if self.tests else kept[1]

    def members(self, context: Context) -> list[Card]:
        """The cards that its groups could be made of."""
        cards = self.pointer(context) if self.pointer else self._cards(context)
        return [card for card in cards if isinstance(card, Card) and self._fits(context, card)]

    def groups(self, context: Context) -> Sequence[Sequence[Card]]:
        """Of those that must have a given card there is one, with as many cards as it can."""
        assert self.group
        state, rest, fits = context.state, self.members(context), self.group.fits
        if not (self.joined and fits):
            return self.group.split(state, rest)
        made = self.joined.cards(context)
        rest = [card for card in rest if card not in made]
        if not (made and fits(state, made, rest)):
            return []
        for at, card in enumerate(rest):
            made += [card] * fits(state, [*made, card], rest[at + 1 :])
        return [made]

    def exists(self, context: Context) -> bool:
        return bool(self.find(context))

    def cards(self, context: Context) -> list[Card]:
        return [one for one in self.find(context) if isinstance(one, Card)]

    def among(self, context: Context, cards: list[Card]) -> list[Card]:
        """Those of these that it describes, wherever they are."""
        return self._best(context, (card for card in cards if self._fits(context, card)))

    def matches(self, context: Context, subject: Subject, anywhere: bool = False) -> bool:
        """Whether it describes `subject`, which may be a card as it last was."""
        if self.pointer:
            return subject in self.pointer(context) and self._fits(context, subject)
        if isinstance(subject, int):
            seats = self.find if self.of_players else self._seats
            return self.players and subject in seats(context)
        if not (self.kind[subject.definition] and (anywhere or subject.zone in self.zones)):
            return False
        if self.side and (subject.controller == context.you) != (self.side == "friendly"):
            return False
        if self.side == "enemy" and subject.controller in context.state.team(context.you):
            return False
        if self.whose and subject.controller not in self.whose(context):
            return False
        if not self.ranks:
            return self._fits(context, subject)
        if not context.state._deriving:
            return subject in self.find(context)
        key = self, context.source, context._own
        return subject in context.state._once(key, lambda: frozenset(self.find(context)))

    def candidates(self, context: Context, most: int = -1) -> list[Subject]:
        """What can be picked, stopping at `most`. A card being played is not its own target."""
        state, source, aimed = context.state, context.source, self.selector.pick == "target"
        found: list[Subject] = []
        lazily = self.plain and not (self.nested or self.supply)
        for stack in zip(self._cards(context)) if lazily else self.stacks(context):
            if source in stack and not source.zone.in_play:
                stack = [one for one in stack if one is not source]
            if stack and (not aimed or can_target(state, source, stack[0])):
                found += stack
                if len(found) >= most > 0:
                    break
        return found

    def piles(self, context: Context) -> list[tuple[Zone, int]]:
        """Where it looks: each zone with a seat."""
        seats = self._seats(context)
        return [(zone, seat) for zone in self.zones for seat in ([0] if zone.shared else seats)]

    def _best(self, context: Context, subjects: Iterable[S]) -> list[S]:
        left = list(subjects)
        for rank, score in self.ranks:
            scores = [score(context, one) for one in left]
            best = sorted({*scores}, reverse=rank.highest)[rank.second : rank.second + 1]
            left = [one for one, scored in zip(left, scores, strict=True) if scored in best]
            left = [] if rank.sole and left[1:] else left
        return left

    def _players(self, context: Context, tests: list[CardTest]) -> list[Subject]:
        seats: list[Any] = self._seats(context)
        for test in tests:
            seats = [seat for seat in seats if test(context, seat)]
        return seats

    def _seats(self, context: Context) -> list[int]:
        if self.side == "friendly":
            return [context.you]
        if self.whose:
            return [seat for seat in self.whose(context) if isinstance(seat, int)]
        seats = list(context.state.seats)
        if self.side:
            teams = context.state.rules.teams or len(seats)
            del seats[context.you % teams :: teams]
        return [s for s in seats if s not in out] if (out := context.state.out) else seats

    def _fits(self, context: Context, subject: Subject) -> bool:
        if isinstance(subject, int):
            return True
        if not self.kind[subject.definition]:
            return False
        if self.selector.other and subject.serial == context.source.serial:
            return False
        for test in self.tests:  # noqa: SIM110 (a generator costs more than the test)
            if not test(context, subject):
                return False
        return True

    def _cards(self, context: Context) -> Iterable[Subject]:
        seats, kind, zones = self._seats(context), self.kind, context.state.zones
        found: list[Subject] = []
        for seat in seats:
            for zone in self.zones:
                if zone.shared and seat != seats[0]:
                    continue
                pile = zones[zone.name][0 if zone.shared else seat]
                if self.from_the_top:
                    # The top of a face-up pile is the card that came last.
                    downwards = pile[::-1] if zone.seen_by == "all" else pile
                    fitting = filter(partial(self._fits, context), downwards)
                    found += islice(fitting, self.selector.count)
                    continue
                for card in pile:
                    if kind[card.definition]:
                        found.append(card)
        return filter(partial(self._fits, context), found) if self.tested else found
