"""From a command's options to an experiment, and from its tallies to the output."""

from __future__ import annotations

import os
import re
import sys
import textwrap
import time
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import click

import tapete
from tapete import CallError, Rules, TapeteError, Text, say
from tapete.cli import echo, echo_json, lang, load_rules, need_extra
from tapete.files import check_output, keep_backup
from tapete_lab import running, tables
from tapete_lab.experiment import Arm, Experiment
from tapete_lab.summary import summarise
from tapete_lab.tally import Tally
from tapete_lab.verdict import judge

MAX_VALUES = 20

_NO_CHANGE = Text(
    "Give a second variant, or a change with --rule, --set or --cards.",
    "Indica una segunda variante, o un cambio con --rule, --set o --cards.",
)
_BAD_VARY = Text(
    f'--vary takes 2 to {MAX_VALUES} values, as in "Ariete.cost=3..6" or "lanes=3,5,7".',
    f'--vary admite de 2 a {MAX_VALUES} valores, como en "Ariete.coste=3..6" o "lanes=3,5,7".',
)
_FAILED = Text("Game {number} failed: {error}", "La partida {number} falló: {error}")
_SAVED = Text('See it with: tapete replay "{path}"', 'Puedes verla con: tapete replay "{path}"')
_STOPPED = Text(
    "Stopped early. This covers the games played.",
    "Detenido antes de acabar. Esto cubre lo jugado.",
)


@dataclass(frozen=True)
class Options:
    players: tuple[str, ...]
    decks: tuple[str, ...]
    seed: int | None
    games: int
    jobs: int | None
    cluster: str | None
    report: Path | None
    as_json: bool


def simulate(variant: str, loading: dict[str, Any], options: Options) -> None:
    _conduct({variant: load_rules(variant, **loading)}, options)


def compare(variant: str, other: str | None, loading: dict[str, Any], options: Options) -> None:
    changes = [
        f"{key}={value}"
        for kind in ("house_rules", "changes")
        for key, value in loading[kind].items()
    ]
    label = ", ".join([*([other] if other else []), *changes, *loading["cards"]])
    if not label:
        raise CallError(_NO_CHANGE)
    as_it_is = Text(f"{variant} as it is", f"{variant} tal como está")
    arms = {
        as_it_is: load_rules(variant, plugins=loading["plugins"]),
        label: load_rules(other or variant, **loading),
    }
    _conduct(arms, options)


def sweep(variant: str, vary: str, loading: dict[str, Any], options: Options) -> None:
    what, _, spec = (part.strip() for part in vary.partition("="))
    span = re.fullmatch(r"([0-9]{1,6})\s*\.\.\s*([0-9]{1,6})", spec)
    listed = [value.strip() for value in re.split(r",(?![^(]*\))", spec)]
    values = [str(n) for n in range(int(span[1]), int(span[2]) + 1)] if span else listed
    if not 2 <= len(set(values)) <= MAX_VALUES:
        raise CallError(_BAD_VARY)
    kind = "changes" if "." in what else "house_rules"
    load_rules(variant, **loading)
    arms = {
        f"{what}={v}": tapete.load(variant, **{**loading, kind: {**loading[kind], what: v}})
        for v in values
    }
    _conduct(arms, options)


def _experiment(versions: dict[str, Rules], options: Options) -> Experiment:
    first, *others = versions.values()
    seats = max(first.variant.players[0], len(options.players), len(options.decks))
    players = [*options.players, *["greedy"] * (seats - len(options.players))]
    for spec in players:
        first.host.bot(spec)
    arms = []
    for label, rules in versions.items():
        decks = [rules.deck(deck) for deck in options.decks]
        if len(decks) < seats:
            # A change that makes a deck illegal must not slip out of the comparison with it.
            names = [deck.name for deck in first.playable_decks() if deck.name in rules.decks]
            decks += map(rules.deck, names) if names else rules.playable_decks()
        rules.new_game(0, players=seats, decks=decks[:seats])
        arms.append(Arm(label, rules, [deck.plain() for deck in decks]))
    watched = [
        name
        for name, card in first.cards.items()
        if any(name in rules.cards and rules.cards[name].fields != card.fields for rules in others)
    ]
    return Experiment(arms, players, options.seed or 0, len(options.decks), bool(others), watched)


def _conduct(versions: dict[str, Rules], options: Options) -> None:
    if options.report:
        need_extra("report", "matplotlib", "jinja2")
        from tapete_lab.report import check_report_path

        reads = [file for rules in versions.values() for file in rules.card_files]
        check_report_path(options.report, reads)
    experiment, language = _experiment(versions, options), lang()
    tallies, trouble = _play(experiment, options)
    arms = [
        summarise(experiment, *pair, language)
        for pair in zip(experiment.arms, tallies, strict=True)
    ]
    data: dict[str, Any] = {**arms[0], "interrupted": arms[0]["games"] < options.games}
    if len(arms) > 1:
        data = {key: data[key] for key in ("variant", "players", "seed", "games", "interrupted")}
        data["arms"] = [
            {"label": say(a.label, language), **arm}
            for a, arm in zip(experiment.arms, arms, strict=True)
        ]
        data |= judge(experiment, tallies, language)
    shown = list(tables.of_comparison(data) if len(arms) > 1 else tables.of_simulation(data))
    if options.as_json:
        echo_json(data)
    else:
        _print(data, shown)
    if options.report:
        from tapete_lab.report import write_report

        write_report(options.report, data, shown, language)
    _save_failures(experiment, tallies)
    if trouble:
        raise trouble
    if any(tally.failures for tally in tallies):
        raise SystemExit(1)


def _play(experiment: Experiment, options: Options) -> tuple[list[Tally], TapeteError | None]:
    tallies, trouble, began = [Tally() for _ in experiment.arms], None, time.perf_counter()
    jobs = options.jobs or (os.cpu_count() or 1 if options.games >= 100 else 1)
    batches = running.run(experiment, options.games, jobs, options.cluster)
    bar: Any = click.progressbar(
        length=options.games, file=sys.stderr, show_pos=True, hidden=not sys.stderr.isatty()
    )
    try:
        with bar, closing(batches):
            for batch in batches:
                for tally, part in zip(tallies, batch, strict=True):
                    tally.merge(part)
                bar.update(batch[0].counts["games",])
    except KeyboardInterrupt:
        echo(_STOPPED, err=True)
    except TapeteError as error:
        if not tallies[0].counts:
            raise
        trouble = error
    games, seconds = sum(tally.counts["games",] for tally in tallies), time.perf_counter() - began
    echo(
        Text(f"{games} games in {seconds:.1f} s.", f"{games} partidas en {seconds:.1f} s."),
        err=True,
    )
    return tallies, trouble


def _save_failures(experiment: Experiment, tallies: list[Tally]) -> None:
    for arm, tally in enumerate(tallies):
        for number, error in tally.failures:
            echo(_FAILED.format(number=number, error=error), err=True)
            played = experiment.play(arm, number)
            if played.game:
                path = Path(f"error-{experiment.seed}-{arm}-{number}.tapete.json")
                check_output(path, Text("a saved game", "una partida"), tapete.SavedGame.open)
                with keep_backup(path, partial(echo, err=True)):
                    tapete.save(played.game, path, played.players)
                echo(_SAVED.format(path=path), err=True)


def _paragraph(text: str, indent: str = "") -> None:
    echo(textwrap.fill(say(text, lang()), 80, initial_indent=indent, subsequent_indent=indent))


def _print(data: dict[str, Any], shown: Iterable[tables.Table]) -> None:
    _paragraph(tables.headline(data))
    for table in shown:
        echo(Text("\n") + table.title + (Text(" (") + tables.INTERVAL + ")" if table.rows else ""))
        rows = [(say(row.label, lang()), *row.cells(), say(row.note, lang())) for row in table.rows]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for label, value, interval, note in rows:
            figures = f"{value:>{widths[1]}} {interval:{widths[2]}}"
            echo(f"  {label:{widths[0]}}  {figures}  {note}".rstrip())
        if table.note:
            _paragraph(table.note, "  ")
    if "verdict" in data:
        echo(f"\n{data['verdict']}")
