"""The moment that a player has for taking a choice back, before the game goes on past it."""

UNDO_TICKS = 105  # from the end of a choice's animation until it is made final; never less than half, at any speed


class TimeToUndo:
    def __init__(self) -> None:
        self._ticks = 0.0
        self.is_offered = False  # a human at this table has chosen, and no computer has acted since

    @property
    def part_left(self) -> float:
        """From 1 to 0."""
        return max(self._ticks, 0) / UNDO_TICKS

    def renew(self) -> None:
        self._ticks, self.is_offered = UNDO_TICKS, True

    def run_down(self, speed: float) -> None:
        self._ticks -= min(speed, 2)

    def use_up(self) -> None:
        self._ticks = 0
