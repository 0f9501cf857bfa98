"""What is known at one point of a sentence: who is meant by "you", and what has been named."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from tapete import Text
from tapete_dsl import tree
from tapete_dsl.parser import Branch, Part, Token
from tapete_dsl.setting import MISFIT, Doubt, ScriptError, Setting, fault
from tapete_dsl.words import Happening, Property

T = TypeVar("T")


@dataclass(frozen=True)
class Mention:
    """Something that a later pronoun can mean."""

    selector: tree.Selector
    origin: str
    """ "picked", "touched", "self", "figure" (a noun for a player), or one from `head_cards`."""
    types: frozenset[str] = frozenset()
    side: str = ""
    zone: str = ""
    """Where it is by now; "" is in play."""
    one: bool = True
    many: bool = False
    partial: bool = False
    """Whether its verb was said of other cards too."""
    verb: str = ""
    """The name of the verb that picked or made it."""
    like: tree.Selector | None = None
    """The description that it was picked by, which "the others" share."""


class Ambiguous(ScriptError):
    """More than one reading is left."""

    def __init__(self, span: tuple[int, int], readings: Iterable[Any]) -> None:
        super().__init__("", span, 9)
        self.readings = tuple(readings)


@dataclass
class Scope:
    """Its values are immutable, so a copy can try a reading and be thrown away."""

    setting: Setting
    read_quality: Callable[[Branch, Scope, bool], tree.Filter]
    read_effect: Callable[[Branch, Scope], tree.Step]
    read_steps: Callable[[Any, Scope], tree.Step]
    read_did: Callable[[Branch, Scope], tree.Filter]
    read_total: Callable[[Branch, Scope], tree.Value]
    """These are how the language nests. Passing them in keeps imports one-way."""
    mentions: tuple[Mention, ...] = ()
    viewpoint: str = "you"
    """Whom the step is said of: "you", the "opponent", or an "other" player."""
    amount: str = ""
    """What "that many" would be of."""
    x: tree.Value | None = None
    own: tree.Selector | None = None
    """What the clause being read applies to, once it has said so."""
    subject: tree.Selector | None = None
    """The card that the last clause was said of, while that still carries over."""
    agent: tuple[int, int] | None = None
    """Where the player who does these steps is named."""
    holder: str = ""
    """The side of the last "you control" in a condition, which the next part may share."""
    replacing: Happening | None = None
    """What the ability replaces, if it is a replacement."""
    victims: tuple[tree.Selector, ...] = ()
    """The ways to name whom that would happen to."""
    arriving: tree.Boost | None = None
    """What the new cards of the clause being read come with."""
    doubled: tuple[Property, ...] = ()
    """The stats that the clause being read doubles besides its first."""
    counted: tree.Selector | None = None
    """The cards that the last condition counted, for "one of them"."""
    last: tree.Do | None = None
    verb: Token | None = None
    notes: frozenset[str] = frozenset()
    """What has been seen in this sentence, or holds while part of it is read."""
    doubts: tuple[Doubt, ...] = ()
    extra: int = 0
    """How much more the rivals that were chosen cost than the cheapest."""

    def note(self, *notes: str) -> None:
        self.notes = self.notes.union(notes)

    def warn(self, span: tuple[int, int], en: str, es: str, *forms: Any) -> None:
        self.doubts += (Doubt(Text(en, es), span, forms),)

    @contextmanager
    def within(self, *notes: str, **values: Any) -> Iterator[None]:
        """Change some of what is known for the length of a `with` block."""
        before, added = {name: getattr(self, name) for name in values}, set(notes) - self.notes
        vars(self).update(values)
        self.note(*notes)
        try:
            yield
        finally:
            vars(self).update(before)
            self.notes -= added

    def best(self, ways: Iterable[tuple[Any, Callable[[Scope], T]]], span: tuple[int, int]) -> T:
        """Try ranked ways to read one phrase, and keep the only one of the best rank."""
        found: dict[T, Scope] = {}
        errors, limit = [], None
        for rank, way in sorted(ways, key=lambda pair: pair[0]):
            if found and rank != limit:
                break
            trial, limit = copy(self), rank
            try:
                found.setdefault(way(trial), trial)
            except ScriptError as error:
                errors.append(error)
        if len(found) > 1:
            raise Ambiguous(span, found)
        if not found:
            raise weightiest(errors)
        ((result, trial),) = found.items()
        vars(self).update(vars(trial))
        return result

    def either(self, branch: Branch, build: Callable[[Branch, Scope], T]) -> T:
        """Build the best of a branch and its rivals."""
        if not branch.rivals:
            return build(branch, self)

        def way(rival: Branch, scope: Scope) -> T:
            scope.extra += rival.own_cost - branch.cost
            return build(rival, scope)

        ways = [(rival.own_cost, partial(way, rival)) for rival in (branch, *branch.rivals)]
        return self.best(ways, span(branch))


def weightiest(errors: list[ScriptError]) -> ScriptError:
    """Of the errors of several readings, the one whose reading got furthest."""
    return max(errors, key=lambda error: (error.weight, error.span[0] * (error.weight < 2)))


def span(part: Part) -> tuple[int, int]:
    return part.start, part.end


def misfit(part: Part, weight: int = 0) -> ScriptError:
    return ScriptError(MISFIT, span(part), weight)


def whole(token: Any, most: int = 9999) -> int:
    text = str(token.value)
    if not text.isdigit() or len(text) > 9 or int(text) > most:
        raise fault(
            span(token),
            f"'{{}}' must be a whole number up to {most}.",
            f"'{{}}' debe ser un número entero hasta {most}.",
            4,
        )
    return int(text)
