"""One open game: who sits where, who holds the screen, and the moments to go back to."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Sequence

from starlette.concurrency import run_in_threadpool

from tapete import Game, IllegalMove, Move, Seat, TapeteError, Text
from tapete_print import Look
from tapete_web.guard import Refusal

HUMAN = "human"

_STALE = Text("The game has moved on since that click.", "La partida avanzó desde ese clic.")
_NO_UNDO = Text("There is no move to undo.", "No hay jugada que deshacer.")
_BOT_FAILED = Text("The bot '{name}' failed: {error}", "El bot '{name}' falló: {error}")


class Match:
    """Only the event loop touches `game`; a bot thinks in a thread, on a fork of it.

    Each change names the `version` that it answers, so a late or repeated one is refused.
    """

    def __init__(self, game: Game, players: Sequence[str], look: Look) -> None:
        self.look = look
        self.id = secrets.token_urlsafe(12)
        self.game, self.players, self.version = game, list(players), 0
        people = [seat for seat, player in enumerate(players) if player == HUMAN]
        self.viewer = people[0] if len(people) == 1 else None
        self._seed = game.seed
        self._bots = {
            seat: game.rules.host.bot(player)()
            for seat, player in enumerate(players)
            if player != HUMAN
        }
        self._thinking = asyncio.Lock()
        self.choices: list[int] = []
        """The number of moves before each real choice of a person."""
        self.moments = [0]
        """The number of moves after each one that the log tells of."""
        self.news = len(game.state.log) if game.history else 0
        """Where the latest change starts in the log."""
        history = game.history
        game.undo(len(history))
        for _, move in history:
            self._apply(move)

    @property
    def waiting(self) -> str:
        """What comes next: a "move", a "handover", an automatic "step", or nothing: "over"."""
        if self.game.over:
            return "over"
        decision = self.game.decision
        if decision.player in self._bots or len(decision.options) == 1:
            return "step"
        return "move" if decision.player == self.viewer else "handover"

    def move(self, version: int, option: int) -> None:
        self._expect(version, "move")
        options = self.game.decision.options
        if not 0 <= option < len(options):
            raise IllegalMove(Text("There is no such move.", "No existe esa jugada."))
        self._advance(options[option])

    async def step(self, version: int) -> None:
        """Make a bot's move, or one that is forced."""
        async with self._thinking:
            self._expect(version, "step")
            decision = self.game.decision
            move = decision.options[0]
            if len(decision.options) > 1:
                move = await run_in_threadpool(self._think, self.game.fork(), decision.player)
                self._expect(version, "step")
            self._advance(move)

    def take_seat(self, version: int) -> None:
        self._expect(version, "handover")
        self.viewer = self.game.decision.player
        self._changed(len(self.game.state.log))

    def undo(self, version: int) -> None:
        """Go back to the last choice that a person made."""
        self._expect(version, self.waiting)
        if not self.choices:
            raise IllegalMove(_NO_UNDO)
        kept = self.choices.pop()
        self.game.undo(len(self.game.history) - kept)
        self.moments = [moment for moment in self.moments if moment <= kept]
        self._changed(len(self.game.state.log))

    def past(self, moment: int) -> tuple[Game, int]:
        """The game at one of its `moments`, and where that moment starts in its log."""
        game, history = self.game.fork(), self.game.history
        before = self.moments[max(moment - 1, 0)]
        game.undo(len(history) - before)
        news = len(game.state.log)
        for _, move in history[before : self.moments[moment]]:
            game.apply(move)
        return game, news

    def _think(self, fork: Game, number: int) -> Move:
        try:
            return self._bots[number].choose(Seat(fork, number, self._seed))
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise TapeteError(_BOT_FAILED.format(name=self.players[number], error=cause)) from error

    def _expect(self, version: int, waiting: str) -> None:
        if (version, waiting) != (self.version, self.waiting):
            raise Refusal(409, _STALE)

    def _changed(self, news: int) -> None:
        self.version, self.news = self.version + 1, news

    def _advance(self, move: Move) -> None:
        """Make a move, then any forced ones until there is something to show."""
        self._changed(len(self.game.state.log))
        while not self._apply(move) and len(self.game.decision.options) == 1:
            move = self.game.decision.options[0]

    def _apply(self, move: Move) -> bool:
        game, chosen = self.game, self.waiting != "step"
        made, logged = len(game.history), len(game.state.log)
        game.apply(move)
        if chosen:
            self.choices.append(made)
        told = game.over or any(map(game.rules.narrate, game.log(None, logged)))
        if told:
            self.moments.append(made + 1)
        return told
