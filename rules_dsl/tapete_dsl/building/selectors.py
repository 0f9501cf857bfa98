"""A selector, from words that come in any order."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise
from typing import Any

from tapete_dsl import tree
from tapete_dsl.building import pronouns
from tapete_dsl.building.phrase import REFS, Words
from tapete_dsl.building.picks import picked
from tapete_dsl.building.players import each_opponent, players
from tapete_dsl.building.scope import Mention, Scope, misfit, span
from tapete_dsl.check import NO_CARD_OF_ITS_OWN
from tapete_dsl.params import Targets
from tapete_dsl.parser import Branch
from tapete_dsl.setting import ScriptError, fault, has_players, only_players
from tapete_dsl.small_words import CARD, OPPONENT, PLAYER
from tapete_dsl.words import Noun

_HE = ("él", "este", "éste", "he")
_LEADS = ("A", "THE", "EACH", "ANY", "UP_TO", "WHOSE", "THIS", "THAT", "PART", "PLAYER")


def selector(branch: Branch, scope: Scope, use: Targets | None = None) -> tree.Selector:
    """What a verb's argument `use` picks; with no `use`, a description that picks nothing."""
    if branch.one("CONTROLLER"):
        inner = [part for part in branch.children if part.name != "CONTROLLER"]
        return pronouns.controller(_built(Words(inner), scope, None), span(branch))
    parts, runs = branch.children, [0]
    for at, part in enumerate(parts):
        if part.name == "OR_ELSE" and (
            parts[at + 1].name in _LEADS or parts[at - 1].name == "PLAYER"
        ):
            runs.append(at + 1)
    ends = [start - 1 for start in runs[1:]] + [len(parts)]
    built = [_built(Words(parts[a:b]), scope, use) for a, b in zip(runs, ends, strict=True)]
    return built[0] if len(built) == 1 else _union(built, branch)


def described(branch: Branch, scope: Scope, *also: str) -> tree.Selector:
    """A description with no number of its own, unless `also` allows its words."""
    for part in branch.all("NO", "COMPARE", "OR_MORE", "MORE", "HOW_MANY"):
        if part.name not in also and (part.name != "HOW_MANY" or part.value not in (1, "1")):
            raise misfit(part, 1)
    return selector(branch, scope)


def _union(parts: list[tree.Selector], branch: Branch) -> tree.Selector:
    """ "an enemy unit or your opponent": one selector, if only nouns or only names differ."""
    cards = [part for part in parts if not only_players(part)]
    first = (cards or parts)[0]
    sides = {{"you": "friendly", "opponent": "enemy"}.get(p.ref, p.ref or p.side) for p in parts}
    if len(sides) == 1 and not first.ref and len({p.pick for p in parts if not p.ref}) == 1:
        if len({replace(part, nouns=()) for part in cards}) <= 1 and all(p.nouns for p in cards):
            nouns = [noun for part in parts for noun in part.nouns or (PLAYER,)]
            return replace(first, nouns=_sorted(nouns), span=span(branch))
        named = [f for p in parts for f in p.filters if isinstance(f, tree.Named) and not f.negated]
        plain = all(len(part.filters) == 1 for part in parts) and len(named) == len(parts)
        if plain and len({replace(part, filters=()) for part in parts}) == 1:
            names = tuple(sorted({name for one in named for name in one.names}))
            return replace(first, filters=(tree.Named(names),), span=span(branch))
    raise fault(
        span(branch),
        "The two sides of this 'or' are too unlike. Write a choice: Choose one: ...; or ...",
        "Los dos lados de este 'o' son muy distintos. Escribe una elección: Elige una: ...; o ...",
        1,
    )


def _sorted(nouns: list[Noun]) -> tuple[Noun, ...]:
    plain = {PLAYER if noun.players else noun for noun in nouns}
    return tuple(sorted(plain, key=lambda noun: (noun.players, noun.name)))


def _built(words: Words, scope: Scope, use: Targets | None) -> tree.Selector:
    found = _referred(words, scope, use) or _description(words, scope, use)
    return replace(found, span=words.span)


def _referred(words: Words, scope: Scope, use: Targets | None) -> tree.Selector | None:
    """A selector that points at something, or None for one that describes."""
    setting, word, where = scope.setting, words.one(*REFS), words.span
    noun: Noun | None = next((n.value for n in words.all("NOUN") if n.value != "anyone"), None)
    if word and word.name == "PLAYER":
        words.only("PLAYER", "THE", *(("A", "EACH", "PICK") if word.value == "opponent" else ()))
        if words.one("A", "EACH", "PICK", "THE") and word.value not in (
            "opponent",
            "author",
            "active",
            "inactive",
            "other player",
            *tree.NEIGHBOURS,
        ):
            raise misfit(word)
        if scope.viewpoint != "you" and re.search(r"(?i)\b(your|tu) [lrid]", word.text):
            raise misfit(word, 2)
        found = pronouns.player(scope, word.value, where)
        return each_opponent(scope, where, use) if setting.is_several(found) else found
    if word and word.name == "REST":
        words.only("REST", "THE")
        return replace(pronouns.card(scope, where, True), ref="rest", pick="")
    if noun and noun.players and words.one("THAT", "THIS"):
        words.only("NOUN", "THAT", "THIS")
        return pronouns.player(scope, "they" if "THAT" in words else "you", where)
    if (
        noun
        and noun is not OPPONENT
        and noun.players
        and getattr(words.one("WHOSE"), "value", "") == "they"
    ):
        words.only("NOUN", "WHOSE")
        return pronouns.player(scope, "they", where)
    he = not words.parts[1:] and getattr(words.parts[0], "text", "").lower() in _HE
    if he and "subject" in scope.notes and scope.mentions and not scope.mentions[-1].types:
        return pronouns.player(scope, "they", where)
    if done := words.one("DONE_WITH"):
        words.only("DONE_WITH", "THE", "THAT", "NOUN")
        if not words.one("THE", "THAT"):
            raise misfit(done)
        return pronouns.done_with(scope, done, where, words.plural or "plural" in done.marks, noun)
    if word and word.value == "former":
        words.only("IT")
        if not (former := [m.selector for m in scope.mentions if m.origin == "former"]):
            raise misfit(word, 2)
        return former[0]
    among = (
        ((word and word.name == "IT") or "THAT" in words) and "OF" in words
    ) or "AMONG" in words
    if among or (
        words.groups.keys() <= {"A", "HOW_MANY", "PICK", "UP_TO"} and _elided(words, scope)
    ):
        words.only(
            "A",
            "HOW_MANY",
            "EACH",
            "OF",
            "IT",
            "THAT",
            "NOUN",
            "PICK",
            "UP_TO",
            "ANY_NUMBER",
            "AMONG",
            *_QUALIFIERS,
        )
        unnamed = use and not (noun or any(m.many for m in scope.mentions))
        counted = scope.counted if unnamed and "leading if" in scope.notes else None
        if counted and not (counted.ref or has_players(counted)):
            narrowed = replace(counted, filters=ordered([*counted.filters, *filters(words, scope)]))
            return picked(narrowed, words, scope, use, False)
        kind = noun if "AMONG" in words and noun is not CARD else None
        found = pronouns.card(scope, where, True, None if "AMONG" in words else noun)
        kinds = [tree.Typed((kind,))] if kind and found.nouns != (kind,) else []
        found = replace(found, pick="", filters=ordered([*filters(words, scope), *kinds]))
        return picked(found, words, scope, use, "AMONG" in words and words.plural)
    name = words.one("NAME")
    if (
        name
        and words.groups.keys() <= {"NAME", "THE"}
        and name.value == setting.card.name
        and not (name.marks or words.plural or words.all("NAME")[1:])
    ):
        return setting.this
    if word and word.name == "PRONOUN":
        words.only("PRONOUN", "THE", "WHOSE", *_QUALIFIERS)
        if "WHOSE" in words and words.one("WHOSE").value != "their":
            raise misfit(words.one("WHOSE"))
        found = tree.Selector("pronoun", pronoun=word.value)
    elif (word and word.name == "SELF") or "THIS" in words:
        words.only("SELF", "THIS", "NOUN", *_QUALIFIERS, *["in"] * bool(use))
        found = _this(words, noun, scope, use)
        if "in" in words:
            with scope.within("owned"):
                side, location, top = side_and_place(words, scope, None)
            if top or side == "enemy" or found.ref != "self":
                raise misfit(words.one("in"), 1)
            found = replace(found, place=location)
    elif word or "THAT" in words or _the_same(words, noun, scope):
        words.only("IT", "THAT", "THE", "NOUN", "PICK", "SIDE", "OTHER", "EACH", *_QUALIFIERS)
        if word and words.one("THAT", "THE", "NOUN", "PICK", "SIDE", "OTHER"):
            raise misfit(word)
        found = pronouns.card(scope, where, words.plural, noun, use)
        _agree(words, found, scope)
    else:
        return None
    return replace(found, filters=filters(words, scope))


_QUALIFIERS = ("NAME", "ADJECTIVE", "not", "with", "that")


def _elided(words: Words, scope: Scope) -> bool:
    """ "put one in your hand", after several cards."""
    return (
        words.number is not None
        and any(m.many and m.zone for m in scope.mentions[-2:])
        and not any(p.value == "target" for p in words.all("PICK"))
    )


def _the_same(words: Words, noun: Noun | None, scope: Scope) -> bool:
    """Whether "the unit" or "the target" is one that has been named."""
    if "THE" not in words or words.one(
        "EACH", "OF", "HOW_MANY", "in", "with", "TOP", "NAME", "IN_PLAY", "did", "NEXT"
    ):
        return False
    named = [m for m in scope.mentions if m.types and m.origin != "self"]
    if noun is None:
        return (
            bool(named)
            and words.groups.keys() == {"THE", "PICK"}
            and words.one("PICK").value == "target"
        )
    if "PICK" in words or noun.players or (words.plural and words.groups.keys() != {"THE", "NOUN"}):
        return False
    if any(adjective.value.trails for adjective in words.all("ADJECTIVE")):
        return False
    types = scope.setting.types(noun.trait)
    return any(m.types & types and (m.many if words.plural else m.one) for m in named)


def _agree(words: Words, found: tree.Selector, scope: Scope) -> None:
    """What stands beside "that" must be what is already known of it."""
    mention = pronouns.mention_of(scope, found)
    for part in words.all("SIDE"):
        known = mention and (mention.side or mention.origin == "counterpart")
        if not known or (
            mention and mention.side not in ("", pronouns.side(scope, part.value, span(part)))
        ):
            raise misfit(part, 1)
    for part in words.all("PICK", "EACH", "OTHER"):
        fits = {"PICK": part.value == "target", "EACH": words.plural}.get(part.name)
        if fits is False or (fits is None and not (mention and mention.origin != "picked")):
            raise misfit(part, 1)


def _this(words: Words, noun: Noun | None, scope: Scope, use: Targets | None) -> tree.Selector:
    setting = scope.setting
    if setting.kind:
        raise ScriptError(NO_CARD_OF_ITS_OWN, words.span, 5)
    if noun and not setting.is_(noun.trait):
        worn = setting.bearer and setting.types_of(setting.bearer) & setting.types(noun.trait)
        if setting.bearer and worn and not (use and setting.is_(use.trait)):
            return setting.bearer
        scope.warn(words.span, "'{}' is read as:", "'{}' se lee como:", setting.this)
    named = [m for m in scope.mentions if m.types and m.one and m.origin in ("head", "picked")]
    if named and not noun and (word := words.one("THIS")) and word.text.lower() != "this":
        # Spanish "esta" also points back, as "the latter" does.
        if "subject" in scope.notes:
            latter = pronouns.card(scope, words.span)
            if latter != setting.this and setting.is_("unit"):
                pronouns.two_cards(scope, words.span, latter, setting.this)
            return latter
        pronouns.two_cards(scope, words.span, setting.this, named[-1].selector)
    return setting.this


def filters(words: Words, scope: Scope) -> tuple[tree.Filter, ...]:
    found: list[tree.Filter] = []
    for group in (*words.groups.get("NAME", ()), *words.groups.get("ADJECTIVE", ())):
        found.append(_one_of(group, False))
    for part in words.all("not", "that", "field"):
        found.append(_one_of(part.all("NAME", "ADJECTIVE", "NOUN"), part.name == "not"))
    for part in words.all("with"):
        if part.one("WITH") and part.one("NOR_QUALITY"):
            raise misfit(part.one("NOR_QUALITY"))
        for quality in part.all("quality", "measure"):
            with scope.within("filter", own=tree.Selector(nouns=(_own_noun(words),))):
                found.append(scope.read_quality(quality, scope, bool(part.one("WITHOUT"))))
    found += [scope.read_quality(part, scope, False) for part in words.all("holding")]
    return ordered([*found, *(scope.read_did(part, scope) for part in words.all("did"))])


def _own_noun(words: Words) -> Noun:
    return next((n.value for n in words.all("NOUN") if n.value != "anyone"), CARD)


def ordered(found: list[tree.Filter]) -> tuple[tree.Filter, ...]:
    kinds: tuple[type, ...] = (
        tree.Named,
        tree.Described,
        tree.Typed,
        tree.Having,
        tree.Extreme,
        tree.Measuring,
        tree.Sharing,
    )
    kinds += (tree.Did, tree.Except)

    def key(one: tree.Filter) -> tuple[Any, ...]:
        parts = [getattr(p, "name", None) or type(p).__name__ for p in tree.walk(one)]
        plain = [
            str(v)
            for n in tree.walk(one)
            if isinstance(n, tree.Node)
            for k, v in vars(n).items()
            if isinstance(v, str | int) or k == "names"
        ]
        fixed = not isinstance(one, tree.Measuring) or isinstance(one.value, tree.Constant)
        return kinds.index(type(one)), getattr(one, "negated", False), not fixed, parts, plain

    return tuple(sorted(dict.fromkeys(found), key=key))


def _one_of(tokens: list[Any], negated: bool) -> tree.Filter:
    where = tokens[0].start, tokens[-1].end
    if odd := next((token for token in tokens if token.name != tokens[0].name), None):
        raise misfit(odd, 1)
    if tokens[0].name == "NAME":
        return tree.Named(tuple(sorted({token.value for token in tokens})), negated, span=where)
    if tokens[0].name == "NOUN":
        if any(token.value == "anyone" or token.value.players for token in tokens):
            raise misfit(tokens[0], 1)
        return tree.Typed(_sorted([token.value for token in tokens]), negated, span=where)
    adjectives = sorted({token.value for token in tokens}, key=lambda word: word.name)
    return tree.Described(tuple(adjectives), negated, span=where)


def place(branch: Branch, scope: Scope) -> tuple[Any, str, str]:
    """A place's location, the word for whose it is, and its end."""
    whose, location = branch.all("WHOSE", "WHOSE_AFTER"), branch.one("PLACE").value
    end = getattr(branch.one("END"), "value", "")
    if len(whose) > 1:
        raise misfit(whose[1])
    if location == "bottom":
        location, end = scope.setting.vocabulary.location("deck"), "bottom"
    seen_by = scope.setting.zone(location.zone).seen_by if location else ""
    if location is None or (end and seen_by != "none" and (end, seen_by) != ("top", "all")):
        raise misfit(branch.children[0], 1)
    if whose and whose[0].value == "opponent" and scope.setting.crowded:
        scope.warn(
            span(branch),
            "'{}' takes in every opponent's. Say 'any opponent's', or make a player the subject.",
            "'{}' incluye las de todos. Di 'de cualquier oponente', o pon a uno como sujeto.",
        )
    return location, whose[0].value if whose else "", end


def side_and_place(words: Words, scope: Scope, use: Targets | None) -> tuple[str, Any, bool]:
    for part, following in pairwise(words.parts):
        if getattr(part, "value", "") == "not yours":  # What follows would describe only yours.
            raise misfit(following, 1)
    said = [(part.value, span(part)) for part in words.all("SIDE", "WHOSE")]
    if any(noun.value is OPPONENT for noun in words.all("NOUN")):
        said = []
    location, top = None, "TOP" in words
    for at, (word, where) in enumerate(said):
        # "The units that you play cost 1 less" are still in your hand.
        if word.startswith("you play"):
            plain = word == "you play" and "subject" in scope.notes
            if not (use and use.zone and (plain or "NEXT" in words)):
                raise misfit(words.one("SIDE"), 1)
            said[at] = "you", where
    if part := words.one("in"):
        location, whose, end = place(part.one("place"), scope)
        if end == "bottom" or location.top or "IN_PLAY" in words:
            raise misfit(part, 1)
        top = top or bool(end)
        pile = scope.setting.zone(location.zone)
        if whose not in ("", "anyone"):
            said.append((whose, span(part)))
        elif not (
            whose
            or said
            or top
            or pile.shared
            or (pile.seen_by == "all" and (not use or "EACH" in words))
            or (use and use.side)
            or "owned" in scope.notes
        ):
            scope.warn(
                span(part),
                "'{}' takes in both players'. Say 'your', 'your opponent's' or 'any'.",
                "'{}' incluye las de ambos jugadores. Di 'tu', 'de tu oponente' o 'cualquier'.",
            )
    if any(word in ("owner", "anyone") for word, _ in said):
        raise misfit(words.one("WHOSE", "in"))
    sides = {pronouns.side(scope, word, where) for word, where in said}
    if len(sides) > 1:
        raise fault(
            words.span,
            "It cannot be both friendly and enemy.",
            "No puede ser aliada y enemiga a la vez.",
        )
    zone = "deck" if top else use.zone if use else ""
    if location is None and zone and "IN_PLAY" not in words:
        location = scope.setting.vocabulary.location(zone)
    side = next(iter(sides), "friendly" if top else "")
    side = "enemy" if any(noun.value is OPPONENT for noun in words.all("NOUN")) else side
    return side, location, top


def _description(words: Words, scope: Scope, use: Targets | None) -> tree.Selector:
    setting, trait = scope.setting, use.trait if use else ""
    if part := words.one("SIZE", "IN_SET", "DONE_WITH"):
        raise misfit(part, -1)
    side, location, top = side_and_place(words, scope, use)
    earlier = any("earlier" in did.one("PERIOD").text.lower() for did in words.all("did"))
    found = tree.Selector(side=side, other="OTHER" in words or earlier, place=location)
    found = replace(found, filters=filters(words, scope), pick="top" if top else "")
    nouns = [part.value for part in words.all("NOUN")]
    named = any(isinstance(f, tree.Named) and not f.negated for f in found.filters)
    last = next((m for m in reversed(scope.mentions) if m.types and m.origin == "picked"), None)
    bare = use and not (use.zone or nouns or words.one("NAME", "SIDE", "ADJECTIVE", "PICK", "in"))
    # "The others" are like the first.
    if bare and last and last.like and "OTHER" in words and "NEXT" not in words:
        gone = last.zone or last.verb in ("sacrifice", "exile")
        spared = [] if gone else [tree.Except(replace(last.selector, pick="each" * last.many))]
        alike = ordered([*last.like.filters, *found.filters, *spared])
        return picked(replace(last.like, filters=alike), words, scope, use, words.plural)
    if "anyone" in nouns:
        nouns = [setting.noun(setting.types(trait or "unit")), PLAYER]
    elif not nouns and not named:
        nouns = _unsaid_nouns(words, found, scope, use)
    found = replace(found, nouns=_sorted(nouns))
    if named and len(nouns) == 1 and not nouns[0].players:
        first = next(f for f in found.filters if isinstance(f, tree.Named))
        bearing = setting.names.types(first.names) & setting.types(trait)
        if nouns[0] is CARD or (bearing and bearing <= setting.types_of(found)):
            found = replace(found, nouns=())
    if "NEXT" in words and has_players(found):
        raise misfit(words.one("NEXT"), -1)
    if only_players(found):
        return players(found, words, scope, use)
    found = _other_than(found, words, scope) if "OTHER" in words and use else found
    for part in words.all("ADJECTIVE"):
        if part.value.relative and setting.is_("unit") and _last_picked(found, scope):
            scope.warn(span(part), *_OF_THIS_CARD)
    if part := words.one("except"):
        found = _excepted(found, part.one("selector"), scope, use)
    # Those that died are where the dead go.
    gone = any(isinstance(f, tree.Did) and f.happening.event in _GONE for f in found.filters)
    if gone and use and use.anywhere and not (found.place or words.one("in", "IN_PLAY")):
        found = replace(found, place=setting.vocabulary.location("graveyard"))
    shown = [
        m
        for m in scope.mentions
        if m.origin == "picked"
        and m.many
        and m.zone
        and scope.last
        and scope.last.word.name in ("look", "reveal")
    ]
    if use and use.anywhere and shown and not (side or words.one("in", "IN_PLAY", "TOP", "EACH")):
        raise fault(
            words.span,
            "Is '{}' one of those cards? Say 'from among them', or 'in play'.",
            "¿'{}' es una de esas cartas? Di 'de entre ellas', o 'en juego'.",
        )
    if use and not found.side:
        found = replace(found, side=use.side)
    if location and setting.zone(location.zone).shared:
        found = replace(found, side="")
        for part in words.all("SIDE"):
            scope.warn(
                span(part),
                "'{}' changes nothing: the cards there belong to neither player.",
                "'{}' no cambia nada: las cartas de allí no son de ningún jugador.",
            )
    if "NEXT" in words:
        return _next(found, words, scope, use)
    return picked(found, words, scope, use, words.plural)


def _next(found: tree.Selector, words: Words, scope: Scope, use: Targets | None) -> tree.Selector:
    """ "The next unit you play", or "the first unit you play each turn"."""
    words.only("NEXT", "THE", "WHOSE", "SIDE", "NOUN", *_QUALIFIERS)
    word, said = words.one("NEXT"), [part.value for part in words.all("SIDE")]
    first, yours = word.value == "first", found.side == "friendly" and scope.viewpoint == "you"
    if not (use and use.zone and yours) or words.plural or first != ("you play each turn" in said):
        raise misfit(word, -1)
    scope.note(*["for this turn"] * ("you play this turn" in said))
    return replace(found, pick=word.value)


_DENIABLE = tree.Named | tree.Described | tree.Typed | tree.Having | tree.Did
_OF_THIS_CARD = (
    "'{}' is measured from this card, and not from the one just named.",
    "'{}' se mide desde esta carta, y no desde la que se acaba de nombrar.",
)
_GONE = ("died", "discarded")


def _last_picked(found: tree.Selector, scope: Scope) -> Mention | None:
    """A card that the ability has chosen, and that a description could take in."""
    types, zone = scope.setting.types_of(found), found.place.zone if found.place else ""
    last = next((m for m in reversed(scope.mentions) if m.types and m.origin == "picked"), None)
    apart = last and last.side and found.side and last.side != found.side
    return (
        last
        if last and last.one and last.types & types and last.zone == zone and not apart
        else None
    )


def _other_than(found: tree.Selector, words: Words, scope: Scope) -> tree.Selector:
    """ "Other" is other than this card, unless this card could never be one of them."""
    if (last := _last_picked(found, scope)) is None:
        return found
    where = span(words.one("OTHER"))
    if scope.setting.card.type.name in scope.setting.types_of(found) and found.side != "enemy":
        scope.warn(
            where,
            "'{}' leaves out this card. To leave out the one just named, write 'except it'.",
            "'{}' deja fuera a esta carta. Para dejar fuera a la ya nombrada: 'excepto ella'.",
        )
        return found
    spared = tree.Except(replace(last.selector, pick="each" * last.many), span=where)
    return replace(found, other=False, filters=ordered([*found.filters, spared]))


def _excepted(
    found: tree.Selector, branch: Branch, scope: Scope, use: Targets | None
) -> tree.Selector:
    """Where another filter can say the same, that is the tree."""
    words = Words([part for part in branch.children if part.name != "CONTROLLER"])
    if words.groups.keys() <= {"A", "HOW_MANY", "PICK"}:
        spared = picked(found, words, scope, use, False)
    else:
        picks = use and (words.one("PICK", "HOW_MANY") or (words.one("A") and "NOUN" in words))
        spared = selector(branch, scope, use if picks else None)
    plain = replace(spared, filters=(), nouns=())
    if spared.place != (found.place if spared.pick and not spared.ref else None) or branch.one(
        "CONTROLLER"
    ):
        raise misfit(branch, 1)
    if has_players(spared):
        raise misfit(branch, 1)
    if spared.ref == "self" and not spared.filters:
        return replace(found, other=True)
    one: tree.Filter = tree.Except(spared, span=span(branch))
    if plain == tree.Selector() and not spared.filters:
        one = tree.Typed(spared.nouns, True, span=span(branch))
    elif plain == tree.Selector() and len(spared.filters) == 1:
        only, same = spared.filters[0], not spared.nouns or "NOUN" not in words
        if (same or spared.nouns == found.nouns) and isinstance(only, _DENIABLE):
            one = replace(only, negated=not only.negated)
    return replace(found, filters=ordered([*found.filters, one]))


def _unsaid_nouns(
    words: Words, found: tree.Selector, scope: Scope, use: Targets | None
) -> list[Noun]:
    """ "any target" and "all enemies" take in players, where the verb does."""
    sides = [part for part in words.all("SIDE") if part.value in ("friendly", "enemy")]
    picks = [
        part
        for part in words.all("PICK")
        if part.value == "target" or not words.number or (use and use.yours)
    ]
    if not (sides or picks or found.filters or found.pick or words.one("EACH", "OTHER")):
        raise misfit(words.all(*words.groups)[-1])
    if words.groups.keys() == {"THE", "SIDE"} and not words.plural and found.side == "enemy":
        return [PLAYER]
    if use and not use.cards:
        return [PLAYER]
    setting = scope.setting
    trait = use.trait if use else "unit" if sides or words.one("ADJECTIVE") else ""
    anyone = (use.players and use.trait if use else "anyone" in scope.notes) and not (
        found.filters or found.place
    )
    if found.other and not sides:
        anyone = anyone and bool(picks)
    return [setting.noun(setting.types(trait)), *([PLAYER] if anyone else [])]
