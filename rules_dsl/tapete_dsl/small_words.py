"""The language's own words, which belong to no game, each with its roles in the grammar.

Spellings are listed as in `Word.also`. In Spanish, "~" stands for o, a, os and as. A spelling that
ends in "+" is plural, and one in "^" or "*" is in the second or the third person. Inside a phrase,
articles and "of" may be left out or put in.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from tapete import Text
from tapete_dsl.words import Noun, Word, written

_MARKS = {"+": "plural", "^": "second", "*": "third"}
_GENDERS = ("o", "a", "os+", "as+")


@dataclass(frozen=True, eq=False, kw_only=True)
class Particle(Word):
    """A word of structure."""

    roles: tuple[str, ...]
    value: Any

    def forms(self) -> Iterator[tuple[str, str, frozenset[str]]]:
        """Each spelling with its language and marks."""
        for lang, pattern in written(self.also):
            for form in {pattern.replace("~", ending): 0 for ending in _GENDERS}:
                marks = frozenset(mark for sign, mark in _MARKS.items() if sign in form)
                yield lang, re.sub("[+^*]", "", form), marks

    def spellings(self) -> Iterable[str]:
        return (spelling for _, spelling, _ in self.forms())


def _small(roles: str, value: Any, en: str, es: str = "", example: str = "") -> Particle:
    """Only those with an example, "English | Spanish", are listed in the reference."""
    name = str(value) if example else f"{roles} {value}"
    said = Text(*example.split(" | "))
    return Particle(
        name, also=(Text(en, es),), example=said, roles=tuple(roles.split()), value=value
    )


CARD = Noun(
    "card",
    "card|cards",
    "carta|cartas",
    feminine=True,
    example=Text(
        "Return a card from your graveyard to your hand.",
        "Devuelve una carta de tu cementerio a tu mano.",
    ),
)
PLAYER = Noun(
    "player",
    "player|players",
    "jugador|jugadores",
    players=True,
    example=Text("Deal 1 damage to a player.", "Inflige 1 de daño a un jugador."),
)

_AND = "AND AND_ALSO _AND_KEYWORD _BESIDES _AND_COST _AND_MORE _AND_BOOST _AND_PRICE _AND_QUALITY"
_COMMA = (
    "COMMA PAUSE _PAUSE _PAD _PAD_AFTER _PAD_GUARD _AND_KEYWORD _BESIDES "
    "_AND_COST _AND_BOOST _AND_PRICE"
)
SIGNS = {
    ",": f"{_COMMA} _AND_MORE",
    ":": "COLON _COLON PAUSE _PAUSE",
    "—": "_COLON PAUSE _PAUSE _AND_COST",
    "-": "SIGN PLUS _COLON PAUSE _PAUSE",
    "+": "SIGN PLUS _AND_PRICE _AND_COST",
    "*": "_BY",
    "/": "_AND_BOOST",
    ";": "STOP",
    ".": "STOP",
    "•": "OR _BULLET",
    "(": "_OPEN _OPEN_PRICE _OPEN_VALUE _OPEN_TEST",
    ")": "_CLOSE",
    "'s": "_POSSESSIVE _OWNS _IS _IS_A",
    "=": "EQUAL",
    **dict.fromkeys(("<", ">", "<=", ">=", "!="), "COMPARE"),
}
NUMBERS = tuple(
    _small("NUMBER HOW_MANY PART PRICE", number, *spellings.split(", "))
    for number, spellings in enumerate(
        (
            *("zero, cero", "one, uno", "two, dos", "three, tres", "four, cuatro", "five, cinco"),
            *("six, seis", "seven, siete", "eight, ocho", "nine, nueve", "ten, diez"),
        )
    )
)

_HEADS = (
    _small(
        "ALWAYS",
        "always",
        "always; passive",
        "siempre; pasiva; pasivo",
        "Always, give +1/+0 to your units. | Siempre, da +1/+0 a tus unidades.",
    ),
    _small(
        "WHEN",
        "when",
        "when; whenever; after; (each/every) time",
        "cuando; cada vez que; siempre que; después de que; tras",
        "When an enemy unit dies, draw a card. | Cuando una unidad enemiga muera, roba una carta.",
    ),
    _small(
        "WHEN",
        "first",
        "the first time; the first time each turn (that/)",
        "la primera vez que; la primera vez (/en/por) (cada/) turno que",
    ),
    _small("LIMIT", "each turn", "(/in/on) each turn", "(/en) cada turno; (por/en/en un) turno"),
    _small(
        "LIMIT ONLY_ONCE",
        "once per turn",
        "(/only) once (per/each/on your/during your/during each of your) (turn/turns); once a turn",
        "(/solo) una vez (por/al/cada/en tu/durante tu) turno",
        "Once per turn, when an enemy unit dies, draw a card. "
        "| Una vez por turno, cuando una unidad enemiga muera, roba una carta.",
    ),
    _small(
        "LIMIT ONLY_ONCE",
        "once per game",
        "(/only) once per game; once a game",
        "(/solo) una (/sola) vez (por/en/en toda) partida",
        "Once per game, pay 1: draw two cards. | Una vez por partida, paga 1: roba dos cartas.",
    ),
    *(
        _small(
            "ONLY_ONCE",
            f"once per {en}",
            f"(activate/use/do) (/this/this ability) only once (per/each) {en}; "
            f"this (/ability) triggers only once (per/each) {en}",
            "(activa esta habilidad/usa esta habilidad/actívala/úsala/haz esto) solo una vez por "
            f"{es}; (/esta habilidad) solo se (activa/dispara/puede usar/puede activar) una vez "
            f"por {es}",
        )
        for en, es in (("turn", "turno"), ("game", "partida"))
    ),
    _small(
        "_ONLY_IF",
        "only if",
        "(activate/use) (/this/this ability) only (if/while)",
        "(activa/usa) (/esta habilidad) solo si; (actívala/úsala) solo si; "
        "solo (puedes/se puede) (usarla/activarla/usar/activar) si",
        "Pay 1: draw a card. Activate only if you have no cards in hand. | Paga 1: roba una carta. "
        "Actívala solo si no tienes cartas en la mano.",
    ),
    _small(
        "_PAYING",
        "paying",
        "paying; by paying",
        "pagando",
        "Activate 1 paying (discard a card): heal 3. "
        "| Activar 1 pagando (descartar una carta): cura 3.",
    ),
    _small(
        "_ADDITIONAL",
        "additional cost",
        "as an additional cost (/to play this/to play this card/to play it/to cast this spell); "
        "additional cost; to play this (/card)",
        "(/como) (coste/costo) adicional (/para jugarla/para jugarlo/para jugar esta carta); "
        "para jugar esta carta; para (jugarla/jugarlo)",
        "As an additional cost, discard a card. Draw two cards. "
        "| Como coste adicional, descarta una carta. Roba dos cartas.",
    ),
)

_STEPS = (
    _small(
        "THEN",
        "then",
        "then; after that; afterwards; also; in addition",
        "luego; después; entonces; a continuación; además; también",
        "Draw a card, then heal 1. | Roba una carta, luego cura 1.",
    ),
    _small(
        "AND",
        "and then",
        "and then; and also",
        "y (luego/después/además/también/entonces/a continuación)",
    ),
    _small(
        f"{_AND} _AND_PROPERTY _AND_TEST _AND_RESTRICTION _OR_MOMENT",
        "and",
        "and",
        "y; e",
        "Draw a card and heal 1. | Roba una carta y cura 1.",
    ),
    _small("AND _AND_TEST _AND_BOOST", "but", "but", "pero"),
    _small(
        "OR OR_ELSE _OR_MOMENT _OR_EVENT _OR_TEST _NOR",
        "or",
        "or",
        "o; u",
        "Destroy a unit or draw a card. | Destruye una unidad o roba una carta.",
    ),
    _small("OR_ELSE", "or to", "or to", "o a"),
    _small("OR", "or else", "", "o bien"),
    _small("_NOR OR_ELSE", "nor", "nor", "ni"),
    _small("PURPOSE", "in order to", "to; in order to", "para"),
    _small(
        "IF",
        "if",
        "if; only if",
        "si; solo si; en caso de que",
        "If you control a unit, draw a card. | Si controlas una unidad, roba una carta.",
    ),
    _small(
        "IF",
        "while",
        "while; (/for) as long as; during; once",
        "mientras (/que); durante",
        "This unit has +1/+1 while you control another unit. "
        "| Esta unidad tiene +1/+1 mientras controles otra unidad.",
    ),
    _small(
        "UNLESS UNLESS_DOES",
        "unless",
        "unless",
        "a menos que; salvo (que/si); a no ser que; excepto si",
        "Lose 2 life unless you discard a card. "
        "| Pierde 2 de vida a menos que descartes una carta.",
    ),
    _small(
        "ELSE",
        "else",
        "else; otherwise; or else; if not",
        "si no; sino; (en caso/de lo/en otro) (contrario/caso); si no es así; de otro modo",
        "Draw 2 if your life < 5; otherwise, draw 1. | Roba 2 si tu vida < 5; si no, roba 1.",
    ),
    _small(
        "ELSE",
        "declined",
        "if you (dont/do not)^; if (they/that player/your opponent) (dont/do not/doesnt/does not)*",
        "si no (lo haces/pagas)^; si no (lo hace/paga)*",
    ),
    _small("ELSE", "unable", "if (you/they/that player) cannot", "si no (puedes/puede)"),
    _small(
        "SO",
        "if you do",
        "if you do^; if (they do/that player does/your opponent does)*; if so; when you do^",
        "si lo haces^; si lo hace*; en (ese/tal) caso; si es así; cuando lo hagas^",
        "You may discard a card. If you do, draw a card. | Puedes descartar una carta. "
        "Si lo haces, roba una carta.",
    ),
    _small(
        "MAY",
        "may",
        "may; can; optionally",
        "puedes^; puede*; pueden+; opcionalmente",
        "You may draw a card. | Puedes robar una carta.",
    ),
    _small(
        "CHOOSE",
        "choose",
        "choose (/to/between); chooses (/to/between)*",
        "(elige/escoge/elegir/eliges) (/entre)",
    ),
    _small(
        "CHOOSE",
        "choose one",
        "choose one (/of/of the following); chooses one (/of)*",
        "(elige/escoge/elegir) (una/uno/una opción/un efecto/un modo)",
        "Choose one: draw a card; or heal 2. | Elige una: roba una carta; o cura 2.",
    ),
    _small(
        "CHOOSE",
        "choose two",
        "choose two (/of)",
        "(elige/escoge) dos (/opciones/efectos)",
        "Choose two: draw a card; heal 2; or mill a card. | Elige dos: roba una carta; cura 2; "
        "o muele una carta.",
    ),
    _small(
        "_REPEAT",
        "repeat",
        "repeat; (do/does) this (/as many times as)",
        "repite; repetir; (haz/hacer/hace) esto (/tantas veces como)",
        "Do this twice: heal 1. | Haz esto dos veces: cura 1.",
    ),
    _small("TIMES NUMBER SCALE", 2, "twice", ""),
    _small("TIMES", 1, "once", "una vez"),
    _small("_OFTEN", "times", "times", "veces"),
    _small(
        "FOR",
        "for",
        "for",
        "por",
        "Heal 1 for each unit you control. | Cura 1 por cada unidad que controles.",
    ),
    _small("FOR", "per", "per", ""),
    _small("FOR", "on behalf", "", "para; bajo control"),
    _small(
        "INSTEAD",
        "instead",
        "instead",
        "en su lugar; en (vez/lugar) de (eso/ello); en cambio",
        "Draw a card. If you control a unit, draw two cards instead. | Roba una carta. "
        "Si controlas una unidad, roba dos cartas en su lugar.",
    ),
    _small(
        "DURATION",
        "this turn",
        "until end of (/this) turn; (/for/during) this turn; for the rest of (/this) turn",
        "hasta (fin/final) (/este) turno; (/durante/por/en) este turno; "
        "(/durante) el resto (/este) turno; hasta que (acabe/termine) (/este) turno",
        "Give a unit +1/+0 until end of turn. | Da +1/+0 a una unidad hasta el final del turno.",
    ),
    _small(
        "DURATION",
        "next turn",
        "until (/start/beginning) your next turn^; until (/start/beginning) their next turn*",
        "hasta (/inicio/comienzo/principio) tu (próximo turno/siguiente turno/turno siguiente)^; "
        "hasta (/inicio/comienzo) su (próximo/siguiente) turno*",
        "Give a unit +0/+1 until your next turn. | Da +0/+1 a una unidad hasta tu próximo turno.",
    ),
    _small(
        "DURATION",
        "through next turn",
        "until end of your next turn^",
        "hasta (fin/final) tu (próximo/siguiente) turno^",
    ),
    _small(
        "DURATION",
        "enemy turn",
        "until the end of (/your) opponent's next turn^",
        "hasta el (fin/final) del (próximo/siguiente) turno de (tu/) (oponente/rival)^",
    ),
    _small(
        "DURATION",
        "in your turn",
        "(/during/on) your next turn^",
        "(/durante/en) tu (próximo/siguiente) turno^",
    ),
    _small(
        "DURATION",
        "in enemy turn",
        "(during/on) (/your) opponent's next turn^",
        "(durante/en) el (próximo/siguiente) turno de (tu/) (oponente/rival)^; "
        "(durante/en) el (próximo/siguiente) turno enemigo^",
    ),
    _small(
        "DURATION",
        "in its turn",
        "(during/on) (its/their) (/controller's) next turn",
        "(/durante/en) su (próximo/siguiente) turno; "
        "(durante/en) el (próximo/siguiente) turno de su (controlador/dueño)",
        "An enemy unit cannot block during its next turn. "
        "| Una unidad enemiga no puede bloquear durante su próximo turno.",
    ),
    _small(
        "DURATION",
        "in a turn",
        "(/during the) next turn",
        "(/durante/en) el (próximo turno/siguiente turno/turno siguiente)",
    ),
    _small(
        "DURATION",
        "",
        "permanently",
        "permanentemente; de (forma/manera) permanente; permanente; permanentes",
    ),
    _small(
        "_WHERE",
        "where",
        "where",
        "donde; siendo",
        "Heal X, where X is the number of enemy units. "
        "| Cura X, donde X es el número de unidades enemigas.",
    ),
    _small("X", "x", "x", "x"),
)

_SELECTORS = (
    _small("A _A NUMBER", 1, "a; an", "un; una"),
    _small("PART", 1, "", "una"),
    _small("ALONE", "A", "", "una"),
    _small("ALONE", "THIS", "this", "este; esta; esto"),
    _small("ALONE", "EACH", "all; each; everyone; everything", "todos; todas"),
    _small("NUMBER", 1, "another", "otro; otra"),
    _small("THE _ARTICLE", "the", "the", "el; la; los+; las+"),
    _small("OF _OF _OF_WHOM", "of", "of", "de"),
    _small("TO", "to", "to; by", "a; por"),
    _small(
        "EACH",
        "each",
        "each; every; all; both",
        "cada; tod~; ambos; ambas",
        "Destroy all units. | Destruye todas las unidades.",
    ),
    _small(
        "ANY",
        "any",
        "any",
        "cualquier; algún; alguna",
        "Deal 1 damage to any target. | Inflige 1 de daño a cualquier objetivo.",
    ),
    _small("_EACH_POINT", "each", "each; every", "cada"),
    _small("NO", "no", "no", "ningún; ninguna"),
    _small(
        "UP_TO",
        "up to",
        "up to",
        "hasta",
        "Destroy up to two units. | Destruye hasta dos unidades.",
    ),
    _small(
        "ANY_NUMBER",
        "any number",
        "any number; any amount",
        "cualquier (número/cantidad)",
        "Destroy any number of units. | Destruye cualquier número de unidades.",
    ),
    _small(
        "PICK",
        "target",
        "target; targets+; of your choice^; of their choice*",
        "objetivo; objetivos+; (a/de) tu elección^; (a/de) su elección*; que elijas^; que elija*",
        "Destroy target unit. | Destruye la unidad objetivo.",
    ),
    _small(
        "PICK",
        "random",
        "random; (/chosen) at random; randomly (/chosen)",
        "aleatori~; (/elegid~) al azar; aleatoriamente",
        "Destroy a random unit. | Destruye una unidad al azar.",
    ),
    _small(
        "TOP",
        "top",
        "top",
        "primer~; primer; superior; superiores; de (arriba/encima)",
        "Exile the top two cards of your deck. | Exilia las dos primeras cartas de tu mazo.",
    ),
    _small(
        "SIDE",
        "friendly",
        "friendly; allied; ally; allies+; own",
        "aliad~; propi~; amig~; amistos~",
        "Destroy a friendly unit. | Destruye una unidad aliada.",
    ),
    _small(
        "SIDE",
        "enemy",
        "enemy; enemies+; hostile",
        "enemig~; contrari~",
        "Destroy an enemy unit. | Destruye una unidad enemiga.",
    ),
    _small(
        "HELD",
        "you",
        "(/that) you (control/have/own); (under your control/of yours)",
        "tuy~; (/que) (/tú) (controlas/controles/tienes/tengas); bajo tu control",
    ),
    _small("UNDER", "you", "under your control", "bajo tu control"),
    _small(
        "UNDER",
        "opponent",
        "under (your/an) opponent's control",
        "bajo control de (/tu) (oponente/rival)",
    ),
    _small("HELD", "you play", "(/that) you play", "que (juegas/juegues)"),
    _small("HELD", "not you", "(/that) you (dont/do not) control", "que no (controlas/controles)"),
    _small(
        "HELD",
        "opponent",
        "(/that) (your/an/the) opponent (controls/has); opponent",
        "que (controla/controle/tiene/tenga) (tu/el/un) (oponente/rival/adversario); "
        "que (tu/el) (oponente/rival) (controla/controle/tiene/tenga); "
        "de (/tu) (oponente/rival/adversario); oponente; rival; rivales; adversari~",
    ),
    _small(
        "HELD",
        "they",
        "(/that) they (control/have); (/that) that player controls",
        "suy~; que (controla/controle/tiene/tenga)",
    ),
    _small(
        "HELD",
        "not they",
        "(/that) they (dont/do not) control; (/that) their opponent controls",
        "que no (controla/controle); de su (oponente/rival)",
    ),
    _small(
        "OTHER",
        "other",
        "other; another; others+",
        "otr~; demás+",
        "Destroy all other units. | Destruye todas las demás unidades.",
    ),
    _small(
        "IN_PLAY",
        "in play",
        "(/that is/that are) (in play/on battlefield/on board); from (play/battlefield/board)",
        "(/que haya/que esté/que estén) (en/de) (juego/campo de batalla/campo/mesa/tablero)",
        "Heal 1 for each unit in play. | Cura 1 por cada unidad en juego.",
    ),
    _small(
        "_IN",
        "in",
        "in; from; of",
        "en; de; desde; que (haya/hay/esté/estén) en",
        "Heal 1 for each card in your hand. | Cura 1 por cada carta en tu mano.",
    ),
    _small(
        "END",
        "top",
        "(/on) top of; top",
        "(/lo) alto de; encima de; (parte superior/parte de arriba/tope/cima) de",
        "",
    ),
    _small(
        "END", "bottom", "(/on) bottom of", "(fondo/parte inferior/parte de abajo) de; debajo de"
    ),
    _small("PLACE", "bottom", "bottom", "fondo"),
    _small(
        "WITH",
        "with",
        "with; (that/which/who) (has/have)",
        "con; que (tiene/tenga/tienen/tengan)",
        "Destroy a unit with cost 2 or less. | Destruye una unidad con coste 2 o menos.",
    ),
    _small("WITH", "of", "of; whose", "de; cuyo; cuya"),
    _small(
        "WITHOUT",
        "without",
        "without; (that/which) (doesnt/dont/does not/do not) have",
        "sin; que no (tiene/tenga/tienen/tengan)",
        "Destroy a unit without counters. | Destruye una unidad sin contadores.",
    ),
    _small("_THAT", "that", "that; which", "que"),
    _small("_THAT_IS", "that is", "that (is/are)", "que (es/son/sea/sean/está/esté/están/estén)"),
    _small(
        "NOT _NOT _NON",
        "not",
        "not; non; (do/does) not; dont; doesnt",
        "no",
        'Destroy each unit that is not "NAME". | Destruye cada unidad que no sea "NAME".',
    ),
    _small(
        "_NOT",
        "that is not",
        "that (is/are) not; that (isnt/arent); except (/for); other than",
        "que no (/es/son/sea/sean/está/esté/están/estén); excepto; salvo",
    ),
    _small("CARD_OF", "card", "", "carta de; cartas de+"),
    _small("FIELD", "name", "named; called", "llamad~; de nombre"),
    _small(
        "EXTREME",
        "highest",
        "highest; greatest; most; largest",
        "mayor; más; más alt~; mayor cantidad",
        "Destroy the unit with the highest cost. | Destruye la unidad con mayor coste.",
    ),
    _small(
        "EXTREME",
        "lowest",
        "lowest; least; fewest; smallest",
        "menor; menos; más baj~",
        "Destroy the unit with the lowest cost. | Destruye la unidad con menor coste.",
    ),
    _small(
        "SELF", "self", "self; itself; himself; herself; me", "sí mism~; ella misma; él mismo; mí"
    ),
    _small(
        "THIS",
        "this",
        "this",
        "este; esta; esto",
        "On play: give this unit +1/+1. | Al jugar: da +1/+1 a esta unidad.",
    ),
    _small(
        "THAT",
        "that",
        "that; those+; the (chosen/same/summoned)",
        "ese; esa; esos+; esas+; dich~",
        "Destroy a unit. Heal that unit's cost. | Destruye una unidad. "
        "Cura el coste de esa unidad.",
    ),
    _small(
        "IT",
        "it",
        "it; he; she; him; her; them+; they+",
        "ella; él; ellas+; ellos+",
        "Choose a unit and destroy it. | Elige una unidad y destrúyela.",
    ),
    _small("IT", "former", "the former", "aquella; aquel"),
    _small(
        "AMONG",
        "among",
        "from (among/) (them/those/those cards); among them; from it",
        "(/de) entre (ellas/ellos/esas cartas); de (ellas/ella)",
    ),
    _small(
        "PLAYER",
        "active",
        "(active/current/attacking) player; player whose turn it is",
        "jugador (activo/atacante/en turno/actual)",
    ),
    _small("PLAYER", "inactive", "(inactive/defending) player", "jugador (inactivo/defensor)"),
    _small(
        "REST",
        "rest",
        "rest; the other; the others; the other cards",
        "resto; (el otro/la otra/los demás/las demás/los otros/las otras)",
        "Look at the top 3 cards of your deck. Put one into your hand and exile the rest. "
        "| Mira las 3 primeras cartas de tu mazo. Pon una en tu mano y exilia el resto.",
    ),
    _small("NOUN", "anyone", "character; characters+", "personaje; personajes+"),
    _small(
        "PLAYER",
        "you",
        "you; yourself",
        "tú; ti; ti mismo",
        "Deal 1 damage to yourself. | Inflige 1 de daño a ti mismo.",
    ),
    _small(
        "PLAYER",
        "opponent",
        "(/your) (opponent/opponents/rival); the other player",
        "(/tu/tus) (oponente/oponentes/rival/adversario/contrincante); el otro jugador",
        "Your opponent discards a card. | Tu oponente descarta una carta.",
    ),
    _small("PLAYER", "author", "this card's controller", "controlador de esta carta"),
    _small("PLAYER", "they", "they; them; themselves", "sí mismo"),
    _small("PLAYER", "not they", "their opponent", "su (oponente/rival)"),
    _small(
        "PLAYER",
        "controller",
        "its (controller/owner)",
        "su (controlador/dueño/propietario)",
        "Destroy a unit. Its controller draws a card. | Destruye una unidad. "
        "Su controlador roba una carta.",
    ),
    _small("CONTROLLER", "controller", "controller; owner", "controlador; dueño; propietario"),
    _small("WHOSE", "you", "your; your (own/whole/entire)", "tu; tus+; (tu/tus+) propi~; toda tu"),
    _small("WHOSE", "their", "its; their; his; her; their (whole/entire)", "su; sus+; toda su"),
    _small("WHOSE", "own", "(its/their) own", "(su/sus+) propi~"),
    _small("WHOSE", "friendly", "friendly", ""),
    _small("WHOSE", "enemy", "(/the) enemy; (/the) enemy's", ""),
    _small(
        "WHOSE",
        "opponent",
        "(/your/the/an/each) (opponent/opponent's/opponents's/rival's); the other player's",
        "",
    ),
    _small("WHOSE", "not they", "their opponent's", ""),
    _small("WHOSE", "they", "that player's", ""),
    _small("WHOSE", "owner", "(/its/their) (owner's/owners's/controller's)", ""),
    _small(
        "WHOSE",
        "anyone",
        "any; all; a; (any/each/a) player's; both players's; each",
        "un; una; cualquier; cada; todos los; todas las; ambos; ambas",
    ),
    _small("WHOSE_AFTER", "friendly", "", "aliad~; propi~"),
    _small(
        "WHOSE_AFTER",
        "you",
        "(/that) you (have/control)",
        "que (tienes/tengas/controlas/controles)",
    ),
    _small("WHOSE_AFTER", "their", "(/that) (it has/they have)", "que (tiene/tenga)"),
    _small("WHOSE_AFTER", "enemy", "", "enemig~; rival"),
    _small(
        "WHOSE_AFTER",
        "opponent",
        "of (/your) opponent; (/that) your opponent has",
        "que (tiene/tenga) (/tu) (oponente/rival); "
        "de (/tu) (oponente/rival/adversario/contrincante); de otro jugador",
    ),
    _small("WHOSE_AFTER", "not they", "", "de su (oponente/rival)"),
    _small("WHOSE_AFTER", "they", "", "de ese jugador"),
    _small(
        "WHOSE_AFTER",
        "owner",
        "(/of) its owner",
        "(/de) (su/sus) (dueño/dueños/propietario/propietarios/controlador)",
    ),
    _small("WHOSE_AFTER", "anyone", "", "de (cualquier/cada) jugador; de ambos jugadores"),
)

_AMOUNTS = (
    _small(
        "_COUNT",
        "count",
        "count; (/total) number; amount",
        "cantidad; número (/total)",
        "Heal life equal to the number of enemy units. "
        "| Cura vida igual al número de unidades enemigas.",
    ),
    _small(
        "_TOTAL", "total", "total; combined; current; remaining; point of", "(total/suma/punto) de"
    ),
    _small(
        "_OF_WHOM",
        "among",
        "among; on",
        "entre; en; sobre; que haya en; (total/actual/restante) de",
    ),
    _small(
        "THAT_MANY",
        "that many",
        "that (many/much/amount); the same (number/amount)",
        "esa (/misma) cantidad; (ese/el mismo/ese mismo) número; la misma cantidad; otr~ tant~",
        "When you take damage, draw that many cards. "
        "| Cuando recibas daño, roba esa cantidad de cartas.",
    ),
    _small(
        "EQUAL",
        "=",
        "(/is/to be) equal (/to); equals; exactly; as",
        "(/es/sea/para que sea) (igual/iguales/equivalente/equivalentes) a; exactamente; como",
    ),
    _small("PLUS", "+", "plus", "más"),
    _small("PLUS", "-", "minus", "menos"),
    _small("_BY", "*", "times; multiplied by", "veces; por; multiplicad~ por"),
    _small("SCALE", 2, "double", "(/el) doble de"),
    _small(
        "SCALE",
        "half",
        "half (/of)",
        "(/la) mitad de",
        "Lose life equal to half your life. | Pierde vida igual a la mitad de tu vida.",
    ),
    _small(
        "COMPARE",
        "<",
        "(/is) (less/fewer/lower) than; under; below",
        "(/es/sea) (menor/inferior) (que/a/de); menos (que/de)",
        "Draw a card if you have less than 5 life. | Roba una carta si tienes menos de 5 de vida.",
    ),
    _small(
        "COMPARE",
        ">",
        "(/is) (greater/more/higher) than; over; above",
        "(/es/sea) (mayor/superior) (que/a/de); más (que/de)",
        "Draw a card if you have more than 5 life. | Roba una carta si tienes más de 5 de vida.",
    ),
    _small(
        "COMPARE",
        "<=",
        "at most; no (greater/more) than; (less than or equal/equal to or less than) (/to)",
        "como (mucho/máximo); no mayor que; (menor o igual/igual o menor/igual o inferior/inferior "
        "o igual) (que/a)",
    ),
    _small(
        "COMPARE",
        ">=",
        "at least; no less than; (greater than or equal/equal to or greater than) (/to)",
        "al menos; como mínimo; por lo menos; no menor que; "
        "(mayor o igual/igual o mayor/igual o superior/superior o igual) (que/a)",
    ),
    _small("COMPARE", "=", "exactly", "exactamente"),
    _small("COMPARE", "!=", "other than; different from", "(diferente/distint~) (de/a)"),
    _small(
        "OR_MORE",
        "<=",
        "or (less/fewer/lower)",
        "o (menos/menor/inferior)",
        "Destroy a unit with cost 2 or less. | Destruye una unidad de coste 2 o menos.",
    ),
    _small(
        "OR_MORE",
        ">=",
        "or (more/greater/higher)",
        "o (más/mayor/superior)",
        "Destroy a unit with cost 2 or more. | Destruye una unidad de coste 2 o más.",
    ),
    _small("MORE", ">", "more; (/a) (greater/higher)", "más; mayor"),
    _small("MORE", "<", "less; fewer; (/a) lower", "menos; menor"),
    _small("_THAN", "than", "than", "que"),
    _small(
        "THERE", "there is", "there (is/are/exists); there's", "hay; haya; existe; queda; quedan"
    ),
    _small(
        "_IS _IS_A", "is", "is; are; was; were", "es; son; sea; sean; era; está; están; esté; estén"
    ),
    _small("_EMPTY", "empty", "empty", "vací~"),
    _small(
        "HAS",
        "has",
        "have^; has*",
        "(tienes/tengas/te quedan/te queda)^; (tiene/tenga/tenía/le quedan/le queda)*",
    ),
    _small(
        "HAS", "controls", "control^; controls*", "(controlas/controles)^; (controla/controle)*"
    ),
)

# What a verb's wording may have among its arguments, when there are several ways to write it.
_LINKS = (
    _small("WORD", "to", "to; into; onto", "a; hacia"),
    _small("WORD", "of", "of", "de"),
    _small("WORD", "the", "the", "el; la; los; las"),
    _small("WORD", "in", "in; on", "en; sobre"),
    _small("WORD", "your", "your", "tu; tus"),
    _small("WORD", "their", "their", "su; sus"),
    _small("WORD", "points", "point; points", "punto; puntos"),
    _small(
        "WORD",
        "in play",
        "(in/into/to/onto/on) (play/battlefield/board)",
        "(en/a) (juego/campo de batalla/campo/mesa/tablero)",
    ),
    _small(
        "WORD",
        "as much",
        "as (much/many); (/an) amount of; a number of",
        "tant~; una cantidad de; un número de",
    ),
    _small(
        "WORD",
        "again",
        "additional; extra; more; again",
        "adicional; adicionales; extra; más; otra vez; de nuevo",
    ),
)

PARTICLES = (CARD, PLAYER, *NUMBERS, *_HEADS, *_STEPS, *_SELECTORS, *_AMOUNTS, *_LINKS)

# The verbs that boost a card, by what each makes of its boost. The first is the most general.
BOOST_VERBS = {
    "gets": Text(
        "get; gain; receive", "obtén|obtener|obtiene; gana; recibe|recibir; consigue|conseguir"
    ),
    "has": Text("have|has", "ten|tener|tiene"),
    "loses": Text("lose", "pierde|perder"),
    "becomes": Text(
        "become; be|is; are|are",
        "pasa a (ser/tener); se (convierte/vuelve/queda) (/en/con); sé|ser|es",
    ),
    "set": Text("set; change", "fija; cambia; establece|establecer; deja; iguala"),
    "raise": Text("increase; raise", "aumenta; incrementa; sube|subir"),
    "lower": Text("reduce; decrease; lower", "reduce|reducir; disminuye|disminuir; baja"),
    "double": Text("double", "duplica; dobla"),
}
ASIDES = ("also", "too", "ademas", "tambien")
"""They may follow any word, and add nothing."""
CLITICS = {
    **dict.fromkeys(("lo", "la"), "it"),
    **dict.fromkeys(("los", "las"), "them"),
    **{"le": "to it", "les": "to them", "te": "you", "se": "self"},
}
