"""The balance lab: `simulate`, `compare` and `sweep`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

import tapete
from tapete.cli import json_option, load_options, seat_options

__all__: list[str] = []


def _lab_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        json_option,
        click.option(
            "--report",
            type=click.Path(dir_okay=False, path_type=Path),
            metavar="FILE.html",
            help="Also write a page with charts.",
        ),
        click.option("--cluster", metavar="ADDRESS", help="Play on the Dask scheduler there."),
        click.option(
            "--jobs", type=click.IntRange(1, 256), help="Processes. The default is one a core."
        ),
        click.option(
            "--games",
            type=click.IntRange(1, 10**8),
            default=500,
            show_default=True,
            help="Games to play.",
        ),
        seat_options,
    ):
        command = option(command)
    return command


@click.command()
@load_options()
@_lab_options
def simulate(variant: str, loading: dict[str, Any], **options: Any) -> None:
    """Play bot games, and give their statistics."""
    from tapete_lab import commands

    commands.simulate(variant, loading, commands.Options(**options))


@click.command()
@load_options()
@click.argument("other", required=False)
@_lab_options
def compare(variant: str, other: str | None, loading: dict[str, Any], **options: Any) -> None:
    """Test a change against the variant as it is, on paired seeds."""
    from tapete_lab import commands

    commands.compare(variant, other, loading, commands.Options(**options))


@click.command()
@load_options()
@click.option(
    "--vary",
    required=True,
    metavar="WHAT=VALUES",
    help='Such as "Ariete.cost=3..6" or "lanes=3,5,7".',
)
@_lab_options
def sweep(variant: str, vary: str, loading: dict[str, Any], **options: Any) -> None:
    """Compare a range of values of a card's field or a house rule."""
    from tapete_lab import commands

    commands.sweep(variant, vary, loading, commands.Options(**options))


@tapete.hookimpl
def tapete_commands() -> list[click.Command]:
    return [simulate, compare, sweep]
