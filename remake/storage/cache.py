"""Files that only save time. One that is missing, damaged or of another release counts as empty."""

import contextlib
import zlib
from pathlib import Path
from typing import TypeVar

import msgspec

from remake.files import write_whole
from remake.version import VERSION

T = TypeVar("T")

_SEAL_BYTES = 4


def read_cache(path: Path, kind: type[T]) -> T | None:
    with contextlib.suppress(OSError, msgspec.DecodeError):
        data = path.read_bytes() if path.is_file() else b""
        seal, body = data[:_SEAL_BYTES], data[_SEAL_BYTES:]
        if seal == _seal_of(body):
            return msgspec.msgpack.decode(body, type=kind)
    return None


def write_cache(path: Path, value: object) -> None:
    body = msgspec.msgpack.encode(value)
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, _seal_of(body) + body, patient=False)


def _seal_of(body: bytes) -> bytes:
    return zlib.crc32(body, zlib.crc32(VERSION.encode())).to_bytes(_SEAL_BYTES, "big")
