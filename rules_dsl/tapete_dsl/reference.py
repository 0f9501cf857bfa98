"""A ruleset's words as a reference for designers."""

from __future__ import annotations

from dataclasses import dataclass

from tapete import Rules, Text, say
from tapete_dsl.vocabulary import Vocabulary
from tapete_dsl.words import Word


@dataclass(frozen=True)
class Entry:
    """One word. `help` and `example` come in both languages."""

    name: str
    kind: str
    plugin: str
    spellings: tuple[str, ...]
    help: str
    example: str


def glossary(rules: Rules) -> list[Entry]:
    """Every word that the ruleset's scripts can use."""
    vocabulary: Vocabulary | None = getattr(rules.compiler, "vocabulary", None)
    name, held = (
        next((card.name for card in rules.cards.values() if trait in card.type.traits), "?")
        for trait in ("unit", "held")
    )

    def entry(word: Word, plugin: str) -> Entry:
        example = Text(
            *(
                say(word.example, lang).replace("NAME", name).replace("HELD", held)
                for lang in ("en", "es")
            )
        )
        spellings = [spelling.strip().lower() for spelling in word.spellings()]
        own = len(word.also) if spellings[: len(word.also)] == [s.lower() for s in word.also] else 0
        ordered = tuple(dict.fromkeys(spellings[own:] + spellings[:own]))
        return Entry(word.name, type(word).__name__.lower(), plugin, ordered, word.help, example)

    return [entry(*owned) for owned in vocabulary.owners.items()] if vocabulary else []
