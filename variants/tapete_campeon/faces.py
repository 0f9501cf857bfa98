"""Where the rulebook puts each part of a card, and in which colour."""

from __future__ import annotations

from tapete import CardDef, Face, Text
from tapete_campeon.resources import kind_of
from tapete_dsl import Price

_FRAMES = {"mística": "#463a85", "guerra": "#8c3323", "neutral": "#6f7276"}
_RARITIES = {
    "común": "#8d9196",
    "infrecuente": "#17a9bd",
    "épica": "#8e44c9",
    "legendaria": "#ec8412",
    "legado": "#cf2233",
}
_CATEGORY_SYMBOLS = {"mística": "moon", "guerra": "swords", "neutral": "ring"}
_KIND_SYMBOLS = {"sangre": "drop", "mana": "spark", "estamina": "bolt", "entrenamiento": "chevrons"}
_TYPE_SYMBOLS = {
    "campeon": "crown",
    "artefacto": "hourglass",
    "utilidad": "star",
    "secreto": "eye",
    "terreno": "tower",
    "equipo": "shield",
}
_TIMING_SYMBOLS = (("on second", "two"), ("on combat", "swords"), ("on stealth", "eye"))


def face(card: CardDef) -> Face:
    fields, kind = card.fields, card.type.name
    cost = fields.get("cost")
    corner = next(
        (card.stats[n] for n in ("cost", "life", "uses", "threshold") if n in card.stats), ""
    )
    under = {
        "campeon": Text("life", "vida"),
        "artefacto": Text("uses", "usos"),
        "recurso": Text("face up", "umbral"),
    }
    kinds = cost.kinds if isinstance(cost, Price) else ()
    typed = "\n".join(f"{n} {name.es}" for name, n in kinds)
    symbols = tuple(_KIND_SYMBOLS[name] for name, _ in kinds)
    is_artifact, own = kind == "artefacto", fields.get("resource")
    tags = [fields["race"], not is_artifact and fields["class"], own and own.es]
    return Face(
        corner=str(corner),
        under_corner=under.get(kind, typed),
        badge=fields["category"].capitalize(),
        badge_colour=_RARITIES[fields["rarity"]],
        subtitle=(fields["class"] or "") if is_artifact else "",
        type_line=Text("")
        + (card.type.label or kind)
        + "".join(f" · {tag}" for tag in tags if tag),
        bottom_left=str(fields.get("attack", "")),
        bottom_right=str(fields.get("defense", "")),
        frame=_FRAMES[fields["category"]],
        left_label=Text("attack", "ataque"),
        right_label=Text("defense", "defensa"),
        footnote=fields["rarity"].capitalize(),
        emblem=_KIND_SYMBOLS[kind_of(card)] if kind == "recurso" else _TYPE_SYMBOLS.get(kind, ""),
        badge_symbol=_CATEGORY_SYMBOLS[fields["category"]],
        under_symbols=("heart",) if kind == "campeon" else symbols,
        timing_symbols=_TIMING_SYMBOLS,
    )
