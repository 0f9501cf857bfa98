"""Which cards a game needs on paper, and how many of each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from tapete import CardDef, Rules, TapeteError, Text

SUPPLY = 12
"""The copies that stand in for an endless supply."""


def copies_to_print(
    rules: Rules, decks: Sequence[str], only: Sequence[str], summoned: int
) -> Counter[CardDef]:
    """The cards of these decks, or else of the whole game, narrowed to `only` if it names any."""
    copies = Counter[CardDef]()
    if decks:
        for deck in decks:
            cards = rules.deck(deck).cards
            copies.update(cards)
            copies.update(dict.fromkeys(_summoned_by(rules, cards), summoned))
    elif rules.variant.decks:
        copies.update(rules.cards.values())
    else:
        copies = _whole_game(rules, summoned)
    if only:
        copies = Counter({card: copies[card] or 1 for card in map(rules.card, only)})
    if not copies.total():
        raise TapeteError(Text("There are no cards to print.", "No hay cartas que imprimir."))
    return +copies


def _whole_game(rules: Rules, summoned: int) -> Counter[CardDef]:
    listed = {card: card.fields.get("copies", 1) for card in rules.cards.values()}
    tokens = _summoned_by(rules, (card for card, count in listed.items() if count))
    copies = Counter[CardDef]()
    for card, count in listed.items():
        if _is_dealt(rules, card):
            copies[card] = count + (summoned if card in tokens else 0)
        elif count and "copies" in card.written:
            copies[card] = count
        elif card in tokens and card.name not in rules.variant.needs:
            copies[card] = summoned
        else:
            copies[card] = SUPPLY if count else 0
    return copies


def _is_dealt(rules: Rules, card: CardDef) -> bool:
    """A card that no pile or hand can hold must come into play from a supply."""
    zones = (zone for zone in rules.zones.values() if not zone.in_play)
    return any(not zone.holds or card.type.name in zone.holds for zone in zones)


def _summoned_by(rules: Rules, cards: Iterable[CardDef]) -> dict[CardDef, None]:
    """All that these cards summon, and all that those summon in turn, in order."""
    found: dict[CardDef, None] = {}
    pending = list(cards)
    for card in pending:
        for made in map(rules.card, card.abilities.creates):
            if made not in found:
                found[made] = None
                pending.append(made)
    return found
