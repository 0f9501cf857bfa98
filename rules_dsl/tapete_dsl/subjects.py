"""Phrases that start with their subject: "opponent discards 1", "target unit gets +1/+1"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tapete_dsl.cursor import Cursor
from tapete_dsl.lexer import Atom
from tapete_dsl.parser import Branch
from tapete_dsl.words import Change, Keyword, Noun, Verb

Items = Sequence[Atom | Branch]


def _has_verb(atom: Atom) -> bool:
    return bool(atom.means(Verb) or atom.means(Change))


def _is_boost(atom: Atom) -> bool:
    return atom.kind == "boost" or atom.means(Keyword) is not None


def subject_length(cursor: Cursor) -> int:
    """How many atoms come before the verb."""
    return next((at for at in range(len(cursor.items)) if _has_verb(cursor.peek(at))), 0)


def verb_first(cursor: Cursor) -> Cursor:
    """Reorder a phrase whose subject is really an argument of its verb. Others stay as they are."""
    reordered = _boost_first(cursor) or _argument_first(cursor)
    return Cursor(reordered, cursor.scope) if reordered else cursor


def _boost_first(cursor: Cursor) -> Items | None:
    """Make "give BOOST to X" of "X gets BOOST", "X cannot block" and "give X BOOST"."""
    giver = next((w for w in cursor.scope.vocabulary.of(Change) if "boost" in w.takes), None)
    begin = int(giver in cursor.peek().meanings)
    if giver is None or _has_verb(cursor.peek(begin)) or _is_boost(cursor.peek(begin)):
        return None
    for at in range(begin + 1, len(cursor.items)):
        before = cursor.peek(at - 1)
        if _is_boost(cursor.peek(at)) and (before.is_("gets") or not before.is_("with", "without")):
            end = at + 1
            while cursor.peek(end).is_("and") and _is_boost(cursor.peek(end + 1)):
                end += 2
            subject = _as_object(cursor, begin, at - before.is_("gets"))
            verb = replace(cursor.peek(), meanings=(giver,))
            return [verb, *cursor.items[at:end], *subject, *cursor.items[end:]]
    return None


def _argument_first(cursor: Cursor) -> Items | None:
    """Make "fight X Y" of "X fights Y", and "cost 1 less X" of "X costs 1 less"."""
    at, items = subject_length(cursor), cursor.items
    verb = cursor.peek(at)
    if takers := tuple(w for w in verb.meanings if isinstance(w, Verb) and "subject" in w.takes):
        rest = _as_object(cursor, at + 1, len(items))
        return [replace(verb, meanings=takers), *items[:at], *rest] if at else None
    changes = tuple(
        w
        for w in verb.meanings
        if isinstance(w, Change) and not getattr(w.takes["to"], "players", False)
    )
    if not (at and changes and cursor.peek(at + 1).kind == "number"):
        return None
    ends = (n for n in range(at, len(items)) if cursor.peek(n).is_("for", "this turn", "next turn"))
    end = next(ends, len(items))
    return [
        replace(verb, meanings=changes),
        *items[at + 1 : end],
        *_as_object(cursor, 0, at),
        *items[end:],
    ]


def _as_object(cursor: Cursor, begin: int, end: int) -> Items:
    """A selector that starts afresh. As a subject, a bare plural means each of them."""
    items = list(cursor.items[begin:end])
    atoms = [item for item in items if isinstance(item, Atom)]
    if not items or not isinstance(first := items[0], Atom):
        return items
    plural = any(
        (a.means(Noun) or a.is_("friendly", "enemy")) and a.value.endswith("s") for a in atoms
    )
    if plural and not any(atom.is_("target", "random", "each") for atom in atoms):
        return [
            replace(cursor.scope.particle("each", first), after_to=True),
            replace(first, after_to=False),
            *items[1:],
        ]
    return [replace(first, after_to=True), *items[1:]]
