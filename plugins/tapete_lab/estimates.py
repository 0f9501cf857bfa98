"""Estimates with intervals, from sums that can be added up batch by batch."""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt

Z = 1.959964
"""For 95% intervals."""

Estimate = dict[str, float | None]
NO_ESTIMATE: Estimate = {"value": None, "low": None, "high": None}


def _estimate(value: float, low: float, high: float) -> Estimate:
    return {
        "value": round(value, 4) + 0.0,
        "low": round(low, 4) + 0.0,
        "high": round(high, 4) + 0.0,
    }


def proportion(successes: float, trials: int) -> Estimate:
    """With Wilson's interval, which holds up near 0 and 1 and for few trials."""
    if not trials:
        return NO_ESTIMATE
    share, spread = successes / trials, Z * Z / trials
    centre = (share + spread / 2) / (1 + spread)
    half = Z * sqrt(share * (1 - share) / trials + spread / trials / 4) / (1 + spread)
    return _estimate(share, max(0, centre - half), min(1, centre + half))


@dataclass
class Ratio:
    """A sum of tops over a sum of bottoms. Each game adds one pair, so the interval is by game."""

    games: int = 0
    top: float = 0
    bottom: float = 0
    top_squared: float = 0
    cross: float = 0
    bottom_squared: float = 0

    def add(self, top: float, bottom: float = 1) -> None:
        self.games += 1
        self.top += top
        self.bottom += bottom
        self.top_squared += top * top
        self.cross += top * bottom
        self.bottom_squared += bottom * bottom

    def merge(self, other: Ratio) -> None:
        for name, amount in vars(other).items():
            setattr(self, name, getattr(self, name) + amount)

    @property
    def value(self) -> float:
        return self.top / self.bottom if self.bottom else 0

    @property
    def error(self) -> float:
        """The standard error, by the delta method."""
        if self.games < 2 or not self.bottom:
            return 0
        residual = (
            self.top_squared - 2 * self.value * self.cross + self.value**2 * self.bottom_squared
        )
        return sqrt(max(0, residual) * self.games / (self.games - 1)) / self.bottom

    def estimate(self) -> Estimate:
        if self.games < 2 or not self.bottom:
            return NO_ESTIMATE
        return _estimate(self.value, self.value - Z * self.error, self.value + Z * self.error)
