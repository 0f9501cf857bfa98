"""Selectors of players. With more than two seats, "your opponent" does not say which."""

from __future__ import annotations

from dataclasses import replace

from tapete_dsl import tree
from tapete_dsl.building import pronouns
from tapete_dsl.building.phrase import Words
from tapete_dsl.building.picks import picked
from tapete_dsl.building.scope import Mention, Scope
from tapete_dsl.params import Targets
from tapete_dsl.parser import Branch
from tapete_dsl.setting import fault
from tapete_dsl.small_words import PLAYER
from tapete_dsl.words import Property

OPPONENTS = tree.Selector(nouns=(PLAYER,), side="enemy")


def players(found: tree.Selector, words: Words, scope: Scope, use: Targets | None) -> tree.Selector:
    plain = all(
        isinstance(f, tree.Measuring | tree.Extreme) and f.property.of_players
        for f in found.filters
    )
    if not plain or words.one("in", "TOP", "except") or (found.other and found.side == "friendly"):
        raise fault(
            words.span,
            "Only 'friendly' or 'enemy' can describe a player.",
            "A un jugador solo lo describen 'aliado' o 'enemigo'.",
            1,
        )
    if found.other and "THE" in words and not (words.plural or found.filters):
        pronouns.player(scope, "other player", words.span)  # It may not be plain other than whom.
    side = "enemy" if found.other else found.side
    found = replace(found, side=side, other=False, place=None)
    if use and found.filters and "THE" in words and "PICK" not in words:
        return replace(found, pick="each")
    several = side == "enemy" and scope.setting.crowded
    if several and not (found.filters or says_which(words)):
        return each_opponent(scope, words.span, use)
    if side and not (found.filters or several or (use and "PICK" in words)):
        found = pronouns.YOU if side == "friendly" else pronouns.OPPONENT
        if any(noun.value is not PLAYER for noun in words.all("NOUN")):
            scope.mentions += (Mention(found, "figure"),)
        return found
    return picked(found, words, scope, use, words.plural)


def says_which(words: Words) -> bool:
    return words.plural or bool(words.one("A", "EACH", "ANY", "PICK", "HOW_MANY", "OTHER"))


def against_all(rival: Branch, scope: Scope) -> bool:
    """Whether "more than" these opponents is more than all of them, or than one."""
    words = Words(rival.children)
    if not says_which(words) or "ANY" in words:
        scope.warn(
            words.span,
            "'{}' is read as all of them. Say 'each opponent' or 'an opponent'.",
            "'{}' se lee como todos ellos. Di 'cada oponente' o 'un oponente'.",
        )
    return "A" not in words


def each_opponent(scope: Scope, where: tuple[int, int], use: Targets | None) -> tree.Selector:
    if use:
        each = replace(OPPONENTS, pick="each", span=where)
        scope.warn(where, *_WHICH, each, replace(each, pick="target"))
        return each
    return replace(OPPONENTS, span=where)


def leading_opponent(scope: Scope, where: tuple[int, int], word: Property) -> tree.Selector:
    """Whose number "your opponent's" is."""
    leader = replace(OPPONENTS, filters=(tree.Extreme(word, True),), span=where)
    scope.warn(where, *_WHICH, *(tree.Reading(word, who) for who in (leader, OPPONENTS)))
    return leader


_WHICH = (
    "There can be several opponents, and '{}' is read as the first of these. Write one of:",
    "Puede haber varios oponentes, y '{}' se lee como la primera de estas. Escribe una:",
)
