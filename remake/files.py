"""Writing files so that a kill or a full disk never leaves half of one."""

import contextlib
import errno
import os
import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import BinaryIO, TypeVar

T = TypeVar("T")

_WAITS = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4)  # seconds
_DRAFT_DIGITS = 12
_ABANDONED_AFTER = 600  # seconds
_CHUNK = 1 << 20


def patiently(attempt: Callable[[], T], refusal: type[OSError] = PermissionError) -> T:
    """Try for a second. Windows refuses to touch a file while a virus scanner or an indexer has it open, for one."""
    for wait in _WAITS:
        with contextlib.suppress(refusal):
            return attempt()
        time.sleep(wait)
    return attempt()


def write_whole(path: Path, data: bytes, *, patient: bool = True) -> None:
    """If this fails, `path` stays as it was. A caller that will try again later need not be `patient`."""
    with _target_of(path) as target:
        _replace(target, [data], patient)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """For long work: a file whose contents become `path`'s at the end. It has no name, so a kill leaves nothing."""
    from tempfile import TemporaryFile  # slow to import, and most launches never need it

    with _target_of(path) as target, TemporaryFile(dir=target.parent) as file:
        yield file
        file.seek(0)
        _replace(target, iter(partial(file.read, _CHUNK), b""), patient=True)


@contextlib.contextmanager
def _target_of(path: Path) -> Iterator[Path]:
    """The file to replace, so that a link stays a link. Any OSError names `path`, and not a draft."""
    target = Path(os.path.realpath(path))
    try:
        _check_replaceable(target)
        yield target
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


def _check_replaceable(target: Path) -> None:
    """Renaming would succeed even over a device or a read-only file, so check first."""
    if target.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "Not an ordinary file")
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))


def _replace(target: Path, chunks: Iterable[bytes], patient: bool) -> None:
    _remove_abandoned_drafts(target.parent)
    draft = target.parent / f".draft-{os.urandom(_DRAFT_DIGITS // 2).hex()}"
    try:
        with draft.open("xb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            draft.chmod(target.stat().st_mode)
        if patient:
            patiently(partial(draft.replace, target))
        else:
            draft.replace(target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


@cache  # once for each folder, since the games folder is large and is written to at every turn
def _remove_abandoned_drafts(folder: Path) -> None:
    with contextlib.suppress(OSError):
        for draft in folder.glob(".draft-" + "[0-9a-f]" * _DRAFT_DIGITS):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()
