"""Laying cards out nine to a sheet, with the marks to cut along."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from io import BytesIO
from typing import Any

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from tapete import CardDef, Problem, Rules
from tapete.files import printable
from tapete_print import fonts
from tapete_print.pen import CARD, INK, Box, Pen
from tapete_print.sides import Back, Front

_PAPERS = {"a4": A4, "letter": LETTER}
_BLEED = 1.2
"""How far the dark edge runs past a cut, so that a cut that strays shows no white."""


@dataclass(frozen=True)
class Pdf:
    data: bytes
    pages: int
    warnings: list[Problem]


def make_pdf(rules: Rules, copies: Counter[CardDef], paper: str, backs: bool, lang: str) -> Pdf:
    """The same cards and options always give the same bytes."""
    width, height = _PAPERS[paper]
    file = BytesIO()
    # Without a first font of our own, the file would name Helvetica and not embed it.
    first_font: Any = fonts.load(fonts.BODY).fontName  # The stubs mistype this argument.
    canvas = Canvas(file, (width, height), invariant=True, initialFontName=first_font, lang=lang)
    canvas.setTitle(printable(rules.name))
    canvas.setCreator("Tapete")
    canvas.setViewerPreference("PrintScaling", "None")
    pen, warnings = Pen(canvas), list[Problem]()

    # Each side is stored once, as a form, however many copies there are.
    forms = {card: f"card{index}" for index, card in enumerate(copies)}
    sides: dict[str, Front | Back] = {
        form: Front(pen, rules, card, lang) for card, form in forms.items()
    }
    if backs:
        canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        sides["back"] = Back(pen, rules.name, lang)
    for form, side in sides.items():
        canvas.beginForm(form, 0, 0, CARD.width, CARD.height)
        side.draw()
        canvas.endForm()
        warnings += side.warnings()

    grid = Box.around(width / mm / 2, height / mm / 2, 3 * CARD.width, 3 * CARD.height)
    fronts = [forms[card] for card in copies.elements()]
    for start in range(0, len(fronts), 9):
        sheet = fronts[start : start + 9]
        _draw_page(pen, grid, sheet, mirrored=False)
        if backs:
            _draw_page(pen, grid, ["back"] * len(sheet), mirrored=True)
    pages = canvas.getPageNumber() - 1
    canvas.save()
    return Pdf(file.getvalue(), pages, warnings)


def _draw_page(pen: Pen, grid: Box, forms: list[str], mirrored: bool) -> None:
    cells = []
    for index in range(len(forms)):
        row, column = divmod(index, 3)
        x = grid.x + (2 - column if mirrored else column) * CARD.width
        cells.append(CARD._replace(x=x, y=grid.top - (row + 1) * CARD.height))
    with pen.at(0, 0, mm):
        for cell in cells:
            pen.box(cell.inset(-_BLEED), INK)
        for cell, form in zip(cells, forms, strict=True):
            with pen.at(cell.x, cell.y):
                pen.canvas.doForm(form)
        if not mirrored:
            _draw_cut_marks(pen.canvas, grid)
    pen.canvas.showPage()


def _draw_cut_marks(canvas: Canvas, grid: Box) -> None:
    """Ticks in the margins, and crosses at the corners that outlast the first cuts."""
    xs = [grid.x + column * CARD.width for column in range(4)]
    ys = [grid.y + row * CARD.height for row in range(4)]
    canvas.setLineWidth(0.15)
    canvas.setStrokeGray(0)
    for first, last, away in ((ys[0], xs[0], -1), (ys[-1], xs[-1], 1)):
        near, far = away * (_BLEED + 0.3), away * 6.5
        canvas.lines([(x, first + near, x, first + far) for x in xs])
        canvas.lines([(last + near, y, last + far, y) for y in ys])
    canvas.setStrokeGray(0.7)
    for x in xs:
        for y in ys:
            canvas.lines([(x - _BLEED, y, x + _BLEED, y), (x, y - _BLEED, x, y + _BLEED)])
