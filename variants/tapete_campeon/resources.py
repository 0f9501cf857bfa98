"""Recursos: turning them up, paying with them, and the ability of the Campeón's own kind."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, product, repeat

from tapete import Card, CardDef, Decision, Move, State, Steps, Text
from tapete.files import fold
from tapete_dsl import Price

KINDS = (
    Text("sangre", "Sangre"),
    Text("mana", "Maná"),
    Text("estamina", "Estamina"),
    Text("entrenamiento", "Entrenamiento"),
)
UNUSED, SPENT, RESERVE = (
    tuple(f"{group}.{kind}" for kind in KINDS) for group in ("resources", "spent", "reserve")
)

_PLACES = {str(kind): at for at, kind in enumerate(KINDS)}
_NAMES = [Text(kind.es) for kind in KINDS]
_FLIPS = tuple(Move("flip", kind) for kind in KINDS)
_FLIP = Text("Turn up a Resource.", "Voltea un Recurso.")
_UNFLIP = Text("Turn a Resource face down.", "Pon un Recurso boca abajo.")
_PAY = Text("Choose the Resources to spend.", "Elige los Recursos que gastas.")


def kind_of(card: CardDef) -> str:
    """The kind of a Recurso card, which is its name unless it says otherwise."""
    return str(card.fields["resource"] or fold(card.name))


def unused(state: State, seat: int) -> list[int]:
    """How many of each kind a seat can still spend."""
    counters = state.counters
    a, b, c, d = UNUSED
    return [counters[a][seat], counters[b][seat], counters[c][seat], counters[d][seat]]


def face_up(state: State, seat: int) -> list[int]:
    return [n + state.counters[SPENT[at]][seat] for at, n in enumerate(unused(state, seat))]


def covers(funds: list[int], price: Price) -> bool:
    total, kinds = price
    for kind, least in kinds:
        if funds[_PLACES[kind]] < least:
            return False
    return sum(funds) >= total


def can_pay(state: State, seat: int, price: Price) -> bool:
    return covers(unused(state, seat), price)


def pay(state: State, seat: int, price: Price, source: Card) -> Steps[None]:
    """The player is asked only when the mixes differ."""
    moves, mixes = _payments(tuple(unused(state, seat)), price)
    at = moves.index((yield Decision(seat, moves, _PAY, moves[0], source))) if moves[1:] else 0
    for kind, amount in enumerate(mixes[at]):
        if amount:
            state.counters[UNUSED[kind]][seat] -= amount
            state.counters[SPENT[kind]][seat] += amount


@lru_cache(maxsize=4096)
def _payments(funds: tuple[int, ...], price: Price) -> tuple[list[Move], list[tuple[int, ...]]]:
    """Each way to pay, the earliest kinds first: as a move, and as so much of each kind."""
    least, held = dict(price.kinds), zip(KINDS, funds, strict=True)
    amounts = [range(min(n, price.total), least.get(kind, 0) - 1, -1) for kind, n in held]
    mixes = [mix for mix in product(*amounts) if sum(mix) == price.total]
    return [Move("pay", *chain(*map(repeat, KINDS, mix))) for mix in mixes], mixes


def get_back(state: State, seat: int, most: int = 9999, kind: str = "") -> int:
    """Used Recursos come back. Gives how many."""
    asked = most
    for ready, spent in zip(UNUSED, SPENT, strict=True):
        if (used := state.counters[spent][seat]) and spent.endswith(kind):
            amount = min(most, used)
            state.counters[ready][seat] += amount
            state.counters[spent][seat] -= amount
            most -= amount
    return asked - most


def turn_up(state: State, seat: int, kind: str = "") -> Steps[bool]:
    """Turn up one more, of the kind that the player chooses. False if none is face down."""
    piles = zip(_FLIPS, RESERVE, strict=True)
    options = [move for move, name in piles if state.counters[name][seat] and name.endswith(kind)]
    if not options:
        return False
    index = KINDS.index((yield Decision(seat, options, _FLIP, options[0])).args[0])
    state.counters[RESERVE[index]][seat] -= 1
    state.counters[UNUSED[index]][seat] += 1
    state.emit("turned up", seat, detail=_NAMES[index])
    check_threshold(state, seat)
    return True


def turn_down(state: State, seat: int) -> Steps[bool]:
    """Turn one face down again, of the kind that the player chooses, and a used one first."""
    options = [move for move, up in zip(_FLIPS, face_up(state, seat), strict=True) if up]
    if not options:
        return False
    index = KINDS.index((yield Decision(seat, options, _UNFLIP, options[0])).args[0])
    state.counters[(SPENT if state.counters[SPENT[index]][seat] else UNUSED)[index]][seat] -= 1
    state.counters[RESERVE[index]][seat] += 1
    state.emit("turned down", seat, detail=_NAMES[index])
    for card in state.cards("threshold", seat):
        if not _reached(state, seat, card.definition):
            state.remove(card)
    return True


def note_own_kind(state: State, seat: int, cards: Iterable[CardDef]) -> None:
    """Remember which of these is the Recurso of the seat's Campeón: of several, the last."""
    for champion, card in product(state.cards("champion", seat), cards):
        if card.type.name == "recurso" and kind_of(card) == champion.definition.fields["resource"]:
            state.vars[f"own resource {seat}"] = card


def check_threshold(state: State, seat: int) -> None:
    """With enough Recursos face up, one copy of the own kind comes into play for its ability."""
    card: CardDef | None = state.vars.get(f"own resource {seat}")
    wanted = card and card.abilities.lines and not state.cards("threshold", seat)
    if card and wanted and _reached(state, seat, card):
        state.emit("reached threshold", seat, state.create(card, "threshold", seat))


def _reached(state: State, seat: int, card: CardDef) -> bool:
    up = face_up(state, seat)
    own = up[KINDS.index(kind_of(card))]
    counted = own if state.rules.house["threshold_counts"] == "own" else sum(up)
    return own > 0 and counted >= card.stats["threshold"]
