"""Finding the table in a spreadsheet. Turning a file into cells is a reader plugin's job."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from tapete.kernel.fields import by_spelling
from tapete.loading.fields import NAME
from tapete.loading.nodes import Node
from tapete.problems import Place, Problem, Report, TapeteError
from tapete.text import Text, fold

Reader: TypeAlias = Callable[[Path], Mapping[str, Sequence[Sequence[str]]]]
"""Gives a file's sheets by name, each as rows of text. A lone sheet may have the name ""."""


@dataclass(frozen=True)
class Sheet:
    """A table: its headings, and for each row the cells that are not blank, by column."""

    name: str
    header: dict[int, Node]
    rows: list[dict[int, Node]]
    name_column: int


def read_sheets(path: Path, reader: Reader, report: Report) -> list[Sheet]:
    """Each sheet that has a heading for card names, from that row down."""
    names = by_spelling([NAME])
    sheets, skipped = [], []
    for title, grid in reader(path).items():
        rows = [
            (number, cells)
            for number, row in enumerate(grid, 1)
            if (cells := {i: text for i, cell in enumerate(row) if (text := _clean(cell))})
        ]
        headings = [row for row in rows[:50] if any(fold(c) in names for c in row[1].values())]
        if not headings:
            skipped += [title] * bool(rows)
            continue
        start, header = next((row for row in headings if len(row[1]) > 1), headings[0])
        body = [row for row in rows if row[0] > start and row[1] != header]
        head, *cells_by_row = _nodes(path, title, header, [(start, header), *body])
        column = next(i for i, text in header.items() if fold(text) in names)
        sheets.append(Sheet(title, head, cells_by_row, column))
    if not sheets:
        raise TapeteError(Problem(_NO_HEADER, Place(str(path))))
    for title in skipped:
        report.append(Problem(_SKIPPED.format(name=title), Place(str(path)), severity="warning"))
    return sheets


def _clean(cell: str) -> str:
    return unicodedata.normalize("NFC", cell.replace("\xa0", " ").replace("\u200b", "")).strip()


def _nodes(
    path: Path, title: str, header: dict[int, str], rows: list[tuple[int, dict[int, str]]]
) -> Iterator[dict[int, Node]]:
    sheet = Text(f"sheet '{title}', ", f"hoja '{title}', ") if title else Text("")

    def place(row: int, column: int) -> Place:
        cell = f"{_letters(column)}{row}"
        heading = f"'{header[column]}'" if column in header else _letters(column)
        words = Text(
            f"cell {cell} (row {row}, column {heading})",
            f"celda {cell} (fila {row}, columna {heading})",
        )
        return Place(str(path), row, column + 1, sheet + words)

    for number, cells in rows:
        yield {column: Node(text, place(number, column)) for column, text in cells.items()}


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


_NO_HEADER = Text(
    "No row of headings was found. One column must be headed 'name'.",
    "No se encuentra la fila de cabeceras. Una columna debe llamarse 'nombre'.",
)
_SKIPPED = Text(
    "Sheet '{name}' is left out: it has no column headed 'name'.",
    "Se omite la hoja '{name}': no tiene una columna 'nombre'.",
)
