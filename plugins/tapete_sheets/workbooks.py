"""Excel workbooks, through openpyxl."""

from __future__ import annotations

import io
import warnings
import zipfile
from datetime import date, time, timedelta
from pathlib import Path
from typing import Any

from tapete import Problem, TapeteError, Text
from tapete.files import Place, read_bytes

MAX_BYTES = 20_000_000
MAX_UNPACKED = 30_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 200

_NOT_A_WORKBOOK = Text(
    "This is not an .xlsx workbook, or it is damaged or has a password. Save it again as .xlsx.",
    "No es un libro .xlsx, o está dañado o tiene contraseña. Guárdalo de nuevo como .xlsx.",
)
_TOO_BIG = Text(
    f"The limit is {MAX_UNPACKED // 10**6} MB of cells, {MAX_ROWS} rows and {MAX_COLUMNS} columns.",
    f"El límite es de {MAX_UNPACKED // 10**6} MB de celdas, {MAX_ROWS} filas y {MAX_COLUMNS} "
    "columnas.",
)
_NO_VALUE = Text(
    "This formula has no stored result. Open the workbook in a spreadsheet and save it.",
    "Esta fórmula no tiene un resultado guardado. Abre el libro en una hoja de cálculo y guárdalo.",
)


def read_workbook(path: Path) -> dict[str, list[list[str]]]:
    import openpyxl

    data = io.BytesIO(read_bytes(path, MAX_BYTES))
    try:
        parts = zipfile.ZipFile(data).infolist()
        if sum(part.file_size for part in parts if "/media/" not in part.filename) > MAX_UNPACKED:
            raise TapeteError(Problem(_TOO_BIG, Place(str(path))))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and other things that we skip.
            values, formulas = (
                openpyxl.load_workbook(data, True, data_only=only) for only in (True, False)
            )
            return {
                sheet.title: _rows(path, sheet, formulas[sheet.title])
                for sheet in values.worksheets
                if sheet.sheet_state == "visible"
            }
    except TapeteError:
        raise
    except Exception as error:  # openpyxl raises all sorts for a damaged file.
        raise TapeteError(Problem(_NOT_A_WORKBOOK, Place(str(path)))) from error


def _rows(path: Path, sheet: Any, formulas: Any) -> list[list[str]]:
    for one in (sheet, formulas):
        one.reset_dimensions()  # The stored size is often wrong.
    rows = []
    for number, (cells, sources) in enumerate(zip(sheet.rows, formulas.rows, strict=False), 1):
        row = [_text(cell.value) for cell in cells]
        if any(row[MAX_COLUMNS:] if number <= MAX_ROWS else row):
            raise TapeteError(Problem(_TOO_BIG, Place(str(path))))
        for cell, source in zip(cells, sources, strict=False):
            if cell.value is None and source.data_type == "f" and cell.data_type != "str":
                where = f"'{sheet.title}', {source.coordinate}"
                place = Place(
                    str(path), number, source.column, Text(f"sheet {where}", f"hoja {where}")
                )
                raise TapeteError(Problem(_NO_VALUE, place))
        if number <= MAX_ROWS:
            rows.append(row[:MAX_COLUMNS])
    return rows


def _text(value: object) -> str:
    from openpyxl.utils.escape import unescape

    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, date | time | timedelta):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else unescape(str(value)).replace("\r\n", "\n")
