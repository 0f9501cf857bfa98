"""An effect as a flat run of steps, and how far each subject or "may" reaches along it."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from tapete_dsl import tree
from tapete_dsl.building import selectors
from tapete_dsl.building.clauses import ANYONE
from tapete_dsl.building.conditions import is_about_them
from tapete_dsl.building.scope import Scope, span
from tapete_dsl.parser import Branch, Token
from tapete_dsl.setting import ScriptError, only_players

_OPENERS = ("if", "for", "later", "repeat", "may", "choose", "lasting", "instead", "whenever")
RULES = ("forbid", "prevent", "scaled", "prevented")
_JOINS = ("AND", "THEN", "COMMA", "OR", "PURPOSE")


@dataclass(frozen=True)
class Item:
    link: Token | None
    stop: str
    """The punctuation before its link that ends a sentence: ";", "." or ""."""
    openers: tuple[Branch, ...]
    action: Branch
    trailers: tuple[Any, ...]
    span: tuple[int, int]

    @property
    def kind(self) -> str:
        return self.link.name if self.link else ""

    @property
    def clauses(self) -> list[Branch]:
        """Every parse of its first clause, the cheapest first."""
        first = self.action.one("clause")
        return sorted([first, *first.rivals], key=lambda c: c.own_cost) if first else []

    def opens(self, *names: str) -> bool:
        return any(opener.name in names for opener in self.openers)

    def without_instead(self) -> Item:
        return replace(
            self,
            openers=tuple(part for part in self.openers if part.name != "instead"),
            trailers=tuple(part for part in self.trailers if part.name != "INSTEAD"),
        )

    def unopened(self) -> Item:
        return replace(self, openers=self.openers[1:])


def items_of(effect: Branch) -> list[Item]:
    found: list[Item] = []
    link, stop = None, ""
    for part in effect.children:
        if part.name == "link":
            link, stop = part.children[-1], getattr(part.one("STOP"), "value", "")
            continue
        action = part.one("clauses", "block", *RULES)
        trailers = tuple(part.children[part.children.index(action) + 1 :])
        found.append(Item(link, stop, tuple(part.all(*_OPENERS)), action, trailers, span(part)))
    return found


def replaces_last(items: list[Item]) -> bool:
    """Whether they have an "instead" that is not about an event of their own."""
    own = next((at for at, item in enumerate(items) if item.opens("whenever")), len(items))
    return any(map(is_instead, items[:own]))


def is_instead(item: Item) -> bool:
    return item.opens("instead") or any(part.name == "INSTEAD" for part in item.trailers)


def _subjects(item: Item) -> list[Branch]:
    if item.openers:
        first = item.openers[0]
        return first.all("selector") if first.name in ("may", "choose") else []
    return [c.children[0] for c in item.clauses if c.children[0].name == "selector"]


def _stands(item: Item) -> bool:
    """Whether it has a standing wording, whose subject is what it changes: "you take 1 less"."""
    return not item.openers and any(
        frame.mode == "standing" and frame.needed <= {word.value for word in clause.all("WORD")}
        for clause in item.clauses
        for verb in clause.all("VERB")
        for frame in verb.value
    )


def agent(item: Item, scope: Scope) -> tuple[tree.Selector, Branch] | None:
    """The player who is a step's subject, if it has one that has not been dealt with."""
    for branch in () if _stands(item) else _subjects(item):
        trial = copy(scope)
        try:
            with trial.within("subject"):
                found = selectors.selector(branch, trial, ANYONE)
        except ScriptError:
            continue
        if only_players(found) and span(branch) != scope.agent:
            vars(scope).update(vars(trial))
            return found, branch
    return None


def persons(item: Item) -> frozenset[str]:
    """Who could be doing a step that has no subject, going by its verb."""
    for opener in item.openers:
        if word := opener.one("MAY", "CHOOSE"):
            return word.marks or frozenset({"order", "third", "plural", "base"})
    verbs = [verb for clause in item.clauses if (verb := clause.one("VERB"))]
    return frozenset().union(*(verb.marks for verb in verbs))


def has_subject(item: Item) -> bool:
    said = [opener for opener in item.openers if opener.name in ("may", "choose")]
    if said:
        return bool(said[0].one("selector"))
    if item.action.name in RULES:
        return bool(item.action.children[0].name == "selector")
    return bool(item.clauses) and item.clauses[0].children[0].name in ("selector", "reading")


def _is_they(item: Item) -> bool:
    first = replace(item, openers=tuple(o for o in item.openers if o.name in ("may", "choose")))
    return any(
        token.value == "they"
        or (
            token.name == "THAT"
            and getattr(branch.one("NOUN"), "value", None)
            and branch.one("NOUN").value != "anyone"
            and branch.one("NOUN").value.players
        )
        for branch in _subjects(first)
        for token in branch.tokens()
    )


def carried(items: list[Item], plural: bool) -> tuple[int, Item | None]:
    """How many of these steps the first one's subject does, and a next one that it might."""
    governed = items[0].opens("may")
    if items[0].opens("choose") and items[0].action.name != "block":
        return len(items), None
    for at, item in enumerate(items[1:], 1):
        tests = [opener for opener in item.openers if opener.name == "if"]
        if (
            item.kind not in _JOINS
            or item.action.name in RULES
            or not all(map(is_about_them, tests))
        ):
            return at, None
        if has_subject(item) and not _is_they(item):
            return at, None
        who = persons(item)
        agrees = "plural" in who if plural else "third" in who
        if (
            has_subject(item)
            or (governed and "base" in who)
            or (item.kind in ("OR", "PURPOSE") and (agrees or "base" in who or not who))
        ):
            continue
        if not agrees:
            return at, None
        listed = item.kind == "COMMA" and any(later.kind in ("AND", "OR") for later in items[at:])
        if "order" in who and not plural and item.kind != "AND" and not listed:
            return at, item
        governed = item.opens("may")
    return len(items), None


def governed(items: list[Item]) -> int:
    """How many of these steps the first one's "may" covers."""
    blocks = items[0].action.name == "block"
    for at, item in enumerate(items[1:], 1):
        if item.kind == "OR" or (item.kind == "PURPOSE" and not blocks):
            continue
        plain = item.kind in _JOINS and not (has_subject(item) or item.opens("may", "if", "later"))
        if blocks or not plain or not ("base" in persons(item) or item.action.name == "block"):
            return at
    return len(items)
