"""How likely each possible hand is."""

from __future__ import annotations

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from remake.players.eternal.hands import (
    BEST_POINTS,
    COUNTS,
    FULL_HAND,
    GROWN,
    ONE,
    SHRUNK,
    Integers,
    counted,
    places_of,
)
from remake.rules.eternal.cards import CARDS, FULL_DECK, HAND_SIZE, POINTS, WILD
from remake.rules.eternal.memory import Clues

_WEIGHT_BITS = 24  # few enough that weights times probabilities fit in 64 bits
_SCORES = (0, *POINTS.values())
_SCORES_EXACTLY = [np.array([best == score for score in _SCORES], np.int64) for best in BEST_POINTS]
_LACKS = [(counts.T == 0).astype(np.int64, order="C") for counts in COUNTS]
_HOLDING = GROWN[HAND_SIZE - 1].T.copy()  # [card]: the five-card hands that hold it, by what else they hold
_DEALT_BEFORE = np.array([len(FULL_DECK), *range(FULL_HAND)])
_PARENTS = {size: places.T.copy() for size, places in SHRUNK.items()}
_NTH_OF_CARD = [(counts + len(_DEALT_BEFORE) * np.arange(len(CARDS))).T.copy() for counts in COUNTS]


class Belief:
    """A weight for every hand of one size."""

    def __init__(self, size: int, weights: Integers, total: int) -> None:
        self.size, self.weights, self.total = size, weights, total

    @classmethod
    def of(cls, clues: Clues, size: int, unseen: Integers, habit: Integers | int = 1) -> Belief:
        """Each hand that fits the clues, by the ways to deal it from the unseen cards and how often it is kept."""
        doubts = clues.doubts(size)
        ways = np.ones(1, np.int64)
        for dealt, ruled_out in enumerate(doubts, 1):
            copies = unseen * (counted(ruled_out) == 0) if ruled_out else unseen
            # left[card, n]: how many there are to deal as a hand's nth of that card, and none as its 0th
            left = np.maximum(copies[:, None] - _DEALT_BEFORE, 0)
            ways = (ways.take(_PARENTS[dealt]) * left.take(_NTH_OF_CARD[dealt])).sum(axis=0)
        if clues.known:
            weights: NDArray[np.int64] = np.zeros(len(COUNTS[size]), np.int64)
            weights[places_of(COUNTS[len(doubts)] + counted(clues.known), size)] = ways
        else:
            weights = ways
        weights *= habit
        # Rounding up keeps every possible hand possible.
        excess = max(0, int(weights.sum()).bit_length() - _WEIGHT_BITS)
        weights = -(-weights >> excess)
        return cls(size, weights, int(weights.sum()))

    def mean(self, table: Integers) -> int:
        return int(self.weights.dot(table)) // self.total

    def answers(self, wanted: str) -> list[tuple[str, Belief]]:
        """What this five-card hand may hand over when asked ("" for nothing), and what it then is.

        Their totals are shares of this belief's.
        """
        place = CARDS.index(wanted)
        answers = zip((wanted, WILD, ""), self._split, strict=True)
        return [(card, beliefs[place]) for card, beliefs in answers if beliefs[place].total]

    def final_scores(self, score: int) -> dict[int, int]:
        """The probability of each score after this hand's last set."""
        return {score + gain: probability for gain, probability in self._last_sets}

    @cached_property
    def _split(self) -> list[list[Belief]]:
        """For each card that might be asked for: the hands with it, those with only a wild, and those with neither."""
        wild, left = CARDS.index(WILD), HAND_SIZE - 1
        matching = self.weights.take(_HOLDING)
        wild_instead = matching[wild] * _LACKS[left]
        wild_instead[wild] = 0
        neither = self.weights * _LACKS[HAND_SIZE][wild] * _LACKS[HAND_SIZE]
        return [
            [Belief(size, row, total) for row, total in zip(rows, rows.sum(axis=1).tolist(), strict=True)]
            for size, rows in ((left, matching), (left, wild_instead), (HAND_SIZE, neither))
        ]

    @cached_property
    def _last_sets(self) -> list[tuple[int, int]]:
        weights = (_SCORES_EXACTLY[self.size] @ self.weights).tolist()
        return [(gain, ONE * weight // self.total) for gain, weight in zip(_SCORES, weights, strict=True) if weight]
