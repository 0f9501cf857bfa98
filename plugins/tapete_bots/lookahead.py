"""How good a move looks: play on until the position is settled, and evaluate it."""

from __future__ import annotations

from collections.abc import Hashable
from math import inf
from typing import NamedTuple

from tapete import NO, YES, Card, Decision, Game, Move, Stream, evaluate, settled
from tapete_bots.effort import Effort

MAX_MOVES = 60
ROUNDS = 4
"""How often an offer that keeps coming back is accepted, before declining it."""
MAX_TARGETS = 5
MAX_REPLIES = 2
REPLY_WEIGHT = 0.7
"""The opponent cannot give every move its best reply, so part of the value assumes none."""


class Outlook(NamedTuple):
    """What a move leads to."""

    value: float
    unanswered: float | None = None
    """Its value if everyone goes on with defaults, where that is known."""
    target: Move | None = None
    """The best answer to the question that it leads to, if every answer was tried."""


def value(game: Game, seat: int, random: Stream, effort: Effort) -> float:
    """A seat's prospects, from about 0 to 1. Without the variant's evaluation, a random playout."""
    guess = evaluate(game.state, seat)
    if not game.over:
        if guess is not None:
            return guess
        game = effort.fork(game)
    while not game.over:
        effort.apply(game, random.choice(game.decision.options))
    result = game.result
    assert result is not None
    # An unfinished game is no better than a loss, so that no bot goes looking for an endless loop.
    outcome = float(seat in result.winners) if result.winners else 0.5 * result.finished
    # A narrow loss beats a wide one: it may take several moves, none enough alone, to avoid it.
    return outcome + 0.1 * ((guess or 0) - (outcome < 1))


def offers_pass(decision: Decision) -> bool:
    default = decision.default
    return default is not None and default.verb == "pass"


def offer(decision: Decision) -> Hashable:
    """What tells one card's yes-or-no question from another's, or None for any other decision."""
    card = decision.card
    return (card.name, decision.prompt) if card and decision.options == (YES, NO) else None


def after(
    world: Game, move: Move, seat: int, random: Stream, effort: Effort, bar: float = -inf
) -> Outlook:
    """The value of making a move, with its best target and against a sensible reply.

    Once a reply shows that it is no better than `bar`, the others are not tried.
    """
    game = effort.fork(world)
    effort.apply(game, move)
    return _settle(game, seat, random, effort, move, bar)


def _settle(
    game: Game, seat: int, random: Stream, effort: Effort, branching: Move | None, bar: float = -inf
) -> Outlook:
    """Answer with defaults. Only the first open choice that `branching` leads to is explored."""
    state = game.state
    turn, offered = state.turn, dict[Hashable, int]()
    for _ in range(MAX_MOVES):
        if state.result:
            break
        if state.turn != turn:
            branching = None
        decision = game.decision
        default = decision.default
        if default is None or default.verb == "pass":
            if decision.card is None and settled(state):
                break
            if branching and decision.card and len(options := decision.options) > 1:
                tried = list(options)
                if len(tried) > MAX_TARGETS:
                    tried = random.shuffled(options)[:MAX_TARGETS]
                values = _branches(game, tried, seat, random, effort)
                if decision.player != seat:
                    return Outlook(min(values))
                target = tried[values.index(max(values))]
                return Outlook(max(values), None, target if len(tried) == len(options) else None)
            opposed = decision.player != seat
            if branching and default and opposed and (replies := _replies(decision, branching)):
                return _opposed(
                    game, random.shuffled(replies)[:MAX_REPLIES], seat, random, effort, bar
                )
        if decision.card and (question := offer(decision)):
            offered[question] = offered.get(question, 0) + 1
            default = NO if offered[question] > ROUNDS else default
        effort.apply(game, default or random.choice(decision.options))
    worth = value(game, seat, random, effort)
    return Outlook(worth, worth)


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


def _opposed(
    game: Game, replies: list[Move], seat: int, random: Stream, effort: Effort, bar: float
) -> Outlook:
    default = game.decision.default
    assert default is not None
    worth = ignored = _branches(effort.fork(game), [default], seat, random, effort)[0]
    for reply in replies:
        if worth > bar:
            branch = game if reply is replies[-1] else effort.fork(game)
            answered = _branches(branch, [reply], seat, random, effort)[0]
            worth = min(worth, ignored + REPLY_WEIGHT * (answered - ignored))
    return Outlook(worth, ignored)


def _branches(
    game: Game, moves: list[Move], seat: int, random: Stream, effort: Effort
) -> list[float]:
    values = []
    for move in moves:
        branch = game if move is moves[-1] else effort.fork(game)
        effort.apply(branch, move)
        values.append(_settle(branch, seat, random, effort, None).value)
    return values
