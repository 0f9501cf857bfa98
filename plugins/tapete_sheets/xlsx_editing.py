"""Setting cells in the XML of an Excel workbook."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Mapping
from typing import Any
from xml.dom.minidom import parseString
from zipfile import ZipFile

from openpyxl.utils import column_index_from_string, get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from tapete import TapeteError
from tapete_sheets.cells import HAS_FORMULA, is_whole_number
from tapete_sheets.writing import stored

_BOOK = "xl/workbook.xml"


def edit_xlsx(
    book: ZipFile, cells: Mapping[tuple[str, int, int], str], recalculate: bool
) -> dict[str, bytes]:
    """The parts that change, by name."""
    index, links = parseString(book.read(_BOOK)), _links(book, _BOOK)
    changed: dict[str, Any] = {}
    for entry in _all(index, "sheet"):
        title = entry.getAttribute("name")
        if own := {(r + 1, c + 1): text for (of, r, c), text in cells.items() if of == title}:
            part = links[next(v for k, v in entry.attributes.items() if k.endswith(":id"))]
            sheet = changed[part] = parseString(book.read(part))
            for (row, column), text in sorted(own.items()):
                _set(_cell(_all(sheet, "sheetData")[0], row, column), text)
            for size in _all(sheet, "dimension"):
                for row, column in own:
                    spot = CellRange(f"{get_column_letter(column)}{row}")
                    size.setAttribute("ref", CellRange(size.getAttribute("ref")).union(spot).coord)
            for name in (name for name in _links(book, part).values() if "/tables/" in name):
                if _grown(table := parseString(book.read(name)), own):
                    changed[name] = table
    for settings in _all(index, "calcPr") if recalculate else ():
        settings.setAttribute("fullCalcOnLoad", "1")
        changed[_BOOK] = index
    return {name: part.toxml("UTF-8", standalone=True) for name, part in changed.items()}


def _all(parent: Any, name: str) -> list[Any]:
    return list(parent.getElementsByTagNameNS("*", name))


def _links(book: ZipFile, part: str) -> dict[str, str]:
    folder, name = posixpath.split(part)
    if (file := f"{folder}/_rels/{name}.rels") not in book.namelist():
        return {}
    return {
        link.getAttribute("Id"): posixpath.normpath(
            posixpath.join(folder, link.getAttribute("Target"))
        ).lstrip("/")
        for link in _all(parseString(book.read(file)), "Relationship")
    }


def _add(parent: Any, name: str, before: Any = None) -> Any:
    prefix = f"{parent.prefix}:" if parent.prefix else ""
    child = parent.ownerDocument.createElementNS(parent.namespaceURI, prefix + name)
    return parent.insertBefore(child, before)


def _numbered(parent: Any, name: str) -> dict[int, Any]:
    """Rows or cells by position. One that does not give its own follows the one before."""
    found, at = {}, 0
    for child in (child for child in parent.childNodes if child.localName == name):
        given = child.getAttribute("r")
        letters = given.rstrip("0123456789")
        at = column_index_from_string(letters) if letters else int(given or at + 1)
        found[at] = child
    return found


def _cell(data: Any, row: int, column: int) -> Any:
    """A cell that is not there yet gets the format of the one above, or in a top row, before."""
    rows = _numbered(data, "row")
    if row not in rows:
        rows[row] = _add(data, "row", next((rows[n] for n in rows if n > row), None))
        rows[row].setAttribute("r", str(row))
    cells = _numbered(rows[row], "c")
    if column not in cells:
        cell = _add(rows[row], "c", next((cells[n] for n in cells if n > column), None))
        cell.setAttribute("r", f"{get_column_letter(column)}{row}")
        _remove(rows[row], "spans")
        above = _numbered(rows[row - 1], "c") if row - 1 in rows and row - 2 in rows else {}
        model = cells.get(column - 1) if row == min(rows) else above.get(column)
        if model and model.hasAttribute("s"):
            cell.setAttribute("s", model.getAttribute("s"))
        cells[column] = cell
    return cells[column]


def _remove(element: Any, *attributes: str) -> None:
    for name in filter(element.hasAttribute, attributes):
        element.removeAttribute(name)


def _set(cell: Any, text: str) -> None:
    if _all(cell, "f"):
        raise TapeteError(HAS_FORMULA)
    _remove(cell, "t", "vm")
    for child in list(cell.childNodes):
        cell.removeChild(child)
    if is_whole_number(text):
        _add(cell, "v").appendChild(cell.ownerDocument.createTextNode(text))
    elif text:
        cell.setAttribute("t", "inlineStr")
        holder = _add(_add(cell, "is"), "t")
        holder.setAttribute("xml:space", "preserve")
        holder.appendChild(cell.ownerDocument.createTextNode(stored(text)))


def _grown(table: Any, spots: Iterable[tuple[int, int]]) -> bool:
    """As in Excel, a row written just under a table joins it."""
    root, grown = table.documentElement, False
    area = CellRange(root.getAttribute("ref"))
    for row, column in sorted(spots) if root.getAttribute("totalsRowCount") in ("", "0") else ():
        if row == area.max_row + 1 and area.min_col <= column <= area.max_col:
            area.expand(down=1)
            grown = True
    for element in (root, *_all(root, "autoFilter")):
        element.setAttribute("ref", area.coord)
    return grown
