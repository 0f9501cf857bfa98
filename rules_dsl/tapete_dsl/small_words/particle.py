"""How the language's own words are declared.

Spellings are listed as in `Word.also`. In Spanish, "~" stands for o, a, os and as. A spelling that
ends in "+" is plural, and one in "^" or "*" is in the second or the third person. Inside a phrase,
articles and "of" may be left out or put in.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from tapete import Text
from tapete_dsl.words import Word, written

_MARKS = {"+": "plural", "^": "second", "*": "third"}
_GENDERS = ("o", "a", "os+", "as+")


@dataclass(frozen=True, eq=False, kw_only=True)
class Particle(Word):
    """A word of structure."""

    roles: tuple[str, ...]
    value: Any

    def forms(self) -> Iterator[tuple[str, str, frozenset[str]]]:
        """Each spelling with its language and marks."""
        for lang, pattern in written(self.also):
            for form in {pattern.replace("~", ending): 0 for ending in _GENDERS}:
                marks = frozenset(mark for sign, mark in _MARKS.items() if sign in form)
                yield lang, re.sub("[+^*]", "", form), marks

    def spellings(self) -> Iterable[str]:
        return (spelling for _, spelling, _ in self.forms())


def small(roles: str, value: Any, en: str, es: str = "", example: str = "") -> Particle:
    """Only those with an example, "English | Spanish", are listed in the reference."""
    name = str(value) if example else f"{roles} {value}"
    said = Text(*example.split(" | "))
    return Particle(
        name, also=(Text(en, es),), example=said, roles=tuple(roles.split()), value=value
    )
