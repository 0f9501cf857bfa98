"""Which cards a trigger names, for the pronouns of its effect."""

from __future__ import annotations

from typing import NamedTuple

from tapete_dsl import tree
from tapete_dsl.setting import Setting, only_players
from tapete_dsl.small_words import CARD
from tapete_dsl.words import Happening, Trigger


class HeadCard(NamedTuple):
    part: str
    """The field of the event that has it, or "" for whichever card is not this one."""
    selector: tree.Selector
    origin: str
    """ "self"; "head", if a pronoun plainly means it; "former" and "counterpart", the first and
    second of two; or "unnamed", which only "that unit" can mean.
    """
    described: tree.Selector | None = None


def own_happening(trigger: Trigger, setting: Setting) -> Happening | None:
    """The `when` that says the same as a trigger such as "on death"."""
    found = (h for h in setting.vocabulary.of(Happening) if h.event == trigger.event)
    return None if trigger.test else next((h for h in found if h.subject == "card"), None)


def as_when(moment: tree.Moment, setting: Setting) -> tree.When | None:
    if isinstance(moment, tree.When):
        return moment
    happening = own_happening(moment, setting)
    return tree.When(happening, setting.this) if happening else None


def head_cards(moment: tree.Moment, setting: Setting) -> list[HeadCard]:
    when = as_when(moment, setting)
    if when is None:
        it = tree.Selector("it", nouns=setting.this.nouns)
        return [] if getattr(moment, "test", None) else [HeadCard("", it, "head")]
    word, subject, target = when.happening, when.subject, when.object
    found = []
    two = target is not None and not (target.ref or only_players(target))
    if subject.ref in ("self", "pronoun"):
        found.append(HeadCard(word.subject, subject, "self"))
    elif not only_players(subject):
        it = tree.Selector("former" if two else "it", nouns=(setting.called(subject),))
        found.append(HeadCard(word.subject, it, "former" if two else "head", subject))
    if target is not None and two:
        it = tree.Selector("it", nouns=(setting.called(target),))
        plain = not found or subject.ref == "self"
        found.append(HeadCard(word.object, it, "head" if plain else "counterpart", target))
    elif target is not None and target.ref in ("self", "pronoun"):
        found.insert(0, HeadCard(word.object, target, "self"))
    elif (
        target is None
        and subject.ref in ("self", "you", "opponent")
        and (word.object or word.subject == "other")
    ):
        noun = setting.noun(setting.types("unit")) if subject.ref == "self" else CARD
        origin = "head" if subject.ref != "self" else "counterpart" if word.object else "unnamed"
        found.append(HeadCard("", tree.Selector("it", nouns=(noun,)), origin))
    return found
