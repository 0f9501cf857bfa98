"""Triggers and replacements as the kernel's listeners, whether printed or set up by a step."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from tapete import Aura, Card, Event, Listener, State, Steps
from tapete_dsl import tree
from tapete_dsl.compiling import telling
from tapete_dsl.compiling.amounts import Check, always, amount, describes, every, finder, holds
from tapete_dsl.compiling.calls import Compiled, CompileStep, sizes, turns
from tapete_dsl.compiling.selectors import remember
from tapete_dsl.context import Context
from tapete_dsl.moments import head_cards
from tapete_dsl.setting import Setting, has_players
from tapete_dsl.words import Trigger

Start = Callable[[State, Card], Context]
"""Makes the context in which a listener's card hears an event."""
Hears = Callable[[Context, Event], bool]
Names = Callable[[Context, Event], None]

_FOR_GOOD = 1_000_000


class Limit:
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


def listeners(
    ability: tree.Triggered, steps: CompileStep, setting: Setting
) -> list[Callable[[Start], Listener]]:
    """For each of its moments, what makes the listener."""
    body, once = ability.step, Limit(ability.limit * (ability.limit != "once"), ability.number)
    allowed: Check = always
    # A condition on all of it is the head's: if it fails, nothing has triggered.
    if isinstance(body, tree.If) and not body.otherwise:
        allowed, body = holds(body.test, setting), body.then
    step = steps(body)
    ready = every([once.open if once.limit else None, allowed, step.possible])
    plain = isinstance(body, tree.Adjust) and ability.moments[0].happening.event != "died"  # type: ignore[union-attr]
    adjusted = amount(body.amount, setting) if plain and isinstance(body, tree.Adjust) else None

    def listener(moment: tree.Moment, matches: Hears, name: Names, start: Start) -> Listener:
        def entered(state: State, source: Card, event: Event) -> Context:
            context = start(state, source)
            context.amount, context._since = event.amount, len(state.past)
            name(context, event)
            return context

        def run(state: State, source: Card, event: Event) -> Steps[int]:
            context = entered(state, source, event)
            if not ready(context):
                return event.amount
            once.enter(context)
            state.emit("replaced" if ability.replaces else "triggered", context.you, source)
            return context._going if (yield from step.run(context)) else event.amount

        def hears(state: State, source: Card, event: Event) -> bool:
            if not matches(start(state, source), event):
                return False
            # A replacement has to know at once, and a hidden card shows itself only to some end.
            early = ability.replaces or source.zone.seen_by != "all"
            return not early or ready(entered(state, source, event))

        def adjust(state: State, source: Card, event: Event, real: bool) -> int:
            context = entered(state, source, event)
            assert adjusted
            if real:
                once.enter(context)
            now = max(0, adjusted(context))
            if real:
                less = event.kind == "damaged" and now < event.amount
                told = telling.LESS_DAMAGE if less else telling.OTHER_AMOUNT
                state.emit("replaced", context.you, source, None, now, str(event.amount), told)
            return now

        kind = moment.event if isinstance(moment, Trigger) else moment.happening.event
        kind = "would " * ability.replaces + kind
        return Listener(kind, hears, run, amount=adjust if adjusted else None)

    return [partial(listener, m, _hears(m, setting), _naming(m, setting)) for m in ability.moments]


def printed(ability: tree.Triggered, steps: CompileStep, setting: Setting) -> Iterator[Listener]:
    def start(state: State, source: Card) -> Context:
        return Context(state, source, ability.number)

    for make, moment in zip(listeners(ability, steps, setting), ability.moments, strict=True):
        own = not moment.test if isinstance(moment, Trigger) else moment.subject.ref == "self"
        yield replace(make(start), own=own)


def during(step: tree.During, steps: CompileStep, setting: Setting) -> Compiled:
    makers = listeners(step.ability, steps, setting)

    def run(outer: Context) -> Steps[bool | None]:
        you, number, named, it = outer.you, outer.ability, outer._named, outer._it
        since, until = turns(step.duration, outer.state, you, outer.it or you)

        def start(state: State, source: Card) -> Context:
            context = Context(state, state.current(source), number)
            context.you, context._named, context._it = you, named, it
            return context

        for made in (make(start) for make in makers):
            matches = partial(_from_turn, since, made.matches) if since else made.matches
            last, once = _FOR_GOOD if until is None else until, step.ability.limit == "once"
            outer.state.listen(outer.source, replace(made, matches=matches, until=last, once=once))
        yield from ()
        return True

    return Compiled(run)


def next_card(do: tree.Do, setting: Setting) -> Compiled:
    """A change to each card that fits, until one of them is played."""
    cards = finder(do.named()["to"], setting)
    amounts, set_ = sizes(do, setting)
    ((stat, size),) = amounts.items()

    def run(outer: Context) -> Steps[bool | None]:
        you, by = outer.you, size(outer)
        since, until = turns(do.duration, outer.state, you, you)

        def fits(state: State, source: Card, card: object, anywhere: bool = False) -> bool:
            context = Context(state, source)
            context.you = you
            return (
                state.turn >= since
                and isinstance(card, Card)
                and cards.matches(context, card, anywhere)
            )

        def nothing(*_: object) -> Steps[None]:
            yield from ()

        waiting = Listener(
            "played",
            lambda state, source, event: fits(state, source, event.card, True),
            nothing,
            once=True,
            until=until,
            aura=Aura(stat, lambda *asked: by if fits(*asked) else -bool(set_), bool(set_)),
        )
        outer.state.listen(outer.source, waiting)
        yield from ()
        return True

    return Compiled(run)


def _from_turn(
    since: int,
    matches: Callable[[State, Card, Event], bool],
    state: State,
    source: Card,
    event: Event,
) -> bool:
    return state.turn >= since and matches(state, source, event)


def _hears(moment: tree.Moment, setting: Setting) -> Hears:
    if not isinstance(moment, Trigger):
        return describes(moment, setting)
    return moment.test or (lambda context, event: event.card is context.source)


def _naming(moment: tree.Moment, setting: Setting) -> Names:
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
