"""Writing files so that a kill or a full disk never leaves half of one."""

import contextlib
import errno
import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a new file beside `path` that takes its place once it is whole and on disk.

    If anything fails, `path` stays as it was, and an OSError names it rather than the draft.
    """
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.parent / f".draft-{os.urandom(6).hex()}"
    try:
        _check_replaceable(target)
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _check_replaceable(target: Path) -> None:
    """A rename asks only the folder's leave, so it would as gladly do away with a device or a locked file."""
    if target.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "Not an ordinary file")
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)
