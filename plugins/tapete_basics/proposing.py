"""Deaths, damage, healing, draws and discards are proposed first, for cards to replace them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from tapete import Card, Draft, Event, State
from tapete_basics.points import (
    Hit,
    bury,
    draw_card,
    heal_player,
    hurt_players,
    hurt_units,
    spare,
)

Blows = Sequence[tuple[Card, Card, int]]


def _damage(state: State, source: Card, victim: Card | int, amount: int) -> Event:
    detail = "" if state.acting else "combat"
    return Event("damaged", source.controller, source, victim, amount, detail)


def would_deal(state: State, source: Card, victim: Card | int, amount: int) -> int:
    """What replacements would leave of some damage. Nothing changes."""
    if not state.listening("would damaged"):
        return amount
    return state.preview(_damage(state, source, victim, amount))


def propose_damage(state: State, source: Card, victim: Card | int, amount: int) -> int:
    """How much of some damage lands now. For rules that deal it without `hurt_units`."""
    if not state.listening("would damaged"):
        return amount

    def finish(left: int) -> None:
        if isinstance(victim, int):
            hurt_players(state, [Hit(source, victim, left)] * bool(left))
        elif left and state.holds(unit := state.current(victim)):
            hurt_units(state, [(source, unit, left)])

    return state.propose(_damage(state, source, victim, amount), finish)


def _hurt_players(
    inner: Callable[[State, Sequence[Hit]], list[Hit]], state: State, hits: Sequence[Hit]
) -> list[Hit]:
    if "would damaged" in state._listeners:
        hits = [Hit(*hit[:2], propose_damage(state, *hit)) for hit in hits]
    return inner(state, hits)


def _hurt_units(inner: Callable[[State, Blows], None], state: State, blows: Blows) -> None:
    inner(state, [(*blow[:2], propose_damage(state, *blow)) for blow in blows])


def _heal(inner: Callable[[State, int, int], None], state: State, seat: int, amount: int) -> None:
    event = Event("healed", seat, amount=amount)
    inner(state, seat, state.propose(event, partial(heal_player, state, seat)))


def _draw(inner: Callable[[State, int], Card | None], state: State, seat: int) -> Card | None:
    goes_on = "would drew" not in state._listeners or state.propose(
        Event("drew", seat, amount=1), lambda left: left and draw_card(state, seat)
    )
    return inner(state, seat) if goes_on else None


def would_die(state: State, card: Card) -> bool:
    """Whether a card's death would go ahead at once. Nothing changes."""
    return not state.listening("would died") or bool(state.preview(_death(card)))


def _death(card: Card) -> Event:
    return Event("died", card.controller, card, amount=1)


def killed(state: State, source: Card, victim: Card) -> None:
    """Log a deadly blow. It is no kill until the death is sure."""
    if would_die(state, victim):
        state.emit("killed", source.controller, source, victim)
    else:
        state.marks["slayer"][victim] = source


def propose_deaths(state: State, cards: Sequence[Card]) -> list[Card]:
    """Those of these that die now. The others bear the mark "dying" until that is settled."""

    def finish(card: Card, left: int) -> None:
        state.marks["dying"].pop(card, None)
        if state.holds(card := state.current(card)):
            if left:
                bury(state, [card])
            else:
                state.marks["slayer"].pop(card, None)
                spare(state, card)

    dead = list(cards)
    if "would died" in state._listeners:
        dead = [card for card in cards if state.propose(_death(card), partial(finish, card))]
    for card in cards:
        if card not in dead:
            state.marks["dying"][card] = True
        elif source := state.marks["slayer"].pop(card, None):
            state.emit("killed", source.controller, source, card)
    return dead


def _bury(
    inner: Callable[[State, Sequence[Card]], None], state: State, cards: Sequence[Card]
) -> None:
    inner(state, propose_deaths(state, cards))


def may_block(state: State, blocker: Card, attacker: Card) -> bool:
    """Whether the cards' own limits on who blocks whom allow it."""
    return allowed(state, "blocked", blocker.controller, blocker, attacker)


def allowed(
    state: State, event: str, seat: int, card: Card | None = None, other: Card | None = None
) -> bool:
    """Whether no card says that this cannot happen. Rules ask it for a `stoppable` happening."""
    heard = f"would {event}" in state._listeners
    return not heard or bool(state.preview(Event(event, seat, card, other, 1)))


def install(rules: Draft) -> None:
    rules.wrap(hurt_players, _hurt_players)
    rules.wrap(hurt_units, _hurt_units)
    rules.wrap(heal_player, _heal)
    rules.wrap(draw_card, _draw)
    rules.wrap(bury, _bury)
