"""Random numbers that are the same on every Python, and whose whole state is one integer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

# Knuth's 64-bit linear congruential constants. Only the high bits are used: the low ones are weak.
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407
_MASK = (1 << 64) - 1


class Stream:
    """A seeded source of chance. Streams with different names are independent."""

    __slots__ = ("_word",)

    def __init__(self, seed: int, name: str = "") -> None:
        self._word = int.from_bytes(blake2b(f"{seed}/{name}".encode(), digest_size=8).digest())

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        self._word = word = (self._word * _MULTIPLIER + _INCREMENT) & _MASK
        return word * limit >> 64

    def choice(self, items: Sequence[T]) -> T:
        """One of `items`."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A new list of `items` in random order."""
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile

    def copy(self) -> Stream:
        """A stream that will give the same numbers from here on."""
        twin = Stream.__new__(Stream)
        twin._word = self._word
        return twin
