"""A position as one numpy record, which numba can copy and change quickly.

It holds what the players know and no more: whose a face-down token is gets settled when it is turned up.
Seats are numbered by quadrant, pawn `p` belongs to seat `p // 4`, and spaces are numbered as in SPACES.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from remake.core.seats import SEATS
from remake.rules.eternity.board import BOARDS, ENERGY_TO_ENTER, INNER, LARGE, RINGS, Board

Record = Any  # one element of a structured array, whose fields no type checker knows
Array = Any

SPACES = LARGE.spaces  # the small board's names are among them

# Where a pawn can be besides the rings, and what a move can be besides a landing.
BASE, RETIRED, NOWHERE, VOID, PASS = range(len(SPACES), len(SPACES) + 5)
# What a pawn can carry besides a face-up token, which goes by its seat's number.
FACE_DOWN, EMPTY = 4, 5
NOBODY = -1

PAWNS = 16

POSITION = np.dtype(
    (
        np.record,
        [
            ("at", "i4", PAWNS),
            ("energy", "i4", PAWNS),
            ("cargo", "i4", PAWNS),
            ("void", "i4", 5),  # how many tokens lie there: each seat's face up, then FACE_DOWN
            ("face_down", "i4", 4),  # by seat, wherever they are
            ("score", "i4", 4),
            ("playing", "i4", 4),
            ("disasters", "i4", 4),  # by seat: is it still in the deck?
            ("seats", "i4"),
            ("board", "i4"),  # its place in BOARDS
            ("with_disasters", "i4"),
            ("goal", "i4"),  # the tokens that win
            ("deck", "i4"),
            ("player", "i4"),
            ("entered", "i4"),  # the pawn that is choosing a token
            ("bolt", "i4"),
            ("shield", "i4"),
            ("shield_turns", "i4"),
            ("winner", "i4"),
        ],
    )
)


def _by_board(numbers_for: Callable[[Board], Iterable[int]]) -> Array:
    return np.array([list(numbers_for(board)) for board in BOARDS.values()])


# The boards, read from the real rules. A space that a board lacks is nobody's home, and holds no item.
ENTRY = _by_board(lambda board: map(SPACES.index, board.entry.values()))
EXIT = _by_board(lambda board: map(SPACES.index, board.exit.values()))
HOME_OF = _by_board(lambda board: (SEATS.index(board.home_of[at]) if at in board.spaces else NOBODY for at in SPACES))
HOLDS_ITEMS = _by_board(lambda board: (space in board.item_spaces for space in SPACES))
RING_OF = np.array([RINGS.index(space[0]) for space in SPACES])
INNER_RING = RINGS.index(INNER)
VOID_ENERGY = ENERGY_TO_ENTER["void"]
