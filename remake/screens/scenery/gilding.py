"""Any few words in the logo's roman capitals, in gold leaf. Lower case is set in small capitals."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from remake.resources import RESOURCES
from remake.toolbox.graphics.colours import OPAQUE, pack
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.png import read_png
from remake.toolbox.graphics.resample import BOX, with_rows

# The sheet of letters has a square cell for each of these, and a row for each height of capital.
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:…’-!?()&/"
HEIGHTS = (14, 11, 9)
CELL, BASELINE = 22, 18

_INK = 0.3  # the least cover that counts when letters are spaced
_MOST_KERNING = 1
_Cover = NDArray[np.float32]


class Leaf(NamedTuple):
    """A metal's colours, down a letter. As in the logo, it mirrors a horizon."""

    top: int
    sky: int
    ground: int
    foot: int


GOLD = Leaf(0xF0CC68, 0xFFF4C0, 0xD8A038, 0xF4D476)
BRIGHT = Leaf(0xFFF4C8, 0xFFFFFF, 0xFFD868, 0xFFF4C8)
TARNISHED = Leaf(0x706C84, 0x7C7890, 0x605C74, 0x706C84)


@lru_cache(maxsize=64)
def gilded(text: str, leaf: Leaf, widest: int, *, large: bool) -> Picture:
    """With its shadow, and the capitals' middle at its own. Words that would be too wide are condensed."""
    size = 0 if large else 1
    cover = _set(text, size)
    if cover.shape[1] >= widest:
        cover = with_rows(cover.T, max(widest - 1, 1), BOX).T.astype(np.float32)
    return _in_leaf(cover, leaf, HEIGHTS[size])


def fits_large(text: str, widest: int) -> bool:
    return int(_set(text, 0).shape[1]) < widest


@lru_cache(maxsize=64)
def _set(text: str, size: int) -> _Cover:
    line = np.zeros((CELL, CELL * (len(text.upper()) + 1)), np.float32)
    reached, end = np.zeros(CELL), 0  # how far the ink has come in each row, and in any
    for character in unicodedata.normalize("NFD", text.replace("'", "’")):
        if character.isspace():
            end += HEIGHTS[size] // 2
            reached[:] = end - 1
        elif not unicodedata.combining(character):
            letter = character.upper() if character.upper() in set(LETTERS) else "?"
            glyph, lefts, rights = _glyph(letter, size + character.islower())
            left = max(int((reached - lefts).max()) + 1, end - _MOST_KERNING + 1)
            line[:, left - 1 : left - 1 + CELL] += glyph
            reached, end = np.maximum(reached, left + rights), left + int(rights.max())
    return np.minimum(line[:, : end + 1], 1)


@cache
def _glyph(letter: str, size: int) -> tuple[_Cover, NDArray[np.intp], NDArray[np.intp]]:
    """Its cover, with the ink starting in column 1; and where each row's ink starts and ends, counted from there."""
    left = LETTERS.index(letter) * CELL
    cover = _sheet()[size * CELL : (size + 1) * CELL, left : left + CELL]
    cover = np.roll(cover, 1 - (cover > _INK).any(axis=0).argmax(), axis=1)
    ink = cover[:, 1:] > _INK
    inked = ink.any(axis=1)
    return (
        cover,
        np.where(inked, ink.argmax(axis=1), CELL),
        np.where(inked, CELL - 1 - ink[:, ::-1].argmax(axis=1), -CELL),
    )


@cache
def _sheet() -> _Cover:
    return read_png(RESOURCES / "pictures" / "plates" / "letters.png").astype(np.float32) / np.float32(255)


def _in_leaf(cover: _Cover, leaf: Leaf, height: int) -> Picture:
    cover = np.pad(cover, ((0, 2 * BASELINE - height - CELL), (0, 1)))  # as much below the capitals as above
    shadow = np.roll(cover, (1, 1), axis=(0, 1))
    opacity = cover + (1 - cover) * shadow
    down = (np.arange(len(cover)) + 0.5 - BASELINE) / height + 1
    channels = [[colour >> shift & 255 for colour in leaf] for shift in (16, 8, 0)]
    metal = np.stack([np.interp(down, (0, 0.5, 0.64, 1), channel) for channel in channels], axis=-1)
    colours = metal[:, None] * (cover / np.maximum(opacity, 0.01))[..., None]
    return Picture(pack(colours.astype(np.uint8)), np.round(opacity * OPAQUE).astype(np.uint32))
