"""Whether the lab's intervals hold, against a long run of the unbiased estimator.

python benchmarks/intervals.py VARIANT BOT GAMES SIZE...

It plays GAMES games, and cuts them into runs of each SIZE. A run's figure for a card is checked
against the unbiased figure from all the other games, which has an error of its own.
"""

import os
import sys

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

import tapete
from tapete_lab.estimates import reach
from tapete_lab.experiment import Arm, Experiment
from tapete_lab.impacts import Impacts
from tapete_lab.trials import Entry, Trials


def by_results(games: list[Trials], entries: list[Entry]) -> np.ndarray:
    """For each game and card, the sums of (came - p) times the result, and of p(1 - p)."""
    sums = np.zeros((2, len(games), len(entries)))
    for game, trials in enumerate(games):
        columns = np.array([entries.index(entry) for entry in trials.entries])
        pools = np.split(columns[np.asarray(trials.pools)], np.cumsum(trials.sizes)[:-1])
        for pool, came, result in zip(pools, trials.came, trials.results(), strict=True):
            chances = np.bincount(pool, minlength=len(entries)) / len(pool)
            sums[:, game] += -chances * result, chances * (1 - chances)
            sums[0, game, columns[came]] += result
    return sums


def unbiased(sums: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    tops, weights = sums
    weight = np.maximum(weights.sum(axis=0), 1e-9)
    values = tops.sum(axis=0) / weight
    return values, np.sqrt(((tops - values * weights) ** 2).sum(axis=0)) / weight


def main(variant: str, bot: str, count: int, sizes: list[int]) -> None:
    rules = tapete.load(variant)
    arm = Arm(variant, rules, [deck.plain() for deck in rules.playable_decks()])
    experiment = Experiment([arm], [bot] * rules.variant.players[0], seed=2024)
    games = [trials for n in range(count) if (trials := experiment.play(0, n).trials)]
    entries = list({entry: None for trials in games for entry in trials.entries})
    sums = by_results(games, entries)
    for size in sizes:
        rows = []
        for first in range(0, len(games) - size + 1, size):
            impacts, own = Impacts(rules), np.arange(first, first + size)
            for trials in games[first : first + size]:
                impacts.add(trials)
            truth, doubt = unbiased(np.delete(sums, own, axis=1))
            plain = unbiased(sums[:, own])[1]
            for entry, figure in impacts.figures().items():
                at = entries.index(entry)
                miss, half = figure.value - truth[at], reach(figure.games) * figure.error
                rows.append((miss, half, 1.96 * doubt[at], (plain[at] / figure.error) ** 2))
        misses, halves, doubts, gains = np.array(rows).T
        print(
            f"{variant}, {bot}, runs of {size}: of {len(rows)} intervals, median "
            f"±{100 * np.median(halves):.1f} points, {np.mean(abs(misses) <= halves):.1%} hold "
            f"the long run's figure (±{100 * np.median(doubts):.1f}), and "
            f"{np.mean(abs(misses) <= np.hypot(halves, doubts)):.1%} allowing for its error; "
            f"{np.median(gains):.1f} times fewer games than by results alone",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), [int(size) for size in sys.argv[4:]])
