"""Smooth resizing. Its weights are whole numbers, so that every machine and browser gets the same pixels."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_ONE = 1 << 22
_Floats = NDArray[np.float64]


class Filter(NamedTuple):
    reach: float  # in pixels of the result
    weight: Callable[[_Floats], _Floats]


BOX = Filter(0.5, lambda x: np.where((x > -0.5) & (x <= 0.5), 1.0, 0.0))
LANCZOS = Filter(3, lambda x: np.where(abs(x) < 3, np.sinc(x) * np.sinc(x / 3), 0.0))


def resized(rgb: NDArray[np.uint8], width: int, height: int, filter: Filter) -> NDArray[np.uint8]:
    for length in (width, height):
        rgb = np.floor(with_rows(rgb.swapaxes(0, 1), length, filter) + 0.5).clip(0, 255).astype(np.uint8)
    return rgb


def with_rows(values: NDArray[np.uint8] | NDArray[np.float32], count: int, filter: Filter) -> _Floats:
    """An array resized along its first axis."""
    step = len(values) / count
    spread = max(step, 1)
    centres = (np.arange(count) + 0.5) * step
    firsts = np.floor(centres - filter.reach * spread + 0.5).astype(np.intp)
    rows = firsts + np.arange(int(2 * filter.reach * spread) + 2)[:, None]
    weights = filter.weight((rows + 0.5 - centres) / spread) * ((rows >= 0) & (rows < len(values)))
    weights = np.round(weights / weights.sum(axis=0) * _ONE)
    total = np.zeros((count, *values.shape[1:]))
    for row, weight in zip(rows, weights, strict=True):
        total += values.take(row, axis=0, mode="clip") * weight.reshape(-1, *[1] * (values.ndim - 1))
    return total / _ONE
