"""Commands that show what there is: `variants`, `plugins`, `cards` and `words`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

import tapete
from tapete.cli import json_option, lang_option, load_options, load_rules

__all__: list[str] = []


@click.command()
@load_options("optional")
@json_option
def variants(variant: str | None, as_json: bool, loading: dict[str, Any]) -> None:
    """List the variants, or one's phases, decks and house rules."""
    from tapete_catalog import installed

    if variant:
        installed.show_variant(load_rules(variant, **loading), as_json)
    else:
        installed.show_variants(tapete.Host(loading["plugins"]), as_json)


@click.command()
@click.option(
    "--plugin",
    "files",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False),
    help="Run a Python plugin file.",
)
@lang_option
@json_option
def plugins(files: tuple[str, ...], as_json: bool) -> None:
    """List the plugins, and say which are broken."""
    from tapete_catalog import installed

    installed.show_plugins(tapete.Host(files), as_json)


@click.command()
@load_options()
@click.option("--type", "types", multiple=True, help="Only cards of this type.")
@click.option("--name", default="", help="Only cards with this in their name.")
@click.option("--word", "words", multiple=True, help="Only cards whose script uses this word.")
@click.option("--deck", metavar="NAME|FILE", help="Give this deck as a list to paste.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a .csv, .tsv, .xlsx or .yaml file; with --deck, a .txt.",
)
@json_option
def cards(
    variant: str,
    types: tuple[str, ...],
    name: str,
    words: tuple[str, ...],
    deck: str | None,
    out: Path | None,
    as_json: bool,
    loading: dict[str, Any],
) -> None:
    """Show the cards with their text, or export them."""
    from tapete_catalog import card_list, deck_list, export

    if deck and (types or name or words):
        raise click.UsageError("--deck cannot be combined with --type, --name or --word.")
    rules = load_rules(variant, **loading)
    if deck:
        deck_list.give(rules, deck, out, as_json)
        return
    chosen = card_list.select(rules, types, name, words)
    if out:
        export.write(rules, chosen, out)
    if as_json or not out:
        laws = () if as_json or types or words else rules.laws
        card_list.show(rules, [*chosen, *card_list.named(laws, name)], as_json)


@click.command()
@load_options()
@click.option("--markdown", is_flag=True, help="Print the reference as Markdown tables.")
@json_option
def words(variant: str, markdown: bool, as_json: bool, loading: dict[str, Any]) -> None:
    """List the words that scripts can use, with examples."""
    from tapete_catalog import word_list

    word_list.show(load_rules(variant, **loading, strict=False), as_json, markdown)


@tapete.hookimpl
def tapete_commands() -> list[click.Command]:
    return [variants, plugins, cards, words]
