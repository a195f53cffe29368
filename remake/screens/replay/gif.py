"""Writing an animated GIF a frame at a time.

A frame holds only the pixels that have changed, with a palette of their own. So the film is small, and shows far more
than 256 colours at once.
"""

import struct
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from remake.toolbox.graphics.colours import Pixels, unpack
from remake.toolbox.graphics.geometry import SCREEN

_MOST_COLOURS, _FEWEST_COLOURS = 255, 16  # one more stands for "as before"
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_LEAVE_IN_PLACE = 1


class GifWriter:
    """If its frames are on course to take more than `budget` bytes, it gives each fewer colours."""

    def __init__(self, file: BinaryIO, frames: int, budget: int) -> None:
        self._file, self._frames_left, self._bytes_left = file, frames, budget
        self._colours = _MOST_COLOURS
        self._previous: Pixels | None = None
        file.write(b"GIF89a" + struct.pack("<HHBBB", SCREEN.width, SCREEN.height, 0, 0, 0) + _LOOP_FOR_EVER)

    def add(self, pixels: Pixels, seconds: float) -> None:
        changed = np.ones(pixels.shape, np.bool_) if self._previous is None else pixels != self._previous
        changed[0, 0] |= not changed.any()  # a frame cannot be empty
        rows, columns = _span(changed.any(axis=1)), _span(changed.any(axis=0))
        palette, indices = _reduced(pixels[changed], self._colours)
        patch = np.full(changed[rows, columns].shape, len(palette), np.uint8)
        patch[changed[rows, columns]] = indices
        image = Image.fromarray(patch)
        image.putpalette(palette.tobytes() + bytes(3))
        options = {} if self._previous is None else {"transparency": len(palette)}
        blocks = GifImagePlugin.getdata(
            image,
            (columns.start, rows.start),
            duration=round(1000 * seconds),
            disposal=_LEAVE_IN_PLACE,
            include_color_table=True,
            **options,
        )
        self._keep_to_budget(self._file.write(b"".join(blocks)))
        self._previous = pixels

    def finish(self) -> None:
        self._file.write(b";")

    def _keep_to_budget(self, spent: int) -> None:
        self._bytes_left -= spent
        self._frames_left -= 1
        if spent * (self._frames_left + 1) > self._bytes_left:  # with a frame to spare
            self._colours = max(self._colours * 7 // 8, _FEWEST_COLOURS)
        else:
            self._colours = min(self._colours * 8 // 7, _MOST_COLOURS)


def _span(flags: NDArray[np.bool_] | np.bool_) -> slice:
    places = np.flatnonzero(flags)
    return slice(int(places[0]), int(places[-1]) + 1)


def _products(colours: NDArray[np.float32], palette: NDArray[np.float32]) -> NDArray[np.float32]:
    """As `colours @ palette.T`, which would start threads that cost more than they save."""
    return np.asarray(np.einsum("ik,kj->ij", colours, np.ascontiguousarray(palette.T)))


def _reduced(pixels: Pixels, most: int) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """A palette for a row of pixels, found by k-means, and each pixel's place in it."""
    counts = np.bincount(pixels)
    present = np.flatnonzero(counts).astype(np.uint16)
    colours, weights = unpack(present).astype(np.float32), np.sqrt(counts[present])
    if len(present) <= most:
        palette, nearest = colours, np.arange(len(present))
    else:
        seeds = Image.fromarray(unpack(present)[np.newaxis]).quantize(most, Image.Quantize.FASTOCTREE)
        palette = np.array(seeds.getpalette(), np.float32).reshape(-1, 3)[:most]
        for _ in range(2):
            nearest = ((palette**2).sum(axis=1) - 2 * _products(colours, palette)).argmin(axis=1)
            totals = np.bincount(nearest, weights, len(palette))
            sums = np.stack([np.bincount(nearest, weights * channel, len(palette)) for channel in colours.T], axis=1)
            palette[totals > 0] = sums[totals > 0] / totals[totals > 0, np.newaxis]
    places = np.zeros(len(counts), np.uint8)
    places[present] = nearest
    return palette.round().astype(np.uint8), places[pixels]
