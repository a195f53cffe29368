"""The gamma fade between screens."""

from collections.abc import Callable
from functools import cache

import numpy as np

from remake.toolbox.graphics.colours import BLACK, OPAQUE, Pixels, blend
from remake.toolbox.graphics.surface import Surface

_BANDS = 8  # numpy widens every index to 64 bits first, and a band of those fits the processor's cache


@cache
def _gamma_table(darkness: int) -> Pixels:
    """What each of the 65,536 colours becomes."""
    return blend(np.arange(1 << 16, dtype=np.uint16), np.array([BLACK], np.uint16), darkness)


class Fade:
    """Dims while a callback is waiting for the screen to be black, and brightens otherwise."""

    def __init__(self) -> None:
        self.darkness = 0.0
        self._ticks = 1
        self._waiting: list[Callable[[], object]] = []

    @property
    def is_dimming(self) -> bool:
        return bool(self._waiting)

    @property
    def is_running(self) -> bool:
        return self.is_dimming or self.darkness > 0

    def dim(self, midway: Callable[[], object], ticks: int) -> None:
        self._waiting.append(midway)
        self._ticks = max(ticks, 1)

    def start_dark(self, ticks: int) -> None:
        self.darkness, self._ticks = 1.0, max(ticks, 1)

    def tick(self) -> None:
        steps = round(self.darkness * self._ticks) + (1 if self._waiting else -1)
        self.darkness = min(max(steps / self._ticks, 0.0), 1.0)
        if self.darkness == 1:
            self._call_those_waiting()

    def finish(self) -> None:
        self._call_those_waiting()
        self.darkness = 0.0

    def apply(self, surface: Surface) -> None:
        if self.darkness:
            table = _gamma_table(round(self.darkness * OPAQUE))
            for band in np.array_split(surface.pixels, _BANDS):
                table.take(band, out=band, mode="wrap")  # the mode spares a check and a copy

    def _call_those_waiting(self) -> None:
        while self._waiting:  # a callback may ask for another fade, and finds the screen dark already
            self._waiting.pop(0)()
