"""The arguments that a clause leaves out: the same as the last step's, a default, or this card."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from tapete import Text
from tapete_dsl import params, tree
from tapete_dsl.building import events, pronouns
from tapete_dsl.building.arguments import Binding
from tapete_dsl.building.scope import Scope, span
from tapete_dsl.setting import ScriptError, fault
from tapete_dsl.small_words import PLAYER
from tapete_dsl.words import Change, Verb

_DO = ("do", "does", "hazlo", "hacerlo")
INSTEAD_OR_MORE = Text(
    "Is '{}' instead of the last step, or on top of it? Add 'instead' or 'more', or say to whom.",
    "¿'{}' sustituye al paso anterior, o se le suma? Añade 'en su lugar' o 'más', o di a quién.",
)


def unsaid(binding: Binding, name: str, param: params.Param) -> Any:
    scope, frame, last = binding.scope, binding.frame, binding.scope.last
    echoed = last.named().get(name) if last and last.word is frame.word else None
    if (
        name == "amount"
        and "again" in binding.said
        and getattr(binding.verb, "text", "").lower() in _DO
    ):
        raise fault(
            span(binding.verb),
            "It is not clear what '{}' repeats. Write: Do this twice: ...",
            "No está claro qué repite '{}'. Escribe: Haz esto dos veces: ...",
            5,
        )
    if echoed is not None and ("again" in binding.said or scope.notes & {"instead", "gap"}):
        if (
            isinstance(echoed, tree.Selector)
            and echoed.pick in ("target", "random")
            and "instead" not in scope.notes
        ):
            return pronouns.card(scope, span(binding.verb), echoed.count > 1)
        return echoed
    if isinstance(param, params.Number) and param.default is not None:
        if any(part.name == "WORD" and part.text[-1:] == "s" for part in binding.parts):
            raise binding.missing(param.what)
        return tree.Constant(param.default)
    if isinstance(param, params.Tag):
        return ""
    if isinstance(param, params.Cost) and param.optional:
        return params.Price(0)
    if (
        isinstance(param, params.Destination)
        and (home := scope.setting.vocabulary.location(param.default))
        and param.default
    ):
        return tree.Place(home)
    if not isinstance(param, params.Targets):
        raise binding.missing(param.what)
    if name == "to" and binding.restates and _means_victim(binding, param):
        return events.VICTIM
    if param.or_it:
        return pronouns.card(scope, span(binding.verb), use=param)
    if (
        param.or_self
        and scope.setting.is_("stays")
        and not (scope.subject and name == frame.subject)
    ):
        return scope.setting.this
    where = span(binding.verb)
    marks: frozenset[str] = getattr(binding.verb, "marks", frozenset())
    if name == frame.subject or name == "subject":
        if (not frame.subject or name == "subject") and not (
            scope.subject or (scope.last and scope.last.word.name == "choose")
        ):
            raise binding.missing(param.what)
        yours = (
            scope.viewpoint != "you" or "third" not in marks or not scope.setting.is_(param.trait)
        )
        if param.players and (not param.cards or (yours and not scope.subject)):
            scope.note("said of them")
            return pronouns.YOU
        if isinstance(frame.word, Verb) and not (
            scope.subject or (marks & {"third", "plural"} and "base" not in marks)
        ):
            raise binding.missing(param.what)
        return replace(_unsaid_card(scope, param, binding), span=where)
    if param.or_you:
        return pronouns.YOU
    if (
        isinstance(frame.word, Change)
        and scope.setting.bearer
        and frame.word is scope.setting.vocabulary.giver
    ):
        return scope.setting.bearer
    if not (param.players and param.cards and param.trait):
        raise binding.missing(param.what)
    if echoed is not None and "conditional" in scope.notes:
        end = binding.parts[-1].end if binding.parts else where[1]
        raise ScriptError(INSTEAD_OR_MORE, (where[0], end), 5)
    types = scope.setting.types(param.trait)
    nouns = (scope.setting.noun(types), PLAYER) if types else (PLAYER,)
    scope.note("any target")
    return tree.Selector(pick="target", nouns=nouns, span=where)


def _means_victim(binding: Binding, param: params.Targets) -> bool:
    """Whether a verb that does not say to whom means those of the event that it replaces."""
    scope, frame = binding.scope, binding.frame
    marks: frozenset[str] = getattr(binding.verb, "marks", frozenset())
    assert scope.replacing
    if frame.subject != "to":
        again = "again" in binding.said or any(
            isinstance(node, tree.ThatMany) for node in tree.walk(binding.args.get("amount"))
        )
        dealt = scope.replacing.subject == "card"
        return isinstance(frame.word, Change) or (not param.or_you and (again or dealt))
    if {"order", "third"} <= marks and pronouns.YOU not in scope.victims and param.or_you:
        raise fault(span(binding.verb), "Say who does this: '{}'.", "Di quién hace esto: '{}'.", 5)
    return "third" in marks


def _unsaid_card(scope: Scope, param: params.Targets, binding: Binding) -> tree.Selector:
    """With no subject it is this card, or its bearer, unless that could not be meant."""
    setting, where = scope.setting, span(binding.verb)
    marks: frozenset[str] = getattr(binding.verb, "marks", frozenset())
    if scope.subject:
        return scope.subject
    picked = any(m.types and m.origin in ("picked", "touched") for m in scope.mentions)
    plural = marks & {"plural", "order", "third"} == {"plural"}
    just_chosen = scope.last is not None and scope.last.word.name == "choose"
    fixed_cost = param.zone and not any(p.name == "per" for p in binding.parts)
    own = setting.this if param.zone else setting.bearer or setting.this
    fits = setting.types_of(own) & setting.types(param.trait)
    if plural or (picked and (just_chosen or fixed_cost)) or (not fits and scope.mentions):
        return pronouns.card(scope, where, plural, use=param)
    if "third" in marks and "card head" in scope.notes and not (scope.last or param.zone):
        pronouns.two_cards(scope, where, own, scope.mentions[0].selector)
    return own
