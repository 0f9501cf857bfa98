"""Whether `balance` finds cards that were planted in Campeón, and leaves identical ones alone.

python benchmarks/planted.py BOT GAMES SEEDS

Two decks hold twenty identical 3/3s for 3, and a 6/6 for 1, a 1/1 for 7 and one more fair card
are in no deck. Any verdict of strong or weak on the twenty or the fair one is a false alarm.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

TWINS = [f"Igual {n}" for n in range(1, 21)]
PLANTED = {"Coloso": (1, 6, 6), "Inválido": (7, 1, 1), "Corriente": (3, 3, 3)}


def plant(folder: Path) -> None:
    numbers = {**PLANTED, **dict.fromkeys(TWINS, (3, 3, 3))}
    cards = [
        {"name": name, "type": "unidad", "cost": cost, "attack": attack, "defense": defense}
        for name, (cost, attack, defense) in numbers.items()
    ]
    decks = [
        {"name": name, "champion": champion, "artifact": artifact, "resources": {kind: 10}}
        | {"cards": {twin: 1 + (n + shift) % 2 for n, twin in enumerate(TWINS)}}
        for shift, (name, champion, artifact, kind) in enumerate(
            [
                ("Uno", "Nigromante", "Filacteria", "sangre"),
                ("Dos", "Astróloga", "Astrolabio roto", "mana"),
            ]
        )
    ]
    (folder / "cards.yaml").write_text(json.dumps(cards, indent=1, ensure_ascii=False), "utf-8")
    for deck in decks:
        (folder / f"{deck['name']}.yaml").write_text(json.dumps(deck, ensure_ascii=False), "utf-8")


def main(bot: str, games: str, seeds: int) -> None:
    verdicts, costs, alarms = Counter[tuple[str, str]](), Counter[tuple[str, int]](), 0
    command = [sys.executable, "-m", "tapete", "balance", "campeon", "--cards", "cards.yaml"]
    command += ["--deck", "Uno.yaml", "--deck", "Dos.yaml", "--player", bot, "--player", bot]
    command += [f"--card={name}" for name in (*PLANTED, *TWINS)]
    with tempfile.TemporaryDirectory() as folder:
        plant(Path(folder))
        for seed in range(seeds):
            args = ["--games", games, "--seed", str(seed), "--jobs", "1", "--json"]
            output = subprocess.run([*command, *args], cwd=folder, capture_output=True, check=True)
            cards = json.loads(output.stdout)["cards"]
            off = [card for card in cards if card["verdict"] in ("strong", "weak")]
            alarms += any(card["name"] not in ("Coloso", "Inválido") for card in off)
            costs.update((card["name"], card["suggested_cost"]) for card in off)
            verdicts.update((card["name"].split()[0], card["verdict"]) for card in cards)
    for (name, verdict), count in sorted(verdicts.items()):
        print(f"{name}: {verdict} {count} times")
    print("Suggested costs:", *(f"{name} {cost} ({n} times);" for (name, cost), n in costs.items()))
    print(f"Runs with a false alarm: {alarms} of {seeds}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
