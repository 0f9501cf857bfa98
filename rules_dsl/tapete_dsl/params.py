"""The types of argument that words take, and the Python value that each gives a word's code."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from tapete import Card, Steps, Text
from tapete.files import fold, suggest
from tapete_dsl.context import Context, Subject
from tapete_dsl.cursor import Arg, Cursor, Param, Scope, constant
from tapete_dsl.lexer import Atom
from tapete_dsl.naming import noun_form, say_selector
from tapete_dsl.selection import Selector
from tapete_dsl.selectors import it_noun, read_selector, whole
from tapete_dsl.values import A_NUMBER, Value, keyword_label, never_there, number, read_value
from tapete_dsl.wording import Voice
from tapete_dsl.words import Keyword, Location, Term


def amount_arg(value: Value) -> Arg:
    """A number, said with a unit such as "a card/cards" or "de daño"."""

    def say(voice: Voice, unit: str) -> str:
        one, _, many = unit.partition("/")
        if not unit:
            return value.say(voice)
        if value.constant is not None:
            return one if value.constant == 1 and many else f"{value.constant} {many or one}"
        noun = many or one.removeprefix("de ")
        if value.echo:
            return voice.join(f"that {'many' if many else 'much'} {{}}", "esa cantidad de {}", noun)
        return voice.join("{} equal to {}", "una cantidad de {} igual a {}", noun, value.say(voice))

    return Arg(
        say, lambda context: max(0, value.get(context)), constant=value.constant, detail=value
    )


@dataclass(frozen=True)
class Number(Param):
    """An `int`, never below 0: a constant, a count, a property or a sum."""

    default: int | None = None
    what = A_NUMBER

    def _read(self, cursor: Cursor) -> Arg | None:
        value = read_value(cursor)
        return amount_arg(value) if value else None

    def _fallback(self, scope: Scope) -> Arg | None:
        return None if self.default is None else amount_arg(number(self.default))


@dataclass(frozen=True)
class Targets(Param):
    """A list of cards whose type has `trait`, and with `players` also of seats, as `int`s."""

    trait: str = ""
    _: KW_ONLY
    cards: bool = True
    players: bool = False
    zone: str = ""
    """Where the cards must be. By default, in play."""
    or_zone: str = ""
    """Another place that the script may name."""
    anywhere: bool = False
    """Whether the script may name any place."""
    side: str = ""
    """ "friendly" or "enemy", if the cards must be."""
    yours: bool = False
    """Whether the verb's wording already says that the cards are yours, and where."""
    or_you: bool = False
    """Whether leaving it out means the player `you`."""
    what = Text(
        "what it applies to, such as 'target unit'", "a qué se aplica, como 'una unidad objetivo'"
    )

    def _fallback(self, scope: Scope) -> Arg | None:
        selector = Selector(Atom("word", "", 0), players=True, pronoun="you", side="friendly")
        return self._arg(selector) if self.or_you else None

    def _read(self, cursor: Cursor) -> Arg | None:
        scope = cursor.scope
        selector = read_selector(cursor, self.trait, self.zone, self.players and self.cards)
        if selector is None:
            return None
        if self.yours and not selector.single:
            selector.pick = selector.pick or "target"
        self._check_kind(selector, scope)
        self._check_pick(selector, scope)
        selector.types &= scope.types(self.trait)
        selector.side, scope.picked = selector.side or self.side, selector.types
        if selector.pick in ("target", "random"):
            scope.it = it_noun(selector) or scope.it
        return self._arg(selector)

    def _check_kind(self, selector: Selector, scope: Scope) -> None:
        wanted = scope.types(self.trait) if self.cards else frozenset()
        if (selector.players and not self.players) or (
            selector.types and not selector.types & wanted
        ):
            nouns = [noun_form(scope.noun(wanted), Voice(lang), True) for lang in ("en", "es")]
            en, es = ([noun] * self.cards for noun in nouns)
            raise selector.start.error(
                f"This applies only to {' or '.join(en + ['players'] * self.players)}.",
                f"Esto solo se aplica a {' o '.join(es + ['jugadores'] * self.players)}.",
            )
        if (
            selector.location
            and selector.location.zone not in (self.zone, self.or_zone)
            and not self.anywhere
        ):
            raise selector.start.error(
                f"This cannot be done to a card in {selector.location.wording('en')}.",
                f"Esto no se le puede hacer a una carta en {selector.location.wording('es')}.",
            )
        if selector.types and not selector.zones and not selector.named:
            raise never_there(selector)
        if self.side and selector.side not in ("", self.side):
            es_side = "aliadas" if self.side == "friendly" else "enemigas"
            raise selector.start.error(
                f"This applies only to {self.side} cards.",
                f"Esto solo se aplica a cartas {es_side}.",
            )

    def _check_pick(self, selector: Selector, scope: Scope) -> None:
        if scope.standing and selector.pick in ("target", "random"):
            raise selector.start.error(
                "Nobody picks a target under 'always'. Use 'each' or 'self'.",
                "Con 'siempre' no se elige objetivo. Usa 'cada' o 'esta carta'.",
            )
        if not selector.pick and not selector.single:
            raise selector.start.error(
                "Say which of them: add 'target' (you choose), 'random' or 'each'.",
                "Di cuáles: añade 'objetivo' (eliges tú), 'aleatoria' o 'cada'.",
            )
        counted = selector.number != 1 or selector.up_to
        if (
            not selector.number
            or selector.at_most
            or (counted and (selector.pick == "each" or selector.single))
        ):
            raise selector.start.error(
                "A number here must be 1 or more, and go with 'target' or 'random'.",
                "Aquí un número debe ser 1 o más, e ir con 'objetivo' o 'aleatoria'.",
            )

    def _arg(self, selector: Selector) -> Arg:
        def say(voice: Voice, _: str) -> str:
            if self.yours and not selector.single:
                how = "one" if selector.pick == "target" else ""
                return say_selector(replace(selector, side="", location=None), voice, how)
            return say_selector(selector, voice)

        if selector.named:
            find = self._present(selector)
            # "it" may be picked by an earlier step, so only the other pronouns can be tested early.
            enough = None if selector.pronoun in ("it", "controller") else lambda c: bool(find(c))
            return Arg(say, find, enough=enough, detail=selector)
        if selector.single or selector.pick == "each":
            return Arg(say, selector.find, detail=selector)

        def ask(context: Context) -> Steps[list[Subject]]:
            chosen = yield from selector.choose(context)
            if selector.types:
                context.it = next((s for s in reversed(chosen) if isinstance(s, Card)), None)
            return chosen

        needed = selector.pick == "target" and not selector.up_to
        return Arg(
            say,
            ask=ask,
            possible=partial(selector.available, 1) if needed else None,
            enough=partial(selector.available, 1 if selector.up_to else selector.number),
            detail=selector,
        )

    def _present(self, selector: Selector) -> Callable[[Context], list[Subject]]:
        """What a pronoun means now: a card that has moved counts only if it may be anywhere."""

        def find(context: Context) -> list[Subject]:
            state, found = context.state, selector.find(context)
            if not found or not isinstance(card := found[0], Card):
                return found
            now = state.follow(card)
            if now is None or (now is not card and not state.knows(context.you, now)):
                return []
            here = now.zone.name == self.zone if self.zone else now.zone.in_play
            sided = not self.side or (now.controller == context.you) == (self.side == "friendly")
            return [now] if sided and (self.anywhere or (here and now is card)) else []

        return find


class Boost(Param):
    """A `dict` from stat to amount, written as "+1/+1", keywords, or both."""

    what = Text("+N/+N or a keyword", "+N/+N o una palabra clave")

    def _read(self, cursor: Cursor) -> Arg | None:
        changes: dict[str, int] = {}
        parts: list[Text] = []
        lone = None
        while True:
            atom, stats = cursor.peek(), cursor.scope.variant.stats
            if atom.kind == "boost" and len(stats) == 2:
                halves = re.sub("[−–]", "-", cursor.take().text).replace(" ", "").split("/")
                for stat, half in zip(stats, halves, strict=True):
                    size = whole(Atom("number", half, atom.start, half.lstrip("+-")))
                    changes[stat] = changes.get(stat, 0) + (-size if "-" in half else size)
                parts.append(Text("/".join(h if h[0] in "+-" else f"+{h}" for h in halves)))
            elif keyword := cursor.word(Keyword):
                if keyword.takes:
                    raise atom.error("'{}' cannot be given.", "'{}' no se puede dar.")
                changes |= dict.fromkeys((keyword.name, *keyword.implies), 1)
                lone = keyword if not parts else None
                parts.append(_granted(keyword))
            elif parts:
                raise cursor.missing(self.what)
            else:
                return None
            if not cursor.accept("and"):
                break

        def say(voice: Voice, _: str) -> str:
            return voice.listed([part.es if voice.es else part for part in parts], "and", "y")

        return replace(constant(changes, say), detail=lone if len(parts) == 1 else None)


def _granted(keyword: Keyword) -> Text:
    labels = {lang: keyword_label(keyword, lang) for lang in ("en", "es")}
    return Text(
        *(Voice(lang).quote(text) if " " in text else text for lang, text in labels.items())
    )


@dataclass(frozen=True)
class CardName(Param):
    """The `CardDef` that a quoted name gives. With `copies`, a list of them, as in 2 "Name"."""

    trait: str = ""
    copies: bool = False
    what = Text("a card's name in quotes", "el nombre de una carta entre comillas")

    def _read(self, cursor: Cursor) -> Arg | None:
        begin, scope = cursor.at, cursor.scope
        count = (read_value(cursor) if self.copies else None) or number(1)
        if cursor.peek().kind != "name":
            if cursor.at > begin:
                raise cursor.missing(self.what)
            return None
        atom, types = cursor.take(), scope.types(self.trait)
        card = scope.cards.get(fold(atom.value))
        if card is None:
            hint = suggest(
                atom.value, (c.name for c in scope.cards.values() if c.type.name in types)
            )
            raise atom.error("There is no card {}.", "No existe la carta {}.", hint)
        if card.type.name not in types:
            kinds = ", ".join(sorted(types))
            raise atom.error(f"{{}} must be of type: {kinds}.", f"{{}} debe ser de tipo: {kinds}.")
        scope.creates.append(name := card.name)
        return self._of(name, count)

    def _of(self, name: str, count: Value) -> Arg:
        def get(context: Context) -> Any:
            card = context.state.rules.cards[name]
            return [card] * count.get(context) if self.copies else card

        def say(voice: Voice, _: str) -> str:
            if not self.copies:
                return voice.quote(name)
            if count.constant == 1:
                return voice.join("{}", "una copia de {}", voice.quote(name))
            parts = count.say(voice), voice.quote(name)
            if count.constant is not None:
                return voice.join("{} copies of {}", "{} copias de {}", *parts)
            return voice.join(
                "as many copies of {1} as {0}", "tantas copias de {1} como {0}", *parts
            )

        return Arg(say, get, detail=(name, count))


class Tag(Param):
    """A quoted name, race or class, folded, or "" if it is left out."""

    def _read(self, cursor: Cursor) -> Arg | None:
        if cursor.peek().kind != "name":
            return None
        read_selector(Cursor([atom := cursor.take()], cursor.scope))
        return constant(fold(atom.value), lambda voice, _: voice.quote(atom.value))

    def _fallback(self, scope: Scope) -> Arg:
        return constant("", lambda *_: "")


class Destination(Param):
    """A `Location`."""

    what = Text("where to, such as 'to hand'", "adónde, como 'a la mano'")

    def _read(self, cursor: Cursor) -> Arg | None:
        if cursor.peek(1).means(Location):
            cursor.accept("you", "it", "in", "controller")
        atom, scope, place = cursor.peek(), cursor.scope, cursor.word(Location)
        if place is None:
            return None
        cursor.accept("controller")
        holds = next(zone.holds for zone in scope.variant.zones if zone.name == place.zone)
        if holds and scope.picked.isdisjoint(holds):
            raise atom.error("Such cards cannot go to '{}'.", "Esas cartas no pueden ir a '{}'.")
        return constant(place, lambda voice, _: place.wording(voice.lang))


class Price(NamedTuple):
    """A total, and how much of it must be of certain kinds: 4 (2 gold)."""

    total: int
    kinds: tuple[tuple[Text, int], ...] = ()

    def __int__(self) -> int:
        return self.total

    def __str__(self) -> str:
        return self.text("en").lower()

    def text(self, lang: str) -> str:
        """The price as it is printed."""
        parts = ", ".join(f"{n} {kind.es if lang == 'es' else kind}" for kind, n in self.kinds)
        return f"{self.total} ({parts})" if parts else str(self.total)


@dataclass(frozen=True)
class Cost(Param):
    """A `Price`. Its kinds are `Term`s, and "2 gold" is short for "2 (2 gold)"."""

    optional: bool = False
    what = Text("a cost", "un coste")

    def _read(self, cursor: Cursor) -> Arg | None:
        if cursor.peek().kind != "number":
            return None
        atom = cursor.take()
        total, kinds = whole(atom), dict[Term, int]()
        if term := cursor.word(Term):
            kinds[term] = total
        elif block := cursor.block():
            for phrase in cursor.phrases(block):
                while not phrase.done:
                    amount = whole(phrase.take()) if phrase.peek().kind == "number" else 1
                    if (term := phrase.word(Term)) is None:
                        raise phrase.missing(Text("a kind of payment", "un tipo de pago"))
                    kinds[term] = kinds.get(term, 0) + amount
                    phrase.accept("and", "+")
        if sum(kinds.values()) > total:
            raise atom.error("The parts add up to more than {}.", "Las partes suman más de {}.")
        price = Price(total, tuple((Text(t.name, t.wording("es")), n) for t, n in kinds.items()))
        return constant(price, lambda voice, unit: f"{price.text(voice.lang)} {unit}".strip())

    def _fallback(self, scope: Scope) -> Arg | None:
        return constant(Price(0), lambda *_: "0") if self.optional else None


class Effect(Param):
    """An effect in parentheses, as a function: run it with `yield from effect(context)`."""

    what = Text("an effect in parentheses", "un efecto entre paréntesis")

    def _read(self, cursor: Cursor) -> Arg | None:
        block = cursor.block()
        if block is None:
            return None
        step = cursor.scope.effect(block, cursor.scope)
        return Arg(lambda voice, _: step.say(Voice(voice.lang, voice.third)), lambda _: step.run)
