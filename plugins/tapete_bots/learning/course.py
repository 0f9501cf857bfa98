"""What is kept of a game to learn from. It needs no numerical library, so workers start quickly."""

from __future__ import annotations

from array import array
from bisect import bisect_right
from collections.abc import Mapping

from tapete import Game, State
from tapete_bots.learning.facts import OF_CARD, Alias, Facts, lateness, leads, sides


class Rows:
    """A sparse matrix whose columns are named by a heading and a feature."""

    def __init__(self) -> None:
        self.names: dict[str, dict[str, int]] = {}
        self.width = 0
        self.columns, self.amounts, self.ends = array("i"), array("f"), array("i", [0])

    def add(self, row: Mapping[str, Facts]) -> None:
        for head, features in row.items():
            known = self.names.setdefault(head, {})
            for name in features:
                if name not in known:
                    known[name], self.width = self.width, self.width + 1
            self.columns.extend(map(known.__getitem__, features))
            self.amounts.extend(features.values())
        self.ends.append(len(self.columns))


class Course:
    """A game's position as each turn began, and who won. Make it before the first move."""

    def __init__(self, game: Game, alias: Alias | None = None, advised: bool = True) -> None:
        self._count = count = sides(game.state)
        self._turns, self.lateness = [0], [-0.5]
        self.sides = [Rows() for _ in range(1 if count == 2 else count)]
        self.points: list[float] = []
        for side in self.sides:
            side.add({"": {} if count == 2 else {"even": 1}})
        game.watch(lambda state: self._note(state, alias, advised))

    def __len__(self) -> int:
        return len(self._turns) * len(self.sides)

    def _note(self, state: State, alias: Alias | None, advised: bool) -> None:
        self._turns.append(state.turn)
        self.lateness.append(lateness(state))
        for side, lead in zip(self.sides, leads(state, alias, advised), strict=True):
            side.add({"": lead})

    def end(self, points: list[float]) -> None:
        self.points = points[: len(self.sides)]

    def rename(self, cards: Mapping[str, str]) -> None:
        """After `end`: have the facts about some cards pass for those of others."""
        for side in self.sides if cards else ():
            facts = ((*fact.partition(OF_CARD), column) for fact, column in side.names[""].items())
            side.names[""] = {a + of + cards.get(b, b): column for a, of, b, column in facts}

    def position(self, seat: int, turn: int) -> tuple[int, int]:
        """After `end`: the number of the position that began a turn, and a seat's sign in it."""
        number, side = bisect_right(self._turns, turn) - 1, seat % self._count
        if self._count == 2:
            return number, 1 - 2 * side
        return side * len(self._turns) + number, 1
