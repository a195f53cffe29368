"""The moment that a player has for taking a choice back, before the game goes on past it."""

UNDO_TICKS = 105  # from the end of a choice's animation until it is made final; never less than half, at any speed


class TimeToUndo:
    def __init__(self) -> None:
        self._ticks: float | None = None

    @property
    def part_left(self) -> float | None:
        """From 1 to 0, or None until a human at this table chooses, and again once a computer has acted."""
        return None if self._ticks is None else self._ticks / UNDO_TICKS

    def renew(self) -> None:
        self._ticks = UNDO_TICKS

    def run_down(self, speed: float) -> None:
        self._ticks = self._ticks and max(self._ticks - min(speed, 2), 0)

    def use_up(self) -> None:
        self._ticks = self._ticks and 0

    def close(self) -> None:
        self._ticks = None
