"""What follows `if`."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace

from tapete import Text, say
from tapete_dsl.context import Context
from tapete_dsl.cursor import Cursor, Scope
from tapete_dsl.naming import say_selector
from tapete_dsl.parser import Branch
from tapete_dsl.selection import Selector
from tapete_dsl.values import read_bound, read_group, read_value
from tapete_dsl.wording import Say, Voice, adjective_forms
from tapete_dsl.words import Condition, Property

_HOW_MANY = {
    (False, False): ("at least", "al menos"),
    (False, True): ("fewer than", "menos de"),
    (True, False): ("at most", "como mucho"),
    (True, True): ("more than", "más de"),
}


@dataclass(frozen=True)
class Test:
    holds: Callable[[Context], bool]
    say: Say


def condition(tree: Branch, scope: Scope) -> Test:
    alternatives = [
        _joined([_test(Cursor.over(phrase, scope)) for phrase in part.children], "and", "y")
        for part in tree.children
    ]
    return _joined(alternatives, "or", "o")


def _joined(tests: list[Test], en: str, es: str) -> Test:
    if len(tests) == 1:
        return tests[0]
    combine = all if en == "and" else any
    return Test(
        lambda context: combine(test.holds(context) for test in tests),
        lambda voice: voice.listed([test.say(voice) for test in tests], en, es),
    )


def _test(cursor: Cursor) -> Test:
    negated, cursor = cursor.accept("not"), _owner_first(cursor)
    if word := cursor.word(Condition):
        test = Test(word.test, lambda voice: _say_fact(word, voice, negated))
    else:
        test = _comparison(cursor, negated) or _existence(read_group(cursor), negated)
    cursor.finish()
    return Test(lambda context: not test.holds(context), test.say) if negated else test


def _owner_first(cursor: Cursor) -> Cursor:
    """Make "your life 5 or less" of "you have 5 or less life", and give "has ..." its subject."""
    scope, first, rest = cursor.scope, cursor.peek(), cursor.items[cursor.at :]
    last = cursor.peek(len(rest) - 1) if rest else first
    of_player = (word := last.means(Property)) and word.of_players and len(rest) > 2
    if of_player and (first.is_("friendly") or cursor.peek(1).is_("with")):
        bound = rest[1:-1] if first.is_("friendly") else rest[2:-1]
        return Cursor([first, replace(last, after_to=False), *bound], scope)
    if first.is_("with"):
        return Cursor([scope.particle("it" if scope.it else "self", first), *rest], scope)
    return cursor


def _say_fact(word: Condition, voice: Voice, negated: bool) -> str:
    true, _, false = word.wording(voice.lang).partition("|")
    return (false or f"{voice.pick('not', 'no')} {true}") if negated else true


def _comparison(cursor: Cursor, negated: bool) -> Test | None:
    begin = cursor.at
    value = read_value(cursor)
    bound = read_bound(cursor) if value else None
    if value is None or (bound is None and value.constant is not None):
        cursor.at = begin
        return None
    if bound is None:
        raise cursor.missing(Text("a comparison, such as '< 5'", "una comparación, como '< 5'"))

    def said(voice: Voice) -> str:
        left = value.say(voice)
        plural = value.say(Voice("es")).startswith(("los ", "las ", "sus ", "tus "))
        en, es = ("are", "son") if plural else ("is", "es")
        link = voice.pick(f"{en} not", f"no {es}") if negated else voice.pick(en, es)
        return f"{left} {link} {bound.say(voice)}"

    return Test(lambda context: bound.test(context, value.get(context)), said)


def _existence(selector: Selector, negated: bool) -> Test:
    if selector.players or selector.pick or (selector.named and not selector.tests):
        raise selector.start.error(
            "This is not a condition. Write one such as 'your life < 5' or 'any enemy unit'.",
            "Esto no es una condición. Escribe una como 'tu vida < 5' o 'hay una unidad enemiga'.",
        )

    def said(voice: Voice) -> str:
        if selector.named:
            return _say_qualities(selector, voice, negated)
        plural = say_selector(selector, voice, "plural")
        if selector.number != 1 or selector.at_most:
            en, es = _HOW_MANY[selector.at_most, negated]
            return voice.join(
                f"there are {en} {{}} {{}}", f"hay {es} {{}} {{}}", str(selector.number), plural
            )
        if negated:
            return voice.join("there are no {}", "no hay {}", plural)
        return voice.join("there is {}", "hay {}", say_selector(selector, voice))

    compare = operator.le if selector.at_most else operator.ge
    return Test(lambda context: compare(len(selector.find(context)), selector.number), said)


def _say_qualities(selector: Selector, voice: Voice, negated: bool) -> str:
    """ "that unit is a card with ...", for a pronoun followed by tests."""
    subject = say_selector(selector, voice)
    parts = [say(name, voice.lang) for name in selector.names]
    for adjective, without in selector.adjectives:
        word = adjective.wording(voice.lang)
        parts.append(
            voice.pick("not ", "no ") * without + (adjective_forms(word)[1] if voice.es else word)
        )
    parts += [part(voice, False) for part in selector.trailing]
    if len(parts) == len(selector.names):
        link = voice.pick("is not", "no es") if negated else voice.pick("is", "es")
    elif len(parts) == len(selector.trailing) == 1 and parts[0].startswith(("with ", "con ")):
        link = voice.pick("does not have", "no tiene") if negated else voice.pick("has", "tiene")
        parts = [parts[0].partition(" ")[2]]
    elif voice.es:
        link = "no es una carta" if negated else "es una carta"
    else:
        link = "is" + " not" * negated + " a card" * (not selector.adjectives)
    return f"{subject} {link} {' '.join(parts)}"
