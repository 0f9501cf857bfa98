"""One round of `balance`: games that are arranged to show the cards in doubt more often."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tapete import Card, CardDef, Deck, Game, Move, Rules, Seat, Stream
from tapete_bots.learning.company import fault, is_set_apart, swapped, with_guests
from tapete_bots.learning.policy import weighted
from tapete_lab.costs import cost_of
from tapete_lab.experiment import Experiment, Lineup
from tapete_lab.trials import Trials, Way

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
                index = pool[weighted(needs[self.fixed_decks :], random)]
            else:
                index = random.choice(pool)
                for card in _leaders(rules, decks[index]):
                    rivals = [c.name for i in pool for c in decks[i].of_type(card.type.name)]
                    if len(rivals) == len(pool):
                        picks.append(("deck", seat, card.name, rivals))
            guests = {
                rules.cards[n]: doubt for n, doubt in self.doubts.items() if index in self.hosts[n]
            }
            deck = with_guests(rules, decks[index], guests, random)
            for kind in dict.fromkeys(card.type for card in guests if is_set_apart(rules, card)):
                if not (slots := deck.of_type(kind.name)):
                    continue
                own = random.choice(slots)
                swaps = {c.name: swapped(deck, own, c) for c in guests if c.type is kind}
                legal = {n: d for n, d in swaps.items() if not fault(rules, d)} | {own.name: deck}
                if len(legal) > 1:
                    came = random.choice([*legal])
                    deck = legal[came]
                    picks.append(("chosen", seat, came, [*legal]))
            seated.append(deck)
        return Lineup(self.players, seated, picks)

    def overrule(self, game: Game, move: Move, trials: Trials, random: Stream) -> Move | None:
        """Now and then, a purchase is made at random among the dearest cards on offer."""
        decision, cards = Seat(game, game.decision.player, 0).decision, game.rules.cards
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
        goods: list[Card | str] = [
            offers[name].card if offers[name].args[0] != name else name for name in pool
        ]
        at = random.below(len(pool))
        trials.add("bought", decision.player, game.state.turn, goods[at], goods)
        return offers[pool[at]]


def _for_sale(move: Move) -> str:
    """The name in a move that takes a card from a supply, or from a row that all can see."""
    first = move.args[0] if move.args and move.verb != "choose" else ""
    if isinstance(first, Card):
        zone = first.zone
        return first.name if zone.shared and zone.seen_by == "all" and not zone.in_play else ""
    return first if isinstance(first, str) and len(move.args) == 1 else ""


def _leaders(rules: Rules, deck: Deck) -> list[CardDef]:
    """The cards that are the only one of their section, such as a champion."""
    apart = [card for card in deck.cards if is_set_apart(rules, card)]
    return [card for card in apart if len(deck.of_type(card.type.name)) == 1]
