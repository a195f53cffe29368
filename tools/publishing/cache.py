"""What is slow to fetch or make is kept between builds, under a digest of all that it was made from."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from tools.environment import ROOT

CACHE = ROOT / "build" / "website-cache"


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:12]


def cached(name: str, sources: Iterable[Path], make: Callable[[Path], object]) -> Path:
    """A folder that `make` has filled. It appears only when it is whole, so builds may run side by side."""
    folder = CACHE / f"{name}-{digest(source.read_bytes() for source in sources)}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            make(draft)
            for outdated in set(CACHE.glob(f"{name}-*")) - {folder}:
                shutil.rmtree(outdated, ignore_errors=True)
            if not folder.exists():
                draft.rename(folder)
    return folder
