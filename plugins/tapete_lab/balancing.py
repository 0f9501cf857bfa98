"""`tapete balance`: play round after round, until every card has its verdict or the budget ends."""

from __future__ import annotations

from statistics import median_high
from typing import Any

import tapete
from tapete import CallError, Text, say
from tapete.cli import echo, lang, load_rules
from tapete_bots.learning.training import LINES
from tapete_lab import conclusions
from tapete_lab.conduct import Run, plan
from tapete_lab.costs import cost_field, cost_of, is_a_fixed_pack
from tapete_lab.exam import match
from tapete_lab.habits import HABITS
from tapete_lab.inquiry import Finding, Inquiry, looked_at, next_costs, round_size
from tapete_lab.options import Options, changes
from tapete_lab.summary import by_impact, describe_card, impact, outcomes, played
from tapete_lab.trials import Entry
from tapete_lab.verdicts import FALSE_ALARMS, MORE_GAMES, leans

_PROGRESS = Text("{named} named, {unsure} in doubt", "{named} señaladas, {unsure} en duda")
_FIXED = Text(
    "This game has a fixed pack with no costs, so its cards need not be equal, and none can be "
    "called too strong or too weak. `tapete simulate` shows what drawing each is worth, and "
    "`tapete compare` what a change does.",
    "Este juego tiene una baraja fija y sin costes: sus cartas no tienen por qué valer lo mismo, y "
    "ninguna es demasiado fuerte ni demasiado débil. `tapete simulate` dice cuánto vale robar cada "
    "una, y `tapete compare`, qué efecto tiene un cambio.",
)
_LONGER = Text(
    "For more verdicts, --games {games} would take about {minutes} min at this speed.",
    "Para más veredictos, --games {games} tardaría unos {minutes} min a este ritmo.",
)


def balance(
    variant: str, names: tuple[str, ...], loading: dict[str, Any], options: Options
) -> tuple[Run, dict[str, Any]]:
    """The games that were played, and what they show, as `--json` gives it."""
    rules = load_rules(variant, **loading)
    if is_a_fixed_pack(rules):
        raise CallError(_FIXED)
    cards = list(dict.fromkeys(map(rules.card, names)))
    base = plan({variant: rules}, options)
    held = {card for deck in options.decks for card in rules.deck(deck).cards}
    cards = cards or [card for card in rules.cards.values() if card in held or not held]

    def load(more: dict[str, str]) -> tapete.Rules:
        # A later change wins, and moving a repeated key to the end keeps it later.
        earlier = {key: value for key, value in loading["changes"].items() if key not in more}
        return tapete.load(variant, **{**loading, "changes": earlier | more})

    inquiry = Inquiry(base, cards, load)
    run = Run(base, options, [inquiry.impacts])
    tally, bots, habits = run.tallies[0], list[dict[str, Any]](), list[dict[str, Any]]()
    findings, judged_at = inquiry.findings(tally), 0
    with run.playing():
        base = inquiry.base = run.teach(inquiry.school(), LINES)
        for bot in dict.fromkeys(base.players):
            bots.append({"name": bot, **match(base, bot, "random", run.aside, options.games)})
        inquiry.able = all(bot["standing"] == "ahead" for bot in bots)
        for habit in HABITS if inquiry.able and (options.report or not names) else ():
            result = match(base, habit, base.players[0], run.aside, min(options.games, 80))
            habits.append({"name": say(habit, lang()), **result})
        while run.games < options.games and (games := inquiry.next_round(findings, tally)):
            named = sum(finding.verdict in ("strong", "weak") for finding in findings)
            note = _PROGRESS.format(named=named, unsure=len(games.doubts))
            seen = looked_at(findings, games.doubts, run.games)
            run.play(games, round_size(seen, options.games - run.games), note)
            if not tally.counts["won",]:
                break  # More of the same would show nothing.
            findings, judged_at = inquiry.findings(tally), run.games
    if judged_at != run.games:
        findings = inquiry.findings(tally)
    data: dict[str, Any] = outcomes(base, base.arms[0], tally, lang()) | {
        "against_random": bots,
        "simple_strategies": habits,
        "training_games": max(
            (skill.games for skill in base.arms[0].skills[0].values()), default=0
        ),
        "interrupted": run.stopped,
        "changes": changes(loading),
        "false_alarms": FALSE_ALARMS,
        "cards": by_impact([_describe(finding, inquiry, run.games) for finding in findings]),
    }
    data["conclusions"] = [say(sentence, lang()) for sentence in conclusions.of_balance(data)]
    if waits := [card["more_games"] for card in data["cards"] if card["more_games"]]:
        total = run.games + median_high(waits)
        minutes = max(1, round(run.seconds * total / run.games / 60))
        echo(_LONGER.format(games=total, minutes=minutes), err=True)
    return run, data


def _describe(finding: Finding, inquiry: Inquiry, games: int) -> dict[str, Any]:
    card, figure, called, evidence = finding.card, finding.figure, finding.verdict, finding.evidence
    entry = Entry(card.name, finding.way or "drawn")
    best = low = high = cost_of(card) if called == "fair" else None
    if called in ("strong", "weak") and finding.price and (best := finding.mended_at) is not None:
        low, high = min(best, finding.price.low), max(best, finding.price.high)
    unsure = evidence if finding.reason in MORE_GAMES else None
    return describe_card(card, inquiry.base.arms[0], inquiry.impacts, entry, figure, called) | {
        "reason": finding.reason or None,
        "measured": finding.way,
        "measured_in": [*dict.fromkeys(inquiry.decks[n].name for n in inquiry.hosts[card.name])],
        "forced": impact(evidence.forced if evidence else None),
        "blank": impact(evidence.blank if evidence and evidence.held else None),
        "fault": "" if figure else say(inquiry.faults[card.name], lang()),
        "leans": leans(figure if unsure else None),
        "more_games": unsure and unsure.more_games(len(inquiry.cards), games),
        "cost": cost_of(card),
        "suggested_cost": best,
        "cost_low": low,
        "cost_high": high,
        "pricing": _pricing(finding),
        "costs": [
            {"cost": cost, "n": one.figure.games, **impact(one.figure)}
            | {"played": played(one.figure), "verdict": one.verdict}
            for cost, one in finding.by_cost.items()
            if one.figure
        ],
    }


def _pricing(finding: Finding) -> str | None:
    """Why there is a suggested cost, or is none."""
    if cost_of(finding.card) is None:
        return "card has no cost" if cost_field(finding.card.type) else "type has no cost"
    if finding.verdict in ("fair", "unknown"):
        return "as printed" if finding.verdict == "fair" else None
    if not finding.costs:
        return "at the limit"
    if finding.mended_at is not None:
        return "found"
    return "not tried" if next_costs(finding) else "not enough"
