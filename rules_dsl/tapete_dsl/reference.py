"""A ruleset's words as a reference for designers."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from tapete import CardDef, Rules, Text, say
from tapete.files import Mechanics, fold
from tapete_dsl.compiler import Compiler
from tapete_dsl.completion import completions
from tapete_dsl.reader import MAX_LENGTH
from tapete_dsl.small_words.particle import Particle
from tapete_dsl.vocabulary import Vocabulary
from tapete_dsl.words import OwnKeyword, Word

WORD_KINDS = {
    "keyword": Text("Keywords", "Palabras clave"),
    "trigger": Text("Triggers", "Disparadores"),
    "activation": Text("Activated abilities", "Habilidades activadas"),
    "happening": Text("After 'when'", "Tras 'cuando'"),
    "verb": Text("Verbs", "Verbos"),
    "change": Text("Verbs that also work under 'always'", "Verbos que valen también con 'siempre'"),
    "noun": Text("Nouns", "Sustantivos"),
    "pronoun": Text("Pronouns", "Pronombres"),
    "adjective": Text("Adjectives", "Adjetivos"),
    "location": Text("Places", "Lugares"),
    "property": Text("Numbers", "Valores"),
    "quantity": Text("Numbers of the game", "Valores de la partida"),
    "condition": Text("Conditions", "Condiciones"),
    "term": Text("Kinds of payment", "Tipos de pago"),
    "particle": Text("Structure", "Estructura"),
}
"""The heading for each `Entry.kind`, in the order of a reference."""
_UNITS = r"(?i)\bunidad(?:e(s))?\b", r"carta\1"


@dataclass(frozen=True)
class Entry:
    """One word. `help` and `example` come in both languages."""

    name: str
    kind: str
    plugin: str
    spellings: tuple[str, ...]
    help: str
    example: str
    spanish: tuple[str, ...] = ()
    """Those of the spellings that are Spanish."""


def _spellings(word: Word) -> tuple[str, ...]:
    return tuple(dict.fromkeys(spelling.strip().lower() for spelling in word.spellings()))


def _spanish(word: Word) -> tuple[str, ...]:
    """What is left without the English. A word that is the same in both keeps that spelling."""
    also = tuple(Text(one, "") if isinstance(one, Text) else one for one in word.also)
    english = set(_spellings(replace(word, es="", also=also))) - {word.es.lower()}
    return tuple(one for one in _spellings(word) if one not in english) or _spellings(word)[:1]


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
        if name == "?":
            example = Text(re.sub(r"\bunit", "card", example), re.sub(*_UNITS, example.es))
        kind, meaning = type(word).__name__.lower(), word.help
        if own := next(
            (k for k in rules.keywords if isinstance(word, OwnKeyword) and k.name == word.name),
            None,
        ):
            kind, meaning = "keyword", Text(own.reading("en"), own.reading("es"))
        return Entry(word.name, kind, plugin, _spellings(word), meaning, example, _spanish(word))

    return (
        [
            entry(*owned)
            for owned in vocabulary.owners.items()
            if owned[0].example or not isinstance(owned[0], Particle)
        ]
        if vocabulary
        else []
    )


def complete(
    rules: Rules, card: CardDef, script: str, position: int | None = None, lang: str = ""
) -> list[tuple[int, str]]:
    """What can be written at a position of a card's script; by default, at its end.

    Each is an offset and the text that replaces `script[offset:position]`. With no `lang`, they
    are in the language of the sentence.
    """
    if not isinstance(rules.compiler, Compiler):
        return []
    # Indexing the names again is slow, and is needed only if no script has been compiled.
    scripted = any(one.fields["script"] for one in rules.cards.values())
    cards = None if scripted else {fold(name): one for name, one in rules.cards.items()}
    setting = rules.compiler.setting(card, cards, script[:MAX_LENGTH])
    if Mechanics.is_keyword(card):
        setting = setting.of_type()
    return completions(
        script[:MAX_LENGTH], len(script) if position is None else position, lang, setting
    )
