"""The Macintosh's standard colours, and the few shapes that controls and windows are made of."""

from functools import lru_cache

import numpy as np

from remake.toolbox.graphics.colours import BLACK, Colour, mac
from remake.toolbox.graphics.fonts import Font
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Mask, Surface

GREY = mac(0x888888)  # whatever is disabled
LAVENDER = mac(0xCCCCFF)
LILAC = mac(0x9999CC)
SLATE = mac(0x666699)
NAVY = mac(0x333366)
SILVER = mac(0xAAAAAA)
SHADE = mac(0x777777)

# A corner is the number of pixels that each row lacks, counting from the edge.
Corner = tuple[int, ...]
SMALL_CORNER = (3, 1, 1)
LARGE_CORNER = (5, 3, 2, 1, 1)


def ink(enabled: bool) -> Colour:
    return BLACK if enabled else GREY


def pen_in(rect: Rect, font: Font, indent: int = 0) -> Point:
    """Where a line of text starts if it is to lie halfway down a rectangle."""
    return Point(rect.left + indent, rect.top + (rect.height + font.ascent - font.descent) // 2)


@lru_cache(maxsize=256)
def rounded(width: int, height: int, corner: Corner) -> Mask:
    mask = np.ones((height, width), np.bool_)
    for row, lacking in enumerate(corner[:height]):
        mask[row, :lacking] = False
    return mask & mask[::-1] & mask[:, ::-1] & mask[::-1, ::-1]


def core(mask: Mask) -> Mask:
    """A shape without its one-pixel outline."""
    padded = np.pad(mask, 1)
    return mask & padded[:-2, 1:-1] & padded[2:, 1:-1] & padded[1:-1, :-2] & padded[1:-1, 2:]


@lru_cache(maxsize=64)
def ring(width: int, height: int, corner: Corner) -> Mask:
    """The outer two pixels of a rounded rectangle."""
    shape = rounded(width, height, corner)
    return shape & ~core(core(shape))


def fill_rounded(surface: Surface, rect: Rect, corner: Corner, colour: Colour) -> None:
    surface.stamp(rounded(rect.width, rect.height, corner), rect.origin, colour)


def draw_bevel(surface: Surface, rect: Rect, light: Colour, dark: Colour) -> None:
    """Outline a rectangle in one colour on the top and left, and in another on the bottom and right."""
    surface.frame(rect, dark)
    surface.fill(Rect(rect.left, rect.top, rect.right - 1, rect.top + 1), light)
    surface.fill(Rect(rect.left, rect.top, rect.left + 1, rect.bottom - 1), light)


def draw_shadow(surface: Surface, rect: Rect, start: int, colour: Colour = BLACK) -> None:
    """A line outside the right and bottom edges, which begins `start` pixels from the corners."""
    surface.fill(Rect(rect.right, rect.top + start, rect.right + 1, rect.bottom + 1), colour)
    surface.fill(Rect(rect.left + start, rect.bottom, rect.right, rect.bottom + 1), colour)


def dotted(rect: Rect) -> Mask:
    """Every other pixel of a rectangle's outline."""
    left, top, right, bottom = rect
    mask = np.zeros((max(rect.height, 0), max(rect.width, 0)), np.bool_)
    mask[:1, (top + left) % 2 :: 2] = mask[(top + left) % 2 :: 2, :1] = True
    mask[-1:, (bottom - 1 + left) % 2 :: 2] = mask[(top + right - 1) % 2 :: 2, -1:] = True
    return mask


def _triangle() -> Mask:
    rows, columns = np.ogrid[:6, -5:6]
    mask: Mask = abs(columns) <= 5 - rows
    return mask


DOWN_TRIANGLE = _triangle()
CIRCLE = rounded(12, 12, (4, 2, 1, 1))  # of a radio button
