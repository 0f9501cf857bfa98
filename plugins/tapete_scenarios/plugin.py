"""Registers `tapete test`."""

from __future__ import annotations

from typing import Any

import click

import tapete
from tapete import Text
from tapete.cli import json_option, load_options, option


@click.command(
    "test",
    help=Text(
        "Run scenarios from files, folders or a variant.",
        "Pasa los escenarios de archivos, carpetas o una variante.",
    ),
)
@click.argument("paths", nargs=-1, metavar="PATH...")
@option(
    "-k",
    "--only",
    metavar="TEXT",
    default="",
    help=Text(
        "Only scenarios with this in their name.", "Solo los escenarios con esto en el nombre."
    ),
)
@json_option
@load_options("none")
def test(paths: tuple[str, ...], only: str, as_json: bool, loading: dict[str, Any]) -> None:
    from tapete_scenarios.running import run_scenarios

    raise SystemExit(0 if run_scenarios(paths or (".",), loading, only, as_json) else 1)


@tapete.hookimpl
def tapete_commands() -> list[click.Command]:
    return [test]
