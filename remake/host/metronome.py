"""Turning real time into ticks."""

from remake.toolbox.events import TICKS_PER_SECOND

_TICK = 1 / TICKS_PER_SECOND
_STALL = 0.25  # seconds; anything shorter is just a slow frame


class Metronome:
    """Slow frames are made up for, so animations take the same time at any refresh rate. Stalls are not."""

    def __init__(self, now: float) -> None:
        self._next = now

    def ticks_due(self, now: float) -> int:
        if now < self._next:
            return 0
        if now - self._next > _STALL:
            self._next = now
        ticks = 1 + int((now - self._next) / _TICK)
        self._next += ticks * _TICK
        return ticks

    def wait(self, now: float) -> float:
        """The seconds until the next tick."""
        return max(0.0, self._next - now)
