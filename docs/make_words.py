"""Write the word references from the vocabulary."""

from pathlib import Path

from click.testing import CliRunner

from tapete.main import command

TITLES = {"campeon": "Campeón", "esbirros": "Esbirros", "orbita": "Órbita"}
OPENINGS = {
    ("en", ".md"): """\
# The words of {title}

Generated from the vocabulary; `tapete words {variant}` shows the same.
[The language](language.md) says how they combine. ([En español](words-{variant}.es.md).)
""",
    ("es", ".es.md"): """\
# Las palabras de {title}

Esta lista sale del propio vocabulario; `tapete words {variant}` muestra lo mismo.
[El lenguaje](language.es.md) explica cómo se combinan. ([In English](words-{variant}.md).)

«N» es una cantidad, y «…», una carta, un jugador o un lugar. Los verbos se pueden conjugar. La
lista no agota las combinaciones: vale «al comienzo de cada turno tuyo», aunque no aparezca.
""",
}


def pages() -> dict[str, str]:
    """The text of each page, by its file's name."""
    found = {}
    for variant, title in TITLES.items():
        for (lang, end), opening in OPENINGS.items():
            call = ["words", variant, "--markdown", "--lang", lang]
            tables = CliRunner().invoke(command(), call, catch_exceptions=False).stdout
            start = opening.format(title=title, variant=variant)
            found[f"words-{variant}{end}"] = f"{start}\n{tables.strip()}\n"
    return found


if __name__ == "__main__":
    for name, page in pages().items():
        Path(__file__).with_name(name).write_text(page, "utf-8", newline="\n")
