"""Typed values that people write as text: the fields of cards, and house rules."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from tapete.problems import NOWHERE, Place, fault
from tapete.text import Text, fold, say, suggest

T = TypeVar("T")

_YES = ("true", "yes", "on", "1", "si", "verdadero", "x")
_NO = ("false", "no", "off", "0", "falso")


@dataclass(frozen=True, eq=False)
class Field:
    """A named value. `parse` turns text into it, or raises `ValueError` with a sentence."""

    name: str
    label: str = ""
    """Its name on screen. Files may use either language of it."""
    parse: Callable[[str], Any] = str
    default: Any = None
    required: bool = False
    also: tuple[str, ...] = ()
    """Other names that files may use."""
    help: str = ""
    choices: tuple[str, ...] = ()
    limits: tuple[int, int] | None = None
    tag: bool = False
    """Whether a quoted word in a script matches it, as it matches the card's name."""

    @classmethod
    def number(
        cls, name: str, label: str = "", low: int = 0, high: int = 9999, **rest: Any
    ) -> Field:
        """A whole number from `low` to `high`."""
        return cls(name, label, lambda t: whole_number(t, low, high), limits=(low, high), **rest)

    @classmethod
    def choice(cls, name: str, label: str, choices: Sequence[str], **rest: Any) -> Field:
        """One of a few words. A choice that is a `Text` may be written in either language."""

        def parse(text: str) -> str:
            for choice in choices:
                if fold(text) in (fold(choice), fold(say(choice, "es"))):
                    return choice
            message = Text(
                f"'{text}' is not a possible value.", f"'{text}' no es un valor posible."
            )
            raise ValueError(message + suggest(text, choices))

        if rest.get("default") in choices:
            rest["default"] = parse(rest["default"])
        return cls(name, label, parse, choices=tuple(choices), **rest)

    @classmethod
    def flag(cls, name: str, label: str = "", **rest: Any) -> Field:
        """True or false."""
        return cls(name, label, _yes_or_no, choices=("true", "false"), **rest)

    def written(self, value: object) -> Text:
        """A value as one writes it in either language, such as "true" or "sí"."""
        if isinstance(value, bool):
            return Text("true", "sí") if value else Text("false", "no")
        return value if isinstance(value, Text) else Text(str(value))


def typed(field: Field, text: str, place: Place = NOWHERE) -> Any:
    """`text` as a value of `field`, or an error that points at `place`."""
    try:
        return field.parse(text)
    except ValueError as error:
        label = Text(field.name, say(field.label or field.name, "es"))
        raise fault(label + ": " + (error.args[0] if error.args else text), place) from None


def whole_number(text: str, low: int = 0, high: int = 9999) -> int:
    """Read "3", or "3.0" or "3,00" as a spreadsheet stores it. "3.000" could be three thousand."""
    plain = fold(text)
    if re.fullmatch(r"[0-9]([.,][0-9]+)?e\+?0?[0-9]", plain):
        plain = f"{float(plain.replace(',', '.')):.6f}"
    found = re.fullmatch(r"([+-]?[0-9]{1,18})(?:[.,]0{1,2}|[.,]0{4,})?", plain)
    if not found:
        raise ValueError(
            Text(f"'{text}' is not a whole number.", f"'{text}' no es un número entero.")
        )
    if not low <= int(found[1]) <= high:
        raise ValueError(
            Text(
                f"{text} is not between {low} and {high}.", f"{text} no está entre {low} y {high}."
            )
        )
    return int(found[1])


def _yes_or_no(text: str) -> bool:
    if fold(text) not in _YES + _NO:
        raise ValueError(Text(f"'{text}' is not true or false.", f"'{text}' no es sí ni no."))
    return fold(text) in _YES


def by_spelling(things: Iterable[T]) -> dict[str, T]:
    """Index things that have a `name` and a `label` by every way of writing them, folded."""
    index: dict[str, T] = {}
    named: list[Any] = list(things)
    for thing in named:
        for spelling in (thing.label, say(thing.label, "es"), *getattr(thing, "also", ())):
            if spelling:
                index.setdefault(fold(spelling), thing)
    return index | {fold(thing.name): thing for thing in named}
