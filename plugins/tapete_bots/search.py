"""The `search` bot: information-set Monte Carlo search."""

from __future__ import annotations

from collections import Counter
from math import ceil, log2

from tapete import Game, Move, Seat, Stream, settled
from tapete_bots.greedy import IDLE_AFTER, Greedy
from tapete_bots.lookahead import value

MAX_CANDIDATES = 8
MAX_PLAYOUT = 400
LOYALTY = 0.004
"""How much better than greedy's choice a move must look, since the estimates are noisy."""


class Search:
    """Tries each move in many samples of what it cannot see, with `greedy` playing on for all.

    `iterations` is the number of playouts for one decision, and `turns` how far each one goes.
    The moves meet the same samples, and the worse half is dropped after each round.
    """

    def __init__(self, iterations: int = 64, turns: int = 3) -> None:
        self.iterations = iterations
        self.turns = turns
        self._greedy = Greedy()

    def choose(self, seat: Seat) -> Move:
        decision, random = seat.decision, seat.random
        favourite = self._greedy.decide(decision, seat.moment, seat.sample, random)
        idle = self._greedy.idle
        others = [
            m for m in seat.distinct_options() if m != favourite and idle[m.verb] < IDLE_AFTER
        ]
        others = sorted(random.shuffled(others), key=lambda move: move != decision.default)
        moves = [favourite, *others][: min(MAX_CANDIDATES, max(1, self.iterations // 2))]
        totals, rounds = dict.fromkeys(moves, 0.0), ceil(log2(len(moves)))
        while len(moves) > 1:
            for _ in range(max(1, self.iterations // (rounds * len(moves)))):
                world, luck = seat.sample(), random.below(1 << 62)
                totals[favourite] += LOYALTY
                for move in moves:
                    totals[move] += self._playout(
                        world.fork(), move, seat.number, Stream(luck), idle
                    )
            moves = sorted(moves, key=lambda move: -totals[move])[: (len(moves) + 1) // 2]
        return moves[0]

    def _playout(
        self, game: Game, move: Move, seat: int, random: Stream, idle: Counter[str]
    ) -> float:
        horizon = game.state.turn + self.turns
        players = [Greedy() for _ in game.state.seats]
        for player in players:
            player.idle = idle.copy()
        game.apply(move)
        for _ in range(MAX_PLAYOUT):
            state = game.state
            if game.over or (state.turn >= horizon and settled(state)):
                break
            decision = game.decision
            game.apply(
                players[decision.player].decide(
                    decision, (state.turn, state.phase), lambda: game, random
                )
            )
        return value(game, seat, random)
