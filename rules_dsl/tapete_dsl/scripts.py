"""One card's script: each ability sorted by its head, compiled, and put into words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tapete import Abilities, Action, Aura, CardDef, Listener, Text
from tapete_dsl.conditions import Test, condition
from tapete_dsl.cursor import Cursor, Scope, Step
from tapete_dsl.heads import Gate, Moment, action, listener, read_trigger, read_when
from tapete_dsl.lexer import Atom
from tapete_dsl.params import Effect
from tapete_dsl.parser import Branch, first_atom
from tapete_dsl.phrases import Call, auras, plain_step, read_arguments, read_call, read_keyword
from tapete_dsl.steps import effect, in_order, sequence
from tapete_dsl.subjects import verb_first
from tapete_dsl.wording import Say, Voice, sentence
from tapete_dsl.words import Activation, Keyword, Trigger

_ONCE = {"once per turn": "una vez por turno", "once per game": "una vez por partida"}


class Script:
    """Gathers a card's abilities one at a time."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.keywords: dict[str, Call] = {}
        self.effects: list[Step] = []
        self.activated: list[Action] = []
        self.listeners: list[Listener] = []
        self.auras: list[Aura] = []
        self.waiting_auras: list[Aura] = []
        self.lines: list[tuple[str, Text]] = []

    def add(self, tree: Branch) -> None:
        """Compile one ability."""
        scope, parts = self.scope, list(tree.children)
        while parts and first_atom(parts[0]).means(Keyword):
            self._keywords(self._head(parts, None))
        if not parts:
            return
        gate, start = Gate(len(self.lines)), first_atom(parts[0])
        headless = not (
            start.means(Trigger) or start.means(Activation) or start.is_("when", "always", *_ONCE)
        )
        if not (headless and self.effects):
            scope.it = None
        scope.has_amount = scope.standing = False
        if headless:
            self._effect(start, parts)
            return
        self._limit(parts, gate)
        start, heading = first_atom(parts[0]), parts[0]
        cursor = self._head(parts, gate)
        word = start.means(Trigger)
        if word and word.is_effect and scope.is_("resolves") and len(heading.children) == 1:
            cursor.word(Trigger)
            self._after_head(cursor, parts, gate, heading)
            self._effect(start, parts)
        elif start.is_("always"):
            self._always(cursor, parts, gate, heading)
        elif activation := start.means(Activation):
            self._activated(cursor, activation, parts, gate, heading)
        elif word or start.is_("when"):
            moment = read_trigger(cursor, word) if word else read_when(cursor)
            self._after_head(cursor, parts, gate, heading)
            self._triggered(moment, gate, sequence(parts, scope))
        else:
            raise cursor.missing(Text("a trigger or 'activate'", "un disparador o 'activar'"))

    def _head(self, parts: list[Any], gate: Gate | None) -> Cursor:
        """Take the first step off `parts`, as a phrase."""
        step, *link = parts[:2]
        del parts[:2]
        plain = step.data == "step" and step.children[0].data == "phrase"
        if not plain or (gate is None and len(step.children) > 1):
            raise first_atom(step.children[min(1, len(step.children) - 1)]).error(
                "'{}' does not fit here.", "'{}' no encaja aquí."
            )
        if link and link[0].type != "COMMA":
            raise first_atom(link[0]).error("'{}' does not fit here.", "'{}' no encaja aquí.")
        return Cursor.over(step.children[0], self.scope)

    def _limit(self, parts: list[Any], gate: Gate) -> None:
        if parts and (atom := first_atom(parts[0])).is_(*_ONCE) and not gate.once:
            cursor = self._head(parts, None)
            gate.once = next(name for name in _ONCE if cursor.accept(name))
            cursor.finish()
            if not parts:
                raise atom.error("Something is missing after '{}'.", "Falta algo después de '{}'.")

    def _after_head(self, cursor: Cursor, parts: list[Any], gate: Gate, heading: Branch) -> None:
        if not cursor.done:
            raise cursor.peek().error("Put a comma before '{}'.", "Pon una coma antes de '{}'.")
        if len(heading.children) > 1:
            gate.tests.append(condition(heading.children[2], self.scope))
        self._limit(parts, gate)
        if not parts:
            raise cursor.missing(Text("a comma and an effect", "una coma y un efecto"))

    def _keywords(self, cursor: Cursor) -> None:
        while not cursor.done:
            atom, call = cursor.peek(), read_keyword(cursor)
            if self.keywords.setdefault(call.word.name, call) is not call:
                raise atom.error("'{}' is given twice.", "'{}' aparece dos veces.")
            if not cursor.accept("and"):
                cursor.finish()

    def _effect(self, start: Atom, parts: Sequence[Any]) -> None:
        step = sequence(parts, self.scope)
        if not self.scope.is_("resolves"):
            raise start.error(
                "This card stays in play, so say when it does this: start with a head such as "
                "'on play,'. A full stop ends an ability; join its steps with ', then'.",
                "Esta carta se queda en juego: di cuándo lo hace, empezando por ejemplo con "
                "'al jugar,'. Un punto termina la habilidad; une sus pasos con ', luego'.",
            )
        self.effects.append(step)
        self._line("effect", step.say)

    def _triggered(self, moment: Moment, gate: Gate, step: Step) -> None:
        self.listeners.append(listener(moment, gate, step))
        self._line(moment.name, _headed(moment.say, gate, step.say))

    def _activated(
        self, cursor: Cursor, word: Activation, parts: list[Any], gate: Gate, heading: Branch
    ) -> None:
        self.scope.require(cursor.take(), ("activates",))
        call = read_arguments(cursor, word)
        payments, price = [plain_step(call)], call.args.get("price")
        if cursor.accept("paying"):
            if (block := cursor.block()) is None:
                raise cursor.missing(Effect.what)
            payments.append(effect(block, self.scope))
        self._after_head(cursor, parts, gate, heading)
        step = sequence(parts, self.scope)
        text = self._line(
            word.name, _headed(lambda v: ", ".join(p.say(v.base) for p in payments), gate, step.say)
        )
        self.activated.append(
            action(gate, payments, step, text, int(price.constant or 0) if price else 0)
        )

    def _always(self, cursor: Cursor, parts: list[Any], gate: Gate, heading: Branch) -> None:
        scope, start = self.scope, cursor.take()
        scope.standing = True
        self._after_head(cursor, parts, gate, heading)
        while parts and parts[0].data == "guard":
            gate.tests.append(condition(parts[0].children[1], scope))
            del parts[:2]
        if gate.once or not parts:
            raise start.error(
                "'{}' takes a change such as 'give', and no 'once'.",
                "'{}' lleva un cambio como 'da', y no admite 'una vez'.",
            )
        said: list[tuple[Call, list[Test]]] = []
        while parts:
            step, atom = parts[0], first_atom(parts[0])
            call = read_call(verb_first(self._head(parts, gate)))
            tests = [condition(tree, scope) for tree in step.children[2:]]
            made = auras(call, atom, gate.tests + tests)
            target = call.word.takes["to"]
            if call.args["to"].detail.pronoun == "self" and getattr(target, "zone", ""):
                self.waiting_auras += made
            else:
                scope.require(start, ("stays",))
                self.auras += made
            said.append((call, tests))

        def say(voice: Voice) -> str:
            texts = [
                call.say(voice)
                + "".join(voice.join(" if {}", " si {}", t.say(voice)) for t in tests)
                for call, tests in said
            ]
            return voice.listed(texts, "and", "y")

        self._line("always", _headed(lambda voice: voice.pick("always", "siempre"), gate, say))

    def _line(self, timing: str, say: Say) -> Text:
        text = Text(*(sentence(say(Voice(lang)), lang) for lang in ("en", "es")))
        self.lines.append((timing, text))
        return text

    def finish(self) -> CardDef:
        """The card with everything gathered."""
        card, calls = self.scope.card, self.keywords.values()
        if calls:
            self._line("keywords", lambda voice: ", ".join(call.say(voice) for call in calls))
            self.lines.insert(0, self.lines.pop())
        keywords = {c.word.name: {n: arg.constant for n, arg in c.args.items()} for c in calls}
        abilities = Abilities(
            keywords=keywords,
            effect=action(Gate(0), [], in_order(self.effects)) if self.effects else None,
            activated=tuple(self.activated),
            listeners=tuple(self.listeners),
            auras=tuple(self.auras),
            waiting_auras=tuple(self.waiting_auras),
            lines=tuple(self.lines),
            words=frozenset({*self.scope.used, *(timing for timing, _ in self.lines)}),
            creates=tuple(dict.fromkeys(self.scope.creates)),
        )
        stats = {**card.stats, **{name: args.get("amount", 1) for name, args in keywords.items()}}
        stats |= {name: 1 for call in calls for name in getattr(call.word, "implies", ())}
        return replace(card, abilities=abilities, stats=stats)


def _headed(head: Say, gate: Gate, body: Say) -> Say:
    def say(voice: Voice) -> str:
        parts = [voice.pick(gate.once, _ONCE[gate.once])] if gate.once else []
        parts += [head(voice), *(voice.join("if {}", "si {}", t.say(voice)) for t in gate.tests)]
        return f"{', '.join(parts)}: {body(voice)}"

    return say
