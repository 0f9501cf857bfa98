"""Effects put together: sequences, `if`, `else`, `may`, `choose`, `repeat` and `for`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from lark import Token

from tapete import NO, YES, Card, Decision, Move, Steps, Text
from tapete_dsl.conditions import Test, condition
from tapete_dsl.context import Context
from tapete_dsl.cursor import Cursor, Scope, Step, every
from tapete_dsl.naming import say_selector
from tapete_dsl.params import Effect, Targets
from tapete_dsl.parser import Branch, first_atom
from tapete_dsl.phrases import plain_step, read_call
from tapete_dsl.selectors import it_noun
from tapete_dsl.subjects import subject_length, verb_first
from tapete_dsl.values import A_NUMBER, read_value
from tapete_dsl.wording import Voice, capital, sentence
from tapete_dsl.words import Verb

_MODE = Text("Choose one.", "Elige una opción.")


def effect(tree: Branch, scope: Scope) -> Step:
    return sequence(tree.children, scope)


def sequence(parts: Sequence[Any], scope: Scope) -> Step:
    """Compile steps with the links between them."""
    steps: list[Step] = []
    for at in range(0, len(parts), 2):
        part, link = parts[at], parts[at - 1] if at else None
        if part.data == "guard":
            step = _guarded(part, parts[at + 1 :], scope)
        else:
            step = action(part.children[0], scope)
            if len(part.children) > 1:
                step = _when(condition(part.children[2], scope), step)
        if link is None or link.type == "COMMA":
            steps.append(step)
        elif steps[-1].shape == "optional":
            steps[-1] = _follow(steps[-1], step, happened=link.type == "SO")
        else:
            raise first_atom(link).error(
                "'{}' must follow a step with 'if' or 'may'.",
                "'{}' debe seguir a un paso con 'si' o 'puedes'.",
            )
        if part.data == "guard":
            break
    return in_order(steps)


def _guarded(guard: Branch, rest: Sequence[Any], scope: Scope) -> Step:
    """A leading `if` covers all the steps up to its `else`."""
    if not rest or rest[0].type != "COMMA":
        raise first_atom(guard).error(
            "This '{}' needs an effect, before it or after a comma.",
            "A este '{}' le falta un efecto, delante o tras una coma.",
        )
    test = condition(guard.children[1], scope)
    links = (at for at, part in enumerate(rest) if isinstance(part, Token) and part.type == "ELSE")
    split = next(links, len(rest))
    step = _when(test, sequence(rest[1:split], scope))
    return _follow(step, sequence(rest[split + 1 :], scope), False) if split < len(rest) else step


def in_order(steps: list[Step]) -> Step:
    if len(steps) == 1:
        return steps[0]

    def run(context: Context) -> Steps[bool]:
        for step in steps:
            if not (yield from step.run(context)) and step.payment:
                return False
        return True

    def say(voice: Voice) -> str:
        text = steps[0].say(voice)
        for earlier, step in pairwise(steps):
            if step.shape == "nesting" and not (voice.third or voice.infinitive):
                text += f". {capital(step.say(voice))}"
                continue
            if earlier.shape == "plain" and step.shape in ("plain", "aside"):
                text += voice.pick(", then ", " y luego " if step is steps[-1] else ", luego ")
            elif voice.third or voice.infinitive:
                text += voice.pick("; then ", "; luego, ")
            else:
                # In Spanish, "draws" and "draw!" are one word, so mark the change of subject.
                back = earlier.shape == "aside" and step.shape != "aside"
                text += voice.pick(". Then ", ". Luego, por tu parte, " if back else ". Luego, ")
            text += step.say(voice)
        return text

    possible = every(step.possible for step in steps)

    # Later steps are paid for with what earlier ones bring, so only the first is tested in full.
    return Step(run, say, possible, every([steps[0].affordable, possible]), shape="compound")


def _when(test: Test, step: Step) -> Step:
    def run(context: Context) -> Steps[bool]:
        return test.holds(context) and (yield from step.run(context))

    def say(voice: Voice) -> str:
        if step.shape == "plain" or voice.third or voice.infinitive:
            return voice.join("{} if {}", "{} si {}", step.say(voice), test.say(voice))
        return voice.join("if {}, {}", "si {}, {}", test.say(voice), step.say(voice))

    return Step(run, say, shape="optional")


def _follow(first: Step, second: Step, happened: bool) -> Step:
    """`second` runs if `first` happened, or else only if it did not."""

    def run(context: Context) -> Steps[bool]:
        outcome = yield from first.run(context)
        if outcome != happened:
            return outcome
        return (yield from second.run(context)) or outcome

    def say(voice: Voice) -> str:
        if happened:
            link = voice.pick("if so, [|that player ]", "en ese caso, ")
        else:
            link = voice.pick("otherwise, [|that player ]", "si no, ")
        return f"{first.say(voice)}; {link}{second.say(voice)}"

    return Step(run, say, shape="optional")


def action(tree: Branch, scope: Scope) -> Step:
    if tree.data == "may":
        return _may(action(tree.children[1], scope))
    if tree.data == "choose":
        return _choose([effect(block.children[1], scope) for block in tree.children[1:]])
    if tree.data == "phrase":
        return _phrase(Cursor.over(tree, scope))
    cursor = Cursor.over(tree.children[1], scope)
    return _repeat(cursor) if tree.data == "repeat" else _for(cursor)


def _phrase(cursor: Cursor) -> Step:
    scope = cursor.scope
    if len(cursor.items) == 1 and (block := cursor.block()):
        return effect(block, scope)
    cursor = verb_first(cursor)
    if length := subject_length(cursor):
        return _for(Cursor(cursor.items[:length], scope), Cursor(cursor.items[length:], scope))
    call = read_call(cursor)
    if isinstance(call.word, Verb) and call.word.names_a_card:
        traits = (getattr(param, "trait", "") for param in call.word.takes.values())
        scope.it = scope.noun(scope.types(*traits))
    return plain_step(call)


def _both(step: Step) -> Text:
    return Text(*(sentence(step.say(Voice(lang)), lang) for lang in ("en", "es")))


def _may(step: Step) -> Step:
    def say(voice: Voice) -> str:
        lead = voice.pick("optionally", "opcionalmente") if voice.infinitive else ""
        return f"{lead or voice.pick('[you may|may]', '[puedes|puede]')} {step.say(voice.base)}"

    prompt = _both(replace(step, say=say))

    def run(context: Context) -> Steps[bool]:
        if not (step.possible(context) and step.affordable(context)):
            return False
        answer = yield Decision(context.you, (YES, NO), prompt, YES, context.source)
        if answer.verb == "yes":
            yield from step.run(context)
        return answer.verb == "yes"

    return Step(run, say, shape="optional")


def _choose(modes: list[Step]) -> Step:
    moves = [Move("mode", number) for number in range(1, len(modes) + 1)]
    notes = [_both(mode) for mode in modes]

    def offered(context: Context) -> list[int]:
        possible = [i for i, mode in enumerate(modes) if mode.possible(context)]
        return [i for i in possible if modes[i].affordable(context)] or possible

    def run(context: Context) -> Steps[bool]:
        if not (open_ := offered(context)):
            return False
        options, texts = [moves[i] for i in open_], [notes[i] for i in open_]
        move = yield Decision(context.you, options, _MODE, card=context.source, notes=texts)
        return (yield from modes[moves.index(move)].run(context))

    def say(voice: Voice) -> str:
        texts = [mode.say(voice.base) for mode in modes]
        lead = voice.verb("choose", "elige|elegir")
        if all(mode.shape == "plain" for mode in modes):
            return voice.join("{} to {}", "{} entre {}", lead, voice.listed(texts, "or", "o"))
        listed = "; ".join(f"({number}) {text}" for number, text in enumerate(texts, 1))
        return voice.join("{} one of: {}", "{} entre: {}", lead, listed)

    def possible(context: Context) -> bool:
        return bool(offered(context))

    return Step(run, say, possible, possible, shape="compound")


def _body(cursor: Cursor) -> Step:
    block = cursor.block()
    if block is None:
        raise cursor.missing(Effect.what)
    cursor.finish()
    return effect(block, cursor.scope)


def _repeat(cursor: Cursor) -> Step:
    times = read_value(cursor)
    if times is None:
        raise cursor.missing(A_NUMBER)
    step = _body(cursor)

    def run(context: Context) -> Steps[bool]:
        for _ in range(times.get(context)):
            context.state.spend_step()
            yield from step.run(context)
        return True

    def say(voice: Voice) -> str:
        en, es = {
            None: ("as many times as {}", "tantas veces como {}"),
            1: ("once", "una vez"),
            2: ("twice", "dos veces"),
        }.get(times.constant, ("{} times", "{} veces"))
        lead, often = voice.verb("do|does", "haz|hacer|hace"), voice.join(en, es, times.say(voice))
        return voice.join("{} this {}: {}", "{} esto {}: {}", lead, often, step.say(voice))

    return Step(run, say, step.possible, step.affordable, shape="compound")


def _for(cursor: Cursor, rest: Cursor | None = None) -> Step:
    """Run a body as each player picked, or with each card picked as "it"."""
    scope, param = cursor.scope, Targets(players=True, cards=rest is None, anywhere=True)
    group = param._read(cursor)
    if group is None:
        raise cursor.missing(
            Text("for whom, such as 'each player'", "para quién, como 'cada jugador'")
        )
    selector = group.detail
    scope.it = it_noun(selector) or scope.it
    if rest:
        cursor.finish()
    step = _phrase(rest) if rest else _body(cursor)

    def run(context: Context) -> Steps[bool]:
        state, you = context.state, context.you
        subjects = (yield from group.ask(context)) if group.ask else group.value(context)
        seats = [s for s in subjects if isinstance(s, int)]
        for card in subjects:
            if isinstance(card, Card):
                state.spend_step()
                context.it = card
                if step.possible(context):
                    yield from step.run(context)
        for context.you in sorted(seats, key=lambda s: (s - state.active) % len(state.seats)):
            state.spend_step()
            if step.possible(context):
                yield from step.run(context)
        context.you = you
        return True

    def say(voice: Voice) -> str:
        who = say_selector(selector, voice)
        if selector.pronoun == "you":
            return step.say(voice)
        if selector.types:
            return voice.join("for {}, {}", "por {}, {}", who, step.say(voice))
        if voice.infinitive:
            return voice.join(
                "have {0} {1}", "hacer {1} a {0}", who, step.say(replace(voice, third=True))
            )
        return f"{who} {step.say(replace(voice, third=True))}"

    shape = "compound" if selector.types else "plain" if selector.pronoun == "you" else "aside"
    return Step(run, say, every([group.possible]), shape=shape)
