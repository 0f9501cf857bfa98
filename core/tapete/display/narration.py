"""The log as sentences."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from tapete.text import Text, say


def narrate(
    sentences: Mapping[str, str], entry: Mapping[str, Any], lang: str, names: Sequence[str]
) -> str:
    def name(thing: Any) -> str:
        if isinstance(thing, int):
            return names[thing] if names else f"p{thing + 1}"
        return "" if thing is None else thing.get("name") or Text("a card", "una carta")

    sentence = say(entry.get("told") or sentences.get(entry["kind"], ""), lang)
    values = {key: name(entry[key]) for key in ("player", "card", "other")}
    # A card in play is said to be someone's, unless the sentence has just named them.
    named = entry["player"] if "{player}" in sentence else None
    for key in ("card", "other"):
        seat = entry[key].get("seat") if isinstance(entry[key], dict) else None
        if seat not in (None, named) and f"{{{key}}}" in sentence:
            owner = say(name(seat), lang).partition(" (")[0]
            values[key], named = f"{values[key]} ({owner})", seat
    values |= {"amount": entry["amount"], "detail": entry["detail"] or ""}
    return sentence.format(**{key: say(value, lang) for key, value in values.items()})
