"""From a lesson's games to a better skill: TD(λ) for positions, and a natural gradient for moves.

A move is credited with how much better the game went on than the positions' weights expected.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import optimize, sparse
from scipy.sparse.linalg import lsqr
from scipy.special import expit

from tapete_bots.learning.course import Course
from tapete_bots.learning.facts import OF_CARD
from tapete_bots.learning.lesson import Notes
from tapete_bots.learning.matrices import Array, Names, Positions, stacked
from tapete_bots.learning.skill import TRIED, Skill

POSITIONS_KEPT = 16_000
POSITION_RIDGE, MOVE_RIDGE, COPYING_RIDGE = 20.0, 30.0, 6.0
STEP = 2.0
DECAY = 0.02
"""What the moves' weights lose at a step. Without it a habit grows until nothing else is tried.

Its trust in what it tries out is spared, since that is all it has to go by with a new card.
"""
IDLE = 300
"""A verb that is preferred less than once in so many offers is idle."""
_BRIEFLY = {"maxiter": 20}
STALLING = 0.5
"""What a game that is not finished costs every seat, in typical surprises."""
SETTLED = 0.25
"""Beside a new card's, how freely the other weights of positions move if only cards have changed.

Those of moves then stay as they are. So few games would only shake its style at random.
"""


class Fitter:
    """Goes on from a skill. With `fresh` cards, it changes little that is not about them."""

    def __init__(self, start: Skill, fresh: frozenset[str] | None) -> None:
        self.skill, self.fresh = start, fresh
        self._facts: Names = {("", fact): n for n, fact in enumerate(start.positions)}
        self._prior = self._weights = np.array([*start.positions.values()]).reshape(-1, 3)
        self._verbs: deque[Counter[tuple[str, str]]] = deque(maxlen=4)
        self._kept: deque[tuple[Array, list[Course]]] = deque()

    def learn(self, batches: Sequence[Notes], pace: float, copying: bool) -> None:
        """Take one step, of `pace` times the full size. `copying`, every move made was right."""
        courses, old = [course for notes in batches for course in notes.courses], self.skill
        surprises = self._fit_positions(courses) if courses else np.zeros(0)
        starts = np.cumsum([0, *(sum(map(len, notes.courses)) for notes in batches)])
        moments = [
            (start + at, sign, finished)
            for start, notes in zip(starts, batches, strict=False)
            for at, sign, finished in notes.moments
        ]
        moves, names = {head: dict(row) for head, row in old.moves.items()}, Names()
        if moments:
            at, signs, finished = np.array(moments).T
            credit = signs * surprises[at] / (surprises[at].std() + 1e-3)
            credit = STEP * (credit + STALLING * (finished - finished.mean()))
            choices = stacked([notes.choices for notes in batches], names)
            freedom = np.array([self._freedom(head, 0) for head, _ in names])
            choices.data *= freedom[choices.indices]
            aims, ridge = (np.ones(len(at)), COPYING_RIDGE) if copying else (credit, MOVE_RIDGE)
            steps = lsqr(choices, aims, damp=ridge**0.5, iter_lim=40)[0]
            # No step changes the log-odds of a turn's moves by more than 1, on average.
            steps *= pace * freedom / max(np.sqrt(np.mean((choices @ steps) ** 2)), 1)
            for head, row in moves.items() if not copying and self.fresh is None else ():
                kept = 1 if head == TRIED else 1 - DECAY * pace
                moves[head] = {name: round(weight * kept, 3) for name, weight in row.items()}
            for (head, name), step in zip(names, steps.round(3).tolist(), strict=True):
                if step:
                    row = moves.setdefault(head, {})
                    row[name] = round(row.get(name, 0) + step, 3)
        # Machines differ in the last digits, which must not change a bot's move.
        rounded = [[float(f"{w:.2e}") for w in row] for row in self._weights.tolist()]
        self._verbs.append(sum((notes.verbs for notes in batches), Counter()))
        verbs = sum(self._verbs, Counter())
        offered = {verb: n for (how, verb), n in sorted(verbs.items()) if how == "offered"}
        self.skill = replace(
            old,
            idle=[verb for verb, n in offered.items() if (verbs["preferred", verb] + 1) * IDLE < n],
            moves=moves,
            positions={fact: rounded[column] for (_, fact), column in self._facts.items()},
            games=old.games + len(courses),
            met=dict(sorted(sum((notes.met for notes in batches), Counter(old.met)).items())),
        )

    def _freedom(self, name: str, settled: float) -> float:
        return 1 if self.fresh is None or name.partition(OF_CARD)[2] in self.fresh else settled

    def _fit_positions(self, courses: list[Course]) -> Array:
        """Refit on the latest games, and give the surprise at each position of these."""
        kept = self._kept
        kept.append((stacked([side for c in courses for side in c.sides], self._facts), courses))
        while sum(facts.shape[0] for facts, _ in kept) - kept[0][0].shape[0] > POSITIONS_KEPT:
            kept.popleft()
        width = len(self._facts)
        for facts, _ in kept:
            facts.resize(facts.shape[0], width)
        facts = sparse.vstack([facts for facts, _ in kept], format="csr")
        positions = Positions([course for _, some in kept for course in some])
        late, roots = positions.lateness, facts.sign().multiply(abs(facts).sqrt()).tocsr()
        prior, weights = (
            np.pad(old, ((0, width - len(old)), (0, 0))) for old in (self._prior, self._weights)
        )
        # Cards' own facts are left small, so that the ridge holds back those that are seldom seen.
        general = np.array([OF_CARD not in fact for _, fact in self._facts], bool)
        size, root = (np.sqrt(m.power(2).sum(axis=0) / len(late)) + 0.3 for m in (facts, roots))
        scale = np.c_[np.where(general, 1 / size, 1), 3 * general / size, general / root]
        scale *= np.array([self._freedom(fact, SETTLED) for _, fact in self._facts])[:, None]

        def scores(weights: Array) -> Array:
            plain, by_lateness = (facts @ weights[:, :2]).T
            return plain + late * by_lateness + roots @ weights[:, 2]

        def loss(free: Array, targets: Array) -> tuple[float, Array]:
            found = scores(prior + free.reshape(-1, 3) * scale)
            misses, pull = expit(found) - targets, POSITION_RIDGE * free
            slopes = np.c_[facts.T @ np.c_[misses, misses * late], roots.T @ misses]
            misfit = np.logaddexp(0, found).sum() - found @ targets
            return misfit + pull @ free / 2, (slopes * scale).ravel() + pull

        for _ in range(0 if not width else 1 if len(kept) > 2 else 3):
            chances = expit(scores(weights))
            targets = chances + positions.surprises(chances, positions.points, 0.8)
            start = ((weights - prior) / np.where(scale, scale, 1)).ravel()
            found = optimize.minimize(loss, start, (targets,), "L-BFGS-B", True, options=_BRIEFLY)
            weights = prior + found.x.reshape(-1, 3) * scale
        self._weights = weights
        surprises = positions.surprises(expit(scores(weights)), positions.points)
        return surprises[-kept[-1][0].shape[0] :]
