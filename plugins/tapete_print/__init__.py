"""`tapete print`: any variant's cards as a print-and-play PDF."""

import click

import tapete
from tapete_print import command

__all__: list[str] = []


@tapete.hookimpl
def tapete_commands() -> list[click.Command]:
    return [command.print_cards]
