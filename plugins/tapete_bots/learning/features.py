"""Features that follow from a few plain values, so that a skill scores each case only once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, TypeAlias

from tapete import CardDef, Rules
from tapete_bots.learning.facts import OF_CARD, Facts
from tapete_bots.learning.traits import squashed, traits

Block: TypeAlias = tuple[str, Mapping[str, float], float]
"""A heading, the features under it, and what they are multiplied by."""
Case: TypeAlias = tuple[Callable[..., Iterable[Block]], *tuple[Any, ...]]
"""A function of this module, with its arguments."""
Figures: TypeAlias = tuple[int, ...]
"""The numbers that a card is compared by, such as attack and defence."""
Looks: TypeAlias = tuple[tuple[str, ...], Figures, int]
"""The names of a card's marks, its figures, and its wounds."""

_SIGNS = "=><"


def blocks(found: Iterable[Block | Case]) -> Iterator[Block]:
    """With each case spelt out."""
    one: Any
    for one in found:
        yield from [one] if type(one[0]) is str else one[0](*one[1:])


def of_phase(verb: str, phase: str) -> Iterator[Block]:
    yield verb, {"": 1, phase: 1}, 1


def of_word(rules: Rules, verb: str, word: object, source: CardDef | None) -> Iterator[Block]:
    """A number, or a word such as a colour. `source` is what asks for a number."""
    facts = {str(word): 1.0}
    yield verb, facts | ({"number": squashed(word)} if type(word) is int else {}), 1
    yield from for_effects(rules, verb, facts, source) if source else ()


def of_place(verb: str, slot: int) -> Iterator[Block]:
    yield verb, {str(slot): 1}, 1


def for_effects(rules: Rules, verb: str, facts: Facts, source: CardDef) -> Iterator[Block]:
    yield f"{verb} by{OF_CARD}{source.name}", facts, 1
    for effect in traits(rules, source).words:
        yield f"{verb} to {effect}", facts, 1


def of_print(rules: Rules, head: str, card: CardDef, late: float) -> Iterator[Block]:
    its = traits(rules, card)
    yield head, its.printed, 1
    yield f"{head} late", its.sizes, 3 * late


def of_company(named: str, twins: int, company: bool) -> Iterator[Block]:
    yield named, {f"twins {twins}": 0.7, "company": company}, 1


def in_play(named: str, head: str, looks: Looks) -> Iterator[Block]:
    yield named, {"": 1}, 1
    yield f"{head} as it is", as_it_is(looks), 1


def of_second(head: str, looks: Looks) -> Iterator[Block]:
    yield f"{head} second", as_it_is(looks), 1


def as_it_is(looks: Looks) -> Facts:
    marks, figures, wounds = looks
    facts = dict.fromkeys(marks, 1.0)
    if wounds and figures:
        facts["left"] = squashed(figures[-1] - wounds)
    facts.update(zip(("first", "second"), map(squashed, figures), strict=False))
    return facts


def against(head: str, figures: Figures, rivals: tuple[Figures, ...]) -> Iterator[Block]:
    facts = {"none": 1.0} if not rivals else {}
    for rival in rivals:
        outcome = clash(figures, rival)
        facts[outcome] = facts.get(outcome, 0.7) + 0.3 / len(rivals)
    yield head, facts, 1


def effect_against(
    rules: Rules, verb: str, card: CardDef, rivals: tuple[Figures, ...]
) -> Iterator[Block]:
    its = traits(rules, card)
    for effect in its.words:
        yield from against(f"{verb} {effect} against", (its.amount, 0), rivals)


def of_neighbours(verb: str, near: tuple[tuple[bool, int, bool], ...]) -> Iterator[Block]:
    """For each card near a place: whether it is the seat's, how far, and whether it is another."""
    facts: Facts = {}
    for own, gap, other in near:
        facts[f"{own} {gap}"] = facts.get(f"{own} {gap}", 0) + other
    yield f"{verb} near", facts, 1


def sign(a: int, b: int) -> str:
    return _SIGNS[(a > b) - (a < b)]


@lru_cache(maxsize=4096)
def clash(mine: Figures, theirs: Figures) -> str:
    """How each one's first number stands to the other's last, as attack does to defence."""
    return sign(mine[0], theirs[-1]) + sign(theirs[0], mine[-1]) if mine and theirs else "none"
