"""Choosing a move by a skill's weights. It looks ahead only at cards whose effect depends."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, repeat
from math import exp
from operator import mul
from typing import Any

from tapete import NO, Card, Decision, Game, Move, Seat, State, Stream, TapeteError
from tapete_bots.learning.board import Board
from tapete_bots.learning.facts import OF_CARD, pending
from tapete_bots.learning.features import Block, Case
from tapete_bots.learning.sight import Part, Sight
from tapete_bots.learning.skill import TRIED, Skill
from tapete_bots.learning.traits import traits

SURE = 3.0
"""What scores are multiplied by outside training, so that it seldom makes its second best move."""
MAX_DECISIONS = 150
"""After so many in a turn it takes itself to be in a loop, and looks for the way out."""
MAX_FOLLOWING = 6
MAX_TRIED = 4


class Weighing:
    """The distinct moves of a decision, with the parts and the score of each."""

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.scored: dict[Part, tuple[float, Sequence[Block | Case]]] = {}
        self.moves: list[Move] = []
        self.parts: list[list[Part]] = []
        self.scores: list[float] = []
        self.places: dict[object, int] = {}

    def odds(self, sureness: float) -> list[float]:
        best = max(self.scores)
        odds = [exp(sureness * (score - best)) for score in self.scores]
        total = sum(odds)
        return [one / total for one in odds]

    def best(self) -> Move:
        return self.moves[self.scores.index(max(self.scores))]


class Policy:
    """One seat's player. A sample for each move would be too slow, so it reads the game itself.

    It does so only through `Sight`, which gives the same in any sample.
    """

    def __init__(self, skill: Skill, sureness: float = SURE, thorough: bool = False) -> None:
        """If `thorough`, it also weighs the verbs that its skill finds idle."""
        self.skill, self.sureness, self._idle = skill, sureness, () if thorough else skill.idle
        self.work = 0
        """The moves that it has weighed or looked over, and the work of those that it has tried."""
        self._last: Card | None = None
        self._board: Board | None = None
        self._board_was: object = None

    def choose(self, seat: Seat) -> Move:
        move = self._plain_move(seat) or self.pick(seat, self.weigh_for(seat))
        self.note(seat.decision, move)
        return move

    def at_a_glance(self, seat: Seat) -> Move:
        """Its best move, with nothing tried out."""
        move = self._plain_move(seat) or self.weigh_for(seat, trying=False).best()
        self.note(seat.decision, move)
        return move

    def note(self, decision: Decision, move: Move) -> None:
        """Be told of a move of its seat."""
        if decision.card is None and len(decision.options) > 1:
            self._last = next((arg for arg in move.args if isinstance(arg, Card)), None)

    def _plain_move(self, seat: Seat) -> Move | None:
        options = self.worth_weighing(seat.decision)
        return options[0] if len(options) == 1 else way_out(seat)

    def pick(self, seat: Seat, weighing: Weighing) -> Move:
        return weighing.moves[weighted(weighing.odds(self.sureness), seat.random)]

    def weigh(self, game: Game) -> Weighing:
        """In any game, such as a sample. It tries nothing out."""
        sight = Sight(Board(game.state, game.decision.player), game.decision, self._last)
        return self._weigh(sight, game.decision, None)

    def _weigh(self, sight: Sight, decision: Decision, trial: _Trial | None) -> Weighing:
        weighing = Weighing(sight)
        scored = weighing.scored
        for move in self.worth_weighing(decision):
            if (look := sight.look(move)) in weighing.places:
                continue
            weighing.places[look] = len(weighing.moves)
            parts, card = sight.parts(move), move.args[0] if move.args else None
            if trial and type(card) is Card and trial.is_due(move.verb, card):
                tried: Part = (trial.blocks, move)
                scored[tried] = _score(self.skill, outcome := trial.blocks(move)), outcome
                if any(features["wasted"] for _, features, _ in outcome):
                    # Nothing printed on a card is a reason to throw it away.
                    parts = sight.parts(decision.assumed or move)
                parts.append(tried)
            total = 0.0
            for part in parts:
                if (found := scored.get(part)) is None:
                    blocks = [*part[0](sight, *part[1:])]
                    found = scored[part] = _score(self.skill, blocks), blocks
                total += found[0]
            weighing.moves.append(move)
            weighing.parts.append(parts)
            weighing.scores.append(total)
        self.work += len(weighing.moves) + len(decision.options) // 8
        return weighing

    def worth_weighing(self, decision: Decision) -> Sequence[Move]:
        if not ((idle := self._idle) and (default := decision.assumed) and default.verb == "pass"):
            return decision.options
        return [move for move in decision.options if move.verb == "pass" or move.verb not in idle]

    def weigh_for(self, seat: Seat, trying: bool = True) -> Weighing:
        """It keeps the numbers of the cards in play for as long as those stay as they are."""
        state, decision = seat._game.state, seat.decision
        in_play = [state.zones[name][:] for name in state.rules._zones_in_play]
        now = state, state.turn, state.phase, in_play, state.modifiers.copy(), state._auras
        if self._board is None or self._board_was != now:
            self._board, self._board_was = Board(state, seat.number), now
        elif self._last:
            self._board.forget(self._last)
        sight = Sight(self._board, decision, self._last)
        can_wait = trying and decision.card is None and decision.assumed
        return self._weigh(sight, decision, _Trial(self, seat) if can_wait else None)


def _score(skill: Skill, blocks: Iterable[Any]) -> float:
    score = 0.0
    for block in blocks:
        if type(block[0]) is not str:
            score += _score_of_case(skill, *block)
        elif row := skill.moves.get(block[0]):
            _, features, times = block
            score += times * sum(map(mul, features.values(), map(row.get, features, repeat(0.0))))
    return score


@lru_cache(maxsize=20_000)
def _score_of_case(skill: Skill, case: Callable[..., Iterable[Block]], *args: object) -> float:
    return _score(skill, case(*args))


class _Trial:
    """Makes moves in a sample, to see what each does to the chance of winning."""

    def __init__(self, policy: Policy, seat: Seat) -> None:
        self.policy, self.seat, self.game = policy, seat, seat._game
        self.world: Game | None = None
        self.before, self.left = 0.0, MAX_TRIED

    def is_due(self, verb: str, card: Card) -> bool:
        if (
            card.zone.shared
            or not self.left
            or not traits(self.game.rules, card.definition).depends
        ):
            return False
        due = (
            verb == "activate"
            if card.zone.in_play
            else self.game.state.knows(self.seat.number, card)
        )
        self.left -= due
        return due

    def blocks(self, move: Move) -> list[Block]:
        policy, seat = self.policy, self.seat.number
        if self.world is None:
            self.world = self.seat.sample()
            self.before = policy.skill.chances(self.world.state)[seat]
        game = self.world.fork()
        try:
            game.apply(move, trusted=True)
            for _step in range(MAX_FOLLOWING):
                if game.over or game.decision.card is None:
                    break
                game.apply(policy.weigh(game).best(), trusted=True)
        except TapeteError:  # The real game reports the fault, if it meets it.
            return []
        policy.work += 15 + game.work
        gain = policy.skill.chances(game.state)[seat] - self.before
        ends = 0.0 if not game.result else 3.0 if seat in game.result.winners else -3.0
        features = {"gain": max(-3, min(3, 20 * gain)), "ends": ends}
        features["wasted"] = _is_wasted(move.card, self.world.state, game.state)
        return [(TRIED, features, 1), (f"{TRIED}{OF_CARD}{move.card.name}", features, 1)]


def _is_wasted(card: Card, before: State, after: State) -> bool:
    """Whether nothing came of a card but paying for it, playing it and putting it away."""
    events = after.log[len(before.log) :]
    own = [bool(event.card and event.card.serial == card.serial) for event in events]
    if True not in own or not all(own[own.index(True) :]):
        return False
    last = events[-1].card
    lasting = [(len(s.modifiers), len([*pending(s)])) for s in (before, after)]
    acted = any(event.amount or event.other is not None for event in events[own.index(True) + 1 :])
    return not (acted or lasting[0] != lasting[1] or (last and last.zone.in_play))


def way_out(seat: Seat) -> Move | None:
    """A move that may end the turn, if that has gone on for far too long."""
    if seat._game.state._spent["decisions"] <= MAX_DECISIONS:
        return None
    options = seat.decision.options
    return seat.random.choice([m for m in options if m.verb == "pass" or m == NO] or options)


def subject(move: Move) -> str:
    """The name of the card that a move starts with, or else its first word."""
    first = move.args[0] if move.args else ""
    return first.definition.name if type(first) is Card else str(first)


def weighted(weights: Sequence[float], random: Stream) -> int:
    """A place among `weights`, drawn in proportion to them."""
    totals = list(accumulate(weights))
    return bisect_right(totals, totals[-1] * random.below(1 << 30) / (1 << 30))
