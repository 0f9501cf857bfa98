"""Verbs that make, change and remove the cards in play."""

from __future__ import annotations

from collections.abc import Sequence

from tapete import Card, CardDef, State, Steps, Text
from tapete_basics.points import arrive, bury, leave_play, put_on_board
from tapete_dsl import Boost, CardName, Change, Context, Number, Targets, Verb


def _summon(context: Context, cards: Sequence[Card | CardDef]) -> Steps[None]:
    state, context.it = context.state, None
    for card in cards:
        if isinstance(card, Card):
            state.reveal(card)  # Or a sample could deal it afresh while its place is being chosen.
    for card in cards:
        state.spend_step()
        if isinstance(card, Card) and card.zone.in_play:
            continue
        unit = yield from put_on_board(state, context.you, card, context.source)
        if unit is None:
            return
        context.it = unit
        state.emit("played", context.you, unit)


def _sacrifice(context: Context, cards: list[Card]) -> None:
    bury(context.state, cards)


def _take_control(context: Context, units: list[Card]) -> Steps[None]:
    state = context.state
    for unit in units:
        if unit.controller == context.you:
            continue
        modifiers, counters = state.modifiers.get(unit), state.mark(unit, "counters")
        silenced = state.mark(unit, "silenced")
        if taken := (yield from put_on_board(state, context.you, unit, context.source)):
            context.it = taken
            if modifiers:
                state.modifiers[taken] = modifiers
            if counters:
                state.marks["counters"][taken] = counters
            if silenced:
                state.switch_off(taken)
                state.marks["silenced"][taken] = True
            _hand_over_attached(state, unit, taken)
            state.emit("took", context.you, taken)


def _hand_over_attached(state: State, old: Card, new: Card) -> None:
    for mark in (mark.name for mark in state.rules.marks.values() if mark.attaches):
        for card in [card for card, host in state.marks[mark].items() if host is old]:
            state.marks[mark][state.move(card, card.zone.name, new.controller)] = new


def _transform(context: Context, units: list[Card], into: CardDef) -> None:
    state = context.state
    for unit in units:
        slot = unit.zone.slot_mark
        position = state.marks[slot][unit] if slot else None
        state.remove(unit)
        leave_play(state, unit)
        context.it = new = state.create(into, unit.zone.name, unit.controller)
        if slot:
            state.marks[slot][new] = position
        arrive(state, new)
        state.emit("transformed", context.you, unit, new)


def _silence(context: Context, cards: list[Card]) -> None:
    state = context.state
    for card in cards:
        state.switch_off(card)
        state.modifiers.pop(card, None)
        for name in sorted(card.definition.stats.keys() - card.definition.fields.keys()):
            state.modify(card, name, -card.definition.stats[name])
        state.marks["silenced"][card] = True
        state.emit("changed", context.you, context.source, card)


def _add_counters(context: Context, amount: int, cards: list[Card]) -> None:
    counters = context.state.marks["counters"]
    for card in cards:
        counters[card] = context.state.bounded(counters.get(card, 0) + amount)
        if counters[card] <= 0:
            del counters[card]


def _has_counters(context: Context, amount: int, cards: Sequence[Card] = ()) -> bool:
    return all(context.state.marks["counters"].get(card, 0) >= amount for card in cards)


def _swap_stats(context: Context, units: list[Card]) -> None:
    for unit in units:
        stat = context.state.stat
        _set_stats(
            context, [unit], {"attack": stat(unit, "defense"), "defense": stat(unit, "attack")}
        )


def _set_stats(context: Context, units: list[Card], stats: dict[str, int]) -> None:
    state = context.state
    for unit in units:
        for name, change in [(n, value - state.stat(unit, n)) for n, value in stats.items()]:
            state.modify(unit, name, change)
        state.emit("changed", context.you, context.source, unit)


WORDS = (
    Verb(
        "summon",
        "summon {cards}",
        "invoca {cards}",
        also=("create", "crea", "crear"),
        ignores=("copies", "copias"),
        takes={"cards": CardName("unit", copies=True)},
        run=_summon,
        names_a_card=True,
        example=Text('summon 2 "NAME"', 'invoca 2 "NAME"'),
    ),
    Verb(
        "copy",
        "summon a copy of {units}",
        "invoca una copia de {units}",
        also=("copy", "copia", "copiar"),
        takes={"units": Targets("unit", anywhere=True)},
        run=lambda context, units: _summon(context, [unit.definition for unit in units]),
        names_a_card=True,
        help=Text("The copy is as printed.", "La copia es como la carta impresa."),
        example=Text("copy target unit", "copia una unidad objetivo"),
    ),
    Verb(
        "destroy",
        "destroy {cards}",
        "destruye|destruir {cards}",
        also=("kill", "mata", "matar"),
        takes={"cards": Targets("mortal")},
        run=lambda context, cards: bury(
            context.state, [c for c in cards if not context.state.stat(c, "indestructible")]
        ),
        example=Text("destroy target enemy unit", "destruye una unidad enemiga objetivo"),
    ),
    Verb(
        "sacrifice",
        "sacrifice {cards}",
        "sacrifica {cards}",
        takes={"cards": Targets("mortal", side="friendly")},
        run=_sacrifice,
        example=Text("sacrifice target friendly unit", "sacrifica una unidad aliada objetivo"),
    ),
    Change(
        "give",
        "give {boost} to {to}",
        "da {boost} a {to}",
        also=("impulsa", "impulsar", "otorga", "otorgar", "grant", "dale"),
        takes={"boost": Boost(), "to": Targets("unit", or_zone="hand")},
        help=Text(
            "Without a duration it lasts while the unit stays in play.",
            "Sin duración, dura mientras la unidad siga en juego.",
        ),
        example=Text(
            "give +2/+0 to target unit until end of turn",
            "da +2/+0 a una unidad objetivo hasta el fin del turno",
        ),
    ),
    Verb(
        "silence",
        "silence {cards}",
        "silencia a {cards}",
        takes={"cards": Targets("unit")},
        run=_silence,
        help=Text(
            "It loses its abilities, keywords and boosts.",
            "Pierde sus habilidades, palabras clave y mejoras.",
        ),
        example=Text("silence target unit", "silencia a una unidad objetivo"),
    ),
    Verb(
        "swap stats",
        "swap the attack and defense of {units}",
        "intercambia el ataque y la defensa de {units}",
        also=("swap stats", "invierte", "invertir"),
        takes={"units": Targets("unit")},
        run=_swap_stats,
        example=Text(
            "swap attack and defense of target unit",
            "intercambia el ataque y la defensa de una unidad objetivo",
        ),
    ),
    Verb(
        "take control",
        "take control of {units}",
        "toma el control de {units}",
        also=("gain control", "gana el control", "ganar el control"),
        takes={"units": Targets("unit", side="enemy")},
        run=_take_control,
        help=Text(
            "It keeps its boosts and what it carries, and counts as newly arrived.",
            "Conserva sus mejoras y lo que lleva, y cuenta como recién llegada.",
        ),
        example=Text(
            "take control of target enemy unit", "toma el control de una unidad enemiga objetivo"
        ),
    ),
    Verb(
        "transform",
        "transform {units} into {into}",
        "transforma {units} en {into}",
        also=("convierte", "convertir"),
        takes={"units": Targets("unit"), "into": CardName("unit")},
        run=_transform,
        help=Text("Nothing dies and nothing is played.", "Nada muere y nada se juega."),
        example=Text(
            'transform target unit into "NAME"', 'transforma una unidad objetivo en "NAME"'
        ),
    ),
    Verb(
        "add counters",
        "put {amount:a counter/counters} on {cards}",
        "pon|poner|pone {amount:un contador/contadores} en {cards}",
        also=("add", "adds", "añade", "añadir"),
        units=("counter", "counters", "contador", "contadores"),
        ignores=("sobre",),
        takes={"amount": Number(1), "cards": Targets()},
        run=_add_counters,
        example=Text(
            "at start of your turn, put 1 counter on self",
            "al inicio de tu turno, pon 1 contador en esta carta",
        ),
    ),
    Verb(
        "remove counters",
        "remove {amount:a counter/counters} from {cards}",
        "quita {amount:un contador/contadores} de {cards}",
        also=("retira", "retirar"),
        units=("counter", "counters", "contador", "contadores"),
        takes={"amount": Number(1), "cards": Targets()},
        run=lambda context, amount, cards: _add_counters(context, -amount, cards),
        can=_has_counters,
        payment=True,
        example=Text(
            "activate paying (remove 2 counters from self), draw 1",
            "activar pagando (quitar 2 contadores de esta carta), roba 1",
        ),
    ),
)

REVIVE = Verb(
    "revive",
    "summon {cards}",
    "invoca {cards}",
    also=(
        "revive",
        "revivir",
        "resucita",
        "resucitar",
        "resurrect",
        "put into play",
        "pon en juego",
    ),
    takes={"cards": Targets("unit", zone="graveyard", anywhere=True)},
    run=_summon,
    names_a_card=True,
    help=Text(
        "Free, under your control, from the graveyard unless it says where.",
        "Gratis y bajo tu control; desde el Cementerio si no dice de dónde.",
    ),
    example=Text(
        "revive target friendly unit in graveyard",
        "revive una unidad aliada objetivo en el cementerio",
    ),
)
