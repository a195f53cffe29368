"""A position as one numpy record, which numba can copy and change quickly.

It holds what the players know and no more: whose a face-down token is gets settled when it is turned up.
Seats are numbered by quadrant, pawn `p` belongs to seat `p // 4`, and spaces are numbered as in SPACES.
"""

from typing import Any

import numpy as np

from remake.core.seats import SEATS
from remake.rules.eternity import board
from remake.rules.eternity.board import LARGE

Record = Any  # one element of a structured array, whose fields no type checker knows
Array = Any

# Where a pawn can be besides the rings, and what a move can be besides a landing.
BASE, RETIRED, NOWHERE, VOID, PASS = range(len(LARGE.spaces), len(LARGE.spaces) + 5)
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

# The board, read from the real rules.
ENTRY = np.array([LARGE.spaces.index(board.LARGE.entry[seat]) for seat in SEATS])
EXIT = np.array([LARGE.spaces.index(board.LARGE.exit[seat]) for seat in SEATS])
HOME_OF = np.array([SEATS.index(board.LARGE.home_of[space]) for space in LARGE.spaces])
RING_OF = np.array([board.RINGS.index(space[0]) for space in LARGE.spaces])
ITEM_SPACES = np.array([LARGE.spaces.index(space) for space in board.LARGE.item_spaces])
INNER = board.RINGS.index(board.INNER)
VOID_ENERGY = board.ENERGY_TO_ENTER[board.VOID]
