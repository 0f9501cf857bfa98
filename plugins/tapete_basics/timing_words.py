"""Words that say when: triggers, happenings, activation, and effects that wait."""

from __future__ import annotations

from collections.abc import Callable, Iterator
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
    if context.ability >= 0 and context.source in context.state.marks["silenced"]:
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
        later = Context(state, state.current(source))
        later.you, later.it, later.amount = you, it and state.current(it), amount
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


def _flip(context: Context) -> bool:
    won = context.state.random("effects").below(2)
    side = Text("heads", "cara") if won else Text("tails", "cruz")
    context.state.emit("flipped", context.you, detail=side)
    return bool(won)


def _turn_triggers(event: str, name: str, edges: Text) -> Iterator[Trigger]:
    """The start or end of your turn, of each turn, and of the opponent's."""
    whose: list[tuple[Text, Callable[[Context, Event], bool]]] = [
        (
            Text(
                "your turn/each of your turns/your turns",
                "tu turno/cada uno de tus turnos/tus turnos/cada turno tuyo",
            ),
            lambda context, event: event.player == context.you,
        ),
        (
            Text(
                "each turn/every turn/turn/each player's turn",
                "cada turno/turno/turno de cada jugador",
            ),
            lambda *_: True,
        ),
        (
            Text(
                "your opponent's turn/opponent's turn/enemy turn/each enemy turn/each opponent's "
                "turn",
                "el turno de tu oponente/turno del oponente/turno enemigo/turno rival/turno de tu "
                "rival/cada turno enemigo/cada turno de tu oponente",
            ),
            lambda context, event: event.player != context.you,
        ),
    ]
    for turns, test in whose:
        turn, edge, es_turn, es_edge = (
            text.partition("/")[0] for text in (turns, edges, turns.es, edges.es)
        )
        en, es = f"at the {edge} of {turn}", f"al {es_edge} de {es_turn}".replace("de el", "del")
        also = Text(f"at the ({edges}) of ({turns})", f"al ({edges.es}) de ({turns.es})")
        example = Text(f"{en}, heal 1", f"{es}, cura 1")
        yield Trigger(
            f"{name} of {turn}", en, es, also=(also,), event=event, test=test, example=example
        )


def _own(
    name: str, es: str, event: str, trait: str, also: Text, is_effect: bool = False
) -> Trigger:
    return Trigger(
        name,
        name,
        es,
        also=(also,),
        event=event,
        traits=(trait,),
        is_effect=is_effect,
        has_amount=False,
        example=Text(f"{name}: draw a card", f"{es}: roba una carta"),
    )


ACTIVATE = Activation(
    "activate",
    "activate <{price}>",
    "activa <{price}>",
    also=(Text("", "activación|activar; activada|activar"),),
    takes={"price": Cost(optional=True)},
    run=_activate,
    can=_can_activate,
    payment=True,
    help=Text("Once a turn, on your turn.", "Una vez por turno, en tu turno."),
    example=Text("Activate 2: draw a card.", "Activa 2: roba una carta."),
)

WORDS = (
    ACTIVATE,
    _own(
        "on play",
        "al jugar",
        "played",
        "played",
        Text(
            "on (summon/entry/arrival); when (played/summoned)",
            "al (jugarse/jugarla/jugarlo/invocarse); al (jugar/invocar) esta (carta/unidad); "
            "al entrar (/en juego); al ser (jugado/jugada/invocado/invocada)",
        ),
        is_effect=True,
    ),
    _own(
        "on death",
        "al morir",
        "died",
        "mortal",
        Text("when destroyed", "al ser (destruido/destruida)"),
    ),
    _own("on attack", "al atacar", "attacked", "unit", Text("when attacking", "")),
    _own("on block", "al bloquear", "blocked", "unit", Text("when blocking", "")),
    _own("on kill", "al matar", "killed", "unit", Text("", "")),
    _own(
        "on combat",
        "al combatir",
        "entered combat",
        "unit",
        Text("", "en combate; al entrar en combate"),
    ),
    *_turn_triggers(
        "turn started",
        "start",
        Text("start/beginning", "inicio/principio/comienzo/empezar/comenzar"),
    ),
    *_turn_triggers("turn ended", "end", Text("end", "final/fin/terminar/acabar/finalizar")),
    Verb(
        "at end of this turn",
        "at|at the end of this turn, {effect}",
        "al|al final de este turno, {effect}",
        also=(
            Text(
                "at the end of (/your) turn", "al (final/fin/terminar/acabar) de (/este/tu) turno"
            ),
        ),
        takes={"effect": Effect()},
        run=_at_end,
        example=Text(
            "Give a unit +3/+0. At the end of this turn, destroy it.",
            "Da +3/+0 a una unidad. Al final de este turno, destrúyela.",
        ),
    ),
    Verb(
        "at start of your next turn",
        "at|at the start of [your|their] next turn, {effect}",
        "al|al inicio de [tu|su] próximo turno, {effect}",
        also=(
            Text(
                "at the (start/beginning) of your (/next) turn",
                "al (inicio/principio/comienzo) de tu (/próximo/siguiente) turno",
            ),
        ),
        takes={"effect": Effect()},
        run=partial(_later, "turn started", True),
        example=Text(
            "At the start of your next turn, draw two cards.",
            "Al inicio de tu próximo turno, roba dos cartas.",
        ),
    ),
    Verb(
        "flip a coin",
        "flip a coin",
        "lanza una moneda",
        also=(Text("toss a coin", "tira una moneda"),),
        run=_flip,
        may_fail=True,
        outcomes=(
            Text(
                "if heads; on heads; heads; if it (is/lands/lands on/comes up) heads; "
                "if you win the flip",
                "si (sale/es) cara; con cara; cara",
            ),
            Text(
                "if tails; on tails; tails; if it (is/lands/lands on/comes up) tails; "
                "if you lose the flip",
                "si (sale/es) (cruz/sello); con cruz; cruz",
            ),
        ),
        example=Text(
            "Flip a coin. If heads, draw two cards. If tails, lose 1 life.",
            "Lanza una moneda. Si sale cara, roba dos cartas. Si sale cruz, pierde 1 de vida.",
        ),
    ),
    Verb(
        "choose",
        "choose {cards}",
        "elige|elegir {cards}",
        also=(Text("select; pick", "escoge|escoger; selecciona"),),
        takes={"cards": Targets(players=True, anywhere=True)},
        run=lambda context, cards: None,
        help=Text(
            "It only picks what 'it' means next.", "Solo fija a qué se refiere después 'esa'."
        ),
        example=Text(
            "Choose a friendly unit. Deal damage equal to its Attack to your opponent.",
            "Elige una unidad aliada. Inflige daño igual a su Ataque a tu oponente.",
        ),
    ),
    Condition(
        "your turn",
        "it is your turn|it is not your turn",
        "es tu turno|no es tu turno",
        also=(Text("it's your turn", "tu turno; sea tu turno"),),
        test=lambda context: context.state.active == context.you,
        head="always",
        example=Text(
            "This unit has +1/+0 during your turn.", "Esta unidad tiene +1/+0 durante tu turno."
        ),
    ),
    Condition(
        "opponent's turn",
        "it is your opponent's turn|it is not your opponent's turn",
        "es el turno de tu oponente|no es el turno de tu oponente",
        also=(
            Text(
                "(/it's) (your opponent's/the enemy) turn",
                "(/sea/es) el turno (de tu oponente/del oponente/de tu rival/rival/enemigo)",
            ),
        ),
        test=lambda context: context.state.active != context.you,
        example=Text(
            "This unit has +0/+1 during your opponent's turn.",
            "Esta unidad tiene +0/+1 durante el turno de tu oponente.",
        ),
    ),
    Happening(
        "dies",
        "dies",
        "muere",
        also=(
            Text(
                "is (destroyed/killed); is put into the graveyard",
                "es destruido; se destruye; va al cementerio",
            ),
        ),
        event="died",
        traits=("mortal",),
        has_amount=False,
        infinitives=Text("die; be destroyed; be killed", "morir; ser destruido"),
        opposite=Text(
            "survives; survived; is still alive", "sobrevive; sobrevivió; sigue (vivo/viva)"
        ),
        proposed=True,
        example=Text(
            "when other friendly unit dies, draw 1", "cuando otra unidad aliada muere, roba 1"
        ),
    ),
    Happening(
        "enters play",
        "enters play",
        "entra en juego",
        also=(
            Text(
                "is (played/summoned); enters (/the battlefield); comes into play",
                "entra (/al campo de batalla/en el campo de batalla/al juego); se (juega/invoca); "
                "es (jugado/invocado)",
            ),
        ),
        event="played",
        traits=("played",),
        has_amount=False,
        infinitives=Text("enter play; be summoned", "entrar en juego; ser invocado"),
        example=Text(
            "when enemy unit enters play, deal 1 to it",
            "cuando una unidad enemiga entra en juego, inflige 1 a esa unidad",
        ),
    ),
    Happening(
        "plays",
        "plays|play",
        "juega|juegas",
        also=(Text("summons; casts", "invoca; lanza"),),
        event="played",
        subject="player",
        object="card",
        has_amount=False,
        infinitives=Text("play; cast; summon", "jugar; lanzar; invocar"),
        example=Text("when you play a card, heal 1", "cuando juegas una carta, cura 1"),
    ),
    Happening(
        "attacks",
        "attacks",
        "ataca",
        event="attacked",
        traits=("unit",),
        has_amount=False,
        infinitives=Text("attack", "atacar"),
        example=Text(
            "when friendly unit attacks, heal 1", "cuando una unidad aliada ataca, cura 1"
        ),
    ),
    Happening(
        "enters combat",
        "enters combat",
        "entra en combate",
        event="entered combat",
        traits=("unit",),
        has_amount=False,
        example=Text(
            "When a friendly unit enters combat, heal 1.",
            "Cuando una unidad aliada entre en combate, cura 1.",
        ),
    ),
    Happening(
        "blocks",
        "blocks",
        "bloquea",
        event="blocked",
        object="other",
        traits=("unit",),
        has_amount=False,
        infinitives=Text("block", "bloquear"),
        stoppable=True,
        example=Text(
            "when self blocks a unit, deal 1 to that unit",
            "cuando esta unidad bloquea a una unidad, inflige 1 a esa unidad",
        ),
    ),
    Happening(
        "is blocked",
        "is blocked",
        "es bloqueado",
        also=(Text("becomes blocked", ""),),
        event="blocked",
        subject="other",
        traits=("unit",),
        object="card",
        has_amount=False,
        infinitives=Text("be blocked", "ser bloqueado"),
        stoppable=True,
        example=Text("when self is blocked, draw 1", "cuando esta unidad es bloqueada, roba 1"),
    ),
    Happening(
        "kills",
        "kills",
        "mata",
        also=(Text("destroys", "destruye"),),
        event="killed",
        object="other",
        has_amount=False,
        infinitives=Text("kill; destroy", "matar; destruir"),
        example=Text(
            "when friendly unit kills a unit, draw 1",
            "cuando una unidad aliada mata a una unidad, roba 1",
        ),
    ),
    Happening(
        "damages",
        "deals damage to",
        "inflige daño",
        also=(Text("damages", "daña; hace daño; causa daño"),),
        event="damaged",
        object="other",
        infinitives=Text("deal damage; damage", "infligir daño; hacer daño; causar daño; dañar"),
        proposed=True,
        stoppable=True,
        verbs=("deal", "make deal", "prevent"),
        example=Text(
            "When this unit deals damage to your opponent, draw that many cards.",
            "Cuando esta Unidad inflija daño a tu oponente, roba esa cantidad de cartas.",
        ),
    ),
    Happening(
        "damages in combat",
        "deals combat damage to",
        "inflige daño de combate",
        also=(Text("", "(hace/causa) daño de combate"),),
        event="damaged",
        object="other",
        detail="combat",
        traits=("unit",),
        infinitives=Text("deal combat damage", "infligir daño de combate; hacer daño de combate"),
        proposed=True,
        stoppable=True,
        verbs=("deal", "make deal", "prevent"),
        example=Text(
            "When this unit deals combat damage to a player, draw a card.",
            "Cuando esta unidad inflija daño de combate a un jugador, roba una carta.",
        ),
    ),
    Happening(
        "takes damage",
        "takes damage|take damage",
        "recibe daño|recibes daño",
        also=(Text("is damaged; is dealt damage; receives damage", "sufre daño; es dañado"),),
        event="damaged",
        subject="other",
        traits=("unit",),
        infinitives=Text(
            "take damage; receive damage; be dealt damage; be damaged",
            "recibir daño; sufrir daño; ser dañado",
        ),
        proposed=True,
        stoppable=True,
        verbs=("deal", "make deal", "prevent"),
        example=Text("when you take damage, draw 1", "cuando recibes daño, roba 1"),
    ),
    Happening(
        "draws",
        "draws|draw",
        "roba|robas",
        event="drew",
        subject="player",
        object="card",
        has_amount=False,
        infinitives=Text("draw", "robar"),
        proposed=True,
        stoppable=True,
        secret=True,
        example=Text("when opponent draws, heal 1", "cuando el oponente roba, tú curas 1"),
    ),
    Happening(
        "discards",
        "discards|discard",
        "descarta|descartas",
        event="discarded",
        subject="player",
        object="card",
        has_amount=False,
        infinitives=Text("discard", "descartar"),
        proposed=True,
        example=Text(
            "when you discard a card, deal 1 to opponent",
            "cuando descartas una carta, inflige 1 al oponente",
        ),
    ),
    Happening(
        "heals",
        "heals|heal",
        "se cura|te curas",
        also=(
            Text("(gains/restores/recovers) life; is healed", "(gana/recupera) vida; cura (/vida)"),
        ),
        event="healed",
        subject="player",
        infinitives=Text(
            "gain life; heal; be healed; restore life",
            "ganar vida; curarse; recuperar vida; curar vida; ser curado",
        ),
        proposed=True,
        stoppable=True,
        verbs=("heal",),
        example=Text(
            "when you heal, give +1/+0 to self", "cuando te curas, da +1/+0 a esta unidad"
        ),
    ),
)
