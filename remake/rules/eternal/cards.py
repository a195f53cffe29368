"""Cards and sets. A card is one character and several are a string, which sorts as a hand does: wilds last."""

from functools import cache
from itertools import combinations
from typing import Literal

NUMBERS = "12345678"
WILD = "W"
CARDS = NUMBERS + WILD
HIDDEN = "?"  # stands for a card in a view

HAND_SIZE = 5
GAMBLE_SIZE = 3
SMALLEST_SET = 3


def in_order(cards: str) -> str:
    return "".join(sorted(cards))


def without(cards: str, removed: str) -> str:
    for card in removed:
        cards = cards.replace(card, "", 1)
    return cards


@cache
def kind_of_set(cards: str) -> Literal["match", "straight"] | None:
    if len(cards) < SMALLEST_SET:
        return None
    numbers = cards.replace(WILD, "")
    different = len(set(numbers))
    if different <= 1:
        return "match"
    return "straight" if different == len(numbers) and _run_through(numbers, len(cards)) else None


def as_laid(cards: str) -> str:
    """A straight is laid in its own order, with each wild where it stands in: 7 8 1, or 2 W W 5."""
    if kind_of_set(cards) != "straight":
        return cards
    numbers = cards.replace(WILD, "")
    return "".join(number if number in numbers else WILD for number in _run_through(numbers, len(cards)))


def _run_through(numbers: str, length: int) -> str:
    """Numbers in unbroken order that include these and begin with one of them, or nothing if they lie too far apart."""
    runs = ((NUMBERS * 2)[NUMBERS.index(first) :][:length] for first in numbers)
    return next((run for run in runs if set(numbers) <= set(run)), "")


@cache
def sets_in(hand: str) -> tuple[str, ...]:
    """Every different set that a sorted hand holds, smallest first."""
    parts = ["".join(part) for size in range(SMALLEST_SET, len(hand) + 1) for part in combinations(hand, size)]
    return tuple(filter(kind_of_set, dict.fromkeys(parts)))


def longest_set(cards: str) -> str:
    """One of the longest sets among the cards, or nothing."""
    sets = sets_in(in_order(cards))
    return sets[-1] if sets else ""
