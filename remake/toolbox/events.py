"""What the host tells the application. Points are on the 640×480 screen, and outside it during a long drag."""

from dataclasses import dataclass
from enum import Enum, auto

from remake.toolbox.graphics.geometry import Point

TICKS_PER_SECOND = 60.15


class Key(Enum):
    """The keys that type no character."""

    RETURN = auto()  # Enter too
    ESCAPE = auto()
    TAB = auto()
    BACKSPACE = auto()
    DELETE = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    HOME = auto()
    END = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()


@dataclass(frozen=True)
class KeyDown:
    """A key went down, or repeats. No event tells of its release, so no key can stick."""

    key: Key | str  # a string is the one character that the user's layout types; lower case with Command
    command: bool = False  # Ctrl on Linux and Windows
    shift: bool = False
    option: bool = False  # Alt on Linux and Windows


@dataclass(frozen=True)
class MouseDown:
    at: Point
    shift: bool = False


@dataclass(frozen=True)
class MouseUp:
    at: Point


@dataclass(frozen=True)
class MouseMoved:
    at: Point


@dataclass(frozen=True)
class MouseLeft:
    """The pointer is no longer over the screen."""


@dataclass(frozen=True)
class Scrolled:
    at: Point
    rows: int  # positive towards the end


@dataclass(frozen=True)
class CapsLock:
    """Sent when the lock changes, with or without the focus, and at launch if it is on."""

    on: bool


@dataclass(frozen=True)
class Focus:
    """The application came to the front or left it. A press in progress gets no MouseUp after leaving."""

    active: bool


@dataclass(frozen=True)
class MonitorsChanged:
    """A monitor came, went or moved."""


@dataclass(frozen=True)
class QuitRequested:
    """The window's close box, or the system, asks the application to end."""


Event = (
    KeyDown
    | MouseDown
    | MouseUp
    | MouseMoved
    | MouseLeft
    | Scrolled
    | CapsLock
    | Focus
    | MonitorsChanged
    | QuitRequested
)
