"""The words of amounts and conditions."""

from __future__ import annotations

from tapete_dsl.small_words.particle import small

AMOUNTS = (
    small(
        "_COUNT",
        "count",
        "count; (/total) number; amount",
        "cantidad; número (/total)",
        "Heal life equal to the number of enemy units. "
        "| Cura vida igual al número de unidades enemigas.",
    ),
    small(
        "_TOTAL", "total", "total; combined; current; remaining; point of", "(total/suma/punto) de"
    ),
    small(
        "_OF_WHOM",
        "among",
        "among; on",
        "entre; en; sobre; que haya en; (total/actual/restante) de",
    ),
    small(
        "THAT_MANY",
        "that many",
        "that (many/much/amount); the same (number/amount)",
        "esa (/misma) cantidad; (ese/el mismo/ese mismo) número; la misma cantidad; otr~ tant~",
        "When you take damage, draw that many cards. "
        "| Cuando recibas daño, roba esa cantidad de cartas.",
    ),
    small(
        "THAT_MANY",
        "replaced",
        "that (/much/amount of) (damage/life)",
        "ese daño; esa (/misma) cantidad de (daño/vida); esa vida",
    ),
    small("THAT_MANY", 2, "double; twice as much", "(/el) doble"),
    small("THAT_MANY", "half", "half; half as much", "(/la) mitad"),
    small(
        "EVERY",
        "all",
        "all (/of) (/your/their/its/the); your; their; its",
        "tod~ (los/las/tus/sus); (todo/toda) (tu/su/el/la); tus; sus",
    ),
    small("EXTRA", "+", "more; additional; extra", "más; adicional; adicionales; extra"),
    small(
        "PERIOD",
        "so far this turn",
        "(/during/so far/earlier) this turn",
        "(/en/durante) este turno",
        "Draw a card for each unit that died this turn. "
        "| Roba una carta por cada unidad que haya muerto este turno.",
    ),
    small(
        "PERIOD",
        "this game",
        "(/during/so far/earlier) this game",
        "(/en/durante) (esta/la) partida",
        "Heal 1 for each card you played this game. "
        "| Cura 1 por cada carta que hayas jugado en esta partida.",
    ),
    small(
        "PERIOD",
        "this way",
        "(/in) this way",
        "de (esta/esa) (forma/manera); de (este/ese) modo; así",
        "Deal 1 damage to each unit. Draw a card for each unit that died this way. | Inflige 1 de "
        "daño a cada unidad. Roba una carta por cada unidad que haya muerto de esta forma.",
    ),
    small("_WHICH", "that", "that; which; who", "que"),
    small("DOER", "you", "you", "tú"),
    small("DOER", "opponent", "(/your/an) opponent", "(tu/el) (oponente/rival)"),
    small("DOER", "they", "they; that player", "ese jugador"),
    small("DONE_TO", "to", "to", "a"),
    small("DONE_BY", "by", "by; from", "por; de"),
    small(
        "EQUAL",
        "=",
        "(/is/to be) equal (/to); equals; exactly; as",
        "(/es/sea/para que sea) (igual/iguales/equivalente/equivalentes) a; exactamente; como",
    ),
    small("PLUS", "+", "plus", "más"),
    small("PLUS", "-", "minus", "menos"),
    small("_BY", "*", "times; multiplied by", "veces; por; multiplicad~ por"),
    small(
        "DIVIDED",
        "divided by",
        "divided by",
        "dividid~ (entre/por)",
        "Draw cards equal to your life divided by 5. "
        "| Roba tantas cartas como tu vida dividida entre 5.",
    ),
    small(
        "REMARK",
        "rounded up",
        "(rounded/rounding/round) up",
        "(redondead~/redondeando/redondea) (hacia arriba/para arriba/al alza)",
        "Lose half your life, rounded up. | Pierde la mitad de tu vida, redondeando hacia arriba.",
    ),
    small(
        "REMARK",
        "rounded down",
        "(rounded/rounding/round) down",
        "(redondead~/redondeando/redondea) (hacia abajo/para abajo/a la baja)",
    ),
    small(
        "REMARK",
        "at most",
        "(/up) to a (maximum/max) of; maximum; max; at most; up to",
        "(/hasta/con) un máximo de; (/como) máximo; max; hasta",
        "Gain 1 life for each unit, up to a maximum of 3. "
        "| Gana 1 de vida por cada unidad, hasta un máximo de 3.",
    ),
    small("RECORD", "highest", "highest; greatest", "mayor; más alt~"),
    small("RECORD", "lowest", "lowest; smallest", "menor; más baj~"),
    small("SCALE", 2, "double", "(/el) doble de"),
    small(
        "SCALE",
        "half",
        "half (/of)",
        "(/la) mitad de",
        "Lose life equal to half your life. | Pierde vida igual a la mitad de tu vida.",
    ),
    small(
        "COMPARE",
        "<",
        "(/is) (less/fewer/lower) than; under; below",
        "(/es/sea) (menor/inferior) (que/a/de); menos (que/de)",
        "Draw a card if you have less than 5 life. | Roba una carta si tienes menos de 5 de vida.",
    ),
    small(
        "COMPARE",
        ">",
        "(/is) (greater/more/higher) than; over; above",
        "(/es/sea) (mayor/superior) (que/a/de); más (que/de)",
        "Draw a card if you have more than 5 life. | Roba una carta si tienes más de 5 de vida.",
    ),
    small(
        "COMPARE",
        "<=",
        "at most; no (greater/more) than; (less than or equal/equal to or less than) (/to)",
        "como (mucho/máximo); no mayor que; (menor o igual/igual o menor/igual o inferior/inferior "
        "o igual) (que/a)",
    ),
    small(
        "COMPARE",
        ">=",
        "at least; no less than; (greater than or equal/equal to or greater than) (/to)",
        "al menos; como mínimo; por lo menos; no menor que; "
        "(mayor o igual/igual o mayor/igual o superior/superior o igual) (que/a)",
    ),
    small("COMPARE", "=", "exactly", "exactamente"),
    small("COMPARE", "!=", "other than; different from", "(diferente/distint~) (de/a)"),
    small(
        "OR_MORE",
        "<=",
        "or (less/fewer/lower)",
        "o (menos/menor/inferior)",
        "Destroy a unit with cost 2 or less. | Destruye una unidad de coste 2 o menos.",
    ),
    small(
        "OR_MORE",
        ">=",
        "or (more/greater/higher)",
        "o (más/mayor/superior)",
        "Destroy a unit with cost 2 or more. | Destruye una unidad de coste 2 o más.",
    ),
    small("MORE", ">", "more; (/a) (greater/higher)", "más; mayor"),
    small("MORE", "<", "less; fewer; (/a) lower", "menos; menor"),
    small("_THAN", "than", "than", "que"),
    small(
        "THERE", "there is", "there (is/are/exists); there's", "hay; haya; existe; queda; quedan"
    ),
    small(
        "_IS _IS_A",
        "is",
        "is; are; was; were",
        "es; son; sea; sean; era; está; están; esté; estén; estaba",
    ),
    small("_EMPTY", "empty", "empty", "vací~"),
    small(
        "HAS",
        "has",
        "have^; has*",
        "(tienes/tengas/te quedan/te queda)^; "
        "(tiene/tenga/tienen/tengan/tenía/le quedan/le queda)*",
    ),
    small("HAS", "is of", "", "(es/sea) de*"),
    small(
        "HAS",
        "controls",
        "control^; controls*",
        "(controlas/controles)^; (controla/controle/controlan/controlen)*",
    ),
)
