"""One arm's statistics, as the JSON that `simulate` gives and that the text and report show."""

from __future__ import annotations

from typing import Any

from tapete import say
from tapete_lab.estimates import NO_ESTIMATE, Estimate, proportion
from tapete_lab.experiment import Arm, Experiment
from tapete_lab.tally import Measure, Tally

MIN_DRAWS = 30
"""A card drawn in fewer games gets no impact: the interval needs about this many to hold."""


def share(tally: Tally, measure: Measure) -> Estimate:
    ratio = tally.measures.get(measure)
    return proportion(ratio.top, ratio.games) if ratio else NO_ESTIMATE


def impact(tally: Tally, name: str) -> Estimate:
    enough = tally.counts["drawn", name] >= MIN_DRAWS
    return tally.measures["card", name].estimate() if enough else NO_ESTIMATE


def summarise(experiment: Experiment, arm: Arm, tally: Tally, lang: str) -> dict[str, Any]:
    counts, measures = tally.counts, dict(tally.measures)
    games, unfinished = counts["games",], sum(tally.reasons.values())
    wins = [counts["wins", seat] for seat in range(len(experiment.players))]
    cards = []
    for name in arm.rules.cards:
        estimate = dict(impact(tally, name))
        cards.append(
            {"name": name, "n": counts["drawn", name], "impact": estimate.pop("value"), **estimate}
        )
    return {
        "variant": arm.rules.name,
        "house_rules": dict(arm.rules.house),
        "players": experiment.players,
        "seed": experiment.seed,
        "games": games,
        "wins": wins,
        "draws": counts["draws",],
        "unfinished": unfinished,
        "errors": counts["errors",],
        "win_rates": [proportion(won, games) for won in wins],
        "draw_rate": proportion(counts["draws",], games),
        "unfinished_rate": proportion(unfinished, games),
        "unfinished_reasons": [
            {"reason": say(reason, lang), "games": n}
            for reason, n in sorted(tally.reasons.items(), key=lambda item: (-item[1], item[0]))
        ],
        "first_player": share(tally, ("first",)),
        "turns": tally.measures["turns",].estimate(),
        "lengths": sorted([key[1], n] for key, n in counts.items() if key[0] == "length"),
        "decks": [
            {"name": m[1], "games": measures[m].games, **share(tally, m)}
            for m in sorted(measures)
            if m[0] == "deck"
        ],
        "pairings": [
            {"deck": m[1], "against": m[2], "games": measures[m].games, **share(tally, m)}
            for m in sorted(measures)
            if m[0] == "pair"
        ],
        "never_played": sorted(
            m[1] for m in measures if m[0] == "card" and not counts["used", m[1]]
        ),
        "cards": sorted(cards, key=lambda card: (card["impact"] is None, -(card["impact"] or 0))),
    }
