"""The compiler that the kernel calls: text in, abilities and located problems out."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from tapete import CardDef, Problem, Text, Variant
from tapete.files import Node, Report, fold, suggest
from tapete_dsl.cursor import Scope
from tapete_dsl.lexer import Atom, ScriptError, abilities
from tapete_dsl.parser import parse
from tapete_dsl.scripts import Script
from tapete_dsl.steps import effect
from tapete_dsl.values import keyword_label, read_quality
from tapete_dsl.vocabulary import Vocabulary, key
from tapete_dsl.words import Change, Keyword, Word

MAX_LENGTH = 2_000
MAX_ATOMS = 150


class Compiler:
    """Compiles the scripts of one ruleset."""

    def __init__(
        self,
        variant: Variant,
        words: Mapping[str, Sequence[object]],
        elsewhere: Callable[[], Mapping[str, Sequence[object]]],
    ) -> None:
        self.variant = variant
        self.vocabulary = Vocabulary(words)
        self.labels: dict[str, str] = {
            word.name: Text(keyword_label(word, "en"), keyword_label(word, "es"))
            for word in self.vocabulary.of(Keyword)
        }
        self.labels |= {c.stat: c.label for c in self.vocabulary.of(Change) if c.label}
        self._elsewhere = elsewhere
        self._tags: tuple[object, dict[str, str]] = (None, {})

    def compile(
        self, script: Node, card: CardDef, cards: Mapping[str, CardDef], report: Report
    ) -> CardDef:
        text = str(script.value)
        if len(text) > MAX_LENGTH:
            raise script.error(_TOO_LONG)
        scope = Scope(
            self.vocabulary, self.variant, card, cards, self._tags_of(cards), effect, read_quality
        )
        gathered, errors = Script(scope), []
        for atoms in abilities(text, self.vocabulary):
            strange = [atom for atom in atoms if atom.kind in ("unknown", "odd")]
            errors += [self._explain(atom, atoms, text, cards) for atom in strange[:5]]
            if len(atoms) > MAX_ATOMS:
                errors.append(ScriptError(_TOO_LONG, atoms[0].start))
            elif not strange:
                try:
                    gathered.add(parse(atoms))
                except ScriptError as error:
                    errors.append(error)
        for severity, found in (("error", errors), ("warning", scope.warnings)):
            report.extend(
                Problem(e.message, script.locate(e.offset), card.name, severity) for e in found
            )
        return gathered.finish()

    def _tags_of(self, cards: Mapping[str, CardDef]) -> dict[str, str]:
        if self._tags[0] is not cards:
            written = [
                card.fields[field]
                for card in cards.values()
                for field in ("name", *(field.name for field in card.type.fields if field.tag))
            ]
            self._tags = cards, {fold(tag): tag for tag in reversed(written) if tag}
        return self._tags[1]

    @cached_property
    def _foreign(self) -> dict[tuple[str, ...], str]:
        return {
            key(spelling): plugin
            for plugin, words in self._elsewhere().items()
            for word in words
            if isinstance(word, Word)
            for spelling in word.spellings()
        }

    def _explain(
        self, atom: Atom, atoms: list[Atom], text: str, cards: Mapping[str, CardDef]
    ) -> ScriptError:
        if atom.kind == "odd":
            if atom.text in "\"'":
                return atom.error("This quote is never closed.", "Estas comillas no se cierran.")
            return atom.error("A script cannot have '{}'.", "Una habilidad no puede llevar '{}'.")
        before = atoms[max(0, atoms.index(atom) - 1)]
        for start in (before.start, atom.start):
            words = key(text[start : start + 60])
            for length in range(len(words), start < atom.start, -1):
                if plugin := self._foreign.get(words[:length]):
                    return atom.error(
                        f"'{{}}' is a word of '{plugin}', which this variant does not use.",
                        f"'{{}}' es una palabra de '{plugin}', que esta variante no usa.",
                    )
        if atom.value in self._tags_of(cards):
            return atom.error('Put names in quotes: "{}".', 'Pon los nombres entre comillas: "{}".')
        written = self.vocabulary.written
        phrase = text[before.start : atom.start + len(atom.text)]
        hint = suggest(atom.text, written) or suggest(phrase, written)
        return atom.error("Unknown word '{}'.", "No existe la palabra '{}'.", hint)


_TOO_LONG = Text(
    f"A script has at most {MAX_LENGTH} characters, and each ability {MAX_ATOMS} words.",
    f"El límite es de {MAX_LENGTH} caracteres por carta y {MAX_ATOMS} palabras por habilidad.",
)
