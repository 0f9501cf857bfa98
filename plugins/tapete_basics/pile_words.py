"""Verbs that move cards between hands and piles."""

from __future__ import annotations

from tapete import NO, YES, Card, CardDef, Decision, Steps, Text
from tapete_basics.points import discard, draw_card, draw_pile, leave_play
from tapete_dsl import CardName, Context, Destination, Location, Number, Targets, Verb

_DISCARD = Text("Choose a card to discard.", "Elige una carta para descartar.")
_KEEP = Text("Choose the card to keep.", "Elige la carta que te quedas.")
_ON_TOP = Text("Leave {name} on top?", "¿Dejas {name} encima?")

HAND = Location(
    "hand",
    "hand",
    "la mano",
    also=("hands", "manos"),
    zone="hand",
    example=Text("heal count(friendly cards in hand)", "cura cantidad(cartas aliadas en mano)"),
)


def _draw(context: Context, amount: int) -> None:
    for _ in range(amount):
        context.state.spend_step()
        if draw_card(context.state, context.you) is None:
            return


def _discard_these(context: Context, cards: list[Card]) -> None:
    with context.state.batch():
        for card in cards:
            context.state.emit("discarded", context.you, discard(context.state, card))


def _discard(context: Context, amount: int) -> Steps[None]:
    for _ in range(amount):
        card = yield from context.choose(context.state.cards("hand", context.you), _DISCARD)
        if card is None:
            return
        _discard_these(context, [card])


def _mill(context: Context, amount: int) -> None:
    state, you = context.state, context.you
    for card in state.cards(draw_pile(state, you), you)[:amount]:
        context.it = discard(state, card)
        state.emit("milled", you, context.it)


def _send(context: Context, cards: list[Card], to: Location) -> None:
    state, zone = context.state, context.state.rules.zones[to.zone]
    shuffled = {}
    for card in cards:
        allowed = not zone.holds or card.definition.type.name in zone.holds
        if not (allowed and state.holds(card)) or _is_fixed(card):
            continue
        seat = context.you if card.zone.shared else card.owner
        state.emit("moved", context.you, card, detail=Text(to.wording("en"), to.wording("es")))
        state.move(card, to.zone, seat, top=to.top)
        if card.zone.in_play:
            leave_play(state, card)
        shuffled[0 if zone.shared else seat] = zone.seen_by == "none" and not to.top
    for seat in (seat for seat, needed in shuffled.items() if needed):
        state.shuffle(to.zone, seat)


def _is_fixed(card: Card) -> bool:
    """Whether the rules own its place: it cannot die, or it is resolving."""
    return card.zone.name == "resolving" or (
        card.zone.in_play and "mortal" not in card.definition.type.traits
    )


def _exile(context: Context, cards: list[Card]) -> None:
    state = context.state
    for card in cards:
        if state.holds(card) and not _is_fixed(card):
            state.reveal(card)
            state.emit("exiled", context.you, card)
            state.remove(card)
            if card.zone.in_play:
                leave_play(state, card)


def _reveal(context: Context, cards: list[Card]) -> None:
    for card in cards:
        context.state.reveal(card)
        context.state.emit("revealed", card.controller, card)


def take_found(context: Context, cards: list[Card]) -> None:
    """Show the cards that were found, and put them in the hand."""
    for card in cards:
        context.state.reveal(card)
        context.state.emit("found", context.you, context.state.move(card, "hand", context.you))


def _top(context: Context, amount: int) -> tuple[Card, ...]:
    state, you = context.state, context.you
    cards = state.cards(draw_pile(state, you), you)[:amount]
    for card in cards:
        state.reveal(card, you)
    return cards


def _dig(context: Context, amount: int) -> Steps[None]:
    state, cards = context.state, _top(context, amount)
    kept = yield from context.choose(cards, _KEEP)
    for card in cards:
        moved = state.move(card, "hand" if card is kept else card.zone.name, context.you)
        if card is kept:
            state.emit("found", context.you, moved)


def _scry(context: Context, amount: int) -> Steps[None]:
    for card in _top(context, amount):
        prompt = _ON_TOP.format(name=card.name)
        if (yield Decision(context.you, (YES, NO), prompt, YES, context.source)).verb == "no":
            context.state.move(card, card.zone.name, context.you)


def _conjure(context: Context, cards: list[CardDef]) -> None:
    state = context.state
    for definition in cards:
        state.spend_step()
        context.it = state.create(definition, "hand", context.you)
        state.reveal(context.it)
        state.emit("found", context.you, context.it)


def _steal(context: Context, cards: list[Card]) -> None:
    state = context.state
    for card in cards:
        # A new copy, so that the thief owns it. It is shown, as it is in no deck list.
        state.remove(card)
        _conjure(context, [card.definition])


WORDS = (
    HAND,
    Verb(
        "draw",
        "draw {amount:a card/cards}",
        "roba {amount:una carta/cartas}",
        also=("robas",),
        takes={"amount": Number(1)},
        run=_draw,
        example=Text("draw 2 cards", "roba 2 cartas"),
    ),
    Verb(
        "discard",
        "discard {amount:a card/cards}",
        "descarta {amount:una carta/cartas}",
        also=("descartas",),
        takes={"amount": Number(1)},
        run=_discard,
        can=lambda context, amount: len(context.state.cards("hand", context.you)) >= amount,
        example=Text("discard 1", "descarta 1"),
    ),
    Verb(
        "discard these",
        "discard {cards} from [your|their] hand",
        "descarta {cards} de [tu|su] mano",
        takes={"cards": Targets(zone="hand", side="friendly", yours=True)},
        run=_discard_these,
        example=Text("discard 2 random cards", "descarta 2 cartas aleatorias"),
    ),
    Verb(
        "mill",
        "mill {amount:a card/cards}",
        "muele|moler {amount:una carta/cartas}",
        takes={"amount": Number(1)},
        run=_mill,
        names_a_card=True,
        help=Text(
            "Discards from the top of the pile that you draw from.",
            "Descarta de encima del montón del que robas.",
        ),
        example=Text("for opponent (mill 3)", "para el oponente (muele 3)"),
    ),
    Verb(
        "return",
        "return {cards} to {to}",
        "devuelve|devolver {cards} a {to}",
        also=(
            "put",
            "send",
            "shuffle",
            "pon",
            "poner",
            "envía",
            "enviar",
            "baraja",
            "barajar",
            "regresa",
        ),
        takes={"cards": Targets(anywhere=True), "to": Destination()},
        run=_send,
        help=Text(
            "It goes to its owner, and does not die. A pile is shuffled, unless it goes on top.",
            "Va a su dueño, y no muere. Un montón se baraja, salvo que vaya encima.",
        ),
        example=Text(
            "return target friendly card in graveyard to hand",
            "devuelve una carta aliada objetivo en el cementerio a la mano",
        ),
    ),
    Verb(
        "exile",
        "exile {cards}",
        "exilia {cards}",
        also=("banish", "destierra", "desterrar"),
        takes={"cards": Targets(anywhere=True)},
        run=_exile,
        help=Text("It leaves the game, and does not die.", "Sale de la partida, y no muere."),
        example=Text("exile target unit", "exilia una unidad objetivo"),
    ),
    Verb(
        "reveal",
        "reveal {cards}",
        "revela {cards}",
        also=("show", "muestra", "mostrar"),
        takes={"cards": Targets(zone="hand", anywhere=True)},
        run=_reveal,
        example=Text("reveal each enemy card in hand", "revela cada carta enemiga en mano"),
    ),
    Verb(
        "dig",
        "look at the top {amount:card/cards} to draw one and put the rest on the bottom",
        "mira {amount:una carta/cartas} de encima para robar una y mandar el resto al fondo",
        ignores=("primeras",),
        also=("dig", "escarba", "escarbar"),
        takes={"amount": Number()},
        run=_dig,
        help=Text("The others go to the bottom.", "Las demás van al fondo."),
        example=Text("dig 3", "escarba 3"),
    ),
    Verb(
        "scry",
        "scry {amount}",
        "adivina {amount}",
        takes={"amount": Number(1)},
        ignores=("cards", "cartas"),
        run=_scry,
        help=Text(
            "Look at the top cards, and send any of them to the bottom.",
            "Mira las cartas de encima y manda al fondo las que quieras.",
        ),
        example=Text("scry 2", "adivina 2"),
    ),
    Verb(
        "conjure",
        "add {cards} to [your|their] hand",
        "añade|añadir {cards} a [tu|su] mano",
        also=("conjure", "conjura", "conjurar"),
        takes={"cards": CardName("held", copies=True)},
        run=_conjure,
        names_a_card=True,
        help=Text("New cards, from outside the game.", "Cartas nuevas, de fuera de la partida."),
        example=Text('add "HELD" to your hand', 'añade "HELD" a tu mano'),
    ),
    Verb(
        "steal",
        "steal {cards}",
        "arrebata {cards}",
        takes={"cards": Targets(zone="hand", side="enemy")},
        run=_steal,
        names_a_card=True,
        example=Text(
            "steal random enemy card in hand", "arrebata una carta enemiga aleatoria en mano"
        ),
    ),
)
