"""Start-up, workers, memory and the size of the set, through the real command. It needs a Unix.

python benchmarks/scale.py [--memory]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from engine import rate, tapete_decisions

import tapete

TAPETE = [sys.executable, "-m", "tapete"]
RANDOM = ["--player", "random", "--player", "random"]


def run(*args: str) -> tuple[float, float]:
    """Seconds on the clock, and peak megabytes."""
    began = time.perf_counter()
    process = subprocess.Popen(
        [*TAPETE, *args], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    assert status == 0, args
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def first_prompt() -> float:
    began, command = time.perf_counter(), [*TAPETE, "play", "campeon", "--seed", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        seen = b""
        while process.stdout and not seen.endswith(b"\n> "):
            seen += process.stdout.read(1)
        process.kill()
        return time.perf_counter() - began


def larger_sets(folder: Path) -> None:
    cards = [dict(card.written) for card in tapete.load("campeon").cards.values()]
    for times in (1, 10):
        copies = [
            {**c, "name": f"{c['name']} {n}"}
            for n in range(1, times)
            for c in cards
            if c["type"] != "recurso"
        ]
        (folder / "more.yaml").write_text(json.dumps(copies, indent=1))
        rules = tapete.load("campeon", cards=[folder / "more.yaml"])
        speed = max(rate(partial(tapete_decisions, rules)) for _ in range(3))
        print(f"{len(rules.cards)} cards: {speed:,.0f} decisions a second")


def main() -> None:
    if "--memory" in sys.argv:
        for games in ("4000", "10000"):
            print(
                f"{games} games: "
                f"{run('simulate', 'esbirros', *RANDOM, '--games', games, '--jobs', '1')[1]:.1f} MB"
            )
        return
    print(f"tapete --help: {min(run('--help')[0] for _ in range(5)):.2f} s")
    print(f"First prompt of Campeón: {min(first_prompt() for _ in range(5)):.2f} s")
    one, two = (
        run("simulate", "campeon", *RANDOM, "--games", "4000", "--jobs", jobs)[0] for jobs in "12"
    )
    print(f"Two workers: {one / two:.2f} times as fast as one ({one:.1f} s, {two:.1f} s)")
    with tempfile.TemporaryDirectory() as folder:
        larger_sets(Path(folder))


if __name__ == "__main__":
    main()
