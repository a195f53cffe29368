"""Random numbers that are the same on every machine and in every version: SplitMix64."""

import struct
from collections.abc import Iterable, Sequence
from functools import cache
from operator import mod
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
    return _mixed(word, _MASK) % bound, word


def _mixed(word: int, mask: int) -> int:
    """The output for a word, or for several words side by side if the mask has 64 ones for each."""
    word = (((word ^ word >> 30) & mask) * 0xBF58476D1CE4E5B9) & mask
    word = (((word ^ word >> 27) & mask) * 0x94D049BB133111EB) & mask
    return word ^ word >> 31


class _Lanes:
    """Words side by side in one long integer. A lane has 128 bits, so no product spills over."""

    def __init__(self, count: int) -> None:
        self.ones = sum(1 << 128 * lane for lane in range(count))
        self.steps = sum((lane + 1) * _STEP << 128 * lane for lane in range(count))
        self.mask = self.ones * _MASK
        self.layout = struct.Struct("<" + "Q8x" * count)


_lanes = cache(_Lanes)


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

    def take(self, count: int) -> tuple[int, ...]:
        """What `count` calls of `next` would give, several times faster: the words are mixed as one long integer."""
        lanes = _lanes(count)
        numbers = _mixed((lanes.ones * self.word + lanes.steps) & lanes.mask, lanes.mask)
        self.word = (self.word + count * _STEP) & _MASK
        return lanes.layout.unpack(numbers.to_bytes(lanes.layout.size, "little"))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher and Yates's shuffle, from the last place down."""
        result = list(items)
        place, sizes = len(result), range(len(result), 1, -1)
        for other in map(mod, self.take(len(sizes)), sizes):
            place -= 1
            result[place], result[other] = result[other], result[place]
        return result
