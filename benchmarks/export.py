"""The CPU time and peak memory of `tapete export`, each in a new process. Not for Windows.

python benchmarks/export.py [CARDS...]

Every card has a photo-like picture of its own, of 900 × 900 pixels.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image


def make_variant(folder: Path, count: int) -> None:
    (folder / "cards").mkdir(parents=True)
    (folder / "variant.yaml").write_text("extends: esbirros\ninherit_cards: false\n")
    cards = []
    for n in range(count):
        bands = [Image.effect_noise((60, 60), 60).resize((900, 900)) for _ in "RGB"]
        Image.merge("RGB", bands).save(folder / f"{n}.jpg")
        script = f"Gana {n % 9 + 1} de maná y luego roba {n % 4 + 2} cartas."
        cards.append({"name": f"Carta {n}", "type": "accion", "script": script, "art": f"{n}.jpg"})
    (folder / "cards/all.yaml").write_text(json.dumps(cards))


def measure(*args: object) -> str:
    command = [sys.executable, "-m", "tapete", "export", *map(str, args)]
    _, status, used = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit("The export failed.")
    megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return f"{used.ru_utime + used.ru_stime:.0f} s, {megabytes:.0f} MB"


def main() -> None:
    for count in map(int, sys.argv[1:] or (100, 1000)):
        with tempfile.TemporaryDirectory() as temporary:
            make_variant(variant := Path(temporary, "many"), count)
            for kind in ("png", "tts"):
                taken = measure(variant, "--format", kind, "--out", Path(temporary, kind))
                print(f"{count} cards, {kind}: {taken}", flush=True)


if __name__ == "__main__":
    main()
