"""One verb or change at work."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, TypeAlias

from tapete import Card, Steps, at_once
from tapete_dsl import tree
from tapete_dsl.compiling.amounts import always, amount, every
from tapete_dsl.compiling.arguments import Arg, argument
from tapete_dsl.compiling.changes import Changer, turns
from tapete_dsl.printing.abilities import question
from tapete_dsl.setting import Setting
from tapete_dsl.words import params
from tapete_dsl.words.context import Amount, Check, Context, bind, recall
from tapete_dsl.words.kinds import Property, Verb

Outcome: TypeAlias = Steps[bool | None]
"""Whether a step happened, or None for a payment that was not made."""


@dataclass(eq=False)
class Compiled:
    run: Callable[[Context], Outcome]
    possible: Check = always
    """Whether it has its targets."""
    affordable: Check = always
    """Whether it can also be done in full."""
    calls: tuple[Call, ...] = ()
    """Those of its steps that are sure to come, whose targets can be picked ahead of time."""

    def aim(self, context: Context) -> Steps[dict[object, Any]]:
        """Ask for those targets. The steps keep to them while they are in `State.aims`."""
        aims: dict[object, Any] = {}
        for call in self.calls:
            context._doing = call.say
            for name in call.still:
                aims[call, name, context.source.serial] = yield from call.asks[name](context)
        return aims


CompileStep: TypeAlias = Callable[[tree.Step], Compiled]


def instant(do: Callable[[Context], object]) -> Compiled:
    """A step that asks nothing. It happens unless `do` gives False."""

    def run(context: Context) -> Outcome:
        yield from ()
        return do(context) is not False

    return Compiled(run)


def purse(step: tree.Step) -> Property | None:
    """The player's number that a step is paid from, if having enough of it is all that it needs."""
    if isinstance(step, tree.Do) and isinstance(verb := step.word, Verb) and verb.takes_from:
        plain = verb.payment and not verb.can and [*verb.takes] == ["amount"]
        return verb.takes_from if plain and verb.takes_from.of_players else None
    return None


class Call(Compiled):
    """A step in three stages: ask, read and act. `openly` is as for `Changer.run`."""

    def __init__(self, do: tree.Do, setting: Setting, steps: CompileStep, openly: bool) -> None:
        written, args = do.named(), dict[str, Arg]()
        for name, param in do.word.takes.items():
            if isinstance(param, params.Effect):
                args[name] = Arg(get=partial(_effect, steps(written[name])))
            else:
                args[name] = argument(written[name], param, setting)
        if isinstance(do.word, Verb):
            self.verb = do.word
        else:
            changer = Changer(do, setting)
            self.verb = Verb(do.word.name, run=partial(changer.run, openly))
            args = {"to": args["to"], "by": Arg(get=changer.by)}
        if self.verb.timed:
            args["until"] = Arg(get=lambda c: turns(do.duration, c.state, c.you, c.you)[1])
        if self.verb.asks:
            args["answer"] = Arg(ask=self.verb.asks, still=lambda _, answer: answer)
        self.still = {name: arg.still for name, arg in args.items() if arg.still}
        self.do, self.say = do, cache(partial(question, do, setting.for_people))
        self.fixed = {name: arg.constant for name, arg in args.items() if not (arg.get or arg.ask)}
        self.asks = {name: arg.ask for name, arg in args.items() if arg.ask}
        self.gets = {name: arg.get for name, arg in args.items() if arg.get}
        self.notes = {name: arg.note for name, arg in args.items() if arg.note}
        self.selectors = [name for name, _, _ in do.targets()]
        self.counted = next((n for n in args if isinstance(written.get(n), tree.Value)), "")
        self.lists = [name for name in self.selectors if name in self.asks]
        # A later argument may speak of an earlier one, as "another unit" does.
        self.early = {name for name in self.notes if tree.bound(written[name]) & tree.used(do)}
        # Inside a filter, "its own" is the card being tested, and not the step's.
        others = tuple(arg for arg in do.args if not isinstance(arg, tree.Selector | tree.Step))
        inside = {id(node) for node in tree.walk(tuple(tree.every(tree.Measuring, others)))}
        owns = (one for one in tree.every(tree.Selector, others) if one.ref == "own")
        self.singly = any(id(one) not in inside for one in owns)
        can = self.verb.can and (self._can if self.gets else partial(self.verb.can, **self.fixed))
        if funds := purse(do):
            can = partial(_has_enough, funds, amount(written["amount"], setting))
        enough = every([*(arg.enough for arg in args.values()), can])
        possible = enough if self.verb.payment else every(arg.possible for arg in args.values())
        super().__init__(self._run, possible, enough, (self,))

    def run_for_all(self, contexts: list[Context]) -> Steps[None]:
        """Several players each do a stage before the next."""
        asks = {one.you: partial(self._ask, one) for one in contexts}
        chosen = yield from at_once(contexts[0].state, asks)
        for context, values in [(one, self._read(one, chosen[one.you])) for one in contexts]:
            yield from self._run(context, values)

    def _can(self, context: Context) -> bool:
        return not self.verb.can or self.verb.can(context, **self._read(context, self.fixed))

    def _ask(self, context: Context) -> Steps[dict[str, Any]]:
        values = self.fixed.copy()
        for name, ask in self.asks.items():
            context._doing = self.say
            if (aims := context.state.aims) and (
                key := (self, name, context.source.serial)
            ) in aims:
                values[name] = self.still[name](context, aims[key])
            else:
                values[name] = yield from ask(context)
            context._doing = None
            if name in self.early:
                self.notes[name](context, values[name])
        return values

    def _read(self, context: Context, chosen: dict[str, Any]) -> dict[str, Any]:
        """After the questions, since a number may count cards that a sample deals afresh."""
        values, state = chosen.copy(), context.state
        for name in self.lists if chosen is not self.fixed else ():
            values[name] = [state.current(s) if isinstance(s, Card) else s for s in chosen[name]]
        for name, get in self.gets.items():
            values[name] = get(context)
        return values

    def _each_own(self, context: Context, values: dict[str, Any]) -> list[dict[str, Any]]:
        """The values for each of its cards, where a number is that card's own."""
        rounds, own = [], self.selectors[0]
        for one in values[own]:
            context._own = one if isinstance(one, Card) else None
            numbers = {n: get(context) for n, get in self.gets.items() if n not in self.selectors}
            rounds.append({**values, **numbers, own: [one]})
        context._own = None
        return rounds

    def _run(self, context: Context, values: dict[str, Any] | None = None) -> Outcome:
        state, verb, do = context.state, self.verb, self.do
        if values is None:
            state.spend_step()
            if verb.payment and not self.affordable(context):
                return None
            chosen = (yield from self._ask(context)) if self.asks else self.fixed
            values = self._read(context, chosen) if self.gets or self.asks else chosen
        outcome: Any = None
        rounds = self._each_own(context, values) if self.singly else (values,)
        for name, note in self.notes.items():
            note(context, values[name])
        context._touched = ()
        held = None
        if do.counts and verb.takes_from:  # "That many" is what there was to take.
            held = sum(verb.takes_from.read(state, s) for s in values.get("cards", [context.you]))
        for one in rounds:
            outcome = verb.run(context, **one)
            if outcome is not None and hasattr(outcome, "send"):
                outcome = yield from outcome
        touched, cards = context._touched, values[self.selectors[0]] if self.selectors else ()
        if do.binds:
            bind(context, do.binds, touched)
        if do.counts:
            number = sum(one[self.counted] for one in rounds) if self.counted else len(cards)
            number = number if held is None else min(number, held)
            bind(context, do.counts, [len(touched) if verb.names_a_card else number])
        state.rules._referee(state)
        if state._proposed:
            yield from state.settle()
        if context._happened:
            if verb.names_a_card:
                done = bool(touched)
            elif verb.leaves_in:
                done = not all(state.holds(state.current(card)) for card in cards)
            else:
                done = bool(cards) or not self.selectors
            context._happened = done and outcome is not False
        return bool(outcome) or not verb.may_fail


def _has_enough(funds: Property, due: Amount, context: Context) -> bool:
    return funds.read(context.state, context.you) >= due(context)


def _effect(step: Compiled, outer: Context) -> Callable[[Context], Steps[bool]]:
    """The effect keeps what the ability had named, whenever and however a verb runs it.

    A card that has moved by then is no longer the one that was meant.
    """
    named = outer._named
    cards = [card for key in named for card in recall(outer, *key) if isinstance(card, Card)]
    stays = [now for card in (*cards, outer.source) if (now := outer.state.follow(card))]

    def run(context: Context) -> Steps[bool]:
        context._named = {**named, **context._named}
        left = (one for one in stays if not context.state.holds(context.state.current(one)))
        context._gone = (*context._gone, *(card.serial for card in left))
        return bool((yield from step.run(context)))

    return run
