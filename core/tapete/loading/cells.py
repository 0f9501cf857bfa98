"""What a spreadsheet knows about a cell beyond its text."""

from __future__ import annotations


class Cell(str):
    """A cell's text as it is shown. A reader may give a plain `str` where that is all there is.

    `number` is the number behind the text, for fields that take one. `error` and `warning` are
    reported only if the cell is used. Every cell of a merged range is the same `Cell`, and
    `merged_from` is the row and column, from 0, of the first.
    """

    number: str
    error: str
    warning: str
    merged_from: tuple[int, int] | None

    def __new__(cls, text: str, *, number: str = "", error: str = "", warning: str = "") -> Cell:
        cell = super().__new__(cls, text)
        cell.number, cell.error, cell.warning, cell.merged_from = number, error, warning, None
        return cell
