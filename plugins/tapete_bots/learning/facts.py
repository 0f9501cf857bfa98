"""A whole position as named numbers, from which a skill tells who is ahead."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

from tapete import Card, CardDef, State, Zone, evaluate
from tapete.kernel.components import TOLD

OF_CARD = "|"
"""In the name of a fact or a feature about one card, what comes before the card's name."""

Facts = dict[str, float]
Alias = Callable[[Card], str]
"""For a card in a hand: "" if it is as printed, `BLANK`, or else a fact that tells it apart."""
BLANK = "blank"


def sides(state: State) -> int:
    """How many teams play, or lone players. Seat `n` is on side `n % sides`."""
    return state.rules.teams or len(state.seats)


def lateness(state: State) -> float:
    """From -0.5 as a game begins, through 0 in its tenth round, towards 0.5."""
    return state.turn / (state.turn + 10 * len(state.seats)) - 0.5


@lru_cache(maxsize=4096)
def of_card(card: CardDef, zone: Zone, gained: bool) -> Mapping[str, float]:
    """What one copy adds, as printed. Without decks, all that a player has put away is `gained`."""
    places = [zone.name] * (zone.in_play or zone.seen_by == "owner") + ["store"] * gained
    facts = {zone.name: 1.0}
    for place in places:
        facts |= {f"{stat} in {place}": n for stat, n in card.stats.items() if n}
        facts |= {place: 1, f"{place}{OF_CARD}{card.name}": 1}
    return facts


@lru_cache(maxsize=256)
def _of_pile(pile: tuple[Card, ...], gained: bool) -> Facts:
    facts = defaultdict[str, float](float)
    for card in pile:
        for fact, amount in of_card(card.definition, card.zone, gained).items():
            facts[fact] += amount
    return facts


def pending(state: State) -> Iterator[Card]:
    """The cards that have left something to happen later."""
    for waiting in state._listeners.values():
        yield from (card for card, listener in waiting if listener.once or not card.zone.in_play)


def standing(state: State, seat: int, alias: Alias | None) -> Facts:
    """What a seat has."""
    facts = defaultdict[str, float](float, state.stats(seat))
    facts["to move"], facts["out"] = seat == state.active, seat in state.out
    for name, values in state.counters.items():
        if value := values[seat]:
            facts[f"counter {name}"], facts[f"root of {name}"] = value, root(value)
    for name, rule in state.rules.scripts.items():
        if name in ("score", "penalty") or name.startswith("= "):
            facts[name] = rule.value(state, seat)
    for name, variable in state.rules.variables.items():
        if (
            variable.of in ("number", "player")
            and (held := variable.value(state, seat)) is not None
        ):
            facts[f"variable {name}"] = held if variable.of == "number" else held == seat
    for name, zone in state.rules.zones.items():
        pile = state.cards(name, seat)
        if zone.seen_by == "others":
            facts[TOLD] += sum(so for card in pile for *_, so in state.marks[TOLD].get(card, ()))
        if zone.shared and sides(state) == 1 and not zone.in_play:
            facts[name], pile = len(pile), ()
        elif zone.shared:
            pile = tuple(card for card in pile if card.controller == seat) if zone.in_play else ()
        if not pile:
            continue
        if state.decks and not zone.in_play and zone.seen_by != "owner":
            facts[name] = len(pile)
            continue
        if alias and zone.seen_by == "owner":
            for fact in filter(None, map(alias, pile)):
                facts[fact] += 1
            pile = tuple(card for card in pile if alias(card) != BLANK)
        for fact, amount in _of_pile(pile, not (state.decks or zone.in_play)).items():
            facts[fact] += amount
        for stat in sorted(state._changing) if zone.in_play else ():
            for card in pile:
                if change := state.stat(card, stat) - card.definition.stats.get(stat, 0):
                    facts[f"{stat} in {name}"] += change
    for card, wounds in state.marks.get("wounds", {}).items():
        facts[f"wounds{OF_CARD}{card.name}"] += wounds * (card.controller == seat)
    for card in pending(state):
        facts[f"pending{OF_CARD}{card.name}"] += card.controller == seat
    return facts


def leads(state: State, alias: Alias | None = None, advised: bool = True) -> list[Facts]:
    """What each side has, less the others' mean. Of two, the second's is left out, as a mirror.

    If `advised`, the variant's evaluation is one more fact. It may know what no other shows.
    """
    all_ = state.reading(lambda: [standing(state, seat, alias) for seat in state.seats])
    for seat in state.seats if advised else ():
        all_[seat]["evaluation"] = evaluate(state, seat) or 0
    while len(all_) > sides(state):
        team = all_[(len(all_) - 1) % sides(state)]
        for fact, amount in all_.pop().items():
            team[fact] += amount
    found = []
    for own in all_[: 1 if len(all_) == 2 else None]:
        lead = defaultdict(float, own, even=len(all_) != 2)
        for other in all_:
            for fact, amount in other.items() if other is not own else ():
                lead[fact] -= amount / (len(all_) - 1)
        found.append({fact: amount for fact, amount in lead.items() if amount})
    return found


def root(amount: float) -> float:
    return float(amount**0.5 if amount >= 0 else -((-amount) ** 0.5))
