"""The glossary. The combat keywords only wrap rule points, as a stranger's plugin would."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tapete import (
    PASS,
    Card,
    Decision,
    Draft,
    Event,
    Move,
    State,
    Steps,
    Text,
    complete_position,
    referee,
)
from tapete.files import fold
from tapete_basics import Hit, heal_player, hurt_players
from tapete_basics.families import unit_does
from tapete_campeon.board import can_block, has_move
from tapete_campeon.combat import declare_attacker
from tapete_campeon.damage import overflows, strikes_first
from tapete_dsl import (
    Adjective,
    Condition,
    Context,
    Cost,
    Keyword,
    Number,
    Tag,
    Targets,
    Trigger,
    Verb,
)

Pair = Callable[[State, Card, Card], bool]

_CHALLENGE = Text(
    "Choose the Unit that must block it, or pass.", "Elige la Unidad que debe bloquearla, o pasa."
)
_HIDES = Text("{card}: {other} enters Stealth.", "{card}: {other} entra en Sigilo.")


def _sigilo(inner: Pair, state: State, blocker: Card, attacker: Card) -> bool:
    return inner(state, blocker, attacker) and not state.stat(attacker, "stealth")


def _sigiloso(inner: Callable[[State], None], state: State) -> None:
    inner(state)
    if "gained stealth" in state._listeners and (units := _newly_hidden(state)):
        with state.batch():
            for unit in units:
                state.emit("gained stealth", unit.controller, unit)
    if "entered stealth" in state._listeners and state.listening("entered stealth"):
        _watch_for_stealth(state)
    elif "in stealth" in state.vars:
        del state.vars["in stealth"]


def _watch_for_stealth(state: State) -> None:
    """For cards that ask about others. Those in Sigilo when the watch begins are no news."""
    units = [u for board in state.zones["board"] for u in board if state.stat(u, "stealth")]
    before = [*map(state.current, state.vars.get("in stealth", units))]
    state.vars["in stealth"] = tuple(units)
    for unit in (unit for unit in units if unit not in before):
        state.announce(Event("entered stealth", unit.controller, unit))


def _hide(context: Context, units: list[Card], until: int | None) -> None:
    for unit in units:
        context.state.modify(unit, "stealth", 1, until)
        context.state.emit("changed", context.you, context.source, unit, told=_HIDES)


def _newly_hidden(state: State) -> list[Card]:
    before, now = state.marks["had stealth"], {}
    waiting = state._hearing("gained stealth", state._listeners.get("gained stealth", ()))
    for unit, _ in waiting:
        if state.stat(unit, "stealth"):
            now[unit] = True
    if not waiting or now == before:
        return []
    state.marks["had stealth"] = now
    return [unit for unit in now if unit not in before]


def _placed_hidden(
    inner: Callable[[State, frozenset[tuple[str, int]]], None],
    state: State,
    given: frozenset[tuple[str, int]],
) -> None:
    inner(state, given)
    _newly_hidden(state)
    _watch_for_stealth(state)


def _fiereza(inner: Callable[[State, Card], bool], state: State, unit: Card) -> bool:
    return inner(state, unit) or state.stat(unit, "fierce") > 0


def _fragil(inner: Pair, state: State, striker: Card, victim: Card) -> bool:
    return state.stat(victim, "fragile") > 0 or inner(state, striker, victim)


def _perforar(inner: Pair, state: State, striker: Card, victim: Card) -> bool:
    return state.stat(striker, "pierce") > 0 or inner(state, striker, victim)


def _drenar(
    inner: Callable[[State, Sequence[Hit]], list[Hit]], state: State, hits: Sequence[Hit]
) -> list[Hit]:
    draining = [hit.source for hit in hits if state.stat(hit.source, "drain")]
    landed = inner(state, hits)
    for source, seat, amount in landed:
        if source in draining and seat != source.controller:
            heal_player(state, source.controller, amount)
    return landed


def _rango(inner: Pair, state: State, blocker: Card, attacker: Card) -> bool:
    return state.stat(blocker, "range") > 0 or inner(state, blocker, attacker)


def _desafio(
    inner: Callable[[State, Card, int], Steps[None]], state: State, unit: Card, lane: int
) -> Steps[None]:
    yield from inner(state, unit, lane)
    if not state.stat(unit, "challenge") or state.stat(unit, "stealth"):
        return
    you, challenged = unit.controller, state.marks["challenged"]
    rivals = [
        r
        for r in state.cards("board", 1 - you)
        if r not in challenged and can_block(state, r, unit)
    ]
    move = yield Decision(
        you, [*(Move("choose", rival) for rival in rivals), PASS], _CHALLENGE, card=unit
    )
    if move is not PASS:
        challenged[move.card] = unit
        state.emit("challenged", you, unit, move.card)


def _aliarse(context: Context) -> bool:
    state, source = context.state, context.source
    mine = [
        (key, fold(value))
        for key in ("race", "class")
        if (value := source.definition.fields.get(key))
    ]
    seats = state.seats if state.rules.house["ally_scope"] == "any" else [context.you]
    # An Artefacto's class is not its own: it names who may use it.
    return any(
        word in card.definition.tags
        and card.serial != source.serial
        and fold(card.definition.fields[key] or "") == word
        for zone in ("champion", "board", "equipment", "terrain", "threshold")
        for seat in seats
        for card in state.zones[zone][seat]
        for key, word in mine
    )


def install(rules: Draft) -> None:
    rules.wrap(can_block, _sigilo)
    rules.wrap(referee, _sigiloso)
    rules.wrap(complete_position, _placed_hidden)
    rules.wrap(has_move, _fiereza)
    rules.wrap(overflows, _fragil)
    rules.wrap(overflows, _perforar)
    rules.wrap(hurt_players, _drenar)
    rules.wrap(strikes_first, _rango)
    rules.wrap(declare_attacker, _desafio)


def _keyword(name: str, es: str, help_en: str, help_es: str, *also: str) -> Keyword:
    meaning = Text(help_en, help_es)
    return Keyword(name, name.capitalize(), es, also=also, traits=("unit",), help=meaning)


WORDS = (
    _keyword(
        "stealth",
        "Sigilo",
        "It cannot be blocked.",
        "No puede ser bloqueada.",
        "cannot be blocked",
        "can't be blocked",
        Text("", "no puede ser bloqueada"),
        "unblockable",
    ),
    _keyword(
        "fierce",
        "Fiereza",
        "It has its move on the turn it arrives.",
        "Tiene su movimiento el turno en que llega.",
        "ferocity",
        "fierceness",
    ),
    _keyword(
        "fragile",
        "Frágil",
        "When it dies blocking, the excess hits its own Champion.",
        "Si muere bloqueando, el exceso daña a su Campeón.",
    ),
    _keyword(
        "pierce",
        "Perforar",
        "When it kills its blocker, the excess hits the enemy Champion.",
        "Si mata a su bloqueadora, el exceso daña al Campeón enemigo.",
        "piercing",
    ),
    _keyword(
        "drain",
        "Drenar",
        "Its Champion heals the damage that it deals to the enemy's.",
        "Su Campeón se cura el daño que hace al enemigo.",
    ),
    _keyword(
        "range",
        "Rango",
        "It strikes first when it blocks.",
        "Golpea primero cuando bloquea.",
        "ranged",
    ),
    _keyword(
        "challenge",
        "Desafío",
        "When it attacks, you may pick its blocker.",
        "Al atacar, puedes elegir quién la bloquea.",
    ),
    Keyword(
        "reanimate",
        "Reanimate {price}",
        "Reanimar {price}",
        takes={"price": Cost()},
        traits=("held",),
        help=Text(
            "It can be played from the graveyard for this cost.",
            "Se puede jugar desde el Cementerio por este coste.",
        ),
        example=Text("reanimate 3 (1 sangre)", "reanimar 3 (1 sangre)"),
    ),
    Keyword(
        "ritual",
        "Ritual {amount}< {race}>",
        takes={"amount": Number(), "race": Tag()},
        traits=("held",),
        help=Text(
            "To play it, sacrifice so many Units of its race, or of the one named.",
            "Para jugarla, sacrifica tantas Unidades de su Raza, o de la indicada.",
        ),
        example="ritual 2",
    ),
    Trigger(
        "on stealth",
        es="Sigiloso",
        also=Text(
            "stealthy; when this (/unit) gains stealth",
            "al (ganar/entrar en) sigilo; cuando (/esta unidad) (gana/gane/obtenga) sigilo",
        ),
        event="gained stealth",
        traits=("unit",),
        has_amount=False,
        help=Text("Each time it gains Stealth.", "Cada vez que gana Sigilo."),
    ),
    Verb(
        "enter stealth",
        "{units} go|goes into Stealth",
        "{units} entra en Sigilo",
        takes={"units": Targets("unit")},
        run=_hide,
        timed=True,
    ),
    unit_does("enters stealth", "enters Stealth", "entra en Sigilo", event="entered stealth"),
    Adjective(
        "in stealth",
        "in Stealth",
        "en Sigilo",
        trails=True,
        test=lambda context, card: context.state.stat(card, "stealth") > 0,
    ),
    Condition(
        "aliarse",
        "Aliarse holds|Aliarse does not hold",
        "se cumple Aliarse|no se cumple Aliarse",
        also=Text(
            "allied; ally; it has an ally; you have Aliarse",
            "se cumpla Aliarse; (tiene/tenga/tienes/tengas) Aliarse; con Aliarse",
        ),
        test=_aliarse,
        head="always",
        help=Text(
            "Another card in play shares its race or class.",
            "Otra carta en juego comparte su Raza o su Clase.",
        ),
        example=Text("Aliarse: this unit has +1/+0.", "Aliarse: esta unidad tiene +1/+0."),
    ),
)
