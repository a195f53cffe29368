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

# Reconstructed: the deck, and what a set of each size scores.
COPIES = dict.fromkeys(NUMBERS, 14) | {WILD: 8}
POINTS = {3: 1, 4: 3, 5: 6, 6: 10}

FULL_DECK = "".join(card * copies for card, copies in COPIES.items())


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
    runs = ((NUMBERS * 2)[start : start + len(cards)] for start in range(len(NUMBERS)))
    if different == len(numbers) and any(all(number in run for number in numbers) for run in runs):
        return "straight"
    return None


@cache
def sets_in(hand: str) -> tuple[str, ...]:
    """Every different set that a sorted hand holds, smallest first."""
    parts = ["".join(part) for size in range(SMALLEST_SET, len(hand) + 1) for part in combinations(hand, size)]
    return tuple(filter(kind_of_set, dict.fromkeys(parts)))


def points(cards: str) -> int:
    """What a set scores. A gamble's eight cards score nothing, since they win outright."""
    return POINTS.get(len(cards), 0)
