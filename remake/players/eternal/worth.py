"""What a hand is worth, in points, at each moment of a turn."""

import numpy as np

from remake.players.eternal.hands import (
    BEST_POINTS,
    CARDS,
    COUNTS,
    FULL_HAND,
    GROWN,
    PLACE,
    SET_POINTS,
    Table,
    after_best_loss,
    after_draw,
    places_of,
    with_card,
)
from remake.players.eternal.weights import POINT
from remake.rules.eternal.cards import HAND_SIZE, HIDDEN, NUMBERS, SMALLEST_SET


class Worth:
    """Tables that follow from what five cards are worth at the end of a turn.

    `filled[size][held]` is for hands of `held` cards that are about to be filled up to `size` from the deck, and
    `with_set[size]` for hands that may still play a set in this turn. `given[card]` is for four cards that
    are owed that one.
    """

    def __init__(self, promise: Table) -> None:
        self.resting = POINT * BEST_POINTS[HAND_SIZE] + promise
        whole = {HAND_SIZE: self.resting, FULL_HAND: after_best_loss(self.resting, FULL_HAND)}
        self.filled = {size: _before_draws(table, size) for size, table in whole.items()}
        self.with_set = {size: self._with_set(size) for size in whole}
        self.given = {card: with_card(self.resting, card) for card in CARDS + HIDDEN}
        self.on_offer = self._on_offer()

    def of(self, hand: str) -> int:
        """Five or six sorted cards. HIDDEN ones are yet to come from the deck."""
        held = hand.replace(HIDDEN, "")
        return self.filled[len(hand)][len(held)].item(PLACE[held])

    def _with_set(self, size: int) -> Table:
        best = self.filled[size][size].copy()
        for length in range(SMALLEST_SET, size + 1):
            sets, kept = np.flatnonzero(SET_POINTS[length]), size - length
            hands = places_of(COUNTS[length][sets, None] + COUNTS[kept], size)
            np.maximum.at(best, hands, POINT * SET_POINTS[length][sets, None] + self.filled[size][kept])
        return best

    def _on_offer(self) -> dict[str, Table]:
        """By the top discard, what it adds to the turn of each hand."""
        taken = self.with_set[FULL_HAND][GROWN[HAND_SIZE]]
        asked = (self.with_set[HAND_SIZE] + taken[:, : len(NUMBERS)].max(axis=1)) // 2  # half of all asks succeed
        otherwise = np.maximum(asked, after_draw(self.with_set[FULL_HAND], HAND_SIZE))
        tables = np.ascontiguousarray(np.maximum(taken.T - otherwise, 0))
        any_number = tables[: len(NUMBERS)].sum(axis=0) // len(NUMBERS)
        return dict(zip(CARDS, tables, strict=True)) | {HIDDEN: any_number, "": np.zeros_like(any_number)}


def _before_draws(table: Table, size: int) -> list[Table]:
    tables = [table]
    for held in reversed(range(size)):
        tables.insert(0, after_draw(tables[0], held))
    return tables
