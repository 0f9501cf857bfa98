"""Writing tables so that no cell turns into a formula."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from tapete.files import write_file

Rows = Sequence[Sequence[str]]


def write_table(path: Path, sheets: Mapping[str, Rows], lang: str = "en") -> None:
    """Write a .xlsx workbook, or the first sheet as .csv or .tsv. The first row is the headings."""
    if path.suffix.lower() == ".xlsx":
        write_file(path, _workbook(sheets))
        return
    # Excel expects semicolons where the decimal mark is a comma, and needs the BOM to see UTF-8.
    separator = "\t" if path.suffix.lower() == ".tsv" else ";" if lang == "es" else ","
    text = io.StringIO()
    rows = (
        [f"'{cell}" if re.match(r"'*[=+\-@]", cell) else cell for cell in row]
        for row in next(iter(sheets.values()))
    )
    csv.writer(text, delimiter=separator).writerows(rows)
    write_file(path, text.getvalue().encode("utf-8-sig"))


def _workbook(sheets: Mapping[str, Rows]) -> bytes:
    import openpyxl
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        for column, cells in enumerate(zip(*rows, strict=True), 1):
            sheet.column_dimensions[get_column_letter(column)].width = min(
                80, max(map(len, cells)) + 2
            )
            for row, text in enumerate(cells, 1):
                if re.fullmatch("0|[1-9][0-9]{0,8}", text):
                    sheet.cell(row, column, int(text))
                elif text:
                    cell = sheet.cell(
                        row,
                        column,
                        re.sub(r"[\x00-\x08\x0b-\x1f]|_(?=x[0-9A-Fa-f]{4}_)", _escaped, text),
                    )
                    cell.data_type, cell.number_format = "s", "@"
            sheet.cell(1, column).font = Font(bold=True)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _escaped(found: re.Match[str]) -> str:
    return f"_x{ord(found[0]):04X}_"
