"""The surface that everything is drawn on."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from remake.toolbox.graphics.colours import BLACK, OPAQUE, Colour, Glaze, Pixels, blend, unpack
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.png import encode_png

Mask = NDArray[np.bool_]
_Slices = tuple[slice, slice]
_WHOLE = slice(None), slice(None)
_SMALL, _LARGEST_REMEMBERED = 48 * 48, 96 * 96  # pixels


class Surface:
    """RGB565 pixels, by row and column. All drawing is cut to the clip, so it may safely run off an edge."""

    def __init__(self, width: int = SCREEN.width, height: int = SCREEN.height, colour: Colour = BLACK) -> None:
        self.pixels: Pixels = np.full((height, width), colour, np.uint16)
        self.bounds = Rect(0, 0, width, height)
        self._clip = self.bounds

    @classmethod
    def of(cls, picture: Picture) -> Surface:
        """A copy of a picture's pixels, to draw on."""
        surface = cls(0, 0)
        surface.pixels = picture.pixels.copy()
        surface.bounds = surface._clip = Rect(0, 0, picture.width, picture.height)
        return surface

    @contextlib.contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self._clip
        self._clip = before.overlap(rect)
        try:
            yield
        finally:
            self._clip = before

    def fill(self, rect: Rect, colour: Colour) -> None:
        self._under(*rect)[0][...] = colour

    def frame(self, rect: Rect, colour: Colour, thickness: int = 1) -> None:
        """Outline the rectangle, just inside its edges."""
        left, top, right, bottom = rect
        self.fill(Rect(left, top, right, top + thickness), colour)
        self.fill(Rect(left, bottom - thickness, right, bottom), colour)
        self.fill(Rect(left, top, left + thickness, bottom), colour)
        self.fill(Rect(right - thickness, top, right, bottom), colour)

    def tint(self, rect: Rect, colour: Colour, part: float) -> None:
        """Mix `part` (0 to 1) of a colour into what is there."""
        target = self._under(*rect)[0]
        target[...] = blend(target, np.array([colour], np.uint16), round(part * OPAQUE))

    def stamp(self, mask: Mask, at: Point, colour: Colour) -> None:
        """Paint the pixels that are set in a one-bit mask, whose top left goes to `at`."""
        target, part = self._under_shape(mask.shape, at)
        np.copyto(target, np.uint16(colour), where=mask[part])

    def write(self, text: str, ink: Mask, at: Point, colour: Colour) -> None:
        """Stamp a line of text. The words are for a subclass that reads them back."""
        self.stamp(ink, at, colour)

    def invert(self, mask: Mask, at: Point) -> None:
        target, part = self._under_shape(mask.shape, at)
        np.invert(target, out=target, where=mask[part])

    def draw(self, picture: Picture, at: Point = SCREEN.origin) -> None:
        """Draw a picture with its top left at `at`."""
        self._draw(picture, at.x, at.y)

    def draw_centred(self, picture: Picture, centre: Point) -> None:
        height, width = picture.pixels.shape
        self._draw(picture, centre.x - width // 2, centre.y - height // 2)

    def draw_masked(self, picture: Picture, centre: Point) -> None:
        """Centred, and with hard edges, as CopyMask drew. That is far quicker, and in motion it does not show."""
        height, width = picture.pixels.shape
        x, y = centre.x - width // 2, centre.y - height // 2
        target, part = self._under(x, y, x + width, y + height)
        np.copyto(target, picture.pixels[part], where=picture.mask[part])

    def snapshot(self, rect: Rect | None = None) -> Picture:
        """A copy of a rectangle that lies within the surface, or of all of it."""
        left, top, right, bottom = rect or self.bounds
        return Picture(self.pixels[top:bottom, left:right].copy())

    def to_png(self) -> bytes:
        return encode_png(unpack(self.pixels))

    def _draw(self, picture: Picture, x: int, y: int) -> None:
        height, width = picture.pixels.shape
        target, part = self._under(x, y, x + width, y + height)
        if picture.opacity is None:
            target[...] = picture.pixels[part]
        elif part is _WHOLE and target.size > _SMALL and (cutout := picture.cutout):
            np.copyto(target, picture.pixels, where=cutout.solid)
            target[cutout.edge] = _blended(cutout.glaze, target[cutout.edge].tobytes())
        elif part is _WHOLE and target.size <= _LARGEST_REMEMBERED:
            target[...] = _blended(picture.glaze, target.tobytes())
        elif part is _WHOLE:
            target[...] = picture.glaze.over(target)
        else:
            target[...] = blend(target, picture.pixels[part], picture.opacity[part])

    def _under_shape(self, shape: tuple[int, ...], at: Point) -> tuple[Pixels, _Slices]:
        return self._under(at.x, at.y, at.x + shape[1], at.y + shape[0])

    def _under(self, x: int, y: int, right: int, bottom: int) -> tuple[Pixels, _Slices]:
        """The visible pixels of a rectangle, and which part of the rectangle they are."""
        least_x, least_y, most_x, most_y = clip = self._clip
        if least_x <= x <= right <= most_x and least_y <= y <= bottom <= most_y:
            return self.pixels[y:bottom, x:right], _WHOLE
        left, top, right, bottom = Rect(x, y, right, bottom).overlap(clip)
        if right <= left or bottom <= top:
            return self.pixels[:0, :0], (slice(0), slice(0))
        return self.pixels[top:bottom, left:right], (slice(top - y, bottom - y), slice(left - x, right - x))


@lru_cache(maxsize=256)
def _blended(glaze: Glaze, ground: bytes) -> Pixels:
    """Cached, since most pictures are redrawn over the same pixels, and a look-up is ten times quicker than a blend."""
    return glaze.over(np.ndarray(glaze.shape, np.uint16, ground))
