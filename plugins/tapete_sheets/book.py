"""A workbook's cells, gathered within the limits."""

from __future__ import annotations

from tapete.files import Cell

MAX_ROWS = 20_000
MAX_COLUMNS = 200
MAX_CELLS = 1_000_000


class TooBig(Exception):
    pass


class Book:
    """A workbook's sheets. A few bytes can repeat or merge a cell without end, so all count."""

    def __init__(self) -> None:
        self.sheets: dict[str, list[list[str]]] = {}
        self._cells = 0

    def put(self, title: str, row: int, column: int, cell: str) -> None:
        """Set one cell. Rows and columns count from 0."""
        if not cell:
            return
        self._cells += 1
        if row >= MAX_ROWS or column >= MAX_COLUMNS or self._cells > MAX_CELLS:
            raise TooBig
        rows = self.sheets.setdefault(title, [])
        rows.extend([] for _ in range(row + 1 - len(rows)))
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = cell

    def merge(self, title: str, ranges: list[tuple[range, range]]) -> None:
        """Spread the first cell of each range of rows and columns, once all the cells are set."""
        grid = self.sheets.get(title, [])
        width = max(map(len, grid), default=0)
        for rows, columns in ranges:
            first = grid[rows.start][columns.start :][:1] if rows.start < len(grid) else []
            if any(first):
                cell = first[0] if isinstance(first[0], Cell) else Cell(first[0])
                cell.merged_from = rows.start, columns.start
                for row in rows[: len(grid) - rows.start]:
                    for column in columns[: width - columns.start]:
                        self.put(title, row, column, cell)
