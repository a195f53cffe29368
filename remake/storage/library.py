"""The folder in which every game is recorded as it is played."""

import datetime
import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from remake.files import patiently
from remake.records.format import SUFFIX
from remake.records.notes import ID_BYTES
from remake.storage.catalogue import MOMENT, Catalogue, next_free_moment
from remake.storage.entry import Entry
from remake.storage.locks import Locks, locks_in

_READ_AT_ONCE = 200
_MILLISECOND = datetime.timedelta(milliseconds=1)


class Library:
    """It gives games their ids, times and files. A file's name never changes."""

    def __init__(
        self,
        folder: Path,
        locks: Locks | None = None,
        clock: Callable[[], datetime.datetime] = datetime.datetime.now,
        random_bytes: Callable[[int], bytes] = os.urandom,
    ) -> None:
        self.folder = folder
        self.cache = folder.with_name("cache")
        self.catalogue = Catalogue(folder, self.cache / "games")
        self.lock = locks or locks_in(folder.with_name("locks"))
        self._clock, self._random_bytes = clock, random_bytes
        self._last_time = self.catalogue.latest

    def entries(self) -> list[Entry]:
        """The games, from the one last played. A window reads the `catalogue` a little at a time instead."""
        self.catalogue.look()
        self.catalogue.read()
        return self.catalogue.entries()

    def entries_at_hand(self) -> list[Entry]:
        """For the main menu, which cannot wait for a large library whose cache is lost: then only the newest files."""
        self.catalogue.look()
        self.catalogue.read(_READ_AT_ONCE)
        return self.catalogue.entries()

    def paths(self) -> list[Path]:
        return [entry.path for entry in self.entries()]

    def entry_at(self, path: Path) -> Entry | None:
        """The game that this file holds, which may have gone on in another. None for a file that is elsewhere."""
        if path.parent.resolve() != self.folder.resolve():
            return None
        return next((entry for entry in self.entries() if path.name in (entry.name, *entry.stages)), None)

    def latest_file(self, path: Path) -> Path:
        """The one to go on in: this file, unless another in the library continues its game."""
        entry = self.entry_at(path)
        return entry.path if entry else path

    def new_id(self) -> str:
        return self._random_bytes(ID_BYTES).hex()

    def new_path(self) -> Path:
        """A name that sorts after every other game's, whatever the clock says, and that no other copy will think of."""
        moment = max(self._clock().strftime(MOMENT), next_free_moment(self.folder))
        return self.folder / f"{moment}-{self._random_bytes(3).hex()}{SUFFIX}"

    def time(self) -> datetime.datetime:
        """For a game that is being played. It is later than every other game's, even if the clock has been set back."""
        now = self._clock().astimezone(datetime.timezone.utc)
        now = now.replace(microsecond=now.microsecond // 1000 * 1000)
        self._last_time = max(now, max(self._last_time, self.catalogue.latest) + _MILLISECOND)
        return self._last_time

    def delete(self, entry: Entry) -> None:
        """With its earlier stages, one of which would otherwise take its place. Raises OSError."""
        for name in (*entry.stages, entry.name):
            patiently(partial((self.folder / name).unlink, missing_ok=True))


def latest_unfinished(entries: Iterable[Entry]) -> Entry | None:
    waiting = (entry for entry in entries if entry.summary and not entry.summary.is_closed)
    return next((entry for entry in waiting if not entry.is_repeat), None)
