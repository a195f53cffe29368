"""Packs: many files in one download. resources/website/packs.js reads them."""

import gzip
import json
from collections.abc import Iterator, Mapping
from pathlib import Path

Files = dict[str, bytes]  # by path, with slashes


def files_in(folder: Path, pattern: str = "**/*") -> Files:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def pack(files: Mapping[str, bytes]) -> bytes:
    index = json.dumps([[name, len(data)] for name, data in files.items()], separators=(",", ":"))
    return b"".join([index.encode(), b"\n", *files.values()])


def compressed_pack(files: Mapping[str, bytes]) -> bytes:
    return gzip.compress(pack(files), compresslevel=7, mtime=0)


def in_parts(files: Mapping[str, bytes], size: int) -> Iterator[Files]:
    """Each but the last has just over `size` bytes."""
    part: Files = {}
    for name, data in files.items():
        part[name] = data
        if sum(map(len, part.values())) >= size:
            yield part
            part = {}
    if part:
        yield part
