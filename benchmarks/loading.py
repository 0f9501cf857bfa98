"""How long cards take to load, in CPU time, each in a new process.

python benchmarks/loading.py [PYTHON]

PYTHON is another installation's interpreter, whose Campeón is timed in turn with this one's.
"""

import json
import os
import random
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

import tapete
from tapete.files import fold
from tapete_dsl.printing.abilities import lines

TREES = Path(__file__).parents[1] / "tests/rules_dsl/trees.py"
LOAD = (
    "import sys, time, tapete; tapete.load('campeon', cards=sys.argv[1:]); "
    "print(time.process_time())"
)
BLANK = {"type": "unidad", "attack": 1, "defense": 1}


def seconds(python: str, cache: str, *files: Path) -> float:
    """From the start of the process, so with the imports."""
    env = {**os.environ, "XDG_CACHE_HOME": cache, "PYTHONPYCACHEPREFIX": cache}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    return float(subprocess.check_output([python, "-c", LOAD, *files], env=env, cwd=cache))


def new_cards(count: int) -> list[dict[str, object]]:
    """Cards with generated scripts, all different, half of them in each language."""
    rules = tapete.load("campeon", new_cards=[{"name": "Prueba", **BLANK}])
    cards = {fold(name): card for name, card in rules.cards.items()}
    setting = rules.compiler.setting(rules.cards["Prueba"], cards)
    trees, scripts = runpy.run_path(str(TREES))["Trees"](setting, random.Random(1)), {}
    while len(scripts) < count:
        lang = ("en", "es")[len(scripts) % 2]
        texts = (tapete.say(text, lang) for _, text in lines(trees.script(), setting).values())
        scripts["\n".join(texts)] = None
    return [{"name": f"Nueva {n}", **BLANK, "script": text} for n, text in enumerate(scripts)]


def main() -> None:
    pythons = [sys.executable, *sys.argv[1:]]
    with tempfile.TemporaryDirectory() as cache:
        print(f"Campeón, first run: {seconds(sys.executable, cache):.2f} s")
        runs = [[seconds(python, cache) for python in pythons] for _ in range(9)]
        for python, times in zip(pythons, zip(*runs, strict=True), strict=True):
            print(f"Campeón, later runs: {min(times):.2f} s with {python}")
    with tempfile.TemporaryDirectory() as cache:
        cards, file = [{"name": "Prueba", **BLANK}, *new_cards(1000)], Path(cache, "new.yaml")
        file.write_text(json.dumps(cards, indent=1))
        words = sum(len(str(card.get("script", "")).split()) for card in cards) / 1000
        taken = seconds(sys.executable, cache, file)
        print(f"With 1,000 new cards of {words:.0f} words, first run: {taken:.1f} s")


if __name__ == "__main__":
    main()
