"""What a command plugin needs in order to behave like the bundled commands."""

from __future__ import annotations

import json
import locale
import os
from collections.abc import Callable, Iterable
from functools import wraps
from importlib.util import find_spec
from typing import Any, TypeVar

import click

import tapete
from tapete.plugins.host import Host
from tapete.problems import Report, TapeteError
from tapete.text import Text, printable, say

__all__ = [
    "echo",
    "echo_json",
    "json_option",
    "lang",
    "lang_option",
    "load_options",
    "load_rules",
    "need_extra",
    "seat_options",
]

F = TypeVar("F", bound=Callable[..., Any])


def lang() -> str:
    """The language of this run: `--lang`, or else the locale's, if that is Spanish, or English."""
    context = click.get_current_context(silent=True)
    if context and "tapete.lang" in context.meta:
        return str(context.meta["tapete.lang"])
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return (
        "es"
        if name.lower().startswith(("es", "spanish")) and "estonia" not in name.lower()
        else "en"
    )


def echo(text: str = "", err: bool = False) -> None:
    """Print a line in the run's language. Control characters are shown, never obeyed."""
    click.echo(printable(say(text, lang())), err=err)


def echo_json(data: object) -> None:
    """Print one JSON document, in ASCII so that any console's encoding keeps it whole."""
    click.echo(json.dumps(data, indent=2))


def _remember_lang(context: click.Context, _: click.Parameter, value: str | None) -> None:
    if value:
        context.meta["tapete.lang"] = value


def lang_option(command: F) -> F:
    """Add `--lang`. Read its value with `lang()`."""
    return click.option(
        "--lang",
        type=click.Choice(["en", "es"], case_sensitive=False),
        callback=_remember_lang,
        expose_value=False,
        is_eager=True,
        help="Language. The default is the locale's.",
    )(command)


def json_option(command: F) -> F:
    """Add `--json`, as `as_json`."""
    return click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")(command)


def _pairs(_: click.Context, option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    for value in values:
        if "=" not in value:
            raise click.BadParameter(f"'{value}' should be {option.metavar}")
    return dict(value.split("=", 1) for value in values)


def _completer(names: Callable[[tapete.Rules], Iterable[str]]) -> Callable[..., list[str]]:
    def complete(context: click.Context, _: click.Parameter, start: str) -> list[str]:
        # While an option lacks its value, click leaves the arguments unparsed.
        variant = context.params.get("variant") or next(iter(context.args), "")
        with Report().about():
            if variant in Host().offers("tapete_variants") or os.path.exists(variant):
                return [
                    name
                    for name in names(tapete.load(variant))
                    if name.lower().startswith(start.lower())
                ]
        return []

    return complete


def _complete_variant(_: click.Context, __: click.Parameter, start: str) -> list[str]:
    folders = [name for name in os.listdir() if os.path.isfile(os.path.join(name, "variant.yaml"))]
    return [
        name for name in (*Host().offers("tapete_variants"), *folders) if name.startswith(start)
    ]


def _house_rules(rules: tapete.Rules) -> Iterable[str]:
    for name, rule in rules.house_fields.items():
        yield from (f"{name}={value}" for value in rule.choices or (rules.house[name],))


def load_options(variant: str = "required") -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Add VARIANT ("required", "optional" or "none"), `--lang` and the options that change it.

    The command gets `variant`, and `loading`: the keyword arguments for `load_rules`.
    """
    file = click.Path(exists=True, dir_okay=False)
    decorators = [
        click.option(
            "--rule",
            "house_rules",
            multiple=True,
            metavar="NAME=VALUE",
            callback=_pairs,
            shell_complete=_completer(_house_rules),
            help="Set a house rule.",
        ),
        click.option("--cards", multiple=True, type=file, help="Add or patch cards from a file."),
        click.option(
            "--set",
            "changes",
            multiple=True,
            metavar="CARD.FIELD=VALUE",
            callback=_pairs,
            help="Change one field of a card.",
        ),
        click.option(
            "--plugin", "plugins", multiple=True, type=file, help="Run a Python plugin file."
        ),
        lang_option,
    ]
    if variant != "none":
        required = variant == "required"
        decorators.append(
            click.argument("variant", required=required, shell_complete=_complete_variant)
        )

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(command)
        def gathered(*args: Any, **options: Any) -> Any:
            loading = {
                key: options.pop(key) for key in ("house_rules", "cards", "changes", "plugins")
            }
            return command(*args, loading=loading, **options)

        decorated: Callable[..., Any] = gathered
        for decorator in reversed(decorators):
            decorated = decorator(decorated)
        return decorated

    return decorate


def seat_options(command: F) -> F:
    """Add `--player` and `--deck`, as `players` and `decks`, and `--seed`."""

    def bots(_: click.Context, __: click.Parameter, start: str) -> list[str]:
        return [name for name in ("human", *Host().offers("tapete_bots")) if name.startswith(start)]

    command = click.option("--seed", type=int, help="Fix the luck.")(command)
    command = click.option(
        "--deck",
        "decks",
        multiple=True,
        metavar="NAME|FILE",
        shell_complete=_completer(lambda rules: rules.decks),
        help="A seat's deck. Give it once a seat, in order.",
    )(command)
    return click.option(
        "--player",
        "players",
        multiple=True,
        metavar="WHO",
        shell_complete=bots,
        help="Who takes a seat, such as search:iterations=200. Give it once a seat, in order.",
    )(command)


def need_extra(extra: str, *modules: str) -> None:
    """Stop with one line that says what to install, if any of these modules is missing."""
    if not all(map(find_spec, modules)):
        command = f'pip install "tapete[{extra}]"'
        raise TapeteError(
            Text(f"This needs an extra: {command}", f"Hace falta un extra: {command}")
        )


def load_rules(variant: str, **loading: Any) -> tapete.Rules:
    """`tapete.load`, with its warnings printed to standard error."""
    rules = tapete.load(variant, **loading)
    for warning in rules.warnings:
        echo(warning.render(lang()), err=True)
    return rules
