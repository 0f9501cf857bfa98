"""The engine beside two peers, in one run, by CPU time. The rounds alternate, and the best counts.

pip install catanatron==3.2.1 open-spiel==2.0.2
python benchmarks/engine.py [--profile]
"""

import cProfile
import pstats
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

import tapete

ROUNDS = 3


def rate(play: Callable[[], int]) -> float:
    began = time.process_time()
    return play() / (time.process_time() - began)


def tapete_decisions(rules: tapete.Rules, games: int = 200) -> int:
    """Set-up is included, and only decisions with two or more options count."""
    rng, counted = random.Random(1), 0
    for seed in range(games):
        game = rules.new_game(seed)
        while not game.over:
            options = game.decision.options
            counted += len(options) > 1
            game.apply(rng.choice(options))
    return counted


def tapete_fork(rules: tapete.Rules) -> float:
    """Microseconds, over a fork at every decision of 20 games."""
    rng, spent, forks = random.Random(1), 0.0, 0
    for seed in range(20):
        game = rules.new_game(seed)
        while not game.over:
            began = time.process_time()
            game.fork()
            spent, forks = spent + time.process_time() - began, forks + 1
            game.apply(rng.choice(game.decision.options))
    return 1e6 * spent / forks


def catan_game(seed: int) -> Any:
    catan = import_module("catanatron")
    return catan.Game(
        [catan.RandomPlayer(catan.Color.RED), catan.RandomPlayer(catan.Color.BLUE)], seed=seed
    )


def catan_decisions() -> int:
    counted = 0
    for game in map(catan_game, range(1, 21)):
        game.play()
        counted += len(game.state.actions)
    return counted


def catan_copy() -> float:
    spent, copies = 0.0, 0
    for game in map(catan_game, range(1, 5)):
        while game.winning_color() is None and game.state.num_turns < 1000:
            began = time.process_time()
            game.copy()
            spent, copies = spent + time.process_time() - began, copies + 1
            game.play_tick()
    return 1e6 * spent / copies


def spiel_decisions() -> int:
    rng, counted, game = random.Random(1), 0, import_module("pyspiel").load_game("crazy_eights")
    for _ in range(500):
        state = game.new_initial_state()
        while not state.is_terminal():
            actions = state.legal_actions()
            counted += len(actions) > 1 and not state.is_chance_node()
            state.apply_action(rng.choice(actions))
    return counted


def main() -> None:
    campeon, esbirros = tapete.load("campeon"), tapete.load("esbirros")
    if "--profile" in sys.argv:
        with cProfile.Profile() as profile:
            tapete_decisions(campeon)
        pstats.Stats(profile).strip_dirs().sort_stats("cumulative").print_stats(40)
        return
    plays: dict[str, Callable[[], int]] = {
        "Campeón": partial(tapete_decisions, campeon),
        "Esbirros": partial(tapete_decisions, esbirros),
        "Catanatron": catan_decisions,
        "OpenSpiel crazy_eights": spiel_decisions,
    }
    rounds = [{name: rate(play) for name, play in plays.items()} for _ in range(ROUNDS)]
    best = {name: max(one[name] for one in rounds) for name in plays}
    for name, decisions in best.items():
        print(
            f"{name}: {decisions:,.0f} decisions a second, {decisions / best['Catanatron']:.2f} "
            "times Catanatron"
        )
    fork, copy = map(
        min, zip(*((tapete_fork(campeon), catan_copy()) for _ in range(ROUNDS)), strict=True)
    )
    print(
        f"Campeón fork: {fork:.0f} µs, {fork / copy:.2f} times Catanatron's copy of {copy:.0f} µs"
    )


if __name__ == "__main__":
    main()
