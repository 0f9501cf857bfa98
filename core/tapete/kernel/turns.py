"""The loop of turns and phases, and the tape that lets it be copied in mid-flight."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import Any

from tapete.kernel.moves import Decision, Steps
from tapete.kernel.redeal import Redeal
from tapete.kernel.state import MAX_DECISIONS, Event, GameOver, State
from tapete.kernel.variant import referee
from tapete.text import Text


class Checkpoint:
    """Counts phase boundaries and past turns' work, and copies the state at the `wanted` one."""

    __slots__ = ("passed", "state", "tape", "tape_at", "wanted", "work")

    def __init__(self, state: State, tape: list[int | Redeal], wanted: int) -> None:
        self.state = state
        self.tape = tape
        self.wanted = wanted
        self.passed = self.tape_at = 0
        self.work = -sum(state._spent.values())


class Run:
    """A game in motion: a snapshot from a phase boundary, and the answers given since.

    A generator cannot be copied, so a twin is made by replaying the tape on the snapshot.
    """

    __slots__ = ("_checkpoint", "_steps", "decision", "state", "tape")

    def __init__(self, snapshot: State, tape: Sequence[int | Redeal] = (), keep: int = 0) -> None:
        self.state = snapshot._copy()
        self.tape: list[int | Redeal] = []
        self.decision: Decision | None = None
        self._checkpoint = Checkpoint(snapshot, self.tape, keep)
        self._steps = _turns(self.state, self._checkpoint)
        self._resume(None)
        for entry in tape:
            if isinstance(entry, Redeal):
                self.redeal(entry)
            else:
                self.answer(entry)

    @property
    def work(self) -> int:
        return self._checkpoint.work + sum(self.state._spent.values())

    def answer(self, index: int) -> None:
        assert self.decision is not None
        self.tape.append(index)
        self._resume(self.decision.options[index])

    def redeal(self, deal: Redeal) -> None:
        self.tape.append(deal)
        deal.apply(self.state)

    def twin(self) -> Run:
        mine = self._checkpoint
        twin = Run(mine.state, self.tape, keep=mine.passed)
        if mine.passed:
            # Both start from the latest boundary from now on, so the next twin replays little.
            theirs = twin._checkpoint
            mine.state, cut = theirs.state, theirs.tape_at
            for run in (self, twin):
                del run.tape[:cut]
                run._checkpoint.passed = run._checkpoint.wanted = 0
        return twin

    def rewound(self, length: int) -> Run:
        """A fresh run with only the first `length` entries of the tape."""
        return Run(self._checkpoint.state, self.tape[:length])

    def _resume(self, move: Any) -> None:
        try:
            self.decision = self._steps.send(move)
            self.state._spend("decisions", MAX_DECISIONS)
        except GameOver:
            self.decision = None
        else:
            if not self.decision.options:
                raise ValueError(f"phase '{self.state.phase}' asked a decision with no options")


def _turns(state: State, checkpoint: Checkpoint) -> Steps[None]:
    rules = state.rules
    while True:
        phase = state.phase
        outcome: Any = rules.phases[phase](state)
        if isinstance(outcome, Generator):
            outcome = yield from outcome
        referee(state)
        if state._queue:
            yield from state.resolve()
        following = outcome or rules._next_phase[phase]
        if following is None:
            state._expire()
            yield from state.resolve()
            _begin_turn(state, checkpoint)
            following = rules.first_phase
        state.phase = following
        state.spend_step()
        checkpoint.passed += 1
        if checkpoint.passed == checkpoint.wanted:
            checkpoint.state, checkpoint.tape_at = state._copy(), len(checkpoint.tape)


def _begin_turn(state: State, checkpoint: Checkpoint) -> None:
    limit = state.rules.house["max_turns"]
    if state.turn >= limit:
        state._overrun(limit, Text("turns", "turnos"), blame=False)
    state.active = state.next_active if state.turn else state.first
    state.next_active = (state.active + 1) % len(state.seats)
    state.turn += 1
    checkpoint.work += sum(state._spent.values())
    state._spent = dict.fromkeys(state._spent, 0)
    state.log.append(Event("turn", state.active, amount=state.turn))
