"""What each record in the games folder says of itself, with a cache that can be thrown away."""

import contextlib
import datetime
import os
import re
import time
from pathlib import Path
from typing import NamedTuple

from remake.records.errors import RecordError
from remake.records.finding import summarise
from remake.records.format import SUFFIX
from remake.records.reader import Summary, read_text
from remake.storage.cache import read_cache, write_cache

MOMENT = "%Y-%m-%d-%H%M%S"  # as it begins the name of a game: when somebody last sat down to it
_MOMENT_IN_NAME = re.compile(r"[12][0-9]{3}-[01][0-9]-[0-3][0-9]-[0-2][0-9][0-5][0-9][0-5][0-9](?=-)")

Stamp = tuple[int, int, int]  # a file's size and its two times, which change whenever it does


class Entry(NamedTuple):
    folder: Path
    name: str
    summary: Summary | None
    problem: str = ""  # why there is no summary

    @property
    def path(self) -> Path:
        return self.folder / self.name


class _Card(NamedTuple):
    stamp: Stamp
    summary: Summary | None
    problem: str


_Cards = dict[bytes, _Card]  # by the file's name, which need not be text


class Catalogue:
    """`look` lists the folder. Files that the cache does not know are then `unread`, to be read a few at a time."""

    def __init__(self, folder: Path, cache: Path) -> None:
        self.folder, self._cache = folder, cache
        self.unread: list[str] = []
        self._stamps: dict[str, Stamp] = {}
        self._cards: dict[str, _Card] | None = None
        self._unreachable: dict[str, _Card] = {}  # never cached, since the cause may pass while the file stays as it is

    def look(self) -> None:
        if self._cards is None:
            self._cards = {os.fsdecode(name): card for name, card in (read_cache(self._cache, _Cards) or {}).items()}
        self._stamps, self._unreachable = games_in(self.folder), {}
        self._cards = {name: card for name, card in self._cards.items() if card.stamp == self._stamps.get(name)}
        self.unread = [name for name in self._stamps if name not in self._cards]

    def read(self, count: int | None = None) -> None:
        """Read so many of the unread files, from the latest, or else all of them."""
        names = self.unread[:count]
        del self.unread[:count]
        for name in names:
            try:
                self._enter(name, summarise(read_text(self.folder / name)))
            except (OSError, RecordError) as error:
                self._enter(name, error)
        if names and not self.unread:
            self._save()

    def entries(self) -> list[Entry]:
        """The games read so far, from the one last played."""
        cards, folder = (self._cards or {}) | self._unreachable, self.folder
        return [Entry(folder, name, card[1], card[2]) for name in self._stamps if (card := cards.get(name))]

    def condemn(self, entry: Entry, error: OSError | RecordError) -> None:
        """A summary comes from a record's two ends, so damage between them shows only when it is played."""
        if entry.name in self._stamps:
            self._enter(entry.name, error)
            self._save()

    def _enter(self, name: str, found: Summary | OSError | RecordError) -> None:
        assert self._cards is not None
        stamp = self._stamps[name]
        if isinstance(found, OSError):
            self._unreachable[name] = _Card(stamp, None, found.strerror or str(found))
        elif isinstance(found, RecordError):
            self._cards[name] = _Card(stamp, None, str(found).removeprefix(f"line {found.line}: "))
        else:
            self._cards[name] = _Card(stamp, found, "")

    def _save(self) -> None:
        write_cache(self._cache, {os.fsencode(name): card for name, card in (self._cards or {}).items()})


def games_in(folder: Path) -> dict[str, Stamp]:
    """The names of the records, from the one last played."""
    found = []
    now = time.time()
    with contextlib.suppress(OSError), os.scandir(folder) as files:
        for file in files:
            try:
                if file.name.endswith(SUFFIX) and not file.name.startswith(".") and file.is_file():
                    stat = file.stat()
                    stamp = (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
                    found.append((_last_played(file.name, stat.st_mtime, now), stat.st_mtime_ns, file.name, stamp))
            except OSError:
                continue
    return {name: stamp for _, _, name, stamp in sorted(found, reverse=True)}


def next_free_moment(folder: Path) -> str:
    """The second after the latest in any game's name."""
    with contextlib.suppress(OSError, ValueError):
        names = os.listdir(folder)  # noqa: PTH208 (ten thousand Paths take long to make)
        latest = max(found[0] for found in map(_MOMENT_IN_NAME.match, names) if found)
        moment = datetime.datetime.strptime(latest, MOMENT)
        return (moment + datetime.timedelta(seconds=1)).strftime(MOMENT)
    return ""


def _last_played(name: str, changed: float, now: float) -> str:
    """Copying and wrong clocks upset a file's time, so it counts only for a file that somebody else has named."""
    if moment := _MOMENT_IN_NAME.match(name):
        return moment[0]
    return time.strftime(MOMENT, time.localtime(changed)) if 0 < changed <= now + 1 else ""
