"""What a finished step leaves for later pronouns to mean."""

from __future__ import annotations

from dataclasses import replace

from tapete_dsl import params, tree
from tapete_dsl.building import amounts, pronouns
from tapete_dsl.building.scope import Mention, Scope
from tapete_dsl.setting import has_players
from tapete_dsl.words import Verb

_GONE = ("discard", "mill")


def remember(do: tree.Do, scope: Scope) -> None:
    """Note the cards and players that a step names, where they end up, and how many they are."""
    word, known = do.word, len(scope.mentions)
    moved = next((a.location.zone for a in do.args if isinstance(a, tree.Place)), None)
    first = None
    for param, arg in zip(word.takes.values(), do.args, strict=True):
        if isinstance(arg, tree.Selector) and isinstance(param, params.Targets):
            _picked(arg, param, moved, scope)
            first = first or arg
        varies = isinstance(arg, tree.Value) and not isinstance(arg, tree.Constant | tree.ThatMany)
        if (
            (isinstance(arg, tree.Selector) and (arg.up_to or arg.pick == "each"))
            or varies
            or (isinstance(arg, tree.Constant) and not scope.amount)
        ):
            scope.amount = (
                "event" if scope.amount == "event" and not getattr(arg, "up_to", 0) else "step"
            )
    if "subject is own" in scope.notes and scope.own:
        trait = next((p.trait for p in word.takes.values() if isinstance(p, params.Targets)), "")
        _carry_subject(scope.own, trait if first else "", scope)
    if isinstance(word, Verb) and word.names_a_card:
        scope.mentions += (_made(do, first, moved, scope),)
    new = (replace(one, verb=word.name) for one in scope.mentions[known:])
    scope.mentions = (*scope.mentions[:known], *new)
    scope.notes -= {"its owner"}


def _picked(cards: tree.Selector, param: params.Targets, moved: str | None, scope: Scope) -> None:
    pronouns.remember(scope, cards, "picked", param.trait, moved)
    if moved is not None and cards.ref == "it" and (old := pronouns.mention_of(scope, cards)):
        scope.mentions = tuple(replace(m, zone=moved) if m is old else m for m in scope.mentions)
    if cards.pick not in ("target", "random", "next") or cards.ref or has_players(cards):
        return
    *earlier, last = scope.mentions
    if cards.pick == "next":  # There is no card yet for "it" to mean.
        last = replace(last, selector=cards)
    elif not cards.place:
        side = "" if param.side else cards.side
        last = replace(
            last, like=tree.Selector(nouns=cards.nouns, side=side, filters=cards.filters)
        )
    if "its owner" in scope.notes and cards.count == 1:
        earlier.append(Mention(pronouns.controller(last.selector, cards.span), "picked"))
    scope.mentions = (*earlier, last)


def _carry_subject(own: tree.Selector, trait: str, scope: Scope) -> None:
    """The next verb with no subject is said of the same cards."""
    several = own.count > 1 or own.pick == "each"
    it = tree.Selector("it", "each" * several, nouns=(scope.setting.called(own, trait),))
    settled = own.pick in ("each", "next", "first") or (own.ref and not own.pick)
    scope.subject = own if settled else it
    scope.notes -= {"subject is own"}


def _made(do: tree.Do, first: tree.Selector | None, moved: str | None, scope: Scope) -> Mention:
    """The cards that a verb draws, discards or brings into play."""
    setting, takes = scope.setting, do.word.takes.values()
    noun = setting.touched(do)
    numbers = (getattr(arg, "count", arg) for arg in do.args)
    several = any(n != amounts.ONE for n in numbers if isinstance(n, tree.Value))
    several = several or bool(first and (first.count > 1 or first.pick == "each"))
    in_play = any(getattr(param, "trait", "") == "unit" for param in takes)
    types = setting.types(noun.trait) & (setting.types() if in_play else setting.types("held"))
    side = next((a.side for a in do.args if isinstance(a, tree.Place) and a.side), "friendly")
    zone = moved or ("graveyard" if do.word.name.startswith(_GONE) else "hand")
    return Mention(
        tree.Selector("it", nouns=(noun,)),
        "touched" if all(isinstance(param, params.Number) for param in takes) else "picked",
        types,
        side if scope.viewpoint == "you" else "",
        "" if in_play else zone,
        True,
        several,
    )
