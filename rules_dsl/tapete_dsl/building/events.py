"""Who does what to whom: the moments of triggers and replacements, and what has happened."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from tapete_dsl import tree
from tapete_dsl.building import pronouns, selectors
from tapete_dsl.building.scope import Mention, Scope, misfit, span
from tapete_dsl.check import check_part, require
from tapete_dsl.moments import head_cards, is_theirs, own_happening
from tapete_dsl.parser import Branch
from tapete_dsl.setting import fault, has_players, only_players
from tapete_dsl.small_words import CARD, PLAYER
from tapete_dsl.words import Happening, Trigger

COUNTING = ("NO", "COMPARE", "OR_MORE", "HOW_MANY")
VICTIM = tree.Selector("victim")
"""Whom a replaced event is about, where the script does not say. No finished tree has one."""


def moments(branch: Branch, scope: Scope) -> tuple[tree.Moment, ...]:
    found: list[tree.Moment] = []
    for part in [branch] if branch.name == "whenever" else branch.all("TRIGGER", "when"):
        if part.name == "TRIGGER":
            found.append(_trigger(part, scope))
            continue
        subject = None
        for one in part.all("event"):
            when = scope.either(one, partial(event, said=subject))
            subject = when.subject
            found.append(when)
            if part.children[0].value == "if" and not (when.would or part.one("DURATION")):
                raise misfit(part.children[0], -1)
    woulds = [getattr(moment, "would", False) for moment in found]
    if any(woulds) != all(woulds):
        raise misfit(branch.children[-1], 1)
    enter(tuple(found), scope)
    return tuple(dict.fromkeys(found))


def enter(found: tuple[tree.Moment, ...], scope: Scope) -> None:
    """Let pronouns mean what every one of these moments names."""
    setting = scope.setting
    named = [head_cards(moment, setting) for moment in found]
    for card in named[0]:
        if all(any(card.selector == other.selector for other in cards) for cards in named):
            described = card.described or card.selector
            side = "friendly" if card.origin == "self" else described.side
            scope.mentions += (
                Mention(card.selector, card.origin, setting.types_of(described), side),
            )
    first = found[0]
    if isinstance(first, tree.When) and len(found) == 1:
        for who in (first.subject, first.object):
            if who and has_players(who) and who.ref != "you":
                scope.mentions += (Mention(who if who.ref else tree.Selector("player"), "head"),)
    elif isinstance(first, Trigger) and first.test and len(found) == 1:
        theirs = first.name.endswith(("opponent's turn", "attacked")) and not setting.crowded
        scope.mentions += (Mention(tree.Selector("opponent" if theirs else "player"), "head"),)
    words = [moment.happening if isinstance(moment, tree.When) else moment for moment in found]
    counted = all(word.has_amount and not getattr(word, "test", None) for word in words)
    scope.amount = "event" if counted else ""
    if all(word.event == "played" or getattr(word, "subject", "") != "player" for word in words):
        scope.note("head in play")
    if any(card.origin == "head" and card.part == "card" for card in named[0][:1]) and (
        isinstance(first, tree.When)
        and first.happening.subject == "card"
        and words[0].event != "died"
    ):
        scope.note("card head")
    scope.note(*["turn ends"] * all(word.event == "turn ended" for word in words))
    scope.note(*["their head"] * any(map(is_theirs, found)))
    scope.replacing, scope.victims = None, ()
    if isinstance(first, tree.When) and first.would:
        word = scope.replacing = first.happening
        role = "other" if "other" in (word.subject, word.object) else word.subject
        who = first.subject if role == word.subject else first.object
        cards = [card.selector for card in named[0] if card.part == role]
        player = tree.Selector("player") if who and has_players(who) else None
        scope.victims = tuple(s for s in (who if who and who.ref else player, *cards) if s)


def _trigger(token: Any, scope: Scope) -> tree.Moment:
    """On a card that is attached, a moment that only its bearer can have is the bearer's."""
    setting, word = scope.setting, token.value
    happening = own_happening(word, setting)
    if happening and setting.bearer and not setting.is_(*word.traits):
        return tree.When(happening, setting.bearer, span=span(token))
    if "elsewhere" not in scope.notes or word.traits != ("stays",):
        require(setting, span(token), word.traits)
    trigger: Trigger = word
    return trigger


def event(branch: Branch, scope: Scope, said: tree.Selector | None = None) -> tree.When:
    """A subject, a verb and perhaps an object, in a head or after "if"."""
    parts = [part for part in branch.children if part.name != "PERIOD"]
    branch = Branch(branch.name, parts, *span(branch), 0)
    words = branch.one("HAPPENING", "DID").value
    ways = [(at, partial(_happening, word, branch, said)) for at, word in enumerate(words)]
    return scope.best(ways, span(branch))


def _happening(
    word: Happening, branch: Branch, said: tree.Selector | None, scope: Scope
) -> tree.When:
    setting, verb = scope.setting, branch.one("HAPPENING", "DID")
    first, last, past = branch.children[0], branch.children[-1], verb.name == "DID"
    if last.name == "UNDER":
        held = [*first.children, last._replace(name="HELD")]
        first, last = Branch("selector", held, *span(branch), 0), verb

    def read(part: Branch, role: str) -> tree.Selector:
        with scope.within(*["anyone"] * (role == "other" and word.has_amount)):
            found = selectors.described(part, scope, *COUNTING * past)
        if part.one("EACH") and not only_players(found):
            raise misfit(part.one("EACH"), 1)
        return found

    subject = read(first, word.subject) if first is not verb else said
    target = None
    if last is not verb:
        target = read(last, word.object or word.subject)
        # Spanish may put the subject last: "cuando muere una Unidad".
        yours = verb.marks & {"second", "third", "plural"} == {"second"}
        if first is verb and not yours and not said:
            player = word.subject == "player" and only_players(target)
            if not word.object or player or ("plural" in verb.marks and not branch.one("TO")):
                subject, target = target, None
            elif word.subject == "card" and not branch.one("TO") and "third" in verb.marks:
                scope.warn(
                    span(last),
                    "'{}' is read as what this card does it to. "
                    "If it is the subject, put it first.",
                    "'{}' se lee como a quién se lo hace esta carta. "
                    "Si es el sujeto, ponlo delante.",
                )
        if target and not word.object:
            raise misfit(last)
    clitic = next((mark for mark in verb.marks if mark[0] == "-"), "")
    if clitic and not (clitic.startswith("-to") and target):  # "Le haga daño a" only announces it.
        nobody = subject is None and "plural" in verb.marks
        if target or nobody or not word.object or clitic not in ("-it", "-you"):
            raise misfit(verb)
        target = pronouns.YOU if clitic == "-you" else setting.this
    if "passive" in verb.marks:
        subject, target = target or tree.Selector(nouns=(PLAYER,)), subject
    named = any(m.types and m.origin in ("picked", "touched") for m in scope.mentions)
    about_it = past or (named and word.subject != "player")
    if subject is None and about_it and "second" not in verb.marks:
        subject = (_they if word.subject == "player" else pronouns.card)(scope, span(verb))
    if subject is None:
        yours = "second" in verb.marks or (
            word.subject == "player" and verb.text.split()[0].endswith("s")
        )
        own = (
            setting.this
            if setting.is_(*word.traits) and (word.traits or not setting.bearer)
            else setting.bearer or setting.this
        )
        subject = replace(pronouns.YOU if yours else own, span=span(verb))
    if target is None and word.subject == "player" and word.object == "card":
        target = tree.Selector(nouns=(CARD,))
    if past and word.event in ("attacked", "blocked") and subject.ref in ("you", "opponent"):
        side = "friendly" if subject.ref == "you" else "enemy"
        subject = tree.Selector(nouns=(setting.noun(setting.types(*word.traits)),), side=side)
    when = tree.When(word, subject, target, "would" in verb.marks, span=span(verb))
    check_part(when, setting)
    return when


def _they(scope: Scope, where: tuple[int, int]) -> tree.Selector:
    return pronouns.player(scope, "they", where)


def period(branch: Branch, scope: Scope, present: bool = False) -> str:
    """With none said, it is what the ability's own earlier steps have done."""
    token = branch.one("PERIOD")
    said = token.value.removeprefix("so far ") if token else "this way"
    if not (token or present or scope.last) and "turn ends" in scope.notes:
        scope.extra += 2  # If "this turn" follows, it is the period, and no duration.
        return "this turn"
    if said == "this way" and scope.last is None:
        if present:
            raise fault(
                span(branch),
                "'{}' asks about an earlier step, and there is none. For a trigger, write 'When'.",
                "'{}' pregunta por un paso anterior, y no hay. Para un disparo, escribe 'Cuando'.",
                1,
            )
        raise fault(
            span(branch),
            "Say when, after '{}': 'this turn' or 'this game'.",
            "Di cuándo, tras '{}': 'este turno' o 'en esta partida'.",
        )
    if present and said != "this way":
        raise misfit(token, -1)
    scope.note(*["pronoun"] * (said == "this way"))
    return said


def did(branch: Branch, scope: Scope) -> tree.Did:
    """ "that died this turn", "you played this game"."""
    verb, doer, other = branch.one("WHICH_DID", "DONE"), branch.one("DOER"), branch.one("selector")
    where, when = span(branch), period(branch, scope)

    def way(word: Happening, scope: Scope) -> tree.Did:
        passive = word.subject == "player"
        party = selectors.described(other, scope) if other else None
        if doer or (passive and not other and "second" in verb.marks):
            if other or not passive:
                raise misfit(verb)
            party = pronouns.player(scope, doer.value if doer else "you", where)
        elif passive and party is None:
            anyone = verb.name == "DONE" or "passive" in verb.marks
            party = tree.Selector(nouns=(PLAYER,)) if anyone else _they(scope, where)
        if (passive or party) and not word.object:
            raise misfit(verb)
        found = tree.Did(word, party, passive, when, "not" in verb.marks, span=where)
        check_part(found.when(tree.Selector(nouns=(CARD,))), scope.setting)
        return found

    return scope.best([(at, partial(way, word)) for at, word in enumerate(verb.value)], where)


def share(branch: Branch, scope: Scope, read: Any) -> tree.When:
    """ "damage that you took", "damage dealt to units". `read` makes a selector of each party."""
    verb, kinds, parties = branch.one("AMOUNT_DID"), branch.one("AMOUNT_OF").value, {}
    doing = (
        next((w for w in verb.value for k in kinds if w.event == k.event), None) if verb else None
    )
    if verb and doing is None:
        raise misfit(verb)
    kinds = tuple(kind for kind in kinds if doing is None or kind.event == doing.event)
    for before, part in zip(branch.children, branch.children[1:], strict=False):
        if part.name == "selector":
            victim = "player" if kinds[0].subject == "player" else "other"
            role = {"DONE_TO": victim, "DONE_BY": "card"}.get(before.name) or (
                doing and doing.subject
            )
            if role in parties:
                raise misfit(part, 1)
            with scope.within(*["anyone"] * (role == "other")):
                parties[role] = read(part)
    if doing and doing.subject not in parties and "passive" not in verb.marks:
        yours = "second" in verb.marks
        parties[doing.subject] = (
            pronouns.player(scope, "you", span(verb)) if yours else pronouns.card(scope, span(verb))
        )
    return between(kinds, parties, branch)


def between(
    kinds: tuple[Happening, ...], parties: dict[Any, tree.Selector], branch: Branch
) -> tree.When:
    """The happening that has these parties, by their parts in the event, and the fewest others."""
    fitting = [word for word in kinds if parties.keys() <= {word.subject, word.object}]
    if not fitting:
        raise misfit(branch, 1)
    word = next((word for word in fitting if word.subject in parties), fitting[0])
    anyone = tree.Selector(nouns=(PLAYER if word.subject == "player" else CARD,))
    subject = parties.get(word.subject, anyone)
    return tree.When(word, subject, parties.get(word.object), span=span(branch))


def total(branch: Branch, scope: Scope) -> tree.Value:
    """ "the damage dealt" is the event's own amount, in a trigger that has done nothing yet."""
    part = branch.one("share")
    verb = part.one("AMOUNT_DID")
    if verb is None or "would" in verb.marks:
        raise misfit(verb or part, -1)
    if scope.amount == "event" and not (scope.last or branch.one("PERIOD") or part.one("selector")):
        return tree.ThatMany("event", span=span(branch))
    when = share(part, scope, lambda party: selectors.described(party, scope))
    return tree.Past(when, period(branch, scope), True, span=span(branch))
