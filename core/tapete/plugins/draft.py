"""A variant's rules while plugins can still change them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from tapete.kernel.fields import Field
from tapete.kernel.moves import Steps
from tapete.kernel.state import State
from tapete.kernel.variant import (
    Counter,
    Mark,
    MoveKind,
    Phase,
    Variant,
    complete_position,
    evaluate,
    price,
    referee,
    settled,
    why_not,
)
from tapete.problems import TapeteError
from tapete.text import Text

P = ParamSpec("P")
R = TypeVar("R")
_Wrapper = Callable[[Callable[[State], Steps[str | None]], State], Steps[str | None]]

_MAX_TURNS = Field.number(
    "max_turns",
    Text("max_turns", "turnos_max"),
    1,
    10_000,
    default=200,
    help=Text("Turns after which a game is unfinished.", "Turnos tras los que queda sin terminar."),
)
_MOVES = (
    MoveKind("pass", Text("pass", "pasar")),
    MoveKind("choose", Text("choose", "elegir")),
    MoveKind("yes", Text("yes", "sí")),
    MoveKind("no"),
    MoveKind("mode", Text("mode", "modo")),
)
_EVENTS = {
    "turn": Text("Turn {amount}: {player}.", "Turno {amount}: {player}."),
    "drew": Text("{player} draws {card}.", "{player} roba {card}."),
    "declined": Text(
        "{player} does not use the option of {card}.", "{player} no usa la opción de {card}."
    ),
}


class Draft:
    """What `tapete_rules` is given. `variant` is the game that is being changed."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self._author = variant.name
        self._owners: dict[tuple[str, str], str] = {}
        self._phases: dict[str, Phase] = {"setup": variant.setup, **variant.phases}
        self._wrappers: dict[str, list[_Wrapper]] = {}
        self._answers = dict(variant.answers)
        self._points = {referee, complete_position, evaluate, settled, price, why_not}
        self._points.update(variant.answers, variant.points)
        self._events: dict[str, str] = {**_EVENTS, **variant.events}
        self._card_files: list[Path] = []
        self._parts: dict[type, dict[str, Any]] = {Field: {}, Counter: {}, Mark: {}, MoveKind: {}}
        self.add(
            _MAX_TURNS, *variant.house_rules, *variant.counters, *variant.marks, *variant.moves
        )
        self._parts[MoveKind] = {kind.name: kind for kind in _MOVES} | self._parts[MoveKind]

    def add(self, *parts: Field | Counter | Mark | MoveKind) -> None:
        """Add house rules (as `Field`s), counters, marks or verbs."""
        for part in parts:
            self._claim(type(part).__name__, part.name)
            self._parts[type(part)][part.name] = part

    def add_cards(self, path: Path) -> None:
        """Add the cards of a file that comes with the plugin."""
        self._card_files.append(path)

    def narrate(self, event: str, sentence: str) -> None:
        """Give the log's sentence for a kind of event, unless the variant has its own."""
        self._events.setdefault(event, sentence)

    def publish(self, *points: Callable[..., Any]) -> None:
        """Let later plugins wrap rule points of this one."""
        self._points.update(points)

    def wrap(
        self,
        point: Callable[Concatenate[State, P], R],
        wrapper: Callable[Concatenate[Callable[Concatenate[State, P], R], State, P], R],
    ) -> None:
        """Answer a rule point with `wrapper`, whose first argument is the earlier answer."""
        if point not in self._points:
            raise self._lacks(Text("rule point", "el punto de regla"), point.__name__)
        self._answers[point] = partial(
            wrapper, self._answers.get(point) or vars(point)["__wrapped__"]
        )

    def add_phase(self, name: str, phase: Phase, after: str) -> None:
        """Put a new phase in the turn."""
        self._phase(after)
        self._claim("phase", name, taken=name in self._phases)
        order = list(self._phases.items())
        order.insert(list(self._phases).index(after) + 1, (name, phase))
        self._phases = dict(order)

    def replace_phase(self, name: str, phase: Phase) -> None:
        """Play a phase, or "setup", in another way. Only one plugin can. Wrappers stay on it."""
        self._phase(name)
        self._claim("phase", name)
        self._phases[name] = reduce(_wrapped, self._wrappers.get(name, ()), phase)

    def wrap_phase(self, name: str, wrapper: _Wrapper) -> None:
        """Play a phase as `wrapper(inner, state)`, which has `return (yield from inner(state))`."""
        self._phases[name] = _wrapped(self._phase(name), wrapper)
        self._wrappers.setdefault(name, []).append(wrapper)

    def _phase(self, name: str) -> Phase:
        if name not in self._phases:
            raise self._lacks(Text("phase", "la fase"), name)
        return self._phases[name]

    def _lacks(self, what: Text, name: str) -> TapeteError:
        message = Text(
            "Plugin '{plugin}' needs the {what} '{name}', which '{variant}' does not have.",
            "El plugin '{plugin}' necesita {what} '{name}', que '{variant}' no tiene.",
        )
        values = {"plugin": self._author, "variant": self.variant.name}
        return TapeteError(message.format(what=what, name=name, **values))

    def _claim(self, kind: str, name: str, taken: bool = False) -> None:
        if taken or (kind, name) in self._owners:
            first = self._owners.get((kind, name), self.variant.name)
            raise TapeteError(
                Text(
                    f"Both '{first}' and '{self._author}' define '{name}'.",
                    f"Tanto '{first}' como '{self._author}' definen '{name}'.",
                )
            )
        self._owners[kind, name] = self._author


def _wrapped(phase: Phase, wrapper: _Wrapper) -> Phase:
    def inner(state: State) -> Steps[str | None]:
        outcome = phase(state)
        if outcome is None or isinstance(outcome, str):
            return outcome
        return (yield from outcome)

    return partial(wrapper, inner)
