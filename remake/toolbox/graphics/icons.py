"""Icons and cursors, kept as text in resources/icons: a character for each pixel, coloured by palette.txt there."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from remake.resources import RESOURCES
from remake.toolbox.graphics.colours import OPAQUE, Colour, mac
from remake.toolbox.graphics.pictures import Picture

CLEAR = "."


def _lines(name: str) -> list[str]:
    return (RESOURCES / "icons" / f"{name}.txt").read_text(encoding="utf-8").splitlines()


@cache
def _palette() -> dict[str, Colour]:
    entries = (line.split() for line in _lines("palette"))
    return {CLEAR: 0} | {character: mac(int(value, 16)) for character, value, *_ in entries}


@cache
def text_art(name: str) -> NDArray[np.str_]:
    """The characters of a drawing, by row and column."""
    return np.array([list(line) for line in _lines(name)])


@cache
def icon(name: str) -> Picture:
    art = text_art(name)
    pixels = np.array([[_palette()[character] for character in row] for row in art], np.uint16)
    return Picture(pixels, np.where(art == CLEAR, 0, OPAQUE).astype(np.uint32))
