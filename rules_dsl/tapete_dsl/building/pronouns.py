"""What "it", "they", "your" and their like mean at one point of a sentence."""

from __future__ import annotations

from dataclasses import replace

from tapete_dsl import tree
from tapete_dsl.building.scope import Mention, Scope
from tapete_dsl.check import ONLY_ITS_COST
from tapete_dsl.params import Targets
from tapete_dsl.parser import Token
from tapete_dsl.setting import ScriptError, Setting, fault, has_players, only_players
from tapete_dsl.words import Noun, Property

Span = tuple[int, int]

YOU, OPPONENT = tree.Selector("you"), tree.Selector("opponent")
_HELD = frozenset({"elsewhere", "head in play"})


def remember(
    scope: Scope, selector: tree.Selector, origin: str, trait: str = "", zone: str | None = None
) -> None:
    """Let later pronouns mean what a selector picks or describes."""
    setting, several = scope.setting, selector.count > 1 or selector.pick == "each"
    if has_players(selector) and selector.ref != "you":
        who = selector if selector.ref == "opponent" else tree.Selector("player")
        scope.mentions += (Mention(who, origin),)
    if only_players(selector):
        return
    types = setting.types_of(selector) & setting.types(trait)
    if selector.ref in ("self", "pronoun"):
        scope.mentions += (Mention(selector, "self", types, "friendly"),)
    elif selector.pick != "" or not selector.ref:
        it = tree.Selector("it", nouns=(setting.called(selector, trait),))
        where = zone if zone is not None else selector.place.zone if selector.place else ""
        side = selector.side
        if selector.ref and (among := next((m for m in scope.mentions[::-1] if m.many), None)):
            where, side = among.zone if zone is None else zone, among.side
        if selector.ref != "it" or selector.pick != "each":
            one = selector.pick != "each"
            scope.mentions += (Mention(it, origin, types, side, where, one, several),)


def mention_of(scope: Scope, selector: tree.Selector) -> Mention | None:
    """The mention that an "it" means."""
    it = tree.Selector("it", nouns=selector.nouns)
    return next((m for m in reversed(scope.mentions) if m.selector == it), None)


def card(
    scope: Scope,
    where: Span,
    plural: bool = False,
    noun: Noun | None = None,
    use: Targets | None = None,
    stat: str = "",
) -> tree.Selector:
    """The nearest card named or touched that fits the noun, the verb or the stat."""
    setting = scope.setting
    things = [m for m in scope.mentions if m.types or m.origin == "figure"]
    if things and not (things[-1].types or plural or noun) and use and use.players:
        return replace(things[-1].selector, span=where)  # A noun that stands for a player.
    latest = {m.selector: m for m in scope.mentions if m.types and (m.many if plural else m.one)}
    near = [m for m in reversed(scope.mentions) if latest.get(m.selector) is m]
    others = [
        m for m in near if m.origin not in ("self", "former") and (noun or m.origin != "unnamed")
    ]
    if noun:
        same = [m for m in others if m.selector.nouns == (noun,)]
        near = others = same or [m for m in others or near if m.types & setting.types(noun.trait)]
    elif "subject" in scope.notes:
        others = [m for m in others if m.origin != "counterpart"]
    if "in play" in scope.notes and any(not m.zone for m in near):
        others = [m for m in others if not m.zone]
    fitting = [m for m in others if _fits(m, use, setting)]
    sure = setting.holders(stat) & setting.types(use.trait if use else "")
    fitting = [m for m in fitting if m.types <= sure] or fitting
    own = [m for m in near if m.origin in ("self", "former")]
    found = next(iter(fitting or own or others), None)
    if found is None:
        if not (plural or noun or "stranded" in scope.notes) and setting.is_("stays"):
            _only_described(scope, where, setting.bearer or setting.this)
            return setting.bearer or setting.this
        raise fault(
            where,
            "'{}' means a card that the ability has already named, and there is none yet.",
            "'{}' es una carta que la habilidad ya haya nombrado, y aún no hay ninguna.",
            3,
        )
    if use and use.zone and found.origin == "head" and not found.zone and scope.notes >= _HELD:
        return replace(setting.this, span=where)  # Of the two, only this card is in the hand.
    if found.selector.pick == "next":
        raise ScriptError(ONLY_ITS_COST, where, 9)
    if found.origin == "self" and "stranded" in scope.notes and (use or stat) and not noun:
        scope.warn(where, "'{}' is read as:", "'{}' se lee como:", found.selector)
    if not noun:
        found = _doubted(scope, where, found, near, fitting, stat)
    elif found.selector.ref == "self":
        scope.warn(where, "'{}' is read as:", "'{}' se lee como:", found.selector)
    if found.verb == "sacrifice" and use and own and not (use.anywhere or noun):
        two_cards(scope, where, found.selector, own[0].selector)
    if found.many and found.verb and not (plural or noun or "conditional" in scope.notes):
        scope.warn(
            where,
            "'{}' is read as the last of those cards. For all, write 'them'; or write 'this card'.",
            "'{}' se lee como la última de esas cartas. Usa el plural, o di 'esta carta'.",
        )
    if plural and found.partial:
        scope.warn(
            where,
            "'{}' means only the last of the two groups. Name the first one too.",
            "'{}' se refiere solo al último de los dos grupos. Nombra también el primero.",
        )
    if found.origin != "self":
        scope.note("pronoun")
    return replace(found.selector, pick="each" if plural else "", span=where)


def done_with(
    scope: Scope, token: Token, where: Span, plural: bool, noun: Noun | None
) -> tree.Selector:
    """ "The sacrificed unit" is "that unit", if the last one named is the one that was."""
    found = card(scope, where, plural, noun)
    mention = mention_of(scope, found)
    if not mention or token.value not in mention.verb.split():
        raise fault(
            where,
            "'{}' can only be the card that was named last, and this was not done to it.",
            "'{}' solo puede ser la última carta nombrada, y a esa no se le ha hecho eso.",
            2 if mention else 0,
        )
    return found


def _fits(mention: Mention, use: Targets | None, setting: Setting) -> bool:
    if use is None:
        return True
    there = use.anywhere or mention.zone in (use.zone, use.or_zone or use.zone)
    return there and bool(mention.types & setting.types(use.trait))


def _doubted(
    scope: Scope,
    where: Span,
    found: Mention,
    near: list[Mention],
    fitting: list[Mention],
    stat: str,
) -> Mention:
    """Warn where a reader could as well take the pronoun for another card."""
    subjects = [m for m in near if m.origin in ("self", "former")]
    if found.origin == "counterpart" and subjects and subjects[-1].selector.ref != "self":
        found, rival = subjects[-1], found
    elif (
        subjects
        and found not in subjects
        and (found.origin == "counterpart" or near[0] in subjects)
    ):
        rival = subjects[0]
    elif found.origin == "touched" and any(m.origin != "touched" for m in fitting[1:2]):
        rival = fitting[1]
    else:
        if found.origin == "self":
            _only_described(scope, where, found.selector)
        return found
    two_cards(scope, where, found.selector, rival.selector, stat)
    return found


def _only_described(scope: Scope, where: Span, meant: tree.Selector) -> None:
    if "described" in scope.notes and "subject" not in scope.notes:
        scope.warn(
            where,
            "'{}' is not the card in the condition, which chooses none. It is read as:",
            "'{}' no es la carta de la condición, que no elige ninguna. Se lee como:",
            meant,
        )


def two_cards(
    scope: Scope, where: Span, meant: tree.Selector, other: tree.Selector, stat: str = ""
) -> None:
    word = scope.setting.vocabulary.named(Property, stat)
    scope.warn(
        where,
        "'{}' could mean two cards, and is read as the first. Write one of:",
        "'{}' puede referirse a dos cartas, y se lee como la primera. Escribe una de estas:",
        *(tree.Reading(word, one) if word else one for one in (meant, other)),
    )


def owner(scope: Scope, where: Span, stat: str, insistent: bool = False) -> tree.Selector:
    """Whose number "its" is."""
    own = scope.own
    named = [m for m in scope.mentions if m.types and m.one and m.selector != own]
    named = [
        m for m in named if m.origin != "self" or (own and "subject is own" not in scope.notes)
    ]
    if own is None or (named and "filter" in scope.notes and not insistent):
        return card(scope, where, stat=stat)
    if own.ref not in ("self", "pronoun", "it") or own.pick:
        own = tree.Selector("own", nouns=(scope.setting.called(own),), span=where)
    if named and not insistent and named[-1].selector != own:
        two_cards(scope, where, own, named[-1].selector, stat)
    return own


def player(scope: Scope, word: str, where: Span) -> tree.Selector:
    """The player that a word such as "you" or "they" means, as seen by whoever does the step."""
    if word in ("they", "their", "own", "not they"):
        found = next((m.selector for m in reversed(scope.mentions) if not m.types), None)
        found = found if scope.viewpoint == "you" else YOU
        if found is None or (word == "not they" and found.ref == "player"):
            raise fault(
                where,
                "'{}' means a player that the ability has already named, and there is none yet.",
                "'{}' es un jugador que la habilidad ya haya nombrado, y aún no hay ninguno.",
                1,
            )
        scope.note("pronoun")
        flipped = OPPONENT if found == YOU else YOU
        return replace(flipped if word == "not they" else found, span=where)
    if word == "other player":
        last = next((m.selector for m in reversed(scope.mentions) if not m.types), None)
        if scope.viewpoint == "you" and last and last.ref != "you":
            raise fault(
                where,
                "Other than whom is '{}'? Write 'you' or 'your opponent'.",
                "¿'{}', respecto a quién? Escribe 'tú' o 'tu oponente'.",
            )
        return replace(OPPONENT, span=where)
    if word in ("active", "inactive"):
        passing = (
            scope.setting.is_("resolves")
            and scope.setting.is_("stays")
            and scope.viewpoint == "you"
        )
        return tree.Selector(
            {"active": "you", "inactive": "opponent"}[word] if passing else word, span=where
        )
    if word in tree.NEIGHBOURS:
        return tree.Selector(word, span=where)
    if word == "controller":
        return controller(card(scope, where), where)
    if word == "author" or (word == "you" and scope.viewpoint == "other"):
        return tree.Selector("author", span=where)
    if word in ("friendly", "enemy"):
        return tree.Selector("you" if word == "friendly" else "opponent", span=where)
    mine = (word == "you") != (scope.viewpoint == "opponent")
    return tree.Selector("you" if mine else "opponent", span=where)


def controller(of: tree.Selector, where: Span) -> tree.Selector:
    if of.ref == "it":
        return tree.Selector("controller", nouns=of.nouns, span=where)
    if of.ref not in ("self", "pronoun"):
        raise fault(
            where,
            "Choose the card first, as in: Choose a unit. Its controller draws a card.",
            "Elige antes la carta, como en: Elige una unidad. Su controlador roba una carta.",
        )
    return tree.Selector("author", span=where)


def side(scope: Scope, word: str, where: Span) -> str:
    """ "friendly" or "enemy", as seen by whoever does the step."""
    who = player(scope, "opponent" if word in ("not you", "not yours") else word, where).ref
    if scope.viewpoint == "other" and word == "you":
        who = "you"
    if (scope.viewpoint, word) in (
        ("other", "you"),
        ("opponent", "friendly"),
        ("opponent", "enemy"),
    ):
        scope.warn(
            where,
            "'{}' is read as seen by the player who does this. To be plain, write 'they control'.",
            "'{}' se lee desde el jugador que lo hace. "
            "Para que quede claro, escribe 'que controle'.",
        )
    if who not in ("you", "opponent"):
        raise fault(
            where,
            "'{}' cannot be said here. Make that player the subject, as in: that player discards.",
            "'{}' no vale aquí. Pon a ese jugador como sujeto, como en: ese jugador descarta.",
        )
    return "friendly" if who == "you" else "enemy"
