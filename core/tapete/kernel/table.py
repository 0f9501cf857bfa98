"""The physical half of the state: where the cards are, and who knows them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import reduce
from operator import and_
from typing import TYPE_CHECKING, Any

from tapete.kernel.cards import EVERYONE, Card, CardDef, Modifier
from tapete.kernel.chance import Stream
from tapete.kernel.components import TOLD, Zone
from tapete.kernel.variables import plain

if TYPE_CHECKING:
    from tapete.kernel.ruleset import Ruleset


class Table:
    """Zones, counters, marks, modifiers and chance. Every value stored in it must be immutable."""

    __slots__ = (
        *("_copies", "_deals", "_handed", "_known", "_next_id", "_seed", "_streams"),
        *("_astray", "counters", "marks", "modifiers", "rules", "seats", "zones"),
    )

    def __init__(self, rules: Ruleset, players: int, seed: int) -> None:
        self.rules = rules
        self.seats = range(players)
        self.zones: dict[str, list[tuple[Card, ...]]] = {
            name: [()] * (1 if zone.shared else players) for name, zone in rules.zones.items()
        }
        self.counters: dict[str, list[int]] = {name: [0] * players for name in rules.counters}
        self.marks: defaultdict[str, dict[Card, Any]] = defaultdict(dict)
        self.modifiers: dict[Card | int, tuple[Modifier, ...]] = {}
        self._copies: list[Card | None] = []
        self._deals: tuple[Mapping[int, Card], ...] = ()
        self._handed: dict[Card, Card] = {}  # Replaced and never changed, so forks can share it.
        self._known: dict[Card, int] = {}
        self._astray: frozenset[Card] = frozenset()
        self._next_id = 1
        self._seed = seed
        self._streams: dict[str, Stream] = {}

    def cards(self, zone: str, seat: int = 0) -> tuple[Card, ...]:
        """The cards in a seat's zone, or in a shared one. A pile's top card is first."""
        piles = self.zones[zone]
        return piles[seat] if len(piles) > 1 else piles[0]

    def all_cards(self) -> list[Card]:
        """Every card in the game, zone by zone and seat by seat."""
        return [card for piles in self.zones.values() for pile in piles for card in pile]

    def holds(self, card: Card) -> bool:
        """Whether `card` is still where it was."""
        return self._copies[card.serial] is card

    def follow(self, card: Card) -> Card | None:
        """The same copy where it is now, or None if it has left the game."""
        return self._copies[card.serial]

    def current(self, card: Card) -> Card:
        """What has become of a card, if it has not left play or its pile; else itself.

        It may have moved within play, and in a sample its place may hold another card.
        """
        while card in self._handed:
            card = self._handed[card]
        for dealt in self._deals:
            card = dealt.get(card.id, card)
        return card

    def _marks_on(self, card: Card) -> dict[str, Any]:
        return {name: marked[card] for name, marked in self.marks.items() if card in marked}

    def random(self, stream: str) -> Stream:
        """The game's stream of chance of that name."""
        if stream not in self._streams:
            self._streams[stream] = Stream(self._seed, stream)
        return self._streams[stream]

    def _place(
        self, serial: int, definition: CardDef, where: Zone, owner: int, seat: int, top: bool
    ) -> Card:
        if where.shared and where.seen_by == "none":
            owner = seat = 0  # Or a card that is seen there later would show who put it there.
        card = self._copies[serial] = Card(self._next_id, serial, definition, where, owner, seat)
        self._next_id += 1
        piles, index = self.zones[where.name], 0 if where.shared else seat
        piles[index] = (card,) + piles[index] if top else piles[index] + (card,)
        return card

    def _carry(self, card: Card, zone: Zone, seat: int, top: bool, owner: int) -> Card:
        knowers = self._lift(card)
        moved = self._place(card.serial, card.definition, zone, owner, seat, top)
        if zone.seen_by == "all":
            return moved
        if card.zone.seen_by == "owner":
            # When a card leaves a hand unseen, nobody else can tell which one it was.
            knowers = 1 << card.controller | self._watchers(moved)
            for other in self.cards(card.zone.name, card.controller) if self._known else ():
                self._known.pop(other, None)
        elif card.zone.seen_by != "none":
            knowers |= self._watchers(card)
        if knowers and knowers & ~self._watchers(moved):
            self._known[moved] = knowers
        return moved

    def _lift(self, card: Card) -> int:
        """Take a card from its place, and give the seats that had been shown it."""
        zone, known = card.zone, self._known
        piles, index = self.zones[zone.name], 0 if zone.shared else card.controller
        at = (pile := piles[index]).index(card)
        piles[index] = pile = pile[:at] + pile[at + 1 :] if at else pile[1:]
        self._copies[card.serial] = None
        if card in self.modifiers:
            del self.modifiers[card]
        if self.marks and zone.seen_by != "none":
            for marked in filter(None, self.marks.values()):
                if card in marked:
                    del marked[card]
        knowers = known.pop(card, 0)
        for other in pile if known and zone.seen_by == "owner" else ():
            # A card seen in a hand may be the like one that leaves, unless all the hand is known.
            if other in known and other.definition is card.definition:
                known[other] &= reduce(and_, map(self._knowers, pile))
        return knowers

    def shuffle(self, zone: str, seat: int = 0) -> None:
        """Shuffle a pile with its own stream. Nobody knows its cards afterwards."""
        stream = self.random(zone if self.rules.zones[zone].shared else f"{zone} {seat}")
        self._restack(zone, seat, stream.shuffled(self.cards(zone, seat)))

    def sort(self, zone: str, seat: int = 0) -> None:
        """Put a pile in name order, so that searching it shows nothing of how it lay."""
        self._restack(zone, seat, sorted(self.cards(zone, seat), key=lambda card: card.name))

    def reveal(self, card: Card, seat: int | None = None) -> None:
        """Show a card to a seat, or to everyone. They know it until they lose track of it."""
        viewers, known = EVERYONE if seat is None else 1 << seat, self._known
        if card.zone.seen_by == "none" and self.holds(card) and card not in self._astray:
            pile = self.cards(card.zone.name, card.controller)
            at = pile.index(card)
            unseen = [known.get(other, 0) & viewers != viewers for other in pile]
            if unseen[at] and any(unseen[:at]) and any(unseen[at + 1 :]):
                self.lose_place([card])
            elif seat is not None and at:
                # Whoever picks up several cards may put them down in any order.
                for other in (other for other in pile[: at + 1] if other in known):
                    known[other] &= viewers
        known[card] = known.get(card, 0) | viewers

    def _show_pile(self, zone: str, owner: int, seat: int) -> None:
        """Let a seat look through a pile that has just been sorted."""
        self._known.update(dict.fromkeys(self.cards(zone, owner), 1 << seat))

    def lose_place(self, cards: Iterable[Card]) -> None:
        """Say that cards in face-down piles were picked by something other than where they lie.

        Whoever is shown one does not learn its place, and so knows it only for the present step.
        """
        piled = (card for card in cards if card.zone.seen_by == "none")
        self._astray = self._astray.union(card for card in piled if not self._known.get(card))

    def _forget_astray(self) -> None:
        for card in self._astray:
            self._known.pop(card, None)
        self._astray = frozenset()

    @contextmanager
    def showing(self, cards: Iterable[Card]) -> Iterator[None]:
        """Show cards to everyone for a `with` block, so that rules may keep them across a yield."""
        before = {card: self._known.get(card, 0) for card in cards if card.zone.seen_by != "all"}
        for card in before:
            self.reveal(card)
        yield
        for card, knowers in before.items():
            if self._known.pop(card, 0) and knowers:
                self._known[card] = knowers

    def knows(self, seat: int, card: Card) -> bool:
        """Whether a seat knows which card this is."""
        return card.zone.seen_by == "all" or bool(self._knowers(card) >> seat & 1)

    def _knowers(self, card: Card) -> int:
        return self._watchers(card) | self._known.get(card, 0)

    def _watchers(self, card: Card) -> int:
        """The seats that can see into the card's zone, one bit each."""
        seen_by = card.zone.seen_by
        if seen_by == "all":
            return EVERYONE
        if seen_by == "others":
            return (1 << len(self.seats)) - 1 ^ 1 << card.controller
        return 1 << card.controller if seen_by == "owner" else 0

    def blind(self, seat: int, card: Card) -> Card | int:
        """A card as a move of this seat names it: one that it holds unseen by its place, from 1."""
        if card.zone.seen_by != "others" or self.knows(seat, card):
            return card
        return self.cards(card.zone.name, card.controller).index(card) + 1

    def tell(self, cards: Iterable[Card], field: str, value: object) -> None:
        """Let everyone know which of these cards have a value in a field, and which do not."""
        for card in cards:
            told = field, value, plain(card.definition.fields.get(field)) == plain(value)
            self.marks[TOLD][card] = tuple(dict.fromkeys((*self.marks[TOLD].get(card, ()), told)))

    def _restack(self, zone: str, seat: int, order: Iterable[Card]) -> None:
        pile = []
        for number, old in enumerate(order, self._next_id):
            card = Card(number, old.serial, old.definition, old.zone, old.owner, old.controller)
            self._copies[card.serial] = card
            pile.append(card)
        notes: list[dict[Any, Any]] = [self._known, self.modifiers]
        for noted in notes:
            for old in noted.keys() & self.cards(zone, seat) if noted else ():
                del noted[old]
        self._next_id += len(pile)
        self.zones[zone][0 if self.rules.zones[zone].shared else seat] = tuple(pile)
