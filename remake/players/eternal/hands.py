"""Every hand of up to six cards, numbered, so that a fact about all hands of one size is an array."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from remake.rules.eternal.cards import CARDS, HAND_SIZE, NUMBERS, kind_of_set

Integers = NDArray[np.int64]
# Whole numbers again, held in floats because numpy multiplies those far faster. They stay below 2**53, so every sum
# and product is exact, and every machine gets the same.
Wholes = NDArray[np.float64]

FULL_HAND = HAND_SIZE + 1  # between taking a card and parting with one
SIZES = range(FULL_HAND + 1)


def counted(cards: str) -> Integers:
    return np.array([cards.count(card) for card in CARDS], np.int64)


HANDS = [["".join(hand) for hand in combinations_with_replacement(CARDS, size)] for size in SIZES]
PLACE = {hand: place for hands in HANDS for place, hand in enumerate(hands)}
_CARDS_IN = [np.array(list(combinations_with_replacement(range(len(CARDS)), size)), np.int64) for size in SIZES]
_EACH_CARD = np.eye(len(CARDS), dtype=np.int64)
COUNTS = [_EACH_CARD[cards].sum(axis=1) for cards in _CARDS_IN]

# A hand's code is its counts as digits, so codes add as hands do. They are negative so as to rise with the places.
_DIGITS = -(len(SIZES) ** np.arange(len(CARDS), dtype=np.int64)[::-1])
_CODES = [counts @ _DIGITS for counts in COUNTS]


def places_of(counts: Integers, size: int) -> Integers:
    """The places of hands of one size, from their counts along the last axis."""
    return np.searchsorted(_CODES[size], counts @ _DIGITS).astype(np.int64)


def places_of_parts(size: int, parts: Sequence[Sequence[int]]) -> Integers:
    """[hand of this size, part]: the place of the hand that its cards in those positions make."""
    codes = _DIGITS[_CARDS_IN[size]][:, np.array(parts, np.int64)].sum(axis=2)
    places: Integers = np.searchsorted(_CODES[len(parts[0])], codes).astype(np.int64)
    return places


# GROWN[size][place, card] is the place of that hand with one more card, and SHRUNK of that hand with one fewer.
GROWN = [places_of(COUNTS[size][:, None] + _EACH_CARD, size + 1) for size in SIZES[:-1]]
SHRUNK = {size: places_of(COUNTS[size][:, None] - _EACH_CARD, size - 1) * (COUNTS[size] > 0) for size in SIZES[1:]}

# TURNED[number][place] is the place of that five-card hand once the circle of numbers is turned to make this one a 1.
TURNED = {
    number: places_of(COUNTS[HAND_SIZE][:, [*np.roll(range(len(NUMBERS)), -turn), len(NUMBERS)]], HAND_SIZE)
    for turn, number in enumerate(NUMBERS)
}


def best_part(values: Integers | Wholes, size: int) -> Integers:
    """For each hand of this size, the place of the most valuable hand that it can be left with by losing a card."""
    card = np.where(COUNTS[size] > 0, values[SHRUNK[size]], -np.inf).argmax(axis=1)
    places: Integers = SHRUNK[size][np.arange(len(card)), card]
    return places


IS_SET = [np.array([kind_of_set(hand) is not None for hand in hands]) for hands in HANDS]
LONGEST = [np.zeros(1, np.int64)]  # how many cards the longest set within each hand has
for _size in SIZES[1:]:
    LONGEST.append(np.where(IS_SET[_size], _size, LONGEST[-1][best_part(LONGEST[-1], _size)]))


def makes_eight(counts: Integers | NDArray[np.int8]) -> NDArray[np.bool_]:
    """Whether eight cards are a set. Eight different numbers are always a straight, so order does not matter."""
    numbers = counts[..., : len(NUMBERS)]
    is_set: NDArray[np.bool_] = (numbers.max(axis=-1) <= 1) | (np.count_nonzero(numbers, axis=-1) <= 1)
    return is_set
