"""How good a move looks: play on until the position is settled, and evaluate it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from tapete import NO, YES, Card, Decision, Game, Move, Stream, evaluate, settled
from tapete_bots.effort import Effort

MAX_MOVES = 60
ROUNDS = 4
"""How often an offer that keeps coming back is accepted, before declining it."""
MAX_TARGETS = 5
MAX_REPLIES = 2
REPLY_WEIGHT = 0.7
"""The opponent cannot give every move its best reply, so part of the value assumes none."""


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


def after(world: Game, move: Move, seat: int, random: Stream, effort: Effort) -> float:
    """The value of making a move, with its best target and against a sensible reply."""
    game = effort.fork(world)
    effort.apply(game, move)
    return _settle(game, seat, random, effort, move)


def _settle(game: Game, seat: int, random: Stream, effort: Effort, branching: Move | None) -> float:
    """Answer with defaults. Only the first open choice that `branching` leads to is explored."""
    turn, offered = game.state.turn, Counter[Hashable]()
    for _ in range(MAX_MOVES):
        if game.over:
            break
        if game.state.turn != turn:
            branching = None
        decision = game.decision
        default, options = decision.default, decision.options
        passes = default is not None and default.verb == "pass"
        if decision.card is None and (passes or default is None) and settled(game.state):
            break
        if branching and len(options) > 1 and (passes or default is None):
            if decision.card is not None:
                tried = (
                    random.shuffled(options)[:MAX_TARGETS]
                    if len(options) > MAX_TARGETS
                    else options
                )
                values = _branches(game, list(tried), seat, random, effort)
                return max(values) if decision.player == seat else min(values)
            if decision.player != seat and default and (replies := _replies(decision, branching)):
                *answered, ignored = _branches(
                    game, [*random.shuffled(replies)[:MAX_REPLIES], default], seat, random, effort
                )
                return ignored + REPLY_WEIGHT * min(0.0, min(answered) - ignored)
        if question := offer(decision):
            offered[question] += 1
            default = NO if offered[question] > ROUNDS else default
        effort.apply(game, default or random.choice(options))
    return value(game, seat, random, effort)


def _replies(decision: Decision, move: Move) -> list[Move]:
    """The options that name the card that was moved."""
    # Each fork has card objects of its own, so only their ids can be compared.
    ids = [arg.id for arg in move.args[:1] if isinstance(arg, Card)]
    return [o for o in decision.options if any(isinstance(a, Card) and a.id in ids for a in o.args)]


def _branches(
    game: Game, moves: list[Move], seat: int, random: Stream, effort: Effort
) -> list[float]:
    values = []
    for move in moves:
        branch = game if move is moves[-1] else effort.fork(game)
        effort.apply(branch, move)
        values.append(_settle(branch, seat, random, effort, None))
    return values
