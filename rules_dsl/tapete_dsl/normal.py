"""One tree for each meaning: the pass that irons out the ways of saying the same thing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from tapete_dsl import params, tree
from tapete_dsl.building.conditions import joined, negation
from tapete_dsl.building.heads import price_of, with_price
from tapete_dsl.frames import frames
from tapete_dsl.moments import as_when, own_happening
from tapete_dsl.setting import Setting, fault
from tapete_dsl.small_words import CARD
from tapete_dsl.small_words.steps import FOR_GOOD
from tapete_dsl.words import Change, Trigger, Verb

_FIRST = (tree.Quality, tree.Requirement, tree.Effect)
_YOU = tree.Selector("you")


def normal(abilities: tuple[tree.Ability, ...], setting: Setting) -> tuple[tree.Ability, ...]:
    found = [new for old in abilities for new in _ability(simple(old, setting), setting)]
    return tuple(sorted(found, key=lambda a: _FIRST.index(type(a)) if type(a) in _FIRST else 3))


def simple(part: Any, setting: Setting) -> Any:
    return tree.mapped(part, partial(_simple, setting))


def _simple(setting: Setting, node: Any) -> Any:
    if isinstance(node, tree.Closed):
        return node.step
    if getattr(node, "duration", "") == FOR_GOOD:
        return replace(node, duration="")
    if isinstance(node, tree.Sequence):
        return _sequence(node.steps, setting)
    if (
        isinstance(node, tree.If)
        and isinstance(inner := node.then, tree.If)
        and not (node.otherwise or inner.otherwise)
    ):
        return replace(inner, test=joined(True, [node.test, inner.test]))
    if isinstance(node, tree.Attempt) and node.optional and not node.then:
        first, *rest = tree.parts(node.first)
        if rest and not _may_fail(tuple(rest)):
            return replace(node, first=first, then=tree.in_order(rest))
    if isinstance(node, tree.For):
        return _for(node, setting)
    return node


def _may_fail(steps: tuple[tree.Step, ...]) -> bool:
    return any(
        (isinstance(n, tree.Selector) and n.pick == "target" and not n.up_to)
        or getattr(n, "payment", False)
        for n in tree.walk(steps)
    )


def _for(node: tree.For, setting: Setting) -> tree.Step:
    who, step = node.each, node.step
    if who.ref == "you" or isinstance(step, tree.Adjust):
        return step
    if who.ref == "opponent" and isinstance(step, tree.For) and step.each.ref == "opponent":
        return step.step
    # "Your opponent takes 2 damage" is "deal 2 damage to your opponent".
    if isinstance(step, tree.Do) and isinstance(step.word, Verb) and who.pick != "each":
        alone = [n for n in tree.walk(step) if isinstance(n, tree.Selector)] == [_YOU]
        if (
            alone
            and (who.ref or not setting.types_of(who))
            and who.ref not in ("it", "self", "pronoun", "former", "rest")
        ) and any(step.named().get(frame.subject) == _YOU for frame, *_ in frames(step.word)):
            return replace(step, args=tuple(who if arg == _YOU else arg for arg in step.args))
    return node


def _sequence(steps: tuple[tree.Step, ...], setting: Setting) -> tree.Step:
    found: list[tree.Step] = []
    for step in (part for one in steps for part in tree.parts(one)):
        while found and isinstance(last := found[-1], tree.Do) and isinstance(step, tree.Do):
            merged = (
                _included(last, step)
                or _one_boost(last, step, setting)
                or _chosen(last, step, setting)
            )
            if merged is None:
                break
            found.pop()
            step = merged
        found.append(step)
    return tree.in_order(found)


def _included(first: tree.Do, second: tree.Do) -> tree.Do | None:
    """ "Search for a unit, reveal it and put it in your hand" is only the search."""
    places = [a for a in second.args if isinstance(a, tree.Place)]
    said = " ".join(
        [
            second.word.name,
            *(f"{p.location.zone}{p.side}{p.end}".replace("friendly", "") for p in places),
        ]
    )
    picks = [a for a in second.args if isinstance(a, tree.Selector)]
    same = all(s.ref == "it" and not s.filters and s.pick in ("", "each") for s in picks)
    return first if same and said in getattr(first.word, "includes", ()) else None


def _is_it(selector: Any, first: tree.Do, name: str, setting: Setting) -> bool:
    """Whether a selector is all that a step has just picked."""
    picked = first.named()[name]
    noun = setting.called(picked, getattr(first.word.takes[name], "trait", ""))
    several = picked.count > 1 or picked.pick == "each"
    return bool(picked.pick and selector == tree.Selector("it", "each" * several, nouns=(noun,)))


def _one_boost(first: tree.Do, second: tree.Do, setting: Setting) -> tree.Do | None:
    if not (
        first.word is second.word is setting.vocabulary.giver and first.duration == second.duration
    ):
        return None
    (one, to), (other, again) = ((do.named()["boost"], do.named()["to"]) for do in (first, second))
    same = (
        to == again
        and to.pick in ("", "each")
        and not any(isinstance(f, tree.Measuring | tree.Having | tree.Extreme) for f in to.filters)
    )
    if (
        not (same or _is_it(again, first, "to", setting))
        or (one.stats and other.stats)
        or one.loses
        or other.loses
        or one.times
        or other.times
    ):
        return None
    keywords = tuple(sorted({*one.keywords, *other.keywords}, key=lambda word: word.name))
    boost = replace(
        one if one.stats else other,
        keywords=keywords,
        order=one.order + other.order,
        gifts=one.gifts + other.gifts,
    )
    return replace(first, args=tuple(boost if arg is one else arg for arg in first.args))


def _chosen(first: tree.Do, second: tree.Do, setting: Setting) -> tree.Do | None:
    """ "Choose a unit and destroy it" is "destroy a unit"."""
    if first.word.name != "choose" or len(first.args) != 1:
        return None
    ((name, picked),) = first.named().items()
    selectors = [node for node in tree.walk(second) if isinstance(node, tree.Selector)]
    if len(selectors) != 1 or picked.ref or not _is_it(selectors[0], first, name, setting):
        return None
    for param, arg in zip(second.word.takes.values(), second.args, strict=True):
        if (
            arg is selectors[0]
            and isinstance(param, params.Targets)
            and picked.nouns
            and not param.yours
        ):
            there = (picked.place.zone if picked.place else "") == param.zone or (
                param.anywhere and not param.zone
            )
            fits = (
                setting.types_of(picked) <= setting.types(param.trait)
                and not picked.nouns[-1].players
            )
            if (
                there
                and fits
                and param.side in ("", picked.side)
                and not any(isinstance(a, tree.Place) and a.side for a in second.args)
            ):
                return replace(second, args=tuple(picked if a is arg else a for a in second.args))
    return None


def _ability(ability: tree.Ability, setting: Setting) -> Iterator[tree.Ability]:
    if isinstance(ability, tree.Always):
        for change, tests in _changes(ability.step, []):
            if isinstance(change, tree.Do):
                yield from _standing(change, tests, ability, setting)
            else:
                rule = change.ability
                step = tree.If(joined(True, tests), rule.step) if tests else rule.step
                yield replace(rule, step=step, number=ability.number)
    elif isinstance(ability, tree.Triggered) and not ability.replaces:
        other = tree.refers(ability.step, "it", "controller")
        own = (_moment(moment, other, setting) for moment in ability.moments)
        moments = (_moment(moment, other, setting) for moment in own)
        yield replace(ability, moments=tuple(dict.fromkeys(moments)))
    elif isinstance(ability, tree.Activated):
        yield _activated(ability)
    else:
        yield ability


def _moment(moment: tree.Moment, uses_it: bool, setting: Setting) -> tree.Moment:
    """A card's own moment is its trigger, unless the effect speaks of the other card in it."""
    when = as_when(moment, setting)
    if when is None:
        return moment
    word = when.happening
    if (
        when.subject.ref == "self"
        and when.object is None
        and word.object
        and uses_it
        and "unit" in (*word.traits, *getattr(moment, "traits", ()))
    ):
        return replace(when, object=tree.Selector(nouns=(setting.noun(setting.types("unit")),)))
    own = when.subject == setting.this and when.object is None and word.subject == "card"
    played = when.subject.ref == "you" and when.object == setting.this
    for trigger in setting.vocabulary.of(Trigger):
        same = (
            own_happening(trigger, setting) is word
            if own
            else played and trigger.event == word.event
        )
        if same and not trigger.test and setting.is_(*trigger.traits):
            return trigger
    return moment


def _activated(ability: tree.Activated) -> tree.Activated:
    """What the game's own "pay" pays is part of the price."""
    price, rest = ability.price, []
    for step in tree.parts(ability.cost) if ability.cost else ():
        (arg,) = (
            step.args
            if isinstance(step, tree.Do) and step.word.name == "pay" and len(step.args) == 1
            else (None,)
        )
        paid = params.Price(arg.number) if isinstance(arg, tree.Constant) else arg
        if (
            isinstance(paid, params.Price)
            and price.word.name == "activate"
            and not price_of(price).total
        ):
            price = with_price(price, paid)
        else:
            rest.append(step)
    implied = ability.limit == "once per turn" and price.word.name == "activate"
    cost = tree.in_order(rest) if rest else None
    return replace(ability, price=price, cost=cost, limit="" if implied else ability.limit)


def _changes(
    step: tree.Step, tests: list[tree.Test]
) -> Iterator[tuple[tree.Do | tree.During, list[tree.Test]]]:
    if isinstance(step, tree.Sequence):
        for part in step.steps:
            yield from _changes(part, tests)
    elif isinstance(step, tree.If):
        yield from _changes(step.then, [*tests, step.test])
        if step.otherwise:
            yield from _changes(step.otherwise, [*tests, negation(step.test)])
    elif (isinstance(step, tree.Do) and isinstance(step.word, Change)) or (
        isinstance(step, tree.During) and not step.duration
    ):
        yield step, tests
    else:
        raise fault(
            step.span,
            "'{}' happens once, so it cannot follow 'always'. Use a trigger such as 'on play'.",
            "'{}' ocurre una vez y no puede ir con 'siempre'. Usa un disparador como 'al jugar'.",
            5,
        )


def _standing(
    change: tree.Do, tests: list[tree.Test], ability: tree.Ability, setting: Setting
) -> Iterator[tree.Ability]:
    args = change.named()
    to, boost = args["to"], args.get("boost")
    plain = replace(to, side="", span=(0, 0)) == tree.Selector(pick="target", nouns=to.nouns)
    if (
        setting.bearer
        and plain
        and to.side != "enemy"
        and to.nouns != (CARD,)
        and not to.nouns[-1].players
    ):
        args["to"] = replace(setting.bearer, span=to.span)
    if (
        boost
        and to.ref == "self"
        and not tests
        and change.word is setting.vocabulary.giver
        and not (change.duration or boost.loses)
    ):
        yield from tree.qualities(boost)
        quoted = tuple(gift for gift in boost.gifts if isinstance(gift, tree.Quoted))
        args["boost"] = boost = replace(boost, keywords=(), gifts=quoted)
        if boost == tree.Boost():
            return
    changed = replace(change, args=tuple(args.values()))
    yield tree.Standing(
        changed, joined(True, tests) if tests else None, number=ability.number, span=ability.span
    )
