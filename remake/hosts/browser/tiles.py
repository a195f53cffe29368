"""A frame as it travels: only the pixels that differ from the frame before. resources/web/picture.js reads it.

It is three runs, compressed together with zlib. Bits are packed from the highest.

1. A bit for each 16×16 tile of the screen, row by row: whether it has changed.
2. For each changed tile, a bit for each of its pixels, row by row: whether it has changed.
3. For each changed pixel, in that order, its new RGB565 value, low byte first.
"""

import zlib

import numpy as np

from remake.toolbox.graphics.colours import Pixels
from remake.toolbox.graphics.geometry import SCREEN

TILE = 16

_ROWS, _COLUMNS = SCREEN.height // TILE, SCREEN.width // TILE
_QUICKEST = 1


def blank() -> Pixels:
    """What a page has before its first frame."""
    return np.zeros((SCREEN.height, SCREEN.width), np.uint16)


def encode(before: Pixels, after: Pixels, compression: int = _QUICKEST) -> bytes:
    # Four pixels are compared at once, and then four of those answers, which is a row of a tile.
    rows_differ = (before.view(np.uint64) != after.view(np.uint64)).view(np.uint32)
    changed = rows_differ.reshape(_ROWS, TILE, _COLUMNS).any(axis=1)
    tiles = _tiles(after)[changed]
    fresh = tiles != _tiles(before)[changed]
    runs = np.packbits(changed), np.packbits(fresh), tiles[fresh].astype("<u2")
    return zlib.compress(b"".join(run.tobytes() for run in runs), compression)


def _tiles(pixels: Pixels) -> Pixels:
    return pixels.reshape(_ROWS, TILE, _COLUMNS, TILE).swapaxes(1, 2)
