"""The chance events of one game, each of which is a small randomised trial of a card."""

from __future__ import annotations

from array import array
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from tapete import Card, Decision, Game, Move, State, Stream
from tapete_bots.learning.course import Course
from tapete_bots.learning.facts import BLANK, OF_CARD, sides
from tapete_bots.learning.policy import subject
from tapete_bots.learning.skill import points

Way = Literal["drawn", "bought", "chosen", "deck", "summoned"]

FORCED = "forced"
BLANK_ODDS = 8
FORCED_SHARE = 0.4


class Entry(NamedTuple):
    """A card on trial: how it comes to a player, and its cost if that is not the printed one.

    One with no name stands for all blanks.
    """

    name: str
    way: Way = "drawn"
    cost: int | None = None
    forced: bool = False


class Orders(NamedTuple):
    """The cards of which some copies are never played, and so are blanks, or always are."""

    blanked: frozenset[str] = frozenset()
    forced: frozenset[str] = frozenset()
    last_turn: int = 0
    """After it a blank may be played, since a game may not end until it is."""


class Trials:
    """In each trial a seat got one card of a pool, and could as well have got any other."""

    def __init__(self, game: Game, costs: Mapping[str, int], orders: Orders, line: int) -> None:
        self.line = line
        """Which of the bots' trainings played it."""
        self.costs, self._orders, self._seed = costs, orders, game.seed
        self._marks: dict[int, str] = {}
        self.course = Course(game, self._alias if any(orders) else None, advised=False)
        self.entries: dict[Entry, int] = {}
        self.rows, self.signs, self.came = array("i"), array("i"), array("i")
        self.seats, self.leads = array("i"), list[float]()
        self.pools, self.sizes = array("i"), array("i")
        self._turns = array("i")
        self._numbers: dict[tuple[object, Way], int] = {}
        self.decided = False
        self.in_play: set[str] = set()
        self.uses: set[tuple[str, str, int]] = set()
        """Each copy with no orders that was "held", "offered" or "played", or was "passed" on.

        Of a pile that only one side draws from, also each that was "piled" there, or "drawn".
        """
        self._holders: dict[int, int] = {}
        self.verbs: set[tuple[str, str]] = set()
        """Each verb that was "offered" or "used"."""
        self.named: set[str] = set()

    def _mark(self, card: Card) -> str:
        """The orders for one piece of cardboard, which hold all game."""
        if (mark := self._marks.get(card.serial)) is None:
            mark, orders, random = "", self._orders, Stream(self._seed, f"copy {card.serial}")
            if card.name in orders.blanked and not random.below(BLANK_ODDS):
                mark = BLANK
            elif card.name in orders.forced and random.below(100) < 100 * FORCED_SHARE:
                mark = FORCED
            self._marks[card.serial] = mark
        return mark

    def _alias(self, card: Card) -> str:
        mark = self._mark(card)
        return f"{mark}{OF_CARD}{card.name}" if mark == FORCED else mark

    def _number(self, card: Card | str, way: Way) -> int:
        key = card if isinstance(card, str) else card.serial, way
        if (number := self._numbers.get(key)) is None:
            name, mark = (card, "") if isinstance(card, str) else (card.name, self._mark(card))
            entry = Entry(name, way, self.costs.get(name), mark == FORCED)
            entry = Entry("", way) if mark == BLANK else entry
            number = self._numbers[key] = self.entries.setdefault(entry, len(self.entries))
        return number

    def add(
        self, way: Way, seat: int, turn: int, came: Card | str, pool: Sequence[Card | str]
    ) -> None:
        self._turns.append(turn)
        self.seats.append(seat)
        self.came.append(self._number(came, way))
        self.pools.extend([self._number(card, way) for card in pool])
        self.sizes.append(len(pool))

    def allowed(self, decision: Decision, turn: int) -> Sequence[Move]:
        """The options that the orders leave."""
        options = decision.options
        if len(options) < 2 or turn > self._orders.last_turn:
            return options
        marks = [(move, self._mark(card) if (card := _from_hand(move)) else "") for move in options]
        forced = [move for move, mark in marks if mark == FORCED]
        return forced or [move for move, mark in marks if mark != BLANK] or options

    def note(self, decision: Decision, move: Move) -> None:
        """Note a bot's choice."""
        for option in decision.options:
            self.verbs.add(("offered", option.verb))
            self._use("offered", card := _from_hand(option))
            if card and self._holders.setdefault(card.serial, decision.player) != decision.player:
                self._use("passed", card)
        self.verbs.add(("used", move.verb))
        self._use("played", _from_hand(move))
        if move.verb != "choose":
            self.named.add(subject(move))

    def _use(self, how: str, card: Card | None) -> None:
        if card and not self._mark(card):
            self.uses.add((how, card.name, card.serial))

    def finish(self, game: Game) -> None:
        """Read the draws."""
        turn, piled, alone = 0, set[Card](), sides(game.state) == 1
        actions = {kind.event for kind in game.rules.moves.values()}
        for event in game.state.log:
            card = event.card
            if card and event.kind in actions:  # Its move may have named only its place in a hand.
                self.named.add(card.name)
            if card and card.zone.in_play:
                self.in_play.add(card.name)
            if event.kind == "turn":
                turn = event.amount
            elif card and event.luck and event.player is not None:
                self.add("drawn", event.player, turn, card, event.luck)
                self._use("held", card if _is_held(card) else None)
                if alone or not event.luck[0].zone.shared:
                    piled.update(event.luck)
                    self._use("drawn", card)
        for card in piled:
            self._use("piled", card)
        self.course.end(points(game.state))
        # At another cost it comes at other moments. With shared weights, each would tint the other.
        self.course.rename({name: f"{name}{OF_CARD}{cost}" for name, cost in self.costs.items()})
        for seat, turn in zip(self.seats, self._turns, strict=True):
            row, sign = self.course.position(seat, turn)
            self.rows.append(row)
            self.signs.append(sign)
        self.decided, self.leads = bool(game.result and game.result.winners), edges(game.state)
        self._numbers, self._marks, self._holders = {}, {}, {}

    def results(self) -> list[float]:
        """For each trial, how much better than the average seat its own did."""
        return [self.leads[seat] for seat in self.seats]


def edges(state: State) -> list[float]:
    """How much better each seat did than the average one, or with no rivals than an even chance."""
    found = points(state)
    return [one - (fmean(found) if sides(state) > 1 else 0.5) for one in found]


def _is_held(card: Card) -> bool:
    return card.zone.seen_by == "owner" and not card.zone.in_play


def _from_hand(move: Move) -> Card | None:
    """The card that a move plays from a hand. Choosing one, as to discard it, is no use of it."""
    first = move.args[0] if move.args and move.verb != "choose" else None
    return first if type(first) is Card and _is_held(first) else None
