"""Recursos: turning them up, paying with them, and the ability of the Campeón's own kind."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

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

_FLIPS = tuple(Move("flip", kind) for kind in KINDS)
_FLIP = Text("Turn up a Recurso.", "Voltea un Recurso.")
_PAY = Text("Choose the Recursos to spend.", "Elige los Recursos que gastas.")


def kind_of(card: CardDef) -> str:
    """The kind of a Recurso card, which is its name unless it says otherwise."""
    return str(card.fields["resource"] or fold(card.name))


def unused(state: State, seat: int) -> list[int]:
    """How many of each kind a seat can still spend."""
    counters = state.counters
    return [counters[name][seat] for name in UNUSED]


def face_up(state: State, seat: int) -> list[int]:
    return [
        n + state.counters[name][seat] for n, name in zip(unused(state, seat), SPENT, strict=True)
    ]


def covers(funds: list[int], price: Price) -> bool:
    if sum(funds) < price.total:
        return False
    return not price.kinds or all(funds[KINDS.index(kind)] >= n for kind, n in price.kinds)


def can_pay(state: State, seat: int, price: Price) -> bool:
    return covers(unused(state, seat), price)


def pay(state: State, seat: int, price: Price, source: Card) -> Steps[None]:
    """The player is asked only when the mixes differ."""
    least = dict(price.kinds)
    ranges = [(least.get(k, 0), n) for k, n in zip(KINDS, unused(state, seat), strict=True)]
    mixes = list(_mixes(price.total, ranges))
    mix = mixes[0]
    if len(mixes) > 1:
        options = [
            Move("pay", *(k for k, n in zip(KINDS, m, strict=True) for _ in range(n)))
            for m in mixes
        ]
        mix = mixes[options.index((yield Decision(seat, options, _PAY, options[0], source)))]
    for index, amount in enumerate(mix):
        state.counters[UNUSED[index]][seat] -= amount
        state.counters[SPENT[index]][seat] += amount


def _mixes(total: int, ranges: Sequence[tuple[int, int]]) -> Iterator[tuple[int, ...]]:
    """Every way to make up a total, starting with the one that spends the earliest kinds."""
    (least, most), rest = ranges[0], ranges[1:]
    elsewhere = sum([most for _, most in rest])
    for amount in range(min(most, total), max(least, total - elsewhere) - 1, -1):
        if rest:
            for others in _mixes(total - amount, rest):
                yield (amount, *others)
        else:
            yield (amount,)


def get_back(state: State, seat: int, most: int = 9999) -> None:
    """Used Recursos come back."""
    for ready, spent in zip(UNUSED, SPENT, strict=True):
        amount = min(most, state.counters[spent][seat])
        state.counters[ready][seat] += amount
        state.counters[spent][seat] -= amount
        most -= amount


def turn_up(state: State, seat: int) -> Steps[bool]:
    """Turn up one more, of the kind that the player chooses. False if none is face down."""
    options = [
        move for move, name in zip(_FLIPS, RESERVE, strict=True) if state.counters[name][seat]
    ]
    if not options:
        return False
    index = KINDS.index((yield Decision(seat, options, _FLIP, options[0])).args[0])
    state.counters[RESERVE[index]][seat] -= 1
    state.counters[UNUSED[index]][seat] += 1
    state.emit("turned up", seat, detail=Text(KINDS[index].es))
    check_threshold(state, seat)
    return True


def note_own_kind(state: State, seat: int, cards: Iterable[CardDef]) -> None:
    """Remember which of these is the Recurso of the seat's Campeón."""
    for champion in state.cards("champion", seat):
        for card in cards:
            if (
                card.type.name == "recurso"
                and kind_of(card) == champion.definition.fields["resource"]
            ):
                state.vars[f"own resource {seat}"] = card


def check_threshold(state: State, seat: int) -> None:
    """With enough Recursos face up, one copy of the own kind comes into play for its ability."""
    card: CardDef | None = state.vars.get(f"own resource {seat}")
    if card and card.abilities.lines and not state.cards("threshold", seat):
        up = face_up(state, seat)
        own = up[KINDS.index(kind_of(card))]
        counted = own if state.rules.house["threshold_counts"] == "own" else sum(up)
        if own and counted >= card.fields["threshold"]:
            state.emit("reached threshold", seat, state.create(card, "threshold", seat))
