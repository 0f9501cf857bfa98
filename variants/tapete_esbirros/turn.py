"""Set-up, and the turn around the battle: Inicial, Decisiones and Final."""

from __future__ import annotations

from tapete import PASS, Card, Decision, Move, State, Steps, Text
from tapete_basics import (
    activate,
    activations,
    arrive,
    discard,
    has_targets,
    play_card,
    run_effect,
    takes_effect,
)
from tapete_esbirros.table import DISCARDS, has_room, restock

_DECIDE = Text(
    "Summon, buy or play a card. Pass to go to battle.",
    "Invoca, compra o juega una carta. Pasa para ir a la batalla.",
)
_SUMMONS = Text("{player} summons {card}.", "{player} invoca {card}.")
_BUY = Move("buy")


def set_up(state: State) -> None:
    state.first = state.random("coin").below(2)
    for card in state.rules.cards.values():
        pile = {"esbirro": "", "global": "globals"}.get(card.type.name, "market")
        for _ in range(card.fields["copies"] if pile and not card.token else 0):
            state.create(card, pile)
    state.shuffle("globals")
    state.shuffle("market")
    state.counters["mana"] = [state.rules.house["starting_mana"]] * 2
    complete_position(state, frozenset())


def complete_position(state: State, given: frozenset[tuple[str, int]]) -> None:
    for seat in state.seats:
        if ("life", seat) not in given:
            state.counters["life"][seat] = state.rules.house["starting_life"]
    state.vars["supply"] = tuple(
        (Move("summon", card.name), card)
        for card in state.rules.cards.values()
        if card.type.name == "esbirro" and card.fields["cost"] is not None and not card.token
    )


def start(state: State) -> Steps[None]:
    """Inicial: take mana, then flip a global card."""
    you = state.active
    state.counters["played"] = [0, 0]
    for mark in ("wounds", "activated"):
        state.marks[mark].clear()
    for unit in state.cards("board", you):
        state.marks["sick"].pop(unit, None)
    income = state.rules.house["mana_per_turn"]
    gain_mana(state, you, min(income, 1) if state.turn == 1 else income)
    state.emit("turn started", you)
    yield from state.resolve()
    if card := state.draw(restock(state, "globals"), "global", you, "flipped global"):
        yield from run_effect(state, card)


def gain_mana(state: State, seat: int, amount: int) -> None:
    if amount:
        state.add_counter("mana", seat, amount)
        state.emit("gained mana", seat, amount=amount)


def market_price(state: State, seat: int) -> int:
    price: int = state.rules.house["market_price"]
    return max(0, price - state.stat(seat, "market discount"))


def decisions(state: State) -> Steps[str | None]:
    """Decisiones: summon, buy and play, in any order."""
    you = state.active
    move = yield Decision.lazy(you, lambda: _options(state, you), _DECIDE)
    if move.verb == "pass":
        return None
    if move.verb == "summon":
        definition = state.rules.cards[str(move.args[0])]
        state.add_counter("mana", you, -definition.fields["cost"])
        unit = state.create(definition, "board", you)
        arrive(state, unit)
        state.emit("played", you, unit, told=_SUMMONS)
    elif move.verb == "buy":
        state.add_counter("mana", you, -market_price(state, you))
        state.draw(restock(state, "market"), "hand", you, "bought")
    elif move.verb == "activate":
        yield from activate(state, move.card)
    elif move.verb == "set":
        state.add_counter("played", you, 1)
        state.emit("set", you, state.move(move.card, "traps"))
    else:
        yield from play_card(state, move.card)
    return "decisions"


def _options(state: State, you: int) -> list[Move]:
    mana, options = state.counters["mana"][you], []
    if has_room(state, you):
        options += [move for move, card in state.vars["supply"] if card.fields["cost"] <= mana]
    if mana >= market_price(state, you) and (
        state.cards("market") or state.cards(DISCARDS["market"])
    ):
        options.append(_BUY)
    for card in () if state.counters["played"][you] else state.cards("hand", you):
        if card.definition.type.name == "trampa":
            options.append(Move("set", card))
        elif has_targets(state, card):
            options.append(Move("play", card))
    return [*options, *activations(state, state.cards("board", you), mana, you), PASS]


def can_play(state: State, card: Card) -> bool:
    return not state.counters["played"][card.controller] and has_targets(state, card)


def play(state: State, card: Card) -> Steps[None]:
    """An action from the hand, or a set trap: it resolves, and is discarded."""
    card = state.move(card, "resolving")
    state.add_counter("played", card.controller, 1)
    if (yield from takes_effect(state, card)):
        state.emit("played", card.controller, card)
        yield from run_effect(state, card)
    discard(state, card)


def end(state: State) -> Steps[None]:
    """Final: wounds heal, before and after the end-of-turn abilities."""
    state.marks["wounds"].clear()
    state.emit("turn ended", state.active)
    yield from state.resolve()
    state.marks["wounds"].clear()
    for card in state.cards("global"):
        discard(state, card)
