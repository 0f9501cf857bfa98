"""The loop at the table: people and bots take turns, and the game is never lost."""

from __future__ import annotations

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import tapete
from tapete import CallError, Game, IllegalMove, Move, RulesError, Seat, TapeteError, Text
from tapete_terminal import asking
from tapete_terminal.drawing import Drawing
from tapete_terminal.screen import Screen

HUMAN = "human"

_SAVED = Text(
    'Saved. To go on: tapete replay "{path}"', 'Guardada. Para seguir: tapete replay "{path}"'
)
_HAND_OVER = Text(
    "{name}, take the keyboard and press Enter. ", "{name}, toma el teclado y pulsa Intro. "
)
_BOT_FAILED = Text("The bot '{bot}' failed: {error}", "El bot '{bot}' falló: {error}")


class _Quit(Exception):
    pass


class GameLoop:
    def __init__(
        self, screen: Screen, game: Game, players: Sequence[str], seed: int, file: Path | None
    ) -> None:
        self.screen, self.game, self.players, self.file = screen, game, list(players), file
        if file:
            check_replaceable(file)
        self.names = [
            f"p{n}" if who == HUMAN else f"p{n} ({who.partition(':')[0]})"
            for n, who in enumerate(players, 1)
        ]
        self.humans = [seat for seat, who in enumerate(players) if who == HUMAN]
        self.bots = {
            seat: (game.rules.host.bot(who)(), Seat(game, seat, seed))
            for seat, who in enumerate(players)
            if who != HUMAN
        }
        self.watching = self.humans[0] if len(self.humans) == 1 else None
        self.told = dict.fromkeys((None, *game.state.seats), 0)
        self.answered: list[int] = []
        """Where in the history each answer that a person gave is."""
        self.drawn: object = None

    def run(self) -> None:
        try:
            while not self.game.over:
                self._decide()
        except (_Quit, KeyboardInterrupt, EOFError):
            self.screen.show()
            self._keep()
            return
        except (TapeteError, OSError, SystemExit):
            self._keep()
            raise
        self._tell(self.watching)
        Drawing(self.screen, self.game.rules, self.game.view(self.watching or 0), self.names).draw()
        self.screen.show(outcome(self.game.view(0)["result"], self.names), "bold green")
        if self.file:
            self._keep()

    def _decide(self) -> None:
        game, seat = self.game, self.game.decision.player
        if seat in self.bots:
            if len(self.humans) < 2:
                self._tell(self.watching)
            game.apply(self._bot_move(seat))
        elif len(game.decision.options) == 1:
            game.apply(game.decision.options[0])
        elif move := self._ask(seat):
            game.apply(move)
            self.answered.append(len(game.history) - 1)

    def _bot_move(self, seat: int) -> Move:
        bot, chair = self.bots[seat]
        try:
            return bot.choose(chair)
        except TapeteError:
            raise
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise RulesError(_BOT_FAILED.format(bot=self.players[seat], error=cause)) from error

    def _tell(self, seat: int | None) -> None:
        """Tell what has happened since this seat last looked."""
        for entry in self.game.log(seat, self.told[seat]):
            if sentence := self.game.rules.narrate(entry, self.screen.lang, self.names):
                self.screen.show(
                    sentence if entry["kind"] == "turn" else f"  {sentence}",
                    "bold" if entry["kind"] == "turn" else "",
                )
        self.told[seat] = len(self.game.state.log)

    def _ask(self, seat: int) -> Move | None:
        """A person's move, or None if a command changed the game instead."""
        screen, game = self.screen, self.game
        if self.watching != seat:
            screen.hide()
            if asking.command_in(screen.ask(_HAND_OVER.format(name=self.names[seat])))[0] == "quit":
                raise _Quit
            self.watching, self.drawn = seat, None
        self._tell(seat)
        drawing = Drawing(screen, game.rules, game.view(seat), self.names)
        # A follow-up question, such as which target, needs no second picture of the table.
        if game.decision.card is None or self.drawn != game.state.turn:
            drawing.draw()
            self.drawn = game.state.turn
        menu = asking.show_menu(screen, game, drawing)
        while True:
            answer = screen.ask()
            command, rest = asking.command_in(answer)
            try:
                if not command or answer.partition(" ")[0] in game.rules.moves:
                    return asking.read_move(game, menu, answer)
                if self._obey(command, rest, drawing):
                    self.drawn = None
                    return None
            except TapeteError as error:
                screen.show(error.render(screen.lang).removeprefix("error: "), "red")

    def _obey(self, command: str, rest: str, drawing: Drawing) -> bool:
        """Carry out a command, and say whether the table must be drawn again."""
        if command == "quit":
            raise _Quit
        if command == "help":
            self.screen.show(asking.HELP)
        elif command == "save":
            self._save(Path(rest) if rest else self.file or self._fresh_name())
        elif command == "card":
            asking.show_card(self.screen, self.game, rest)
        elif command == "look" and rest:
            asking.show_zone(self.screen, drawing, rest)
        elif command == "undo":
            self._undo()
        elif command == "log":
            self.told[self.watching] = 0
        return command in ("undo", "log") or (command == "look" and not rest)

    def _undo(self) -> None:
        if not self.answered:
            raise IllegalMove(Text("There is no move to undo.", "No hay jugada que deshacer."))
        self.game.undo(len(self.game.history) - self.answered.pop())
        self.told = {seat: min(n, len(self.game.state.log)) for seat, n in self.told.items()}
        self.screen.show(Text("Undone.", "Deshecho."), "bold")

    def _fresh_name(self) -> Path:
        stem = "".join(c if c.isalnum() else "-" for c in self.game.rules.name)[:40]
        return next(
            path for n in count(1) if not (path := Path(f"{stem}-{n}.tapete.json")).exists()
        )

    def _save(self, path: Path) -> None:
        check_replaceable(path)
        tapete.save(self.game, path, self.players)
        self.file = path
        self.screen.console.print(self.screen.styled(_SAVED.format(path=path)), soft_wrap=True)

    def _keep(self) -> None:
        """Save before leaving: somewhere else, if the usual place cannot be written."""
        try:
            self._save(self.file or self._fresh_name())
        except TapeteError as error:
            self._save(Path(mkdtemp(prefix="tapete-")) / self._fresh_name())
            raise error from None


def check_replaceable(path: Path) -> None:
    """A save may take the place of another save, but never of any other file."""
    if os.path.isfile(path) and path.stat().st_size:
        try:
            tapete.SavedGame.open(path)
        except TapeteError:
            message = Text(
                "'{path}' exists and is not a saved game.", "'{path}' existe y no es una partida."
            )
            raise CallError(message.format(path=path)) from None


def outcome(result: dict[str, object], names: Sequence[str]) -> Text:
    winners, reason = result["winners"], result["reason"]
    assert isinstance(winners, list)
    if winners:
        sentence = Text("Winner: {who} ({reason}).", "Gana: {who} ({reason}).")
    elif result["finished"]:
        sentence = Text("A draw ({reason}).", "Empate ({reason}).")
    else:
        sentence = Text("Unfinished: {reason}.", "Sin terminar: {reason}.")
    return sentence.format(who=", ".join(names[seat] for seat in winners), reason=reason)
