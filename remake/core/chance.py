"""Random numbers that are the same on every machine and in every version: SplitMix64."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")

WORDS = 1 << 64
_MASK = WORDS - 1
_STEP = 0x9E3779B97F4A7C15


class Odds(NamedTuple):
    """An outcome that comes about in so many `ways` out of `total` equally likely ones."""

    ways: int
    total: int


def roll(word: int, bound: int) -> tuple[int, int]:
    """A number from 0 to `bound` - 1, and the stream's word after it.

    The remainder's bias is under one in 10**16 for any bound that a game uses.
    """
    word = (word + _STEP) & _MASK
    mixed = ((word ^ word >> 30) * 0xBF58476D1CE4E5B9) & _MASK
    mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
    return (mixed ^ mixed >> 31) % bound, word


class Generator:
    """A stream of numbers. All it remembers is `word`, so an immutable state keeps that and resumes from it."""

    __slots__ = ("word",)

    def __init__(self, word: int) -> None:
        self.word = word & _MASK

    def next(self) -> int:
        return self.below(WORDS)

    def below(self, bound: int) -> int:
        number, self.word = roll(self.word, bound)
        return number

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher and Yates's shuffle, from the last place down."""
        result = list(items)
        for place in range(len(result) - 1, 0, -1):
            other = self.below(place + 1)
            result[place], result[other] = result[other], result[place]
        return result
