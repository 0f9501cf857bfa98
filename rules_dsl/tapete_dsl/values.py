"""Numbers in scripts: constants, counts, properties, sums, and comparisons of them."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace

from tapete import Card, Text
from tapete_dsl.context import Context
from tapete_dsl.cursor import Cursor
from tapete_dsl.lexer import ScriptError
from tapete_dsl.naming import say_selector
from tapete_dsl.selection import Selector
from tapete_dsl.selectors import read_selector, whole
from tapete_dsl.wording import Say, Voice
from tapete_dsl.words import Keyword, Noun, Property

A_NUMBER = Text("a number", "un número")

_ARITHMETIC = {
    "+": (operator.add, "{} plus {}", "{} más {}"),
    "-": (operator.sub, "{} minus {}", "{} menos {}"),
    "*": (operator.mul, "{} times {}", "{} por {}"),
}
_COMPARISONS = {
    "<": (operator.lt, "less than {}", "menor que {}"),
    ">": (operator.gt, "greater than {}", "mayor que {}"),
    "<=": (operator.le, "{} or less", "{} o menos"),
    ">=": (operator.ge, "{} or more", "{} o más"),
    "=": (operator.eq, "{}", "{}"),
    "!=": (operator.ne, "other than {}", "diferente de {}"),
}
_WITH_A_PHRASE = {
    "<=": ("no greater than {}", "no mayor que {}"),
    ">=": ("no less than {}", "no menor que {}"),
    "=": ("equal to {}", "igual a {}"),
}


@dataclass(frozen=True)
class Value:
    get: Callable[[Context], int]
    say: Say
    constant: int | None = None
    echo: bool = False
    """Whether it is just "that many"."""


def number(value: int) -> Value:
    return Value(lambda _: value, lambda _: str(value), value)


def read_value(cursor: Cursor, signs: tuple[str, ...] = ("+", "-")) -> Value | None:
    """A sum of products, or None if no number starts here."""

    def operand() -> Value | None:
        return _term(cursor) if "*" in signs else read_value(cursor, ("*",))

    value = operand()
    while value and cursor.peek().is_(*signs):
        sign, right = cursor.take().value, operand()
        if right is None:
            raise cursor.missing(A_NUMBER)
        value = _combine(value, sign, right)
    return value


def _combine(left: Value, sign: str, right: Value) -> Value:
    apply, en, es = _ARITHMETIC[sign]
    if sign == "*" and left.constant is not None:
        es = "{} veces {}"
    return Value(
        lambda context: context.state.bounded(apply(left.get(context), right.get(context))),
        lambda voice: voice.join(en, es, left.say(voice), right.say(voice)),
    )


def _term(cursor: Cursor) -> Value | None:
    atom = cursor.peek()
    if atom.kind == "number":
        return number(whole(cursor.take()))
    if cursor.accept("that many"):
        if not cursor.scope.has_amount:
            raise atom.error(
                "'{}' is the amount of the event that triggers the ability, and this has none.",
                "'{}' es la cantidad del suceso que dispara la habilidad, y aquí no hay ninguno.",
            )
        return Value(lambda c: c.amount, lambda v: v.pick("that amount", "esa cantidad"), echo=True)
    if cursor.accept("count"):
        block = cursor.block()
        inside = cursor.phrases(block) if block else [cursor]
        value = counted(read_group(inside[0]))
        for phrase in inside if block else ():
            phrase.finish()
        return value
    return _property(cursor)


def read_group(cursor: Cursor, in_place: bool = True) -> Selector:
    """A selector that describes things, as opposed to one that picks from them."""
    selector = read_selector(cursor)
    if selector is None:
        raise cursor.missing(
            Text("which cards, as in 'enemy unit'", "qué cartas, como 'unidad enemiga'")
        )
    if selector.pick in ("target", "random") or selector.up_to:
        raise selector.start.error(
            "Nothing is picked here. Pick in an earlier step, as in: choose target unit, then "
            "heal its cost.",
            "Aquí no se elige nada. Elige antes, como en: elige una unidad objetivo, luego cura "
            "su coste.",
        )
    if in_place and not (selector.zones or selector.named or selector.players):
        cursor.scope.warnings.append(never_there(selector))
    return selector


def never_there(selector: Selector) -> ScriptError:
    return selector.start.error(
        "Such a card is never there. Say where it is, as in 'in hand'.",
        "Ahí nunca hay una carta así. Di dónde está, como 'en mano'.",
    )


def counted(selector: Selector) -> Value:
    return Value(
        lambda context: len(selector.find(context)),
        lambda v: v.join(
            "the number of {}", "el número de {}", say_selector(selector, v, "plural")
        ),
    )


def _property(cursor: Cursor) -> Value | None:
    """ "your life", "its cost", or "life of opponent"."""
    first, owner = cursor.peek(), None
    length = 2 if first.is_("self", "it") and cursor.peek(1).means(Noun) else 1
    leads = (
        first.kind == "word" and not first.means(Property) and cursor.peek(length).means(Property)
    )
    if leads and not first.is_("with", "without", "not"):
        owner = read_selector(Cursor(cursor.items[cursor.at : cursor.at + length], cursor.scope))
        if owner is None:
            return None
        cursor.at += length
        if owner.side and not owner.pronoun:
            owner = _implied(cursor, "you" if owner.side == "friendly" else "opponent")
    word = cursor.word(Property)
    if word is None:
        return None
    following = cursor.peek()
    if owner is None and not following.after_to and following.kind != "number":
        begin = cursor.at
        if read_selector(cursor):
            cursor.at = begin
            owner = read_group(cursor)
    whose = owner or _implied(cursor, "you" if word.of_players else "self")
    if whose.players != word.of_players or (whose.players and whose.types):
        kind = Text("players", "jugadores") if word.of_players else Text("cards", "cartas")
        message = Text("Only {kind} have '{word}'.", "Solo tienen '{word}': {kind}.")
        raise ScriptError(message.format(kind=kind, word=word.name), first.start)
    return Value(
        lambda context: sum(word.read(context.state, one) for one in whose.find(context)),
        lambda voice: _say_property(word, whose, voice),
    )


def _implied(cursor: Cursor, pronoun: str) -> Selector:
    return read_group(Cursor([cursor.scope.particle(pronoun, cursor.peek())], cursor.scope))


def _bare(word: Property, voice: Voice) -> str:
    """Its name without the article."""
    name = word.wording(voice.lang).partition("|")[0]
    return name.partition(" ")[2] if voice.es and word.es else name


def _say_property(word: Property, whose: Selector, voice: Voice) -> str:
    bare, full = _bare(word, voice), word.wording(voice.lang).partition("|")[0]
    plural = voice.es and full.startswith(("los ", "las "))
    if whose.pronoun in ("you", "it"):
        owner = (
            voice.pick("[your|their]", "[tu|su]")
            if whose.pronoun == "you"
            else voice.pick("its", "su")
        )
        return f"{owner}{'s' * plural} {bare}"
    if whose.single:
        return voice.join("{1}'s {0}", "{0} de {1}", full, say_selector(whose, voice))
    return voice.join(
        "the total {} of all {}",
        "el total de {} entre {}",
        bare,
        say_selector(whose, voice, "plural"),
    )


@dataclass(frozen=True)
class Bound:
    """The right half of a comparison."""

    test: Callable[[Context, int], bool]
    say: Say


def read_bound(cursor: Cursor) -> Bound | None:
    """ "<= 2", "2 or less", or just "2"."""
    atom = cursor.peek()
    sign = next((name for name in _COMPARISONS if atom.is_(name)), "")
    if not sign and atom.kind != "number":
        return None
    cursor.at += bool(sign)
    value = read_value(cursor)
    if value is None:
        raise cursor.missing(A_NUMBER)
    sign = sign or ("<=" if cursor.accept("or less") else ">=" if cursor.accept("or more") else "=")
    compare, en, es = _COMPARISONS[sign]
    if value.constant is None:
        en, es = _WITH_A_PHRASE.get(sign, (en, es))
    return Bound(
        lambda context, left: bool(compare(left, value.get(context))),
        lambda voice: voice.join(en, es, value.say(voice)),
    )


def read_quality(cursor: Cursor, selector: Selector) -> None:
    """ "with cost <= 2", "with highest cost", "with" or "without" a keyword."""
    has = cursor.take().is_("with")
    lead = ("with {}", "con {}") if has else ("without {}", "sin {}")
    if keyword := cursor.word(Keyword):
        selector.tests.append(lambda c, card: (c.state.stat(card, keyword.name) > 0) == has)
        selector.trailing.append(lambda v, _: v.join(*lead, keyword_label(keyword, v.lang)))
        return
    sign = 1 if cursor.accept("highest") else -1 if cursor.accept("lowest") else 0
    early = None if sign else read_bound(cursor)
    word = cursor.peek().means(Property)
    if word is None or word.of_players:
        raise cursor.missing(
            Text(
                "a keyword, or a number that cards have",
                "una palabra clave o un valor de las cartas",
            )
        )
    cursor.word(Property)
    if sign:
        most = (
            ("with the highest {}", "con mayor {}")
            if sign > 0
            else ("with the lowest {}", "con menor {}")
        )
        selector.rank = lambda context, card: sign * word.read(context.state, card)
        selector.trailing.append(lambda v, _: v.join(*most, _bare(word, v)))
        return
    bound = early or read_bound(cursor) or Bound(lambda _, value: value > 0, lambda _: "")

    def test(context: Context, card: Card) -> bool:
        return bound.test(context, word.read(context.state, card)) == has

    def said(voice: Voice, _: bool) -> str:
        name, limit = _bare(word, voice), bound.say(voice)
        countable = word.es.startswith(("los ", "las ")) and limit[:1].isdigit()
        return voice.join(*lead, f"{limit} {name}" if countable else f"{name} {limit}".strip())

    selector.tests.append(test)
    selector.trailing.append(said)


def keyword_label(keyword: Keyword, lang: str) -> str:
    return keyword.wording(lang).partition("{")[0].strip(" <")


def scaled(value: Value, factor: Value) -> Value:
    """`value` times `factor`, said as `value` alone: the "for each" is said by the step."""
    return replace(value, get=_combine(value, "*", factor).get)
