"""The language's own words, which belong to no game, each with its roles in the grammar."""

from __future__ import annotations

from tapete import Text
from tapete_dsl.small_words.amounts import AMOUNTS
from tapete_dsl.small_words.particle import small
from tapete_dsl.small_words.selectors import SELECTORS
from tapete_dsl.small_words.steps import HEADS, STEPS
from tapete_dsl.words import Noun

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
OPPONENT = Noun(
    "opponent",
    "opponent|opponents",
    "oponente|oponentes",
    also=(Text("rival", "rival; adversario; contrincante"),),
    players=True,
    example=Text("Each opponent discards a card.", "Cada oponente descarta una carta."),
)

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
    small("NUMBER HOW_MANY PART PRICE EVERY_SO_MANY", number, *spellings.split(", "))
    for number, spellings in enumerate(
        (
            *("zero, cero", "one, uno", "two, dos", "three, tres", "four, cuatro", "five, cinco"),
            *("six, seis", "seven, siete", "eight, ocho", "nine, nueve", "ten, diez"),
        )
    )
)

# What a verb's wording may have among its arguments, when there are several ways to write it.
_LINKS = (
    small("WORD", "to", "to; into; onto", "a; hacia"),
    small("WORD", "of", "of", "de"),
    small("WORD", "the", "the", "el; la; los; las"),
    small("WORD", "in", "in; on", "en; sobre"),
    small("WORD", "your", "your", "tu; tus"),
    small("WORD", "their", "their", "su; sus"),
    small("WORD", "points", "point; points", "punto; puntos"),
    small(
        "WORD",
        "in play",
        "(in/into/to/onto/on) (play/battlefield/board)",
        "(en/a) (juego/campo de batalla/campo/mesa/tablero)",
    ),
    small(
        "WORD",
        "as much",
        "as (much/many); (/an) amount of; a number of",
        "tant~; una cantidad de; un número de",
    ),
    small(
        "WORD",
        "split",
        "(divided/split) (/as you choose/as you wish) (among/between)",
        "(dividid~/repartid~/a repartir) (/como quieras/como elijas/a tu elección) entre",
    ),
    small(
        "WORD",
        "split at random",
        "(divided/split) (at random/randomly) (among/between); "
        "randomly (divided/split) (among/between)",
        "(dividid~/repartid~/que se divide/que se dividen/que se reparte/que se reparten) "
        "(al azar/aleatoriamente) entre",
    ),
    small(
        "WORD",
        "again",
        "additional; extra; more; again",
        "adicional; adicionales; extra; más; otra vez; de nuevo",
    ),
)

PARTICLES = (CARD, PLAYER, *NUMBERS, *HEADS, *STEPS, *SELECTORS, *AMOUNTS, *_LINKS)
CROWDED = tuple(OPPONENT if word.name == "opponent" else word for word in PARTICLES)
"""With more than two seats, an opponent is one of several, and is picked as a card is."""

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
