"""Steps that change what would happen: "cannot", "prevent all", and new amounts."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from tapete_dsl import params, tree
from tapete_dsl.building import amounts, events, pronouns, selectors
from tapete_dsl.building.clauses import duration
from tapete_dsl.building.scope import Scope, misfit, span, whole
from tapete_dsl.check import check_part
from tapete_dsl.parser import Branch
from tapete_dsl.setting import has_players, only_players
from tapete_dsl.small_words import CARD
from tapete_dsl.words import Happening, Verb


def action(part: Branch, scope: Scope) -> tree.Step:
    if part.name == "prevented":
        if scope.replacing is None:
            raise misfit(part, -1)
        return replace(tree.STOP, span=span(part))
    verb = part.one("CANNOT")
    build = {"prevent": _prevented, "scaled": _scaled}.get(part.name)
    ways = [partial(build, part)] if build else [partial(_forbidden, w, part) for w in verb.value]
    return scope.best(list(enumerate(ways)), span(part))


class _Parties:
    """Reads whom a rule is about. One that must be picked is picked first."""

    def __init__(self, scope: Scope) -> None:
        self.scope, self.picks = scope, list[tree.Step]()

    def read(self, part: Branch) -> tree.Selector:
        scope, setting = self.scope, self.scope.setting
        anyone = "anyone" in scope.notes
        found = selectors.selector(part, scope, params.Targets("unit", players=anyone))
        choose = setting.vocabulary.named(Verb, "choose")
        if found.pick not in ("target", "random"):
            pronouns.remember(scope, found, "picked") if found.ref else None
            return found if found.ref else replace(found, pick="")
        if choose is None or self.picks or has_players(found) != only_players(found):
            raise misfit(part, 1)
        self.picks.append(tree.Do(choose, (found,), span=found.span))
        pronouns.remember(scope, found, "picked")
        if only_players(found):
            return tree.Selector("player")
        return tree.Selector("it", "each" * (found.count > 1), nouns=(setting.called(found),))

    def rule(self, when: tree.When, step: tree.Step, branch: Branch) -> tree.Step:
        scope, token = self.scope, branch.one("DURATION")
        if scope.replacing and branch.name == "scaled":
            raise misfit(branch, -1)
        ability = tree.Triggered((replace(when, would=True),), step, span=span(branch))
        made = tree.During(ability, duration(token, scope) if token else "", span=span(branch))
        scope.note(*["timed"] * bool(token))
        check_part((*self.picks, made), scope.setting)
        return tree.in_order([*self.picks, made])


def _forbidden(word: Happening, branch: Branch, scope: Scope) -> tree.Step:
    verb, first, parties = branch.one("CANNOT"), branch.children[0], _Parties(scope)
    other = next((part for part in branch.all("selector") if part is not first), None)
    # With no object, "cannot block" and "cannot be blocked" are keywords.
    if (other and not word.object) or (
        (not other and not word.proposed) or ("but" in verb.marks and not other)
    ):
        raise misfit(verb, -1)
    if first is not verb:
        with scope.within("subject", *["anyone"] * (word.has_amount or word.subject == "player")):
            subject = parties.read(first)
    elif "second" in verb.marks:
        subject = pronouns.player(scope, "you", span(verb))
    else:
        with scope.within("subject"):
            carried = scope.subject and replace(
                scope.subject, pick=scope.subject.ref and scope.subject.pick
            )
            subject = carried or pronouns.card(scope, span(verb))
    with scope.within(*["anyone"] * word.has_amount):
        target = selectors.described(other, scope) if other else None
    if target is None and word.subject == "player" and word.object == "card":
        target = tree.Selector(nouns=(CARD,))
    when = tree.When(word, subject, target, but="but" in verb.marks, span=span(verb))
    return parties.rule(when, tree.STOP, branch)


def _prevented(branch: Branch, scope: Scope) -> tree.Step:
    parties = _Parties(scope)
    when = events.share(branch.one("share"), scope, parties.read)
    if not when.happening.stoppable:
        raise misfit(branch, 1)
    return parties.rule(when, tree.STOP, branch)


def _scaled(branch: Branch, scope: Scope) -> tree.Step:
    """ "Your units deal double damage", "your opponent takes 1 more damage"."""
    verb, kinds, size = branch.one("DOES"), branch.one("AMOUNT_OF").value, branch.children[2]
    doing = next((w for w in verb.value for kind in kinds if w.event == kind.event), None)
    counted = size.name == "NUMBER"
    plain = not counted and size.value not in (2, "half")
    if doing is None or plain or len(branch.all("EXTRA")) != counted or (counted and scope.last):
        raise misfit(verb, -1)
    kinds = tuple(kind for kind in kinds if kind.event == doing.event)
    parties, (first, *others) = _Parties(scope), branch.all("selector")
    with scope.within("subject", *["anyone"] * (doing.subject != "card")):
        roles = {doing.subject: parties.read(first)}
    for other in others:
        with scope.within("anyone"):
            role = "other" if branch.one("DONE_TO") else "card"
            if roles.setdefault(role, found := selectors.described(other, scope)) is not found:
                raise misfit(other, 1)
    before = tree.ThatMany("event")
    amount = (
        tree.Sum("+", before, tree.Constant(whole(size)))
        if counted
        else amounts.scaled(size.value, before)
    )
    return parties.rule(events.between(kinds, roles, branch), tree.Adjust(amount), branch)
