"""How likely each possible hand is."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from remake.players.eternal.hands import COUNTS, FULL_HAND, GROWN, SHRUNK, TURNED, Integers, Wholes, counted, places_of
from remake.rules.eternal.cards import CARDS, HAND_SIZE, WILD
from remake.rules.eternal.memory import Clues, LastChange

_WEIGHT_BITS = 24  # few enough that weights times traits stay exact
_LACKS = [np.ascontiguousarray(counts.T == 0, np.float64) for counts in COUNTS]
_HOLDING = GROWN[HAND_SIZE - 1].T.copy()  # [card]: the five-card hands that hold it, by what else they hold
_NEVER = 1000  # more than the copies of any card
_DEALT_BEFORE = np.array([_NEVER, *range(FULL_HAND)])
_PARENTS = {size: places.T.copy() for size, places in SHRUNK.items()}
_NTH_OF_CARD = [(counts + len(_DEALT_BEFORE) * np.arange(len(CARDS))).T.copy() for counts in COUNTS]

# What may be known of a player's last turn: nothing more, the number that it parted with, or one that it asked for in
# vain. Whoever parts with a 7 often has another, and whoever asked for one often has a 6.
TELLS = NO_TELL, PARTED, MISSED = range(3)


def tell_of(clues: Clues) -> tuple[LastChange, int, Integers]:
    """What indexes a hand's habits: its last change, its tell, and each hand's place if the tell's number is a 1."""
    for tell, card in (PARTED, clues.parted), (MISSED, clues.missed):
        if card in TURNED:
            return clues.last_change, tell, TURNED[card]
    return clues.last_change, NO_TELL, TURNED["1"]


def habit_of(clues: Clues, size: int, habits: Integers) -> Integers | int:
    """How often each hand is held, against how often it is dealt. It is followed through the swaps that were seen."""
    habit: Integers = habits[tell_of(clues)]
    for swap in clues.swaps:
        lost = CARDS.index(swap.lost)
        habit = habit[_HOLDING[lost]]
        if not swap.was_known:  # a hand with two of the card was no likelier to hand one over
            habit = -(-habit // (1 + COUNTS[HAND_SIZE - 1][:, lost]))
        if swap.gained:
            habit = habit[_PARENTS[HAND_SIZE][CARDS.index(swap.gained)]]
    return habit if len(habit) == len(COUNTS[size]) else 1


@lru_cache(maxsize=32)  # several hands are often equally unknown, and stay so through a turn
def _ways_to_deal(doubts: tuple[str, ...], unseen: str) -> Integers:
    """For each hand of as many cards as there are doubts."""
    if not doubts:
        return np.ones(1, np.int64)
    copies = counted(unseen) * (counted(doubts[-1]) == 0) if doubts[-1] else counted(unseen)
    # left[card, n]: how many there are to deal as a hand's nth of that card, and none as its 0th
    left = np.maximum(copies[:, None] - _DEALT_BEFORE, 0)
    before = _ways_to_deal(doubts[:-1], unseen)
    ways: Integers = np.einsum("ch,ch->h", before.take(_PARENTS[len(doubts)]), left.take(_NTH_OF_CARD[len(doubts)]))
    return ways


class Answers(NamedTuple):
    """What a hand of five may be after each card is asked for. The weights are shares of the whole belief's."""

    handing_over: Wholes  # [card, four cards]
    wild_instead: Wholes
    nothing: Wholes  # [card, five cards]


class Belief:
    """A weight for every hand of one size."""

    def __init__(self, size: int, weights: Wholes) -> None:
        self.size, self.weights, self.total = size, weights, int(weights.sum())

    @classmethod
    def of(cls, clues: Clues, size: int, unseen: str, habit: Integers | int = 1) -> Belief:
        """Each hand that fits the clues, by the ways to deal it from the unseen cards and how often it is kept."""
        doubts = clues.doubts(size)
        ways = _ways_to_deal(tuple(doubts), unseen)
        if clues.known:
            weights: Integers = np.zeros(len(COUNTS[size]), np.int64)
            weights[places_of(COUNTS[len(doubts)] + counted(clues.known), size)] = ways
        else:
            weights = ways
        weights = weights * habit
        # Rounding up keeps every possible hand possible.
        excess = max(0, int(weights.sum()).bit_length() - _WEIGHT_BITS)
        return cls(size, (-(-weights >> excess)).astype(np.float64))

    def mean(self, traits: Wholes) -> Wholes:
        """Of an array with a row for each hand."""
        means: Wholes = np.floor(self.weights @ traits.reshape(len(traits), -1) / self.total)
        return means.reshape(traits.shape[1:])

    def weight_of(self, hands: Integers | NDArray[np.bool_]) -> int:
        """Of the hands for which something is true."""
        return int(self.weights @ hands)

    def answers(self) -> Answers:
        wild = CARDS.index(WILD)
        handing_over = self.weights.take(_HOLDING)
        wild_instead = handing_over[wild] * _LACKS[HAND_SIZE - 1]
        wild_instead[wild] = 0
        return Answers(handing_over, wild_instead, self.weights * _LACKS[HAND_SIZE][wild] * _LACKS[HAND_SIZE])
