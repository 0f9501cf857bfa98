"""The words that start an ability, and those that lead and join its steps."""

from __future__ import annotations

from tapete_dsl.small_words.particle import small

FOR_GOOD = "for good"
"""The duration that is said to have no end. A finished tree has none in its place."""

_AND = "AND AND_ALSO _AND_KEYWORD _BESIDES _AND_COST _AND_MORE _AND_BOOST _AND_PRICE _AND_QUALITY"

HEADS = (
    small(
        "ALWAYS",
        "always",
        "always; passive",
        "siempre; pasiva; pasivo",
        "Always, give +1/+0 to your units. | Siempre, da +1/+0 a tus unidades.",
    ),
    small(
        "WHEN WHENEVER",
        "when",
        "when; whenever; after; (each/every) time",
        "cuando; cada vez que; siempre que; después de que; tras",
        "When an enemy unit dies, draw a card. | Cuando una unidad enemiga muera, roba una carta.",
    ),
    small(
        "WHEN",
        "first",
        "the first time; the first time each turn (that/)",
        "la primera vez que; la primera vez (/en/por) (cada/) turno que",
    ),
    small("WHEN WHENEVER", "if", "if", "si"),
    small(
        "WHENEVER",
        "the next time",
        "the next time",
        "la (próxima/siguiente) vez que",
        "The next time a unit would die this turn, draw a card instead. "
        "| La próxima vez que una unidad fuera a morir este turno, roba una carta en su lugar.",
    ),
    small(
        "_WHILE_IN",
        "from",
        "from; (while/if) this (/card/unit) is in",
        "desde; (mientras/si) (/esta carta/esta unidad) (esté/está) en",
    ),
    small("LIMIT", "each turn", "(/in/on) each turn", "(/en) cada turno; (por/en/en un) turno"),
    small(
        "LIMIT ONLY_ONCE",
        "once per turn",
        "(/only) once (per/each/on your/during your/during each of your) (turn/turns); once a turn",
        "(/solo) una vez (por/al/cada/en tu/durante tu) turno",
        "Once per turn, when an enemy unit dies, draw a card. "
        "| Una vez por turno, cuando una unidad enemiga muera, roba una carta.",
    ),
    small(
        "LIMIT ONLY_ONCE",
        "once per game",
        "(/only) once per game; once a game",
        "(/solo) una (/sola) vez (por/en/en toda) partida",
        "Once per game, pay 1: draw two cards. | Una vez por partida, paga 1: roba dos cartas.",
    ),
    *(
        small(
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
    small(
        "_ONLY_IF",
        "only if",
        "(activate/use) (/this/this ability) only (if/while)",
        "(activa/usa) (/esta habilidad) solo si; (actívala/úsala) solo si; "
        "solo (puedes/se puede) (usarla/activarla/usar/activar) si",
        "Pay 1: draw a card. Activate only if you have no cards in hand. | Paga 1: roba una carta. "
        "Actívala solo si no tienes cartas en la mano.",
    ),
    small(
        "_PAYING",
        "paying",
        "paying; by paying",
        "pagando",
        "Activate 1 paying (discard a card): heal 3. "
        "| Activar 1 pagando (descartar una carta): cura 3.",
    ),
    small(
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

STEPS = (
    small(
        "THEN",
        "then",
        "then; after that; afterwards; also; in addition",
        "luego; después; entonces; a continuación; además; también",
        "Draw a card, then heal 1. | Roba una carta, luego cura 1.",
    ),
    small(
        "AND",
        "and then",
        "and then; and also",
        "y (luego/después/además/también/entonces/a continuación)",
    ),
    small(
        f"{_AND} _AND_PROPERTY _AND_TEST _AND_RESTRICTION _OR_MOMENT",
        "and",
        "and",
        "y; e",
        "Draw a card and heal 1. | Roba una carta y cura 1.",
    ),
    small("AND _AND_TEST _AND_BOOST", "but", "but; except (/that)", "pero; excepto que"),
    small(
        "OR OR_ELSE _OR_MOMENT _OR_EVENT _OR_TEST _NOR NOR_QUALITY",
        "or",
        "or",
        "o; u",
        "Destroy a unit or draw a card. | Destruye una unidad o roba una carta.",
    ),
    small("OR_ELSE", "or to", "or to", "o a"),
    small("OR", "or else", "", "o bien"),
    small("_NOR OR_ELSE NOR_QUALITY", "nor", "nor", "ni"),
    small("PURPOSE", "in order to", "to; in order to", "para"),
    small(
        "IF",
        "if",
        "if; only if",
        "si; solo si; en caso de que",
        "If you control a unit, draw a card. | Si controlas una unidad, roba una carta.",
    ),
    small(
        "IF",
        "while",
        "while; (/for) as long as; during; once",
        "mientras (/que); durante",
        "This unit has +1/+1 while you control another unit. "
        "| Esta unidad tiene +1/+1 mientras controles otra unidad.",
    ),
    small(
        "UNLESS UNLESS_DOES",
        "unless",
        "unless",
        "a menos que; salvo (que/si); a no ser que; excepto si",
        "Lose 2 life unless you discard a card. "
        "| Pierde 2 de vida a menos que descartes una carta.",
    ),
    small(
        "ELSE",
        "else",
        "else; otherwise; or else; if not",
        "si no; sino; (en caso/de lo/en otro) (contrario/caso); si no es así; de otro modo",
        "Draw 2 if your life < 5; otherwise, draw 1. | Roba 2 si tu vida < 5; si no, roba 1.",
    ),
    small(
        "ELSE",
        "declined",
        "if you (dont/do not)^; if (they/that player/your opponent) (dont/do not/doesnt/does not)*",
        "si no (lo haces/pagas)^; si no (lo hace/paga)*",
    ),
    small("ELSE", "unable", "if (you/they/that player) cannot", "si no (puedes/puede)"),
    small(
        "SO",
        "if you do",
        "if you do^; if (they do/that player does/your opponent does)*; if so; when you do^",
        "si lo haces^; si lo hace*; en (ese/tal) caso; si es así; cuando lo hagas^",
        "You may discard a card. If you do, draw a card. | Puedes descartar una carta. "
        "Si lo haces, roba una carta.",
    ),
    small(
        "MAY",
        "may",
        "may; can; optionally",
        "puedes^; puede*; pueden+; opcionalmente",
        "You may draw a card. | Puedes robar una carta.",
    ),
    small(
        "CHOOSE",
        "choose",
        "choose (/to/between); chooses (/to/between)*",
        "(elige/escoge/elegir/eliges) (/entre)",
    ),
    small(
        "CHOOSE",
        "choose one",
        "choose one (/of/of the following); chooses one (/of)*",
        "(elige/escoge/elegir) (una/uno/una opción/un efecto/un modo)",
        "Choose one: draw a card; or heal 2. | Elige una: roba una carta; o cura 2.",
    ),
    small(
        "CHOOSE",
        "choose two",
        "choose two (/of)",
        "(elige/escoge) dos (/opciones/efectos)",
        "Choose two: draw a card; heal 2; or mill a card. | Elige dos: roba una carta; cura 2; "
        "o muele una carta.",
    ),
    small(
        "_REPEAT",
        "repeat",
        "repeat; (do/does) this (/as many times as)",
        "repite; repetir; (haz/hacer/hace) esto (/tantas veces como)",
        "Do this twice: heal 1. | Haz esto dos veces: cura 1.",
    ),
    small("TIMES NUMBER SCALE", 2, "twice", ""),
    small("TIMES", 1, "once", "una vez"),
    small("_OFTEN", "times", "times", "veces"),
    small(
        "FOR",
        "for",
        "for",
        "por",
        "Heal 1 for each unit you control. | Cura 1 por cada unidad que controles.",
    ),
    small("FOR", "per", "per", ""),
    small("FOR", "on behalf", "", "para; bajo control"),
    small(
        "INSTEAD",
        "instead",
        "instead",
        "en su lugar; en (vez/lugar) de (eso/ello); en cambio",
        "Draw a card. If you control a unit, draw two cards instead. | Roba una carta. "
        "Si controlas una unidad, roba dos cartas en su lugar.",
    ),
    small(
        "_PREVENT_ALL",
        "prevent all",
        "prevent (all/any) (/the)",
        "(prevén/previene/prevenir/evita/evitar) (todo/cualquier) (/el)",
        "Prevent all damage that you would take this turn. "
        "| Prevén todo el daño que fueras a recibir este turno.",
    ),
    small(
        "PREVENTED",
        "prevented",
        "prevent (it/that/that damage/all that damage/the damage); nothing happens; "
        "(it/they/you) (doesnt/does not/dont/do not)",
        "(prevén/previene/prevenir/evita/evitar) (ese daño/el daño/todo ese daño); prevenlo; "
        "evítalo; evitarlo; prevenirlo; no (pasa/ocurre) nada; no (lo hace/lo haces/muere)",
    ),
    small(
        "DURATION",
        "this turn",
        "until end of (/this) turn; (/for/during) this turn; for the rest of (/this) turn",
        "hasta (fin/final) (/este) turno; (/durante/por/en) este turno; "
        "(/durante) el resto (/este) turno; hasta que (acabe/termine) (/este) turno",
        "Give a unit +1/+0 until end of turn. | Da +1/+0 a una unidad hasta el final del turno.",
    ),
    small(
        "DURATION",
        "next turn",
        "until (/start/beginning) your next turn^; until (/start/beginning) their next turn*",
        "hasta (/inicio/comienzo/principio) tu (próximo turno/siguiente turno/turno siguiente)^; "
        "hasta (/inicio/comienzo) su (próximo/siguiente) turno*",
        "Give a unit +0/+1 until your next turn. | Da +0/+1 a una unidad hasta tu próximo turno.",
    ),
    small(
        "DURATION",
        "through next turn",
        "until end of your next turn^",
        "hasta (fin/final) tu (próximo/siguiente) turno^",
    ),
    small(
        "DURATION",
        "enemy turn",
        "until the end of (/your) opponent's next turn^",
        "hasta el (fin/final) del (próximo/siguiente) turno de (tu/) (oponente/rival)^",
    ),
    small(
        "DURATION",
        "in your turn",
        "(/during/on) your next turn^",
        "(/durante/en) tu (próximo/siguiente) turno^",
    ),
    small(
        "DURATION",
        "in enemy turn",
        "(during/on) (/your) opponent's next turn^",
        "(durante/en) el (próximo/siguiente) turno de (tu/) (oponente/rival)^; "
        "(durante/en) el (próximo/siguiente) turno enemigo^",
    ),
    small(
        "DURATION",
        "in its turn",
        "(during/on) (its/their) (/controller's) next turn",
        "(/durante/en) su (próximo/siguiente) turno; "
        "(durante/en) el (próximo/siguiente) turno de su (controlador/dueño)",
        "An enemy unit cannot block during its next turn. "
        "| Una unidad enemiga no puede bloquear durante su próximo turno.",
    ),
    small(
        "DURATION",
        "in a turn",
        "(/during the) next turn",
        "(/durante/en) el (próximo turno/siguiente turno/turno siguiente)",
    ),
    small(
        "DURATION",
        FOR_GOOD,
        "permanently; for the rest of the game",
        "permanentemente; de (forma/manera) permanente; permanente; permanentes; "
        "(/durante/por) el resto de la partida",
    ),
    small(
        "_WHERE",
        "where",
        "where",
        "donde; siendo",
        "Heal X, where X is the number of enemy units. "
        "| Cura X, donde X es el número de unidades enemigas.",
    ),
    small("X", "x", "x", "x"),
)
