"""A normal opening, with a card of the designer's choosing dealt into it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from tapete import CardDef, Deck, Game, Rules, State, Zone

_DEALS = 40


def hand_zone(rules: Rules) -> str:
    """The zone that a player holds: "hand", or else the last that only its owner sees."""
    private = [zone.name for zone in rules.zones.values() if zone.seen_by == "owner"]
    return "hand" if "hand" in private or not private else private[-1]


def game_with(card: CardDef, rules: Rules, players: int, decks: Sequence[Deck], seed: int) -> Game:
    """Play a game's defaults up to the first seat's main phase, and restart there with `card`.

    It takes another card's place, so that hands and piles keep their sizes.
    """
    main_phase = rules.variant.main_phase or rules.first_phase
    for attempt in range(_DEALS):
        game = rules.new_game(seed + attempt, players=players, decks=decks)
        while not game.over and game.state.phase != main_phase:
            game.apply(game.decision.default or game.decision.options[0])
        if game.state.active == 0:
            break
    position, home = _position(game.state), _home(card, rules)
    side = position if home.shared else position["p1"]
    side[home.name] = (
        {**side[home.name], 1: card.name} if home.slot_mark else [card.name, *side[home.name][1:]]
    )
    # A counter that is printed on a card which starts in play, such as life, comes from the card.
    for name in card.stats.keys() & rules.counters if home.in_play else ():
        position["p1"].pop(name, None)
    return rules.new_game(seed, players=players, decks=decks, position=position)


def _home(card: CardDef, rules: Rules) -> Zone:
    """The hand, or for a type of card that is never held, the first zone made for it."""
    zones = list(rules.zones.values())
    made_for = [zone for zone in zones if card.type.name in zone.holds]
    hand = rules.zones.get(hand_zone(rules), zones[0])
    return hand if "held" in card.type.traits or hand in made_for or not made_for else made_for[0]


def _position(state: State) -> dict[str, Any]:
    def cards(zone: Zone, seat: int) -> object:
        found = state.cards(zone.name, seat)
        if zone.slot_mark:
            return {state.mark(card, zone.slot_mark): card.name for card in found}
        return [card.name for card in found]

    zones = state.rules.zones.values()
    position: dict[str, Any] = {zone.name: cards(zone, 0) for zone in zones if zone.shared}
    for seat in state.seats:
        side: dict[str, Any] = {zone.name: cards(zone, seat) for zone in zones if not zone.shared}
        for name, values in state.counters.items():
            group, _, member = name.rpartition(".")
            (side.setdefault(group, {}) if group else side)[member] = values[seat]
        position[f"p{seat + 1}"] = side
    return {**position, "active": "p1", "turn": max(state.turn, 1)}
