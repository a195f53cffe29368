"""What the player has chosen."""

import contextlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import Enum
from pathlib import Path
from typing import Any, Literal

import msgspec

from remake.files import write_whole
from remake.storage.folders import Home as Home
from remake.storage.folders import home as home

FORMAT_VERSION = 1
LOUDEST = 7

_LARGEST_FILE = 1 << 20


class Speed(Enum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    FASTEST = "fastest"

    @property
    def factor(self) -> float:
        """How many times faster than normal the animations run."""
        return {Speed.SLOW: 0.6, Speed.NORMAL: 1.0, Speed.FAST: 2.5, Speed.FASTEST: 5.0}[self]


@dataclass(frozen=True)
class SavedMonitor:
    """A monitor as it was when it was chosen."""

    number: int
    name: str
    x: int
    y: int
    width: int
    height: int
    is_main: bool = False


@dataclass(frozen=True)
class Preferences:
    volume: int = 5  # 0 to LOUDEST
    system_volume: bool = False
    speed: Speed = Speed.NORMAL
    sticky_menus: bool = True
    tips: bool = True
    tips_seen: tuple[str, ...] = ()
    scaling: Literal["whole", "fill", "crt"] = "whole"
    fullscreen: bool = False
    monitor: SavedMonitor | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "volume", max(0, min(self.volume, LOUDEST)))

    @property
    def loudness(self) -> float:
        """From 0 to 1, where 1 leaves the level to the system."""
        return 1.0 if self.system_volume else self.volume / LOUDEST


_TYPES = {field.name: field.type for field in fields(Preferences)}


class PreferenceStore:
    """The preferences in force. These are kept nowhere, as a guest's are."""

    def __init__(self, current: Preferences) -> None:
        self.current = current

    def change(self, **values: Any) -> None:
        """A value may come as anything that is stored alike, such as an enum for its text."""
        typed = {name: msgspec.convert(msgspec.to_builtins(value), _TYPES[name]) for name, value in values.items()}
        self.current = replace(self.current, **typed)


class PreferenceFile(PreferenceStore):
    """The preferences in force, and their file. Nothing that is wrong with the file is ever an error."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._unsaved: dict[str, object] = {}
        super().__init__(_typed(self._stored()))

    def change(self, **values: Any) -> None:
        """Only what differs is written, so what another running copy or a newer version put in the file stays."""
        before = self.current
        super().change(**values)
        now = vars(self.current)
        self._unsaved |= {name: now[name] for name in values if now[name] != getattr(before, name)}
        if self._unsaved:
            with contextlib.suppress(OSError):  # the change then lasts for this launch
                self._save()

    def _save(self) -> None:
        stored = _as_json({**vars(Preferences()), **self._stored(), **self._unsaved})
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(self.path, stored)
        self._unsaved.clear()

    def _stored(self) -> dict[str, object]:
        with contextlib.suppress(OSError, ValueError):
            if self.path.is_file() and self.path.stat().st_size <= _LARGEST_FILE:
                return _parsed(self.path.read_bytes())
        return {}


def encoded(preferences: Preferences) -> bytes:
    return _as_json(vars(preferences))


def decoded(text: bytes | str) -> Preferences:
    """Whatever cannot be understood is left at its default."""
    try:
        return _typed(_parsed(text))
    except ValueError:
        return Preferences()


def _as_json(values: Mapping[str, object]) -> bytes:
    return f"{json.dumps({'version': FORMAT_VERSION, **values}, indent=2, default=msgspec.to_builtins)}\n".encode()


def _parsed(text: bytes | str) -> dict[str, object]:
    try:
        stored = json.loads(text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(stored, dict):
        raise ValueError("it holds no JSON object")
    return stored


def _typed(stored: Mapping[str, object]) -> Preferences:
    """A value that is missing or makes no sense leaves its default, and the others still count."""
    values: dict[str, Any] = {}
    for name in _TYPES.keys() & stored.keys():
        with contextlib.suppress(msgspec.ValidationError, UnicodeError):
            values[name] = msgspec.convert(stored[name], _TYPES[name])
    return Preferences(**values)
