"""The folder in which every game is recorded as it is played."""

import contextlib
import datetime
import os
from pathlib import Path

from remake.match import RecordError
from remake.match.reader import Summary, read_text, summarise
from remake.match.record import SUFFIX

_RECENT = 20  # how far back the main menu looks for a game to continue; Past Games has the rest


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

    def latest_unfinished(self) -> tuple[Path, Summary] | None:
        for path in self.paths()[:_RECENT]:
            with contextlib.suppress(OSError, RecordError):
                summary = summarise(read_text(path))
                if not summary.ending.winners:
                    return path, summary
        return None
