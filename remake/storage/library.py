"""The folder in which every game is recorded as it is played."""

import contextlib
import datetime
import os
from pathlib import Path
from typing import NamedTuple

from remake.match import RecordError
from remake.records.finding import summarise
from remake.records.format import SUFFIX
from remake.records.reader import Summary, read_text

_RECENT = 20  # how far back the main menu looks for a game to continue; Past Games has the rest


class Entry(NamedTuple):
    path: Path
    summary: Summary | None
    problem: str = ""  # why there is no summary

    @classmethod
    def unreadable(cls, path: Path, error: OSError | RecordError) -> "Entry":
        if isinstance(error, OSError):
            return cls(path, None, error.strerror or str(error))
        return cls(path, None, str(error).removeprefix(f"line {error.line}: "))  # only a full reading counts lines


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def new_path(self) -> Path:
        """A name that no other running copy will think of."""
        return self.folder / f"{datetime.datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(3).hex()}{SUFFIX}"

    def claim(self, path: Path) -> Path:
        """Rename a game before going on with it. Another copy that is playing it then keeps a file of its own."""
        with contextlib.suppress(OSError):
            return path.rename(self.new_path())
        return path

    def paths(self) -> list[Path]:
        """The games, from the one last played."""
        dated = []
        with contextlib.suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                with contextlib.suppress(OSError):
                    if entry.name.endswith(SUFFIX) and entry.is_file():
                        dated.append((entry.stat().st_mtime_ns, entry.path))
        return [Path(path) for _, path in sorted(dated, reverse=True)]

    def entry(self, path: Path) -> Entry:
        try:
            return Entry(path, summarise(read_text(path)))
        except (OSError, RecordError) as error:
            return Entry.unreadable(path, error)

    def latest_unfinished(self) -> tuple[Path, Summary] | None:
        for path, summary, _ in map(self.entry, self.paths()[:_RECENT]):
            if summary and not summary.ending.winners:
                return path, summary
        return None
