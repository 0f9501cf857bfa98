"""Which cards a trigger names, for the pronouns of its effect, and where an ability works."""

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


def is_theirs(moment: tree.Moment) -> bool:
    """Whether its subject is a player who may not be you."""
    return (
        isinstance(moment, tree.When)
        and only_players(moment.subject)
        and moment.subject.ref != "you"
    )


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


def zone_of(ability: tree.Ability, setting: Setting) -> str | None:
    """Where it works: None is in play, and "" is wherever the event that it is about takes it.

    Its condition may say so, or else the way in which it first names its own card.
    """
    test, parts = None, tuple[object, ...]()
    if isinstance(ability, tree.Triggered):
        whens = [as_when(moment, setting) for moment in ability.moments]
        for when in filter(None, whens):
            held = when.happening.subject == "player" and when.happening.event != "played"
            if held and when.object == setting.this:
                return ""
            if setting.this in (when.subject, when.object):
                return None
        step = ability.step
        test, parts = (
            step.test if isinstance(step, tree.If) and not step.otherwise else None,
            (step,),
        )
    elif isinstance(ability, tree.Activated):
        test, parts = ability.only_if, (ability.cost, ability.step)
    elif isinstance(ability, tree.Standing) and not waits(ability):
        test = ability.test
    for one in test.tests if isinstance(test, tree.Joined) and test.every else (test,):
        own = isinstance(one, tree.Is) and one.subject.ref == "self" and not one.negated
        if own and isinstance(one, tree.Is) and one.description.place:
            return one.description.place.zone
    for do in (node for node in tree.walk(parts) if isinstance(node, tree.Do)):
        for param, arg in zip(do.word.takes.values(), do.args, strict=True):
            if isinstance(arg, tree.Selector) and arg.ref == "self":
                yours = getattr(param, "yours", False) and isinstance(ability, tree.Activated)
                home = getattr(param, "zone", None) if yours else None
                return arg.place.zone if arg.place else home
    return None


def waits(ability: tree.Standing) -> bool:
    """Whether it changes its own card while that is out of play."""
    takes = ability.change.word.takes["to"]
    return ability.change.named()["to"].ref == "self" and bool(getattr(takes, "zone", ""))
