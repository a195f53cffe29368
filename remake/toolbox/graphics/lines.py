"""Thin lines."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from remake.toolbox.graphics.geometry import Point, Rect


def line_through(points: Sequence[Point], within: Rect) -> NDArray[np.bool_]:
    """The pixels of a rectangle that are nearest to the straight lines from each point to the next."""
    mask = np.zeros((within.height, within.width), np.bool_)
    for start, end in pairwise(points):
        steps = max(abs(end.x - start.x), abs(end.y - start.y), 1)
        for step in range(steps + 1):
            x, y = (a + _part(b - a, step, steps) for a, b in zip(start, end, strict=True))
            if within.contains(Point(x, y)):
                mask[y - within.top, x - within.left] = True
    return mask


def _part(distance: int, step: int, steps: int) -> int:
    """Rounded away from the start, whichever way the line runs."""
    rounded = (2 * abs(distance) * step + steps) // (2 * steps)
    return rounded if distance >= 0 else -rounded
