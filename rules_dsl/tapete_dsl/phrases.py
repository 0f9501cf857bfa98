"""Binding a word to its arguments: one plain step, or one standing change."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from types import GeneratorType
from typing import Any

from tapete import Aura, Card, State, Steps, Text, referee
from tapete.files import suggest
from tapete_dsl.conditions import Test
from tapete_dsl.context import Context
from tapete_dsl.cursor import Arg, Cursor, Step, every
from tapete_dsl.lexer import Atom, ScriptError
from tapete_dsl.naming import say_selector
from tapete_dsl.params import CardName, Effect, Number, Targets, amount_arg
from tapete_dsl.selection import Selector
from tapete_dsl.values import Value, counted, number, read_group, scaled
from tapete_dsl.wording import Say, Voice, fill
from tapete_dsl.words import Activation, Change, Keyword, Phrasal, Trigger, Verb

_DURATIONS = {
    "this turn": (" until end of turn", " hasta el fin del turno"),
    "next turn": (" until [your|their] next turn", " hasta [tu|su] próximo turno"),
}


@dataclass
class Call:
    """A word with its arguments, and what trails them."""

    word: Phrasal
    args: dict[str, Arg]
    omitted: set[str]
    factor: Value | None = None
    per: Say | None = None
    duration: str = ""

    def say(self, voice: Voice) -> str:
        word = self.word
        template = word.wording(voice.lang)
        if not isinstance(word, Keyword):
            forms, space, rest = template.partition(" ")
            speaker = voice if word.es else replace(voice, lang="en")
            template = speaker.verb(forms, forms) + space + rest
        parts = {name: partial(arg.say, voice) for name, arg in self.args.items()}
        text = fill(voice.pick(template, template), parts, self.omitted).rstrip()
        keyword = self.args["boost"].detail if "boost" in self.args else None
        if (
            keyword
            and keyword.predicate
            and voice == Voice(voice.lang)
            and self.args["to"].detail.number == 1
        ):
            text = f"{parts['to']('')} {keyword.wording(voice.lang).lower()}"
        text += voice.join(" for {}", " por {}", self.per(voice)) if self.per else ""
        return text + (voice.pick(*_DURATIONS[self.duration]) if self.duration else "")


def read_arguments(cursor: Cursor, word: Phrasal) -> Call:
    scope, call = cursor.scope, Call(word, {}, set())
    padding, padded = scope.vocabulary.padding[word], set()
    scope.used.add(word.name)

    def skip_padding() -> None:
        while cursor.peek().kind == "word" and cursor.peek().value in padding:
            padded.add(cursor.take().value)

    for name, param in word.takes.items():
        begin = cursor.at
        # "cards" or "life" could start a selector or a value, but here they are only units.
        bare = isinstance(param, Number) or (isinstance(param, Targets) and not param.cards)
        arg = None if bare else param._read(cursor)
        if arg is None:
            skip_padding()
            arg = param._read(cursor)
        if arg is None:
            if (arg := param._fallback(scope)) is None:
                raise cursor.missing(param.what)
            call.omitted.add(name)
            cursor.at = begin
        elif isinstance(param, Targets) and param.or_you and arg.detail.pronoun == "you":
            call.omitted.add(name)
        call.args[name] = arg
    skip_padding()
    if isinstance(word, Verb) and word.units and padded.isdisjoint(word.units):
        raise cursor.missing(f"'{word.units[0]}'")
    return call


def read_call(cursor: Cursor) -> Call:
    """A whole phrase. Of several verbs that are spelt alike, the first that fits is meant."""
    atom, scope = cursor.take(), cursor.scope
    words = [
        w for w in atom.meanings if isinstance(w, Verb | Change) and not isinstance(w, Activation)
    ]
    if not words:
        raise _no_verb(atom, cursor)
    errors, before = [], (cursor.at, scope.it, scope.warnings[:], scope.used.copy())
    for word in words:
        try:
            call = read_arguments(cursor, word)
            _read_trailers(cursor, call)
            cursor.finish()
            scope.require(atom, word.traits if isinstance(word, Verb) else ())
        except ScriptError as error:
            errors.append((cursor.at, error))
            cursor.at, scope.it, scope.warnings[:], scope.used = *before[:3], before[3].copy()
        else:
            return call
    raise max(errors, key=lambda found: found[0])[1]


def _no_verb(atom: Atom, cursor: Cursor) -> ScriptError:
    if atom.means(Trigger) or atom.means(Activation) or atom.is_("when", "always"):
        return atom.error(
            "'{}' starts an ability. Put a full stop before it.",
            "'{}' empieza una habilidad. Pon un punto antes.",
        )
    if atom.means(Keyword):
        return atom.error(
            "'{0}' is a keyword. Put a full stop before it, or write: give {0} to self.",
            "'{0}' es una palabra clave. Pon un punto antes, o escribe: da {0} a esta carta.",
        )
    hint = suggest(atom.text, cursor.scope.vocabulary.spelt((Verb, Change)))
    return atom.error("Expected a verb, not '{}'.", "Aquí va un verbo, y no '{}'.", hint)


def _read_trailers(cursor: Cursor, call: Call) -> None:
    while not cursor.done:
        atom = cursor.peek()
        if atom.is_(*_DURATIONS) and not call.duration:
            if cursor.scope.standing or not isinstance(call.word, Change):
                raise atom.error(
                    "This takes no duration such as '{}'.", "Esto no lleva una duración como '{}'."
                )
            call.duration = next(name for name in _DURATIONS if atom.is_(name))
            cursor.take()
        elif not call.per and cursor.accept("for"):
            _scale(call, read_group(cursor), atom)
        else:
            return


def _scale(call: Call, group: Selector, atom: Atom) -> None:
    call.factor = factor = counted(group)
    call.per = lambda voice: say_selector(group, voice, "each")
    for name, param in call.word.takes.items():
        arg = call.args[name]
        if isinstance(param, Number):
            call.args[name] = replace(amount_arg(scaled(arg.detail, factor)), constant=None)
            return
        if isinstance(param, CardName) and param.copies:
            call.args[name] = param._of(arg.detail[0], scaled(arg.detail[1], factor))
            return
    if "boost" not in call.args:
        raise atom.error(
            "There is no number for '{}' to multiply.", "No hay un número que '{}' multiplique."
        )


def _amounts(call: Call, word: Change) -> Mapping[str, Callable[[Context], int]]:
    if word.stat:
        amount = call.args["amount"].value
        return {word.stat: lambda context: word.sign * int(amount(context))}
    sizes = {stat: number(size) for stat, size in call.args["boost"].constant.items() if size}
    return {s: (scaled(v, call.factor) if call.factor else v).get for s, v in sizes.items()}


def _changer(call: Call, word: Change) -> Callable[..., None]:
    amounts = _amounts(call, word)

    def change(context: Context, to: list[Card | int], **_: Any) -> None:
        state, until = context.state, None
        if call.duration:
            wait = (context.you - state.active - 1) % len(state.seats)
            until = state.turn + (wait if call.duration == "next turn" else 0)
        sizes = [(stat, amount(context)) for stat, amount in amounts.items()]
        for subject in to:
            for stat, size in sizes:
                state.modify(subject, stat, size, until)
            if isinstance(subject, Card) and subject.zone.in_play:
                state.emit("changed", context.you, context.source, subject)

    return change


def plain_step(call: Call) -> Step:
    word, args = call.word, list(call.args.items())
    assert isinstance(word, Verb | Change)
    act = word.run if isinstance(word, Verb) else _changer(call, word)
    can, payment = (word.can, word.payment) if isinstance(word, Verb) else (None, False)
    may_fail = isinstance(word, Verb) and word.may_fail
    fixed = {name: arg.constant for name, arg in args if arg.constant is not None}
    asked = [(name, arg.ask) for name, arg in args if arg.ask]
    read = [(name, arg.get) for name, arg in args if arg.get and name not in fixed]

    def doable(context: Context) -> bool:
        known = {name: get(context) for name, get in read} if read else {}
        return can is None or can(context, **fixed, **known)

    affordable = every([*(arg.enough for _, arg in args), doable if can else None])
    possible = affordable if payment else every(arg.possible for _, arg in args)

    def run(context: Context) -> Steps[bool]:
        context.state.spend_step()
        if payment and not affordable(context):
            return False
        values, it = fixed.copy(), context.it
        for name, ask in asked:
            values[name] = yield from ask(context)
        # Numbers are read after the questions: they may count cards that a sample deals afresh.
        picked, context.it = context.it, it
        for name, get in read:
            values[name] = get(context)
        context.it = picked
        outcome = act(context, **values)
        if isinstance(outcome, GeneratorType):
            outcome = yield from outcome
        referee(context.state)
        return bool(outcome) or not may_fail

    nests = any(isinstance(param, Effect) for param in word.takes.values())
    return Step(
        run,
        call.say,
        possible,
        affordable,
        payment,
        "optional" if may_fail else "nesting" if nests else "plain",
    )


def auras(call: Call, atom: Atom, tests: list[Test]) -> list[Aura]:
    """The standing changes of one step under `always`."""
    if not isinstance(call.word, Change):
        raise atom.error(
            "'{}' happens once, so it cannot follow 'always'. Use a trigger such as 'on play'.",
            "'{}' ocurre una vez y no puede ir con 'siempre'. Usa un disparador como 'al jugar'.",
        )
    selector: Selector = call.args["to"].detail
    own, friendly = selector.pronoun == "self", selector.side == "friendly"
    holds = every(test.holds for test in tests)

    def amount(
        size: Callable[[Context], int], state: State, source: Card, subject: Card | int
    ) -> int:
        # Most questions are about some other card, and can be turned away at once.
        seat = subject.controller if isinstance(subject, Card) else subject
        if (own and subject is not source) or (friendly and seat != source.controller):
            return 0
        context = Context(state, source)
        return size(context) if selector.matches(context, subject) and holds(context) else 0

    return [Aura(stat, partial(amount, size)) for stat, size in _amounts(call, call.word).items()]


def read_keyword(cursor: Cursor) -> Call:
    atom, word = cursor.peek(), cursor.word(Keyword)
    if word is None:
        raise cursor.missing(Text("a keyword", "una palabra clave"))
    cursor.scope.require(atom, word.traits)
    call = read_arguments(cursor, word)
    if any(arg.constant is None for arg in call.args.values()):
        raise atom.error("'{}' takes fixed numbers only.", "'{}' solo admite números fijos.")
    return call
