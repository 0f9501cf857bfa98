"""What follows "if"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from tapete_dsl import tree
from tapete_dsl.building import amounts, events, pronouns, selectors
from tapete_dsl.building.phrase import Words
from tapete_dsl.building.players import OPPONENTS, against_all, says_which
from tapete_dsl.building.scope import Scope, misfit, span
from tapete_dsl.check import check_part
from tapete_dsl.parser import Branch
from tapete_dsl.setting import MISFIT, ScriptError, fault, has_players, only_players
from tapete_dsl.small_words import CARD
from tapete_dsl.words import Adjective

_THEY = ("they", "their", "not they", "own")


def guard(branch: Branch, scope: Scope) -> tree.Test:
    """The test of an "if", an "unless" or a label such as "Combo:"."""
    if label := branch.one("LABEL"):
        return tree.Fact(label.value[0], span=span(label))
    if branch.one("IF") and branch.one("IF").value == "while":
        scope.note("while")
    found = test(branch.one("test"), scope)
    return negation(found) if branch.one("UNLESS") else found


def is_about_them(branch: Branch) -> bool:
    """Whether a test speaks of the player who does its step: "if they have no cards"."""
    tokens = list(branch.tokens())
    of_cards = any(t.name == "KEYWORD" or not getattr(t.value, "of_players", True) for t in tokens)
    return any(
        (token.name in ("PLAYER", "WHOSE", "WHOSE_AFTER", "SIDE") and token.value in _THEY)
        or (
            token.name == "HAS"
            and before.name == "IT"
            and before.text.lower() == "they"
            and not of_cards
        )
        or (
            token.name == "HAS"
            and "third" in token.marks
            and before.name in ("IF", "NOT", "UNLESS")
        )
        or (token.name == "NOUN" and before.name == "THAT" and getattr(token.value, "players", 0))
        for before, token in pairwise(tokens)
    )


def test(branch: Branch, scope: Scope) -> tree.Test:
    with scope.within(own=None, holder=""):
        parts = [[scope.either(fact, _fact) for fact in part.children] for part in branch.children]
    found = joined(False, [joined(True, part) for part in parts])
    if isinstance(found, tree.Comparison) and isinstance(found.left, tree.Count):
        scope.counted = found.left.of
    return found


def joined(every: bool, tests: list[tree.Test]) -> tree.Test:
    flat = [
        part
        for one in tests
        for part in (one.tests if isinstance(one, tree.Joined) and one.every == every else (one,))
    ]
    where = flat[0].span[0], flat[-1].span[1]
    return flat[0] if len(flat) == 1 else tree.Joined(every, tuple(flat), span=where)


def negation(of: tree.Test) -> tree.Test:
    if isinstance(of, tree.Joined):
        return joined(not of.every, [negation(part) for part in of.tests])
    if isinstance(of, tree.Comparison):
        return compared(of.left, amounts.OPPOSITES[of.sign], of.right, of.span)
    return replace(of, negated=not of.negated)


def compared(left: tree.Value, sign: str, right: tree.Value, where: tuple[int, int]) -> tree.Test:
    return tree.Comparison(left, *amounts.plain(sign, right), span=where)


def _fact(branch: Branch, scope: Scope) -> tree.Test:
    claim = branch.children[-1]
    nots = branch.all("NOT") + (claim.all("NOT") if isinstance(claim, Branch) else [])
    if len(nots) > 1:
        raise misfit(nots[1])
    holder, scope.holder = scope.holder, ""
    bare = (
        claim.name == "exists" and not claim.one("THERE") and not claim.one("selector").one("ANY")
    )
    if claim.name == "CONDITION":
        if scope.viewpoint != "you":
            raise misfit(claim, 2)
        found: tree.Test = tree.Fact(*claim.value, span=span(claim))
    elif bare and not holder and _only_describes(claim.one("selector"), scope):
        scope.note("unsaid subject")
        found = _is(claim, scope)
    elif bare and holder:
        # "you control a Dragon and an Elf"
        if holder == "denied":
            raise misfit(claim, 1)
        found, scope.holder = _exists(claim, scope, holder), holder
    else:
        found = _CLAIMS[claim.name](claim, scope)
    # Spanish says it twice: "no controlas ninguna".
    doubled = any(token.name == "NO" for token in branch.tokens())
    found = negation(found) if nots and not doubled else found
    scope.holder = "denied" if nots and scope.holder else scope.holder
    check_part(found, scope.setting)
    return found


def _only_describes(part: Branch, scope: Scope) -> bool:
    """ "While attacking" and "if wounded" are said of a card, and do not ask if there is one."""
    named = any(m.types and m.origin != "self" for m in scope.mentions)
    return (named or scope.setting.is_("stays")) and all(
        one.name == "ADJECTIVE" or (one.name == "NAME" and named and "plural" not in one.marks)
        for one in part.children
    )


def _exists(branch: Branch, scope: Scope, side: str = "") -> tree.Test:
    part, *rival = branch.all("selector")[-1:] if not side else branch.all("selector")
    group = selectors.described(part, scope, "NO", "COMPARE", "OR_MORE", "MORE", "HOW_MANY")
    if group.ref and group.filters and not (side or (part.one("THIS") and not part.one("NOUN"))):
        return _is_so(
            replace(group, filters=()), tree.Selector(filters=group.filters), span(branch)
        )
    if (
        (group.ref == "self" and part.one("THIS", "SELF"))
        or group.ref
        or only_players(group)
        or part.one("EACH")
    ):
        raise fault(
            span(branch),
            "'{}' is not a condition. Write one such as 'you control a unit'.",
            "'{}' no es una condición. Escribe una como 'controlas una unidad'.",
            1,
        )
    if has_players(group):
        raise misfit(part, 1)
    if side and group.side not in ("", side):
        raise misfit(part, 2)
    shared = group.place and scope.setting.zone(group.place.zone).shared
    group = replace(group, side=group.side if shared else side or group.side)
    signs, number = part.all("COMPARE", "OR_MORE", "MORE", "NO"), part.one("HOW_MANY")
    if (
        len(signs) > 1
        or bool(rival) != bool(part.one("MORE"))
        or (number and part.one("NO", "MORE"))
    ):
        raise misfit(signs[-1] if signs else rival[0], 1)
    left = tree.Count(group) if side else amounts.number_of(group, span(part))
    left = replace(left, span=span(part))
    if part.one("A", "ANY"):
        scope.note("described")
    if rival and replace(selectors.described(rival[0], scope), span=(0, 0)) == OPPONENTS:
        every, held = against_all(rival[0], scope), tree.Holding(group)
        if group.side != "friendly":
            raise misfit(rival[0], 1)
        sign = {">": "<", "<": ">"}[signs[0].value]
        beaten = tree.Measuring(held, amounts.OPPOSITES[sign] if every else sign, left)
        count = tree.Count(replace(OPPONENTS, filters=(beaten,)))
        return compared(
            count, *(("<=", tree.Constant(0)) if every else (">=", amounts.ONE)), span(branch)
        )
    if rival:
        other = replace(group, side=_side(rival[0], scope))
        return compared(left, signs[0].value, tree.Count(other), span(branch))
    return _at_least(left, part, span(branch))


def _at_least(left: tree.Value, part: Branch, where: tuple[int, int]) -> tree.Test:
    return compared(left, *amounts.at_least(part), where)


def _happened(branch: Branch, scope: Scope) -> tree.Test:
    verb, where = branch.one("DID"), span(branch)
    when = events.event(branch, scope)
    if "present" in verb.marks and "while" in scope.notes:
        return _doing(when, branch, scope)
    # No step starts a fight, so "if it is blocked" cannot ask what came of one.
    fights = "present" in verb.marks and when.happening.event in ("attacked", "blocked")
    if (fights or "while" in scope.notes) and not branch.one("PERIOD"):
        raise misfit(verb, -1)
    if "present" in verb.marks and not (branch.one("PERIOD") or when.subject.ref in ("it", "self")):
        raise misfit(verb, -1)
    past = tree.Past(when, events.period(branch, scope, "present" in verb.marks), span=where)
    counts = [part for part in branch.all("selector") if part.one(*events.COUNTING)]
    counted = when.object if when.happening.subject == "player" else when.subject
    for part in counts:
        if counted is None or counted.ref or counted.span != span(part):
            raise misfit(part, 1)
    found = (
        _at_least(past, counts[0], where) if counts else compared(past, ">=", amounts.ONE, where)
    )
    return (
        negation(found) if "not" in verb.marks and not (counts and counts[0].one("NO")) else found
    )


def _doing(when: tree.When, branch: Branch, scope: Scope) -> tree.Test:
    """ "While it attacks" is "while it is attacking"."""
    name = when.happening.infinitives.partition(";")[0] + "ing"
    word = scope.setting.vocabulary.named(Adjective, name)
    if not word or when.object or when.subject.ref not in ("it", "self") or branch.one("PERIOD"):
        raise misfit(branch.one("DID"), -1)
    doing = tree.Selector(filters=(tree.Described((word,)),))
    return tree.Is(when.subject, doing, "not" in branch.one("DID").marks, span=span(branch))


def _side(branch: Branch, scope: Scope) -> str:
    return _side_of(selectors.described(branch, scope))


def _side_of(who: tree.Selector) -> str:
    if who.ref not in ("you", "opponent"):
        raise fault(
            who.span,
            "Here it must be you or your opponent, and not '{}'.",
            "Aquí debe ser tú o tu oponente, y no '{}'.",
            1,
        )
    return "friendly" if who.ref == "you" else "enemy"


def _comparison(branch: Branch, scope: Scope) -> tree.Test:
    left = amounts.value(branch.children[0], scope)
    limit = amounts.bound(branch, scope)
    assert limit is not None
    if isinstance(left, tree.Constant) and branch.children[1].name == "NUMBER":
        raise misfit(branch.children[1])
    return compared(left, *limit, span(branch))


def _subject(branch: Branch, scope: Scope, of_players: bool, stat: str = "") -> tree.Selector:
    first, verb = branch.children[0], branch.one("HAS")
    if first.name == "selector":
        if of_players and [token.name for token in first.tokens()] == ["IT"]:
            if first.children[0].text.lower() == "it":
                raise misfit(first)
            return pronouns.player(scope, "they", span(first))
        with scope.within("subject" if first.one("THIS", "ALONE") else "said"):
            players = any(getattr(noun.value, "players", False) for noun in first.all("NOUN"))
            counts = players or (branch.name == "is" and not first.one("THE", "THAT", "IT"))
            return selectors.described(first, scope, *events.COUNTING * counts)
    if verb and "second" in verb.marks:
        return pronouns.player(scope, "you", span(verb))
    if of_players:
        return pronouns.player(scope, "they", span(branch))
    return pronouns.card(scope, span(branch), stat=stat)


def _has(branch: Branch, scope: Scope) -> tree.Test:
    verb, where = branch.one("HAS"), span(branch)
    parts = branch.all("quality", "measure")
    if verb and verb.value == "is of" and not any(part.one("SAME") for part in parts):
        raise misfit(verb, -1)
    if not parts:
        who = _subject(branch, scope, True)
        if only_players(who) and not who.ref:
            return _some_players(who, [amounts.holding(branch, scope)], branch, scope)
        side = scope.holder = _side_of(who)
        rest = branch.children[branch.children.index(verb) + 1 :]
        with scope.within("owned"):
            return _exists(Branch("has", rest, *where, 0), scope, side)
    word = getattr(parts[0].one("PROPERTY", "MEASURE"), "value", None)
    subject = _subject(branch, scope, bool(word and word.of_players), word.name if word else "")
    found = [amounts.quality(part, scope) for part in parts]
    for part, one in zip(parts, found, strict=True):
        bare = not part.one("EQUAL", "COMPARE", "OR_MORE")
        if (
            isinstance(one, tree.Measuring)
            and one.sign == "="
            and bare
            and one.property.name not in scope.setting.vocabulary.stats
        ):
            scope.warn(
                span(part),
                "'{}' is read as exactly that many. Add 'or more', or write 'exactly'.",
                "'{}' se lee como exactamente esa cantidad. "
                "Añade 'o más', o escribe 'exactamente'.",
            )
    if only_players(subject) and not subject.ref:
        return _some_players(subject, found, branch, scope)
    if not subject.ref and subject.pick != "top":
        if branch.children[0].one("EACH"):
            raise misfit(branch.children[0].one("EACH"), 2)
        return _some_cards(subject, found, branch)
    return _is_so(subject, tree.Selector(filters=selectors.ordered(found)), where)


def _some_cards(cards: tree.Selector, qualities: Sequence[Any], branch: Branch) -> tree.Test:
    """In "a unit is not attacking", "not" denies the quality, and not that there is a unit."""
    denied, one = branch.one("NOT") and not branch.children[0].one("NO"), qualities[0]
    if denied and (qualities[1:] or isinstance(one, tree.Extreme)):
        raise misfit(branch.one("NOT"), 1)
    if denied and isinstance(one, tree.Measuring):
        sign, limit = amounts.plain(amounts.OPPOSITES[one.sign], one.value)
        qualities = [replace(one, sign=sign, value=limit)]
    elif denied:
        qualities = [replace(one, negated=not one.negated)]
    group = replace(cards, filters=selectors.ordered([*cards.filters, *qualities]))
    found = _at_least(tree.Count(group), branch.children[0], span(branch))
    return negation(found) if denied else found  # `_fact` applies the "not" to the whole again.


def _some_players(
    who: tree.Selector, found: list[tree.Filter], branch: Branch, scope: Scope
) -> tree.Test:
    """ "An opponent has no cards in hand", "each player has 5 or more life"."""
    words, where = Words(branch.children[0].children), span(branch)
    if branch.children[0].name != "selector" or branch.one("NOT") or branch.all("selector")[2:]:
        raise misfit(branch, 1)
    if not says_which(words) and not who.filters and "NO" not in words:
        scope.warn(
            words.span,
            "'{}' is read as any one of them. Say 'an opponent' or 'each opponent'.",
            "'{}' se lee como cualquiera de ellos. Di 'un oponente' o 'cada oponente'.",
        )
    every, first = "EACH" in words or (words.plural and "HOW_MANY" not in words), found[0]
    if every and (found[1:] or not isinstance(first, tree.Measuring)):
        raise misfit(branch, 1)
    if every and isinstance(first, tree.Measuring):
        sign, limit = amounts.plain(amounts.OPPOSITES[first.sign], first.value)
        found = [replace(first, sign=sign, value=limit)]
    count = tree.Count(replace(who, filters=selectors.ordered([*who.filters, *found])), span=where)
    if every:
        return compared(count, "=", tree.Constant(0), where)
    return _at_least(count, branch.children[0], where)


def _is_so(subject: tree.Selector, description: tree.Selector, where: tuple[int, int]) -> tree.Test:
    """A test for each quality, and one for all that the card is."""
    rest = tuple(
        f for f in description.filters if isinstance(f, tree.Named | tree.Described | tree.Typed)
    )
    if odd := next((f for f in description.filters if isinstance(f, tree.Did | tree.Except)), None):
        raise ScriptError(MISFIT, odd.span, -1)
    tests: list[tree.Test] = []
    plain = replace(description, filters=rest)
    if len(rest) == 1 and rest[0].negated and plain == tree.Selector(filters=rest):
        positive = tree.Selector(filters=(replace(rest[0], negated=False),))
        tests.append(tree.Is(subject, positive, True, span=where))
    elif plain != tree.Selector():
        tests.append(tree.Is(subject, plain, span=where))
    for one in description.filters:
        if isinstance(one, tree.Measuring) and not isinstance(one.property, tree.Holding):
            left = tree.Reading(one.property, subject, span=where)
            tests.append(tree.Comparison(left, one.sign, one.value, span=where))
        elif isinstance(one, tree.Having | tree.Sharing):
            having = tree.Selector(filters=(replace(one, negated=False),))
            tests.append(tree.Is(subject, having, one.negated, span=where))
        elif isinstance(one, tree.Extreme):
            raise ScriptError(MISFIT, one.span, 1)
    return joined(True, tests)


def _is(branch: Branch, scope: Scope) -> tree.Test:
    part = branch.children[-1]
    said = branch.children[0].name == "selector" and branch.children[0] is not part
    part = Branch("selector", [part], *span(part), 0) if part.name == "in" else part
    # A card that has just been drawn cannot be the one that "was blocking".
    fights = any("trait unit" in word.value.needs for word in part.all("ADJECTIVE"))
    with scope.within(*["in play"] * fights):
        subject = _subject(branch, scope, False) if said else pronouns.card(scope, span(branch))
    words = Words(part.children)
    words.only(
        "A",
        "NOUN",
        "NAME",
        "SIDE",
        "ADJECTIVE",
        "not",
        "with",
        "that",
        "field",
        "in",
        "IN_PLAY",
        "OTHER",
    )
    if "NOUN" in words and words.one("NOUN").value != "anyone":
        description = selectors.described(part, scope)
    else:
        side, place, _ = selectors.side_and_place(words, scope, None)
        description = tree.Selector(
            side=side, other="OTHER" in words, place=place, filters=selectors.filters(words, scope)
        )
    if description.nouns == (CARD,):
        description = replace(description, nouns=())
    pointed = subject.ref or subject.pick == "top"
    if not pointed and not only_players(subject) and not description.nouns:
        placed = description.side or description.place or not description.filters
        if placed or branch.children[0].one("EACH"):
            raise misfit(part, 1)
        return _some_cards(subject, description.filters, branch)
    if (
        not pointed
        or has_players(subject)
        or description.ref
        or "IN_PLAY" in words
        or description == tree.Selector()
    ):
        raise misfit(part, 1)
    return _is_so(subject, description, span(branch))


def _empty(branch: Branch, scope: Scope) -> tree.Test:
    location, whose, end = selectors.place(branch.one("place"), scope)
    shared = scope.setting.zone(location.zone).shared
    if end or not (whose or shared) or whose in ("anyone", "owner"):
        raise misfit(branch.one("place"), 1)
    side = "" if shared else pronouns.side(scope, whose, span(branch))
    cards = tree.Selector(nouns=(CARD,), side=side, place=location, span=span(branch))
    return compared(tree.Count(cards), "=", tree.Constant(0), span(branch))


_CLAIMS = {
    "test": test,
    "exists": _exists,
    "comparison": _comparison,
    "has": _has,
    "is": _is,
    "empty": _empty,
    "happened": _happened,
}
