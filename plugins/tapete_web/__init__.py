"""`tapete serve`: a playtest table and a card lab in the browser."""

from __future__ import annotations

from importlib.util import find_spec
from typing import Any

import click

import tapete
from tapete import TapeteError, Text, cli

__all__: list[str] = []

_NO_EXTRA = Text(
    "The browser table needs an extra: pip install 'tapete[web]'",
    "La mesa del navegador necesita un extra: pip install 'tapete[web]'",
)


@click.command("serve")
@cli.load_options("optional")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8737,
    show_default=True,
    help="The port on 127.0.0.1; 0 takes any free one.",
)
@click.option("--open", "launch", is_flag=True, help="Open the table in the default browser.")
def _serve(variant: str | None, loading: dict[str, Any], port: int, launch: bool) -> None:
    """Play and try out cards in a browser."""
    if not all(map(find_spec, ("starlette", "uvicorn"))):
        raise TapeteError(_NO_EXTRA)
    from tapete_web.server import serve
    from tapete_web.shelf import Shelf

    serve(Shelf(variant, loading), port, launch)


@tapete.hookimpl
def tapete_commands() -> list[click.Command]:
    return [_serve]
