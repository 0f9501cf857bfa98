"""Saved games: one JSON file that holds the cards too, so that editing them never affects it."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from tapete.kernel.game import Game
from tapete.kernel.views import log_entry
from tapete.loading.documents import read_text
from tapete.loading.loader import restore
from tapete.loading.nodes import Node
from tapete.loading.outputs import write_file
from tapete.plugins.host import Host
from tapete.problems import CallError, IllegalMove, Place, Problem, RulesError, TapeteError
from tapete.text import Text

FORMAT = 2
"""Format 2 adds a designer's mechanics and games. A game with neither is saved as format 1."""
MAX_SAVE_BYTES = 50_000_000

_SHAPE: Mapping[str, Any] = {
    "variant": str,
    "base": str,
    "seed": int,
    "players": [str],
    "plugins": [dict],
    "house_rules": dict,
    "cards": [dict],
    "decks": [dict],
    "moves": [str],
    "digests": dict,
    "log": [dict],
}


def save(game: Game, path: str | PathLike[str], players: Sequence[str] = ()) -> None:
    """Write a game to a file. `players` says who sits in each seat: "human" or a bot."""
    write_file(Path(path), SavedGame.encode(game, players))


def _document(game: Game, players: Sequence[str]) -> dict[str, Any]:
    start, rules = game._start, game.rules
    if start is None:
        raise TapeteError(Text("A sample cannot be saved.", "Una muestra no se puede guardar."))
    again, digests = Game(start), dict[str, str]()
    for _, index, _ in game._moves:
        digests.setdefault(str(again.state.turn), again.digest())
        again.apply(again.decision.options[index])
    # Until the game is over, the readable log must not give away anyone's hidden cards.
    log = [log_entry(event, None) for event in game.state.log] if game.over else game.log(None)
    return {
        "format": FORMAT if rules.mechanics.plain() or rules.variant.definition else 1,
        **rules._recipe(),
        "decks": [deck.plain() for deck in start.state.decks],
        "seed": start.seed,
        "position": start.position,
        "players": [*players, *["human"] * len(game.state.seats)][: len(game.state.seats)],
        "moves": [f"p{seat + 1} {move}" for seat, move in game.history],
        "digests": {**digests, "end": game.digest()},
        "result": game.view(0)["result"],
        "log": [
            {**entry, "text": {lang: rules.narrate(entry, lang) for lang in ("en", "es")}}
            for entry in log
        ],
    }


def _spread(value: object) -> str:
    """JSON with a list's items on a line each, so that a save can be read and compared."""
    if isinstance(value, list) and len(value) > 4:
        return "[\n" + ",\n".join(f" {json.dumps(i, ensure_ascii=False)}" for i in value) + "\n]"
    return json.dumps(value, ensure_ascii=False)


@dataclass(frozen=True)
class SavedGame:
    """A save, opened for reading. That needs neither its variant nor its plugins."""

    path: Path
    data: Mapping[str, Any]

    @staticmethod
    def encode(game: Game, players: Sequence[str] = ()) -> bytes:
        """The bytes that `save` writes. They hold the seed, and so every hidden card."""
        parts = _document(game, players).items()
        lines = [f"{json.dumps(key)}: {_spread(value)}" for key, value in parts]
        return ("{\n" + ",\n".join(lines) + "\n}\n").encode("utf-8", "backslashreplace")

    @classmethod
    def open(cls, path: str | PathLike[str]) -> SavedGame:
        """Read a save, or raise a `TapeteError` that says why it is not one."""
        return cls.decode(read_text(Path(path), MAX_SAVE_BYTES), str(path))

    @classmethod
    def decode(cls, content: str | bytes, name: str) -> SavedGame:
        """Like `open`, for a save that is already in memory. Errors call it `name`."""
        file = Path(name)
        try:
            data = json.loads(content)
        except (ValueError, RecursionError) as error:
            place = Place(str(file), getattr(error, "lineno", None))
            raise TapeteError(Problem(_UNREADABLE, place)) from None
        saved = cls(file, data)
        if not isinstance(data, dict) or type(data.get("format")) is not int or data["format"] < 1:
            raise saved._fault(_DAMAGED.format(part="format"))
        if data["format"] > FORMAT:
            raise saved._fault(_NEWER.format(found=data["format"], known=FORMAT))
        for key, shape in _SHAPE.items():
            value, many = data.get(key), isinstance(shape, list)
            if not isinstance(value, list if many else shape) or (
                many and not all(isinstance(item, shape[0]) for item in value)
            ):
                raise saved._fault(_DAMAGED.format(part=key))
        return saved

    @property
    def players(self) -> list[str]:
        """Who sat in each seat."""
        return list(self.data["players"])

    def sentences(self, lang: str = "en") -> list[str]:
        """The log as it was told when the game was saved."""
        texts = [entry.get("text") for entry in self.data["log"]]
        return [str(text[lang]) for text in texts if isinstance(text, dict) and text.get(lang)]

    def resume(self, plugins: Iterable[str | PathLike[str]] = ()) -> Game:
        """Play the moves again. If that gives another game, name the first turn that differs."""
        data, place, host = self.data, Place(str(self.path)), Host(plugins)
        try:
            rules = restore(data, host, str(self.path))
            position = data.get("position")
            game = rules.new_game(
                data["seed"],
                players=len(self.players),
                decks=Node.of(data["decks"], place).items(),
                position=None if position is None else Node.of(position, place),
            )
        except RecursionError:
            raise self._fault(_UNREADABLE) from None
        except CallError as error:
            raise self._fault(error.problems[0].message) from None
        turn = None
        for text in data["moves"]:
            if turn != game.state.turn:
                turn = game.state.turn
                self._compare(game, str(turn))
            try:
                seat = f"p{game.decision.player + 1}"
                game.apply({f"{seat} {move}": move for move in game.decision.options}[text])
            except (KeyError, IllegalMove):
                raise self._differs(game) from None
            except RulesError as error:
                raise TapeteError(*self._differs(game).problems, *error.problems) from None
        self._compare(game, "end")
        return game

    def _compare(self, game: Game, key: str) -> None:
        if self.data["digests"].get(key) != game.digest():
            raise self._differs(game)

    def _differs(self, game: Game) -> TapeteError:
        return self._fault(_DIFFERS.format(turn=game.state.turn))

    def _fault(self, message: str) -> TapeteError:
        return TapeteError(Problem(message, Place(str(self.path))))


_DAMAGED = Text(
    "This is not a whole saved game: its '{part}' is missing, cut short or damaged.",
    "No es una partida guardada completa: su '{part}' falta, está cortado o dañado.",
)
_UNREADABLE = Text(
    "This is not a whole saved game: it is another kind of file, or is cut short or damaged.",
    "No es una partida guardada completa: es otro tipo de archivo, o está cortado o dañado.",
)
_NEWER = Text(
    "This save has format {found}, and this Tapete reads up to {known}. Upgrade Tapete.",
    "Esta partida usa el formato {found}, y este Tapete lee hasta el {known}. Actualiza Tapete.",
)
_DIFFERS = Text(
    "The game differs from the save at turn {turn}: "
    "the file was edited, or the rules have changed.",
    "La partida difiere de lo guardado en el turno {turn}: "
    "se editó el archivo o cambiaron las reglas.",
)
