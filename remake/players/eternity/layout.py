"""The shape of the network, on which playing and training agree."""

from math import prod

import numpy as np
from numpy.typing import NDArray

HIDDEN = 32
UNIT = 24  # amounts are in 24ths, since a card has one of 6 moves and one of 4 elements
ROW_BITS, OUTPUT_BITS = 11, 12  # the weights are stored as multiples of 2 ** -bits

# What a token means to a seat
NO_TOKEN, OWN, FOREIGN, GOOD_BET, POOR_BET = range(5)


def meaning_of_face_down(own: int, total: int) -> int:
    """What a face-down token means to a seat that owns so many of all those that are face down."""
    if own == 0:
        return FOREIGN
    if own == total:
        return OWN
    return GOOD_BET if 5 * own >= 2 * total else POOR_BET


_CARGO, _COUNT, _ENERGY, _ENERGY_PAIR, _ODDS_BAND = 5, 5, 10, 5, 7
Block = NDArray[np.int64]
_blocks: list[Block] = []


def _block(*shape: int) -> Block:
    """The numbers of the first layer's next rows: one for each combination of a few facts."""
    _blocks.append(sum(block.size for block in _blocks) + np.arange(prod(shape), dtype=np.int64).reshape(shape))
    return _blocks[-1]


# About a seat
TABLE = _block(8, 4)  # which other quadrants play, turns to wait
SCORE = _block(5, _COUNT, _COUNT)  # seats at the table, tokens home, pawns in the base
STOCK = _block(_COUNT, _COUNT, _COUNT)  # its tokens: home, face up in the void, face down
DECK = _block(8, 4, 2)  # cards left in 32s, others' disasters among them, its own
STOLEN = _block(_COUNT, _ENERGY_PAIR)  # a rival carries one of its tokens: tokens home, the rival's energy
BLOCKED = _block(_ENERGY)  # a rival stands on its entry space

# About each of its pawns in the rings
PLACE = _block(_CARGO, 2, 56)  # strong enough for the void, space
POWER = _block(_CARGO, 3, _ENERGY)  # ring
SHELTERED = _block(_CARGO, 4)  # on the shield: rounds left
EXPOSED = _block(_CARGO, _ENERGY_PAIR)  # by the nearness of a disaster
NEAR_BOLT = _block(_ENERGY)  # by the chance of reaching it

# About each attack that the next card may allow, by the chance of that card. Both begin: does the attacker move first?
DANGER = _block(2, _CARGO, _ENERGY_PAIR, _ODDS_BAND)  # for the defender: what it has to lose
THREAT = _block(2, _CARGO, _CARGO, _ODDS_BAND)  # for the attacker: what it carries, what it would take

ROWS = sum(block.size for block in _blocks)
