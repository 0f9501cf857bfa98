"""A quick test of whether a verb could have some arguments, which keeps the parses few."""

from __future__ import annotations

from functools import lru_cache

from tapete_dsl import params
from tapete_dsl.frames import FREE_WORDS, Frame
from tapete_dsl.parser import Part

TAKERS: dict[str, tuple[type[params.Param], ...]] = {
    "value": (params.Number,),
    "equal": (params.Number,),
    "selector": (params.Targets, params.CardName, params.Tag),
    "place": (params.Destination, params.Targets),
    "boost": (params.Boost,),
    "price": (params.Cost,),
    "block": (params.Effect,),
    "WRITTEN": (params.Argument,),
}
"""The parameters that each kind of argument can fill."""


_MOST_WORDS = 4


@lru_cache(maxsize=2_000)
def _room(frames: tuple[Frame, ...]) -> tuple[dict[str, int], int, frozenset[str]]:
    """The most of each kind of argument that any of these takes, the most in all, and the words."""
    most = {"per": 1, "DURATION": 1, "equal": 1, "block": 1, "REMARK": 1}
    total = 0
    for frame in frames:
        takes = list(frame.word.takes.values())
        counted = any(getattr(param, "copies", False) for param in takes)
        for kind, takers in TAKERS.items():
            room = sum(isinstance(param, takers) for param in takes)
            if kind == "value":
                room = 2 if frame.mode in ("set", "raise", "lower", "double") else room + counted
                room += frame.mode == "becomes"
            most[kind] = max(most.get(kind, 0), room)
        total = max(total, len(takes) + counted)
    return most, total, FREE_WORDS.union(*(frame.allowed for frame in frames))


def could_take(verb: Part, parts: list[Part]) -> bool:
    frames = getattr(verb, "value", None)
    if not isinstance(frames, tuple):
        fixed = sum(part.name == "WORD" for part in parts)
        return (
            fixed <= _MOST_WORDS
            and len(parts) - fixed <= 4
            and getattr(parts[-1], "value", "") != ","
        )
    most, total, words = _room(frames)
    last, names = parts[-1], [part.name for part in parts]
    if last.name == "WORD":
        return getattr(last, "value", "") in words
    filling = sum(name in TAKERS and name not in ("equal", "block") for name in names)
    return names.count(last.name) <= most[last.name] and filling <= total
