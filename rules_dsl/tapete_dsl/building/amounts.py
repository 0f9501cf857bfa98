"""Numbers: constants, counts, properties and sums, and the qualities that compare them."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from tapete.files import fold
from tapete_dsl import tree
from tapete_dsl.building import pronouns, selectors
from tapete_dsl.building.phrase import Words
from tapete_dsl.building.players import OPPONENTS, against_all, leading_opponent, says_which
from tapete_dsl.building.scope import Scope, misfit, span, whole
from tapete_dsl.params import Targets
from tapete_dsl.parser import Branch
from tapete_dsl.setting import fault, has_players
from tapete_dsl.small_words import PLAYER
from tapete_dsl.words import Property

ONE = tree.Constant(1)
OPPOSITES = {"<": ">=", ">": "<=", "<=": ">", ">=": "<", "=": "!=", "!=": "="}


def value(part: Any, scope: Scope) -> tree.Value:
    where = span(part)
    if part.name == "NUMBER":
        return tree.Constant(whole(part), span=where)
    if part.name == "X":
        if scope.x is None or part.value in "nN":
            raise fault(
                where,
                "Say what '{}' is, as in: where X is the number of enemy units.",
                "Di qué es '{}', como en: donde X es el número de unidades enemigas.",
            )
        scope.note("x")
        return scope.x
    if part.name == "THAT_MANY":
        if not scope.amount:
            raise fault(
                where,
                "'{}' is the amount of the event or of an earlier step, and there is none.",
                "'{}' es la cantidad del suceso o de un paso anterior, y aquí no hay ninguna.",
            )
        if part.value != "that many" and not scope.replacing:
            raise misfit(part, -1)
        scope.note("pronoun")
        return scaled(part.value, tree.ThatMany(scope.amount, span=where))
    if part.name == "QUANTITY":
        return tree.Known(part.value, span=where)
    if isinstance(part, Branch) and (remark := part.one("OWN_REMARK")):
        return remarked(value(Branch("value", part.children[:-1], *where, 0), scope), remark)
    if part.name == "EVERY":
        raise misfit(part, -1)
    if part.name == "total":
        return scope.read_total(part, scope)
    if part.name == "selector":
        return count(part, scope)
    if part.name == "reading":
        return reading(part, scope)
    if part.name == "record":
        return _record(part, scope)
    if divisor := part.one("EVERY_SO_MANY") or (part.one("DIVIDED") and part.children[-1]):
        dividend = part.children[-1 if part.name == "per" else 0]
        return divided(value(dividend, scope), divisor)
    first, *rest = (child for child in part.children if child.name not in ("EQUAL", "FOR", "EACH"))
    if first.name == "SCALE":
        return scaled(first.value, value(rest[0], scope))
    total = value(first, scope)
    if part.name == "product":
        return times(total, value(rest[0], scope))
    for sign, right in zip(rest[::2], rest[1::2], strict=True):
        total = tree.Sum(sign.value, total, value(right, scope), span=where)
    return total


def remarked(amount: tree.Value, token: Any) -> tree.Value:
    """An amount "rounded up", "rounded down", or with a maximum."""
    if not token.value.startswith("rounded"):
        if isinstance(amount, tree.Constant):
            raise fault(
                span(token),
                "'{}' can only limit an amount that varies.",
                "'{}' solo puede limitar una cantidad que varía.",
                3,
            )
        return tree.Sum("at most", amount, tree.Constant(whole(token)), span=amount.span)
    if isinstance(amount, tree.Sum) and amount.sign == "/":
        return replace(amount, sign="/ up") if token.value == "rounded up" else amount
    if isinstance(amount, tree.Sum) and isinstance(amount.left, tree.Constant):
        return replace(amount, right=remarked(amount.right, token))
    raise fault(
        span(token),
        "'{}' must follow a half or a division.",
        "'{}' debe seguir a una mitad o a una división.",
        1,
    )


def divided(dividend: tree.Value, token: Any) -> tree.Value:
    if not (number := whole(token)):
        raise misfit(token, 2)
    return (
        tree.Sum("/", dividend, tree.Constant(number), span=dividend.span)
        if number > 1
        else dividend
    )


def _record(branch: Branch, scope: Scope) -> tree.Reading:
    """ "The highest bid", "the lowest cost among your units"."""
    word, part = branch.one("PROPERTY").value, branch.one("selector")
    if not (part or word.of_players):
        raise misfit(branch, 0)
    among = selectors.described(part, scope) if part else tree.Selector(nouns=(PLAYER,))
    if among.ref or among.pick:
        raise misfit(branch, 1)
    rank = tree.Extreme(word, branch.one("RECORD").value == "highest", span=span(branch))
    among = replace(among, filters=selectors.ordered([*among.filters, rank]))
    return tree.Reading(word, among, span=span(branch))


def scaled(word: object, inner: tree.Value) -> tree.Value:
    """Twice an amount, half of it, or else itself."""
    if word == "half":
        return tree.Sum("/", inner, tree.Constant(2), span=inner.span)
    return times(tree.Constant(2), inner) if word == 2 else inner


def times(left: tree.Value, right: tree.Value) -> tree.Value:
    """A product, with any constant first."""
    if isinstance(right, tree.Constant) and not isinstance(left, tree.Constant):
        left, right = right, left
    return right if left == ONE else tree.Sum("*", left, right, span=left.span)


def count(branch: Branch, scope: Scope) -> tree.Value:
    group = selectors.described(branch, scope)
    if group.ref in ("you", "opponent"):
        raise misfit(branch, 1)
    return number_of(group, span(branch))


def number_of(group: tree.Selector, where: tuple[int, int]) -> tree.Value:
    """The cards that did something are counted in the past, wherever they are now."""
    did = next((f for f in group.filters if isinstance(f, tree.Did) and not f.negated), None)
    if did is None or group.ref or group.place:
        return tree.Count(group, span=where)
    cards = replace(group, filters=tuple(one for one in group.filters if one is not did))
    return tree.Past(did.when(cards), did.period, span=where)


def reading(branch: Branch, scope: Scope) -> tree.Reading:
    first, *others = branch.all("PROPERTY")
    if others:
        raise misfit(others[0], 1)
    senses = scope.setting.vocabulary.senses(fold(first.text))
    if branch.children[0].name == "selector" and any("ADJECTIVE" in s.roles for s in senses):
        raise misfit(first)  # In "Arqueras heridas", it describes them.
    whose = owner(branch, first.value, scope)
    part = branch.one("selector")
    vague = (
        part and replace(whose, span=(0, 0)) == OPPONENTS and not says_which(Words(part.children))
    )
    if scope.setting.is_several(whose) or (vague and scope.setting.crowded):
        plural = branch.one("WHOSE", "WHOSE_AFTER") and re.search(r"s['’]|es$", _text(branch))
        whose = OPPONENTS if plural else leading_opponent(scope, span(branch), first.value)
        return tree.Reading(first.value, whose, span=span(branch))
    single = whose.pick == "top" or any(isinstance(one, tree.Extreme) for one in whose.filters)
    if not (whose.ref or single or branch.one("selector").one("EACH") or _plural(branch)):
        raise fault(
            whose.span,
            "Say whose: choose it in an earlier step, as in: Choose a unit. Heal its cost.",
            "Di de cuál: elígela antes, como en: Elige una unidad. Cura su coste.",
            1,
        )
    return tree.Reading(first.value, whose, span=span(branch))


def _text(branch: Branch) -> str:
    return str(branch.one("WHOSE", "WHOSE_AFTER").text)


def _plural(branch: Branch) -> bool:
    return any("plural" in token.marks for token in branch.one("selector").tokens())


def owner(
    branch: Branch, word: Property, scope: Scope, use: Targets | None = None
) -> tree.Selector:
    """Whose a property is. If it does not say, it is yours, or this card's."""
    where, whose = span(branch), branch.one("WHOSE", "WHOSE_AFTER")
    if part := branch.one("selector"):
        picked = scope.own and not scope.own.ref and not scope.notes & {"subject is own", "filter"}
        earlier = any(m.types and m.one and m.origin in ("head", "picked") for m in scope.mentions)
        if picked and not earlier and [child.name for child in part.children] == ["THAT", "NOUN"]:
            return pronouns.owner(scope, span(part), word.name, True)
        several = scope.own and scope.own.pick == "each" and not scope.own.ref
        if several and not use and [child.name for child in part.children] == ["IT"]:
            return pronouns.owner(scope, span(part), word.name)
        return selectors.selector(part, scope, use) if use else selectors.described(part, scope)
    if whose is None:
        return pronouns.YOU if word.of_players else scope.setting.this
    if whose.value in ("their", "own") and not word.of_players:
        if use:
            return pronouns.card(scope, span(whose), use=use)
        return pronouns.owner(scope, span(whose), word.name, whose.value == "own")
    if whose.value in ("anyone", "owner"):
        if whose.value == "anyone":
            raise misfit(whose)
        return pronouns.player(scope, "controller", where)
    return pronouns.player(scope, whose.value, where)


def bound(branch: Branch, scope: Scope) -> tuple[str, tree.Value] | None:
    """The sign and the right half of a comparison."""
    signs = branch.all("COMPARE", "EQUAL", "OR_MORE", "MORE")
    if len(signs) > 1:
        raise misfit(signs[1])
    parts = branch.all("NUMBER", "value")
    if not parts or (branch.name == "comparison" and len(parts) < 2):
        return None
    return signs[0].value if signs else "=", value(parts[-1], scope)


def plain(sign: str, right: tree.Value) -> tuple[str, tree.Value]:
    """One way to say each comparison with a constant. No number is below 0."""
    if not isinstance(right, tree.Constant):
        return sign, right
    number = right.number
    if (sign, number) in (("=", 0), ("!=", 0)):
        sign = "<=" if sign == "=" else ">"
    if sign == ">" and number < 9999:
        return ">=", replace(right, number=number + 1)
    return ("<=", replace(right, number=number - 1)) if sign == "<" and number else (sign, right)


def holding(branch: Branch, scope: Scope) -> tree.Filter:
    """A player "with the most cards in hand", or "who controls two or more units"."""
    part, extreme = branch.all("selector")[-1], branch.one("EXTREME")
    counting = () if extreme else ("NO", "COMPARE", "OR_MORE", "HOW_MANY")
    with scope.within("owned", viewpoint="other"):
        cards = selectors.described(part, scope, *counting)
    if cards.ref or cards.pick or has_players(cards) or cards.side == "enemy":
        raise misfit(part, 1)
    held = tree.Holding(replace(cards, side="friendly"), span=span(part))
    if extreme:
        return tree.Extreme(held, extreme.value == "highest", span=span(branch))
    return tree.Measuring(held, *plain(*at_least(part)), span=span(branch))


def at_least(part: Branch) -> tuple[str, tree.Value]:
    """The bound that a selector's own number sets; by default, that there is one."""
    signs, number = part.all("COMPARE", "OR_MORE", "NO"), part.one("HOW_MANY")
    if signs[1:] or (signs and signs[0].name != "NO" and not (number or part.one("A"))):
        raise misfit(signs[0])
    sign = signs[0].value if signs else "=" if number and not whole(number) else ">="
    limit = whole(number) if number else int(sign != "no")
    return "=" if sign == "no" else sign, tree.Constant(limit)


def quality(branch: Branch, scope: Scope, negated: bool = False) -> tree.Filter:
    """ "cost 2 or less", "the highest cost", or a keyword."""
    where = span(branch)
    if part := branch.one("LEVEL", "QUOTED"):
        raise misfit(part, 1)
    if branch.name == "holding":
        return holding(branch, scope)
    if same := branch.one("SAME"):
        names = tuple(sorted({token.value for token in branch.all("SHARED")}))
        with scope.within(own=None):
            like = selectors.described(branch.one("selector"), scope)
        if has_players(like):
            raise misfit(branch.one("selector"), 1)
        return tree.Sharing(names, like, negated != (same.value == "different"), span=where)
    if moment := branch.one("MOMENT"):
        return tree.Having(moment.value, negated, span=where)
    if keyword := branch.one("KEYWORD"):
        return tree.Having(keyword.value[0].word, negated, span=where)
    word: Property = branch.one("PROPERTY", "MEASURE").value
    if extreme := branch.one("EXTREME"):
        if negated:
            raise misfit(extreme, 1)
        return tree.Extreme(word, extreme.value == "highest", span=where)
    if rival := branch.one("selector"):
        than = selectors.described(rival, scope)
        if replace(than, span=(0, 0)) == OPPONENTS and word.of_players:
            highest = against_all(rival, scope) == (branch.one("MORE").value == ">")
            than = replace(than, filters=(tree.Extreme(word, highest),))
        elif not than.ref:
            raise misfit(rival, 1)
        sign, right = branch.one("MORE").value, tree.Reading(word, than, span=where)
        limit: tuple[str, tree.Value] = sign, right
    else:
        same = any(token.value is word for part in branch.all("value") for token in part.tokens())
        with scope.within(own=None if same else scope.own):
            limit = bound(branch, scope) or (">", tree.Constant(0))
    sign = OPPOSITES[limit[0]] if negated != bool(branch.one("NO")) else limit[0]
    return tree.Measuring(word, *plain(sign, limit[1]), span=where)
