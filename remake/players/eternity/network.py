"""The learned opinion of a position between turns, in whole numbers, so that it is the same on every machine.

A seat's features pick rows of the first layer, which are added up. Half of that sum speaks of the seat to itself, and
half speaks of it to its rivals. A seat's hidden units are its own first half plus the mean of its rivals' second
halves, cut off at zero. They give its strength, and the seats share the chance of winning as 2 to their strengths.
"""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from remake.core.seats import MASTER
from remake.players.eternity.features import describe
from remake.players.eternity.layout import HIDDEN, OUTPUT_BITS, ROW_BITS, UNIT
from remake.players.eternity.levels import LEVELS
from remake.resources import RESOURCES
from remake.rules.eternity.board import Board
from remake.rules.eternity.state import State

WHOLE = 1 << 40  # far finer than the coach shows, so that a player still tells good from bad when the game is decided
Shares = dict[str, int]  # each seat's chance of winning, out of WHOLE

_STRENGTH_BITS = ROW_BITS + OUTPUT_BITS
_ONE = 1 << _STRENGTH_BITS


def weights_for(board: Board, tokens_to_win: int) -> Path:
    """A shorter game is another race, so each board and length has weights of its own."""
    return RESOURCES / "weights" / f"eternity-{board.name}-{tokens_to_win}.npz"


def appraise(states: Sequence[State], level: int = MASTER) -> list[Shares]:
    """The chances in some positions of one game."""
    if not states:
        return []
    seats = states[0].seats
    first_layer, outputs = weights_of(states[0].board, states[0].options.tokens_to_win, level)
    described = [features for state in states for features in describe(state).values()]
    starts = list(accumulate(map(len, described[:-1]), initial=0))
    rows, amounts = np.fromiter(chain.from_iterable(chain.from_iterable(described)), np.int32).reshape(-1, 2).T

    sums = np.add.reduceat(first_layer.take(rows, axis=0) * amounts[:, None], starts, dtype=np.int32)
    sums = sums.reshape(len(states), len(seats), 2 * HIDDEN)
    own, shown = sums[..., :HIDDEN], sums[..., HIDDEN:]
    rivals = (shown.sum(axis=1, keepdims=True) - shown) // (len(seats) - 1)
    strengths = np.maximum(own + rivals, 0) @ outputs[len(seats)] // UNIT
    return [_shares(seats, row) for row in strengths.tolist()]


def _shares(seats: Sequence[str], strengths: list[int]) -> Shares:
    weakest = min(strengths)
    powers = [_power_of_two(strength - weakest) for strength in strengths]
    total = sum(powers)
    return {seat: WHOLE * power // total for seat, power in zip(seats, powers, strict=True)}


def _power_of_two(exponent: int) -> int:
    """In fixed point. Between whole exponents it follows the parabola 1 + x(2 + x)/3, which is right to 0.4%."""
    whole, part = divmod(exponent, _ONE)
    return (_ONE + part * (2 * _ONE + part) // (3 * _ONE)) << whole


@cache
def weights_of(board: Board, tokens_to_win: int, level: int) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    with np.load(weights_for(board, tokens_to_win)) as file:
        rows, outputs = file["rows"].astype(np.int32), file["outputs"].astype(np.int64)
    for block in LEVELS[board][level].overlooks:
        rows[block] = 0
    return rows, outputs
