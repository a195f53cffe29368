"""Every hand of up to six cards, numbered, so that a fact about all hands of one size is an array."""

from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from remake.rules.eternal.cards import (
    CARDS,
    FULL_DECK,
    GAMBLE_SIZE,
    HAND_SIZE,
    HIDDEN,
    NUMBERS,
    in_order,
    kind_of_set,
    points,
)

Integers = NDArray[np.int64]

ONE = 1 << 30  # a probability of one
FULL_HAND = HAND_SIZE + 1  # between taking a card and parting with one
SIZES = range(FULL_HAND + 1)


def counted(cards: str) -> Integers:
    return np.array([cards.count(card) for card in CARDS], np.int64)


HANDS = [["".join(hand) for hand in combinations_with_replacement(CARDS, size)] for size in SIZES]
PLACE = {hand: place for hands in HANDS for place, hand in enumerate(hands)}
COUNTS = [np.array([counted(hand) for hand in hands]) for hands in HANDS]

# A hand's code is its counts as digits, so codes add as hands do. They are negative so as to rise with the places.
_DIGITS = -(len(SIZES) ** np.arange(len(CARDS), dtype=np.int64)[::-1])
_CODES = [counts @ _DIGITS for counts in COUNTS]


def places_of(counts: Integers, size: int) -> Integers:
    """The places of hands of one size, from their counts along the last axis."""
    return np.searchsorted(_CODES[size], counts @ _DIGITS).astype(np.int64)


# GROWN[size][place, card] is the place of that hand with one more card, and SHRUNK of that hand with one fewer.
_EACH_CARD = np.eye(len(CARDS), dtype=np.int64)
GROWN = [places_of(COUNTS[size][:, None] + _EACH_CARD, size + 1) for size in SIZES[:-1]]
SHRUNK = {size: places_of(COUNTS[size][:, None] - _EACH_CARD, size - 1) * (COUNTS[size] > 0) for size in SIZES[1:]}


def after_draw(table: Integers, size: int) -> Integers:
    """For each hand of this size, the table's mean after a card from a full deck."""
    return table[GROWN[size]] @ counted(FULL_DECK) // len(FULL_DECK)


def after_best_loss(table: Integers, size: int) -> Integers:
    """For each hand of this size, the table's most after parting with a card."""
    most: Integers = np.where(COUNTS[size] > 0, table[SHRUNK[size]], table.min()).max(axis=1)
    return most


# What a hand scores if it is a set as it stands, and what the best set within it scores.
SET_POINTS = [np.array([points(hand) if kind_of_set(hand) else 0 for hand in hands], np.int64) for hands in HANDS]
BEST_POINTS = SET_POINTS[:1]
for _size in SIZES[1:]:
    BEST_POINTS.append(np.maximum(SET_POINTS[_size], after_best_loss(BEST_POINTS[-1], _size)))


def best_points(hand: str) -> int:
    return int(BEST_POINTS[len(hand)][PLACE[in_order(hand)]])


def with_card(table: Integers, card: str) -> Integers:
    """A table of five-card hands as one of four-card hands that get this card. A HIDDEN one is any number."""
    grown = GROWN[HAND_SIZE - 1]
    if card == HIDDEN:
        mean: Integers = table[grown[:, : len(NUMBERS)]].sum(axis=1) // len(NUMBERS)
        return mean
    return table[grown[:, CARDS.index(card)]]


def makes_eight(counts: Integers) -> NDArray[np.bool_]:
    """Whether eight cards are a set. Eight different numbers are always a straight, so order does not matter."""
    numbers = counts[..., : len(NUMBERS)]
    is_set: NDArray[np.bool_] = (numbers.max(axis=-1) <= 1) | (np.count_nonzero(numbers, axis=-1) <= 1)
    return is_set


def safe_gambles(pile: str, given: str = "") -> Integers | None:
    """For each five-card hand, or each four-card hand that is given a card, the probability of a safe gamble.

    It is None if no hand has one. The pile's top card may be HIDDEN, as one that is yet to be chosen.
    """
    return _safe_gambles(pile[-GAMBLE_SIZE:], given) if len(pile) >= GAMBLE_SIZE else None


@lru_cache(maxsize=128)
def _safe_gambles(top: str, given: str) -> Integers | None:
    if HIDDEN in top:
        return None  # it will be chosen with care
    if given:
        table = _safe_gambles(top, "")
        return None if table is None else with_card(table, given)
    safe = makes_eight(COUNTS[HAND_SIZE] + counted(top))
    return ONE * safe.astype(np.int64) if safe.any() else None
