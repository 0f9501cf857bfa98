"""Setting cells in the XML of a LibreOffice workbook."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any
from xml.dom.minidom import parseString
from zipfile import ZipFile

from tapete import TapeteError
from tapete_sheets.cells import HAS_FORMULA, is_whole_number


def edit_ods(book: ZipFile, cells: Mapping[tuple[str, int, int], str]) -> dict[str, bytes]:
    """The parts that change, by name."""
    content = parseString(book.read("content.xml"))
    for table in content.getElementsByTagName("table:table"):
        for (title, row, column), text in sorted(cells.items()):
            if title == table.getAttribute("table:name"):
                rows = list(table.getElementsByTagName("table:table-row"))
                line = _single(rows, row, "table:number-rows-repeated", "table:table-row", table)
                across = [cell for cell in line.childNodes if cell.localName]
                repeats = "table:number-columns-repeated"
                _set(_single(across, column, repeats, "table:table-cell", line), text)
    return {"content.xml": content.toxml("UTF-8")}


def _single(elements: list[Any], index: int, repeats: str, tag: str, parent: Any) -> Any:
    """The row or cell at a position, split off from any that it is repeated with."""
    for element in elements:
        count = int(element.getAttribute(repeats) or 1)
        if index < count:
            break
        index -= count
    else:
        element, count = parent.ownerDocument.createElement(tag), index + 1
        if tag == "table:table-row":
            element.appendChild(parent.ownerDocument.createElement("table:table-cell"))
        last = elements[-1] if elements else None
        (last.parentNode if last else parent).insertBefore(element, last and last.nextSibling)
    for times, before in ((index, element), (count - index - 1, element.nextSibling)):
        if times:
            rest = element.parentNode.insertBefore(element.cloneNode(True), before)
            rest.setAttribute(repeats, str(times))
    if element.hasAttribute(repeats):
        element.removeAttribute(repeats)
    return element


def _set(cell: Any, text: str) -> None:
    if cell.hasAttribute("table:formula"):
        raise TapeteError(HAS_FORMULA)
    for name, _ in cell.attributes.items():
        if name.startswith(("office:", "calcext:")):
            cell.removeAttribute(name)
    for paragraph in [child for child in cell.childNodes if child.nodeName == "text:p"]:
        cell.removeChild(paragraph)
    if is_whole_number(text):
        cell.setAttribute("office:value", text)
    for line in text.split("\n") if text else ():
        cell.setAttribute("office:value-type", "float" if is_whole_number(text) else "string")
        paragraph = cell.appendChild(cell.ownerDocument.createElement("text:p"))
        paragraph.appendChild(cell.ownerDocument.createTextNode(line))
