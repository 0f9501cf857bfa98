"""A card's cost: reading it, writing another, and finding the one at which the card is fair."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tapete import CardDef, CardType, Field, Rules
from tapete.files import fold

if TYPE_CHECKING:
    from tapete_lab.impacts import Figure

FLOOR = -0.04
"""About the impact of a card that is of no use."""
ROUGH = 0.01
"""About how far the impact at one cost is from a smooth curve through them all."""


def cost_field(kind: CardType) -> Field | None:
    return next((f for f in kind.fields if fold(f.name) in ("cost", "coste", "costo")), None)


def cost_of(card: CardDef) -> int | None:
    field = cost_field(card.type)
    return card.stats.get(field.name) if field else None


def is_a_fixed_pack(rules: Rules) -> bool:
    """Whether nobody picks a deck, and no card has a cost or anything else that is paid for it."""
    payments = (rules.scripts[n] for n, one in rules.variant.scripts.items() if one.kind == "cost")
    costs = (cost_of(card) is not None for card in rules.cards.values())
    return not (rules.variant.decks or any(costs) or any(rule.peeks for rule in payments))


def recosted(field: Field, written: Mapping[str, str], cost: int) -> str:
    """The text of a card's cost, changed. `4 (2 sangre)` keeps its part while that fits."""
    text = re.sub(r"^[^\s(]*", str(cost), written.get(field.name, ""), count=1)
    try:
        field.parse(text)
    except ValueError:
        return str(cost)
    return text


def at_cost(card: CardDef, cost: int) -> dict[str, str]:
    """The change that gives a card this cost."""
    field = cost_field(card.type)
    assert field is not None
    return {f"{card.name}.{field.name}": recosted(field, card.written, cost)}


@dataclass(frozen=True)
class Price:
    """The cost that suits a card best, and the range of those that could."""

    best: int
    low: int
    high: int
    impacts: Mapping[int, float]
    """What the impact seems to be at each cost, going by its neighbours too."""


def price(figures: Mapping[int, Figure], costs: range, usual: float, floor: float = FLOOR) -> Price:
    """Where, among `costs`, the impact crosses zero. `usual` is an ordinary card's cost.

    The range assumes only that it falls as the cost rises. `low` is above `high` if the figures
    rule out every cost. The impacts are a guess, which serves only to say what to play next.
    """
    import numpy as np
    from scipy.optimize import isotonic_regression

    tried = sorted(figures)
    values, errors = np.array([(figures[cost].value, figures[cost].error) for cost in tried]).T
    falling = isotonic_regression(values, weights=errors**-2, increasing=False).x
    low = max(
        [costs[0], *(c + 1 for c, v in zip(tried, falling - 2 * errors, strict=True) if v > 0)]
    )
    high = min(
        [costs[-1], *(c - 1 for c, v in zip(tried, falling + 2 * errors, strict=True) if v < 0)]
    )
    impacts = _guessed(figures, costs, usual, floor)
    best = min(max(min(costs, key=lambda cost: abs(impacts[cost])), low), max(high, costs[0]))
    return Price(best, low, high, impacts)


def _guessed(
    figures: Mapping[int, Figure], costs: range, usual: float, floor: float
) -> dict[int, float]:
    """Each point of cost takes a like share of what the card has over the `floor`, a blank's.

    Every such curve counts as far as it fits the figures. A cost's own figure then corrects it.
    """
    import numpy as np

    odd, zero = np.meshgrid(np.linspace(-3, 3, 25), np.linspace(costs[0] - 1, costs[-1] + 1, 60))
    steepness, misfit = 1.2 / max(1, usual) * np.exp(0.6 * odd), odd**2 / 2

    def height(cost: int) -> Any:
        return np.minimum(steepness * (zero - cost), 3)

    for cost, figure in figures.items():
        over = -floor * np.exp(height(cost))
        doubt = figure.error**2 + ROUGH**2 + (0.15 * over) ** 2
        misfit = misfit + ((figure.value - floor - over) ** 2 / doubt + np.log(doubt)) / 2
    weights, impacts = np.exp(misfit.min() - misfit), {}
    for cost in costs:
        guess = floor * (1 - float(np.exp(np.average(height(cost), weights=weights))))
        if own := figures.get(cost):
            guess += (own.value - guess) * ROUGH**2 / (ROUGH**2 + own.error**2)
        impacts[cost] = guess
    return impacts
