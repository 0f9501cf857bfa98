"""This checkout beside another installation, by CPU time. It needs a Unix.

python benchmarks/release.py OTHER/bin/python [speed|strength|width|pricing|sets]...

Both run at the same moment, so that the load on the machine slows them alike. Both play with
the other's cards. `sets` is the exception: this checkout's `search` plays with each one's cards.
"""

import importlib
import json
import os
import subprocess
import sys
import tempfile
from math import sqrt
from pathlib import Path
from statistics import fmean, median
from typing import Any

from bots import match

import tapete

GAMES = """
import sys, time, tapete
rules = tapete.load(sys.argv[1], cards=sys.argv[3:])
greedy, began = rules.host.bot("greedy"), time.process_time()
for seed in range(int(sys.argv[2])):
    game = rules.new_game(seed)
    chairs = [(greedy(), tapete.Seat(game, n, seed)) for n in game.state.seats]
    while not game.over:
        bot, seat = chairs[game.decision.player]
        game.apply(bot.choose(seat))
print(int(sys.argv[2]) / (time.process_time() - began))
"""
WARM = "import tapete; print(len(tapete.load('campeon').cards))"
MISPRICED = {
    "Coloso": "cost: 1, attack: 6, defense: 6",
    "Ogro": "cost: 1, attack: 4, defense: 4",
    "Lastre": "cost: 7, attack: 2, defense: 2",
}
FOLDER = Path(tempfile.mkdtemp())


def together(*commands: list[str]) -> list[tuple[Any, float]]:
    """Each command's output as JSON, and its seconds of CPU."""
    results, files = [], [tempfile.TemporaryFile() for _ in commands]  # noqa: SIM115
    started = [
        subprocess.Popen(command, stdout=file, stderr=subprocess.DEVNULL, cwd=FOLDER)
        for command, file in zip(commands, files, strict=True)
    ]
    for process, file in zip(started, files, strict=True):
        _, process.returncode, usage = os.wait4(process.pid, 0)
        file.seek(0)
        results.append((json.load(file), usage.ru_utime + usage.ru_stime))
    return results


def same_cards(other: str, variant: str) -> str:
    """A card file with the other installation's cards."""
    path = FOLDER / f"{variant}.yaml"
    subprocess.run([other, "-m", "tapete", "cards", variant, "--out", path], cwd=FOLDER, check=True)
    return str(path)


def speed(other: str) -> None:
    for variant in ("campeon", "esbirros"):
        args = ["-c", GAMES, variant, "100", same_cards(other, variant)]
        (new, _), (old, _) = together([sys.executable, *args], [other, *args])
        print(f"{variant}: {new:.1f} games a second against {old:.1f}, {new / old:.2f} times")


def strength(other: str) -> None:
    """The other's `greedy` is imported here, since it uses only the public API."""
    ours = importlib.import_module("tapete_bots.greedy").Greedy
    where = "import tapete_bots; print(tapete_bots.__path__[0])"
    folder = subprocess.check_output([other, "-c", where], text=True, cwd=FOLDER).strip()
    for name in [name for name in sys.modules if name.startswith("tapete_bots.")]:
        del sys.modules[name]
    sys.modules["tapete_bots"].__path__[:] = [folder]
    sys.path.append(str(Path(folder).parent))  # For any package that only the other has.
    theirs = importlib.import_module("tapete_bots.greedy").Greedy
    for variant in ("campeon", "esbirros"):
        print(f"{variant}: this greedy against the other's: ", end="")
        print(match(tapete.load(variant), ours, theirs, 200))


def effort(card: dict[str, Any], seconds: float) -> float:
    """The seconds that an interval of ±2 points would take, since width falls as their root."""
    return float(seconds * ((card["high"] - card["low"]) / 0.04) ** 2)


def width(other: str) -> None:
    """Each plays as many games. The training for the other's cards is cached first."""
    shared = ["campeon", "--cards", same_cards(other, "campeon"), "--jobs", "1", "--json"]
    runs = [[python, "-m", "tapete", "simulate", *shared] for python in (other, sys.executable)]
    together(*([*run, "--games", games] for run, games in zip(runs, ("1", "100"), strict=True)))
    results = together(*([*run, "--games", "1000"] for run in runs))
    theirs, ours = (
        {card["name"]: effort(card, seconds) for card in data["cards"] if card["impact"]}
        for data, seconds in results
    )
    gain = median(theirs[name] / ours[name] for name in theirs.keys() & ours.keys())
    print("1,000 games take {1:.0f} s against {0:.0f}".format(*(took for _, took in results)))
    print(f"simulate: the median card's interval comes {gain:.1f} times sooner")


def pricing(other: str) -> None:
    """Each has loaded the variant once. The time includes training for the new card."""
    totals = [0.0, 0.0]
    for seed, (name, numbers) in enumerate(MISPRICED.items()):
        os.environ["XDG_CACHE_HOME"] = str(FOLDER / name)
        together(*([python, "-c", WARM] for python in (sys.executable, other)))
        card = FOLDER / f"{name}.yaml"
        card.write_text(f"- {{name: {name}, type: unidad, {numbers}}}", "utf-8")
        args = ["-m", "tapete", "balance", "campeon", "--cards", str(card), "--card", name]
        args += ["--jobs", "1", "--json", "--seed", str(seed)]
        for at, (data, seconds) in enumerate(together([sys.executable, *args], [other, *args])):
            who, cost = ("this", "the other")[at], data["cards"][0]["suggested_cost"]
            print(
                f"{name}, {who}: a cost of {cost} after {data['games']} games and {seconds:.0f} s"
            )
            totals[at] += seconds
    print(f"pricing: {totals[1] / totals[0]:.1f} times sooner")


def sets(other: str) -> None:
    """How far the cards' impacts are from 0, once what luck adds to that is taken away."""
    for variant, games in (("esbirros", 480), ("campeon", 720)):
        args = [sys.executable, "-m", "tapete", "simulate", variant, "--games", str(games)]
        args += [
            *["--player", "search:iterations=4"] * 2,
            "--seed",
            "2026",
            "--jobs",
            "1",
            "--json",
        ]
        results = together(args, [*args, "--cards", same_cards(other, variant)])
        for whose, (data, _) in zip(("these", "the other's"), results, strict=True):
            cards = [card for card in data["cards"] if card["impact"] is not None]
            pairs = [(100 * c["impact"], 100 * (c["high"] - c["low"]) / 3.92) for c in cards]
            excess = fmean(value**2 - error**2 for value, error in pairs)
            doubt = (
                2
                * sqrt(sum(e**2 * max(4 * v**2 - 2 * e**2, 2 * e**2) for v, e in pairs))
                / len(pairs)
            )
            print(f"{variant}, {whose} cards: a mean square of {excess:.0f} ± {doubt:.0f} points")
            print("  Standing out:", [(c["name"], c["impact"]) for c in cards if c["stands_out"]])
            print("  Decks:", data["decks"], flush=True)


PARTS = {"speed": speed, "width": width, "strength": strength, "pricing": pricing, "sets": sets}

if __name__ == "__main__":
    for part in sys.argv[2:] or PARTS:
        PARTS[part](sys.argv[1])
