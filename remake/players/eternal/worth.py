"""What a hand is worth, in points, at each moment of a turn."""

from math import comb

import numpy as np

from remake.players.eternal.hands import (
    BEST_POINTS,
    COUNTS,
    FULL_HAND,
    GROWN,
    PLACE,
    SET_POINTS,
    Integers,
    after_best_loss,
    after_draw,
    places_of,
    with_card,
)
from remake.players.eternal.weights import POINT
from remake.rules.eternal.cards import CARDS, COPIES, FULL_DECK, HAND_SIZE, HIDDEN, NUMBERS, SMALLEST_SET, WILD


class Worth:
    """Tables that follow from what five cards are worth at the end of a turn.

    `filled[size][held]` is for hands of `held` cards that are about to be filled up to `size` from the deck, and
    `with_set[size]` for hands that may still play a set in this turn. `given[card]` is for four cards that
    are owed that one.
    """

    def __init__(self, promise: Integers) -> None:
        self.resting = POINT * BEST_POINTS[HAND_SIZE] + promise
        whole = {HAND_SIZE: self.resting, FULL_HAND: after_best_loss(self.resting, FULL_HAND)}
        self.filled = {size: _before_draws(table, size) for size, table in whole.items()}
        self.with_set = {size: self._with_set(size) for size in whole}
        self.given = {card: with_card(self.resting, card) for card in CARDS + HIDDEN}
        self.on_offer = self._on_offer()
        asks = _after_asks(self.resting, whole[FULL_HAND])
        self._aim = {
            card: _before_draws(asks.max(axis=0) - ask, HAND_SIZE) for card, ask in zip(CARDS, asks, strict=True)
        }

    def of(self, hand: str) -> int:
        """Five or six sorted cards. HIDDEN ones are yet to come from the deck."""
        held = hand.replace(HIDDEN, "")
        return self.filled[len(hand)][len(held)].item(PLACE[held])

    def aim(self, hand: str, wanted: str) -> int:
        """What five cards gain if the ask can be chosen to suit them, instead of being for this card."""
        held = hand.replace(HIDDEN, "")
        return self._aim[wanted][len(held)].item(PLACE[held])

    def _with_set(self, size: int) -> Integers:
        best = self.filled[size][size].copy()
        for length in range(SMALLEST_SET, size + 1):
            sets, kept = np.flatnonzero(SET_POINTS[length]), size - length
            hands = places_of(COUNTS[length][sets, None] + COUNTS[kept], size)
            np.maximum.at(best, hands, POINT * SET_POINTS[length][sets, None] + self.filled[size][kept])
        return best

    def _on_offer(self) -> dict[str, Integers]:
        """By the top discard, what it adds to the turn of each hand."""
        taken = self.with_set[FULL_HAND][GROWN[HAND_SIZE]]
        asked = _after_asks(self.with_set[HAND_SIZE], self.with_set[FULL_HAND]).max(axis=0)
        otherwise = np.maximum(asked, after_draw(self.with_set[FULL_HAND], HAND_SIZE))
        tables = np.ascontiguousarray(np.maximum(taken.T - otherwise, 0))
        any_number = tables[: len(NUMBERS)].sum(axis=0) // len(NUMBERS)
        return dict(zip(CARDS, tables, strict=True)) | {HIDDEN: any_number, "": np.zeros_like(any_number)}


def _after_asks(five: Integers, six: Integers) -> Integers:
    """For each card and each hand, the mean worth after asking a rival who holds five cards as dealt."""

    def deals_without(*cards: str) -> int:
        return comb(len(FULL_DECK) - sum(COPIES[card] for card in set(cards)), HAND_SIZE)

    taken, asks = dict(zip(CARDS, six[GROWN[HAND_SIZE].T], strict=True)), []
    for card in CARDS:
        deals, lacking, empty = deals_without(), deals_without(card), deals_without(card, WILD)
        asks.append(((deals - lacking) * taken[card] + (lacking - empty) * taken[WILD] + empty * five) // deals)
    return np.array(asks)


def _before_draws(table: Integers, size: int) -> list[Integers]:
    tables = [table]
    for held in reversed(range(size)):
        tables.insert(0, after_draw(tables[0], held))
    return tables
