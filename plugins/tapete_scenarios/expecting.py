"""Comparing a game with what a scenario expects of it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from tapete import Card, Game, Text, Zone
from tapete.files import Node, fold, key_of, seat_parts, stat_named

_KEYS = (
    Text("stats", "valores"),
    Text("keywords", "palabras"),
    Text("marks", "marcas"),
    Text("attached", "equipos"),
    Text("winner", "ganador"),
    Text("active", "activo"),
    Text("turn", "turno"),
)
_OUTCOMES = {"empate": "draw", "ninguno": "none", "nadie": "none"}
_DIFFERENT = Text(
    "\n  {what}: expected {expected}, actual {actual}",
    "\n  {what}: se esperaba {expected}, hay {actual}",
)
_EMPTY = Text("This 'expect' lists nothing.", "Este 'esperar' no pide nada.")
_NOT_IN_PLAY = Text("no such card in play", "ninguna carta así en juego")

Check = tuple[str, object, object]
"""What is compared, what is expected of it, and what it is."""


def differences(game: Game, expected: Node) -> list[Text]:
    checks = list(_checks(game, expected))
    if not checks:
        raise expected.error(_EMPTY)
    wrong = [_DIFFERENT.format(what=w, expected=e, actual=a) for w, e, a in checks if e != a]
    return [Text("Not as expected.", "No es lo esperado."), *wrong] if wrong else []


def _checks(game: Game, expected: Node) -> Iterator[Check]:
    state, rules = game.state, game.rules
    seats = [f"p{seat + 1}" for seat in state.seats]
    shared = [key_of(zone) for zone in rules.zones.values() if zone.shared]
    for key, node in expected.keyed([*seats, *shared, *_KEYS]).items():
        if key in seats:
            yield from _seat(game, seats.index(key), node)
        elif key in shared:
            yield _zone(game, key, rules.zones[key], 0, node)
        elif key == "turn":
            yield key, node.number(), state.turn
        elif key == "active":
            yield key, _one_of(node, seats), seats[state.active]
        elif key == "winner":
            result, wanted = (
                game.result,
                [_one_of(n, [*seats, "draw", "none"]) for n in node.items()],
            )
            actual = (
                [seats[w] for w in result.winners] or ["draw"]
                if result and result.finished
                else ["none"]
            )
            yield key, " ".join(sorted(wanted)), " ".join(actual)
        else:
            for name, value in node.pairs():
                yield from _of_card(game, key, name, value)


def _one_of(node: Node, choices: Sequence[str]) -> str:
    word = _OUTCOMES.get(fold(node.text()), fold(node.text()))
    if word not in choices:
        raise node.unknown(Text("value", "el valor"), choices)
    return word


def _seat(game: Game, seat: int, node: Node) -> Iterator[Check]:
    zones, counters = seat_parts(game.rules, node)
    for zone, cards in zones.items():
        yield _zone(game, f"p{seat + 1} {zone.name}", zone, seat, cards)
    for group in counters.values():
        for name, value in group.items():
            yield (
                f"p{seat + 1} {name}",
                value.number(-(10**7), 10**7),
                game.state.counters[name][seat],
            )


def _is(game: Game, name: Node, card: Card) -> bool:
    alias = game.aliases.get(fold(name.text()))
    return card.definition is game.rules.card(name) if alias is None else card.serial == alias


def _check_name(game: Game, name: Node) -> None:
    if fold(name.text()) not in game.aliases:
        game.rules.card(name)


def _shown(game: Game, card: Card) -> str:
    return next(
        (f"{card.name} as {a}" for a, copy in game.aliases.items() if copy == card.serial),
        card.name,
    )


def _same_cards(game: Game, what: str, names: list[Node], cards: Sequence[Card]) -> Check:
    """In any order. Aliases are matched first, since a bare name fits any copy."""
    left = list(cards)
    for name in sorted(names, key=lambda name: fold(name.text()) not in game.aliases):
        _check_name(game, name)
        if match := next((card for card in left if _is(game, name, card)), None):
            left.remove(match)
    wanted = f"[{', '.join(name.text() for name in names)}]"
    same = not left and len(names) == len(cards)
    return what, wanted, wanted if same else f"[{', '.join(_shown(game, card) for card in cards)}] "


def _zone(game: Game, what: str, zone: Zone, seat: int, node: Node) -> Check:
    cards = game.state.cards(zone.name, seat)
    if isinstance(node.value, str) and re.fullmatch("[0-9]+", node.text()):
        return what, node.number(), len(cards)
    if not (isinstance(node.value, tuple) and zone.slot_mark):
        return _same_cards(game, what, node.items(), cards)
    wanted = {slot.number(): name for slot, name in node.value}
    for name in wanted.values():
        _check_name(game, name)
    actual = {
        (slot := game.state.marks[zone.slot_mark][card]): wanted[slot].text()
        if slot in wanted and _is(game, wanted[slot], card)
        else _shown(game, card) + " "
        for card in cards
    }
    return what, _by_slot({slot: name.text() for slot, name in wanted.items()}), _by_slot(actual)


def _by_slot(names: dict[int, str]) -> str:
    return "{" + ", ".join(f"{slot}: {name}" for slot, name in sorted(names.items())) + "}"


def _of_card(game: Game, key: str, name: Node, value: Node) -> Iterator[Check]:
    """A fact about a card in play. Of several namesakes, the first by seat and position."""
    state, rules, what = game.state, game.rules, f"{key} {name.text()}"
    _check_name(game, name)
    in_play = [
        c
        for zone in rules.zones.values()
        if zone.in_play
        for pile in state.zones[zone.name]
        for c in pile
    ]
    in_play.sort(key=lambda card: (card.controller, state.marks[card.zone.slot_mark].get(card, 0)))
    card = next((card for card in in_play if _is(game, name, card)), None)
    if card is None:
        yield what, value.plain(), _NOT_IN_PLAY
    elif key == "stats":
        actual = "/".join(str(state.stat(card, stat)) for stat in rules.variant.stats)
        yield what, value.text().replace(" ", ""), actual
    elif key == "keywords":
        labels = rules.compiler.labels if rules.compiler else {}
        yield (
            what,
            sorted(stat_named(rules, n) for n in value.items()),
            sorted(k for k in labels if state.stat(card, k)),
        )
    elif key == "marks":
        for mark, number in value.keyed(key_of(m) for m in rules.marks.values()).items():
            found = state.marks[mark].get(card, 0)
            yield f"{what} {mark}", number.number(), int(found) if isinstance(found, int) else 1
    else:
        marks = [state.marks[mark.name] for mark in rules.marks.values() if mark.attaches]
        yield _same_cards(game, what, value.items(), [c for m in marks for c in m if m[c] is card])
