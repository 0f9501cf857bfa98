"""What goes where on a card. The look is in template.yaml."""

from __future__ import annotations

from tapete import CardDef, Face, Text
from tapete_esbirros.combat import GUERRERO

_FRAMES = {"esbirro": "#8a4b2d", "accion": "#35578c", "trampa": "#9a3340", "global": "#2f6b4f"}
_BLOCKING = Text(
    "Other attackers cannot be blocked until every attacking Guerrero has blockers enough to kill "
    "it.",
    "No se puede bloquear a otros atacantes hasta que cada Guerrero atacante tenga bloqueadores "
    "suficientes para matarlo.",
)


def face(card: CardDef) -> Face:
    return Face(
        corner=str(card.stats.get("cost", "")),
        type_line=card.type.label,
        bottom_left=str(card.fields.get("attack", "")),
        bottom_right=str(card.fields.get("defense", "")),
        frame=_FRAMES[card.type.name],
        left_label=Text("attack", "ataque"),
        right_label=Text("defense", "defensa"),
        rule=_BLOCKING if card.name == GUERRERO else "",
    )
