"""From a script's text to atoms: words with their meanings, numbers, names and punctuation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from tapete import Text
from tapete_dsl.particles import DROPPED, NUMBERS, TO, Particle
from tapete_dsl.vocabulary import LETTERS, Vocabulary, plain
from tapete_dsl.words import Word

W = TypeVar("W", bound=Word)

_PIECE = re.compile(
    r"""(?P<name>"[^"\n]*"|'[^'\n]*')"""
    r"|(?P<boost>[-+−–]?[0-9]+ ?/ ?[-+−–]?[0-9]+)"
    r"|(?P<number>[0-9]+(?:[.,][0-9]+)?)"
    rf"|(?P<word>{LETTERS.pattern})"
    r"|(?P<sign><=|>=|!=|==?|[-+−–*×<>≤≥≠(),:])"
    r"|(?P<stop>[.;\n])"
    r"|(?P<odd>[^\s\u200b\ufeff])"
)
_SAME = {":": ",", "==": "=", "≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "–": "-", "×": "*"}


class ScriptError(Exception):
    """A fault at one offset of a script."""

    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message, offset)
        self.message = message
        self.offset = offset


@dataclass(frozen=True)
class Atom:
    """`kind` is name, boost, number, word, unknown, sign, stop or odd."""

    kind: str
    text: str
    start: int
    value: str = ""
    meanings: tuple[Word, ...] = ()
    after_to: bool = False
    """Whether a dropped "to" came before it, which ends a selector."""

    def means(self, kind: type[W]) -> W | None:
        return next((word for word in self.meanings if isinstance(word, kind)), None)

    def is_(self, *names: str) -> bool:
        """Whether it is one of these particles or signs."""
        if self.kind == "sign":
            return self.value in names
        return any(isinstance(word, Particle) and word.name in names for word in self.meanings)

    def error(self, en: str, es: str, hint: str = "") -> ScriptError:
        """An error that points here. {} stands for the atom as it was written."""
        return ScriptError(Text(en, es).format(self.text[:60]) + hint, self.start)


def abilities(script: str, vocabulary: Vocabulary) -> Iterator[list[Atom]]:
    """The atoms of each ability. It goes on after a comma, before "then", and in parentheses."""
    atoms: list[Atom] = []
    depth = 0
    found = list(_atoms(script, vocabulary))
    for atom, following in zip(found, [*found[1:], None], strict=False):
        if atom.kind == "stop" and atoms and following and following.is_("then", "else", "so"):
            continue
        if atom.kind != "stop":
            depth += atom.is_("(") - atom.is_(")")
            atoms.append(atom)
        elif atoms and not (atom.text == "\n" and (depth > 0 or atoms[-1].is_(",", "then"))):
            yield atoms
            atoms, depth = [], 0
    if atoms:
        yield atoms


def _atoms(script: str, vocabulary: Vocabulary) -> Iterator[Atom]:
    pieces = list(_pieces(script))
    at = 0
    while at < len(pieces):
        atom, length = pieces[at], 1
        if atom.kind == "word":
            atom, length = _longest(script, pieces[at : at + vocabulary.longest], vocabulary)
        at += length
        yield atom


def _pieces(script: str) -> Iterator[Atom]:
    after_to = False
    for found in _PIECE.finditer(script):
        kind, text = found.lastgroup or "", found[0]
        value = plain(text) if kind == "word" else _SAME.get(text, text)
        if kind == "word" and value in DROPPED:
            after_to = after_to or value in TO
            continue
        yield Atom(kind, text, found.start(), text[1:-1] if kind == "name" else value, (), after_to)
        after_to = False


def _longest(script: str, pieces: list[Atom], vocabulary: Vocabulary) -> tuple[Atom, int]:
    first = pieces[0]
    for length in range(len(pieces), 0, -1):
        run = pieces[:length]
        meanings = vocabulary.meanings.get(tuple(p.value if p.kind == "word" else "" for p in run))
        if meanings is not None:
            text = script[first.start : run[-1].start + len(run[-1].text)]
            value = " ".join(piece.value for piece in run)
            return replace(first, text=text, value=value, meanings=tuple(meanings)), length
    if first.value in NUMBERS:
        return replace(first, kind="number", value=str(NUMBERS[first.value])), 1
    return replace(first, kind="unknown"), 1
