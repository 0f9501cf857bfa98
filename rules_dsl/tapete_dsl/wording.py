"""Printing abilities: a word's template, in the right language, person and number."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

_SLOT = re.compile(r"\{(\w+)(?::([^}]*))?\}")
_QUOTE = re.compile(r"(«[^»]*»|“[^”]*”)")


@dataclass(frozen=True)
class Voice:
    """How a step is said: to you or about another player, and plainly or after "may"."""

    lang: str
    third: bool = False
    infinitive: bool = False

    def pick(self, en: str, es: str) -> str:
        """The one for this language, with each [your|their] settled."""
        side = 2 if self.third else 1
        return re.sub(r"\[([^|\]]*)\|([^\]]*)\]", lambda m: m[side], es if self.es else en)

    def join(self, en: str, es: str, *parts: str) -> str:
        """`pick`, with parts that are already said put in for each {}."""
        return self.pick(en, es).format(*parts)

    def verb(self, en: str, es: str) -> str:
        """Conjugate "draw|draws" or "pon|poner|pone". Missing forms are taken to be regular."""
        forms = verb_forms(es if self.es else en, self.lang)
        return forms[1] if self.infinitive else forms[2 if self.third else 0]

    def quote(self, name: str) -> str:
        return f"«{name}»" if self.es else f"“{name}”"

    def listed(self, parts: Sequence[str], en: str, es: str) -> str:
        """ "a, b and c", with the Spanish conjunction bent before a like sound."""
        if len(parts) < 2:
            return "".join(parts)
        word, last = es if self.es else en, parts[-1].lstrip("«").lower()
        if word == "y" and re.match("h?[ií](?![aeo])", last):
            word = "e"
        elif word == "o" and re.match("h?[oó]", last):
            word = "u"
        return f"{', '.join(parts[:-1])} {word} {parts[-1]}"

    @property
    def es(self) -> bool:
        return self.lang == "es"

    @property
    def base(self) -> Voice:
        return replace(self, infinitive=True)


Say: TypeAlias = Callable[[Voice], str]


def verb_forms(forms: str, lang: str) -> tuple[str, str, str]:
    """The imperative, the infinitive and the third person."""
    first, *rest = forms.split("|")
    if lang == "es":
        return first, rest[0] if rest else f"{first}r", rest[1] if len(rest) > 1 else first
    return first, first, rest[0] if rest else f"{first}s"


def adjective_forms(masculine: str) -> tuple[str, str, str, str]:
    """Masculine, feminine and their plurals, for a Spanish adjective or a fixed phrase."""
    if " " in masculine:
        return masculine, masculine, masculine, masculine
    feminine = re.sub("o$|(?<=dor)$", "a", masculine)
    plurals = (form + ("s" if form[-1] in "aeo" else "es") for form in (masculine, feminine))
    return masculine, feminine, next(plurals), next(plurals)


def fill(template: str, parts: Mapping[str, Callable[[str], str]], omitted: set[str]) -> str:
    """Fill each {name:unit}. A <stretch> goes if the script left out an argument in it."""

    def stretch(found: re.Match[str]) -> str:
        return "" if omitted & {slot[1] for slot in _SLOT.finditer(found[1])} else found[1]

    template = re.sub(r"<([^>]*)>", stretch, template)
    return _SLOT.sub(lambda slot: parts[slot[1]](slot[2] or ""), template)


def opening(template: str) -> str:
    """A template's words up to its first argument."""
    return re.split(r"[{<\[(,;]", template)[0].strip()


def fixed_words(template: str) -> list[str]:
    """The words of a template that are not arguments, units included."""
    return re.findall(r"[^\W\d]+", _SLOT.sub(lambda slot: f" {slot[2] or ''} ", template))


def sentence(text: str, lang: str) -> str:
    """Capitals, a full stop, and Spanish contractions, leaving quoted names alone."""
    pieces = _QUOTE.split(text)
    if lang == "es":
        for at in range(0, len(pieces), 2):
            pieces[at] = re.sub(r"\bde el\b", "del", re.sub(r"\ba el\b", "al", pieces[at]))
    text = "".join(pieces)
    return f"{capital(text)}."


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
