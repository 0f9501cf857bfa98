"""Verbs of damage and life."""

from __future__ import annotations

from itertools import product

from tapete import Card, Text
from tapete_basics.points import Hit, heal_player, hurt_players, hurt_units
from tapete_dsl import Change, Context, Number, Targets, Verb

_WON = Text("won by the card {name}", "victoria por la carta {name}")


def _deal(context: Context, amount: int, to: list[Card | int]) -> None:
    state, source = context.state, context.source
    with state.batch():
        hurt_players(state, [Hit(source, seat, amount) for seat in to if isinstance(seat, int)])
        hurt_units(state, [(source, unit, amount) for unit in to if isinstance(unit, Card)])


def _fight(context: Context, subject: list[Card], units: list[Card]) -> None:
    state = context.state
    for source, unit in product(subject, units):
        if state.holds(source) and state.holds(unit) and unit is not source:
            pairs = ((source, unit), (unit, source))
            hurt_units(state, [(one, other, state.stat(one, "attack")) for one, other in pairs])


def _heal(context: Context, amount: int, to: list[int]) -> None:
    for seat in to:
        heal_player(context.state, seat, amount)


def _lose_life(context: Context, amount: int) -> None:
    if amount:
        context.state.add_counter("life", context.you, -amount)
        context.state.emit("lost life", context.you, amount=amount)


WORDS = (
    Verb(
        "deal",
        "deal {amount:damage} to {to}",
        "inflige|infligir {amount:de daño} a {to}",
        also=("haz", "hace", "hacer", "causa", "causar", "inflict"),
        ignores=("daños",),
        takes={"amount": Number(), "to": Targets("unit", players=True)},
        run=_deal,
        example=Text(
            "deal 2 damage to target enemy unit", "inflige 2 de daño a una unidad enemiga objetivo"
        ),
    ),
    Verb(
        "fight",
        "fight {units}",
        "lucha contra {units}",
        also=("lucha", "luchar", "pelea", "pelear"),
        takes={"units": Targets("unit")},
        run=lambda context, units: _fight(context, [context.source], units),
        traits=("unit",),
        help=Text(
            "This unit and that one deal their attack to each other.",
            "Esta unidad y esa se infligen su ataque.",
        ),
        example=Text(
            "on play, fight target enemy unit", "al jugar, lucha contra una unidad enemiga objetivo"
        ),
    ),
    Verb(
        "make fight",
        "make {subject} fight {units}",
        "enfrenta a {subject} contra {units}",
        also=("fight", "fights", "lucha contra", "lucha", "pelea"),
        takes={"subject": Targets("unit"), "units": Targets("unit")},
        run=_fight,
        example=Text(
            "target friendly unit fights target enemy unit",
            "una unidad aliada objetivo lucha contra una unidad enemiga objetivo",
        ),
    ),
    Verb(
        "heal",
        "heal {amount:life}< to {to}>",
        "cura {amount:de vida}< a {to}>",
        also=(
            "gain",
            "gains",
            "restore",
            "gana",
            "ganar",
            "ganas",
            "recupera",
            "recuperar",
            "cúrate",
        ),
        ignores=("vidas", "damage", "daño"),
        takes={"amount": Number(), "to": Targets(cards=False, players=True, or_you=True)},
        run=_heal,
        example=Text("heal 2", "cura 2"),
    ),
    Verb(
        "lose life",
        "lose {amount:life}",
        "pierde|perder {amount:de vida}",
        also=("pierdes",),
        ignores=("vidas",),
        takes={"amount": Number()},
        run=_lose_life,
        help=Text(
            "It is not damage, so it cannot be prevented.", "No es daño, así que no se previene."
        ),
        example=Text("lose 2 life", "pierde 2 vidas"),
    ),
    Verb(
        "pay life",
        "pay {amount:life}",
        "paga {amount:de vida}",
        ignores=("vidas",),
        units=("life", "vida", "vidas"),
        takes={"amount": Number()},
        run=_lose_life,
        can=lambda context, amount: context.state.counters["life"][context.you] >= amount,
        payment=True,
        example=Text("may (pay 2 life, then draw 1)", "puedes (pagar 2 vidas, luego robar 1)"),
    ),
    Change(
        "prevent",
        "prevent {amount:damage}< to {to}>",
        "prevén|prevenir|previene {amount:de daño}< a {to}>",
        also=("evita", "evitar"),
        takes={"amount": Number(), "to": Targets("unit", players=True, or_you=True)},
        stat="shield",
        label=Text("shield", "escudo"),
        help=Text(
            "A shield that damage uses up. Under 'always' it comes off every hit.",
            "Un escudo que el daño va gastando. Con 'siempre' se resta de cada golpe.",
        ),
        example=Text(
            "prevent 3 damage until end of turn", "prevén 3 de daño hasta el fin del turno"
        ),
    ),
    Verb(
        "win",
        "win the game",
        "gana la partida",
        also=("ganas la partida",),
        run=lambda c: c.state.finish([c.you], _WON.format(name=c.source.name)),
        example=Text("win the game if your life >= 30", "gana la partida si tu vida >= 30"),
    ),
)
