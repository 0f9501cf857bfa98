"""Counterspells, for any game that uses `basics`: a window to answer each card that is played."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import tapete
from tapete import PASS, Card, Decision, Move, State, Steps, Text
from tapete_basics import can_play, play_card, takes_effect
from tapete_dsl import Context, Verb

ANSWER = Text("Answer {name}, or pass.", "Responde a {name}, o pasa.")


def window(inner: Callable[[State, Card], Steps[bool]], state: State, card: Card) -> Steps[bool]:
    rival = (card.controller + 1) % len(state.seats)
    # Whoever holds any card is asked, or the question would show what they hold.
    if hand := state.cards("hand", rival):
        outer, state.vars["answering"] = state.vars.get("answering"), card
        answers = [c for c in hand if "counter" in c.definition.abilities.words]
        options = [Move("play", c) for c in answers if can_play(state, c)]
        move = yield Decision(rival, [*options, PASS], ANSWER.format(name=card.name), card=card)
        if move is not PASS:
            yield from play_card(state, move.card)
        state.vars["answering"] = outer
    return card not in state.marks["countered"] and (yield from inner(state, card))


def counter(context: Context) -> None:
    card = context.it = context.state.vars["answering"]
    context.state.marks["countered"][card] = True
    context.state.emit("countered", context.you, card)


@tapete.hookimpl
def tapete_words() -> Iterator[Verb]:
    yield Verb(
        "counter",
        "counter the card being played",
        "contrarresta la carta que se está jugando",
        also=(Text("counter a card", "contrarresta una carta"),),
        run=counter,
        can=lambda context: context.state.vars.get("answering") is not None,
        payment=True,
        example=Text("Counter a card.", "Contrarresta una carta."),
    )


@tapete.hookimpl
def tapete_rules(rules: tapete.Draft) -> None:
    rules.wrap(takes_effect, window)
    rules.narrate("countered", Text("{player} counters {card}.", "{player} contrarresta {card}."))
