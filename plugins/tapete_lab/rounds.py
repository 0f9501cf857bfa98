"""One round of `balance`: games that are arranged to show the cards in doubt more often."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from tapete import Card, CardDef, Deck, Game, Move, Rules, Stream
from tapete_lab.costs import cost_of
from tapete_lab.experiment import Experiment, Lineup
from tapete_lab.trials import Trials, Way

SWAPS = 7
"""The most cards of a deck that make way for others. The rest keep it the deck that it is."""
MAX_COPIES = 3
PURCHASE_ODDS = 3
"""One purchase in so many is made at random."""


@dataclass(frozen=True)
class Round(Experiment):
    """Its first arm is the game as it is. Each game is played in just one arm."""

    doubts: Mapping[str, float] = field(default_factory=dict)
    hosts: Mapping[str, list[int]] = field(default_factory=dict)
    """For each card, the decks in which it is measured."""

    def arms_of(self, number: int) -> Sequence[int]:
        others = len(self.arms) - 1
        return [1 + number // len(self.players) % others if others else 0]

    def lineup(self, arm: int, number: int) -> Lineup:
        """One seat gets a deck by its doubts. The others get any, so it meets the usual field."""
        decks, rules, seats = self._decks[arm], self.arms[arm].rules, len(self.players)
        random, seated = Stream(self.seed, f"line-up {number}"), list[Deck]()
        picks: list[tuple[Way, int, str, list[str]]] = []
        pool, needs = range(self.fixed_decks, len(decks)), [0.0] * len(decks)
        for name, doubt in self.doubts.items():
            for index in self.hosts.get(name, ()):
                needs[index] += doubt / len(self.hosts[name])
        for seat in range(seats if decks else 0):
            if seat < self.fixed_decks:
                index = seat
            elif seat == number % seats and any(needs[self.fixed_decks :]):
                index = pool[_weighted(needs[self.fixed_decks :], random)]
            else:
                index = random.choice(pool)
                for card in _leaders(rules, decks[index]):
                    rivals = [c.name for i in pool for c in decks[i].of_type(card.type.name)]
                    if len(rivals) == len(pool):
                        picks.append(("deck", seat, card.name, rivals))
            guests = [rules.cards[n] for n in self.doubts if index in self.hosts.get(n, ())]
            deck = self._with_guests(rules, decks[index], guests, random)
            for kind in dict.fromkeys(card.type for card in guests if is_set_apart(rules, card)):
                if not (slots := deck.of_type(kind.name)):
                    continue
                own = random.choice(slots)
                swaps = {c.name: swapped(deck, own, c) for c in guests if c.type is kind}
                legal = {n: d for n, d in swaps.items() if is_legal(rules, d)} | {own.name: deck}
                if len(legal) > 1:
                    came = random.choice([*legal])
                    deck = legal[came]
                    picks.append(("chosen", seat, came, [*legal]))
            seated.append(deck)
        return Lineup(self.players, seated, picks)

    def _with_guests(self, rules: Rules, deck: Deck, guests: list[CardDef], random: Stream) -> Deck:
        guests = [card for card in guests if not is_set_apart(rules, card)]
        added = set[CardDef]()
        for _ in range(SWAPS):
            guests = [card for card in guests if deck.cards.get(card, 0) < MAX_COPIES]
            if not guests:
                break
            needs = [self.doubts[c.name] / (1 + deck.cards.get(c, 0)) for c in guests]
            guest = guests[_weighted(needs, random)]
            added.add(guest)
            spare = [c for c in drawn_cards(rules, deck) if c not in added]
            if spare and is_legal(rules, other := swapped(deck, random.choice(spare), guest)):
                deck = other
            else:
                guests.remove(guest)
        return deck

    def overrule(self, game: Game, move: Move, trials: Trials, random: Stream) -> Move | None:
        """Now and then, a purchase is made at random among the dearest cards on offer."""
        decision, cards = game.decision, game.rules.cards
        if decision.card or _for_sale(move) not in cards:
            return None
        offers = {name: m for m in decision.options if (name := _for_sale(m)) in cards}
        costs = {name: cost_of(cards[name]) or 0 for name in offers}
        if len(costs) < 2 or random.below(PURCHASE_ODDS):
            return None
        *_, second, dearest = sorted(costs.values())
        pool = [name for name, cost in costs.items() if cost >= min(second, dearest - 1)]
        if not any(name in self.doubts for name in pool):
            return None
        trials.add("bought", decision.player, game.state.turn, came := random.choice(pool), pool)
        return offers[came]


def _for_sale(move: Move) -> str:
    """The name in a move that takes a card from a supply, or from a row that all can see."""
    first = move.args[0] if move.args and move.verb != "choose" else ""
    if isinstance(first, Card):
        zone = first.zone
        return first.name if zone.shared and zone.seen_by == "all" and not zone.in_play else ""
    return first if isinstance(first, str) and len(move.args) == 1 else ""


def _weighted(weights: Sequence[float], random: Stream) -> int:
    totals = list(accumulate(weights))
    return bisect_right(totals, totals[-1] * random.below(1 << 30) / (1 << 30))


def is_set_apart(rules: Rules, card: CardDef) -> bool:
    """Whether decks list its type in a section of its own, and so it is not drawn."""
    return bool(rules.variant.decks and card.type.name in rules.variant.decks.sections.values())


def drawn_cards(rules: Rules, deck: Deck) -> list[CardDef]:
    return [c for c, n in deck.cards.items() if not is_set_apart(rules, c) for _ in range(n)]


def _leaders(rules: Rules, deck: Deck) -> list[CardDef]:
    """The cards that are the only one of their section, such as a champion."""
    apart = [card for card in deck.cards if is_set_apart(rules, card)]
    return [card for card in apart if len(deck.of_type(card.type.name)) == 1]


def swapped(deck: Deck, out: CardDef, guest: CardDef) -> Deck:
    cards = {**deck.cards, out: deck.cards[out] - 1}
    cards[guest] = cards.get(guest, 0) + 1
    return Deck(deck.name, {card: copies for card, copies in cards.items() if copies})


def is_legal(rules: Rules, deck: Deck) -> bool:
    return not any(rules.variant.decks.check(deck)) if rules.variant.decks else True


def find_hosts(rules: Rules, card: CardDef, decks: Mapping[int, Deck]) -> tuple[list[int], str]:
    """The decks that have a card, or else those that could, or else why none can."""
    own = [index for index, deck in decks.items() if card in deck.cards]
    apart, hosts, fault = is_set_apart(rules, card), [], ""
    if not rules.variant.decks or (own and not apart):
        return own, ""
    for index, deck in decks.items():
        slots = deck.of_type(card.type.name)
        for out in dict.fromkeys(slots if apart else drawn_cards(rules, deck)):
            faults = [*rules.variant.decks.check(swapped(deck, out, card))]
            fault = next(iter(faults), fault)
            if not faults:
                hosts.append(index)
                break
    return hosts, "" if hosts else fault
