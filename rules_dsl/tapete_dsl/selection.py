"""A selector, compiled: which cards or players it finds, and how one is picked from them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from tapete import Card, Steps, Zone
from tapete_dsl.context import Context, Subject, can_target
from tapete_dsl.lexer import Atom
from tapete_dsl.wording import Say
from tapete_dsl.words import Adjective, Location, Noun


@dataclass
class Selector:
    """Filled in word by word as it is read, and left alone afterwards."""

    start: Atom
    nouns: list[Noun] = field(default_factory=list)
    types: frozenset[str] = frozenset()
    players: bool = False
    zones: tuple[Zone, ...] = ()
    location: Location | None = None
    pronoun: str = ""
    named: Callable[[Context], Subject | None] | None = None
    """Finds the one thing that a pronoun means."""
    pronoun_text: Say | None = None
    pick: str = ""
    """How to pick: "target", "random" or "each"."""
    number: int = 1
    at_most: bool = False
    """Whether `number` is followed by "or less", in a condition."""
    up_to: bool = False
    side: str = ""
    other: bool = False
    adjectives: list[tuple[Adjective, bool]] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    trailing: list[Callable[..., str]] = field(default_factory=list)
    tests: list[Callable[[Context, Card], bool]] = field(default_factory=list)
    rank: Callable[[Context, Card], int] | None = None
    """If set, only the cards that score highest count."""

    @property
    def single(self) -> bool:
        """Whether it needs no `target`, `random` or `each`."""
        return bool(self.pronoun)

    def find(self, context: Context) -> list[Subject]:
        """Everything that it describes: cards by seat, zone and position, then players."""
        if self.named:
            one = self.named(context)
            return [] if one is None or not self._fits(context, one) else [one]
        seats, cards = self._seats(context), list(self._cards(context))
        if self.rank and cards:
            best = max(self.rank(context, card) for card in cards)
            cards = [card for card in cards if self.rank(context, card) == best]
        return [*cards, *seats] if self.players else [*cards]

    def matches(self, context: Context, subject: Subject, anywhere: bool = False) -> bool:
        """Whether it describes `subject`, which may be a card as it last was."""
        if self.named:
            return self.named(context) == subject and self._fits(context, subject)
        if isinstance(subject, int):
            return self.players and subject in self._seats(context)
        if subject.definition.type.name not in self.types:
            return False
        if not anywhere and subject.zone not in self.zones:
            return False
        if self.side and (subject.controller == context.you) != (self.side == "friendly"):
            return False
        return subject in self.find(context) if self.rank else self._fits(context, subject)

    def _seats(self, context: Context) -> list[int]:
        if self.side == "friendly":
            return [context.you]
        seats = list(context.state.seats)
        if self.side:
            del seats[context.you]
        return seats

    def _fits(self, context: Context, subject: Subject) -> bool:
        if isinstance(subject, int):
            return True
        if self.other and subject.serial == context.source.serial:
            return False
        for test in self.tests:
            if not test(context, subject):
                return False
        return subject.definition.type.name in self.types

    def _cards(self, context: Context) -> Iterator[Card]:
        zones, seats, types = context.state.zones, self._seats(context), self.types
        untested = not (self.tests or self.other)
        for seat in seats:
            for zone in self.zones:
                if not zone.shared or seat == seats[0]:
                    for card in zones[zone.name][0 if zone.shared else seat]:
                        if card.definition.type.name in types and (
                            untested or self._fits(context, card)
                        ):
                            yield card

    def candidates(self, context: Context) -> Iterator[Subject]:
        """What can be picked. A card that is being played is not its own target."""
        state, source = context.state, context.source
        plain = not (self.named or self.rank or self.players)
        for one in self._cards(context) if plain else self.find(context):
            itself = one is source and not source.zone.in_play
            if not itself and (self.pick != "target" or can_target(state, source, one)):
                yield one

    def available(self, number: int, context: Context) -> bool:
        """Whether so many can be picked, as far as `you` can tell without seeing hidden cards."""
        state, hidden = context.state, 0
        for zone in self.zones:
            if zone.seen_by != "all":
                piles = [state.cards(zone.name, seat) for seat in self._seats(context)]
                hidden += sum(not state.knows(context.you, card) for pile in piles for card in pile)
        if hidden >= number:
            return True
        for _ in self.candidates(context):
            number -= 1
            if not number:
                return True
        return False

    def choose(self, context: Context) -> Steps[list[Subject]]:
        """Pick as the script says, by asking or by luck."""
        state = context.state
        piles = self._searched(context)
        for pile in piles:
            state.sort(*pile)
        among, chosen = list(self.candidates(context)), list[Subject]()
        # Face-down cards are picked blind. A hand or a pile is looked through.
        blind = any(
            isinstance(s, Card) and len(s.zone.holds) == 1 and not state.knows(context.you, s)
            for s in among
        )
        if self.pick == "target" and not blind:
            for card in among:
                if isinstance(card, Card) and not state.knows(context.you, card):
                    state.reveal(card, context.you)
        while among and len(chosen) < self.number:
            one: Subject | None
            if self.pick == "random" or blind:
                one = state.random("effects").choice(among)
            elif (one := (yield from context.choose(among, optional=self.up_to))) is None:
                break
            among.remove(one)
            chosen.append(one)
        if not piles:
            return chosen
        for pile in piles:
            state.shuffle(*pile)
        found = [now for one in chosen if isinstance(one, Card) and (now := state.follow(one))]
        for one in found:
            state.reveal(one, context.you)
        return [*found, *(one for one in chosen if isinstance(one, int))]

    def _searched(self, context: Context) -> list[tuple[str, int]]:
        """The face-down piles that a `target` looks through."""
        return [
            (zone.name, seat)
            for zone in self.zones
            if zone.seen_by == "none" and self.pick == "target"
            for seat in ([0] if zone.shared else self._seats(context))
        ]
