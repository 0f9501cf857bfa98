"""Excel's workbooks, through openpyxl."""

from __future__ import annotations

import io
import re
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from tapete_sheets.book import Book
from tapete_sheets.cells import error_cell, uncalculated_cell
from tapete_sheets.formats import shown


def read_xlsx(data: bytes, book: Book) -> None:
    values: Any
    formulas: Any
    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only)
        for only in (True, False)
    )
    for sheet in values.worksheets:
        if sheet.sheet_state == "visible":
            written = formulas[sheet.title]
            for one in (sheet, written):
                one.reset_dimensions()  # The stored size is often wrong.
            for row, (cells, sources) in enumerate(zip(sheet.rows, written.rows, strict=False)):
                for column, (cell, source) in enumerate(zip(cells, sources, strict=False)):
                    if source.value is not None:
                        book.put(sheet.title, row, column, _cell(cell))
            book.merge(sheet.title, _merged(sheet))


def _cell(cell: Any) -> str:
    if cell.value is None:
        return "" if cell.data_type == "str" else uncalculated_cell()
    if cell.data_type == "e":
        return error_cell(cell.value)
    if isinstance(cell.value, str):
        return unescape(cell.value).replace("\r\n", "\n")
    return shown(cell.value, cell.number_format)


def _merged(sheet: Any) -> list[tuple[range, range]]:
    """Read-only sheets do not tell, and the others make an object for each cell of a range."""
    with sheet._get_source() as source:
        found = re.findall(rb"""<(?:\w+:)?mergeCell\s+ref=["']([$\w:]+)""", source.read())
    areas = [CellRange(reference.decode()) for reference in found]
    return [(range(a.min_row - 1, a.max_row), range(a.min_col - 1, a.max_col)) for a in areas]
