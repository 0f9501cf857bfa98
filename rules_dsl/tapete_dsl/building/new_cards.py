"""Cards that come from outside the game: by name, as a token, or at random from the set."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from tapete.files import fold
from tapete_dsl import params, tree
from tapete_dsl.building import amounts, boosts, selectors
from tapete_dsl.building.phrase import Words
from tapete_dsl.building.scope import Scope, misfit, span, whole
from tapete_dsl.parser import Branch, Token
from tapete_dsl.setting import MISFIT, ScriptError, fault, has_players, unit_type

_COUNTS = ("A", "THE", "HOW_MANY", "OTHER")


def new_cards(
    part: Branch, param: params.CardName, extra: Branch | None, verb: Any, scope: Scope
) -> tree.Cards:
    words = Words(part.children)
    if "PICK" in words and "SIZE" not in words:
        found = _random(words, verb, scope)
    else:
        found = _token(words, scope) if "SIZE" in words else _named(words, scope)
        own = found.name == scope.setting.card.name
        if "OTHER" in words and not (scope.last or own):
            raise misfit(words.one("OTHER"))
    number = words.number
    if extra and number not in (None, 1):
        raise misfit(part)
    if param.copies and not (extra or number) and (words.plural or number == 0):
        raise fault(span(part), "Say how many of '{}'.", "Di cuántas copias de '{}'.")
    if (words.plural and "A" in words) or (not param.copies and number not in (None, 1)):
        raise misfit(words.one("A", "HOW_MANY"))
    return replace(
        found, count=amounts.value(extra, scope) if extra else tree.Constant(number or 1)
    )


def _kinds(words: Words, kind: str, scope: Scope) -> None:
    """Beside a name, a noun or "token" can only say what the card is."""
    for noun in words.all("NOUN"):
        if noun.value == "anyone" or kind not in scope.setting.types(noun.value.trait):
            raise misfit(noun)
    for adjective in words.all("ADJECTIVE"):
        if adjective.value.name != "token":
            raise misfit(adjective, 1)


def _named(words: Words, scope: Scope) -> tree.Cards:
    words.only(*_COUNTS, "NAME", "NOUN", "ADJECTIVE", "with")
    name, *others = words.all("NAME") or [None]
    if name is None or others:
        raise ScriptError(MISFIT, others[0][3:5] if others else words.span, 0)
    card = scope.setting.names.cards.get(fold(name.value))
    _kinds(words, card.type.name if card else "", scope)
    if "with" in words:
        scope.arriving = _with(words)
    return tree.Cards(name.value, amounts.ONE, span=span(name))


def _with(words: Words) -> tree.Boost:
    for part in words.all("with"):
        if getattr(part.one("WITH"), "value", "") != "with" or part.one("NOR_QUALITY"):
            raise misfit(part, 1)
    return boosts.qualities([one for part in words.all("with") for one in part.all("quality")])


def of_size(size: Token, scope: Scope) -> tree.Boost:
    """The stats that "2/1" sets."""
    names = tuple(scope.setting.variant.stats)
    if len(names) != 2:
        raise misfit(size)
    halves = [whole(size._replace(value=half.strip())) for half in size.value.split("/")]
    return tree.Boost(tuple(zip(names, halves, strict=True)), sets=True, order=names)


def _token(words: Words, scope: Scope) -> tree.Cards:
    words.only(*_COUNTS, "NAME", "NOUN", "ADJECTIVE", "with", "SIZE", "field")
    setting, size = scope.setting, words.one("SIZE")
    _kinds(words, unit_type(setting.variant).name, scope)
    names = words.all("NAME") + [part.one("NAME") for part in words.all("field")]
    if names[1:] or not words.one("NAME", "NOUN", "ADJECTIVE"):
        raise misfit(names[1] if names[1:] else size)
    made = replace(_with(words), stats=of_size(size, scope).stats, sets=True)
    return tree.Cards(names[0].value if names else "", amounts.ONE, made, span=words.span)


def _random(words: Words, verb: Any, scope: Scope) -> tree.Cards:
    """ "Put a random unit into your hand" is one in play, unless it says "from the set"."""
    moves = any(
        {params.Targets, params.Destination} <= {type(p) for p in frame.word.takes.values()}
        and params.Number not in map(type, frame.word.takes.values())
        and not frame.placed
        for frame in verb.value
    )
    if words.one("PICK").value != "random" or (moves and "IN_SET" not in words):
        raise misfit(words.one("PICK"), 1)
    words.only(
        *_COUNTS, "PICK", "IN_SET", "NAME", "NOUN", "ADJECTIVE", "with", "not", "that", "field"
    )
    said = [p for p in words.parts if p.name not in ("PICK", "HOW_MANY", "A", "IN_SET")]
    if not said:
        raise misfit(words.one("PICK"), 1)
    group = selectors.described(Branch("selector", said, *words.span, 0), scope)
    if group.ref or has_players(group):
        raise ScriptError(MISFIT, words.span, 1)
    return tree.Cards("", amounts.ONE, among=replace(group, ref="set"), span=words.span)
