"""The `greedy` bot: one move ahead, on a sample."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from math import inf

from tapete import Card, Decision, Game, Move, Seat, Stream, settled
from tapete_bots.lookahead import after, offers_pass, value

IDLE_AFTER = 3
"""A verb that has made no difference this many times running is rarely tried again."""
RETRY_ODDS = 16
MAX_TRIES = 8
MAX_TRIES_WITH_A_DEFAULT = 3
CREDIT = 6
"""How many more tries a verb earns each time that it makes a difference."""
MAX_MOVES_A_TURN = 100
EPSILON = 1e-9


class Greedy:
    """Makes the move that most improves the variant's evaluation, and passes when none does.

    It is fast because it remembers, within a phase, what each move was worth.
    """

    def __init__(self) -> None:
        self.idle: Counter[str] = Counter()
        self._gains: dict[Hashable, float] = {}
        self._moment: object = None
        self._moves = 0
        self._world: Game | None = None

    def choose(self, seat: Seat) -> Move:
        decision, world = seat.decision, self._world
        # The last sample, with the last move made in it, serves for as long as it asks the same.
        if world and not _in_step(world, seat):
            world = None

        def sample() -> Game:
            nonlocal world
            world = world or seat.sample()
            return world

        move = self.decide(decision, seat.moment, sample, seat.random)
        if world:
            world.apply(move)
        self._world = world
        return move

    def decide(
        self, decision: Decision, moment: object, sample: Callable[[], Game], random: Stream
    ) -> Move:
        """Choose with `sample()` as the world to try moves in. It is called only if needed."""
        options = decision.options
        if len(options) == 1:
            return options[0]
        if moment != self._moment:
            self._moment, self._gains, self._moves = moment, {}, 0
        self._moves += 1
        if offers_pass(decision):
            return self._improve(decision, sample, random)
        if not self.worth_trying(options, random):
            return random.choice(options)
        world = sample()
        most = MAX_TRIES if decision.default is None else MAX_TRIES_WITH_A_DEFAULT
        tried = random.shuffled(world.distinct_options())[:most]
        values = [after(world, move, decision.player, random.copy()) for move in tried]
        for verb in {move.verb for move in tried} if len(tried) > 1 else ():
            # A question from a card may matter however often the earlier ones did not.
            if decision.default is not None and verb not in ("yes", "no"):
                self._note(verb, max(values) - min(values))
        return tried[values.index(max(values))]

    def worth_trying(self, options: Sequence[Move], random: Stream) -> list[Move]:
        retry = random.below(RETRY_ODDS) == 0
        return [
            m for m in options if m.verb != "pass" and (retry or self.idle[m.verb] < IDLE_AFTER)
        ]

    def _improve(self, decision: Decision, sample: Callable[[], Game], random: Stream) -> Move:
        passing, seat = decision.default, decision.player
        assert passing is not None
        gains = {} if decision.card else self._gains
        moves = {_key(move): move for move in self.worth_trying(decision.options, random)}
        keys = [key for key in moves if gains.get(key, inf) > EPSILON]
        if not keys or self._moves > MAX_MOVES_A_TURN:
            return passing
        world = sample()
        if len(keys) > 2:
            distinct = set(map(_key, world.distinct_options()))
            keys = [key for key in keys if key in distinct]
        quiet = decision.card is None and settled(world.state)
        baseline = value(world, seat, random) if quiet else after(world, passing, seat, random)
        best, most, idle = passing, EPSILON, set()
        # A move seldom gains more than it last did, so those that promised less can be skipped.
        for key in sorted(keys, key=lambda key: -gains.get(key, inf)):
            move = moves[key]
            if gains.get(key, inf) <= most:
                break
            if move.verb in idle:
                continue
            gains[key] = gain = after(world, move, seat, random) - baseline
            if quiet:
                self._note(move.verb, gain)
            if abs(gain) <= EPSILON and self.idle[move.verb] >= IDLE_AFTER:
                idle.add(move.verb)
            if gain > most:
                best, most = move, gain
                if (
                    not quiet
                    and decision.card is None
                    and (len(keys) > 4 or seat == world.state.active)
                ):
                    break
        return best

    def _note(self, verb: str, gain: float) -> None:
        self.idle[verb] = self.idle[verb] + 1 if abs(gain) <= EPSILON else -CREDIT


def _in_step(world: Game, seat: Seat) -> bool:
    if world.over or (world.state.turn, world.state.phase) != seat.moment:
        return False
    return world.decision.player == seat.number and world.decision.options == seat.decision.options


def _key(move: Move) -> Hashable:
    """Twins out of play are one move. Cards in play stay apart, since they may differ."""
    return (
        move.verb,
        *[
            a.name
            if isinstance(a, Card) and not a.zone.in_play
            else a.id
            if isinstance(a, Card)
            else a
            for a in move.args
        ],
    )
