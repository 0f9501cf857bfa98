"""Shapes as the steps of a PDF path. ReportLab's own paths take half the time of drawing a card."""

from __future__ import annotations

from collections.abc import Iterable

from tapete_print.geometry import Box

_ARC = 0.5523
"""How far a Bézier curve's handles reach to make a quarter of a circle."""
_CORNERS = {
    "rectangle": ((0, 0), (1, 0), (1, 1), (0, 1)),
    "diamond": ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
    "hexagon": ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)),
    "shield": ((0.5, 0), (0.9, 0.18), (1, 0.45), (1, 1), (0, 1), (0, 0.45), (0.1, 0.18)),
}


def outline(box: Box, shape: str = "rectangle", radius: float = 0) -> str:
    half = min(box.width, box.height) / 2
    if shape == "circle":
        return circle(*box.centre, half)
    if shape == "rectangle" and radius:
        return _rounded(box.inset(min(radius, half)), min(radius, half))
    return polygon((box.x + x * box.width, box.y + y * box.height) for x, y in _CORNERS[shape])


def polygon(points: Iterable[tuple[float, float]]) -> str:
    steps = (f"{x:.3f} {y:.3f} {'l' if n else 'm'}" for n, (x, y) in enumerate(points))
    return " ".join((*steps, "h"))


def circle(x: float, y: float, radius: float, clockwise: bool = False) -> str:
    return _rounded(Box(x, y, 0, 0), radius, -1 if clockwise else 1)


def _rounded(centres: Box, radius: float, way: int = 1) -> str:
    """A quarter of a circle about each corner of `centres`."""
    xs, ys = (centres.right, centres.x, centres.x, centres.right), (centres.top, centres.y)
    steps, start = [], complex(radius)
    for n, x in enumerate(xs):
        centre, end = complex(x, ys[n // 2]), start * 1j * way
        spots = (centre + p for p in (start, start + end * _ARC, end + start * _ARC, end))
        first, *curve = (f"{spot.real:.3f} {spot.imag:.3f}" for spot in spots)
        steps += [first, "l" if n else "m", *curve, "c"]
        start = end
    return " ".join((*steps, "h"))
