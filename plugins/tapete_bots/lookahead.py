"""How good a move looks: play on until the position is settled, and evaluate it."""

from __future__ import annotations

from collections.abc import Hashable
from math import inf
from typing import NamedTuple

from tapete import NO, YES, Card, Decision, Game, Move, State, Stream, evaluate, settled
from tapete_bots.effort import Effort
from tapete_bots.learning.skill import points
from tapete_bots.learning.training import BRIEF, skill_for

MAX_MOVES = 60
ROUNDS = 4
"""How often an offer that keeps coming back is accepted, before declining it."""
MAX_TARGETS = 5
MAX_REPLIES = 2
REPLY_WEIGHT = 0.7
"""The opponent cannot give every move its best reply, so part of the value assumes none."""
FAR_ENOUGH = "the bot has looked far enough"


class Outlook(NamedTuple):
    """What a move leads to."""

    value: float
    unanswered: float | None = None
    """Its value if everyone goes on with defaults, where that is known."""
    target: Move | None = None
    """The best answer to the question that it leads to, if every answer was tried."""


def value(game: Game, seat: int) -> float:
    """A seat's prospects, from about 0 to 1, by the variant's evaluation or a learned one."""
    guess = evaluate(game.state, seat)
    if guess is None:
        guess = skill_for(game.state, BRIEF).chances(game.state)[seat]
    result = game.result
    if result is None or result.reason is FAR_ENOUGH:
        return guess
    # An unfinished game is no better than a loss, so that no bot goes looking for an endless loop.
    outcome = points(game.state)[seat] * result.finished
    # A narrow loss beats a wide one: it may take several moves, none enough alone, to avoid it.
    return outcome + 0.1 * (guess - (outcome < 1))


def offers_pass(decision: Decision) -> bool:
    default = decision.assumed
    return default is not None and default.verb == "pass"


def offer(decision: Decision) -> Hashable:
    """What tells one card's yes-or-no question from another's, or None for any other decision."""
    card = decision.card
    return (card.name, decision.prompt) if card and decision.options == (YES, NO) else None


class Lookahead:
    """Tries one seat's moves in a world."""

    def __init__(self, world: Game, seat: int, effort: Effort) -> None:
        self.world, self.seat, self.effort = world, seat, effort

    def after(self, move: Move, random: Stream, bar: float = -inf) -> Outlook:
        """The value of making a move, with its best target and against a sensible reply.

        Once a reply shows that it is no better than `bar`, the others are not tried.
        """
        game = self._fork(self.world)
        self.effort.apply(game, move)
        return self._settle(game, random, move, bar)

    def glance(self, move: Move, random: Stream) -> float:
        """The value of making a move, with no search of what follows."""
        return self._branch(self.world, move, random, False)

    def _fork(self, game: Game) -> Game:
        twin = self.effort.fork(game)
        twin.watch(_stop_if_settled)
        return twin

    def _settle(self, game: Game, random: Stream, branching: Move | None, bar: float) -> Outlook:
        """Answer with defaults. Only the first open choice that `branching` leads to is tried."""
        state = game.state
        turn = state.turn
        offered: dict[Hashable, int] = {}
        for _ in range(MAX_MOVES):
            if state.result:
                break
            if state.turn != turn:
                branching = None
            decision = game.decision
            default = decision.assumed
            if default is None or default.verb == "pass":
                if decision.card is None and settled(state):
                    break
                if branching and decision.card and len(decision.options) > 1:
                    return self._aimed(game, random)
                opposed = decision.player != self.seat
                if branching and default and opposed and (replies := _replies(decision, branching)):
                    replies = random.shuffled(replies)[:MAX_REPLIES]
                    return self._opposed(game, default, replies, random, bar)
            if decision.card and (question := offer(decision)):
                offered[question] = offered.get(question, 0) + 1
                default = NO if offered[question] > ROUNDS else default
            self.effort.apply(game, default or random.choice(decision.options))
        worth = value(game, self.seat)
        return Outlook(worth, worth)

    def _aimed(self, game: Game, random: Stream) -> Outlook:
        options, own = game.decision.options, game.decision.player == self.seat
        whole = len(options) <= MAX_TARGETS
        tried = options if whole else random.shuffled(options)[:MAX_TARGETS]
        values = [self._branch(game, move, random, move is tried[-1]) for move in tried]
        if not own:
            return Outlook(min(values))
        return Outlook(max(values), None, tried[values.index(max(values))] if whole else None)

    def _opposed(
        self, game: Game, default: Move, replies: list[Move], random: Stream, bar: float
    ) -> Outlook:
        worth = ignored = self._branch(game, default, random, False)
        for reply in replies:
            if worth > bar:
                answered = self._branch(game, reply, random, reply is replies[-1])
                worth = min(worth, ignored + REPLY_WEIGHT * (answered - ignored))
        return Outlook(worth, ignored)

    def _branch(self, game: Game, move: Move, random: Stream, last: bool) -> float:
        branch = game if last else self._fork(game)
        self.effort.apply(branch, move)
        return self._settle(branch, random, None, -inf).value


def _stop_if_settled(state: State) -> None:
    """Between turns nobody is asked anything, so only ending the fork stops it there."""
    if settled(state):
        state.finish((), FAR_ENOUGH)


def _replies(decision: Decision, move: Move) -> list[Move]:
    """The options that name the card that was moved, one for each name of the card that answers."""
    moved = move.args[0] if move.args else None
    if not isinstance(moved, Card):
        return []
    replies: dict[Hashable, Move] = {}
    for option in decision.options:
        # Each fork has card objects of its own, so only their ids can be compared.
        if moved.id in [arg.id for arg in option.args if isinstance(arg, Card)]:
            first = option.args[0]
            replies.setdefault((option.verb, getattr(first, "name", first)), option)
    return list(replies.values())
