"""Rectangles. Lengths are millimetres, and y grows upwards as in a PDF."""

from __future__ import annotations

from typing import NamedTuple

MM_PER_INCH = 25.4
POINTS_PER_MM = 72 / MM_PER_INCH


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
    def right(self) -> float:
        return self.x + self.width

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.top

    def inset(self, margin: float) -> Box:
        return self.grown(-margin, -margin, -margin, -margin)

    def grown(self, left: float, top: float, right: float, bottom: float) -> Box:
        width, height = self.width + left + right, self.height + top + bottom
        return Box(self.x - left, self.y - bottom, width, height)
