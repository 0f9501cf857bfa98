"""Finding sets, runs and the like among some cards, and the best way to share cards among them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, combinations, count, islice, permutations, product
from typing import NamedTuple

from tapete import Card, CardDef, State, Text
from tapete.kernel.variables import field_values, plain

MAX_WORK = 50_000
_WORK = Text("ways to group some cards", "formas de agrupar unas cartas")


@dataclass(frozen=True)
class Pattern:
    """What a group's cards must be like. `of` and `wild` are keys of scripts."""

    least: int
    most: int
    same: tuple[str, ...] = ()
    different: tuple[str, ...] = ()
    run: str = ""
    total: tuple[str, int] = ("", 0)
    of: tuple[str, ...] = ()
    """One description of all its cards, or one for each."""
    wild: str = ""


class _Look(NamedTuple):
    """All that a pattern asks of a card. Wild ones sort first, and then a run is in order."""

    tame: bool
    step: int
    same: tuple[str, ...]
    different: tuple[str, ...]
    amount: int
    fits: tuple[bool, ...]


_Kind = tuple[int, tuple[_Look, ...]]
"""Cards that can stand for each other: their worth, and their look for each pattern."""
_Form = tuple[int, ...]
"""A group, as the number of each card's kind."""


class _TooHard(Exception):
    pass


def _look(state: State, pattern: Pattern, card: Card) -> _Look:
    scripts, seat = state.rules.scripts, card.controller
    return _Look(
        not (pattern.wild and scripts[pattern.wild].fits(state, seat, card)),
        *_printed(state.rules, pattern, card.definition),
        state.stat(card, pattern.total[0]) if pattern.total[0] else 0,
        tuple(scripts[rule].fits(state, seat, card) for rule in pattern.of) if pattern.of else (),
    )


@lru_cache(maxsize=4096)
def _printed(
    rules: object, pattern: Pattern, card: CardDef
) -> tuple[int, tuple[str, ...], tuple[str, ...]]:
    fields, steps = card.fields, _steps(rules, pattern.run) if pattern.run else {}
    return (
        steps.get(plain(fields.get(pattern.run)), -1) if steps else 0,
        tuple(str(plain(fields.get(name)) or "") for name in pattern.same),
        tuple(str(plain(fields.get(name)) or "") for name in pattern.different),
    )


@lru_cache(maxsize=32)
def _steps(rules: object, field: str) -> dict[object, int]:
    """A run follows the values that the pack has, so 7 is next to 10 in one with no 8 or 9."""
    return {plain(value): at for at, value in enumerate(field_values(rules, field))}  # type: ignore[arg-type]


def _could_grow(pattern: Pattern, looks: list[_Look]) -> bool:
    tame = [look for look in looks if look.tame]
    if not tame:
        return True
    last, wild, span = tame[-1], len(looks) - len(tame), tame[-1].step - tame[0].step + 1
    if last.same != tame[0].same or "" in (*last.same, *last.different) or last.step < 0:
        return False
    for other in tame[:-1]:
        if any(map(str.__eq__, last.different, other.different)):
            return False
    if pattern.run and (span > len(tame) + wild or (tame[1:] and tame[-2].step == last.step)):
        return False
    return any(last.fits or [True]) and sum(look.amount for look in looks) <= pattern.total[1]


def _is_whole(pattern: Pattern, looks: list[_Look]) -> bool:
    tame = [look for look in looks if look.tame]
    if len(looks) < pattern.least or 2 * len(tame) <= len(looks):
        return False
    orders = permutations(range(len(pattern.of)), len(tame))
    placed = not pattern.of[1:] or any(all(map(_fills, tame, order)) for order in orders)
    return placed and sum(look.amount for look in looks) == pattern.total[1]


def _fills(look: _Look, place: int) -> bool:
    return look.fits[place]


@lru_cache(maxsize=4096)
def _forms(pattern: Pattern, held: tuple[tuple[_Look, int], ...]) -> list[_Form]:
    """Every group that so many cards of each look can make."""
    order, work = sorted(range(len(held)), key=lambda at: held[at][0]), count()

    def grown(form: _Form, start: int) -> Iterator[_Form]:
        for place, kind in enumerate(order[start:], start):
            if next(work) > MAX_WORK:
                raise _TooHard
            longer = (*form, kind)
            looks = [held[one][0] for one in longer]
            if form.count(kind) < held[kind][1] and _could_grow(pattern, looks):
                yield from [longer] * _is_whole(pattern, looks)
                yield from grown(longer, place) if len(longer) < pattern.most else ()

    return list(grown((), 0))


@lru_cache(maxsize=4096)
def _best(
    patterns: tuple[Pattern, ...], held: tuple[tuple[_Kind, int], ...], each: int
) -> tuple[_Form, ...]:
    """The groups that are worth most: their cards' worth, and `each` for every group."""
    looks = ([(kind[1][at], n) for kind, n in held] for at in range(len(patterns)))
    forms = [
        form for one, seen in zip(patterns, looks, strict=True) for form in _forms(one, (*seen,))
    ]
    worth, least, work = [kind[0] for kind, _ in held], min(p.least for p in patterns), count()
    known: dict[tuple[int, ...], tuple[int, tuple[_Form, ...]]] = {}

    def best(left: tuple[int, ...]) -> tuple[int, tuple[_Form, ...]]:
        if left not in known and any(left):
            first = next(at for at, n in enumerate(left) if n)
            ceiling = sum(map(int.__mul__, worth, left)) + sum(left) // least * each
            known[left] = -1, ()
            for form in (*(form for form in forms if first in form), None):
                if next(work) > MAX_WORK:
                    raise _TooHard
                rest = tuple(n - (form or (first,)).count(at) for at, n in enumerate(left))
                if min(rest) >= 0 and known[left][0] < ceiling:
                    total, groups = best(rest)
                    total += each + sum(worth[at] for at in form) if form else 0
                    if total > known[left][0]:
                        known[left] = total, (form, *groups) if form else groups
        return known.get(left, (0, ()))

    usable = {at for form in forms for at in form}
    return best(tuple(n * (at in usable) for at, (_, n) in enumerate(held)))[1]


def grouped(
    patterns: tuple[Pattern, ...], by: str | None, state: State, cards: Sequence[Card]
) -> list[list[Card]]:
    """The most groups; or with `by`, those that leave out least of it, and then fewest cards."""
    kinds: dict[_Kind, list[Card]] = {}
    for card in cards:
        worth = 1 + len(cards) * state.stat(card, by) if by else 1
        kinds.setdefault((worth, (*(_look(state, p, card) for p in patterns),)), []).append(card)
    order = sorted(kinds)
    held = tuple((kind, len(kinds[kind])) for kind in order)
    try:
        forms = _best(patterns, held, len(cards) * (by is None))
    except (_TooHard, RecursionError):
        state._overrun(MAX_WORK, _WORK)
    return [[kinds[order[at]].pop(0) for at in form] for form in forms]


def every_group(pattern: Pattern, state: State, cards: Sequence[Card]) -> list[list[Card]]:
    """Each way to make one, but for those that are part of a larger one."""
    kinds: dict[_Look, list[Card]] = {}
    for card in cards:
        kinds.setdefault(_look(state, pattern, card), []).append(card)
    order = sorted(kinds)
    try:
        forms = [*map(Counter, _forms(pattern, tuple((one, len(kinds[one])) for one in order)))]
        if len(forms) ** 2 > 100 * MAX_WORK:
            raise _TooHard
    except _TooHard:
        state._overrun(MAX_WORK, _WORK)
    whole = (form for form in forms if not any(form < other for other in forms))
    ways = (product(*(combinations(kinds[order[at]], n) for at, n in f.items())) for f in whole)
    found = [[*chain(*parts)] for parts in islice(chain.from_iterable(ways), MAX_WORK + 1)]
    if len(found) > MAX_WORK:
        state._overrun(MAX_WORK, _WORK)
    return found


def fits(pattern: Pattern, state: State, chosen: Sequence[Card], others: Sequence[Card]) -> bool:
    looks = [_look(state, pattern, card) for card in (*chosen, *others)]
    held, needed = tuple(sorted(Counter(looks).items())), Counter(looks[: len(chosen)])
    try:
        return any(needed <= Counter(held[at][0] for at in form) for form in _forms(pattern, held))
    except _TooHard:
        state._overrun(MAX_WORK, _WORK)
