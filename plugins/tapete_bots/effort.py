"""A bot's budget for one decision. It counts work and not time, so a seed still fixes the game."""

from __future__ import annotations

from tapete import Game, Move


class Exhausted(Exception):
    """The budget is spent, and the bot must go with what it has found."""


class Effort:
    """Every move and fork that a bot tries goes through here."""

    __slots__ = ("left",)

    def __init__(self, work: int) -> None:
        self.left = work

    def fork(self, game: Game) -> Game:
        if self.left < 0:
            raise Exhausted
        twin = game.fork()
        self.left -= twin.work
        return twin

    def apply(self, game: Game, move: Move) -> None:
        if self.left < 0:
            raise Exhausted
        before = game.work
        game.apply(move, trusted=True)
        self.left -= game.work - before
