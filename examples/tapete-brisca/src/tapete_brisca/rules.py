"""The rules. A turn is one trick, and the active seat leads it."""

from collections.abc import Callable
from math import tanh

from tapete import Card, Decision, Move, State, Steps, Text

_PLAY = Text("Trumps are {suit}. Play a card.", "Pintan {suit}. Juega una carta.")
_MOST_POINTS = Text("most points", "más tantos")
_TIE = Text("a tie on points", "empate a tantos")


def deal(state: State) -> None:
    """Three cards each, and the next one face up to set the trumps."""
    pack = sorted(state.rules.cards.values(), key=lambda c: (c.fields["points"], c.fields["rank"]))
    # The lowest cards stay out until the pack divides evenly: one Dos, with three players.
    for definition in pack[len(pack) % len(state.seats) :]:
        state.create(definition, "stock")
    state.shuffle("stock")
    state.first = state.random("first").choice(state.seats)
    for seat in [*state.seats] * 3:
        state.draw("stock", "hand", seat)
    state.emit("turned up", card=state.move(state.cards("stock")[0], "trump"))
    note_trumps(state)


def note_trumps(state: State) -> None:
    """The suit stays trumps after the face-up card is drawn."""
    face_up = state.cards("trump")
    state.vars["trumps"] = _suit(face_up[0]) if face_up else "oros"


def play(state: State) -> Steps[str | None]:
    """The next seat plays any card: nobody has to follow suit."""
    waiting = [seat for seat in _from(state, state.active) if not state.cards("trick", seat)]
    if not waiting or not state.cards("hand", waiting[0]):
        return None
    seat = waiting[0]
    options = [Move("play", card) for card in state.cards("hand", seat)]
    options += [Move("swap", card) for card in state.cards("hand", seat) if _can_swap(state, card)]
    move = yield Decision(seat, options, _PLAY.format(suit=state.vars["trumps"]))
    if move.verb == "swap":
        taken = state.move(state.cards("trump")[0], "hand", seat)
        state.emit("swapped", seat, state.move(move.card, "trump"), taken)
    else:
        state.emit("played", seat, state.move(move.card, "trick"))
    return "play"


def _can_swap(state: State, card: Card) -> bool:
    """After winning a trick, the Siete of trumps takes a higher one, and the Dos any other."""
    if not (state.rules.house["swap"] and state.cards("tricks", card.controller)):
        return False
    return any(
        _suit(card) == _suit(face_up)
        and state.stat(card, "rank") == (7 if state.stat(face_up, "points") else 2)
        for face_up in state.cards("trump")
    )


def collect(state: State) -> None:
    """The best trump, or else the best card of the suit led, takes the trick and leads the next."""
    trick = [card for seat in _from(state, state.active) for card in state.cards("trick", seat)]
    if not trick:
        return
    trumps, led = state.vars["trumps"], _suit(trick[0])
    best = max(
        trick,
        key=lambda c: (
            (_suit(c) == trumps, _suit(c) == led),
            (state.stat(c, "points"), state.stat(c, "rank")),
        ),
    )
    winner, points = best.controller, sum(state.stat(card, "points") for card in trick)
    state.emit("won trick", winner, best, amount=points)
    state.add_counter("points", winner, points)
    for card in trick:
        state.move(card, "tricks", winner)
    state.next_active = winner


def draw(state: State) -> None:
    """Each draws one, the winner first. The face-up trump goes last; empty hands end it."""
    for seat in _from(state, state.next_active):
        state.draw("stock" if state.cards("stock") else "trump", "hand", seat)
    if not all(state.cards("hand", seat) for seat in state.seats):
        scores = _by_side(state, lambda seat: state.counters["points"][seat])
        best = [seat for seat in state.seats if scores[seat] == max(scores)]
        if any(seat not in _side(state, best[0]) for seat in best):
            state.finish([], _TIE, map(int, scores))
        state.finish(best, _MOST_POINTS, map(int, scores))


def evaluate(state: State, seat: int) -> float:
    """For bots: the points taken, and what the cards in hand are likely to take."""

    def worth(other: int) -> float:
        return state.counters["points"][other] + sum(
            5 + 1.2 * state.stat(card, "points")
            if _suit(card) == state.vars["trumps"]
            else 0.4 * state.stat(card, "points")
            for card in state.cards("hand", other)
        )

    sides = _by_side(state, worth)
    rival = max(sides[other] for other in state.seats if other not in _side(state, seat))
    return 0.5 + tanh((sides[seat] - rival) / 40) / 2


def settled(state: State) -> bool:
    """For bots: a trick is judged only once it is over."""
    return not any(state.zones["trick"])


def _side(state: State, seat: int) -> tuple[int, ...]:
    """A seat and its partner across the table, if it has one."""
    paired = len(state.seats) == 4 and state.rules.house["partners"]
    return (seat, (seat + 2) % 4) if paired else (seat,)


def _by_side(state: State, amount: Callable[[int], float]) -> list[float]:
    amounts = [amount(seat) for seat in state.seats]
    return [sum(amounts[member] for member in _side(state, seat)) for seat in state.seats]


def _from(state: State, first: int) -> list[int]:
    return [*state.seats[first:], *state.seats[:first]]


def _suit(card: Card) -> str:
    return str(card.definition.fields["suit"])
