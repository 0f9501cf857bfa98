"""What each part gives a game that does not have it yet, so that the part's words just work."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import tapete
from tapete import Counter, Draft, Field, State, Steps, Text, Zone
from tapete_basics.duel import check_life

_STARTING_LIFE = Field.number(
    "starting_life",
    Text("starting_life", "vida_inicial"),
    1,
    default=20,
    help=Text("Each player's life.", "La vida de cada jugador."),
)


def piles(rules: Draft) -> None:
    zones = (
        Zone("deck", Text("Deck", "Mazo")),
        Zone("hand", Text("Hand", "Mano"), seen_by="owner", dealt_from="deck"),
        Zone("graveyard", Text("Discards", "Descarte"), seen_by="all"),
    )
    rules.add(*(zone for zone in zones if not rules.has(Zone, zone.name)))


def units(rules: Draft) -> None:
    if not any(zone.in_play for zone in rules.variant.zones):
        rules.add(Zone("board", Text("Board", "Mesa"), seen_by="all", in_play=True))


def turns(rules: Draft) -> None:
    """A game that lists either event in its `events` emits that one itself."""
    first, last = (list(rules.variant.phases)[at] for at in (0, -1))
    for event, name, where in (
        ("turn started", Text("turn start", "inicio del turno"), {"before": first}),
        ("turn ended", Text("turn end", "fin del turno"), {"after": last}),
    ):
        if event not in rules.variant.events:
            rules.narrate(event, "")
            rules.add_phase(name, partial(_announce, event), **where)


def _announce(event: str, state: State) -> None:
    state.emit(event, state.active)


def life(rules: Draft) -> None:
    if not rules.has(Counter, "life"):
        rules.add(Counter("life", Text("Life", "Vida")), _STARTING_LIFE)
        rules.wrap_phase("setup", _with_life)
        rules.wrap(tapete.complete_position, _position)
    if tapete.referee not in rules.variant.answers:
        rules.wrap(tapete.referee, _referee)


def _with_life(inner: Callable[[State], Steps[str | None]], state: State) -> Steps[str | None]:
    _position(lambda *_: None, state, frozenset())
    return (yield from inner(state))


def _position(inner: Callable[..., None], state: State, given: frozenset[tuple[str, int]]) -> None:
    for seat in (seat for seat in state.seats if ("life", seat) not in given):
        state.counters["life"][seat] = state.rules.house["starting_life"]
    inner(state, given)


def _referee(inner: Callable[[State], None], state: State) -> None:
    inner(state)
    check_life(state)
