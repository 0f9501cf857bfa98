"""Changing some cells of someone's spreadsheet, and nothing else in it."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from tapete import TapeteError, Text
from tapete.files import Cell, read_bytes
from tapete_sheets.delimited import edit_delimited, read_delimited
from tapete_sheets.ods_editing import edit_ods
from tapete_sheets.workbooks import MAX_BYTES, OLD_EXCEL, ZIP, read_workbook
from tapete_sheets.xlsx_editing import edit_xlsx

_OLD = Text(
    "The old .xls format cannot be changed safely. Save the workbook as .xlsx.",
    "El antiguo formato .xls no se puede cambiar con seguridad. Guarda el libro como .xlsx.",
)
_OPEN = Text(
    "It is open in a spreadsheet, which would undo the change ('{lock}' says so). Close it there.",
    "Está abierto en una hoja de cálculo, que desharía el cambio (lo indica '{lock}'). Ciérralo.",
)
_MERGED = Text("One of the cells is merged with others.", "Una de las celdas está combinada.")
_DIFFERS = Text(
    "It would not read back as it was meant to.", "Al leerlo de nuevo no diría lo que debe."
)
_STALE = Text(
    "'{name}' has formulas. They keep their old results until a spreadsheet recalculates and "
    "saves it.",
    "'{name}' tiene fórmulas. Conservan su resultado hasta que una hoja de cálculo lo recalcule y "
    "lo guarde.",
)
_FORMULA = re.compile(rb"<(\w+:)?f[ >]|table:formula=")


def edit_cells(
    path: Path, cells: Mapping[tuple[str, int, int], str], tell: Callable[[Text], object]
) -> bytes:
    """What the file would hold with these texts in these (sheet, row, column), counted from 0.

    It writes nothing. A `TapeteError` says why the change would not be safe, and `tell` gets what
    the user should know about one that is.
    """
    locks = (f"~${path.name}", f"~${path.name[2:]}", f".~lock.{path.name}#")
    if lock := next((name for name in locks if path.with_name(name).exists()), None):
        raise TapeteError(_OPEN.format(lock=lock))
    data = read_bytes(path, MAX_BYTES)
    if data.startswith(OLD_EXCEL):
        raise TapeteError(_OLD)
    read = read_workbook if data.startswith(ZIP) else read_delimited
    before = _filled(read(path))
    if any(getattr(before.get(spot), "merged_from", None) for spot in cells):
        raise TapeteError(_MERGED)
    if data.startswith(ZIP):
        data, formulas = _edit_workbook(data, cells)
    else:
        data, formulas = edit_delimited(data, {spot[1:]: t for spot, t in cells.items()}), False
    with TemporaryDirectory() as folder:
        Path(folder, path.name).write_bytes(data)
        after = _filled(read(Path(folder, path.name)))
    for spot, text in (dict.fromkeys(after, "") | before | dict(cells)).items():
        found = after.get(spot, "")
        if getattr(found, "merged_from", None) and spot not in cells:
            continue  # A merged range is cut short at the last row, which may have moved.
        if text != found and not (isinstance(found, Cell) and text and text == found.number):
            raise TapeteError(_DIFFERS)
    if formulas:
        tell(_STALE.format(name=path.name))
    return data


def _filled(sheets: Mapping[str, list[list[str]]]) -> dict[tuple[str, int, int], str]:
    return {
        (title, row, column): cell
        for title, grid in sheets.items()
        for row, line in enumerate(grid)
        for column, cell in enumerate(line)
        if cell
    }


def _edit_workbook(data: bytes, cells: Mapping[tuple[str, int, int], str]) -> tuple[bytes, bool]:
    """A library that loads and saves a workbook drops what it does not know, such as drawings.

    So only the XML of the sheets is touched, and every other part is copied as it is.
    """
    old, packed = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    sheets = [n for n in old.namelist() if n == "content.xml" or "worksheets/" in n]
    formulas = any(_FORMULA.search(old.read(name)) for name in sheets)
    changed = edit_ods(old, cells) if "content.xml" in sheets else edit_xlsx(old, cells, formulas)
    with zipfile.ZipFile(packed, "w") as new:
        for part in old.infolist():
            new.writestr(part, changed.get(part.filename) or old.read(part))
    return packed.getvalue(), formulas
