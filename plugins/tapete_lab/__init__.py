"""The balance lab: `balance`, `simulate`, `compare`, `sweep` and `diff`."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import tapete
from tapete.cli import echo, echo_json, json_option, lang, load_options, seat_options

if TYPE_CHECKING:
    from tapete_lab.conduct import Options

__all__: list[str] = []


def _lab_options(games: int, about: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    output = click.Path(dir_okay=False, path_type=Path)
    options = (
        json_option,
        click.option("--progress", is_flag=True, help="Tell the progress in JSON, on stderr."),
        click.option(
            "--games-out", type=output, metavar="FILE.csv", help="Also write a row for each game."
        ),
        click.option(
            "--report", type=output, metavar="FILE.html", help="Also write a page with charts."
        ),
        click.option("--cluster", metavar="ADDRESS", help="Play on the Dask scheduler there."),
        click.option(
            "--jobs", type=click.IntRange(1, 256), help="Processes. The default is one a core."
        ),
        click.option(
            "--games", type=click.IntRange(1, 10**8), default=games, show_default=True, help=about
        ),
        seat_options,
    )

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        for option in options:
            command = option(command)
        return command

    return decorate


def _options(given: dict[str, Any]) -> Options:
    # The fits are small, and NumPy's idle threads would spin on the cores that play the games.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from tapete_lab.conduct import Options

    return Options(**given)


@click.command()
@load_options()
@click.option("--card", "names", multiple=True, metavar="NAME", help="Judge only these cards.")
@_lab_options(2000, "The most games to play.")
def balance(variant: str, names: tuple[str, ...], loading: dict[str, Any], **given: Any) -> None:
    """Find what is too strong or too weak, and what it should cost."""
    options = _options(given)
    from tapete_lab import balancing

    balancing.balance(variant, names, loading, options)


@click.command()
@load_options()
@_lab_options(500, "Games to play.")
def simulate(variant: str, loading: dict[str, Any], **given: Any) -> None:
    """Play bot games, and give their statistics."""
    options = _options(given)
    from tapete_lab import commands

    commands.simulate(variant, loading, options)


@click.command()
@load_options()
@click.argument("other", required=False)
@_lab_options(500, "Games to play.")
def compare(variant: str, other: str | None, loading: dict[str, Any], **given: Any) -> None:
    """Test a change against the variant as it is, on paired seeds."""
    options = _options(given)
    from tapete_lab import commands

    commands.compare(variant, other, loading, options)


@click.command()
@load_options()
@click.option(
    "--vary",
    required=True,
    metavar="WHAT=VALUES",
    help='Such as "Ariete.cost=3..6" or "lanes=3,5,7".',
)
@_lab_options(500, "Games to play.")
def sweep(variant: str, vary: str, loading: dict[str, Any], **given: Any) -> None:
    """Compare a range of values of a card's field or a house rule."""
    options = _options(given)
    from tapete_lab import commands

    commands.sweep(variant, vary, loading, options)


@click.command()
@load_options()
@click.argument("other", required=False)
@json_option
def diff(variant: str, other: str | None, loading: dict[str, Any], as_json: bool) -> None:
    """List what changed between two versions: cards, decks and rules."""
    from tapete_lab.differences import differences, versions

    found = differences(*versions(variant, other, loading), lang())
    if as_json:
        echo_json(found)
    else:
        echo("\n".join(found["lines"]))


@tapete.hookimpl
def tapete_commands() -> list[click.Command]:
    return [balance, simulate, compare, sweep, diff]
