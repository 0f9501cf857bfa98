"""Write the word references from the vocabulary."""

import subprocess
import sys
from pathlib import Path

TITLES = {"campeon": "Campeón", "esbirros": "Esbirros"}


def page(variant: str) -> str:
    command = [
        sys.executable,
        "-X",
        "utf8",
        "-m",
        "tapete",
        "words",
        variant,
        "--markdown",
        "--lang",
        "en",
    ]
    tables = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    lead = f"Generated from the vocabulary; `tapete words {variant}` shows the same."
    lead += "\n[The language](language.md) says how they combine."
    return f"# The words of {TITLES[variant]}\n\n{lead}\n\n{tables.strip()}\n"


if __name__ == "__main__":
    for name in TITLES:
        Path(__file__).with_name(f"words-{name}.md").write_text(page(name), "utf-8")
