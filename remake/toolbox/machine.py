"""The boundary between the application and the computer that runs it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Protocol, runtime_checkable

from remake.toolbox.events import Event
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.surface import Surface


class Application(Protocol):
    """What the host runs."""

    @property
    def finished(self) -> bool: ...

    def handle(self, event: Event) -> None: ...

    def tick(self) -> None:
        """Let 1/60.15 of a second pass."""

    def frame(self) -> Surface | None:
        """The screen, or None if it is as it was at the last call."""


@dataclass(frozen=True)
class Monitor:
    number: int  # from 1
    name: str
    x: int
    y: int
    width: int
    height: int
    is_main: bool = False

    @property
    def bounds(self) -> Rect:
        return Rect.sized(self.x, self.y, self.width, self.height)


class Scaling(Enum):
    WHOLE = "whole"
    FILL = "fill"
    CRT = "crt"


class Machine(Protocol):
    """What the application may ask of the computer."""

    def play_sound(self, name: str, volume: float) -> None:
        """Start the sound resource of this name, at a volume from 0 to 1."""

    def play_music(self, name: str | None, volume: float, loop: bool = True) -> None:
        """Play the music resource of this name in place of any other, or none.

        With the name of the last call only the volume changes, so a piece that has ended does not start again.
        """

    def keep_awake(self, awake: bool) -> None:
        """Hold the screen saver off while there is something to watch, or stop."""

    def tick_promptly(self) -> None:
        """Something is going on off the screen, so the next ticks are wanted on time and not in batches."""

    def read_clipboard(self) -> str: ...

    def write_clipboard(self, text: str) -> None: ...

    def monitors(self) -> Sequence[Monitor]: ...

    def show_on(self, monitor: Monitor, *, fullscreen: bool) -> None: ...

    def label_monitors(self, shown: bool) -> None:
        """Have each monitor show its own number, or stop."""

    def set_scaling(self, scaling: Scaling) -> None: ...


@runtime_checkable
class FileDialogs(Protocol):
    """A machine whose files can be reached only through its own dialogs, as a browser's are."""

    def ask_to_open(self, suffixes: Collection[str], on_chosen: Callable[[Path], object]) -> None: ...

    def ask_to_save(self, name: str, on_chosen: Callable[[Path], object]) -> None: ...


class BareMachine:
    """A computer with no window and no speaker, for exports and tests. It remembers what it was asked."""

    def __init__(self, monitors: Sequence[Monitor] = (Monitor(1, "Built-in", 0, 0, 640, 480, is_main=True),)) -> None:
        self.attached = monitors
        self.sounds: list[str] = []
        self.music: str | None = None
        self.music_volume = 0.0
        self.music_loops = False
        self.awake = False
        self.clipboard = ""
        self.monitor = monitors[0]
        self.fullscreen = False
        self.labelled = False
        self.scaling = Scaling.WHOLE

    def play_sound(self, name: str, volume: float) -> None:
        self.sounds.append(name)

    def play_music(self, name: str | None, volume: float, loop: bool = True) -> None:
        self.music, self.music_volume, self.music_loops = name, volume, loop

    def keep_awake(self, awake: bool) -> None:
        self.awake = awake

    def tick_promptly(self) -> None:
        pass

    def read_clipboard(self) -> str:
        return self.clipboard

    def write_clipboard(self, text: str) -> None:
        self.clipboard = text

    def monitors(self) -> Sequence[Monitor]:
        return self.attached

    def show_on(self, monitor: Monitor, *, fullscreen: bool) -> None:
        self.monitor, self.fullscreen = monitor, fullscreen

    def label_monitors(self, shown: bool) -> None:
        self.labelled = shown

    def set_scaling(self, scaling: Scaling) -> None:
        self.scaling = scaling
