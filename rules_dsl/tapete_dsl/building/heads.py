"""Heads, which say when an ability works: triggers, "when", and what must be paid."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from tapete_dsl import params, tree
from tapete_dsl.building import boosts, conditions, pronouns, selectors
from tapete_dsl.building.arguments import Binding
from tapete_dsl.building.clauses import unsaid
from tapete_dsl.building.items import Item
from tapete_dsl.building.scope import Mention, Scope, misfit, span
from tapete_dsl.building.sentences import effect, steps
from tapete_dsl.check import check_part, require
from tapete_dsl.frames import frames
from tapete_dsl.moments import head_cards, own_happening
from tapete_dsl.parser import Branch
from tapete_dsl.setting import fault, has_players, only_players
from tapete_dsl.small_words import CARD
from tapete_dsl.words import Activation, Happening, Trigger


def moments(branch: Branch, scope: Scope) -> tuple[tree.Moment, ...]:
    found: list[tree.Moment] = []
    for part in branch.all("TRIGGER", "when"):
        if part.name == "TRIGGER":
            found.append(_trigger(part, scope))
            continue
        subject = None
        for event in part.all("event"):
            when = scope.either(event, lambda b, s, said=subject: _event(b, s, said))  # type: ignore[misc]
            subject = when.subject
            found.append(when)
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
        scope.mentions += (Mention(tree.Selector("player"), "head"),)
    words = [moment.happening if isinstance(moment, tree.When) else moment for moment in found]
    counted = all(word.has_amount and not getattr(word, "test", None) for word in words)
    scope.amount = "event" if counted else ""


def _trigger(token: Any, scope: Scope) -> tree.Moment:
    """On a card that is attached, a moment that only its bearer can have is the bearer's."""
    setting, word = scope.setting, token.value
    happening = own_happening(word, setting)
    if happening and setting.bearer and not setting.is_(*word.traits):
        return tree.When(happening, setting.bearer, span=span(token))
    require(setting, span(token), word.traits)
    trigger: Trigger = word
    return trigger


def _event(branch: Branch, scope: Scope, said: tree.Selector | None) -> tree.When:
    verb = branch.one("HAPPENING")
    ways = [
        (at, lambda s, w=word: _happening(w, branch, s, said)) for at, word in enumerate(verb.value)
    ]
    return scope.best(ways, span(branch))


def _happening(
    word: Happening, branch: Branch, scope: Scope, said: tree.Selector | None
) -> tree.When:
    setting, verb = scope.setting, branch.one("HAPPENING")
    first, last = branch.children[0], branch.children[-1]
    if last.name == "UNDER":
        held = [*first.children, last._replace(name="HELD")]
        first, last = Branch("selector", held, *span(branch), 0), verb

    def read(part: Branch, role: str) -> tree.Selector:
        with scope.within(*["anyone"] * (role == "other" and word.has_amount)):
            found = selectors.described(part, scope)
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
    if clitic := next((mark for mark in verb.marks if mark[0] == "-"), ""):
        if target or not word.object or clitic not in ("-it", "-you"):
            raise misfit(verb)
        target = pronouns.YOU if clitic == "-you" else setting.this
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
    when = tree.When(word, subject, target, span=span(verb))
    check_part(when, setting)
    return when


def costs(
    heads: list[Branch], scope: Scope
) -> tuple[tree.Do | None, tree.Step | None, list[tree.Test]]:
    """The price, the rest of what must be paid, and any conditions."""
    price, paid, tests = None, list[tree.Step](), list[tree.Test]()
    for head in heads:
        if part := head.one("activation"):
            if not part.one("ACTIVATION") and getattr(head.one("PAUSE"), "value", "") == ",":
                raise misfit(head.one("PAUSE"))
            new, block = scope.either(part, _activation)
            paid += _parts(block) if block else []
            price = new if price is None else with_price(price, price_of(new))
        for part in head.all("effect", "block", "clauses"):
            one = Item(None, "", (), part, (), span(part))
            paid += _parts(effect(part, scope) if part.name != "clauses" else steps([one], scope))
            word = getattr(paid[-1], "word", None) if part.name == "effect" else None
            if word and (word.name == "choose" or getattr(word, "may_fail", False)):
                raise misfit(part)
        tests += [conditions.guard(part, scope) for part in head.all("guard")]
    if paid and isinstance(last := paid[-1], tree.If) and not last.otherwise:
        tests.append(last.test)
        paid[-1:] = _parts(last.then)
    for step in paid:
        if not isinstance(step, tree.Do | tree.Choose | tree.For):
            raise fault(step.span, "'{}' cannot be a cost.", "'{}' no puede ser un coste.", 1)
    return price, tree.in_order(paid) if paid else None, tests


def _parts(step: tree.Step) -> list[tree.Step]:
    if isinstance(step, tree.Closed | tree.Sequence):
        inner = [step.step] if isinstance(step, tree.Closed) else step.steps
        return [part for one in inner for part in _parts(one)]
    return [step]


def free(scope: Scope, where: tuple[int, int]) -> tree.Do:
    """The plain activation, with nothing to pay."""
    words = scope.setting.vocabulary.of(Activation)
    if not words or not all(isinstance(p, params.Cost) for p in words[0].takes.values()):
        raise fault(
            where,
            "This game has no activated abilities.",
            "Este juego no tiene habilidades activadas.",
        )
    return tree.Do(words[0], tuple(params.Price(0) for _ in words[0].takes), span=where)


def _activation(branch: Branch, scope: Scope) -> tuple[tree.Do, tree.Step | None]:
    verb = branch.one("ACTIVATION")
    frame = verb.value[0] if verb else next(frames(free(scope, span(branch)).word))[0]
    binding = Binding(frame, verb or branch, branch.children[bool(verb) :], scope)
    binding.share_out()
    block = binding.take_spare("block")
    binding.build()
    if binding.spare:
        raise misfit(binding.spare[0])
    takes = frame.word.takes.items()
    args = [binding.args[n] if n in binding.args else unsaid(binding, n, p) for n, p in takes]
    return tree.Do(frame.word, tuple(args), span=span(branch)), block and effect(block, scope)


def price_of(do: tree.Do) -> params.Price:
    return next((arg for arg in do.args if isinstance(arg, params.Price)), params.Price(0))


def with_price(do: tree.Do, more: params.Price) -> tree.Do:
    args = (boosts.added(arg, more) if isinstance(arg, params.Price) else arg for arg in do.args)
    return replace(do, args=tuple(args))
