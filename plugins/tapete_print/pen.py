"""Flat shapes on a PDF canvas. Lengths are millimetres, and y grows upwards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from colorsys import hls_to_rgb, rgb_to_hls
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.canvas import Canvas

INK = HexColor("#1b1820")
PAPER = HexColor("#faf5e9")
GOLD = HexColor("#dfc283")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Box:
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> Box:
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


CARD = Box(0, 0, 63, 88)


def mix(colour: Color, other: Color, share: float) -> Color:
    """An opaque blend, since home printers are unreliable with transparency."""
    red, green, blue = (a + (b - a) * share for a, b in zip(colour.rgb(), other.rgb(), strict=True))
    return Color(red, green, blue)


def shade(colour: Color, light: float, turn: float = 0) -> Color:
    """`colour` at another lightness, with its hue moved by a fraction of the wheel."""
    hue, _, saturation = rgb_to_hls(*colour.rgb())
    return Color(*hls_to_rgb((hue + turn) % 1, light, saturation))


def legible_on(colour: Color) -> Color:
    """The colour for lettering on this background."""
    return INK if 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue > 0.62 else PAPER


@dataclass(frozen=True)
class Pen:
    canvas: Canvas

    def box(
        self, box: Box, fill: Color | None, edge: Color | None = None, radius: float = 0
    ) -> None:
        self.canvas.roundRect(*box, radius, **self._paint(fill, edge))

    def disc(
        self, x: float, y: float, radius: float, fill: Color | None, edge: Color | None = None
    ) -> None:
        self.canvas.circle(x, y, radius, **self._paint(fill, edge))

    def polygon(
        self, points: Iterable[tuple[float, float]], fill: Color | None, edge: Color | None = None
    ) -> None:
        path = self.canvas.beginPath()
        for index, (x, y) in enumerate(points):
            (path.lineTo if index else path.moveTo)(round(x, 2), round(y, 2))
        path.close()
        self.canvas.drawPath(path, **self._paint(fill, edge))

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.transform(scale, 0, 0, scale, x, y)
        yield
        self.canvas.restoreState()

    @contextmanager
    def inside(self, box: Box) -> Iterator[None]:
        with self.at(0, 0):
            path = self.canvas.beginPath()
            path.rect(*box)
            self.canvas.clipPath(path, stroke=0)
            yield

    def _paint(self, fill: Color | None, edge: Color | None) -> dict[str, int]:
        if fill is not None:
            self.canvas.setFillColor(fill)
        if edge is not None:
            self.canvas.setStrokeColor(edge)
            self.canvas.setLineWidth(0.22)
        return {"fill": int(fill is not None), "stroke": int(edge is not None)}
