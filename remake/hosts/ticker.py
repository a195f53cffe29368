"""Turning real time into ticks."""

from remake.toolbox.events import TICKS_PER_SECOND

_TICK = 1 / TICKS_PER_SECOND
_STALL = 0.25  # seconds; anything shorter is just a slow frame
_QUIET = 20  # ticks of quiet
_BATCH = 5  # ticks that then pass between wakings; input still wakes the loop at once


class Ticker:
    """Slow frames are made up for, so animations take the same time at any refresh rate. Stalls are not."""

    def __init__(self, now: float) -> None:
        self._next = now
        self._quiet_ticks = 0

    def ticks_due(self, now: float) -> int:
        if now < self._next:
            return 0
        if now - self._next > _STALL:
            self._next = now
        ticks = 1 + int((now - self._next) / _TICK)
        self._next += ticks * _TICK
        self._quiet_ticks += ticks
        return ticks

    def wake(self) -> None:
        """Something has happened, so every tick is wanted on time."""
        self._quiet_ticks = 0

    def wait(self, now: float) -> float:
        """The seconds until ticks are next wanted. Waking costs more than a quiet tick, so those come in batches."""
        delay = (_BATCH - 1) * _TICK if self._quiet_ticks > _QUIET else 0
        return max(0.0, self._next + delay - now)
