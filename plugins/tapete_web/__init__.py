"""`tapete serve`: a playtest table and a card lab in the browser."""

from __future__ import annotations

from typing import Any

import click
import lazy_loader

import tapete
from tapete.cli import lang, load_options, need_extra

# The public names load on first use. Listing them in dir() would have the plugin host load them.
__getattr__, _, __all__ = lazy_loader.attach_stub(__name__, __file__)


@click.command("serve")
@load_options("optional")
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
    need_extra("web", "starlette", "uvicorn", "reportlab", "pypdfium2", "font_source_sans_pro")
    from starlette.applications import Starlette

    from tapete_web.guard import local_only
    from tapete_web.server import serve
    from tapete_web.site import Site

    serve(local_only(Starlette(routes=Site(variant, loading, lang()).routes())), port, launch)


@tapete.hookimpl
def tapete_commands() -> list[click.Command]:
    return [_serve]
