"""The heads of activated abilities: what must be paid."""

from __future__ import annotations

from dataclasses import replace

from tapete_dsl import params, tree
from tapete_dsl.building import boosts, conditions
from tapete_dsl.building.arguments import Binding
from tapete_dsl.building.items import RULES, Item
from tapete_dsl.building.scope import Scope, misfit, span
from tapete_dsl.building.sentences import effect, steps
from tapete_dsl.building.unsaid import unsaid
from tapete_dsl.frames import frames
from tapete_dsl.parser import Branch
from tapete_dsl.setting import fault
from tapete_dsl.words import Activation


def costs(
    heads: list[Branch], scope: Scope
) -> tuple[tree.Do | None, tree.Step | None, list[tree.Test]]:
    """The price, the rest of what must be paid, and any conditions."""
    price, paid, tests = None, list[tree.Step](), list[tree.Test]()
    for head in heads:
        if part := head.one("activation"):
            if not part.one("ACTIVATION") and getattr(head.one("PAUSE"), "value", "") == ",":
                raise misfit(head.one("PAUSE"))
            new, block = scope.either(part, _activation)
            paid += _parts(block) if block else []
            price = new if price is None else with_price(price, price_of(new))
        if part := head.one(*RULES):
            raise misfit(part)
        for part in head.all("effect", "block", "clauses"):
            one = Item(None, "", (), part, (), span(part))
            paid += _parts(effect(part, scope) if part.name != "clauses" else steps([one], scope))
            word = getattr(paid[-1], "word", None) if part.name == "effect" else None
            if word and (word.name == "choose" or getattr(word, "may_fail", False)):
                raise misfit(part)
        tests += [conditions.guard(part, scope) for part in head.all("guard")]
    if paid and isinstance(last := paid[-1], tree.If) and not last.otherwise:
        tests.append(last.test)
        paid[-1:] = _parts(last.then)
    for step in paid:
        if not isinstance(step, tree.Do | tree.Choose | tree.For):
            raise fault(step.span, "'{}' cannot be a cost.", "'{}' no puede ser un coste.", 1)
    return price, tree.in_order(paid) if paid else None, tests


def _parts(step: tree.Step) -> list[tree.Step]:
    if isinstance(step, tree.Closed | tree.Sequence):
        inner = [step.step] if isinstance(step, tree.Closed) else step.steps
        return [part for one in inner for part in _parts(one)]
    return [step]


def free(scope: Scope, where: tuple[int, int]) -> tree.Do:
    """The plain activation, with nothing to pay."""
    words = scope.setting.vocabulary.of(Activation)
    if not words or not all(isinstance(p, params.Cost) for p in words[0].takes.values()):
        raise fault(
            where,
            "This game has no activated abilities.",
            "Este juego no tiene habilidades activadas.",
        )
    return tree.Do(words[0], tuple(params.Price(0) for _ in words[0].takes), span=where)


def _activation(branch: Branch, scope: Scope) -> tuple[tree.Do, tree.Step | None]:
    verb = branch.one("ACTIVATION")
    frame = verb.value[0] if verb else next(frames(free(scope, span(branch)).word))[0]
    binding = Binding(frame, verb or branch, branch.children[bool(verb) :], scope)
    binding.share_out()
    block = binding.take_spare("block")
    binding.build()
    if binding.spare:
        raise misfit(binding.spare[0])
    takes = frame.word.takes.items()
    args = [binding.args[n] if n in binding.args else unsaid(binding, n, p) for n, p in takes]
    return tree.Do(frame.word, tuple(args), span=span(branch)), block and effect(block, scope)


def price_of(do: tree.Do) -> params.Price:
    return next((arg for arg in do.args if isinstance(arg, params.Price)), params.Price(0))


def with_price(do: tree.Do, more: params.Price) -> tree.Do:
    args = (boosts.added(arg, more) if isinstance(arg, params.Price) else arg for arg in do.args)
    return replace(do, args=tuple(args))
