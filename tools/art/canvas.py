"""A canvas with several samples to the pixel, on which surfaces are lit from the upper left."""

from __future__ import annotations

import copy
from collections.abc import Iterator

import numpy as np
from PIL import Image

from remake.toolbox.graphics.colours import pack, unpack
from remake.toolbox.graphics.geometry import Rect
from tools.art.fields import Amount, Colours, Field, Paint, colour, ramp, shade
from tools.art.palette import GOLD, Ramp
from tools.art.shapes import bevel

Pictures = Iterator[tuple[str, Image.Image]]  # each with its name under resources/pictures

_LIGHT = np.array([-0.48, -0.58, 0.66], np.float32)
_HALFWAY = np.array([-0.2635, -0.3184, 0.9106], np.float32)  # between the light and the eye
_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16
_LEVELS = np.array([31, 63, 31])


class Canvas:
    """`x` and `y` give each sample's place in pixels from the middle, y downwards. All lengths are in pixels."""

    def __init__(self, width: int, height: int, scale: int = 4) -> None:
        self.scale = scale
        # Colour times opacity, and opacity.
        self._layers: Field = np.zeros((height * scale, width * scale, 4), np.float32)
        self._measure()

    def _measure(self) -> None:
        rows, columns = self._layers.shape[:2]
        self.width, self.height = columns // self.scale, rows // self.scale
        down, across = np.indices((rows, columns), np.float32)
        self.x: Field = (across + 0.5 - columns / 2) / self.scale
        self.y: Field = (down + 0.5 - rows / 2) / self.scale

    def part(self, rect: Rect) -> Canvas:
        """A rectangle of this canvas, given from the top left, as a canvas with its own middle. They share paint."""
        if rect.overlap(Rect(0, 0, self.width, self.height)) != rect:
            raise ValueError(f"{rect} is not within a canvas of {self.width} by {self.height}")
        left, top, right, bottom = (edge * self.scale for edge in rect)
        part = copy.copy(self)
        part._layers = self._layers[top:bottom, left:right]
        part._measure()
        return part

    def cover(self, shape: Field) -> Field:
        """How much of each sample lies inside a shape."""
        part: Field = np.clip(0.5 - shape * self.scale, 0, 1)
        return part

    def blur(self, field: Field, radius: float) -> Field:
        """Three box blurs each way, which come close to a Gaussian of this deviation."""
        reach = max(round(radius * self.scale - 0.4), 1)
        for _ in range(6):
            sums = np.cumsum(np.pad(field, ((reach + 1, reach), (0, 0)), "edge"), axis=0, dtype=np.float64)
            field = ((sums[2 * reach + 1 :] - sums[: -2 * reach - 1]) / (2 * reach + 1)).T
        return field.astype(np.float32)

    def shifted(self, field: Field, dx: float, dy: float) -> Field:
        rows, columns = (
            np.clip(np.arange(size) - round(offset * self.scale), 0, size - 1)
            for size, offset in zip(field.shape, (dy, dx), strict=True)
        )
        moved: Field = field[rows][:, columns]
        return moved

    def paint(self, paint: Paint, opacity: Amount = 1) -> None:
        part = np.clip(np.asarray(opacity, np.float32), 0, 1)[..., None]
        self._layers *= 1 - part
        self._layers[..., :3] += np.clip(colour(paint), 0, 1) * part
        self._layers[..., 3:] += part

    def fill(self, shape: Field, paint: Paint, opacity: Amount = 1) -> None:
        self.paint(paint, self.cover(shape) * opacity)

    def glow(self, paint: Paint, amount: Amount) -> None:
        """Add light to what is already painted."""
        lighter = self._layers[..., :3] + shade(paint, amount) * self._layers[..., 3:]
        self._layers[..., :3] = np.minimum(lighter, self._layers[..., 3:])

    def trim(self, opacity: Field) -> None:
        """Keep only this much of what is painted."""
        self._layers *= opacity[..., None]

    def shadow(self, shape: Field, drop: float, softness: float, strength: float = 0.65) -> None:
        """The shadow of a shape that is about to be painted."""
        self.paint(0, strength * self.blur(self.shifted(self.cover(shape), 0.8 * drop, drop), softness))

    def recess(self, shape: Field, depth: float, strength: float = 0.7) -> None:
        """The shadow inside a hollow that has just been painted."""
        walls = self.shifted(self.cover(-shape), 0.8 * depth, depth)
        self.fill(shape, 0, strength * self.blur(walls, 0.7 * depth))

    def normals(self, height: Field) -> Field:
        down, across = np.gradient(height, 1 / self.scale)
        normals: Field = (
            np.stack([-across, -down, np.ones_like(down)], -1) / np.sqrt(across**2 + down**2 + 1)[..., None]
        )
        return normals

    def lit(self, paint: Paint, height: Field, gloss: Amount = 0, polish: float = 30, ambient: float = 0.35) -> Colours:
        """A surface of this height under the light. Where it is level it keeps its colour."""
        normals = self.normals(height)
        diffuse = np.maximum((normals * _LIGHT).sum(-1), 0) / _LIGHT[2]
        glint = np.maximum((normals * _HALFWAY).sum(-1), 0.2) ** polish
        return shade(paint, ambient + (1 - ambient) * diffuse) + shade(0xFFFFFF, gloss * glint)

    def metal(self, height: Field, tones: Ramp = GOLD, sheen: Amount = 0) -> Colours:
        """Polished metal, which mirrors the light and, faintly, the floor. `sheen` lightens or darkens it."""
        normals = self.normals(height)
        facing = (normals * _LIGHT).sum(-1)
        glint = np.maximum((normals * _HALFWAY).sum(-1), 0.2) ** 24
        floor = np.exp(-(((facing + 0.15) / 0.25) ** 2))
        return ramp(0.1 + 0.62 * np.maximum(facing, 0) ** 1.3 + 0.36 * glint + 0.24 * floor + sheen, *tones)

    def emboss(self, shape: Field, width: float, tones: Ramp = GOLD, sheen: Amount = 0, outline: float = 0.6) -> None:
        """Raise a shape in metal, with a rounded edge of this width and a dark line around it."""
        self.fill(shape - outline, shade(tones[0], 0.5), 0.9)
        self.fill(shape, self.metal(bevel(shape, width) * 0.8, tones, sheen))

    def image(self) -> Image.Image:
        """Averaged down to pixels and dithered to RGB565: RGB if it is solid all over, otherwise RGBA."""
        pixels = self._layers.reshape(self.height, self.scale, self.width, self.scale, 4).mean(axis=(1, 3))
        opacity = np.round(pixels[..., 3:] * 32) / 32
        colours = np.where(opacity > 0, pixels[..., :3] / np.maximum(pixels[..., 3:], 1e-6), 0)
        rows, columns = np.indices((self.height, self.width)) % 4
        levels = np.minimum(np.floor(colours * _LEVELS + _BAYER[rows, columns, None]), _LEVELS)
        channels = unpack(pack((levels * (256 // (_LEVELS + 1))).astype(np.uint8)))
        if opacity.min() == 1:
            return Image.fromarray(channels)
        return Image.fromarray(np.dstack([channels, np.round(opacity * 255).astype(np.uint8)]))
