"""A phase of the turn: who acts in it, one after another or all at once, and for how long."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from tapete import PASS, Decision, Move, State, Steps, at_once
from tapete.kernel.moves import Listing
from tapete_basics import activate, activations, by_hand
from tapete_games import actions, ending
from tapete_games.actions import Deed
from tapete_games.plan import ACTING, ENTERED, STOPPED, Phase, Plan, run, value


def in_order(state: State, seats: Iterable[int]) -> list[int]:
    return sorted(
        seats, key=lambda seat: (seat - state.active) * state.direction % len(state.seats)
    )


def enter(state: State, phase: Phase) -> None:
    """`ACTING` has each seat that is to act, with how many actions it has left, or None."""
    seats = state.playing() if phase.together or phase.around else [state.active]
    seats = value(state, phase.who, state.active) if phase.who else seats
    left = [
        value(state, phase.limit, seat) if phase.limit else None for seat in in_order(state, seats)
    ]
    state.vars |= {
        ENTERED: phase.name,
        ACTING: tuple(zip(in_order(state, seats), left, strict=True)),
    }


def add_actions(state: State, seat: int, amount: int) -> None:
    acting = state.vars.get(ACTING, ())
    state.vars[ACTING] = tuple((s, n if s != seat or n is None else n + amount) for s, n in acting)


def leave(state: State, seat: int) -> None:
    state.vars[ACTING] = tuple(one for one in state.vars.get(ACTING, ()) if one[0] != seat)


def play(plan: Plan, phase: Phase, state: State) -> Steps[str | None]:
    """A phase's own text is done once. Then it goes round, an action at a time."""
    if state.vars[ENTERED] != phase.name:
        stopped = state.vars[STOPPED] in ("deal", "turn" if phase.actions else "deal")
        if stopped or (phase.test and not value(state, phase.test, state.active)):
            return None
        yield from run(state, phase.do)
        enter(state, phase)
        ending.judge(state)
    seats = [
        s for s, left in state.vars[ACTING] if (left is None or left > 0) and s not in state.out
    ]
    if not (phase.actions and seats) or state.vars[STOPPED] in (phase.name, "turn", "deal"):
        return None
    if phase.until and value(state, phase.until, seats[0]):
        return None
    if phase.together:
        yield from by_hand.before_choosing(state, seats) if state.rules.by_hand else ()
        deeds = yield from at_once(state, {s: partial(_choose, state, phase, s) for s in seats})
    else:
        deeds = {seats[0]: (yield from _choose(state, phase, seats[0]))}
    for deed in deeds.values():
        if deed.action:
            add_actions(state, deed.seat, -1) if phase.limit else None
            actions.announce(state, deed)
    for deed in deeds.values():
        if deed.move.verb == "activate":
            yield from activate(state, deed.move.card)
        elif deed.action and deed.seat not in state.out:
            yield from actions.take(plan, state, deed)
        if deed.move.verb == "pass":
            leave(state, deed.seat)
    if phase.around:  # Whoever has acted goes last.
        state.vars[ACTING] = tuple(sorted(state.vars[ACTING], key=lambda one: one[0] in deeds))
    yield from state.resolve()
    ending.judge(state)
    return phase.name if state.vars[ACTING] else None


def _choose(state: State, phase: Phase, seat: int) -> Steps[Deed]:
    own, options = phase.actions, partial(_options, state, phase, seat)
    if phase.must or phase.together or "pass" in own:
        costly = [PASS] if "pass" in own and own["pass"].pay else []

        def ask(listing: Listing) -> Decision:
            return Decision(seat, listing(), phase.prompt, costly=costly)

        alone = state.rules.by_hand and not phase.together
        move = (
            (yield from by_hand.offering(state, seat, options, ask))
            if alone
            else (yield ask(options))
        )
    else:
        move = yield Decision.lazy(seat, options, phase.prompt)
    action = own.get(move.verb)
    if action and move.verb == "pass" and move not in actions.options(state, seat, [action]):
        action = None
    return (yield from actions.declare(state, seat, action, move, phase.together))


def _options(state: State, phase: Phase, seat: int) -> list[Move]:
    moves = actions.options(state, seat, phase.actions.values())
    allowed = "pass" not in phase.actions or PASS in moves
    if "pass" in phase.actions:
        moves = [move for move in moves if move.verb != "pass"]
    passing = [PASS] if not moves or (allowed and not phase.must) else []
    if not state.rules._activating:
        return moves + passing
    zones = [zone for zone in state.rules._zones_in_play if zone != "laws"]
    own = [card for zone in zones for card in state.cards(zone, seat) if card.controller == seat]
    return [*moves, *dict.fromkeys(activations(state, own, 0, seat)), *passing]
