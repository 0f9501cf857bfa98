"""The words of one ruleset, indexed by spelling."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from tapete import TapeteError, Text
from tapete.files import fold
from tapete_dsl.particles import DROPPED, PARTICLES
from tapete_dsl.wording import fixed_words
from tapete_dsl.words import Keyword, Phrasal, Word

W = TypeVar("W", bound=Word)

LETTERS = re.compile(r"[^\W\d_][\w-]*(?:'[^\W\d]+)?")


def plain(word: str) -> str:
    """One written word as it is looked up."""
    return fold(word).removesuffix("'s").replace("'", "")


def key(spelling: str) -> tuple[str, ...]:
    return tuple(w for w in map(plain, LETTERS.findall(spelling)) if w not in DROPPED)


def padding(word: Phrasal) -> frozenset[str]:
    """The words that may stand among its arguments and mean nothing, such as "damage"."""
    return frozenset(map(plain, fixed_words(" ".join([word.en, word.es, *word.ignores]))))


class Vocabulary:
    """Every word that a ruleset's scripts may use. `owners` gives each one's plugin."""

    def __init__(self, offered: Mapping[str, Sequence[object]]) -> None:
        named: dict[tuple[type, str], tuple[Word, str]] = {}
        for plugin, words in {"dsl": PARTICLES, **offered}.items():
            for word in words:
                if not isinstance(word, Word):
                    raise TapeteError(f"Plugin '{plugin}' offers {word!r}, which is not a word.")
                earlier = named.get((type(word), word.name))
                if earlier and not word.replaces:
                    raise _clash(word.name, earlier[1], plugin)
                named[type(word), word.name] = word, plugin
        self.owners: dict[Word, str] = dict(named.values())
        self.padding = {word: padding(word) for word in self.of(Phrasal)}
        self.meanings: dict[tuple[str, ...], list[Word]] = {
            (filler,): [] for fillers in self.padding.values() for filler in fillers - DROPPED
        }
        self.written: dict[str, None] = {}
        for word in self.owners:
            for spelling in word.spellings():
                self._index(word, spelling.strip())
        self.longest = max(map(len, self.meanings))

    def _index(self, word: Word, spelling: str) -> None:
        if not key(spelling):
            return
        meanings = self.meanings.setdefault(key(spelling), [])
        for other in meanings:
            if other is not word and isinstance(word, Keyword) and isinstance(other, Keyword):
                raise _clash(spelling, self.owners[other], self.owners[word])
        if word not in meanings:
            meanings.append(word)
        self.written[spelling.lower()] = None

    def of(self, kind: type[W]) -> list[W]:
        """The words of one kind."""
        return [word for word in self.owners if isinstance(word, kind)]

    def spelt(self, kinds: tuple[type[Word], ...]) -> Iterable[str]:
        """Every spelling of the words of these kinds."""
        return (s.strip() for w in self.owners if isinstance(w, kinds) for s in w.spellings())


def _clash(name: str, first: str, second: str) -> TapeteError:
    return TapeteError(
        Text(
            f"Both '{first}' and '{second}' define the word '{name}', and neither replaces it.",
            f"Tanto '{first}' como '{second}' definen la palabra '{name}' y ninguno la reemplaza.",
        )
    )
