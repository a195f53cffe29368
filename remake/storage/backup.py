"""The whole library and its preferences as one file: a zip archive that holds each record as it is."""

import contextlib
import json
import os
import re
import time
import zipfile
import zlib
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import NamedTuple

from remake.files import replacing, write_whole
from remake.records.errors import RecordError, quoted
from remake.records.finding import summarise
from remake.records.format import MOST_BYTES, SUFFIX
from remake.records.reader import text_from
from remake.storage.entry import Entry
from remake.storage.library import Library
from remake.storage.preferences import Preferences, PreferenceStore, decoded, encoded

VERSION = 1
LARGEST_FILE, LARGEST_UNPACKED, MOST_GAMES = 100 << 20, 500 << 20, 50_000

_CONTENTS, _PREFERENCES, _GAMES = "backup.json", "preferences.json", "games/"
_MONITORS_SETTINGS = ("monitor", "fullscreen", "scaling")
_UNFIT_FOR_A_NAME = re.compile(r'^\.|[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')  # on some system or other
_LONGEST_NAME = 200  # bytes
_FILES_IN_A_STEP = 20


class BackupError(ValueError):
    """The message is the rest of a sentence."""


class BackedUp(NamedTuple):
    games: int
    with_friends: int  # left out, since an unfinished one holds their secrets
    damaged: int  # left out


class Restored(NamedTuple):
    games: int  # that are new to the library, or have gone further
    has_changed_preferences: bool


def back_up(library: Library, preferences: Preferences, path: Path) -> Generator[float, None, BackedUp]:
    """It yields the part done. The file appears only when it is whole. Raises OSError or BackupError."""
    entries = library.entries()
    readable = [(entry, entry.summary) for entry in entries if entry.summary]
    kept = [entry for entry, summary in readable if summary.is_closed or not summary.notes.friends]
    files = [library.folder / name for entry in kept for name in (entry.name, *entry.stages)]
    times = {_portable(file.name): file.stat().st_mtime for file in files}  # they date a record that holds no time
    with replacing(path) as target:
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(_CONTENTS, json.dumps({"version": VERSION, "times": times}))
            archive.writestr(_PREFERENCES, encoded(preferences))
            for number, file in enumerate(files):
                archive.writestr(_GAMES + _portable(file.name), file.read_bytes())
                if number % _FILES_IN_A_STEP == 0:
                    yield number / len(files)
        _check_size(target.tell(), archive)  # or it could never be restored
    return BackedUp(len(kept), len(readable) - len(kept), len(entries) - len(readable))


def restore(library: Library, preferences: PreferenceStore, path: Path) -> Generator[float, None, Restored]:
    """Merge a backup in. All of it is checked first, and no file is replaced. Raises OSError or BackupError."""
    with _opened(path) as archive:
        times = _times_in(archive)
        names = [name for name in archive.namelist() if name.startswith(_GAMES) and name.endswith(SUFFIX)]
        for number, name in enumerate(names):
            _check_record(name, archive.read(name))
            if number % _FILES_IN_A_STEP == 0:
                yield number / len(names) / 2
        stored = decoded(archive.read(_PREFERENCES))
        before = set(map(_state_of, library.entries()))
        for number, name in enumerate(names):
            own_name = _portable(name.removeprefix(_GAMES))
            _add(library, own_name, archive.read(name), times.get(own_name))
            if number % _FILES_IN_A_STEP == 0:
                yield (1 + number / len(names)) / 2
    old = preferences.current
    preferences.change(**_merged(old, stored))
    return Restored(sum(_state_of(entry) not in before for entry in library.entries()), preferences.current != old)


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    _check_size(size := path.stat().st_size)
    try:
        with zipfile.ZipFile(path) as archive:
            _check_size(size, archive)
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, UnicodeError):
        raise BackupError("it is not a backup of Eternity, or it has been damaged") from None


def _check_size(size: int, archive: zipfile.ZipFile | None = None) -> None:
    sizes = [member.file_size for member in archive.infolist()] if archive else []
    if size > LARGEST_FILE or sum(sizes) > LARGEST_UNPACKED or len(sizes) > MOST_GAMES + 2:
        limits = f"{LARGEST_FILE >> 20} MB, or {LARGEST_UNPACKED >> 20} MB unpacked, and hold {MOST_GAMES:,} games"
        raise BackupError(f"a backup may be {limits} at most")
    if max(sizes, default=0) > MOST_BYTES:
        raise BackupError(f"a file in a backup may be {MOST_BYTES >> 20} MB at most")


def _times_in(archive: zipfile.ZipFile) -> dict[str, float]:
    with contextlib.suppress(json.JSONDecodeError):
        match json.loads(archive.read(_CONTENTS)):
            case {"version": int(version)} if version > VERSION:
                raise BackupError("it was made by a newer version of Eternity; update this one to restore it")
            case {"version": int(), "times": dict(times)}:
                return {name: modified for name, modified in times.items() if isinstance(modified, float | int)}
    raise zipfile.BadZipFile


def _check_record(name: str, data: bytes) -> None:
    try:
        summarise(text_from(data))
    except RecordError as error:
        raise BackupError(f"its game {quoted(name.removeprefix(_GAMES))} cannot be read: {error}") from None


def _portable(name: str) -> str:
    """A name that stays in the games folder, and that any system takes."""
    stem = _UNFIT_FOR_A_NAME.sub("_", name.removesuffix(SUFFIX)) or "_"
    return stem.encode()[:_LONGEST_NAME].decode(errors="ignore") + SUFFIX


def _add(library: Library, name: str, data: bytes, modified: float | None) -> None:
    """Beside a file of the same name that holds other turns. The library then makes one game of the two."""
    path = library.folder / name
    if path.exists() and path.read_bytes() != data:
        path = path.with_stem(f"{path.stem}-{zlib.crc32(data):08x}")
    if not path.exists():
        library.folder.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
        if modified is not None and 0 < modified <= time.time():
            os.utime(path, (modified, modified))


def _state_of(entry: Entry) -> object:
    return (entry.summary.notes.id, entry.summary.ending[:2]) if entry.summary else entry.name


def _merged(own: Preferences, stored: Preferences) -> dict[str, object]:
    """The backup's choices, with all that has been seen, passed and solved on either side."""
    values = {name: value for name, value in vars(stored).items() if name not in _MONITORS_SETTINGS}
    for name, value in values.items():
        if isinstance(value, tuple):
            values[name] = tuple(dict.fromkeys((*getattr(own, name), *value)))
        elif isinstance(value, dict):
            values[name] = getattr(own, name) | value
    return values
