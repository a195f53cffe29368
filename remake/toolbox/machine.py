"""The boundary between the application and the computer that runs it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Protocol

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

    def read_clipboard(self) -> str: ...

    def write_clipboard(self, text: str) -> None: ...

    def monitors(self) -> Sequence[Monitor]: ...

    def show_on(self, monitor: Monitor, *, fullscreen: bool) -> None: ...

    def label_monitors(self, shown: bool) -> None:
        """Have each monitor show its own number, or stop."""

    def set_scaling(self, scaling: Scaling) -> None: ...


class BareMachine:
    """A computer with no window and no speaker, for exports and tests. It remembers what it was asked."""

    def __init__(self, monitors: Sequence[Monitor] = (Monitor(1, "Built-in", 0, 0, 640, 480, is_main=True),)) -> None:
        self.attached = monitors
        self.sounds: list[str] = []
        self.clipboard = ""
        self.monitor = monitors[0]
        self.fullscreen = False
        self.labelled = False
        self.scaling = Scaling.WHOLE

    def play_sound(self, name: str, volume: float) -> None:
        self.sounds.append(name)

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
