"""What is kept of each game: counts and sums, whose size does not grow with the run."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial

from tapete import Card, Game, Text
from tapete_lab.estimates import Ratio
from tapete_lab.experiment import Experiment, Played

MAX_REASONS = 50
MAX_FAILURES = 5

Measure = tuple[str, ...]
"""("first",), ("turns",), ("deck", NAME), ("card", NAME), and so on."""

_ERROR = Text("error")
_OTHER = Text("other reasons", "otros motivos")


@dataclass
class Tally:
    """The games of one arm."""

    counts: Counter[tuple[str | int, ...]] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)
    measures: defaultdict[Measure, Ratio] = field(default_factory=partial(defaultdict, Ratio))
    changes: defaultdict[Measure, Ratio] = field(default_factory=partial(defaultdict, Ratio))
    """Each measure less that of the same game in the first arm."""
    failures: list[tuple[int, str]] = field(default_factory=list)

    def merge(self, other: Tally) -> None:
        self.counts.update(other.counts)
        for reason, games in other.reasons.items():
            known = reason in self.reasons or len(self.reasons) < MAX_REASONS
            self.reasons[reason if known else _OTHER] += games
        for mine, theirs in ((self.measures, other.measures), (self.changes, other.changes)):
            for measure, ratio in theirs.items():
                mine[measure].merge(ratio)
        self.failures = (self.failures + other.failures)[:MAX_FAILURES]

    def add(self, number: int, played: Played) -> dict[Measure, tuple[float, float]]:
        """Count a game, and give its measures as (top, bottom)."""
        game = played.game
        self.counts["games",] += 1
        if played.error or game is None or game.result is None:
            self.counts["errors",] += 1
            self.reasons[_ERROR] += 1
            self.failures.append((number, played.error))
            return {}
        result, state = game.result, game.state
        self.counts.update(("wins", seat) for seat in result.winners)
        self.counts["length", state.turn] += 1
        if not result.finished:
            self.reasons[result.reason] += 1
        elif not result.winners:
            self.counts["draws",] += 1
        points = [
            (s in result.winners) if result.winners else 1 / len(state.seats) for s in state.seats
        ]
        measures: dict[Measure, tuple[float, float]] = {
            ("first",): (points[state.first], 1),
            ("turns",): (state.turn, 1),
            ("unfinished",): (not result.finished, 1),
        }
        for kind, names in (("deck", [deck.name for deck in state.decks]), ("bot", played.players)):
            for name in dict.fromkeys(names) if len(set(names)) > 1 else ():
                own = [points[seat] for seat, other in enumerate(names) if other == name]
                measures[kind, name] = sum(own) / len(own), 1
                if kind == "deck" and len(names) == 2:
                    measures["pair", name, names[names[0] == name]] = own[0], 1
        measures |= self._luck(game, points)
        for measure, (top, bottom) in measures.items():
            self.measures[measure].add(top, bottom)
        return measures

    def _luck(self, game: Game, points: list[float]) -> dict[Measure, tuple[float, float]]:
        """Each draw is a small randomised trial of the card that came against those that did not.

        With chance p for a card, (came - p) has mean 0 whatever happened before, so its product
        with the outcome has mean p(1-p) times the difference that the card makes.
        """
        mean = sum(points) / len(points)
        sums: defaultdict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
        drawn, used = set(), set()
        for event in game.state.log:
            card = event.card
            if card and card.zone.in_play:
                used.add(card.name)
            if card and event.player is not None and event.luck:
                outcome, came = points[event.player] - mean, card.name
                drawn.add(came)
                for name, copies in Counter([c.definition.name for c in event.luck]).items():
                    chance, pair = copies / len(event.luck), sums[name]
                    pair[0] += ((name == came) - chance) * outcome
                    pair[1] += chance * (1 - chance)
        for _, move in game.history:
            if move.verb != "choose" and move.args and isinstance(move.args[0], Card):
                used.add(move.args[0].name)
        self.counts.update(
            [*(("drawn", name) for name in drawn), *(("used", name) for name in used)]
        )
        return {("card", name): (top, bottom) for name, (top, bottom) in sums.items()}


def play_batch(experiment: Experiment, numbers: range) -> list[Tally]:
    tallies = [Tally() for _ in experiment.arms]
    for number in numbers:
        results = [t.add(number, experiment.play(arm, number)) for arm, t in enumerate(tallies)]
        for tally, after in zip(tallies[1:], results[1:], strict=True):
            for measure, (top, bottom) in results[0].items():
                if measure in after and (measure[0] != "card" or measure[1] in experiment.watched):
                    tally.changes[measure].add(
                        after[measure][0] - top, (after[measure][1] + bottom) / 2
                    )
    return tallies
