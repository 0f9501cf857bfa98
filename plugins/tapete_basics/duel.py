"""Rules that the duel games have in common."""

from __future__ import annotations

from collections.abc import Iterable

from tapete import Card, Decision, Move, State, Steps, Text
from tapete_basics.proposing import allowed

_NO_LIFE = Text("life reached 0", "la vida llegó a 0")
_WHICH = Text("Choose an ability.", "Elige una habilidad.")


def check_life(state: State) -> None:
    """Eliminate each player who is out of life. If that is all of them, it is a draw."""
    life = state.counters["life"]
    if min(life) <= 0:
        state.eliminate([seat for seat, left in enumerate(life) if left <= 0], _NO_LIFE)


def activations(
    state: State, cards: Iterable[Card], funds: int, seat: int | None = None
) -> list[Move]:
    """The move `activate CARD`, for each of these with an ability ready and within `funds`.

    With a `seat`, its laws count too, and its cards whose abilities work out of play.
    """
    for zone in state.rules.active_zones if seat is not None else ():
        cards = [*cards, *(one for one in state.cards(zone, seat or 0) if one.controller == seat)]
    moves, gifts = [], state.rules._gifts
    for card in cards:
        if not gifts and card.zone.in_play:
            # Most cards have nothing to activate, or too dear, which then shows at a glance.
            printed = card.definition.abilities.activated
            if not printed or (printed[0].price > funds and len(printed) == 1):
                continue
        if _is_ready(state, card, funds) and allowed(state, "activated", card.controller, card):
            moves.append(Move("activate", card))
    return moves


def _is_ready(state: State, card: Card, funds: int) -> bool:
    for abilities in state.abilities(card):
        for one in abilities.activated:
            if one.price <= funds and one.possible(state, card):
                return True
    return False


def activate(state: State, card: Card) -> Steps[None]:
    """Use a card's activated ability, asking which if it has several."""
    abilities = list({one: 0 for its in state.abilities(card) for one in its.activated})
    chosen = abilities[0]
    if card.zone.seen_by != "all":
        state.reveal(card)
    if len(abilities) > 1:
        ready = {Move("mode", n): a for n, a in enumerate(abilities, 1) if a.possible(state, card)}
        notes = [ability.text for ability in ready.values()]
        chosen = ready[
            (yield Decision(card.controller, list(ready), _WHICH, card=card, notes=notes))
        ]
    state.emit("activated", card.controller, card)
    yield from chosen.run(state, card)


def has_targets(state: State, card: Card) -> bool:
    """Whether a card that resolves and leaves has what its effect needs."""
    effect = card.definition.abilities.effect
    return effect is None or effect.possible(state, card)
