"""The table of figures."""

import contextlib
import importlib.metadata
import importlib.util
import os
import platform
import re
from pathlib import Path
from typing import NamedTuple

HEADING = "| What | Eternity Remake | Peer or baseline | Target | Result |\n|---|---|---|---|---|"
INSTALL = 'pip install ".[peers]"'

_PACKAGES = ("numpy", "pyglet", "pygame", "rlcard")


class Unavailable(Exception):
    """Why a part cannot be measured on this computer."""


class Row(NamedTuple):
    what: str
    ours: str
    peer: str = ""
    target: str = ""
    result: str = ""

    def __str__(self) -> str:
        return f"| {' | '.join(self)} |"


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"


def is_installed(module: str) -> bool:
    return importlib.util.find_spec(module) is not None


def absent(package: str) -> str:
    return f"{package} is not installed: `{INSTALL}`"


def require(package: str) -> None:
    if not is_installed(package):
        raise Unavailable(absent(package))


def machine() -> str:
    processor = platform.processor() or platform.machine()
    with contextlib.suppress(OSError):
        if named := re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE):
            processor = named[1]
    facts = [f"{processor}, {os.cpu_count()} cores", platform.system(), f"Python {platform.python_version()}"]
    for package in _PACKAGES:
        with contextlib.suppress(importlib.metadata.PackageNotFoundError):
            facts.append(f"{package} {importlib.metadata.version(package)}")
    return f"{', '.join(facts)}."
