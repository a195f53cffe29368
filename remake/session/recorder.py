"""Keeping a live game's file up to date."""

import datetime
from collections.abc import Callable
from pathlib import Path

from remake.files import write_whole
from remake.match import Match, RecordError

_TICKS_BETWEEN_TRIES = 30


class Recorder:
    """Only the process that holds a game's lock has one."""

    def __init__(self, match: Match, path: Path, clock: Callable[[], datetime.datetime]) -> None:
        self._match, self.path, self._clock = match, path, clock
        self.failure: OSError | RecordError | None = None  # why the last try failed
        self.failing_for = 0  # ticks
        self._is_current = True

    def changed(self, *, by_play: bool) -> None:
        self._is_current = False
        if by_play:
            self._match.note(played=self._clock())

    def record(self, *, patient: bool = False) -> bool:
        """Bring the file up to date, and say whether that worked. A `patient` caller can wait a second for it."""
        if not self._is_current and self._is_worth_a_file():
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(self.path, self._match.to_text().encode(), patient=patient)
            except (OSError, RecordError) as error:
                self.failure = error
            else:
                self.failure, self._is_current = None, True
        return self.failure is None

    def tick(self) -> None:
        """Try a failed recording again. On Windows, one fails whenever another program has the file open."""
        self.failing_for = self.failing_for + 1 if self.failure else 0
        if self.failure and self.failing_for % _TICKS_BETWEEN_TRIES == 0:
            self.record()

    def _is_worth_a_file(self) -> bool:
        """A table that is left before anything has happened should not fill Past Games."""
        match, notes = self._match, self._match.notes
        has_news = match.length or notes.friends or notes.resigned or notes.is_helped
        return bool(has_news or self.failure) or self.path.exists()
