"""Whether `balance` is right about cards that fool a short-sighted bot, in Campeón.

python benchmarks/verdicts.py FIRST_SEED SEEDS [CARD...]

Each run has the default options, and stops at its verdict. The right ones are model-labelled.
"""

import sys
import time
from pathlib import Path
from typing import Any

from tapete_lab import balance
from tapete_lab.options import Options

CASES = Path(__file__).parent.parent / "tests/plugins/balance"
RIGHT = {
    "slow": ("Bomba lenta", "strong"),
    "combo": ("Cerrojo", "strong"),
    "blank": ("Nada", "weak"),
    "slow-drain": ("Gotera", "strong"),
    "slow-harvest": ("Cosecha tardía", "strong"),
    "slow-trifle": ("Tisana", "weak"),
    "if-low": ("Remate", "strong"),
    "if-alone": ("Desquite", "strong"),
    "if-never": ("Quimera", "weak"),
    "both-heal": ("Tregua", "weak"),
    "both-discard": ("Mala racha", "weak"),
    "with-tokens": ("Tambor de hueso", "strong"),
    "with-partner": ("Martillo", "strong"),
    "plain": ("Coloso manso", "fair"),
}


def stop_once_named(progress: dict[str, Any]) -> None:
    if progress["note"].startswith("1 named"):
        raise KeyboardInterrupt


def judge(file: str, name: str, seed: int) -> dict[str, Any]:
    given = balance.make_context(None, ["campeon", "--jobs=1", f"--seed={seed}"]).params
    options = Options.of(given, stop_once_named)
    from tapete_lab import balancing

    loading = {"cards": [CASES / f"{file}.yaml"], "house_rules": {}, "changes": {}, "plugins": []}
    return balancing.balance("campeon", (name,), loading, options)[1]


if __name__ == "__main__":
    first, seeds = map(int, sys.argv[1:3])
    for seed in range(first, first + seeds):
        for file, (name, right) in RIGHT.items():
            if name in sys.argv[3:] or not sys.argv[3:]:
                began, data = time.process_time(), judge(file, name, seed)
                card = data["cards"][0]
                said = card["reason"] or ("right" if card["verdict"] == right else "WRONG")
                print(
                    f"{name}, seed {seed}: {card['verdict']} ({said}); impact {card['impact']}, "
                    f"forced {card['forced']['impact']}, blank {card['blank']['impact']}, "
                    f"played {card['played']}; {data['games']} games, "
                    f"{time.process_time() - began:.0f} s",
                    flush=True,
                )
