"""One copy of a card in a game, and what has changed about it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from tapete import Rules, Text


def piece(rules: Rules, card: Mapping[str, Any]) -> dict[str, Any]:
    """A card of a view. `stats` pairs the present and printed values of the variant's own stats."""
    base, paired = rules.card(card["name"]), rules.variant.stats
    stats, marks = card["stats"], card["marks"]
    changed = {
        name: value
        for name, value in stats.items()
        if name not in paired and (value != base.stats.get(name) or name not in base.fields)
    }
    notes = [
        _amount(mark.label, marks[mark.name])
        for mark in rules.marks.values()
        if mark.label and marks.get(mark.name)
    ]
    return {
        "key": card_key(card),
        "name": card["name"],
        "stats": [(stats[n], base.stats[n]) if n in base.stats else None for n in paired],
        "keywords": stat_tags(rules, changed),
        "notes": notes,
        "marks": list(marks),
        "links": [card_key(value) for value in marks.values() if isinstance(value, dict)],
        "attached": [piece(rules, extra) for extra in card.get("attached", ())],
    }


def stat_tags(rules: Rules, stats: Mapping[str, int]) -> list[str]:
    keywords = rules.compiler.labels if rules.compiler else {}
    return [
        _amount(rules.label(name), (value == 1 and (name in keywords or name[0] == "“")) or value)
        for name, value in stats.items()
    ]


def card_key(card: Mapping[str, Any]) -> str:
    return f"card:{card['id']}"


def _amount(label: str, value: object) -> str:
    """A label with its number. A mark that names a card is drawn as an arrow instead."""
    bare = value is True or isinstance(value, dict | list)
    return label if bare else Text("{label} {value}").format(label=label, value=value)
