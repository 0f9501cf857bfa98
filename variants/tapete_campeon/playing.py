"""Playing a card: payment, Ritual sacrifices, lane or bearer, then the script's own choices."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache

import tapete_basics as basics
from tapete import Card, CardDef, Decision, Event, Move, State, Steps, Text
from tapete.files import fold
from tapete.kernel.cards import FACE_UP
from tapete_basics.unit_words import sacrifice
from tapete_campeon.board import step_or_swap, to_graveyard
from tapete_campeon.resources import covers, unused
from tapete_dsl import Price

Types = Callable[[str], bool]
UTILITIES: Types = {"utilidad"}.__contains__
POWERS: Types = {"utilidad", "secreto"}.__contains__
ALL_BUT_SECRETS: Types = "secreto".__ne__
"""It takes in the types that plugins add."""

_SACRIFICE = Text(
    "Choose a Unit to sacrifice ({n} of {due}).",
    "Elige una Unidad para sacrificar ({n} de {due}).",
)
_CHOSEN = Text(" Chosen: {names}.", " Elegidas: {names}.")
_EQUIPS = Text("{player} plays {card} on {detail}.", "{player} juega {card} sobre {detail}.")
_REANIMATES = Text(
    "{player} plays {card} from the graveyard.", "{player} juega {card} desde el Cementerio."
)
_BEARER = Text("Choose the bearer.", "Elige al portador.")


_plain = cache(Price)


def price_of(state: State, card: Card) -> Price:
    """Its cost after discounts, or its Reanimar from the Cementerio."""
    definition = card.definition
    printed = definition.fields["cost"]
    change = 0 if state.as_printed("cost") else state.stat(card, "cost") - definition.stats["cost"]
    if card.zone.name == "graveyard" or card in state.marks["reanimated"]:
        printed = definition.abilities.keywords["reanimate"]["price"]
    if isinstance(printed, Price) and not change:
        return printed
    if isinstance(printed, int):
        return _plain(max(0, printed + change))
    total = left = max(0, printed.total + change)
    kinds = []
    for kind, least in printed.kinds:
        kinds.append((kind, min(least, left)))
        left -= kinds[-1][1]
    return Price(total, tuple(kinds))


@lru_cache(maxsize=8)
def _reanimable(graveyard: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple([card for card in graveyard if "reanimate" in card.definition.stats])


def within_reach(state: State, seat: int) -> tuple[Card, ...]:
    """The cards in a hand, and in the Cementerio with Reanimar."""
    return state.zones["hand"][seat] + _reanimable(state.zones["graveyard"][seat])


def options(state: State, seat: int, types: Types) -> list[Move]:
    """The cards of these types that a seat can play, and on its own turn its abilities too."""
    funds, moves = unused(state, seat), []
    total, as_printed = sum(funds), state.as_printed("cost")
    for card in within_reach(state, seat):
        definition = card.definition
        # Most cards are in the hand at their printed cost, and many are plainly too dear.
        plain = as_printed and card.zone.name == "hand"
        if (plain and definition.stats["cost"] > total) or not types(definition.type.name):
            continue
        cost = definition.fields["cost"] if plain else price_of(state, card)
        if (type(cost) is int or covers(funds, cost)) and _fits(state, card):
            moves.append(Move("play", card))
    return moves + _activations(state, seat, total) if seat == state.active else moves


def can_play(state: State, card: Card) -> bool:
    return basics.can_pay(state, card.controller, price_of(state, card)) and _fits(state, card)


@lru_cache(maxsize=4096)
def _needs_only_a_lane(card: CardDef) -> bool:
    its = card.abilities
    return "unit" in card.type.traits and not (
        its.requirement or its.effect or "ritual" in card.stats
    )


def _fits(state: State, card: Card) -> bool:
    """Whether it has its sacrifices and extra cost, and its lane, bearer or targets."""
    if _needs_only_a_lane(card.definition) and "would played" not in state._listeners:
        return bool(len(state.zones["board"][card.controller]) < state.rules.house["lanes"])
    abilities, due = card.definition.abilities, card.definition.stats.get("ritual", 0)
    return (
        _has_room(state, card, due)
        and (card.zone.name == "secrets" or basics.allowed(state, "played", card.controller, card))
        and (not due or len(offerings(state, card)) >= due)
        and (not abilities.requirement or abilities.requirement.possible(state, card))
        and (not abilities.effect or abilities.effect.possible(state, card))
    )


def _has_room(state: State, card: Card, sacrifices: int = 0) -> bool:
    kind, units = card.definition.type, len(state.zones["board"][card.controller]) - sacrifices
    if "unit" in kind.traits:
        return bool(units < state.rules.house["lanes"])
    return kind.name != "equipo" or (units > 0 and bool(bearers(state, card)))


def bearers(state: State, card: Card) -> list[Card]:
    """The Unidades that may bear an Equipo."""
    only = card.definition.abilities.keywords.get("equip only", {}).get("kind")
    return [
        unit
        for unit in state.cards("board", card.controller)
        if not state.stat(unit, "cannot be equipped") and (not only or only in unit.definition.tags)
    ]


def count_as_played(state: State, card: Card) -> None:
    key = f"played {card.controller}"
    state.vars[key] = (*state.vars.get(key, ()), card.serial)


def offerings(state: State, card: Card) -> list[Card]:
    """The Unidades that its Ritual accepts: of the Raza that it names, or else of its own."""
    units, own = state.cards("board", card.controller), card.definition.fields["race"]
    if named := card.definition.abilities.keywords["ritual"]["race"]:
        return [unit for unit in units if named in unit.definition.tags]
    return [u for u in units if not own or fold(u.definition.fields["race"] or "") == fold(own)]


def play(state: State, card: Card) -> Steps[None]:
    seat, kind, price = card.controller, card.definition.type.name, price_of(state, card)
    given = state.modifiers.get(card)
    boosts = given and tuple(modifier for modifier in given if modifier.stat != "cost")
    told = _REANIMATES if card.zone.name == "graveyard" else ""
    reanimated, was_set = told or card in state.marks["reanimated"], card.zone.name == "secrets"
    card = state.move(card, "resolving", seat)
    if not was_set:
        count_as_played(state, card)
    yield from basics.pay(state, seat, price, card)
    if "ritual" in card.definition.stats:
        yield from _ritual(state, card)
    extra = card.definition.abilities.requirement
    paid = extra is None or (yield from extra.run(state, card))
    # One cost may have taken what another, or the card itself, needed.
    if not (paid and (yield from basics.takes_effect(state, card)) and _has_room(state, card)):
        state.move(card, "graveyard")
        return
    placed: Card | None = card
    detail = FACE_UP if was_set else ""
    if "unit" in card.definition.type.traits:
        placed = yield from basics.put_on_board(state, seat, card, card)
        if placed and boosts:
            state.modifiers[placed] = boosts
    elif kind == "equipo":
        options = [Move("choose", unit) for unit in bearers(state, card)]
        bearer = (yield Decision(seat, options, _BEARER, card=card)).card
        state.marks["bearer"][placed := state.move(card, "equipment")] = bearer
        told, detail = _EQUIPS, bearer.name
        state.announce(Event("equipped", seat, bearer))
    elif kind == "terreno":
        basics.bury(state, state.cards("terrain", seat))
        yield from state.settle()
        to_graveyard(state, state.cards("terrain", seat))  # There is no room for a spared one.
        placed = state.move(card, "terrain")
    elif "stays" in card.definition.type.traits:
        placed = state.move(card, basics.home(state, card.definition))
    state.emit("played", seat, placed, detail=detail, told=told)
    if reanimated:
        state.vars[f"reanimated {card.serial}"] = placed
        state.emit("reanimated", seat, placed)
    if was_set:
        state.announce(Event("sprung", seat, card))
    if state.holds(card):
        yield from basics.run_effect(state, card)
        state.move(card, "graveyard")


def _ritual(state: State, card: Card) -> Steps[None]:
    chosen: list[Card] = []
    due = card.definition.stats["ritual"]
    for n in range(1, due + 1):
        prompt = _SACRIFICE.format(n=n, due=due)
        if chosen:
            prompt += _CHOSEN.format(names=Text(", ").join(unit.label for unit in chosen))
        options = [Move("choose", unit) for unit in offerings(state, card) if unit not in chosen]
        chosen.append((yield Decision(card.controller, options, prompt, card=card)).card)
    for unit in chosen:
        state.emit("offered", card.controller, unit, card)
    if chosen:
        sacrifice(state, chosen)
        yield from state.settle()


def _activations(state: State, seat: int, funds: int) -> list[Move]:
    zones, used = state.zones, state.marks["activated"]
    cards = zones["champion"][seat] + zones["board"][seat] + zones["equipment"][seat]
    cards += zones["terrain"][seat] + zones["threshold"][seat]
    for artifact in zones["artifact"][seat]:
        if artifact not in used and uses_left(state, artifact):
            cards += (artifact,)
    return basics.activations(state, cards, funds, seat)


def activate(state: State, card: Card) -> Steps[None]:
    """An Artefacto takes a counter for each use, and turns face down when it has no more."""
    artifact = card.zone.name == "artifact"
    if artifact:
        state.marks["used"][card] = state.marks["used"].get(card, 0) + 1
    yield from basics.activate(state, card)
    if artifact and state.holds(card) and not uses_left(state, card):
        exhaust(state, card)


def uses_left(state: State, artifact: Card) -> int:
    return max(0, artifact.definition.stats["uses"] - int(state.marks["used"].get(artifact, 0)))


def exhaust(state: State, artifact: Card) -> None:
    state.emit("exhausted", artifact.controller, state.move(artifact, "exhausted"))


def make(state: State, move: Move) -> Steps[None]:
    """One of the moves that several phases offer."""
    if move.verb == "play":
        yield from basics.play_card(state, move.card)
    elif move.verb == "activate":
        yield from activate(state, move.card)
    else:
        step_or_swap(state, move)
