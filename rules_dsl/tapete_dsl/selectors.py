"""Reading a selector, whose words come in any order."""

from __future__ import annotations

from collections.abc import Callable

from tapete import Card, Text
from tapete.files import fold, suggest
from tapete_dsl.context import Context
from tapete_dsl.cursor import Cursor, Scope
from tapete_dsl.lexer import Atom
from tapete_dsl.naming import noun_form, say_excluded
from tapete_dsl.particles import CARD, PLAYER
from tapete_dsl.selection import Selector
from tapete_dsl.wording import Voice
from tapete_dsl.words import Adjective, Location, Noun, Pronoun

_PICKS = ("target", "random", "each")


def whole(atom: Atom, most: int = 9999) -> int:
    if not atom.value.isdigit() or len(atom.value) > 9 or int(atom.value) > most:
        raise atom.error(
            f"'{{}}' must be a whole number up to {most}.",
            f"'{{}}' debe ser un número entero hasta {most}.",
        )
    return int(atom.value)


def read_selector(
    cursor: Cursor, trait: str = "", zone: str = "", anyone: bool = False
) -> Selector | None:
    """Read a selector. Without a place it means `zone`, or else in play.

    Without a noun it means cards of `trait`, and with `anyone` players too, as in "any target".
    """
    selector, begin = Selector(cursor.peek()), cursor.at
    while not cursor.done:
        joined = cursor.at == begin or cursor.peek(-1).is_("in", "not", "up to")
        if (cursor.peek().after_to and not joined) or not _read_word(cursor, selector):
            break
    if cursor.at == begin or (cursor.at == begin + 1 and selector.start.kind == "number"):
        cursor.at = begin
        return None
    described = (
        selector.nouns or selector.pronoun or selector.tests or selector.location or selector.other
    )
    if anyone and not described and not selector.rank:
        selector.nouns = [cursor.scope.noun(cursor.scope.types(trait)), PLAYER]
    _complete(selector, cursor.scope, trait, zone)
    return selector


def _read_word(cursor: Cursor, selector: Selector) -> bool:
    atom = cursor.peek()
    if pick := next((name for name in _PICKS if atom.is_(name)), None):
        if selector.pick not in ("", pick):
            raise atom.error(
                "Use only one of 'target', 'random' and 'each'.",
                "Usa solo una de 'objetivo', 'aleatoria' y 'cada'.",
            )
        selector.pick = pick
    elif atom.is_("friendly", "enemy", "you", "opponent"):
        _read_side(atom, selector)
    elif atom.kind == "number" and not selector.nouns and not selector.pronoun:
        selector.number = whole(atom, 99)
        if cursor.peek(1).is_("or more", "or less"):
            cursor.take()
            selector.at_most = cursor.peek().is_("or less")
    elif atom.is_("other", "up to", "in", "in play", "any"):
        if atom.is_("in") and cursor.peek(1).kind == "name":
            return False
        selector.other |= atom.is_("other")
        selector.up_to |= atom.is_("up to")
    elif atom.is_("self", "it", "controller") or atom.means(Pronoun):
        if selector.named or selector.nouns:
            return False
        _read_pronoun(atom, selector, cursor.scope)
    else:
        return _read_filter(cursor, selector)
    cursor.take()
    return True


def _read_side(atom: Atom, selector: Selector) -> None:
    side = "friendly" if atom.is_("friendly", "you") else "enemy"
    if selector.side not in ("", side):
        raise atom.error(
            "It cannot be both friendly and enemy.", "No puede ser aliada y enemiga a la vez."
        )
    selector.side = side
    if atom.is_("you", "opponent") and not selector.pronoun:
        selector.pronoun = "you" if side == "friendly" else "opponent"


def _read_pronoun(atom: Atom, selector: Selector, scope: Scope) -> None:
    selector.types = scope.types()
    if word := atom.means(Pronoun):
        scope.require(atom, word.traits)
        scope.used.add(word.name)
        selector.pronoun, selector.named = word.name, word.find
        selector.types = scope.types(word.trait)
        selector.pronoun_text = lambda voice: word.wording(voice.lang)
    elif atom.is_("self"):
        selector.pronoun, selector.named = "self", lambda context: context.source
        selector.types = frozenset({scope.card.type.name})
        selector.pronoun_text = _pointing(scope.noun(selector.types), "this", "este", "esta")
    elif scope.it is None:
        raise atom.error(
            "'{}' means the last card that was chosen, summoned or named by the trigger, and there "
            "is none yet. For this card, write 'self'.",
            "'{}' es la última carta elegida, invocada o nombrada por el disparador, y aún no hay "
            "ninguna. Para esta carta, escribe 'esta carta'.",
        )
    elif atom.is_("it"):
        selector.pronoun, selector.named = "it", lambda context: context.it
        selector.pronoun_text = _pointing(scope.it, "that", "ese", "esa")
    else:
        selector.pronoun, selector.players, selector.types = "controller", True, frozenset()
        selector.named = lambda context: context.it.controller if context.it else None
        selector.pronoun_text = lambda voice: voice.pick("its controller", "su controlador")


def _pointing(noun: Noun, en: str, masculine: str, feminine: str) -> Callable[[Voice], str]:
    es = feminine if noun.feminine else masculine
    return lambda voice: f"{voice.pick(en, es)} {noun_form(noun, voice)}"


def _read_filter(cursor: Cursor, selector: Selector) -> bool:
    begin = cursor.at
    negated = cursor.accept("not")
    if cursor.peek().kind == "name":
        _read_names(cursor, selector, negated)
    elif adjective := cursor.word(Adjective):
        test = adjective.test
        selector.adjectives.append((adjective, negated))
        selector.tests.append((lambda c, card: not test(c, card)) if negated else test)
    elif negated:
        cursor.at = begin
    elif not selector.nouns and (noun := cursor.word(Noun)):
        selector.nouns.append(noun)
        while cursor.peek(1).means(Noun) and cursor.accept("or"):
            selector.nouns.append(cursor.word(Noun) or noun)
    elif (place := cursor.peek().means(Location)) and not place.top and not selector.location:
        selector.location = cursor.word(Location)
    elif cursor.peek().is_("with", "without"):
        cursor.scope.quality(cursor, selector)
    return cursor.at > begin


def _read_names(cursor: Cursor, selector: Selector, negated: bool) -> None:
    atoms, scope = [cursor.take()], cursor.scope
    while cursor.peek(1).kind == "name" and cursor.accept("or"):
        atoms.append(cursor.take())
    for atom in atoms:
        if fold(atom.value) not in scope.tags:
            scope.warnings.append(
                atom.error(
                    "No card has the name, race or class {}.",
                    "Ninguna carta tiene el nombre, la raza o la clase {}.",
                    suggest(atom.value, scope.tags.values()),
                )
            )
    wanted = frozenset(fold(atom.value) for atom in atoms)
    names = [scope.tags.get(fold(atom.value), atom.value) for atom in atoms]

    def test(_: Context, card: Card) -> bool:
        return wanted.isdisjoint(card.definition.tags) == negated

    selector.tests.append(test)
    if negated:
        selector.trailing.append(lambda voice, plural: say_excluded(names, voice, plural))
    else:
        selector.names.append(Text(*(_either(names, Voice(lang)) for lang in ("en", "es"))))


def _either(names: list[str], voice: Voice) -> str:
    return voice.listed([voice.quote(name) for name in names], "or", "o")


def _complete(selector: Selector, scope: Scope, trait: str, zone: str) -> None:
    if selector.named:
        return
    describes_cards = selector.tests or selector.location or selector.rank
    if selector.pronoun and not describes_cards and all(noun.players for noun in selector.nouns):
        selector.nouns = [PLAYER]
    else:
        selector.pronoun = ""
        selector.nouns = selector.nouns or [scope.noun(scope.types(trait))]
    nouns = [noun for noun in selector.nouns if not noun.players]
    selector.players = len(nouns) < len(selector.nouns)
    selector.types = frozenset().union(*(scope.types(noun.trait) for noun in nouns))
    if not nouns:
        if describes_cards or selector.other:
            raise selector.start.error(
                "Only 'friendly' or 'enemy' can describe a player.",
                "A un jugador solo lo describen 'aliado' o 'enemigo'.",
            )
        if selector.side and not selector.pick:
            selector.pronoun = "you" if selector.side == "friendly" else "opponent"
        return
    if zone and not selector.location:
        places = scope.vocabulary.of(Location)
        selector.location = next((p for p in places if p.zone == zone and not p.top), None)
    name = selector.location.zone if selector.location else ""
    selector.zones = tuple(
        z
        for z in scope.variant.zones
        if (z.name == name if name else z.in_play) and (not z.holds or selector.types & {*z.holds})
    )
    if not selector.zones and not name:
        # Such cards are never in play, so they can only be meant where they lie face down.
        selector.zones = tuple(z for z in scope.variant.zones if selector.types == {*z.holds})


def it_noun(selector: Selector) -> Noun | None:
    """What "it" is called once this selector has picked something."""
    nouns = [noun for noun in selector.nouns if not noun.players]
    return (nouns[0] if len(nouns) == 1 else CARD) if nouns else None
