"""From the trials of many games to each card's impact, with an honest error.

With chance p for a card, (came - p) has mean 0 whatever happened before. So its product with
what follows has mean p(1-p) times the difference that the card makes. What follows is measured
twice: by the result, which is unbiased but noisy, and by a model's surprises, which is sharper.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import sqrt

import numpy as np
from scipy import sparse

from tapete import Rules
from tapete_bots.learning.matrices import Array
from tapete_lab.estimates import Estimate, around
from tapete_lab.model import WinModel
from tapete_lab.trials import Entry, Trials

MAX_POSITIONS = 32_000
MAX_GAMES = 3_000
"""Games are kept until there are this many, then reduced to sums, so that memory stays flat."""
MIN_GAMES = 10
"""A card that came in fewer games gets no figure."""
MIN_CHANCES = 20
BIAS, BIAS_GROWTH = 0.004, 2.0
"""The model's bias: a fixed part, and so many times the square of an impact.

`benchmarks/intervals.py` finds the first. The second is for a card that outdoes all that the model
has to compare it with: of a true 18 points it sees 12 to 15.
"""
OUTLIER = 0.05


@dataclass(frozen=True)
class Figure:
    """A change in the chance of winning, its standard error from luck, and the games behind it."""

    value: float
    noise: float
    games: int
    played: float | None = None
    """The share of its copies that bots played, of those that they could."""
    playable: float | None = None
    """The share of the copies in a hand that could be played at some time."""
    lean: float = 0
    """Half of what lies between its values under two separate trainings."""

    @property
    def error(self) -> float:
        """No card is named on the word of one training."""
        return max(self.noise, abs(self.lean))

    def estimate(self) -> Estimate:
        return around(self.value, self.error, self.games, -1, 1)


class Impacts:
    """With `against_ordinary`, cards that stand far out are not among those compared with.

    Otherwise one overwhelming card makes all the others in its pile look weak.
    """

    def __init__(self, rules: Rules, against_ordinary: bool = False) -> None:
        self.rules = rules
        self.against_ordinary = against_ordinary
        self.came = Counter[Entry]()
        self.uses = Counter[tuple[str, str, int | None]]()
        self._used = set[str]()
        self._closed: dict[Entry, Array] = {}
        self._open: list[Trials] = []
        self._positions = 0
        self._decided = False

    def add(self, trials: Trials) -> None:
        if self._positions >= MAX_POSITIONS or len(self._open) >= MAX_GAMES:
            self._closed, self._open, self._positions = self._sums(), [], 0
        entries = list(trials.entries)
        self.came.update({entries[number] for number in trials.came})
        self.uses.update((how, name, trials.costs.get(name)) for how, name, _ in trials.uses)
        self._used |= trials.named | trials.in_play
        self._decided |= trials.decided
        self._open.append(trials)
        self._positions += len(trials.course)

    def _shares(self, entry: Entry) -> list[float | None]:
        held, offered, played = (
            self.uses[how, entry.name, entry.cost] for how in ("held", "offered", "played")
        )
        pairs = (played, offered), (offered, held)
        return [min(1, part / all_) if all_ >= MIN_CHANCES else None for part, all_ in pairs]

    def never_played(self) -> list[str]:
        return sorted({entry.name for entry in self.came} - self._used)

    def figures(self) -> dict[Entry, Figure]:
        """There are none until someone has won a game."""
        sums = self._sums() if self._decided else {}
        figures = {
            entry: Figure(total / games, spread / games, int(games))
            for entry, (games, total, spread, *_) in sums.items()
            if entry.way == "summoned" and games >= MIN_GAMES
        }
        entries = [e for e, s in sums.items() if self.came[e] >= MIN_GAMES and s[0] > 1e-9]
        if entries:
            table = np.array([sums[entry] for entry in entries])
            columns = np.c_[*_blend(table), _leans(table)].tolist()
            for entry, (value, noise, lean) in zip(entries, columns, strict=True):
                played, playable = self._shares(entry)
                figures[entry] = Figure(value, noise, self.came[entry], played, playable, lean)
        return figures

    def _sums(self) -> dict[Entry, Array]:
        sums = defaultdict[Entry, Array](float, self._closed)
        if self._open:
            model = WinModel([trials.course for trials in self._open])
            for entry, part in _Block(self._open, model).sums(self.against_ordinary).items():
                sums[entry] = sums[entry] + part
            for entry, part in self._worths(model).items() if self.against_ordinary else ():
                sums[entry] = sums[entry] + part
        return dict(sums)

    def _worths(self, model: WinModel) -> dict[Entry, Array]:
        """For a card that only others summon, the model says what one in play is worth."""
        tried, found = {entry.name for entry in self.came}, {}
        cards = self.rules.cards.values()
        summoned = {name for card in cards for name in card.abilities.creates}
        for card in cards:
            for zone in (
                () if card.name in tried or card.name not in summoned else self.rules.zones.values()
            ):
                if zone.in_play and (worth := model.worth(card, zone)):
                    games = sum(card.name in trials.in_play for trials in self._open)
                    found[Entry(card.name, "summoned")] = games * np.array([1, *worth])
        return found


class _Block:
    """The trials of some games, with a line for each card that each trial could have given."""

    def __init__(self, games: list[Trials], model: WinModel) -> None:
        numbers: dict[Entry, int] = {}
        came, pools, rows, first = [], [], [], 0
        for trials in games:
            shared = np.array([numbers.setdefault(e, len(numbers)) for e in trials.entries], int)
            came.append(shared[np.asarray(trials.came)])
            pools.append(shared[np.asarray(trials.pools)].astype(np.int32))
            rows.append(np.asarray(trials.rows) + first)
            first += len(trials.course)
        sizes = np.concatenate([trials.sizes for trials in games])
        chances = sparse.csr_array(
            (np.repeat(1 / sizes, sizes), np.concatenate(pools), np.cumsum([0, *sizes])),
            (len(sizes), len(numbers)),
        )
        chances.sum_duplicates()
        self.model, self.entries, self.chances = model, list(numbers), chances
        self.came, self.rows = np.concatenate(came), np.concatenate(rows)
        self.signs = np.concatenate([trials.signs for trials in games])
        self.lines = np.array([trials.line for trials in games])
        self.results = np.concatenate([trials.results() for trials in games])
        self.by_game = _gather(
            np.repeat(np.arange(len(games)), [len(trials.came) for trials in games]), len(games)
        )

    def sums(self, against_ordinary: bool) -> dict[Entry, Array]:
        """For each entry: its weight; the model's total, and the results'; their spreads; bias.

        Then the weight and the model's total again, of the second training's games alone.
        """
        if not self.entries:
            return {}
        luck, weights = self._luck(self._ordinary(against_ordinary))
        by_position = _gather(self.rows, len(self.model.surprises))
        modelled, bias = self.model.credit(by_position @ (luck * self.signs[:, None]))
        plain = (self.by_game @ (luck * self.results[:, None])).toarray()
        weights = (self.by_game @ weights).toarray()
        weight, totals = weights.sum(axis=0), [modelled.sum(axis=0), plain.sum(axis=0)]
        share = weights / np.maximum(weight, 1e-9)
        a, b = modelled - totals[0] * share, plain - totals[1] * share
        spreads = [(a * a).sum(axis=0), (a * b).sum(axis=0), (b * b).sum(axis=0)]
        columns = weight, *totals, *spreads, bias, self.lines @ weights, self.lines @ modelled
        return dict(zip(self.entries, np.array(columns).T, strict=True))

    def _ordinary(self, without_outliers: bool) -> Array:
        ordinary = np.array([bool(e.name) and e == Entry(*e[:2]) for e in self.entries])
        credits = (self.signs * self.model.surprises[self.rows])[:, None]
        for _ in range(4 * without_outliers):
            luck, weights = self._luck(ordinary)
            parts, weight = luck * credits, np.maximum(weights.sum(axis=0), 1e-9)
            sure = abs(parts.sum(axis=0)) - 4 * np.sqrt(parts.power(2).sum(axis=0))
            far = ordinary * sure / weight
            if far.max() < OUTLIER:
                break
            ordinary &= far < 0.7 * far.max()  # The lesser may only be in the greater's shadow.
        return ordinary

    def _luck(self, ordinary: Array) -> tuple[Array, Array]:
        """(came - p) and p(1 - p), as if each card's pool held only itself and ordinary cards."""
        chances = self.chances
        trial = np.repeat(np.arange(chances.shape[0]), np.diff(chances.indptr))
        entry, chance, came = chances.indices, chances.data, self.came[trial]
        rivals = (chances @ ordinary.astype(float))[trial] - chance * ordinary[entry]
        alone = rivals < 1e-9
        counts = alone | ordinary[came] | (came == entry)
        chance = np.where(alone, chance, chance / (chance + rivals))
        luck, weights = (
            sparse.csr_array((values * counts, entry, chances.indptr), chances.shape)
            for values in ((came == entry) - chance, chance * (1 - chance))
        )
        return luck, weights


def _gather(groups: Array, count: int) -> Array:
    """The matrix that adds up rows by their group."""
    places = (groups, np.arange(len(groups)))
    return sparse.csr_array((np.ones(len(groups)), places), (count, len(groups)))


def _leans(sums: Array) -> Array:
    """Each game's part allows for its pull on the model, so one fit serves for both trainings."""
    weights, totals = (np.array([sums[:, a] - sums[:, b], sums[:, b]]) for a, b in ((0, 7), (1, 8)))
    first, second = totals / np.maximum(weights, 1e-9)
    return (first - second) / 2 * (weights.min(axis=0) >= MIN_GAMES / 2)


def _blend(sums: Array) -> tuple[Array, Array]:
    """Move from the model's figure to the results' as they become able to show its bias."""
    weight = sums[:, 0]
    modelled, plain, ridge = (sums[:, column] / weight for column in (1, 2, 6))
    aa, ab, bb = (sums[:, column] / weight**2 for column in (3, 4, 5))
    gap, noise = plain - modelled, np.maximum(aa - 2 * ab + bb, 1e-12)
    bias = BIAS**2 + (BIAS_GROWTH * modelled**2) ** 2 + ridge**2
    # In a game that the model suits badly, the two differ by more than that, across the cards.
    trust = 1 / (noise + bias) ** 2
    excess = (trust * (gap**2 - noise - bias)).sum() / trust.sum()
    bias += max(0, excess - 1.5 * sqrt(2 / trust.sum()))
    k = bias / (bias + noise)
    variance = (1 - k) ** 2 * (aa + bias) + 2 * k * (1 - k) * ab + k**2 * bb
    return modelled + k * gap, np.sqrt(np.maximum(variance, 1e-12))
