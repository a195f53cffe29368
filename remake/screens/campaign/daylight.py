"""The map's picture. Day has broken over every province that is won, and the sky brightens with each."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from remake.battles import BATTLES, Battle
from remake.resources import RESOURCES
from remake.screens.campaign.badges import art
from remake.toolbox.graphics.colours import OPAQUE, blend
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.png import read_png

_TWILIGHT = 3  # how many pixels to each side of a border the day fades over


def provinces() -> NDArray[np.uint8]:
    """For each pixel, the number of its battle from 1, or 0 in the open sea and the sky."""
    return read_png(RESOURCES / "pictures" / "campaign" / "provinces.png")


def world_with(won: Collection[Battle]) -> Picture:
    light = np.array([OPAQUE * len(won) // len(BATTLES), *(OPAQUE * (each in won) for each in BATTLES)], np.uint32)
    daylight = _smeared(_smeared(light[provinces()]).T).T
    return Picture(blend(art("map-night").pixels, art("map-day").pixels, daylight))


def _smeared(values: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """Each row as the mean of those round it."""
    span = 2 * _TWILIGHT + 1
    sums = np.pad(values, ((_TWILIGHT + 1, _TWILIGHT), (0, 0)), "edge").cumsum(axis=0, dtype=np.uint32)
    return np.asarray((sums[span:] - sums[:-span]) // span, np.uint32)
