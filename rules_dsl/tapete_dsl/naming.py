"""Saying a selector, with its gender, number and articles right."""

from __future__ import annotations

import re

from tapete import say
from tapete_dsl.selection import Selector
from tapete_dsl.wording import Voice, adjective_forms
from tapete_dsl.words import Noun

_SIDES = {"friendly": "aliado", "enemy": "enemigo"}


def noun_form(noun: Noun, voice: Voice, plural: bool = False) -> str:
    singular, _, many = noun.wording(voice.lang).partition("|")
    return (many or f"{singular}s") if plural else singular


def say_excluded(names: list[str], voice: Voice, plural: bool) -> str:
    quoted = voice.listed([voice.quote(name) for name in names], "or", "ni")
    if plural:
        return voice.join("that are not {}", "que no sean {}", quoted)
    return voice.join("that is not {}", "que no sea {}", quoted)


def say_selector(selector: Selector, voice: Voice, how: str = "") -> str:
    """The noun phrase. `how` overrides the selector's own pick: "each", "one", "plural", "bare"."""
    if selector.pronoun_text:
        return selector.pronoun_text(voice)
    if selector.pronoun == "you":
        return voice.pick("[yourself|themselves]", "[ti|sí] mismo")
    if selector.pronoun == "opponent":
        return voice.pick("[your|their] opponent", "[tu|su] oponente")
    how = how or selector.pick or "one"
    return _spanish(selector, voice, how) if voice.es else _english(selector, voice, how)


def _place(selector: Selector, voice: Voice) -> str:
    """Out of play, "friendly" is said of the place: "your hand"."""
    assert selector.location is not None
    full = selector.location.wording(voice.lang)
    if not selector.side or any(zone.shared for zone in selector.zones):
        return full
    bare = re.sub("^(the|el|la) ", "", full)
    if selector.side == "friendly":
        return voice.join("[your|their] {}", "[tu|su] {}", bare)
    return voice.join("[your|their] opponent's {0}", "{1} de [tu|su] oponente", bare, full)


def _english(selector: Selector, voice: Voice, how: str) -> str:
    plural = how == "plural" or (selector.number > 1 and how != "each")
    words = ["other"] if selector.other else []
    words += [how] if how in ("target", "random") else []
    sided, after = selector.side and not selector.location, []
    if sided and voice.third and not selector.players:
        after.append("they control" if selector.side == "friendly" else "they don't control")
    elif sided:
        words.append(selector.side)
    for adjective, negated in selector.adjectives:
        if adjective.trails:
            after.append("not " * negated + adjective.wording("en"))
        else:
            words.append("non-" * negated + adjective.wording("en"))
    words += [
        *selector.names,
        voice.listed(
            [noun_form(n, voice, plural) for n in selector.nouns],
            "and" if how == "each" else "or",
            "",
        ),
    ]
    if selector.location:
        after.append(f"{'from' if how in ('target', 'random') else 'in'} {_place(selector, voice)}")
    phrase = " ".join([*words, *after, *(part(voice, plural) for part in selector.trailing)])
    if how in ("plural", "bare"):
        return phrase
    if how == "each":
        return f"each {phrase}"
    if plural or selector.up_to:
        return f"{'up to ' * selector.up_to}{selector.number} {phrase}"
    if selector.other:
        return f"an{phrase}"
    if how == "target":
        return phrase
    return f"an {phrase}" if phrase.lstrip("“")[0].lower() in "aeio" else f"a {phrase}"


def _spanish(selector: Selector, voice: Voice, how: str) -> str:
    the_others = how == "each" and selector.other
    plural = how == "plural" or the_others or (selector.number > 1 and how != "each")
    feminine = all(noun.feminine for noun in selector.nouns)

    def agree(adjective: str) -> str:
        return adjective_forms(adjective)[feminine + 2 * plural]

    words = [
        voice.listed(
            [noun_form(noun, voice, plural) for noun in selector.nouns],
            "",
            "y" if how == "each" else "o",
        )
    ]
    words += [say(name, "es") for name in selector.names]
    sided, theirs = selector.side and not selector.location, voice.third and not selector.players
    words += [agree(_SIDES[selector.side])] if sided and not theirs else []
    adjectives = ["no " * negated + agree(a.wording("es")) for a, negated in selector.adjectives]
    words += [a for a in adjectives if " " not in a]
    words += {"target": ["objetivo"], "random": [agree("aleatorio")]}.get(how, [])
    words += [a for a in adjectives if " " in a]
    if sided and theirs:
        words.append("que controle" if selector.side == "friendly" else "que no controle")
    if selector.location:
        words.append(f"{'en' if how in ('plural', 'one') else 'de'} {_place(selector, voice)}")
    phrase = " ".join([*words, *(part(voice, plural) for part in selector.trailing)])
    feminine = selector.nouns[0].feminine
    if the_others:
        return f"cada {'una de las' if feminine else 'uno de los'} demás {phrase}"
    lead = ["hasta"] if selector.up_to else []
    lead += [agree("otro")] if selector.other else []
    if how == "each":
        lead = ["cada"]
    elif plural and how != "plural":
        lead.append(str(selector.number))
    elif how not in ("plural", "bare") and not selector.other:
        lead.append("una" if feminine else "un")
    return " ".join([*lead, phrase])
