"""Invariant 1: a fork, an undo and a save go on exactly as the original would."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

from tapete import Game, IllegalMove, SavedGame, Stream, save
from tapete_testing.playout import Playout, detour, fingerprint
from tapete_testing.violations import Breach

_AHEAD = 25
_HINT = "is something kept outside the state?"


def check(play: Playout) -> None:
    _values_are_immutable(play)
    chance = Stream(play.seed, "one state")
    for step, game in play.probes(8):
        before, fork = fingerprint(game), game.fork()
        # Playing elsewhere first disturbs whatever the games share.
        detour(game, chance, _AHEAD)
        if fingerprint(game) != before:
            raise Breach(f"playing a fork made after move {step} changed the original; {_HINT}")
        made = _follow(play, fork, step, "a fork")
        fork.undo(made)
        if fingerprint(fork) != before:
            raise Breach(f"undoing back to move {step} gives another game; {_HINT}")
        _follow(play, fork, step, "an undone game")
    for step, game in play.walk():
        if step == len(play.moves) // 2:
            _follow(play, _saved_and_resumed(game), step, "a resumed save")
            break


def _values_are_immutable(play: Playout) -> None:
    for _, game in play.walk():
        stored = [(f"state.vars[{key!r}]", value) for key, value in game.state.vars.items()]
        for name, marked in game.state.marks.items():
            stored += [(f"the mark {name!r}", value) for value in marked.values()]
        for place, value in stored:
            try:
                hash(value)
            except TypeError:
                raise Breach(f"{place} holds a mutable value, which forks would share") from None


def _follow(play: Playout, game: Game, start: int, what: str) -> int:
    """Make the next recorded moves, expecting the recorded games, and say how many."""
    moves = play.moves[start : start + _AHEAD]
    for step, move in enumerate(moves, start + 1):
        told = len(game.state.log)
        try:
            game.apply(move)
        except IllegalMove:
            raise Breach(f"{what} refuses the original's move {step}; {_HINT}") from None
        if fingerprint(game, told) != play.trace[step]:
            raise Breach(f"{what} differs from the original after move {step}; {_HINT}")
    return len(moves)


def _saved_and_resumed(game: Game) -> Game:
    with TemporaryDirectory() as folder:
        files = {
            Path(folder, f"{plugin.name}.py"): plugin.source
            for plugin in game.rules.plugins
            if plugin.source is not None
        }
        for path, source in files.items():
            path.write_bytes(source)
        save(game, Path(folder, "game.json"))
        return SavedGame.open(Path(folder, "game.json")).resume(files)
