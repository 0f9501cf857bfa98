"""What goes where on a card. The look is in template.yaml."""

from __future__ import annotations

from tapete import CardDef, Face, Text
from tapete_esbirros.combat import BLOCKING_RULE, GUERRERO

_FRAMES = {"esbirro": "#8a4b2d", "accion": "#35578c", "trampa": "#9a3340", "global": "#2f6b4f"}


def face(card: CardDef) -> Face:
    return Face(
        corner=str(card.stats.get("cost", "")),
        type_line=card.type.label,
        bottom_left=str(card.fields.get("attack", "")),
        bottom_right=str(card.fields.get("defense", "")),
        frame=_FRAMES[card.type.name],
        left_label=Text("attack", "ataque"),
        right_label=Text("defense", "defensa"),
        rule=BLOCKING_RULE if card.name == GUERRERO else "",
    )
