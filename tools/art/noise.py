"""Seeded noise at any coordinates. It hashes a lattice, so no library's random numbers can change a picture."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tools.art.fields import Field


def _hash(column: Field, row: Field, seed: int) -> NDArray[np.uint32]:
    bits = column.astype(np.int32).view(np.uint32) * np.uint32(0x9E3779B1)
    bits = bits ^ row.astype(np.int32).view(np.uint32) * np.uint32(0x85EBCA77) ^ np.uint32(seed * 0x27D4EB2F % 2**32)
    bits = (bits ^ bits >> 15) * np.uint32(0x2C1B3C6D)
    bits = (bits ^ bits >> 12) * np.uint32(0x297A2D39)
    return (bits ^ bits >> 15).astype(np.uint32)


def _pair(column: Field, row: Field, seed: int) -> tuple[Field, Field]:
    bits = _hash(column, row, seed)
    return (bits >> 16).astype(np.float32) / 65536, (bits & 65535).astype(np.float32) / 65536


def grain(x: Field, y: Field, seed: int) -> Field:
    """An unrelated number from 0 to 1 for each unit square."""
    return _pair(np.floor(x), np.floor(y), seed)[0]


def scatter(count: int, columns: int, seed: int) -> list[list[float]]:
    """`count` rows of unrelated numbers from 0 to 1, for placing things."""
    row, column = np.indices((count, columns), np.float32)
    rows: list[list[float]] = grain(column, row, seed).tolist()
    return rows


def noise(x: Field, y: Field, seed: int) -> Field:
    """Perlin's gradient noise: smooth, from about -1 to 1, with features one unit across."""
    column, row = np.floor(x), np.floor(y)
    u, v = x - column, y - row

    def corner(right: int, down: int) -> Field:
        slope_x, slope_y = _pair(column + right, row + down, seed)
        return np.asarray((slope_x - 0.5) * (u - right) + (slope_y - 0.5) * (v - down))

    across, along = (t * t * t * (t * (t * 6 - 15) + 10) for t in (u, v))
    upper = corner(0, 0) * (1 - across) + corner(1, 0) * across
    lower = corner(0, 1) * (1 - across) + corner(1, 1) * across
    return np.asarray(4 * (upper + (lower - upper) * along))


def _octaves(x: Field, y: Field, seed: int, octaves: int, roughness: float, folded: bool) -> Field:
    total = np.zeros(np.broadcast(x, y).shape, np.float32)
    for octave in range(octaves):
        layer = noise(x, y, seed * 31 + octave)
        total += (np.abs(layer) if folded else layer) * roughness**octave
        x, y = 1.6 * x - 1.2 * y + 5.3, 1.2 * x + 1.6 * y + 1.7  # twice as fine, and turned to hide the lattice
    return total / sum(roughness**octave for octave in range(octaves))


def fractal(x: Field, y: Field, seed: int, octaves: int = 4, roughness: float = 0.5) -> Field:
    """Noise with ever finer detail, mostly between -0.5 and 0.5."""
    return _octaves(x, y, seed, octaves, roughness, folded=False)


def billows(x: Field, y: Field, seed: int, octaves: int = 4, roughness: float = 0.5) -> Field:
    """Round heaps with creases between them, mostly between 0.1 and 0.6. Upside down, they are mountain ridges."""
    return _octaves(x, y, seed, octaves, roughness, folded=True)


class Cells(NamedTuple):
    centre: Field  # the distance to the middle of the cell
    edge: Field  # 0 on the border between two cells
    tone: Field  # from 0 to 1, the same all over a cell


def cells(x: Field, y: Field, seed: int) -> Cells:
    """Worley's noise: crazy paving with about one stone to the unit square."""
    nearest = second = tone = np.full(np.broadcast(x, y).shape, 9, np.float32)
    for down in (-1, 0, 1):
        for right in (-1, 0, 1):
            column, row = np.floor(x) + right, np.floor(y) + down
            u, v = _pair(column, row, seed)
            distance = np.hypot(column + u - x, row + v - y)
            tone = np.where(distance < nearest, (u + v) * 97 % 1, tone)
            second = np.minimum(second, np.maximum(nearest, distance))
            nearest = np.minimum(nearest, distance)
    return Cells(nearest, second - nearest, tone)
