"""The Python environments that play.py and check.py make for themselves. This uses the standard library alone."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

_OLDEST_PYTHON = (3, 10)
_RECEIPT = "receipt"


def prepare(folder: Path, *lists: str, movable: bool = False, versions: Path | None = None) -> Path:
    """The Python of an environment that has the packages in these lists of pyproject.toml. Exits if it cannot.

    Its Python still works after the folder has moved, but its other programs do not. `movable` says that they are not
    needed. `versions` is a file of constraints for pip.
    """
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit(f"Eternity needs Python 3.10 or later, and this is {sys.version.split()[0]}.")
    packages = [package for name in lists for package in listed(name)]
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    # The receipt is written last, so an environment without the right one is out of date or half made.
    receipt = folder / _RECEIPT
    facts = packages, versions and versions.read_bytes(), sys.version_info[:2], sys.base_prefix, movable or str(folder)
    wanted = hashlib.sha256(repr(facts).encode()).hexdigest().encode()

    def is_ready() -> bool:
        return python.exists() and receipt.is_file() and receipt.read_bytes() == wanted

    try:
        if not is_ready():
            with _only_installer(folder):
                if not is_ready():
                    with _kept_in_reserve(folder):
                        _install(folder, python, packages, versions)
                        receipt.write_bytes(wanted)
    except OSError as error:
        sys.exit(f"Cannot set up {folder}: {error.strerror or error}.")
    except KeyboardInterrupt:
        sys.exit("Interrupted. The next run starts afresh.")
    return python


def listed(name: str) -> list[str]:
    """A list of strings in pyproject.toml. Python 3.10 has no tomllib."""
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    found = re.search(rf'^{name} = \[((?:"[^"]*"|[\s,])*)\]', project, re.MULTILINE)
    if not found:
        sys.exit(f"pyproject.toml has no plain list called {name!r}.")
    packages: list[str] = json.loads(f"[{found[1].rstrip().rstrip(',')}]")
    return packages


def pip_install(python: Path, *arguments: str) -> None:
    """Exits if it cannot."""
    pip = [str(python), "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-input"]
    if subprocess.call([*pip, *arguments], stdout=sys.stderr):
        sys.exit("The packages could not be installed. Check the network connection and run this again.")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)  # standard output belongs to the command


def _install(folder: Path, python: Path, packages: list[str], versions: Path | None) -> None:
    say(f"Setting up {folder} with {', '.join(packages)}. This is needed only once.")
    # -I keeps modules in the current folder from being imported.
    if subprocess.call([sys.executable, "-I", "-m", "venv", str(folder)], stdout=sys.stderr):
        sys.exit("Python could not make an environment. On Debian and Ubuntu: apt install python3-venv")
    pip_install(python, *packages, *([f"--constraint={versions}"] if versions else []))
    say("Ready.")


@contextlib.contextmanager
def _kept_in_reserve(folder: Path) -> Iterator[None]:
    """Clear the way for a new environment, and bring the last whole one back unless the new one is finished."""
    reserve = folder.with_name(f"{folder.name}.old")
    if (folder / _RECEIPT).is_file():
        _remove(reserve)
        folder.rename(reserve)
    _remove(folder)
    try:
        yield
    except BaseException:
        if reserve.exists():
            _remove(folder)
            reserve.rename(folder)
        raise
    _remove(reserve)


def _remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)


@contextlib.contextmanager
def _only_installer(folder: Path) -> Iterator[None]:
    """Wait for any other run that is installing. The system frees the lock however a process ends."""
    with folder.with_name(f"{folder.name}.lock").open("w") as lock:
        if sys.platform == "win32":
            import errno
            import msvcrt

            while True:
                try:
                    msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
                    break
                except OSError as error:
                    if error.errno != errno.EDEADLOCK:  # it gives up every ten seconds
                        raise
        else:
            os.lockf(lock.fileno(), os.F_LOCK, 0)
        yield
