"""A card's abilities as the kernel runs them: actions, listeners and auras."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tapete import Abilities, Action, Aura, Card, CardDef, Event, Listener, State, Steps, Text
from tapete.files import fold
from tapete_dsl import tree
from tapete_dsl.compiling.amounts import Check, always, every, finder, holds
from tapete_dsl.compiling.arguments import argument
from tapete_dsl.compiling.calls import Compiled, sizes
from tapete_dsl.compiling.selectors import Amount, remember
from tapete_dsl.compiling.steps import StepCompiler
from tapete_dsl.context import Context
from tapete_dsl.moments import head_cards
from tapete_dsl.params import Price
from tapete_dsl.printing.abilities import lines, question
from tapete_dsl.setting import Setting, has_players
from tapete_dsl.words import Trigger, Word


def compiled(abilities: Sequence[tree.Ability], setting: Setting) -> CardDef:
    """The setting's card, with these abilities."""
    card, printed = setting.card, lines(abilities, setting)
    keywords = {
        a.keyword.word: _keyword(a.keyword, setting)
        for a in abilities
        if isinstance(a, tree.Quality)
    }
    standing = [
        (a, aura) for a in abilities if isinstance(a, tree.Standing) for aura in _auras(a, setting)
    ]
    nodes = list(tree.walk(tuple(abilities)))
    cost = next((a for a in abilities if isinstance(a, tree.Requirement)), None)
    effect = next((a for a in abilities if isinstance(a, tree.Effect)), None)
    leaves = setting.is_("resolves")
    made = Abilities(
        keywords={word.name: args for word, args in keywords.items()},
        effect=_effect(cost, effect, setting) if effect or (cost and leaves) else None,
        activated=tuple(
            _activated(a, printed[a][1], setting)
            for a in abilities
            if isinstance(a, tree.Activated)
        ),
        listeners=tuple(
            one
            for a in abilities
            if isinstance(a, tree.Triggered)
            for one in _listeners(a, setting)
        ),
        auras=tuple(aura for ability, aura in standing if not _waits(ability)),
        waiting_auras=tuple(aura for ability, aura in standing if _waits(ability)),
        lines=tuple(line for ability in abilities if (line := printed.get(ability))),
        words=frozenset(
            {
                *(n.name for n in nodes if isinstance(n, Word)),
                *(timing for timing, _ in printed.values()),
                *_kinds(nodes),
            }
        ),
        creates=tuple(
            {setting.names.cards[fold(n.name)].name: 0 for n in nodes if isinstance(n, tree.Cards)}
        ),
        requirement=_effect(cost, None, setting) if cost and not leaves else None,
    )
    stats = {**card.stats, **{word.name: args.get("amount", 1) for word, args in keywords.items()}}
    stats |= {name: 1 for word in keywords for name in getattr(word, "implies", ())}
    return replace(card, abilities=made, stats=stats)


def _kinds(nodes: list[object]) -> Iterator[str]:
    for node in nodes:
        for arg in node.args if isinstance(node, tree.Do) else ():
            yield from (str(kind) for kind, _ in arg.kinds) if isinstance(arg, Price) else ()


def _keyword(do: tree.Do, setting: Setting) -> dict[str, Any]:
    takes = zip(do.word.takes.items(), do.args, strict=True)
    return {name: argument(arg, param, setting).constant for (name, param), arg in takes}


def _steps(ability: tree.Ability, setting: Setting) -> StepCompiler:
    return StepCompiler(ability, setting, partial(question, setting=setting))


class _Limit:
    """ "once per turn" or "once per game"."""

    def __init__(self, limit: str, number: int) -> None:
        self.limit, self.number = limit, number

    def _use(self, context: Context) -> tuple[str, int]:
        if self.limit == "once per turn":
            return f"used {context.source.id} {self.number}", context.state.turn
        return f"used copy {context.source.serial} {self.number}", 0

    def open(self, context: Context) -> bool:
        name, stamp = self._use(context)
        return bool(context.state.vars.get(name) != stamp)

    def enter(self, context: Context) -> None:
        if self.limit:
            name, stamp = self._use(context)
            context.state.vars[name] = stamp


def _action(
    number: int, limit: str, allowed: Check, payment: Compiled | None, step: Compiled | None
) -> Action:
    once = _Limit(limit, number)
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
        state.acting = source
        once.enter(context)
        paid = payment is None or bool((yield from payment.run(context)))
        if paid and step:
            yield from step.run(context)
        state.acting = outer
        return paid

    return Action(possible, run)


def _effect(cost: tree.Requirement | None, effect: tree.Effect | None, setting: Setting) -> Action:
    whole = tree.Effect(
        tree.in_order([p for p in (cost and cost.cost, effect and effect.step) if p])
    )
    steps = _steps(whole, setting)
    payment = _unplayed(steps.payment(tree.parts(cost.cost))) if cost else None
    return _action(0, "", always, payment, steps(effect.step) if effect else None)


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


def _listeners(ability: tree.Triggered, setting: Setting) -> Iterator[Listener]:
    steps, body, once = (
        _steps(ability, setting),
        ability.step,
        _Limit(ability.limit, ability.number),
    )
    allowed: Check = always
    # A condition on all of it is the head's: if it fails, nothing has triggered.
    if isinstance(body, tree.If) and not body.otherwise:
        allowed, body = holds(body.test, setting), body.then
    step = steps(body)
    ready = every([once.open if ability.limit else None, allowed, step.possible])

    def run(
        name: Callable[[Context, Event], None], state: State, source: Card, event: Event
    ) -> Steps[None]:
        context = Context(state, source, ability.number)
        context.amount = event.amount
        name(context, event)
        if ready(context):
            once.enter(context)
            state.emit("triggered", source.controller, source)
            yield from step.run(context)

    for moment in ability.moments:
        event = moment.event if isinstance(moment, Trigger) else moment.happening.event
        yield Listener(event, _matches(moment, setting), partial(run, _naming(moment, setting)))


def _matches(moment: tree.Moment, setting: Setting) -> Callable[[State, Card, Event], bool]:
    if isinstance(moment, Trigger):
        if test := moment.test:
            return lambda state, source, event: test(Context(state, source), event)
        return lambda _, source, event: event.card is source
    word = moment.happening
    said = [
        (word.subject, moment.subject),
        *([(word.object, moment.object)] if moment.object else []),
    ]
    roles = [(role, finder(selector, setting), not selector.place) for role, selector in said]

    def matches(state: State, source: Card, event: Event) -> bool:
        if word.detail and event.detail != word.detail:
            return False
        context = Context(state, source)
        for role, selector, anywhere in roles:
            one = getattr(event, role)
            if one is None or not selector.matches(context, one, anywhere):
                return False
        return True

    return matches


def _naming(moment: tree.Moment, setting: Setting) -> Callable[[Context, Event], None]:
    """Tells a context which cards and player the event is about."""
    cards = [card for card in head_cards(moment, setting) if card.origin != "self"]
    seat = "player"
    if isinstance(moment, tree.When):
        word = moment.happening
        seat = word.object if moment.object and has_players(moment.object) else word.subject

    def name(context: Context, event: Event) -> None:
        source = context.source
        others = [c for c in (event.other, event.card) if isinstance(c, Card) and c is not source]
        context._it = others[0] if others else source
        for card in cards:
            one = getattr(event, card.part) if card.part else context._it
            key = "former" if card.origin == "former" else (card.selector.nouns[0], "one")
            remember(context, key, [] if one is None else [one])
            context._it = one if isinstance(one, Card) else context._it
        if isinstance(who := getattr(event, seat), int):
            remember(context, "player", [who])

    return name


def _waits(ability: tree.Standing) -> bool:
    """Whether it changes its own card while that is out of play."""
    takes = ability.change.word.takes["to"]
    return ability.change.named()["to"].ref == "self" and bool(getattr(takes, "zone", ""))


def _auras(ability: tree.Standing, setting: Setting) -> Iterator[Aura]:
    to: tree.Selector = ability.change.named()["to"]
    selector = finder(to, setting, getattr(ability.change.word.takes["to"], "trait", ""))
    own, friendly = to.ref == "self", selector.side == "friendly"
    test = holds(ability.test, setting) if ability.test else always
    amounts, set_ = sizes(ability.change, setting)

    def amount(size: Amount, none: int, state: State, source: Card, subject: Card | int) -> int:
        # Most questions are about some other card, and can be turned away at once.
        seat = subject.controller if isinstance(subject, Card) else subject
        if (own and subject is not source) or (friendly and seat != source.controller):
            return none
        context = Context(state, source)
        if not (selector.matches(context, subject) and test(context)):
            return none
        context._own = subject if isinstance(subject, Card) else None
        return size(context)

    for stat, size in amounts.items():
        yield Aura(stat, partial(amount, size, -(stat in set_)), stat in set_)
