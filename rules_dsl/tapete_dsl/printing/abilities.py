"""Saying whole abilities, a line each."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from tapete import Text
from tapete_dsl import params, tree
from tapete_dsl.printing import calls, conditions, selectors, steps
from tapete_dsl.printing.voice import Voice, capital, finished
from tapete_dsl.setting import Setting
from tapete_dsl.words import Trigger, Verb

_LIMITS = {"once per turn": "una vez por turno", "once per game": "una vez por partida"}


def _both(say: Callable[[Voice], str], setting: Setting) -> Text:
    return Text(*(finished(say(Voice(lang, setting)), lang) for lang in ("en", "es")))


def question(step: tree.Step, setting: Setting) -> Text:
    """A step by itself, as a player is asked about it."""
    return _both(lambda voice: steps.paragraph(step, voice), setting)


def shown(part: Any, setting: Setting) -> Text:
    """Any part of a tree, for a message."""
    if isinstance(part, tuple):
        texts = [text for _, text in lines(part, setting).values()]
        return Text(" ".join(texts), " ".join(text.es for text in texts))
    if isinstance(part, tree.Selector):
        return Text(*(selectors.say(part, Voice(lang, setting)) for lang in ("en", "es")))
    if isinstance(part, tree.Reading):
        return Text(*(selectors.amount(part, Voice(lang, setting)) for lang in ("en", "es")))
    if isinstance(part, tree.Test):
        return Text(*(conditions.say(part, Voice(lang, setting)) for lang in ("en", "es")))
    if isinstance(part, tree.When):
        return Text(*(_when(part, Voice(lang, setting)) for lang in ("en", "es")))
    return question(part, setting)


def lines(
    abilities: Sequence[tree.Ability], setting: Setting
) -> dict[tree.Ability, tuple[str, Text]]:
    """Each ability's timing and text. The keywords share the line of the first."""
    found: dict[tree.Ability, tuple[str, Text]] = {}
    keywords = [ability for ability in abilities if isinstance(ability, tree.Quality)]
    if keywords:
        text = _both(
            lambda v: ", ".join(calls.say(k.keyword, v, steps.bracketed)[0] for k in keywords),
            setting,
        )
        found[keywords[0]] = "keywords", text
    for ability in abilities:
        if not isinstance(ability, tree.Quality):
            found[ability] = _timing(ability), _both(lambda v, a=ability: _ability(a, v), setting)  # type: ignore[misc]
    return found


def _timing(ability: tree.Ability) -> str:
    if isinstance(ability, tree.Triggered):
        return ability.moments[0].name if isinstance(ability.moments[0], Trigger) else "when"
    if isinstance(ability, tree.Activated):
        return ability.price.word.name
    return "always" if isinstance(ability, tree.Standing) else "effect"


def _ability(ability: tree.Ability, voice: Voice) -> str:
    picks = [n for n in tree.walk(ability) if isinstance(n, tree.Selector) and n.pick]
    voice = replace(
        voice,
        shown=any(n.pick == "each" or n.count > 1 for n in picks) and any(n.place for n in picks),
    )
    if isinstance(ability, tree.Effect):
        return steps.paragraph(ability.step, voice, linked=voice.setting.is_("stays"))
    if isinstance(ability, tree.Requirement):
        return voice.pick(
            "as an additional cost, {}",
            "como coste adicional, {}",
            _costs(tree.parts(ability.cost), voice),
        )
    if isinstance(ability, tree.Standing):
        return _standing(ability, voice)
    assert isinstance(ability, tree.Triggered | tree.Activated)
    limit = f"{voice.pick(ability.limit, _LIMITS[ability.limit])}, " if ability.limit else ""
    return limit + (
        _triggered(ability, voice)
        if isinstance(ability, tree.Triggered)
        else _activated(ability, voice)
    )


def _label(test: tree.Test | None, head: str, voice: Voice) -> str:
    plain = isinstance(test, tree.Fact) and not test.negated and test.condition.head == head
    return f"{capital(test.condition.name)}: " if plain and isinstance(test, tree.Fact) else ""


def _standing(ability: tree.Standing, voice: Voice) -> str:
    text, stated = calls.say(ability.change, voice, steps.bracketed, standing=True)
    if label := _label(ability.test, "always", voice):
        return label + text
    if ability.test:
        text += voice.pick(
            " while {}", " mientras {}", conditions.say(ability.test, replace(voice, doubting=True))
        )
    return text if stated else voice.pick("always: {}", "siempre: {}", text)


def _triggered(ability: tree.Triggered, voice: Voice) -> str:
    step, first = ability.step, ability.moments[0]
    if (
        (
            isinstance(step, tree.If)
            and not step.otherwise
            and isinstance(first, Trigger)
            and len(ability.moments) == 1
        )
        and not ability.limit
        and (label := _label(step.test, first.name, voice))
    ):
        return label + steps.paragraph(step.then, voice)
    heads = [
        m.wording(voice.lang) if isinstance(m, Trigger) else _when(m, voice)
        for m in ability.moments
    ]
    own = all(isinstance(moment, Trigger) and not moment.test for moment in ability.moments)
    head = voice.chained(heads) if own else voice.chained(heads, "or", "o")
    return f"{head}{':' if own else ','} {steps.paragraph(step, voice)}"


def _when(when: tree.When, voice: Voice) -> str:
    word, subject, target = when.happening, when.subject, when.object
    third, _, second = word.wording(voice.lang).partition("|")
    you = subject.ref == "you"
    who = selectors.say(subject, voice, "subject" if subject.ref else "one")
    verb = (second or third) if you else third
    if voice.es:
        clitic, stem, rest = re.findall(r"^(se |)(\S+)(.*)", third)[0]
        if who.startswith(("una ", "otra ", "esta ", "la ")) and stem == "es":
            rest = re.sub(r"^( \w+)o", r"\1a", rest)
        verb = (
            ("te " if clitic and you else clitic)
            + replace(voice, doubting=True).stating(stem, "s" * you)
            + rest
        )
    text = voice.pick("when ", "cuando ") + (verb if you and voice.es else f"{who} {verb}")
    if target is None:
        return text.removesuffix(" to")
    whom = voice.pick("you", "ti") if target.ref == "you" else selectors.say(target, voice, "one")
    link = (
        voice.pick("by ", "por ")
        if word.subject == "other"
        else voice.pick("", "a ")
        if word.object == "other"
        else ""
    )
    return f"{text} {link}{whom}"


def _costs(parts: Sequence[tree.Step], voice: Voice) -> str:
    said = [
        steps.sentences(p, voice)[0]
        if isinstance(p, tree.Do) and not calls.say(p, voice, steps.bracketed)[1]
        else steps.bracketed(p, voice)
        for p in parts
    ]
    return voice.listed(said)


def _activated(ability: tree.Activated, voice: Voice) -> str:
    price, parts = ability.price, list(tree.parts(ability.cost) if ability.cost else ())
    pay = voice.setting.vocabulary.named(Verb, "pay")
    total = next((arg for arg in price.args if isinstance(arg, params.Price)), params.Price(0))
    head = calls.say(price, voice.as_("base"), steps.bracketed)[0]
    if price.word.name == "activate" and pay and len(pay.takes) == 1 and total.total:
        priced = isinstance(next(iter(pay.takes.values())), params.Cost)
        head = _costs(
            [tree.Do(pay, (total if priced else tree.Constant(total.total),)), *parts], voice
        )
    elif parts:
        head = (
            _costs(parts, voice)
            if price.word.name == "activate" and not total.total
            else f"{head}, {_costs(parts, voice)}"
        )
    text = f"{head}: {steps.paragraph(ability.step, voice)}"
    if ability.only_if:
        text += voice.pick(
            ". Activate only if {}", ". Actívala solo si {}", conditions.say(ability.only_if, voice)
        )
    return text
