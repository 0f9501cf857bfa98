"""Registers the words and rules that duel games share."""

from __future__ import annotations

from collections.abc import Iterator

import tapete


@tapete.hookimpl
def tapete_words() -> Iterator[object]:
    from tapete_basics import describing_words, life_words, pile_words, timing_words, unit_words

    for module in (describing_words, timing_words, life_words, unit_words, pile_words):
        yield from module.WORDS


@tapete.hookimpl
def tapete_rules(rules: tapete.Draft) -> None:
    from tapete_basics.rules import install

    install(rules)
