"""A card's abilities as the kernel runs them: actions, listeners and auras."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tapete import Abilities, Action, Aura, Card, State, Steps, Text
from tapete.files import fold
from tapete_dsl import tree
from tapete_dsl.compiling import triggers
from tapete_dsl.compiling.amounts import Check, always, every, finder, holds
from tapete_dsl.compiling.arguments import argument
from tapete_dsl.compiling.calls import Compiled, sizes
from tapete_dsl.compiling.selectors import Amount
from tapete_dsl.compiling.steps import StepCompiler
from tapete_dsl.context import Context
from tapete_dsl.moments import waits, zone_of
from tapete_dsl.params import Price
from tapete_dsl.printing.abilities import lines, question
from tapete_dsl.setting import Setting
from tapete_dsl.words import Word


def compiled(abilities: Sequence[tree.Ability], setting: Setting) -> Abilities:
    """These abilities, with no regard to what the designer's keywords stand for."""
    printed, zones = lines(abilities, setting), {a: zone_of(a, setting) for a in abilities}

    def working(zone: str | None) -> Abilities:
        here = [ability for ability in abilities if zones[ability] == zone]
        standing = [
            (a, one) for a in here if isinstance(a, tree.Standing) for one in _auras(a, setting)
        ]
        triggered = [ability for ability in here if isinstance(ability, tree.Triggered)]
        return Abilities(
            activated=tuple(
                _activated(a, printed[a][1], setting) for a in here if isinstance(a, tree.Activated)
            ),
            listeners=tuple(
                one for a in triggered for one in triggers.printed(a, _steps(a, setting), setting)
            ),
            auras=tuple(aura for ability, aura in standing if not waits(ability)),
            waiting_auras=tuple(aura for ability, aura in standing if waits(ability)),
        )

    nodes = list(tree.walk(tuple(abilities)))
    qualities = [ability.keyword for ability in abilities if isinstance(ability, tree.Quality)]
    cost = _joined([a.cost for a in abilities if isinstance(a, tree.Requirement)])
    effect = _joined([a.step for a in abilities if isinstance(a, tree.Effect)])
    leaves = setting.is_("resolves")
    named = (n.name for n in nodes if isinstance(n, tree.Cards) and not (n.made or n.among))
    return replace(
        working(None),
        keywords={do.word.name: _keyword(do, setting) for do in qualities},
        effect=_effect(cost, effect, setting) if effect or (cost and leaves) else None,
        requirement=_effect(cost, None, setting) if cost and not leaves else None,
        elsewhere={zone: working(zone) for zone in zones.values() if zone is not None},
        lines=tuple(line for ability in abilities if (line := printed.get(ability))),
        words=frozenset(
            {
                *(n.name for n in nodes if isinstance(n, Word)),
                *(timing for timing, _ in printed.values()),
                *_kinds(nodes),
            }
        ),
        creates=tuple({setting.names.cards[fold(name)].name: 0 for name in named}),
        recalls=frozenset(
            (n.when if isinstance(n, tree.Past) else n).happening.event
            for n in nodes
            if isinstance(n, tree.Past | tree.Did)
        ),
    )


def _joined(steps: list[tree.Step]) -> tree.Step | None:
    return tree.in_order(steps) if steps else None


def _kinds(nodes: list[object]) -> Iterator[str]:
    for node in nodes:
        for arg in node.args if isinstance(node, tree.Do) else ():
            yield from (str(kind) for kind, _ in arg.kinds) if isinstance(arg, Price) else ()


def _keyword(do: tree.Do, setting: Setting) -> dict[str, Any]:
    takes = zip(do.word.takes.items(), do.args, strict=True)
    return {name: argument(arg, param, setting).constant for (name, param), arg in takes}


def _steps(ability: tree.Ability, setting: Setting) -> StepCompiler:
    return StepCompiler(ability, setting, partial(question, setting=setting))


def _action(
    number: int, limit: str, allowed: Check, payment: Compiled | None, step: Compiled | None
) -> Action:
    once = triggers.Limit(limit, number)
    ready = every(
        [
            payment.affordable if payment else None,
            once.open if limit else None,
            allowed,
            step.possible if step else None,
        ]
    )

    def possible(state: State, source: Card) -> bool:
        return ready(Context(state, source, number))

    def run(state: State, source: Card) -> Steps[bool]:
        context, outer = Context(state, source, number), state.acting
        state.acting, context._since = source, len(state.past)
        once.enter(context)
        paid = payment is None or bool((yield from payment.run(context)))
        if paid and step:
            yield from step.run(context)
        state.acting = outer
        return paid

    return Action(possible, run)


def _effect(cost: tree.Step | None, effect: tree.Step | None, setting: Setting) -> Action:
    steps = _steps(tree.Effect(tree.in_order([part for part in (cost, effect) if part])), setting)
    payment = _unplayed(steps.payment(tree.parts(cost))) if cost else None
    return _action(0, "", always, payment, steps(effect) if effect else None)


def _unplayed(payment: Compiled) -> Compiled:
    """A card cannot help to pay for itself, so its cost is tried as if it had left the hand."""

    def affordable(context: Context) -> bool:
        source = context.source

        def attempt(state: State) -> Steps[bool]:
            state.remove(source)
            return bool((yield from payment.run(Context(state, source))))

        if not payment.affordable(context):
            return False
        return (
            source.zone.seen_by == "all"
            or not context.state.holds(source)
            or context.state.could(attempt)
        )

    return replace(payment, affordable=affordable)


def _activated(ability: tree.Activated, text: Text, setting: Setting) -> Action:
    steps = _steps(ability, setting)
    payment = steps.payment((ability.price, *(tree.parts(ability.cost) if ability.cost else ())))
    allowed = holds(ability.only_if, setting) if ability.only_if else always
    action = _action(ability.number, ability.limit, allowed, payment, steps(ability.step))
    price = next((arg.total for arg in ability.price.args if isinstance(arg, Price)), 0)
    return replace(action, text=text, price=price)


def _auras(ability: tree.Standing, setting: Setting) -> Iterator[Aura]:
    to: tree.Selector = ability.change.named()["to"]
    selector = finder(to, setting, getattr(ability.change.word.takes["to"], "trait", ""))
    own, friendly = to.ref == "self", selector.side == "friendly"
    test = holds(ability.test, setting) if ability.test else always
    amounts, set_ = sizes(ability.change, setting)
    # A count that is the same for every card that it changes is worth keeping.
    counts = any(isinstance(n, tree.Count | tree.Reading) for n in tree.walk(ability.change))
    alike = counts and not tree.refers(ability.change, "own")

    def amount(size: Amount, none: int, state: State, source: Card, subject: Card | int) -> int:
        # Most questions are about some other card, and can be turned away at once.
        seat = subject.controller if isinstance(subject, Card) else subject
        if (own and subject is not source) or (friendly and seat != source.controller):
            return none
        if isinstance(subject, Card) and subject.definition.type.name not in selector.types:
            return none
        context = Context(state, source)
        if not selector.matches(context, subject):
            return none
        if test is not always and not state._once((test, source), lambda: test(context)):
            return none
        context._own = subject if isinstance(subject, Card) else None
        return state._once((size, source), lambda: size(context)) if alike else size(context)

    for stat, size in amounts.items():
        yield Aura(stat, partial(amount, size, -(stat in set_)), stat in set_)
