"""Words that say when: triggers, happenings, activation, and effects that wait."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tapete import Card, Event, Listener, State, Steps, Text
from tapete_basics.points import can_pay, pay
from tapete_dsl import (
    Activation,
    Condition,
    Context,
    Cost,
    Effect,
    Happening,
    Price,
    Targets,
    Trigger,
    Verb,
)

Later = Callable[[Context], Steps[object]]


def _can_activate(context: Context, price: Price) -> bool:
    if context.source in context.state.marks["silenced"]:
        return False
    used = context.state.marks["activated"].get(context.source, ())
    return context.ability not in used and can_pay(context.state, context.you, price)


def _activate(context: Context, price: Price) -> Steps[None]:
    used = context.state.marks["activated"]
    used[context.source] = (*used.get(context.source, ()), context.ability)
    yield from pay(context.state, context.you, price, context.source)


def _later(event: str, only_yours: bool, context: Context, effect: Later) -> None:
    you, it, amount = context.you, context.it, context.amount

    def run(state: State, source: Card, _: Event) -> Steps[None]:
        later = Context(state, source)
        later.you, later.it, later.amount = you, it, amount
        state.emit("triggered", you, source)
        yield from effect(later)

    def matches(_: State, __: Card, happened: Event) -> bool:
        return not only_yours or happened.player == you

    context.state.listen(context.source, Listener(event, matches, run, once=True))


def _at_end(context: Context, effect: Later) -> Steps[None]:
    if context.state.phase == "end":
        yield from effect(context)
    else:
        _later("turn ended", False, context, effect)


def _flip(context: Context, heads: Later) -> Steps[bool]:
    won = context.state.random("effects").below(2)
    context.state.emit(
        "flipped", context.you, detail=Text("heads", "cara") if won else Text("tails", "cruz")
    )
    if won:
        yield from heads(context)
    return bool(won)


def _turn_triggers(event: str, en: tuple[str, ...], es: tuple[str, ...]) -> list[Trigger]:
    """The start or end of your turn, of each turn, and of the opponent's."""
    whose: list[tuple[tuple[str, ...], tuple[str, ...], Callable[[Context, Event], bool]]] = [
        (("your turn",), ("de tu turno",), lambda context, event: event.player == context.you),
        (("each turn", "every turn", "turn"), ("de cada turno", "del turno"), lambda *_: True),
        (
            ("your opponent's turn", "opponent's turn", "enemy turn"),
            ("del turno de tu oponente", "del turno del oponente", "del turno enemigo"),
            lambda context, event: event.player != context.you,
        ),
    ]
    triggers = []
    for en_turns, es_turns, test in whose:
        english = [f"at the {edge} of {turn}" for turn in en_turns for edge in en]
        spanish = [f"al {edge} {turn}" for turn in es_turns for edge in es]
        example = Text(f"{english[0]}, heal 1", f"{spanish[0]}, cura 1")
        name, also = f"{en[0]} of {en_turns[0]}", (*english[1:], *spanish[1:])
        triggers.append(
            Trigger(
                name, english[0], spanish[0], also=also, event=event, test=test, example=example
            )
        )
    return triggers


def _own(
    name: str, es: str, event: str, trait: str, *also: str, is_effect: bool = False
) -> Trigger:
    example = Text(f"{name}, draw 1", f"{es}, roba 1")
    return Trigger(
        name,
        name,
        es,
        also=also,
        event=event,
        traits=(trait,),
        example=example,
        is_effect=is_effect,
    )


ACTIVATE = Activation(
    "activate",
    "activate <{price}>",
    "activa <{price}>",
    takes={"price": Cost(optional=True)},
    run=_activate,
    can=_can_activate,
    payment=True,
    help=Text("Once a turn, on your turn.", "Una vez por turno, en tu turno."),
    example=Text("activate 2, draw 1", "activar 2, roba 1"),
)

WORDS = (
    ACTIVATE,
    _own(
        "on play",
        "al jugar",
        "played",
        "played",
        "on summon",
        "al jugarse",
        "al entrar",
        "al entrar en juego",
        is_effect=True,
    ),
    _own("on death", "al morir", "died", "mortal"),
    _own("on attack", "al atacar", "attacked", "unit"),
    _own("on block", "al bloquear", "blocked", "unit"),
    _own("on kill", "al matar", "killed", "unit"),
    _own(
        "on combat", "al combatir", "entered combat", "unit", "en combate", "al entrar en combate"
    ),
    *_turn_triggers("turn started", ("start", "beginning"), ("inicio", "principio", "comienzo")),
    *_turn_triggers("turn ended", ("end",), ("final", "fin")),
    Verb(
        "at end of this turn",
        "at|at the end of this turn, {effect}",
        "al|al final de este turno, {effect}",
        also=("at end of turn", "al final del turno", "al fin de este turno"),
        takes={"effect": Effect()},
        run=_at_end,
        example=Text(
            "give +3/+0 to target unit, at end of this turn (destroy that unit)",
            "da +3/+0 a una unidad objetivo, al final de este turno (destruye esa unidad)",
        ),
    ),
    Verb(
        "at start of your next turn",
        "at|at the start of [your|their] next turn, {effect}",
        "al|al inicio de [tu|su] próximo turno, {effect}",
        also=(
            "at start of your next turn",
            "al inicio de tu próximo turno",
            "al principio de tu próximo turno",
            "al inicio de tu siguiente turno",
        ),
        takes={"effect": Effect()},
        run=partial(_later, "turn started", True),
        example=Text(
            "at start of your next turn (draw 2)", "al inicio de tu próximo turno (roba 2)"
        ),
    ),
    Verb(
        "flip a coin",
        "flip a coin; on heads, {heads}",
        "lanza una moneda; si sale cara, {heads}",
        takes={"heads": Effect()},
        run=_flip,
        may_fail=True,
        example=Text(
            "flip a coin (draw 2), else lose 1 life",
            "lanza una moneda (roba 2), si no, pierde 1 vida",
        ),
    ),
    Verb(
        "choose",
        "choose {cards}",
        "elige|elegir {cards}",
        takes={"cards": Targets(anywhere=True)},
        run=lambda context, cards: None,
        help=Text(
            "It only picks what 'it' means next.", "Solo fija a qué se refiere después 'esa'."
        ),
        example=Text(
            "choose target friendly unit, then deal its attack to opponent",
            "elige una unidad aliada objetivo, luego inflige su ataque al oponente",
        ),
    ),
    Condition(
        "your turn",
        "it is your turn|it is not your turn",
        "es tu turno|no es tu turno",
        test=lambda context: context.state.active == context.you,
        example=Text(
            "always if your turn, give +1/+0 to self",
            "siempre si es tu turno, da +1/+0 a esta unidad",
        ),
    ),
    Happening(
        "dies",
        "dies",
        "muere",
        also=("die", "mueren", "muera", "is destroyed"),
        event="died",
        traits=("mortal",),
        example=Text(
            "when other friendly unit dies, draw 1", "cuando otra unidad aliada muere, roba 1"
        ),
    ),
    Happening(
        "enters play",
        "enters play",
        "entra en juego",
        also=("is played", "is summoned", "enters", "entra", "se juega", "entre en juego"),
        event="played",
        traits=("played",),
        example=Text(
            "when enemy unit enters play, deal 1 to it",
            "cuando una unidad enemiga entra en juego, inflige 1 a esa unidad",
        ),
    ),
    Happening(
        "plays",
        "plays|play",
        "juega|juegas",
        also=("juegues", "juegue", "summon", "summons", "invocas"),
        event="played",
        subject="player",
        object="card",
        example=Text("when you play a card, heal 1", "cuando juegas una carta, cura 1"),
    ),
    Happening(
        "attacks",
        "attacks",
        "ataca",
        also=("attack", "atacan"),
        event="attacked",
        traits=("unit",),
        example=Text(
            "when friendly unit attacks, heal 1", "cuando una unidad aliada ataca, cura 1"
        ),
    ),
    Happening(
        "blocks",
        "blocks",
        "bloquea",
        also=("block", "bloquee"),
        event="blocked",
        object="other",
        traits=("unit",),
        example=Text(
            "when self blocks a unit, deal 1 to that unit",
            "cuando esta unidad bloquea a una unidad, inflige 1 a esa unidad",
        ),
    ),
    Happening(
        "is blocked",
        "is blocked",
        "es bloqueado",
        also=("becomes blocked", "es bloqueada"),
        event="blocked",
        subject="other",
        traits=("unit",),
        example=Text("when self is blocked, draw 1", "cuando esta unidad es bloqueada, roba 1"),
    ),
    Happening(
        "kills",
        "kills",
        "mata",
        also=("mate",),
        event="killed",
        object="other",
        example=Text(
            "when friendly unit kills a unit, draw 1",
            "cuando una unidad aliada mata a una unidad, roba 1",
        ),
    ),
    Happening(
        "damages",
        "deals damage to",
        "inflige daño",
        also=("damages", "daña", "dañe", "hace daño"),
        event="damaged",
        object="other",
        example=Text(
            "when self damages opponent, draw that many",
            "cuando esta unidad daña al oponente, roba esa cantidad",
        ),
    ),
    Happening(
        "takes damage",
        "takes damage|take damage",
        "recibe daño|recibes daño",
        also=("is damaged", "is dealt damage", "reciba daño"),
        event="damaged",
        subject="other",
        traits=("unit",),
        example=Text("when you take damage, draw 1", "cuando recibes daño, roba 1"),
    ),
    Happening(
        "draws",
        "draws|draw",
        "roba|robas",
        also=("robes",),
        event="drew",
        subject="player",
        object="card",
        example=Text("when opponent draws, heal 1", "cuando el oponente roba, cura 1"),
    ),
    Happening(
        "discards",
        "discards|discard",
        "descarta|descartas",
        also=("descartes",),
        event="discarded",
        subject="player",
        object="card",
        example=Text(
            "when you discard a card, deal 1 to opponent",
            "cuando descartas una carta, inflige 1 al oponente",
        ),
    ),
    Happening(
        "heals",
        "heals|heal",
        "se cura|te curas",
        also=("gain life", "gains life", "ganas vida", "gana vida", "curas"),
        event="healed",
        subject="player",
        example=Text(
            "when you heal, give +1/+0 to self", "cuando te curas, da +1/+0 a esta unidad"
        ),
    ),
)
