"""The loop of turns and phases, and the tape that lets it be copied in mid-flight."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import partial
from types import GeneratorType
from typing import Any, TypeAlias

from tapete.kernel.cards import Card, Event
from tapete.kernel.moves import Decision, LazyDecision, Listing, Move, Steps
from tapete.kernel.state import MAX_DECISIONS, GameOver, State
from tapete.problems import RulesError, TapeteError
from tapete.text import Text

Entry: TypeAlias = int | Move | Callable[[State], object]
"""An option's place, or a change from outside the rules, such as a sample's new deal.

The answer to a lazy decision is the move and not its place, so a replay lists no options.
"""

_NO_OPTIONS = "phase '{}' asked a decision with no options"
_FAILED = Text(
    "Plugin '{plugin}' failed{card}: {error} ({place})",
    "El plugin '{plugin}' falló{card}: {error} ({place})",
)


@dataclass(eq=False, slots=True)
class Checkpoint:
    """Counts phase boundaries and past turns' work, and copies the state at the `wanted` one.

    A game that is `sampled` copies it at each one, which costs less than replaying every move.
    """

    state: State
    tape: list[Entry]
    wanted: int
    sampled: bool
    work: int
    passed: int = 0
    tape_at: int = 0
    latest: State | None = None
    watcher: Callable[[State], object] | None = None


class Run:
    """A game in motion: a snapshot from a phase boundary, and the answers given since.

    A generator cannot be copied, so a twin is made by replaying the tape on the snapshot.
    """

    __slots__ = ("_lister", "_steps", "checkpoint", "decision", "state", "tape")

    def __init__(self, snapshot: State, tape: Sequence[Entry] = (), keep: int = 0) -> None:
        """It copies the state at boundary number `keep`, or with -1 at every one."""
        self.state = snapshot._copy()
        self.tape: list[Entry] = []
        self.decision: Decision | None = None
        work = -sum(snapshot._spent.values())
        self.checkpoint = Checkpoint(snapshot, self.tape, keep, keep < 0, work)
        self._steps = _turns(self.state, self.checkpoint)
        self._lister = partial(_list_for_a_bot, self.state, self.checkpoint)
        for entry in (None, *tape):
            self.enter(entry)

    def enter(self, entry: Entry | None) -> Any:
        """Go on from an option's place, or a legal move of any twin's. None starts the game."""
        move: Any = entry
        if isinstance(entry, int):
            assert self.decision is not None
            move = self.decision.options[entry]
            self.tape.append(move if type(self.decision) is LazyDecision else entry)
        elif entry is not None:
            self.tape.append(entry)
            if not isinstance(entry, Move):
                return entry(self.state)
            move = _own(self.state, entry) if entry.args else entry
        try:
            self.decision = decision = self._steps.send(move)
            self.state._spend("decisions", MAX_DECISIONS)
        except GameOver:
            self.decision = None
        else:
            if type(decision) is LazyDecision:
                decision.lister = self._lister
            elif not decision.options:
                raise ValueError(_NO_OPTIONS.format(self.state.phase))
        return move

    def list_options(self) -> None:
        """Have a lazy decision list its options now, while a failure can still be taken back."""
        decision = self.decision
        if type(decision) is LazyDecision and (listing := decision.listing):
            try:
                decision.options = _list(self.state, self.checkpoint, listing)
                decision.listing = None
            except GameOver:
                self.decision = None

    def since_boundary(self) -> tuple[State, list[Entry]]:
        """The latest snapshot and the tape since, of a run that takes every one."""
        mine = self.checkpoint
        return (mine.latest, self.tape[mine.tape_at :]) if mine.latest else (mine.state, self.tape)

    def boundary(self) -> State | None:
        """That snapshot, if the pending question is the first since."""
        state, tape = self.since_boundary()
        return None if tape else state

    def twin(self) -> Run:
        mine = self.checkpoint
        if mine.latest:
            self._advance(mine.latest, mine.tape_at)
        twin = Run(mine.state, self.tape, keep=mine.passed)
        if latest := twin.checkpoint.latest:
            for run in (self, twin):
                run._advance(latest, twin.checkpoint.tape_at)
        if type(twin.decision) is LazyDecision:
            if not isinstance(self.decision, LazyDecision):
                twin.list_options()  # Listing them is what ended this game.
            elif self.decision.listing is None:
                options, state = self.decision.options, twin.state
                twin.decision.listing = lambda: [_own(state, move) for move in options]
        return twin

    def _advance(self, snapshot: State, cut: int) -> None:
        """Start from a later boundary from now on, so that the next twin replays little."""
        mine = self.checkpoint
        mine.state, mine.latest, mine.passed, mine.wanted = snapshot, None, 0, 0
        del self.tape[:cut]


def _own(state: State, move: Move) -> Move:
    """The same move with this state's cards, since each twin makes card objects of its own."""
    args = list(move.args)
    for at, arg in enumerate(args):
        if type(arg) is Card and (card := state._copies[arg.serial]) is not arg:
            # In a sample, another copy of the card may have been drawn in its place.
            if card is None or card.id != arg.id:
                pile = state.cards(arg.zone.name, arg.controller)
                card = next((other for other in pile if other.id == arg.id), arg)
            args[at] = card
    return move if tuple(args) == move.args else Move(move.verb, *args)


def _list(state: State, checkpoint: Checkpoint, listing: Listing) -> tuple[Move, ...]:
    """Listing leaves the turn's budget as it was, or a replay that skips it would differ."""
    spent, before = state._spent, state._spent["steps"]
    options = tuple(state.reading(listing))
    checkpoint.work += spent["steps"] - before
    spent["steps"] = before
    if not options:
        raise ValueError(_NO_OPTIONS.format(state.phase))
    return options


def _list_for_a_bot(state: State, checkpoint: Checkpoint, listing: Listing) -> tuple[Move, ...]:
    """After a trusted move the options are listed outside `Game.apply`, which handles failures."""
    try:
        return _list(state, checkpoint, listing)
    except GameOver:
        state.result = None  # The bot is in mid-thought, so it is left with the default.
        return ()
    except Exception as error:
        raise blame(error, state, None) from error


def blame(error: Exception, state: State, move: Move | None) -> TapeteError:
    """Name the plugin whose code raised, and the card that it was working for."""
    if isinstance(error, TapeteError):
        return error
    rules: Any = state.rules
    frames = list(traceback.walk_tb(error.__traceback__))
    modules = {frame.f_globals.get("__name__", "").partition(".")[0] for frame, _ in frames}
    culprits = [plugin.name for plugin in rules.plugins if plugin.package in modules]
    card = state.acting or next((a for a in (move.args if move else ()) if type(a) is Card), None)
    message = _FAILED.format(
        plugin=culprits[-1] if culprits else rules.variant.name,
        card=Text(f" on the card '{card.name}'", f" con la carta '{card.name}'") if card else "",
        error=f"{type(error).__name__}: {error}",
        place=f"{frames[-1][0].f_code.co_filename}:{frames[-1][1]}",
    )
    return RulesError(message)


def _turns(state: State, checkpoint: Checkpoint) -> Steps[None]:
    rules = state.rules
    if state.result:
        raise GameOver
    while True:
        phase = state.phase
        outcome: Any = rules.phases[phase](state)
        if type(outcome) is GeneratorType or (outcome and isinstance(outcome, Generator)):
            outcome = yield from outcome
        rules._referee(state)
        if state._queue or state._proposed:
            yield from state.resolve()
        following = outcome or state._goal or rules._next_phase[phase]
        if rules._added_phases and following and following != phase:
            detour = rules._detour(phase, following)
            following, state._goal = (detour, following) if detour else (following, "")
        if state.out and state.active in state.out and phase != "setup":
            following, state._goal = None, ""
        if following is None:
            # What is set off as things expire may itself be for this turn only.
            while state._expire():
                yield from state.resolve()
            _begin_turn(state, checkpoint)
            following = rules.first_phase
        state.phase = following
        if state._astray:
            state._forget_astray()
        if following != phase and "phase" in state._listeners:
            state.announce(Event("phase", state.active, detail=following))
            yield from state.resolve()
        state.spend_step()
        checkpoint.passed += 1
        if checkpoint.sampled or checkpoint.passed == checkpoint.wanted:
            checkpoint.latest, checkpoint.tape_at = state._copy(), len(checkpoint.tape)


def _begin_turn(state: State, checkpoint: Checkpoint) -> None:
    limit = state.rules.house["max_turns"]
    if state.turn >= limit:
        state._overrun(limit, Text("turns", "turnos"), blame=False)
    seat = state.next_active if state.turn else state.first
    state.active = state.beside(seat, state.direction) if seat in state.out else seat
    state.next_active = state.beside(state.active, state.direction)
    state.turn += 1
    checkpoint.work += sum(state._spent.values())
    state._spent = dict.fromkeys(state._spent, 0)
    state.log.append(Event("turn", state.active, amount=state.turn))
    if checkpoint.watcher:
        checkpoint.watcher(state)
