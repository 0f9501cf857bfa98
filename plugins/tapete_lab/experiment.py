"""Which games are played. A game's number and the seed fix everything about it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tapete import Bot, Decision, Deck, Game, Move, Rules, Seat, Stream, TapeteError
from tapete.files import Node
from tapete_bots.learning.skill import Skill
from tapete_bots.learning.training import KNOWN
from tapete_lab.habits import HABITS
from tapete_lab.trials import Orders, Trials, Way


@dataclass(frozen=True)
class Arm:
    """One version of the game. `decks` are plain data, so that they can travel to a worker."""

    label: str
    rules: Rules
    decks: list[dict[str, object]]
    costs: Mapping[str, int] = field(default_factory=dict)
    """The cards that are on trial at another cost."""
    skills: Sequence[Mapping[tuple[int, int], Skill]] = ({},)
    """What its bots have learned in each separate training, by seats and effort."""


class _Limited(Seat):
    """Shows a bot only some of its options."""

    def __init__(self, game: Game, seed: int, options: Sequence[Move]) -> None:
        asked = game.decision
        super().__init__(game, asked.player, seed)
        default = asked.assumed if asked.assumed in options else None
        self._asked = Decision(asked.player, options, asked.prompt, default, asked.card)

    @property
    def decision(self) -> Decision:
        return self._asked

    def distinct_options(self) -> list[Move]:
        return list(self._asked.options)


@dataclass(frozen=True)
class Lineup:
    players: list[str]
    decks: list[Deck]
    picks: Sequence[tuple[Way, int, str, list[str]]] = ()
    """Cards that were picked at random for a seat, each with the pool that it came from."""


@dataclass(frozen=True)
class Played:
    """A game, as far as it got."""

    seed: int
    lineup: Lineup
    game: Game | None
    trials: Trials | None = None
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
    orders: Orders = field(default_factory=Orders)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    @cached_property
    def _decks(self) -> list[list[Deck]]:
        return [[arm.rules.deck(Node.of(deck)) for deck in arm.decks] for arm in self.arms]

    @cached_property
    def _bots(self) -> dict[str, Callable[[], Bot]]:
        host = self.arms[0].rules.host
        return {spec: HABITS.get(spec) or host.bot(spec) for spec in self.players}

    @property
    def sides(self) -> int:
        return self.arms[0].rules.teams or len(self.players)

    def arms_of(self, number: int) -> Sequence[int]:
        """The versions in which a game is played."""
        return range(len(self.arms))

    def cycle(self) -> int:
        """How many games it takes to play every line-up of decks once."""
        seats, pool = len(self.players), len(self.arms[0].decks) - self.fixed_decks
        return int(max(1, pool) ** (seats - self.fixed_decks) * (seats if self.both_seats else 1))

    def lineup(self, arm: int, number: int) -> Lineup:
        """Every deck plays its neighbour, then the next but one, and itself last of all.

        So a run that is too short for all the pairings still treats the decks alike.
        """
        seats = len(self.players)
        rest, shift = divmod(number, seats) if self.both_seats else (number, 0)
        decks, pool = self._decks[arm][: self.fixed_decks], self._decks[arm][self.fixed_decks :]
        index = -1
        while pool and len(decks) < seats:
            rest, step = divmod(rest, len(pool))
            index = (index + step + 1) % len(pool)
            decks.append(pool[index])
        return Lineup(self.players[shift:] + self.players[:shift], decks[shift:] + decks[:shift])

    def overrule(self, game: Game, move: Move, trials: Trials, random: Stream) -> Move | None:
        """A move to make in place of a bot's, as a trial."""
        return None

    def play(self, arm: int, number: int) -> Played:
        seed, lineup = Stream(self.seed, f"game {number}").below(10**12), self.lineup(arm, number)
        version, game, random = self.arms[arm], None, Stream(seed, "trials")
        line = Stream(seed, "training").below(len(version.skills))
        KNOWN[version.rules] = dict(version.skills[line])
        try:
            bots = [self._bots[spec]() for spec in lineup.players]
            game = version.rules.new_game(seed, players=len(bots), decks=lineup.decks)
            seats = [Seat(game, n, seed) for n in game.state.seats]
            trials = Trials(game, version.costs, self.orders, line)
            for way, seat, came, pool in lineup.picks:
                trials.add(way, seat, 0, came, pool)
            while not game.over:
                decision = seats[game.decision.player].decision
                seat, allowed = decision.player, trials.allowed(decision, game.state.turn)
                if len(allowed) == len(decision.options):
                    move = bots[seat].choose(seats[seat])
                elif (move := bots[seat].choose(_Limited(game, seed, allowed))) not in allowed:
                    move, bots[seat] = allowed[0], self._bots[lineup.players[seat]]()
                trials.note(decision, move)
                if (other := self.overrule(game, move, trials, random)) and other != move:
                    # A bot may count on having made its own move, so a new one takes over.
                    move, bots[seat] = other, self._bots[lineup.players[seat]]()
                game.apply(move)
        except TapeteError as error:
            return Played(seed, lineup, game, error=error.problems[0].message)
        except Exception as error:  # A bot is a plugin too, and one bad game must not lose the run.
            return Played(seed, lineup, game, error=f"{type(error).__name__}: {error}")
        trials.finish(game)
        return Played(seed, lineup, game, trials)
