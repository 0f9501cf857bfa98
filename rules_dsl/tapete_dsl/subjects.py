"""Phrases that start with their subject: "opponent discards 1", "target unit gets +1/+1"."""

from __future__ import annotations

from dataclasses import replace

from tapete_dsl.cursor import Cursor
from tapete_dsl.lexer import Atom
from tapete_dsl.words import Change, Keyword, Verb


def _has_verb(atom: Atom) -> bool:
    return bool(atom.means(Verb) or atom.means(Change))


def _is_boost(atom: Atom) -> bool:
    return atom.kind == "boost" or atom.means(Keyword) is not None


def subject_length(cursor: Cursor) -> int:
    """How many atoms come before the verb."""
    return next((at for at in range(len(cursor.items)) if _has_verb(cursor.peek(at))), 0)


def subject_last(cursor: Cursor) -> Cursor:
    """Reorder "X gets BOOST" and "X cannot block" as "give BOOST to X". Others stay as they are."""
    giver = next((w for w in cursor.scope.vocabulary.of(Change) if "boost" in w.takes), None)
    first = cursor.peek()
    if (
        giver is None
        or _has_verb(first)
        or _is_boost(first)
        or not isinstance(cursor.items[0], Atom)
    ):
        return cursor
    for at in range(1, len(cursor.items)):
        before = cursor.peek(at - 1)
        if _is_boost(cursor.peek(at)) and (before.is_("gets") or not before.is_("with", "without")):
            end = at + 1
            while cursor.peek(end).is_("and") and _is_boost(cursor.peek(end + 1)):
                end += 2
            subject = cursor.items[1 : at - before.is_("gets")]
            verb, boost = replace(first, meanings=(giver,)), cursor.items[at:end]
            items = [verb, *boost, replace(first, after_to=True), *subject, *cursor.items[end:]]
            return Cursor(items, cursor.scope)
    return cursor
