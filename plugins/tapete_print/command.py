"""The command line of `tapete print`. Whatever draws is imported only when it runs."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from tapete import Text
from tapete.cli import echo, lang, load_options, load_rules, need_extra

_EXTRA = ("reportlab", "PIL", "font_source_sans_pro", "font_source_serif_pro")
_DONE = Text(
    "Wrote {out} (cards: {cards}, pages: {pages}). Print it at actual size.",
    "Escrito {out} (cartas: {cards}, páginas: {pages}). Imprímelo a tamaño real.",
)
_TWO_SIDED = Text(" Flip on the long edge.", " Voltea por el borde largo.")


def _pdf(_: click.Context, __: click.Parameter, path: Path) -> Path:
    if path.suffix.lower() != ".pdf":
        raise click.BadParameter(f"'{path}' should end in .pdf")
    return path


@click.command("print")
@load_options()
@click.option(
    "--out",
    required=True,
    metavar="FILE.pdf",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_pdf,
    help="The file to write.",
)
@click.option(
    "--deck",
    "decks",
    multiple=True,
    metavar="NAME|FILE",
    help="Print this deck and what it summons, not the whole set. May be repeated.",
)
@click.option("--only", multiple=True, metavar="CARD", help="Just this card. May be repeated.")
@click.option(
    "--summoned",
    type=click.IntRange(0, 200),
    metavar="N",
    default=5,
    show_default=True,
    help="Copies of each card that others summon.",
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the sheets.",
)
@click.option("--backs", is_flag=True, help="Add backs, for two-sided printing.")
def print_cards(
    variant: str,
    loading: dict[str, Any],
    out: Path,
    decks: tuple[str, ...],
    only: tuple[str, ...],
    summoned: int,
    paper: str,
    backs: bool,
) -> None:
    """Make a PDF of cards to print and cut out."""
    need_extra("print", *_EXTRA)
    from tapete_print.copies import copies_to_print
    from tapete_print.pages import make_pdf
    from tapete_print.pdf_file import check_pdf_path, write_pdf

    rules = load_rules(variant, **loading)
    check_pdf_path(out)
    copies = copies_to_print(rules, decks, only, summoned)
    pdf = make_pdf(rules, copies, paper, backs, lang())
    for warning in pdf.warnings:
        echo(warning.render(lang()), err=True)
    write_pdf(out, pdf.data)
    done = _DONE.format(out=out, cards=copies.total(), pages=pdf.pages)
    echo(done + _TWO_SIDED if backs else done)
