"""What training leaves: the weights of moves and of positions, as plain data."""

from __future__ import annotations

import json
from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from math import tanh
from pathlib import Path

from tapete import State
from tapete_bots.learning.facts import OF_CARD, Facts, lateness, leads, root, sides
from tapete_dsl.cache import digest

TRIED = "tried"
"""The heading of what comes of a move in a sample."""


def _instincts() -> dict[str, Facts]:
    """Before any training, it would rather act than pass, and believes what it tries out."""
    return {"pass": {"": -1.0}, TRIED: {"gain": 1.0, "ends": 3.0, "wasted": -3.0}}


@dataclass(frozen=True, eq=False)
class Skill:
    moves: dict[str, Facts] = field(default_factory=_instincts)
    """For each heading of `Sight`, the weight of each feature under it."""
    positions: dict[str, list[float]] = field(default_factory=dict)
    """For each fact: its weight, what lateness adds to that, and the weight of its root."""
    games: int = 0
    met: dict[str, int] = field(default_factory=dict)
    """For each card, the games of training in which it came up."""
    cards: dict[str, str] = field(default_factory=dict)
    setting: str = ""
    """Digests of each card, and of the other rules, as they were when it last trained."""
    idle: list[str] = field(default_factory=list)
    """The verbs that it has learned never to prefer. Only training goes on weighing them."""
    outplayed: bool = False
    """Whether `greedy` clearly beat it after its first training."""

    def packed(self) -> bytes:
        data = {"checksum": digest(json.dumps(asdict(self)).encode()), "skill": asdict(self)}
        return json.dumps(data, separators=(",", ":")).encode() + b"\n"

    @staticmethod
    def read(file: Path) -> Skill | None:
        """None for a file that is missing or damaged."""
        with suppress(OSError, ValueError, TypeError, KeyError):
            data = json.loads(file.read_bytes())
            if data["checksum"] == digest(json.dumps(data["skill"]).encode()):
                return Skill(**data["skill"])
        return None

    def without(self, names: Container[str]) -> Skill:
        """With all that it knew of these cards forgotten."""
        return replace(
            self,
            moves={k: v for k, v in self.moves.items() if k.partition(OF_CARD)[2] not in names},
            positions={
                k: v for k, v in self.positions.items() if k.partition(OF_CARD)[2] not in names
            },
            met={name: games for name, games in self.met.items() if name not in names},
        )

    def score(self, lead: Mapping[str, float], late: float) -> float:
        """The log-odds of winning with this lead."""
        score, known = 0.0, self.positions
        for fact, amount in lead.items():
            if weights := known.get(fact):
                score += amount * (weights[0] + late * weights[1]) + root(amount) * weights[2]
        return score

    def chances(self, state: State) -> list[float]:
        """Each seat's chance of winning. It reads secrets, so a bot asks it only of a sample."""
        if state.result:
            return rewards(state)
        found = [chance(self.score(lead, lateness(state))) for lead in leads(state)]
        found += [1 - found[0]] * (sides(state) == 2)
        return [found[seat % len(found)] for seat in state.seats]


def chance(score: float) -> float:
    return 0.5 + tanh(score / 2) / 2


def points(state: State) -> list[float]:
    """1 for each winner. A game that nobody won favours no side, and with no rivals is a loss."""
    winners, count = state.result.winners if state.result else (), sides(state)
    return [float(seat in winners) if winners or count == 1 else 1 / count for seat in state.seats]


def rewards(state: State) -> list[float]:
    """What bots play for. With no rivals a loss counts by its score, as wins may be too rare."""
    found, scripts = points(state), state.rules.scripts
    for name, sign in (("score", 1), ("penalty", -1)):
        if name in scripts and not any(found):
            score = sign * scripts[name].value(state, 0)
            found = [0.4 + 0.4 * score / (abs(score) + 10)] * len(found)
    return found
