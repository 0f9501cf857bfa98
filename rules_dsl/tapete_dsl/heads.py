"""Heads, which say when an ability works: triggers, `when`, and the limits on them."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from tapete import Action, Card, Event, Listener, State, Steps, Text
from tapete.files import suggest
from tapete_dsl.conditions import Test
from tapete_dsl.context import Context
from tapete_dsl.cursor import Cursor, Step
from tapete_dsl.naming import say_selector
from tapete_dsl.selection import Selector
from tapete_dsl.selectors import it_noun
from tapete_dsl.values import read_group
from tapete_dsl.vocabulary import key
from tapete_dsl.wording import Say, Voice
from tapete_dsl.words import Happening, Trigger

_A_HAPPENING = Text("what happens, such as 'dies'", "qué ocurre, como 'muere'")


@dataclass
class Gate:
    """What a head requires besides its moment: `if`, and `once per turn` or `once per game`."""

    number: int
    tests: list[Test] = field(default_factory=list)
    once: str = ""

    def _use(self, context: Context) -> tuple[str, int]:
        if self.once == "once per turn":
            return f"used {context.source.id} {self.number}", context.state.turn
        return f"used copy {context.source.serial} {self.number}", 0

    def open(self, context: Context) -> bool:
        if self.once:
            name, stamp = self._use(context)
            if context.state.vars.get(name) == stamp:
                return False
        return not self.tests or all(test.holds(context) for test in self.tests)

    def enter(self, context: Context) -> None:
        if self.once:
            name, stamp = self._use(context)
            context.state.vars[name] = stamp


@dataclass(frozen=True)
class Moment:
    """A trigger's head: which events fire it, and which card "it" then is."""

    name: str
    event: str
    matches: Callable[[State, Card, Event], bool]
    it: Callable[[Card, Event], Card | None]
    say: Say


def _counterpart(source: Card, event: Event) -> Card | None:
    others = (c for c in (event.other, event.card) if isinstance(c, Card) and c is not source)
    return next(others, source)


def read_trigger(cursor: Cursor, word: Trigger) -> Moment:
    scope, test = cursor.scope, word.test
    scope.require(cursor.take(), word.traits)
    scope.used.add(word.name)
    if test is None:
        scope.it, scope.has_amount = scope.noun(frozenset({scope.card.type.name})), True

    def matches(state: State, source: Card, event: Event) -> bool:
        return test(Context(state, source), event) if test else event.card is source

    return Moment(word.name, word.event, matches, _counterpart, lambda v: word.wording(v.lang))


def read_when(cursor: Cursor) -> Moment:
    scope, when = cursor.scope, cursor.take()
    scope.require(when, ("stays",))
    places = [at for at in range(len(cursor.items) - 1) if cursor.peek(at).means(Happening)]
    if not places:
        cursor.at = len(cursor.items)
        error = cursor.missing(_A_HAPPENING)
        error.message += suggest(cursor.peek().text, scope.vocabulary.spelt((Happening,)))
        raise error
    front = Cursor(cursor.items[1 : places[-1] + 1], scope)
    cursor.at += places[-1]
    atom = cursor.take()
    words = [word for word in atom.meanings if isinstance(word, Happening)]
    if not front.items:
        # Spanish drops the subject: "cuando robas", "cuando muere".
        second = key(words[0].wording("es").partition("|")[2])
        to_you = words[0].subject == "player" and atom.value.split()[0].endswith("s")
        implied = "you" if to_you or tuple(atom.value.split()) == second else "self"
        front = Cursor([scope.particle(implied, atom)], scope)
        if not cursor.done and not words[0].object:
            front, cursor.at = Cursor(cursor.items[cursor.at :], scope), len(cursor.items)
    subject = _described(front)
    word = next((w for w in words if (w.subject == "player") == subject.players), words[0])
    scope.used.add(word.name)
    if word.subject != "other" and (word.subject == "player") != subject.players:
        raise atom.error("'{}' cannot be said of that.", "'{}' no se puede decir de eso.")
    if subject.pronoun == "self":
        scope.require(atom, word.traits)
    elif subject.types and not subject.types & scope.types(*word.traits):
        raise atom.error("'{}' cannot be said of such cards.", "'{}' no se dice de esas cartas.")
    target = _described(cursor) if word.object and not cursor.done else None
    return _moment(word, subject, target, cursor)


def _described(cursor: Cursor) -> Selector:
    selector = read_group(cursor, in_place=False)
    cursor.finish()
    return selector


def _moment(word: Happening, subject: Selector, target: Selector | None, cursor: Cursor) -> Moment:
    scope = cursor.scope
    roles = [(word.subject, subject), *([(word.object, target)] if target else [])]
    others = [(role, s) for role, s in roles if s.types and s.pronoun != "self"]
    scope.it = (it_noun(others[0][1]) if others else None) or scope.noun(scope.types(*word.traits))
    scope.has_amount = True

    def matches(state: State, source: Card, event: Event) -> bool:
        context = Context(state, source)
        for role, selector in roles:
            one = getattr(event, role)
            if one is None or not selector.matches(context, one, anywhere=not selector.location):
                return False
        return True

    def it(source: Card, event: Event) -> Card | None:
        one = getattr(event, others[0][0]) if others else _counterpart(source, event)
        return one if isinstance(one, Card) else None

    def say(voice: Voice) -> str:
        third, _, second = word.wording(voice.lang).partition("|")
        if subject.types and scope.noun(subject.types).feminine:
            third = re.sub("^(es .*)o$", r"\1a", third)
        if subject.pronoun == "you":
            text = voice.pick("you ", "") + (second or third)
        else:
            text = f"{say_selector(subject, voice, 'one')} {third}"
        if target:
            whom = (
                voice.pick("you", "ti")
                if target.pronoun == "you"
                else say_selector(target, voice, "one")
            )
            text += f" a {whom}" if voice.es and word.object == "other" else f" {whom}"
        elif word.object == "card":
            text += voice.pick(" a card", " una carta")
        return voice.join("when {}", "cuando {}", text)

    return Moment("when", word.event, matches, it, say)


def listener(moment: Moment, gate: Gate, step: Step) -> Listener:
    def run(state: State, source: Card, event: Event) -> Steps[None]:
        context = Context(state, source, gate.number)
        context.it, context.amount = moment.it(source, event), event.amount
        if gate.open(context) and step.possible(context):
            gate.enter(context)
            state.emit("triggered", source.controller, source)
            yield from step.run(context)

    return Listener(moment.event, moment.matches, run)


def action(gate: Gate, payments: list[Step], step: Step, text: str = "", price: int = 0) -> Action:
    """An effect or an activated ability, with what must be paid for it first."""

    def possible(state: State, source: Card) -> bool:
        context = Context(state, source, gate.number)
        for payment in payments:
            if not payment.affordable(context):
                return False
        return gate.open(context) and step.possible(context)

    def run(state: State, source: Card) -> Steps[None]:
        context, outer = Context(state, source, gate.number), state.acting
        state.acting = source
        gate.enter(context)
        for payment in payments:
            if not (yield from payment.run(context)) and payment.payment:
                break
        else:
            yield from step.run(context)
        state.acting = outer

    return Action(possible, run, text, price)
