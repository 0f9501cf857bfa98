"""The designer's commands: `check` and `new`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click
import lazy_loader

import tapete
from tapete import Text
from tapete.cli import echo, json_option, lang, lang_option, load_options, option

# The public names load on first use. Listing them in dir() would have the plugin host load them.
__getattr__, _, __all__ = lazy_loader.attach_stub(__name__, __file__)


@click.command(
    help=Text(
        "Report every problem in cards, scripts and decks.",
        "Señala todos los problemas de cartas, habilidades y mazos.",
    )
)
@load_options()
@option(
    "--watch",
    is_flag=True,
    help=Text(
        "Check, and run the scenarios, again on each save.",
        "Revisa y pasa los escenarios cada vez que guardas.",
    ),
)
@option(
    "--conformance",
    is_flag=True,
    help=Text(
        "Also hold the rules to the kernel's invariants.",
        "Comprueba además que las reglas cumplen las garantías del motor.",
    ),
)
@json_option
def check(
    variant: str, watch: bool, conformance: bool, as_json: bool, loading: dict[str, Any]
) -> None:
    from tapete_workbench import checking

    if watch and as_json:
        raise click.UsageError(
            Text(
                "--watch cannot be combined with --json.",
                "--watch no se puede combinar con --json.",
            )
        )
    if watch:
        checking.watch(variant, loading)
    else:
        raise SystemExit(0 if checking.check(variant, loading, conformance, as_json) else 1)


@click.group(
    help=Text(
        "Start a game, a variant, a plugin or a card template.",
        "Empieza un juego, una variante, un plugin o una plantilla.",
    )
)
@lang_option
def new() -> None:
    pass


@new.command(
    "game",
    help=Text(
        "Make a small whole game in YAML, to change into your own.",
        "Crea un juego entero en YAML, para convertirlo en el tuyo.",
    ),
)
@click.argument("name", type=click.Path(path_type=Path))
@lang_option
def new_game_(name: Path) -> None:
    from tapete_workbench.new_game import NEXT, start_game

    start_game(name, lang())
    echo(NEXT.format(name=name))


@new.command(
    "variant",
    help=Text(
        "Make a variant folder that already checks, tests and plays.",
        "Crea la carpeta de una variante, lista para probar y jugar.",
    ),
)
@click.argument("name", type=click.Path(path_type=Path))
@option(
    "--extends",
    required=True,
    help=Text("The variant to build on.", "La variante de la que parte."),
)
@option(
    "--workbook",
    "--xlsx",
    is_flag=True,
    help=Text("Keep the cards and decks in Excel.", "Guarda las cartas y los mazos en Excel."),
)
@lang_option
def new_variant(name: Path, extends: str, workbook: bool) -> None:
    from tapete_workbench.new_variant import create

    create(name, extends, workbook)


@new.command(
    "plugin",
    help=Text(
        "Make an installable plugin with a word, a card and tests.",
        "Crea un plugin con una palabra, una carta y sus pruebas.",
    ),
)
@click.argument("name", type=click.Path(path_type=Path))
@lang_option
def new_plugin(name: Path) -> None:
    from tapete_workbench.new_plugin import create

    create(name)


@new.command(
    "template",
    help=Text(
        "Copy the look of the cards into a variant's folder, to be changed.",
        "Copia el aspecto de las cartas a una variante, para cambiarlo.",
    ),
)
@click.argument("variant", type=click.Path(path_type=Path))
@lang_option
def new_template(variant: Path) -> None:
    from tapete_workbench.new_template import create

    create(variant)


@tapete.hookimpl
def tapete_commands() -> list[click.Command]:
    return [check, new]
