"""Registers games in YAML, and the words that they all have."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import tapete

if TYPE_CHECKING:
    from tapete.files import Node


@tapete.hookimpl
def tapete_game(definition: Node) -> tapete.Variant:
    from tapete_games.variant import variant_of

    return variant_of(definition)


@tapete.hookimpl
def tapete_words() -> Iterable[object]:
    from tapete_games.words import WORDS

    return WORDS
