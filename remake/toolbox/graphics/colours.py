"""RGB565: five bits of red, six of green and five of blue in one number."""

import math

import numpy as np
from numpy.typing import NDArray

Colour = int
Pixels = NDArray[np.uint16]

_GAMMA = 1.8 / 2.2  # a Mac's screen against today's


def rgb(value: int) -> Colour:
    """The colour 0xRRGGBB."""
    return (value >> 19 & 31) << 11 | (value >> 10 & 63) << 5 | (value >> 3 & 31)


def mac(value: int) -> Colour:
    """The colour 0xRRGGBB as a Mac showed it: with its gamma, and five bits of green so that greys stay neutral."""
    red, green, blue = (round(255 * math.pow((value >> shift & 255) / 255, _GAMMA)) >> 3 for shift in (16, 8, 0))
    return red << 11 | green << 6 | (green >> 4) << 5 | blue


BLACK = rgb(0x000000)
WHITE = rgb(0xFFFFFF)


def pack(channels: NDArray[np.uint8]) -> Pixels:
    """8-bit RGB, in the last axis, as RGB565."""
    red, green, blue = (channels[..., index].astype(np.uint16) for index in range(3))
    return np.asarray((red >> 3) << 11 | (green >> 2) << 5 | blue >> 3, np.uint16)


def unpack(pixels: Pixels) -> NDArray[np.uint8]:
    """RGB565 as 8-bit RGB in a new last axis. Each channel repeats its top bits, so white stays white."""
    red, green, blue = pixels >> 11, pixels >> 5 & 63, pixels & 31
    channels = (red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2)
    return np.stack(channels, axis=-1).astype(np.uint8)


OPAQUE = 32  # opacity runs from 0 to this

# With green moved to the upper half, one multiplication scales all three channels.
_TWICE, _GAPS, _HALF = (np.array(value, np.uint32) for value in (0x00010001, 0x07E0F81F, 16))


def _spread(pixels: Pixels) -> NDArray[np.uint32]:
    wide = pixels.astype(np.uint32)
    wide *= _TWICE
    wide &= _GAPS
    return wide


class Glaze:
    """Translucent pixels, with the half of blending done that does not depend on what lies under them."""

    def __init__(self, pixels: Pixels, opacity: NDArray[np.uint32] | int) -> None:
        self.shape = pixels.shape
        self._added = _spread(pixels)
        self._added *= opacity
        self._kept = OPAQUE - opacity

    def over(self, under: Pixels) -> Pixels:
        """Most frames spend most of their time here, so it works in place."""
        mixed = _spread(under)
        mixed *= self._kept
        mixed += self._added
        mixed >>= 5
        mixed &= _GAPS
        mixed |= mixed >> _HALF
        return mixed.astype(np.uint16)


def blend(under: Pixels, over: Pixels, opacity: NDArray[np.uint32] | int) -> Pixels:
    return Glaze(over, opacity).over(under)
