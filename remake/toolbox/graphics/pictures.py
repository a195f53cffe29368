"""Pictures: RGB565 pixels that may be partly transparent."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from remake.resources import RESOURCES
from remake.toolbox.graphics.colours import OPAQUE, Glaze, Pixels, pack, unpack
from remake.toolbox.graphics.png import Channels, read_png
from remake.toolbox.graphics.resample import LANCZOS, Filter, resized

_THIN_EDGE = 6  # blending one pixel in this many, picked out, takes about as long as blending them all


class Cutout(NamedTuple):
    """A picture as its solid part, which need only be copied, and the rows and columns of its soft edge."""

    solid: NDArray[np.bool_]
    edge: tuple[NDArray[np.intp], ...]
    glaze: Glaze


@dataclass(frozen=True, eq=False)
class Picture:
    pixels: Pixels
    opacity: NDArray[np.uint32] | None = None  # for each pixel, from 0 to OPAQUE; None if the picture is solid

    @classmethod
    def from_channels(cls, channels: Channels) -> Picture:
        if channels.ndim == 2:
            return cls(pack(np.dstack([channels] * 3)))
        if channels.shape[2] == 3:
            return cls(pack(channels))
        return cls(pack(channels), (channels[..., 3].astype(np.uint32) * OPAQUE + 127) // 255)

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    @cached_property
    def glaze(self) -> Glaze:
        assert self.opacity is not None
        return Glaze(self.pixels, self.opacity)

    @cached_property
    def cutout(self) -> Cutout | None:
        """A form that is quicker to draw, or None if too many of its pixels are translucent."""
        assert self.opacity is not None
        solid = self.opacity == OPAQUE
        edge = (self.opacity > 0) & ~solid
        if np.count_nonzero(edge) > edge.size // _THIN_EDGE:
            return None
        return Cutout(solid, edge.nonzero(), Glaze(self.pixels[edge], self.opacity[edge]))

    @cached_property
    def mask(self) -> NDArray[np.bool_]:
        """The pixels that are more than half opaque."""
        return np.ones(self.pixels.shape, np.bool_) if self.opacity is None else self.opacity > OPAQUE // 2

    def scaled(self, width: int, height: int) -> Picture:
        """Stretched by dropping or repeating pixels, as CopyBits did."""
        rows = (2 * np.arange(height) + 1) * self.height // (2 * max(height, 1))
        columns = (2 * np.arange(width) + 1) * self.width // (2 * max(width, 1))
        opacity = None if self.opacity is None else self.opacity.take(rows, 0).take(columns, 1)
        return Picture(self.pixels.take(rows, 0).take(columns, 1), opacity)

    def resampled(self, width: int, height: int, filter: Filter = LANCZOS) -> Picture:
        """A solid picture, stretched smoothly."""
        return Picture(pack(resized(unpack(self.pixels), width, height, filter)))

    def faded(self, part: float) -> Picture:
        """With `part` (0 to 1) of its opacity."""
        opacity = np.full(self.pixels.shape, OPAQUE, np.uint32) if self.opacity is None else self.opacity
        return Picture(self.pixels, opacity * round(part * OPAQUE) // OPAQUE)


@cache
def picture(name: str) -> Picture:
    """The picture resource of this name, such as "eternity/bolt"."""
    return Picture.from_channels(read_png(RESOURCES / "pictures" / f"{name}.png"))


def preload(folder: str) -> None:
    """Read a folder's pictures now, so that no animation has to wait for one."""
    for path in (RESOURCES / "pictures" / folder).glob("*.png"):
        picture(f"{folder}/{path.stem}")
