"""A game in the library."""

from pathlib import Path
from typing import NamedTuple

from remake.records.reader import Summary


class Entry(NamedTuple):
    """Its summary always has an id and a time. The library makes them up for a record that has none."""

    folder: Path
    name: str
    summary: Summary | None
    problem: str = ""  # why there is no summary
    has_own_id: bool = True
    stages: tuple[str, ...] = ()  # other files that hold the same game, up to the same or an earlier action
    is_repeat: bool = False  # a copy of the game that was played differently has been finished first

    @property
    def path(self) -> Path:
        return self.folder / self.name
