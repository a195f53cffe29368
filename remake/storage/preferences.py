"""What the player has chosen."""

import contextlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum
from functools import partial
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from remake.core.options import Value
from remake.files import patiently, write_whole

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
class LastSetup:
    """What New Game last held for one game. A person may have edited it, so whoever uses it checks it."""

    players: dict[str, str] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    options: dict[str, Value] = field(default_factory=dict)
    starter: str = ""  # a seat, or nothing if lots are drawn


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
    auto_forced: bool = False
    music: Literal["none", "title", "all"] = "title"
    appearance: Literal["platinum", "system7"] = "platinum"
    moving_world: bool = True
    rivals: bool = True  # the computers have names and faces, and make remarks
    tutor: bool = False
    lessons_done: tuple[str, ...] = ()
    mistakes_solved: tuple[str, ...] = ()
    site: Annotated[str, msgspec.Meta(pattern="(?i)^(https?://|$)")] = ""  # the website at which copied links open
    last_setups: dict[str, LastSetup] = field(default_factory=dict)  # by game

    def __post_init__(self) -> None:
        object.__setattr__(self, "volume", max(0, min(self.volume, LOUDEST)))

    @property
    def loudness(self) -> float:
        """From 0 to 1, where 1 leaves the level to the system."""
        return 1.0 if self.system_volume else self.volume / LOUDEST


_TYPES = {each.name: each.type for each in fields(Preferences)}


class PreferenceStore:
    """The preferences in force. These are kept nowhere, as a guest's are."""

    def __init__(self, current: Preferences) -> None:
        self.current = current

    def change(self, **values: Any) -> None:
        """A value may come as anything that is stored alike, such as an enum for its text."""
        typed = {name: msgspec.convert(msgspec.to_builtins(value), _TYPES[name]) for name, value in values.items()}
        self.current = replace(self.current, **typed)


class PreferenceFile(PreferenceStore):
    """The preferences in force, and their file. A file that cannot be read is left as it is, and `problem` says why."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._unsaved: dict[str, object] = {}
        self.problem = ""
        self.failure: OSError | None = None  # why the last change could not be saved
        values, self.not_understood = _typed(self._stored())
        super().__init__(values)

    def change(self, **values: Any) -> None:
        """Only what differs is written, so what another running copy or a newer version put in the file stays."""
        before = self.current
        super().change(**values)
        now = vars(self.current)
        self._unsaved |= {name: now[name] for name in values if now[name] != getattr(before, name)}
        if self._unsaved:
            try:
                self._save()
            except OSError as error:  # the change then lasts for this launch
                self.failure = error
            else:
                self.failure = None

    def start_afresh(self) -> Path:
        """Set the unreadable file aside, under the name returned, so that changes are saved again. Raises OSError."""
        names = (f"{self.path.stem} (damaged{f' {n}' * (n > 1)}){self.path.suffix}" for n in count(1))
        aside = next(path for path in map(self.path.with_name, names) if not path.exists())
        patiently(partial(self.path.rename, aside))
        self._save()
        return aside

    def _save(self) -> None:
        values = {**vars(Preferences()), **self._stored(), **self._unsaved}
        if not self.problem:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path, _as_json(values))
            self._unsaved.clear()

    def _stored(self) -> dict[str, object]:
        self.problem = ""
        try:
            if not self.path.is_file():
                return {}
            if self.path.stat().st_size > _LARGEST_FILE:
                raise ValueError("it is far too large")
            data = patiently(self.path.read_bytes)
            return _parsed(data) if data.strip(b"\0 \t\r\n") else {}  # a blank file holds nothing to keep
        except OSError as error:
            self.problem = (error.strerror or str(error)).lower()
        except ValueError as error:
            self.problem = str(error)
        return {}


def encoded(preferences: Preferences) -> bytes:
    return _as_json(vars(preferences))


def decoded(text: bytes | str) -> Preferences:
    """Whatever cannot be understood is left at its default."""
    try:
        return _typed(_parsed(text))[0]
    except ValueError:
        return Preferences()


def _as_json(values: Mapping[str, object]) -> bytes:
    return f"{json.dumps({'version': FORMAT_VERSION, **values}, indent=2, default=msgspec.to_builtins)}\n".encode()


def _parsed(text: bytes | str) -> dict[str, object]:
    try:
        stored = json.loads(text)
    except json.JSONDecodeError as error:
        raise ValueError(f"there is a mistake in line {error.lineno}, or just before it") from None
    except UnicodeError:
        raise ValueError("it is not text in UTF-8") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(stored, dict):
        raise ValueError("it holds no JSON object")
    return stored


def _typed(stored: Mapping[str, object]) -> tuple[Preferences, list[str]]:
    """A value that is missing or makes no sense leaves its default. The list names those that make no sense."""
    values: dict[str, Any] = {}
    for name in _TYPES.keys() & stored.keys():
        value = stored[name]
        with contextlib.suppress(msgspec.ValidationError, UnicodeError):
            typed_by_hand = value.strip().lower() if isinstance(value, str) and name != "site" else value
            values[name] = msgspec.convert(typed_by_hand, _TYPES[name], strict=False)
    return Preferences(**values), [name for name in stored if name in _TYPES and name not in values]
