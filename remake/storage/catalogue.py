"""What each record in the games folder says of itself, with a cache that can be thrown away."""

import contextlib
import datetime
import hashlib
import os
import re
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from remake.records.errors import RecordError
from remake.records.finding import find_record, summarise
from remake.records.format import SUFFIX
from remake.records.notes import ID_BYTES, LONG_AGO
from remake.records.reader import Summary, read_text
from remake.storage.cache import read_cache, write_cache
from remake.storage.copies import one_for_each_game
from remake.storage.entry import Entry

MOMENT = "%Y-%m-%d-%H%M%S"  # as it begins the name of a game's file, in local time
_MOMENT_IN_NAME = re.compile(r"[12][0-9]{3}-[01][0-9]-[0-3][0-9]-[0-2][0-9][0-5][0-9][0-5][0-9](?=-)")
_FAR_FUTURE = datetime.datetime(9000, 1, 1, tzinfo=datetime.timezone.utc)  # later times leave no room to count on


class _Stamp(NamedTuple):
    """It changes whenever the file does."""

    size: int
    modified: int  # in nanoseconds
    changed: int


class _Card(NamedTuple):
    stamp: _Stamp
    played: datetime.datetime
    summary: Summary | None
    problem: str = ""
    has_own_id: bool = True


_Cards = dict[bytes, _Card]  # by the file's name, which need not be text


class Catalogue:
    """`look` lists the folder. Files that the cache does not know are then `unread`, to be read a few at a time."""

    def __init__(self, folder: Path, cache: Path) -> None:
        self.folder, self._cache = folder, cache
        self.unread: list[str] = []
        self.latest = LONG_AGO  # when the latest of the entries was played
        self._stamps: dict[str, _Stamp] = {}
        self._cards: dict[str, _Card] | None = None
        self._unreachable: dict[str, _Card] = {}  # never cached, since the cause may pass while the file stays as it is

    def look(self) -> None:
        if self._cards is None:
            self._cards = {os.fsdecode(name): card for name, card in (read_cache(self._cache, _Cards) or {}).items()}
        self._stamps, self._unreachable = _records_in(self.folder), {}
        self._cards = {name: card for name, card in self._cards.items() if card.stamp == self._stamps.get(name)}
        unread = self._stamps.keys() - self._cards.keys()
        self.unread = sorted(unread, key=lambda name: (self._stamps[name].modified, name), reverse=True)

    def read(self, count: int | None = None) -> None:
        """Read so many of the unread files, from the newest, or else all of them."""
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
        cards = (self._cards or {}) | self._unreachable
        latest_first = sorted(cards.items(), key=lambda pair: (pair[1].played, pair[1].stamp.modified), reverse=True)
        self.latest = next((card.played for _, card in latest_first if card.played < _FAR_FUTURE), LONG_AGO)
        files = [Entry(self.folder, name, card.summary, card.problem, card.has_own_id) for name, card in latest_first]
        return one_for_each_game(files, _actions_of)

    def mark_damaged(self, entry: Entry, error: OSError | RecordError) -> None:
        """A summary comes from a record's two ends, so damage between them shows only when it is played."""
        if entry.name in self._stamps:
            self._enter(entry.name, error)
            self._save()

    def _enter(self, name: str, found: Summary | OSError | RecordError) -> None:
        assert self._cards is not None
        stamp = self._stamps[name]
        if isinstance(found, OSError):
            self._unreachable[name] = _Card(stamp, _time_of(name, stamp), None, found.strerror or str(found))
        elif isinstance(found, RecordError):
            cause = str(found).removeprefix(f"line {found.line}: ")
            self._cards[name] = _Card(stamp, _time_of(name, stamp), None, cause)
        else:
            played = found.notes.played or _time_of(name, stamp)
            notes = replace(found.notes, id=found.notes.id or id_from(name), played=played)
            self._cards[name] = _Card(stamp, played, found._replace(notes=notes), has_own_id=bool(found.notes.id))

    def _save(self) -> None:
        write_cache(self._cache, {os.fsencode(name): card for name, card in (self._cards or {}).items()})


def id_from(name: str) -> str:
    """For a record that has no id. It comes from the file's name, and so is the same in every copy of a library."""
    return hashlib.sha256(os.fsencode(name)).digest()[:ID_BYTES].hex()


def next_free_moment(folder: Path) -> str:
    """The second after the latest in any game's name."""
    with contextlib.suppress(OSError, ValueError):
        names = os.listdir(folder)  # noqa: PTH208 (ten thousand Paths take long to make)
        latest = max(found[0] for found in map(_MOMENT_IN_NAME.match, names) if found)
        moment = datetime.datetime.strptime(latest, MOMENT)
        return (moment + datetime.timedelta(seconds=1)).strftime(MOMENT)
    return ""


def _records_in(folder: Path) -> dict[str, _Stamp]:
    found = {}
    with contextlib.suppress(OSError), os.scandir(folder) as files:
        for file in files:
            try:
                if file.name.endswith(SUFFIX) and not file.name.startswith(".") and file.is_file():
                    stat = file.stat()
                    found[file.name] = _Stamp(stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
            except OSError:
                continue
    return found


def _time_of(name: str, stamp: _Stamp) -> datetime.datetime:
    """For a record that does not say when it was last played.

    Copying and wrong clocks upset a file's own time, so that counts only if the name holds none.
    """
    with contextlib.suppress(ValueError, OverflowError, OSError):
        if moment := _MOMENT_IN_NAME.match(name):
            return datetime.datetime.strptime(moment[0], MOMENT).astimezone(datetime.timezone.utc)
        if 0 < (seconds := stamp.modified // 10**9) <= time.time() + 1:
            return datetime.datetime.fromtimestamp(seconds, datetime.timezone.utc)
    return LONG_AGO


def _actions_of(entry: Entry) -> Sequence[str]:
    """As they are written, up to any damage. They are not played."""
    actions: list[str] = []
    with contextlib.suppress(OSError, RecordError):
        for turn in find_record(read_text(entry.path)).reader.turns():
            actions += turn.actions
    return actions
