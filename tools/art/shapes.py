"""Shapes as signed distances: negative inside, 0 on the outline. Subtracting a number fattens a shape."""

import re
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise

import numpy as np

from tools.art.fields import Field

Points = Sequence[tuple[float, float]]

_CURVE_STEPS = 12


def disc(x: Field, y: Field, radius: float) -> Field:
    distance: Field = np.hypot(x, y) - radius
    return distance


def ring(x: Field, y: Field, inner: float, outer: float) -> Field:
    return np.asarray(np.abs(disc(x, y, (inner + outer) / 2)) - (outer - inner) / 2)


def box(x: Field, y: Field, width: float, height: float, corner: float = 0) -> Field:
    beyond_x, beyond_y = np.abs(x) - width / 2 + corner, np.abs(y) - height / 2 + corner
    inside = np.minimum(np.maximum(beyond_x, beyond_y), 0)
    distance: Field = disc(np.maximum(beyond_x, 0), np.maximum(beyond_y, 0), corner) + inside
    return distance


def stroke(x: Field, y: Field, points: Points, widths: float | Sequence[float] = 0) -> Field:
    """A line through the points. Several widths are spread evenly along it, so (3, 0) tapers to nothing."""
    given = np.atleast_1d(widths)
    radii = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(given)), given / 2).tolist()
    distance = np.full(np.broadcast(x, y).shape, np.inf, np.float32)
    for ((x0, y0), (x1, y1)), (r0, r1) in zip(pairwise(points), pairwise(radii), strict=True):
        dx, dy = float(x1 - x0), float(y1 - y0)
        u, v = x - float(x0), y - float(y0)
        part = np.clip((u * dx + v * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
        np.minimum(distance, np.hypot(u - part * dx, v - part * dy) - (r0 + (r1 - r0) * part), out=distance)
    return distance


def polygon(x: Field, y: Field, points: Points) -> Field:
    closed = [*points, points[0]]
    inside = np.zeros(np.broadcast(x, y).shape, bool)
    for (x0, y0), (x1, y1) in pairwise(closed):
        if y0 != y1:
            inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    distance = stroke(x, y, closed)
    return np.where(inside, -distance, distance)


def path(text: str) -> list[tuple[float, float]]:
    """The points along an SVG path of absolute M, L, Q and C commands, with spaces between its numbers."""
    points: list[complex] = []
    for command, numbers in re.findall(r"([MLQC])([^MLQC]*)", text):
        values = [float(number) for number in numbers.split()]
        given = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        if command in "ML":
            points += given
        else:
            controls = [points[-1], *given]
            points += [_bezier(controls, (step + 1) / _CURVE_STEPS) for step in range(_CURVE_STEPS)]
    return [(point.real, point.imag) for point in points]


def _bezier(controls: list[complex], part: float) -> complex:
    while len(controls) > 1:
        controls = [start + (end - start) * part for start, end in pairwise(controls)]
    return controls[0]


def union(*shapes: Field) -> Field:
    return reduce(np.minimum, shapes)


def overlap(*shapes: Field) -> Field:
    """What is inside all of them. A negated shape is cut out."""
    return reduce(np.maximum, shapes)


def weld(first: Field, second: Field, fillet: float) -> Field:
    """A union whose inside corners are filled and rounded."""
    closeness = np.maximum(1 - np.abs(first - second) / fillet, 0)
    distance: Field = union(first, second) - closeness**2 * fillet / 4
    return distance


def bevel(shape: Field, width: float) -> Field:
    """The height of a shape whose edge rises in a quarter circle of this radius."""
    rise = np.clip(-shape / width, 0, 1)
    height: Field = width * np.sqrt(rise * (2 - rise))
    return height


def chamfer(shape: Field, width: float) -> Field:
    """The height of a shape whose edge is cut at 45 degrees."""
    return np.clip(-shape, 0, width)
