"""The language's own small words, which belong to no game."""

from __future__ import annotations

from tapete import Text
from tapete_dsl.words import Noun, Word

TO = frozenset({"to", "a", "al", "into", "onto"})
DROPPED = TO | {
    *("an", "the", "of", "equal", "is", "are", "there", "times", "points", "point"),
    *("el", "la", "los", "las", "un", "una", "unos", "unas", "de", "del"),
    *("igual", "iguales", "es", "son", "sea", "sean", "hay", "veces", "puntos", "punto"),
}
NUMBERS = {
    spelling: number
    for number, spellings in enumerate(
        ("zero cero", "one uno", "two dos twice", "three tres", "four cuatro", "five cinco")
    )
    for spelling in spellings.split()
}


class Particle(Word):
    """A word of structure."""


def _particle(name: str, spellings: str, example: str = "", es_example: str = "") -> Particle:
    en, es, *also = spellings.split(", ")
    return Particle(name, en, es, also=tuple(also), example=Text(example, es_example))


CARD = Noun(
    "card",
    "card|cards",
    "carta|cartas",
    feminine=True,
    example=Text("draw count(enemy cards in hand)", "roba cantidad(cartas enemigas en mano)"),
)
PLAYER = Noun(
    "player",
    "player|players",
    "jugador|jugadores",
    players=True,
    example=Text("deal 1 to target player", "inflige 1 a un jugador objetivo"),
)

PARTICLES = (
    CARD,
    PLAYER,
    _particle(
        "then",
        "then, luego, and then, y luego, después, y después, entonces",
        "draw 1, then heal 1",
        "roba 1, luego cura 1",
    ),
    _particle(
        "if",
        "if, si, while, as long as, mientras",
        "draw 1 if your life < 5",
        "roba 1 si tu vida < 5",
    ),
    _particle(
        "else",
        "else, en caso contrario, otherwise, or else, sino, if you don't, if you do not, si no "
        "lo haces",
        "draw 2 if your life < 5, else draw 1",
        "roba 2 si tu vida < 5, si no, roba 1",
    ),
    _particle(
        "so",
        "if you do, si lo haces",
        "may (lose 1 life), if you do, draw 1",
        "puedes (perder 1 vida), si lo haces, roba 1",
    ),
    _particle(
        "may",
        "may, puedes, you may, puede",
        "may (discard 1, then draw 1)",
        "puedes (descartar 1, luego robar 1)",
    ),
    _particle(
        "choose",
        "choose, elige, choose one, chooses, elegir, elige entre, escoge",
        "choose (draw 1) or (heal 2)",
        "elige (roba 1) o (cura 2)",
    ),
    _particle("repeat", "repeat, repite, repetir", "repeat 2 (heal 1)", "repite 2 (cura 1)"),
    _particle("for", "for, por, para", "for each player (draw 1)", "por cada jugador (roba 1)"),
    _particle(
        "and",
        "and, y, e",
        "draw 1 if your life < 5 and opponent life > 5",
        "roba 1 si tu vida < 5 y la vida del oponente > 5",
    ),
    _particle(
        "or",
        "or, o, u, nor, ni",
        "deal 1 to target unit or player",
        "inflige 1 a una unidad o jugador objetivo",
    ),
    _particle(
        "not",
        "not, no, non, que no",
        'destroy each unit not "NAME"',
        'destruye cada unidad no "NAME"',
    ),
    _particle(
        "with",
        "with, con, has, have, tiene, tenga",
        "destroy each unit with cost <= 2",
        "destruye cada unidad con coste <= 2",
    ),
    _particle(
        "without",
        "without, sin",
        "destroy each unit without counters",
        "destruye cada unidad sin contadores",
    ),
    _particle(
        "highest",
        "highest, mayor, greatest, most, más",
        "destroy each unit with highest cost",
        "destruye cada unidad con mayor coste",
    ),
    _particle(
        "lowest",
        "lowest, menor, least, menos",
        "destroy each unit with lowest cost",
        "destruye cada unidad con menor coste",
    ),
    _particle(
        "target",
        "target, objetivo, objetivos, targets",
        "destroy target unit",
        "destruye una unidad objetivo",
    ),
    _particle(
        "random",
        "random, aleatoria, aleatorio, aleatorias, aleatorios, al azar, at random",
        "destroy 2 random units",
        "destruye 2 unidades aleatorias",
    ),
    _particle(
        "each",
        "each, cada, all, every, todas, todos, toda, todo, both, ambos",
        "destroy each unit",
        "destruye cada unidad",
    ),
    _particle(
        "any",
        "any, cualquier, algún, alguna",
        "draw 1 if any enemy unit",
        "roba 1 si hay alguna unidad enemiga",
    ),
    _particle(
        "up to",
        "up to, hasta",
        "destroy up to 2 target units",
        "destruye hasta 2 unidades objetivo",
    ),
    _particle(
        "friendly",
        "friendly, aliada, aliado, aliadas, aliados, allied, tus, propia, propio, propias, "
        "propios, you control, you have, controlas, que controlas, que controles, tienes, "
        "tengas, controles, allies",
        "destroy each friendly unit",
        "destruye cada unidad aliada",
    ),
    _particle(
        "enemy",
        "enemy, enemiga, enemigo, enemigas, enemigos, enemies",
        "destroy each enemy unit",
        "destruye cada unidad enemiga",
    ),
    _particle(
        "other",
        "other, otra, another, otro, otras, otros, demás",
        "destroy each other unit",
        "destruye cada otra unidad",
    ),
    _particle(
        "in",
        "in, en, from, desde",
        "heal count(cards in graveyard)",
        "cura cantidad(cartas en el cementerio)",
    ),
    _particle(
        "in play",
        "in play, en juego",
        "heal count(units in play)",
        "cura cantidad(unidades en juego)",
    ),
    _particle(
        "self",
        "self, esta, this, este, itself, sí misma, sí mismo",
        "on play, give +1/+1 to self",
        "al jugar, da +1/+1 a esta unidad",
    ),
    _particle(
        "it",
        "it, esa, that, ese, its, su, sus, ella",
        "destroy target unit, then heal its cost",
        "destruye una unidad objetivo, luego cura su coste",
    ),
    _particle(
        "controller",
        "its controller, su controlador, its owner, su dueño",
        "destroy target unit, for its controller (draw 1)",
        "destruye una unidad objetivo, para su controlador (roba 1)",
    ),
    _particle("you", "you, tú, your, ti, yourself, ti mismo", "deal 1 to you", "inflige 1 a ti"),
    _particle(
        "opponent",
        "opponent, oponente, your opponent, tu oponente, rival, tu rival, opponents, oponentes, "
        "adversario",
        "deal 1 to opponent",
        "inflige 1 al oponente",
    ),
    _particle(
        "count",
        "count, cantidad, number, número",
        "heal count(friendly units) + 1",
        "cura cantidad(unidades aliadas) + 1",
    ),
    _particle(
        "that many",
        "that many, esa cantidad, that much",
        "when self damages opponent, draw that many",
        "cuando esta unidad daña al oponente, roba esa cantidad",
    ),
    _particle(
        "gets",
        "gets, obtiene, get, obtienen, gain, gains, gana, ganan, has, have, tiene, tienen",
        "target unit gets +1/+1",
        "una unidad objetivo obtiene +1/+1",
    ),
    _particle(
        "this turn",
        "until end of turn, hasta el fin del turno, hasta el final del turno, this turn, este "
        "turno, until end of this turn, hasta el final de este turno",
        "give +1/+0 to target unit until end of turn",
        "da +1/+0 a una unidad objetivo hasta el fin del turno",
    ),
    _particle(
        "next turn",
        "until your next turn, hasta tu próximo turno, hasta tu siguiente turno",
        "give +0/+1 to target unit until your next turn",
        "da +0/+1 a una unidad objetivo hasta tu próximo turno",
    ),
    _particle(
        "always",
        "always, siempre",
        "always, give +1/+0 to each friendly unit",
        "siempre, da +1/+0 a cada unidad aliada",
    ),
    _particle(
        "when",
        "when, cuando, whenever, cada vez que, siempre que",
        "when enemy unit dies, heal 1",
        "cuando una unidad enemiga muere, cura 1",
    ),
    _particle(
        "paying",
        "paying, pagando",
        "activate 1 paying (discard 1), heal 3",
        "activar 1 pagando (descartar 1), cura 3",
    ),
    _particle(
        "once per turn",
        "once per turn, una vez por turno, once a turn, once each turn, una vez al turno",
        "once per turn, when enemy unit dies, draw 1",
        "una vez por turno, cuando una unidad enemiga muere, roba 1",
    ),
    _particle(
        "once per game",
        "once per game, una vez por partida, once a game",
        "once per game, activate 1, draw 2",
        "una vez por partida, activar 1, roba 2",
    ),
    _particle(
        "<",
        "less than, menor que, fewer than, menos que",
        "draw 1 if your life is less than 5",
        "roba 1 si tu vida es menor que 5",
    ),
    _particle(
        ">",
        "greater than, mayor que, more than, más que",
        "draw 1 if your life is greater than 5",
        "roba 1 si tu vida es mayor que 5",
    ),
    _particle(
        "or less",
        "or less, o menos, or fewer",
        "destroy each unit with cost 2 or less",
        "destruye cada unidad con coste 2 o menos",
    ),
    _particle(
        "or more",
        "or more, o más, or greater",
        "destroy each unit with cost 2 or more",
        "destruye cada unidad con coste 2 o más",
    ),
)
