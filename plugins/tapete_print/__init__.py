"""Cards drawn from a template: `tapete print` for paper, and `tapete export` for pictures."""

from typing import TYPE_CHECKING

import click
import lazy_loader  # type: ignore[import-untyped]

import tapete
from tapete_print import command

if TYPE_CHECKING:
    from tapete_print.look import Look

__all__ = ["Look"]
__getattr__ = lazy_loader.attach(__name__, submod_attrs={"look": ["Look"]})[0]


@tapete.hookimpl
def tapete_commands() -> list[click.Command]:
    return [command.print_cards, command.export]
