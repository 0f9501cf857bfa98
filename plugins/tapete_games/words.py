"""The words that every game in YAML has: to play cards, to pass the turn, and to lose."""

from __future__ import annotations

from functools import partial
from typing import Any

from tapete import Card, State, Steps, Text
from tapete_basics import COSTS, WOUNDS, draw_card, home, play_card, run_effect, takes_effect
from tapete_basics.pile_words import ENTERS, discard_these, discarding
from tapete_dsl import (
    Adjective,
    Condition,
    Context,
    Number,
    Pronoun,
    Quantity,
    Role,
    Targets,
    Trigger,
    Verb,
)
from tapete_games import phases
from tapete_games.actions import ANSWERED, CANCELLED, nested
from tapete_games.plan import ACTING, ENTERED, NEXT, ROUND, STOPPED
from tapete_games.tapping import TAPPING

EVENTS = {
    **dict.fromkeys(("turn started", "turn ended", "round start", "round end", "game ended"), ""),
    "reshuffled": Text("{detail} is remade and shuffled.", "Se rehace y se baraja: {detail}."),
    "restocked": Text("{detail}: {card} comes out.", "{detail}: sale {card}."),
    "cancelled": Text(
        "The action “{detail}” of {player} is cancelled.",
        "Se anula la acción «{detail}» de {player}.",
    ),
    "last round": Text("This is the last round.", "Esta es la última ronda."),
    "skipped": Text("{player} misses a turn.", "{player} pierde un turno."),
    "reversed": Text("Play now goes the other way.", "Cambia el sentido del juego."),
    "aimed": Text("{player} targets {other}.", "{player} apunta a {other}."),
    "dealt": Text("Deal {amount}.", "Reparto {amount}."),
    "dropped out": Text("{player} is out of this deal.", "{player} queda fuera de este reparto."),
    "tapped": Text("{card} is tapped.", "Se gira {card}."),
    "gave": Text("{player} gives {card} to {other}.", "{player} da {card} a {other}."),
}
_DROPS = Text("{player} discards {card}.", "{player} descarta {card}.")
_LOST = Text("{name} made them lose", "{name} le hizo perder")


def _put_into_play(context: Context, cards: list[Card]) -> None:
    state = context.state
    for card in cards:
        if not card.zone.in_play and (zone := home(state, card.definition)):
            placed = state.move(card, zone, context.you)
            if _stays(card):
                state.emit("played", context.you, placed, told=ENTERS)


def _stays(card: Card) -> bool:
    return "stays" in card.definition.type.traits


def _resolve(context: Context, cards: list[Card]) -> Steps[None]:
    state, you = context.state, context.you
    for card in cards:
        state.reveal(card)
    for card in cards:
        state.spend_step()
        if card.controller != you:
            card = Card(card.id, card.serial, card.definition, card.zone, card.owner, you)
            state.reveal(card)
        yield from nested(state, _with_triggers(state, _resolving(state, card)))


def _resolving(state: State, card: Card) -> Steps[None]:
    extra = card.definition.abilities.requirement
    paid = not extra or (yield from extra.run(state, card))
    if paid and (yield from takes_effect(state, card)):
        if not (_stays(card) and card.zone.in_play):  # That one was played as it entered.
            state.emit("played", card.controller, card)
        yield from run_effect(state, card)


def _with_triggers(state: State, playing: Steps[None]) -> Steps[None]:
    """What a card sets off as it is played is part of playing it."""
    yield from playing
    acting = state.acting
    yield from state.resolve()
    state.acting = acting


def _play(context: Context, cards: list[Card]) -> Steps[None]:
    state = context.state
    for card in cards:
        state.reveal(card)
    for card in filter(state.holds, cards):
        state.spend_step()
        if card.zone.shared:  # Whoever plays it owns it from now on.
            card = state.move(card, card.zone.name, context.you)
        yield from nested(state, _with_triggers(state, play_card(state, card)))


def _hand_over(context: Context, cards: list[Card], to: list[int]) -> None:
    state = context.state
    for card in cards if to else ():
        if not card.zone.shared:
            given = state.move(card, card.zone.name, to[0], own=True)
            state.emit("gave", context.you, given, to[0])


def _deal(context: Context, amount: int, to: list[int]) -> None:
    for _ in range(amount):
        context.state.spend_step()
        if not [seat for seat in to if draw_card(context.state, seat)]:
            return


def _note(key: str, context: Context, value: object) -> None:
    context.state.vars[key] = value


def _stop(context: Context, what: str) -> None:
    """A phase in which several act ends only for whoever ends it."""
    state = context.state
    if what == state.vars.get(ENTERED) and state.vars[ACTING][1:]:
        phases.leave(state, context.you)
    elif context.you in (state.active, *dict(state.vars.get(ACTING, ()))):
        state.vars[STOPPED] = (
            state.vars[STOPPED] if state.vars[STOPPED] in ("turn", "deal") else what
        )


def _skip(context: Context) -> None:
    key = f"skips {context.you}"
    context.state.vars[key] = context.state.vars.get(key, 0) + 1


def _reverse(context: Context) -> None:
    context.state.direction *= -1
    context.state.emit("reversed", context.you)


_anyones = partial(Trigger, test=lambda *_: True)


WORDS = (
    Verb(
        "put into play",
        "put {cards} into play",
        "pon|poner|pone {cards} en juego",
        also=Text("place; move", "coloca; baja"),
        units=("in play",),
        takes={"cards": Targets(anywhere=True)},
        run=_put_into_play,
        needs=("zone in play",),
        help=Text(
            "A card that stays counts as played. Any other does nothing until it is resolved.",
            "Si permanece, cuenta como jugada. Si no, no hace nada hasta que se resuelve.",
        ),
        example=Text("Put a card from your hand into play.", "Pon una carta de tu mano en juego."),
    ),
    Verb(
        "resolve",
        "resolve {cards}",
        "resuelve|resolver {cards}",
        takes={"cards": Targets(anywhere=True)},
        run=_resolve,
        term=Text("Resolve a card", "Resolver una carta"),
        help=Text(
            "Do what it says, without moving it. This counts as playing it.",
            "Haz lo que dice, sin moverla. Cuenta como jugarla.",
        ),
        example=Text("Resolve a card in your hand.", "Resuelve una carta de tu mano."),
    ),
    Verb(
        "play",
        "play {cards}",
        "juega|jugar {cards}",
        takes={"cards": Targets(zone="hand", anywhere=True, side="friendly")},
        run=_play,
        term=Text("Play a card", "Jugar una carta"),
        help=Text(
            "Discard it and do what it says. A card that stays goes into play instead.",
            "Descártala y haz lo que dice. Si es de las que permanecen, ponla en juego.",
        ),
    ),
    discarding(
        "discard from anywhere",
        "discard {cards:from}",
        "descarta {cards:from}",
        takes={"cards": Targets(anywhere=True)},
        run=partial(discard_these, told=_DROPS),
        needs=("zone graveyard",),
        example=Text("Discard your cards in play.", "Descarta tus cartas en juego."),
    ),
    Verb(
        "hand over",
        "pass {cards} to {to}",
        "pasa {cards} a {to}",
        also=Text("give; hand", "da; entrega"),
        takes={
            "cards": Targets(zone="hand", anywhere=True, side="friendly"),
            "to": Targets(cards=False, players=True),
        },
        run=_hand_over,
        help=Text(
            "It goes to the same zone of theirs, and is theirs from then on.",
            "Va a la misma zona de ese jugador, y pasa a ser suya.",
        ),
    ),
    Verb(
        "deal cards",
        "deal {amount:a card/cards} to {to}",
        "reparte|repartir {amount:una carta/cartas} a {to}",
        units=("card", "cards", "carta", "cartas"),
        takes={"amount": Number(1), "to": Targets(cards=False, players=True)},
        run=_deal,
        needs=("zone deck", "zone hand"),
        help=Text("They draw, a card each in turn.", "Roban, una carta cada uno por turno."),
    ),
    Verb(
        "more actions",
        "gain {amount:an action/actions}",
        "gana {amount:una acción/acciones}",
        also=Text("get", "obtén|obtener|obtiene"),
        units=("action", "actions", "acción", "acciones"),
        takes={"amount": Number(1)},
        run=lambda context, amount: phases.add_actions(context.state, context.you, amount),
        plus=True,
        help=Text("In a phase that has 'actions:'.", "En una fase que tenga 'acciones:'."),
    ),
    Verb(
        "end phase",
        "end this phase",
        "termina esta fase",
        also=Text("end the phase", "(termina/acaba) (la/esta) fase"),
        run=lambda context: _stop(context, context.state.phase),
    ),
    Verb(
        "end turn",
        "end [your|their] turn",
        "termina [tu|su] turno",
        also=Text("end the turn", "(termina/acaba) el turno"),
        run=lambda context: _stop(context, "turn"),
        term=Text("End your turn", "Terminar tu turno"),
        help=Text(
            "No more actions are taken. Phases that have none still happen.",
            "No hay más acciones. Las fases que no las tienen sí se hacen.",
        ),
    ),
    Verb(
        "next turn",
        "take the next turn",
        "juega|jugar el siguiente turno",
        also=Text(
            "(take/play) (another/an extra) turn; (go|goes/play) (next/first)",
            "(juega|jugar/toma) (otro turno/un turno extra/el próximo turno); juega|jugar primero",
        ),
        run=lambda context: _note(NEXT, context, context.you),
    ),
    Verb(
        "skip turn",
        "skip [your|their] next turn",
        "pierde|perder [tu|su] próximo turno",
        also=Text(
            "(skip/miss/lose) (a/your/their) (/next) turn",
            "(pierde|perder/salta) (un/el/tu/su) (/próximo/siguiente) turno",
        ),
        run=_skip,
    ),
    Verb(
        "reverse",
        "reverse the order of play",
        "cambia el sentido del juego",
        also=Text(
            "reverse (the direction of play/the turn order/direction)",
            "(cambia/invierte|invertir) el (sentido/orden) (/del juego/de los turnos)",
        ),
        run=_reverse,
    ),
    Verb(
        "cancel",
        "cancel the action",
        "anula la acción",
        also=Text("(cancel/counter) that action", "(anula/cancela) (la/esa) acción"),
        run=lambda context: _note(CANCELLED, context, True),
        term=Text("Cancel", "Anular"),
        help=Text(
            "The action that is being answered has no effect. What was paid stays paid.",
            "La acción a la que se responde no tiene efecto. Lo pagado no vuelve.",
        ),
    ),
    Verb(
        "lose the game",
        "lose the game",
        "pierde|perder la partida",
        also=Text("be|is (eliminated/out)", "queda (eliminado/eliminada/fuera)"),
        run=lambda c: c.state.eliminate([c.you], _LOST.format(name=c.source.label)),
    ),
    *COSTS,
    *WOUNDS,
    *TAPPING,
    _anyones(
        "at the start of each round",
        es="al inicio de cada ronda",
        also=Text(
            "at the (start/beginning) of (/each) round", "al (inicio/principio) de (/cada) ronda"
        ),
        event="round start",
    ),
    _anyones(
        "at the end of each round",
        es="al final de cada ronda",
        also=Text("at the end of the round", "al (final/fin/acabar/terminar) de (/cada) ronda"),
        event="round end",
    ),
    _anyones(
        "at the end of the game",
        es="al final de la partida",
        also=Text("at game end", "al (final/fin/acabar/terminar) de (partida/juego)"),
        event="game ended",
    ),
    Quantity(
        "round",
        "the round",
        "la ronda",
        also=Text("round number", "número de ronda"),
        read=lambda context: int(context.state.vars[ROUND]),
        help=Text("It ends once everyone has had a turn.", "Acaba cuando todos han jugado."),
    ),
)


def _answered(context: Context) -> Any:
    """The seat, the card and the targets of the action that is being reacted to."""
    return context.state.vars.get(ANSWERED, [(None, None, ())])[-1]


ANSWERING = (
    Pronoun(
        "answered card",
        "the answered card",
        "la carta respondida",
        find=lambda context: _answered(context)[1],
        help=Text("In a reaction, the action's card.", "En una reacción, la carta de la acción."),
    ),
    Role(
        "answered player",
        "the answered player",
        "el jugador respondido",
        find=lambda context: [seat for seat in _answered(context)[:1] if seat is not None],
    ),
    Adjective(
        "targeted",
        es="apuntado",
        test=lambda context, card: card in _answered(context)[2],
        help=Text("By an action with 'targets first'.", "Por una acción con 'objetivos antes'."),
    ),
    Condition(
        "you are targeted",
        "you are targeted|you are not targeted",
        "te apuntan|no te apuntan",
        test=lambda context: context.you in _answered(context)[2],
    ),
)
"""For a game that has reactions."""
