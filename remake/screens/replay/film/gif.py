"""Writing an animated GIF a frame at a time.

A frame holds only the pixels that have changed, with a palette of their own. So the film is small, and shows far more
than 256 colours at once.
"""

import struct
from collections.abc import Iterable, Iterator
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from remake.screens.replay.film.camera import frame_count, frames_of
from remake.screens.replay.film.shots import Film
from remake.toolbox.graphics.colours import Pixels, unpack
from remake.toolbox.graphics.geometry import SCREEN

_MOST_COLOURS, _FEWEST_COLOURS = 255, 16  # one more stands for "as before"
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_LEAVE_IN_PLACE = 1

_STILLS_BYTES = 9_000_000  # what a film of stills aims to stay under, so that it can be mailed
_STILLS_SECONDS = 60
_SHORTEST_STILL, _LONGEST_STILL, _LAST_STILL = 0.25, 1.0, 4.0

_RATE = 25  # frames a second in an animation; a GIF counts time in hundredths
_BYTES_A_SECOND, _LEAST_SECONDS = 175_000, 40  # so 40 seconds take 7 MB, and three frames more at most
_ADVANCE = 0.4  # the part of its bytes that an animation may spend ahead of time


def write_stills(stills: Iterable[Pixels], count: int, file: BinaryIO, budget: int = _STILLS_BYTES) -> Iterator[float]:
    """While the stills are on course to take more than `budget` bytes, each gets fewer colours."""
    writer, colours = _Writer(file), _MOST_COLOURS
    seconds = min(max(_STILLS_SECONDS / count, _SHORTEST_STILL), _LONGEST_STILL)
    for done, pixels in enumerate(stills, 1):
        size = writer.add(pixels, _LAST_STILL if done == count else seconds, colours)
        is_over = writer.size + size * (count - done + 1) > budget  # with a frame to spare
        colours = max(colours * 7 // 8, _FEWEST_COLOURS) if is_over else min(colours * 8 // 7, _MOST_COLOURS)
        yield done / count
    writer.finish()


def write_animation(film: Film, file: BinaryIO, bytes_a_second: int = _BYTES_A_SECOND) -> Iterator[float]:
    """While it has spent more bytes than its share so far, it leaves frames out and shows the others for longer."""
    writer, count = _Writer(file), frame_count(film, _RATE)
    budget, frames = bytes_a_second * max(count / _RATE, _LEAST_SECONDS), frames_of(film, _RATE)
    held, since = next(frames), 0
    for number, pixels in enumerate(frames, 1):
        share = budget * (_ADVANCE + (1 - _ADVANCE) * number / count)
        if pixels is not held and (writer.size <= share or number == count - 1):
            writer.add(held, (number - since) / _RATE)
            held, since = pixels, number
            yield number / count
    writer.add(held, (count - since) / _RATE)
    writer.finish()


class _Writer:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._previous: Pixels | None = None
        self.size = file.write(b"GIF89a" + struct.pack("<HHBBB", SCREEN.width, SCREEN.height, 0, 0, 0) + _LOOP_FOR_EVER)

    def add(self, pixels: Pixels, seconds: float, colours: int = _MOST_COLOURS) -> int:
        """Write a frame, and return its size in bytes."""
        changed = np.ones(pixels.shape, np.bool_) if self._previous is None else pixels != self._previous
        changed[0, 0] |= not changed.any()  # a frame cannot be empty
        rows, columns = _span(changed.any(axis=1)), _span(changed.any(axis=0))
        palette, indices = _reduced(pixels[changed], colours)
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
        size = self._file.write(b"".join(blocks))
        self._previous, self.size = pixels, self.size + size
        return size

    def finish(self) -> None:
        self._file.write(b";")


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
