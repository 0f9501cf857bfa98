"""The designer's commands: `check` and `new`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click
import lazy_loader

import tapete
from tapete.cli import echo, json_option, lang, lang_option, load_options

# The public names load on first use. Listing them in dir() would have the plugin host load them.
__getattr__, _, __all__ = lazy_loader.attach_stub(__name__, __file__)


@click.command()
@load_options()
@click.option("--watch", is_flag=True, help="Check, and run the scenarios, again on each save.")
@click.option("--conformance", is_flag=True, help="Also hold the rules to the kernel's invariants.")
@json_option
def check(
    variant: str, watch: bool, conformance: bool, as_json: bool, loading: dict[str, Any]
) -> None:
    """Report every problem in cards, scripts and decks."""
    from tapete_workbench import checking

    if watch and as_json:
        raise click.UsageError("--watch cannot be combined with --json.")
    if watch:
        checking.watch(variant, loading)
    else:
        raise SystemExit(0 if checking.check(variant, loading, conformance, as_json) else 1)


@click.group()
def new() -> None:
    """Start a game, a variant, a plugin or a card template."""


@new.command("game")
@click.argument("name", type=click.Path(path_type=Path))
@lang_option
def new_game_(name: Path) -> None:
    """Make a small whole game in YAML, to change into your own."""
    from tapete_workbench.new_game import NEXT, start_game

    start_game(name, lang())
    echo(NEXT.format(name=name))


@new.command("variant")
@click.argument("name", type=click.Path(path_type=Path))
@click.option("--extends", required=True, help="The variant to build on.")
@click.option("--workbook", "--xlsx", is_flag=True, help="Keep the cards and decks in Excel.")
@lang_option
def new_variant(name: Path, extends: str, workbook: bool) -> None:
    """Make a variant folder that already checks, tests and plays."""
    from tapete_workbench.new_variant import create

    create(name, extends, workbook)


@new.command("plugin")
@click.argument("name", type=click.Path(path_type=Path))
@lang_option
def new_plugin(name: Path) -> None:
    """Make an installable plugin with a word, a card and tests."""
    from tapete_workbench.new_plugin import create

    create(name)


@new.command("template")
@click.argument("variant", type=click.Path(path_type=Path))
@lang_option
def new_template(variant: Path) -> None:
    """Copy the look of the cards into a variant's folder, to be changed."""
    from tapete_workbench.new_template import create

    create(variant)


@tapete.hookimpl
def tapete_commands() -> list[click.Command]:
    return [check, new]
