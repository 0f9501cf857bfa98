"""The bare `tapete` command. Every subcommand comes from a plugin."""

from __future__ import annotations

import io
import os
import sys
from functools import cached_property
from typing import Any

import click

from tapete.cli import echo, lang, lang_option
from tapete.plugins.host import Host, Plugin, sole_owner
from tapete.problems import CallError, Problem, TapeteError
from tapete.text import Text, say


class _Commands(click.Group):
    @cached_property
    def offers(self) -> dict[str, list[tuple[Plugin, Any]]]:
        host = Host()
        offers = host.offers("tapete_commands")
        for plugin in host.plugins:
            if plugin.error:
                echo(Problem(plugin.complaint(), severity="warning").render(lang()), err=True)
        self.commands = {name: owners[0][1] for name, owners in offers.items()}
        return offers

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self.offers)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self.commands.get(cmd_name) if self.offers else None

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        name, command, rest = super().resolve_command(ctx, args)
        return name, sole_owner(name, self.offers[name])[1] if name and command else None, rest

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            if "extra argument" in error.message:
                hint = Text(
                    "Put a name with spaces in quotes.",
                    "Pon entre comillas los nombres con espacios.",
                )
                raise click.UsageError(f"{error.message}. {say(hint, lang())}", error.ctx) from None
            raise
        except TapeteError as error:
            echo(error.render(lang()), err=True)
            ctx.exit(2 if isinstance(error, CallError) else 1)


def command() -> click.Group:
    """The `tapete` group, with the commands of the plugins that are installed now."""

    @click.group("tapete", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
    @click.version_option(package_name="tapete")
    @lang_option
    def group() -> None:
        """Design, test, balance, play and print card games."""

    return group


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        command()(prog_name="tapete")
    except OSError as error:
        # Python flushes standard output again as it exits, which would fail in the same way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        echo(f"error: {error.filename or 'output'}: {error.strerror or error}", err=True)
        sys.exit(1)
