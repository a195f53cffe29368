"""Collecting Python's garbage at moments when the pause does not show."""

import gc


class GarbageCollector:
    def __init__(self) -> None:
        self._was_moving = False

    def after_frame(self, changed: bool) -> None:
        """Collect as the picture comes to rest, or a collection would fall due in the middle of the next movement."""
        if self._was_moving and not changed:
            gc.collect(1)
        self._was_moving = changed

    def between_screens(self) -> None:
        """Screens are large and full of cycles, so only a full collection frees the old ones."""
        gc.collect()
