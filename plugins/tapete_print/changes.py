"""What must be printed again by someone who has another version's cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from tapete import CardDef, TapeteError
from tapete_print.look import Look
from tapete_print.piles import copies, piles


def changes(
    look: Look, wanted: Counter[CardDef], old: Look, decks: Sequence[str], summoned: int, lang: str
) -> tuple[Counter[CardDef], Counter[str]]:
    """The copies that are lacking, and by name those that are left over or out of date.

    Cards are compared as they are drawn, so new art counts and a new note does not.
    """
    owned = Counter[CardDef]()
    for deck in [[deck] for deck in decks] or [[]]:
        with suppress(TapeteError):  # A deck that the other version lacks is all new.
            owned += copies(piles(old.rules, deck, (), summoned))
    had = {card: (card.name, old.front(card, lang).key()) for card in owned}
    has = {card: (card.name, look.front(card, lang).key()) for card in wanted}
    before = Counter({had[card]: count for card, count in owned.items()})
    after = Counter({has[card]: count for card, count in wanted.items()})
    lacking = Counter({card: count - before[has[card]] for card, count in wanted.items()})
    return +lacking, Counter({name: count for (name, _), count in (before - after).items()})
