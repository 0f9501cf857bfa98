"""The compiler that the kernel calls: text in, abilities and located problems out."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from tapete import CardDef, Problem, Text, Variant
from tapete.files import Node, Report
from tapete_dsl import tree
from tapete_dsl.advice import advice
from tapete_dsl.compiling.abilities import compiled
from tapete_dsl.names import Names
from tapete_dsl.pieces import Piece
from tapete_dsl.remembered import Remembered
from tapete_dsl.setting import Doubt, Setting
from tapete_dsl.vocabulary import Vocabulary, key
from tapete_dsl.words import Change, Keyword, Word, opening

MAX_EXPLAINED = 5


class Compiler:
    """Compiles the scripts of one ruleset."""

    def __init__(
        self,
        variant: Variant,
        words: Mapping[str, Sequence[object]],
        elsewhere: Callable[[], Mapping[str, Sequence[object]]],
    ) -> None:
        self.variant = variant
        self.vocabulary = Vocabulary(words, variant)
        self.labels: dict[str, str] = {
            word.name: Text(opening(word.wording("en")), opening(word.wording("es")))
            for word in self.vocabulary.of(Keyword)
        }
        self.labels |= {c.stat: c.label for c in self.vocabulary.of(Change) if c.label}
        self._elsewhere = elsewhere
        self._names = Names({})
        self._remembered = Remembered(self.vocabulary, variant)

    def setting(self, card: CardDef, cards: Mapping[str, CardDef]) -> Setting:
        if self._names.cards is not cards:
            self._names = Names(cards)
        return Setting(self.vocabulary, self.variant, self._names, card)

    def compile(
        self, script: Node, card: CardDef, cards: Mapping[str, CardDef], report: Report
    ) -> CardDef:
        text = str(script.value)
        setting = self.setting(card, cards)
        known_by = self._remembered.key(text, setting)
        abilities = self._remembered.get(known_by)
        doubts: list[Doubt] = []
        if abilities is None:
            abilities, doubts, whole = self._read(script, setting, report)
            if whole and not doubts:
                self._remembered.keep(known_by, abilities)
        for doubt in dict.fromkeys([*doubts, *advice(abilities, setting)]):
            from tapete_dsl.mistakes import told

            place = script.locate(doubt.span[0])
            report.append(Problem(told(doubt, text, setting), place, card.name, "warning"))
        return compiled(abilities, setting)

    def _read(
        self, script: Node, setting: Setting, report: Report
    ) -> tuple[tuple[tree.Ability, ...], list[Doubt], bool]:
        """What can be read, the doubts about it, and whether that is the whole script."""
        # A run that remembers every script never imports the reader.
        from tapete_dsl.mistakes import explain
        from tapete_dsl.reader import MAX_LENGTH, TOO_LONG, Unparsed, read

        text = str(script.value)
        if len(text) > MAX_LENGTH:
            raise script.error(TOO_LONG)
        reading = read(text, setting)
        for failure in reading.failures[:MAX_EXPLAINED]:
            if not failure.follows or isinstance(failure.error, Unparsed):
                message, offset = explain(failure, text, setting, self._foreign)
                report.append(Problem(message, script.locate(offset), setting.card.name))
        return reading.abilities, [*reading.doubts], not reading.failures

    @cached_property
    def _others(self) -> dict[tuple[str, ...], str]:
        return {
            key(spelling): plugin
            for plugin, words in self._elsewhere().items()
            for word in words
            if isinstance(word, Word)
            for spelling in word.spellings()
            if not self.vocabulary.spells(spelling)
        }

    def _foreign(self, run: list[Piece]) -> str:
        """The plugin, not in use, whose word these pieces start with."""
        starts = (key(" ".join(piece.value for piece in run[:n])) for n in range(1, 5))
        return next(
            (self._others[start] for start in starts if start and start in self._others), ""
        )
