"""Registers `tapete test`."""

from __future__ import annotations

from typing import Any

import click

import tapete
from tapete.cli import json_option, load_options


@click.command("test")
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option(
    "-k", "--only", metavar="TEXT", default="", help="Only scenarios with this in their name."
)
@json_option
@load_options("none")
def test(paths: tuple[str, ...], only: str, as_json: bool, loading: dict[str, Any]) -> None:
    """Run scenarios from files, folders or a variant."""
    from tapete_scenarios.running import run_scenarios

    raise SystemExit(0 if run_scenarios(paths or (".",), loading, only, as_json) else 1)


@tapete.hookimpl
def tapete_commands() -> list[click.Command]:
    return [test]
