"""The kinds of word that plugins register.

`en` and `es` are a word's printed wording, and also ways to write it; `also` lists the others.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Literal

from tapete import Card, Event, State, Steps
from tapete_dsl.context import Context, Subject
from tapete_dsl.wording import adjective_forms, opening, verb_forms

if TYPE_CHECKING:
    from tapete_dsl.cursor import Param


@dataclass(frozen=True, eq=False)
class Word:
    """What all words have. Without `es`, the English serves for both languages."""

    name: str
    en: str = ""
    es: str = ""
    _: KW_ONLY
    also: tuple[str, ...] = ()
    example: str = ""
    """A script that uses it. "NAME" in it stands for any unit, and "HELD" for a card in hand."""
    help: str = ""
    replaces: bool = False
    """Whether it takes the place of an earlier plugin's word of the same kind and name."""

    def wording(self, lang: str) -> str:
        """Its template in a language."""
        return (lang == "es" and self.es) or self.en or self.name

    def spellings(self) -> Iterable[str]:
        """Every way to write it."""
        yield from self.also
        for lang in ("en", "es"):
            yield from opening(self.wording(lang)).split("|")


@dataclass(frozen=True, eq=False, kw_only=True)
class Phrasal(Word):
    """A word that is followed by arguments, in the order of `takes`."""

    takes: Mapping[str, Param] = field(default_factory=dict)
    ignores: tuple[str, ...] = ()
    """Words that may stand among the arguments and mean nothing, beside those of its wording."""


@dataclass(frozen=True, eq=False, kw_only=True)
class _Conjugated(Phrasal):
    def spellings(self) -> Iterable[str]:
        yield from self.also
        for lang in ("en", "es"):
            forms, _, rest = opening(self.wording(lang)).partition(" ")
            for form in verb_forms(forms, lang if self.es else "en"):
                yield f"{form} {rest}"


@dataclass(frozen=True, eq=False, kw_only=True)
class Verb(_Conjugated):
    """An effect. `run(context, **arguments)` does it, and may yield decisions."""

    run: Callable[..., Steps[object] | bool | None]
    can: Callable[..., bool] | None = None
    """Whether it can be done in full, given the arguments that involve no choice."""
    payment: bool = False
    """Whether the ability stops here when it cannot be done."""
    units: tuple[str, ...] = ()
    """Words of which one must follow, to tell it from another verb that is spelt the same."""
    names_a_card: bool = False
    """Whether it sets `context.it`."""
    may_fail: bool = False
    """Whether `run` gives True or False, so that `else` can follow it."""
    traits: tuple[str, ...] = ()
    """The card that uses it must have one of these traits, if any are given."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Activation(Verb):
    """The head of an activated ability. `can` and `run` test and pay its price."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Change(_Conjugated):
    """A change to a stat of `to`: for a while as an effect, or standing under `always`.

    It adds `sign` times `amount` to `stat`, or else what its argument `boost` says.
    """

    stat: str = ""
    sign: int = 1
    label: str = ""
    """What tables call the stat."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Keyword(Phrasal):
    """A quality that rules ask about, with `state.stat(card, name)`."""

    implies: tuple[str, ...] = ()
    """Other keywords that come with it."""
    predicate: bool = False
    """Whether it reads as a sentence about its card, as "cannot block" does."""
    traits: tuple[str, ...] = ()
    """The card must have one of these traits, if any are given."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Noun(Word):
    """The cards whose type has `trait`, or is so named. Its wording is "singular|plural"."""

    trait: str = ""
    feminine: bool = False
    players: bool = False
    """Whether it means players instead of cards."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Adjective(Word):
    """A test that narrows a selector. Give the Spanish in the masculine singular."""

    test: Callable[[Context, Card], bool]
    trails: bool = False
    """Whether the English comes after the noun."""

    def spellings(self) -> Iterable[str]:
        return (*self.also, self.wording("en"), *adjective_forms(self.wording("es")))


@dataclass(frozen=True, eq=False, kw_only=True)
class Pronoun(Word):
    """One particular card, such as the one that the source is attached to."""

    find: Callable[[Context], Card | None]
    trait: str = ""
    """A trait of the card that it finds."""
    traits: tuple[str, ...] = ()
    """The card that uses it must have one of these traits, if any are given."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Location(Word):
    """A zone to select from or move to. Its wording has its article."""

    zone: str
    top: bool = False
    """Whether it is the top of the pile, which is only somewhere to move to."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Property(Word):
    """A number that a card has, or a player. The Spanish has its article."""

    read: Callable[[State, Subject], int]
    of_players: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Condition(Word):
    """A fact to put after `if`. Its wording is "when true|when false", and its name spells it."""

    test: Callable[[Context], bool]

    def spellings(self) -> Iterable[str]:
        true = (self.wording(lang).partition("|")[0] for lang in ("en", "es"))
        return (self.name, *self.also, *true)


@dataclass(frozen=True, eq=False, kw_only=True)
class Trigger(Word):
    """A head such as "on play". Without `test`, it fires when the event's card is this one."""

    event: str
    test: Callable[[Context, Event], bool] | None = None
    traits: tuple[str, ...] = ("stays",)
    """The card must have one of these traits, or the trigger could never fire."""
    is_effect: bool = False
    """Whether, on a card that resolves and leaves, it means the same as no head at all."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Happening(Word):
    """The verb of a `when` head, worded "third person|second person".

    `subject` and `object` say which parts of the event the selectors around it must match.
    """

    event: str
    subject: Literal["card", "other", "player"] = "card"
    object: Literal["card", "other", ""] = ""
    traits: tuple[str, ...] = ()
    """A card that is its subject must have one of these traits, if any are given."""


@dataclass(frozen=True, eq=False)
class Term(Word):
    """A word that is only ever an argument, such as a kind of payment."""
