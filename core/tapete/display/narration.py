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

    values = {key: name(entry[key]) for key in ("player", "card", "other")}
    values |= {"amount": entry["amount"], "detail": entry["detail"] or ""}
    sentence = say(sentences.get(entry["kind"], ""), lang)
    return sentence.format(**{key: say(value, lang) for key, value in values.items()})
