"""The workbooks of Excel 97 to 2003, through xlrd."""

from __future__ import annotations

import io
from typing import Any

import xlrd

from tapete_sheets.book import Book
from tapete_sheets.cells import error_cell
from tapete_sheets.formats import shown


def read_xls(data: bytes, book: Book) -> None:
    options: Any = {"formatting_info": True, "ragged_rows": True, "logfile": io.StringIO()}
    workbook: Any = xlrd.open_workbook(file_contents=data or b"?", **options)
    for sheet in workbook.sheets():
        if not sheet.visibility:
            for row in range(sheet.nrows):
                for column, cell in enumerate(sheet.row(row)):
                    book.put(sheet.name, row, column, _cell(workbook, cell))
            ranges = [(range(*area[:2]), range(*area[2:])) for area in sheet.merged_cells]
            book.merge(sheet.name, ranges)


def _cell(workbook: Any, cell: Any) -> str:
    value = cell.value
    if isinstance(value, str):
        return value.replace("\r\n", "\n")
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return error_cell(xlrd.error_text_from_code.get(value, "#N/A"))
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    elif cell.ctype == xlrd.XL_CELL_DATE:
        try:
            value = xlrd.xldate_as_datetime(value, workbook.datemode)
        except OverflowError:
            return error_cell("#VALUE!")
    style = workbook.format_map.get(workbook.xf_list[cell.xf_index].format_key)
    return shown(value, getattr(style, "format_str", None) or "General")
