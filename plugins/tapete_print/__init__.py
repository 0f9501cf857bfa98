"""Cards drawn from a template: `tapete print` for paper, and `tapete export` for pictures."""

import click
import lazy_loader

import tapete
from tapete_print import command

# The public names load on first use. Listing them in dir() would have the plugin host load them.
__getattr__, _, __all__ = lazy_loader.attach_stub(__name__, __file__)


@tapete.hookimpl
def tapete_commands() -> list[click.Command]:
    return [command.print_cards, command.export]
