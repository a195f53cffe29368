"""The signs of the four elements and of eternity, as shapes."""

import math

import numpy as np

from tools.art.fields import Field
from tools.art.shapes import overlap, path, polygon, stroke, union

# Each is drawn in a square from -50 to 50.
_FLAME = path(
    "M 0 48 C -24 48 -38 32 -37 13 C -36 0 -28 -8 -29 -22 C -21 -17 -17 -11 -15 -4 C -17 -24 -6 -40 9 -51"
    "C 5 -34 16 -24 18 -8 C 23 -12 26 -17 27 -24 C 35 -12 39 2 37 16 C 35 35 21 48 0 48"
)
_FLAME_HEART = path("M 0 39 C -13 39 -18 26 -11 17 C -6 11 0 7 1 -3 C 8 7 15 16 14 26 C 13 34 8 39 0 39")
_PEAKS = path("M -50 36 L -27 -10 -19 1 3 -44 23 -4 30 -14 50 36")
_RIDGE = path("M 3 -24 L -3 -6 8 6 -1 22 5 38")


def _flame(x: Field, y: Field) -> Field:
    return overlap(polygon(x, y, _FLAME), -polygon(x, y, _FLAME_HEART))


def _whirl(x: Field, y: Field) -> Field:
    parts = [step / 60 for step in range(61)]
    spiral = [((3 + 45 * t) * math.sin(t * 13.2) + 2, -(3 + 45 * t) * math.cos(t * 13.2) + 5) for t in parts]
    return stroke(x, y, spiral, (12, 11, 12, 13, 12, 3))


def _mountain(x: Field, y: Field) -> Field:
    return overlap(polygon(x, y, _PEAKS), -stroke(x, y, _RIDGE, (2, 8)))


def _waves(x: Field, y: Field) -> Field:
    wave = [(across, 7 * math.sin(across / 7.6)) for across in range(-42, 43, 3)]
    return union(*(stroke(x, y - level, wave, (6, 14, 14, 14, 14, 6)) for level in (-27, 0, 27)))


_EMBLEMS = {"fire": _flame, "air": _whirl, "earth": _mountain, "water": _waves}


def emblem(x: Field, y: Field, element: str, size: float) -> Field:
    """A flame, a whirl, a mountain or waves, about `size` across."""
    return _EMBLEMS[element](x * (100 / size), y * (100 / size)) * (size / 100)


def infinity(x: Field, y: Field, size: float) -> Field:
    """A figure of eight on its side, `size` across, as if written with a broad nib."""
    angles = np.linspace(0, math.tau, 65)
    reach = 0.45 * size * np.cos(angles) / (1 + np.sin(angles) ** 2)
    widths = size * (0.095 + 0.03 * np.sin(angles))
    return stroke(x, y, list(zip(reach, 1.2 * reach * np.sin(angles), strict=True)), widths.tolist())
