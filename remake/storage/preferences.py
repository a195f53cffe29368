"""What the player has chosen, and the folders that it and the games are kept in."""

import contextlib
import json
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from enum import Enum
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

from remake.files import write_whole
from remake.toolbox.machine import Monitor, Scaling

FORMAT_VERSION = 1
LOUDEST = 7

_LARGEST_FILE = 1 << 20

T = TypeVar("T")


@dataclass(frozen=True)
class Home:
    """Where the application's own files belong. Whoever writes there makes the folder."""

    preferences: Path
    games: Path
    log: Path


def home() -> Home:
    if chosen := os.environ.get("ETERNITY_HOME"):
        settings = data = logs = Path(chosen).expanduser().absolute()
    else:
        from platformdirs import PlatformDirs

        usual = PlatformDirs("Eternity", appauthor=False)
        settings, data, logs = usual.user_config_path, usual.user_data_path, usual.user_log_path
    return Home(settings / "preferences.json", data / "games", logs / "eternity.log")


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
class Preferences:
    volume: int = 5  # 0 to LOUDEST
    system_volume: bool = False
    speed: Speed = Speed.NORMAL
    sticky_menus: bool = True
    tips: bool = True
    tips_seen: tuple[str, ...] = ()
    scaling: Scaling = Scaling.WHOLE
    fullscreen: bool = False
    monitor: Monitor | None = None  # as it was when it was chosen

    @property
    def loudness(self) -> float:
        """From 0 to 1, where 1 leaves the level to the system."""
        return 1.0 if self.system_volume else self.volume / LOUDEST


class PreferenceFile:
    """The preferences in force, and their file. Nothing that is wrong with the file is ever an error."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.current = _decoded(self._stored())
        self._unsaved: dict[str, object] = {}

    def change(self, **fields: Any) -> None:
        """Only what differs is written, so what another running copy or a newer version put in the file stays."""
        before, self.current = self.current, replace(self.current, **fields)
        self._unsaved |= {name: value for name, value in fields.items() if value != getattr(before, name)}
        if self._unsaved:
            with contextlib.suppress(OSError):  # the change then lasts for this launch
                self._save()

    def _save(self) -> None:
        stored = {"version": FORMAT_VERSION, **asdict(Preferences()), **self._stored(), **self._unsaved}
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(self.path, f"{json.dumps(stored, indent=2, default=_encoded)}\n".encode())
        self._unsaved.clear()

    def _stored(self) -> dict[str, object]:
        try:
            if not self.path.is_file() or self.path.stat().st_size > _LARGEST_FILE:
                return {}
            stored = json.loads(self.path.read_bytes())
        except (OSError, ValueError, RecursionError):
            return {}
        return stored if isinstance(stored, dict) else {}


def _encoded(value: Enum | Monitor) -> object:
    return value.value if isinstance(value, Enum) else asdict(value)


def _decoded(stored: dict[str, object]) -> Preferences:
    """A value that is missing or makes no sense leaves its default, and the others still count."""
    fields = {}
    for name, read in _READERS.items():
        with contextlib.suppress(KeyError, ValueError):
            fields[name] = read(stored[name])
    return Preferences(**fields)


def _exactly(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise ValueError(value)
    return value


def _flag(value: object) -> bool:
    return _exactly(bool, value)


def _volume(value: object) -> int:
    return max(0, min(_exactly(int, value), LOUDEST))


def _names(value: object) -> tuple[str, ...]:
    return tuple(_exactly(str, name) for name in _exactly(list, value))


def _monitor(value: object) -> Monitor:
    stored = _exactly(dict, value)
    return Monitor(**{name: _exactly(kind, stored[name]) for name, kind in get_type_hints(Monitor).items()})


_READERS: dict[str, Callable[[object], Any]] = {
    "volume": _volume,
    "system_volume": _flag,
    "speed": Speed,
    "sticky_menus": _flag,
    "tips": _flag,
    "tips_seen": _names,
    "scaling": Scaling,
    "fullscreen": _flag,
    "monitor": _monitor,
}
