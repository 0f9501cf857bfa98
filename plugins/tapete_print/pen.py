"""Flat shapes on a PDF canvas."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, BinaryIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from tapete_print import fonts
from tapete_print.colours import Colour
from tapete_print.geometry import POINTS_PER_MM, Box

# As text, pictures would be a quarter larger and take most of the time.
rl_config.useA85 = 0

_CORNERS = {
    "diamond": ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
    "hexagon": ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)),
    "shield": ((0.5, 0), (0.9, 0.18), (1, 0.45), (1, 1), (0, 1), (0, 0.45), (0.1, 0.18)),
}


@dataclass(frozen=True)
class Pen:
    canvas: Canvas

    @classmethod
    def on(cls, file: BinaryIO, width: float, height: float, lang: str = "en") -> Pen:
        """A new PDF with pages of this size. The same strokes always give the same bytes."""
        size = width * POINTS_PER_MM, height * POINTS_PER_MM
        # Without a first font of our own, the file would name Helvetica and not embed it.
        first: Any = fonts.load(fonts.FALLBACK).fontName  # The stubs mistype this argument.
        return cls(Canvas(file, size, invariant=True, initialFontName=first, lang=lang))

    def outline(self, box: Box, shape: str = "rectangle", radius: float = 0) -> PDFPathObject:
        path = self.canvas.beginPath()
        if shape in _CORNERS:
            return self._through(
                (box.x + x * box.width, box.y + y * box.height) for x, y in _CORNERS[shape]
            )
        if shape == "circle":
            path.circle(*box.centre, min(box.width, box.height) / 2)
        elif radius:
            path.roundRect(*box, min(radius, box.width / 2, box.height / 2))
        else:
            path.rect(*box)
        return path

    def paint(
        self, path: PDFPathObject, fill: Colour | None, edge: Colour | None, width: float = 0.22
    ) -> None:
        if fill:
            self.canvas.setFillColorRGB(*fill)
        if edge:
            self.canvas.setStrokeColorRGB(*edge)
            self.canvas.setLineWidth(width)
        if fill or edge:
            self.canvas.drawPath(path, fill=bool(fill), stroke=bool(edge))

    def box(self, box: Box, fill: Colour | None, edge: Colour | None = None) -> None:
        self.paint(self.outline(box), fill, edge)

    def disc(
        self, x: float, y: float, radius: float, fill: Colour | None, edge: Colour | None = None
    ) -> None:
        self.paint(self.outline(Box.around(x, y, 2 * radius, 2 * radius), "circle"), fill, edge)

    def polygon(
        self, points: Iterable[tuple[float, float]], fill: Colour | None, edge: Colour | None = None
    ) -> None:
        self.paint(self._through(points), fill, edge)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Move the origin, and turn clockwise by so many degrees."""
        self.canvas.saveState()
        self.canvas.transform(scale, 0, 0, scale, x, y)
        if turn:
            self.canvas.rotate(-turn)
        yield
        self.canvas.restoreState()

    @contextmanager
    def inside(self, path: PDFPathObject) -> Iterator[None]:
        with self.at(0, 0):
            self.canvas.clipPath(path, stroke=0)
            yield

    def _through(self, points: Iterable[tuple[float, float]]) -> PDFPathObject:
        path = self.canvas.beginPath()
        for index, (x, y) in enumerate(points):
            (path.lineTo if index else path.moveTo)(round(x, 2), round(y, 2))
        path.close()
        return path
