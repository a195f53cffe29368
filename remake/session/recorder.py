"""Keeping a live game's file up to date."""

from pathlib import Path

from remake.files import write_whole
from remake.match import Match, RecordError


class Recorder:
    def __init__(self, match: Match, path: Path) -> None:
        self._match = match
        self.path = path
        self.failure: OSError | RecordError | None = None  # why the last try failed
        self.is_current = False

    def record(self) -> bool:
        """Bring the file up to date, and say whether that worked."""
        if not self.is_current and self._is_worth_a_file():
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(self.path, self._match.to_text().encode(), patient=False)  # a frame cannot wait
            except (OSError, RecordError) as error:
                self.failure = error
            else:
                self.failure, self.is_current = None, True
        return self.failure is None

    def _is_worth_a_file(self) -> bool:
        """A table that is left before anything has happened should not fill Past Games."""
        match = self._match
        return bool(match.length or match.notes.friends or match.notes.resigned or self.failure) or self.path.exists()
