"""Fields: a number, or a colour, for every sample of a canvas."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.floating[Any]]  # by row and column
Colours = NDArray[np.floating[Any]]  # red, green and blue from 0 to 1 in the last axis: one colour, or a field of them
Paint = Colours | int  # an int is 0xRRGGBB
Amount = Field | float


def colour(paint: Paint) -> Colours:
    if isinstance(paint, int):
        return np.array([paint >> 16, paint >> 8 & 255, paint & 255], np.float32) / 255
    return paint


def shade(paint: Paint, brightness: Amount) -> Colours:
    return colour(paint) * np.asarray(brightness, np.float32)[..., None]


def mix(first: Paint, second: Paint, part: Amount) -> Colours:
    return colour(first) + shade(colour(second) - colour(first), part)


def ramp(value: Field, *stops: int | tuple[float, int]) -> Colours:
    """A gradient. Each stop is (value, colour), or just a colour if they are evenly spread from 0 to 1."""
    placed = [stop if isinstance(stop, tuple) else (n / (len(stops) - 1), stop) for n, stop in enumerate(stops)]
    places = [place for place, _ in placed]
    channels = np.array([colour(paint) for _, paint in placed]).T
    return np.stack([np.interp(value, places, channel).astype(np.float32) for channel in channels], axis=-1)


def fade(value: Amount, start: float, end: float) -> Field:
    """0 at `start`, easing to 1 at `end`, which may be the smaller."""
    part = np.clip((np.asarray(value, np.float32) - start) / (end - start), 0, 1)
    eased: Field = part * part * (3 - 2 * part)
    return eased


def bell(value: Field, width: Amount) -> Field:
    """1 at 0, falling to about a third at `width` on either side."""
    return np.asarray(np.exp(-np.minimum((value / width) ** 2, 50)))


def turned(x: Field, y: Field, turns: Amount) -> tuple[Field, Field]:
    """Coordinates in which a shape comes out turned clockwise about the origin."""
    angle = np.asarray(turns, np.float32) * np.float32(2 * np.pi)
    return x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)


def bearing(x: Field, y: Field) -> Field:
    """The direction from the origin, in turns (0 to 1) clockwise from 12 o'clock."""
    turns: Field = np.arctan2(x, -y) / (2 * np.pi) % 1
    return turns


def repeated(value: Field, period: float) -> Field:
    """The signed distance to the nearest multiple of `period`."""
    return (value + period / 2) % period - period / 2
