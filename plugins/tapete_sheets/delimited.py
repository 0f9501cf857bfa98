"""CSV and TSV, with whichever separator the spreadsheet's locale chose."""

from __future__ import annotations

import csv
import io
import re
from pathlib import Path

from tapete import Problem, TapeteError, Text
from tapete.files import Place, fold, read_bytes, read_text
from tapete_sheets.workbooks import read_workbook

_NAMES = ("name", "nombre", "card", "carta")
_BROKEN = Text(
    "A cell that starts in this row has a stray or unclosed quote, or is far too long.",
    "Una celda que empieza en esta fila tiene comillas sueltas o sin cerrar, o es larguísima.",
)
_SPILLS = Text(
    "This row has more cells than there are headings. If a cell has a '{mark}', put it in quotes.",
    "Esta fila tiene más celdas que cabeceras. Si una celda lleva '{mark}', ponla entre comillas.",
)


def read_delimited(path: Path) -> dict[str, list[list[str]]]:
    if read_bytes(path).startswith(b"PK\x03\x04"):
        return read_workbook(path)
    text = read_text(path)
    declared = re.match(r'"?sep=(.)"?\s*?\n', text, re.IGNORECASE)
    separator = (
        declared[1] if declared else max(",;\t|", key=lambda mark: _heading_width(text, mark))
    )
    rows: list[list[str]] = []
    # Strict reading finds an unclosed quote, which would otherwise swallow the rows after it.
    text = re.sub(r'("(?:[^"]|"")*+") *', _without_padding, text)
    try:
        for row in csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        ):
            rows.append([_unguarded(cell) for cell in row])
    except csv.Error:
        raise TapeteError(Problem(_BROKEN, _row(path, len(rows) + 1))) from None
    widest = next((len(row) for row in rows if len(row) > 1 and _has_name(row)), None)
    for number, row in enumerate(rows, 1):
        if widest and any(cell.strip() for cell in row[widest:]):
            raise TapeteError(Problem(_SPILLS.format(mark=separator), _row(path, number)))
    return {"": rows}


def _without_padding(quoted: re.Match[str]) -> str:
    """Spaces between a closing quote and the end of its cell mean nothing."""
    return quoted[1] if quoted.string[quoted.end() : quoted.end() + 1] in ",;\t|\n" else quoted[0]


def _row(path: Path, number: int) -> Place:
    return Place(str(path), number, cell=Text(f"row {number}", f"fila {number}"))


def _has_name(row: list[str]) -> bool:
    return any(fold(cell) in _NAMES for cell in row)


def _heading_width(text: str, separator: str) -> int:
    """The right separator is the one that splits a line into headings, one of them the name."""
    rows = (
        [cell.strip(' "') for cell in line.split(separator)] for line in text.split("\n", 50)[:50]
    )
    return max((len(row) for row in rows if _has_name(row)), default=0)


def _unguarded(cell: str) -> str:
    """Drop the apostrophe that keeps a spreadsheet from reading a cell as a formula."""
    return cell[1:] if re.match(r"'+[=+\-@]", cell) else cell
