"""What makes a deck legal. Each fault states the rule that it breaks."""

from __future__ import annotations

from collections.abc import Iterator

from tapete import CardDef, Deck, DeckRules, Text
from tapete.files import fold
from tapete_campeon.card_types import CATEGORIES, COPIES
from tapete_campeon.resources import kind_of


def _faults(deck: Deck) -> Iterator[str]:
    for kind, name, needed in (
        ("campeon", "Campeón", 1),
        ("artefacto", "Artefacto", 1),
        ("recurso", "Recursos", 10),
    ):
        if (found := len(deck.of_type(kind))) != needed:
            yield Text(
                f"A deck has exactly {needed} {name}, and this has {found}.",
                f"Un mazo lleva exactamente {needed} {name}, y este lleva {found}.",
            )
    if (size := sum(n for card, n in deck.cards.items() if "held" in card.type.traits)) < 30:
        yield Text(
            f"A deck has 30 or more Unidades, Poderes, Equipos and Terrenos, and this has {size}.",
            f"Un mazo lleva 30 o más Unidades, Poderes, Equipos y Terrenos, y este lleva {size}.",
        )
    champion = next(iter(deck.of_type("campeon")), None)
    for card, copies in deck.cards.items():
        rarity = card.fields["rarity"]
        if "held" in card.type.traits and copies > COPIES[rarity]:
            yield Text(
                f"'{card.name}' is {rarity}, so its limit of copies is {COPIES[rarity]}, not "
                f"{copies}.",
                f"'{card.name}' es de rareza {rarity}, y su límite de copias es {COPIES[rarity]}, "
                f"no {copies}.",
            )
        if champion:
            yield from _misfits(card, champion)


def _misfits(card: CardDef, champion: CardDef) -> Iterator[str]:
    category, its = champion.fields["category"], card.fields["category"]
    if card.type.name == "recurso":
        if kind_of(card) not in CATEGORIES[category]:
            first, second = (kind.es for kind in CATEGORIES[category])
            yield Text(
                f"The Recursos of {category} are {first} and {second}, not '{card.name}'.",
                f"Los Recursos de {category} son {first} y {second}, no '{card.name}'.",
            )
    elif its not in (category, "neutral"):
        yield Text(
            f"Each card has the Campeón's category, {category}, or is neutral. '{card.name}' is "
            f"{its}.",
            f"Cada carta es de la categoría del Campeón, {category}, o neutral. '{card.name}' es "
            f"{its}.",
        )
    needed = card.fields["class"] if card.type.name == "artefacto" else None
    if needed and fold(needed) != fold(champion.fields["class"] or ""):
        yield Text(
            f"The Artefacto '{card.name}' is for a Campeón of class {needed}, which "
            f"'{champion.name}' is not.",
            f"El Artefacto '{card.name}' es para un Campeón de clase {needed}, y "
            f"'{champion.name}' no lo es.",
        )


DECK_RULES = DeckRules(
    _faults,
    {
        Text("champion", "campeón"): "campeon",
        Text("artifact", "artefacto"): "artefacto",
        Text("resources", "recursos"): "recurso",
    },
)
