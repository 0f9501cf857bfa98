"""The table in a terminal: `play` and `replay`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

import tapete
from tapete.cli import lang_option, load_options, seat_options

__all__: list[str] = []

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@load_options("optional")
@seat_options
@click.option("--save", type=_FILE, help="Keep the game in this file.")
def play(
    variant: str | None,
    players: tuple[str, ...],
    decks: tuple[str, ...],
    seed: int | None,
    save: Path | None,
    loading: dict[str, Any],
) -> None:
    """Play in the terminal. WHO is "human" or a bot."""
    from tapete_terminal import starting

    starting.play(variant, loading, players, decks, seed, save)


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--resume/--no-resume", default=None, help="Go on with it, or only show it. A terminal asks."
)
@click.option(
    "--player", "players", multiple=True, metavar="WHO", help="Who takes each seat from here on."
)
@click.option(
    "--plugin",
    "plugins",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False),
    help="Run a Python plugin file that the game used.",
)
@click.option("--save", type=_FILE, help="Keep the game in this file instead.")
@lang_option
def replay(
    file: Path,
    resume: bool | None,
    players: tuple[str, ...],
    plugins: tuple[str, ...],
    save: Path | None,
) -> None:
    """Show a saved game, or go on with it."""
    from tapete_terminal import starting

    starting.replay(file, resume, players, plugins, save)


@tapete.hookimpl
def tapete_commands() -> list[click.Command]:
    return [play, replay]
