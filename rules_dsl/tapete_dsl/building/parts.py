"""A variant's script that is not an effect: a cost, a test, an amount, cards or players."""

from __future__ import annotations

from typing import Any

from tapete_dsl import params, tree
from tapete_dsl.building import amounts, conditions, selectors, sentences
from tapete_dsl.building.scope import Scope, misfit, span
from tapete_dsl.parser import Branch
from tapete_dsl.setting import fault, has_players, only_players
from tapete_dsl.words import Verb


def rule_part(sentence: Branch, scope: Scope) -> Any:
    first, kind = sentence.children[0], scope.setting.kind
    if first.name == "due":
        return tree.in_order([_due(part, scope) for part in sentence.children])
    if first.name != "selector":
        build: Any = {"effect": sentences.effect, "test": conditions.test}
        return build.get(first.name, amounts.value)(first, scope)
    found = selectors.described(first, scope)
    if kind == "players" and not only_players(found):
        raise fault(span(first), "'{}' must be a player.", "'{}' debe ser un jugador.")
    if kind == "cards" and (has_players(found) or found.ref):
        raise fault(
            span(first),
            "'{}' must describe cards, as in 'a card from your hand'.",
            "'{}' debe describir cartas, como en 'una carta de tu mano'.",
        )
    return found


def _due(branch: Branch, scope: Scope) -> tree.Do:
    """ "Its cost in Coins" is "spend Coins equal to its cost"."""
    counter = branch.children[-1]
    for word in scope.setting.vocabulary.of(Verb):
        pays = word.payment and [type(p) for p in word.takes.values()] == [params.Number]
        if pays and counter.value.of_players and word.needs and word.needs == counter.value.needs:
            return tree.Do(word, (amounts.value(branch.children[0], scope),), span=span(branch))
    raise misfit(counter, 1)
