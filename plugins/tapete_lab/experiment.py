"""Which games are played. A game's number and the seed fix everything about it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tapete import Bot, Deck, Game, Rules, Seat, Stream, TapeteError
from tapete.files import Node


@dataclass(frozen=True)
class Arm:
    """One version of the game. `decks` are plain data, so that they can travel to a worker."""

    label: str
    rules: Rules
    decks: list[dict[str, object]]


@dataclass(frozen=True)
class Played:
    """A game, as far as it got."""

    game: Game | None
    players: list[str]
    error: str = ""


@dataclass(frozen=True)
class Experiment:
    """Versions of a game, each to be played on the same seeds by the same bots."""

    arms: list[Arm]
    players: list[str]
    seed: int
    fixed_decks: int = 0
    """How many of each arm's decks are the first seats'. Other seats rotate through the rest."""
    both_seats: bool = False
    """Whether each line-up is also played with everyone moved on a seat."""
    watched: list[str] = field(default_factory=list)
    """The cards that differ between the arms."""

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    @cached_property
    def _decks(self) -> list[list[Deck]]:
        return [[arm.rules.deck(Node.of(deck)) for deck in arm.decks] for arm in self.arms]

    @cached_property
    def _bots(self) -> dict[str, Callable[[], Bot]]:
        return {spec: self.arms[0].rules.host.bot(spec) for spec in self.players}

    def play(self, arm: int, number: int) -> Played:
        seats = len(self.players)
        seed = Stream(self.seed, f"game {number}").below(10**12)
        lineup, shift = divmod(number, seats) if self.both_seats else (number, 0)
        decks, pool = self._decks[arm][: self.fixed_decks], self._decks[arm][self.fixed_decks :]
        while pool and len(decks) < seats:
            lineup, index = divmod(lineup, len(pool))
            decks.append(pool[index])
        players, decks = self.players[shift:] + self.players[:shift], decks[shift:] + decks[:shift]
        game = None
        try:
            game = self.arms[arm].rules.new_game(seed, players=seats, decks=decks)
            chairs = [(self._bots[spec](), Seat(game, n, seed)) for n, spec in enumerate(players)]
            while not game.over:
                bot, seat = chairs[game.decision.player]
                game.apply(bot.choose(seat))
        except TapeteError as error:
            return Played(game, players, error.problems[0].message)
        except Exception as error:  # A bot is a plugin too, and one bad game must not lose the run.
            return Played(game, players, f"{type(error).__name__}: {error}")
        return Played(game, players)
