"""The `search` bot: information-set Monte Carlo search."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from math import ceil, log2, sqrt
from statistics import fmean

from tapete import NO, Game, Move, Seat, State, Stream, evaluate, settled
from tapete_bots.effort import Effort, Exhausted
from tapete_bots.greedy import IDLE_AFTER, MAX_WORK, Greedy
from tapete_bots.learning.policy import Policy, subject, way_out
from tapete_bots.learning.skill import Skill
from tapete_bots.learning.training import BRIEF, is_evaluated, shipped, skill_for
from tapete_bots.lookahead import FAR_ENOUGH, ROUNDS, offer, value

MAX_PLAYOUT = 400
WORK_A_TURN = 500
"""What one turn of one playout may cost, on average."""
MAX_DOUBT = 5.0
"""A move that a skill scores this far below its best is not tried."""
LOYALTY = 0.004
"""For each point of doubt, how much better a move must look in one playout, as those are noisy."""


class Search:
    """Tries the likeliest moves in many samples of what it cannot see, and plays on for all.

    A skill says which those are, and plays on. In a game that has none, `greedy` does.

    `iterations` is the number of playouts for one decision, and `turns` how far each one goes.
    The moves meet the same samples, and the worse half is dropped after each round.
    """

    def __init__(self, iterations: int = 24, turns: int = 2) -> None:
        self.iterations = iterations
        self.turns = turns
        self._greedy = Greedy()
        self._skill: Skill | None = None
        self._policy: Policy | None = None

    def choose(self, seat: Seat) -> Move:
        state, greedy = seat._game.state, self._greedy
        if len(seat.decision.options) == 1:
            return seat.decision.options[0]
        if not self._policy and (skill := _skill_in(state)):
            self._skill, self._policy = skill, Policy(skill, thorough=True)
        advised = None
        if is_evaluated(state):
            effort = Effort(MAX_WORK)
            advised = greedy.decide(seat.decision, seat.moment, seat.sample, seat.random, effort)
            if greedy.in_a_loop(seat.decision):
                return advised
        move = way_out(seat) or self._best(seat, self._candidates(seat, advised))
        if move != advised:
            greedy.foreseen = None
        if self._policy:
            self._policy.note(seat.decision, move)
        return move

    def _candidates(self, seat: Seat, advised: Move | None) -> dict[Move, float]:
        """The moves that deserve a trial, the likeliest first, each with its doubt."""
        sure = [move for move in (advised, seat.decision.assumed) if move]
        if not (policy := self._policy):
            others = seat.random.shuffled(seat.distinct_options())
            busy = (move for move in others if self._greedy.idle[move.verb] < IDLE_AFTER)
            return {move: float(move != advised) for move in (*sure, *busy)}
        weighing, cards = policy.weigh_for(seat), seat._game.rules.cards
        best = max(weighing.scores)
        doubts = {m: best - score for m, score in zip(weighing.moves, weighing.scores, strict=True)}
        for move in doubts:
            if subject(move) in cards and subject(move) not in policy.skill.met:
                doubts[move] = min(doubts[move], 1)
        likely = sorted(
            (move for move in doubts if doubts[move] < MAX_DOUBT), key=doubts.__getitem__
        )
        return {move: min(doubts.get(move, 1), MAX_DOUBT) for move in (likely[0], *sure, *likely)}

    def _best(self, seat: Seat, doubts: dict[Move, float]) -> Move:
        moves = [*doubts][: min(self.iterations, max(3, self.iterations // 4)) or 1]
        totals, rounds, samples = dict.fromkeys(moves, 0.0), ceil(log2(len(moves))), 0
        effort = Effort(WORK_A_TURN * self.iterations * max(1, self.turns))

        def promise(move: Move) -> float:
            return totals[move] - LOYALTY * doubts[move] * sqrt(samples)

        with suppress(Exhausted):
            while len(moves) > 1:
                for _ in range(max(1, self.iterations // (rounds * len(moves)))):
                    world, luck = seat.sample(), seat.random.below(1 << 62)
                    # A sample counts only once every move has met it.
                    values = [
                        self._playout(effort.fork(world), move, seat.number, Stream(luck), effort)
                        for move in moves
                    ]
                    samples += 1
                    for move, worth in zip(moves, values, strict=True):
                        totals[move] += worth
                moves = sorted(moves, key=promise, reverse=True)[: (len(moves) + 1) // 2]
        return max(moves, key=promise)

    def _playout(self, game: Game, move: Move, seat: int, random: Stream, effort: Effort) -> float:
        horizon, guesses = game.state.turn + self.turns, list[float]()
        if not (skill := self._skill):
            effort.apply(game, move)
            self._play_greedily(game, horizon, random, effort)
            return value(game, seat)

        def stop_at_the_horizon(state: State) -> None:
            """A skill knows positions as a turn begins."""
            if state.turn >= horizon:
                found = skill.chances(state)[seat], evaluate(state, seat)
                guesses.extend(guess for guess in found if guess is not None)
                state.finish((), FAR_ENOUGH)

        game.watch(stop_at_the_horizon)
        players = [Policy(skill) for _ in game.state.seats]
        offered = Counter[Hashable]()
        players[seat].note(game.decision, move)
        for _ in range(MAX_PLAYOUT):
            effort.apply(game, move)
            if game.over:
                break
            playing = Seat(game, game.decision.player, random.copy().below(1 << 62))
            effort.left -= len(playing.decision.options)
            offered[question := offer(playing.decision)] += 1
            looping = question and offered[question] > ROUNDS
            move = NO if looping else players[playing.number].at_a_glance(playing)
        return fmean(guesses) if guesses else value(game, seat)

    def _play_greedily(self, game: Game, horizon: int, random: Stream, effort: Effort) -> None:
        players, state = [Greedy() for _ in game.state.seats], game.state
        for player in players:
            player.idle = self._greedy.idle.copy()
        for _ in range(MAX_PLAYOUT):
            if game.over or (state.turn >= horizon and settled(state)):
                break
            decision = Seat(game, game.decision.player, 0).decision
            moment, player = (state.turn, state.phase), players[decision.player]
            effort.apply(game, player.decide(decision, moment, lambda: game, random, effort))


def _skill_in(state: State) -> Skill | None:
    """A brief training would play worse than `greedy` does with an evaluation."""
    if is_evaluated(state):
        return shipped(state.rules.variant.name, len(state.seats))
    return skill_for(state, BRIEF)
