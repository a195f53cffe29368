"""What the host tells the application. Points are on the 640×480 screen, and outside it during a long drag."""

from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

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
    repeat: bool = False  # the key is being held, and was not pressed anew
    us_key: str = field(default="", compare=False)  # what the key in this place types on a US keyboard, without Shift

    @property
    def shortcut(self) -> Key | str:
        """What the key stands for in a game, on any layout: "d" for D and for Russian В, "2" for French é.

        Anything else stands for itself.
        """
        if isinstance(self.key, Key):
            return self.key
        unshifted_digit_row = self.us_key.isdigit() and not self.shift and not self.key.isalnum()
        if self.us_key and (unshifted_digit_row or not self.key.isascii()):
            return self.us_key
        return self.key.lower()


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
class Used:
    """A part of the screen's description was pushed, or set to a value."""

    key: str
    value: bool | int | str | None = None


@dataclass(frozen=True)
class Manner:
    """How the user is working the application. Until this is sent, it is by mouse and picture."""

    by_finger: bool = False
    by_text: bool = False  # the description is in sight


@dataclass(frozen=True)
class MonitorsChanged:
    """A monitor came, went or moved."""


@dataclass(frozen=True)
class FullScreenChanged:
    """The host has entered or left full screen by itself, or could not do as it was asked. Browsers do this."""

    on: bool


@dataclass(frozen=True)
class OpenRequested:
    """A file was dropped on the window, or the system asks for it to be opened. It may be anything, even a folder."""

    path: Path


@dataclass(frozen=True)
class QuitRequested:
    """The window's close box, or the system, asks the application to end.

    In a shutdown the process may be gone as soon as this is handled, so whatever must be kept is written at once.
    """


Event = (
    KeyDown
    | MouseDown
    | MouseUp
    | MouseMoved
    | MouseLeft
    | Scrolled
    | CapsLock
    | Focus
    | Used
    | Manner
    | MonitorsChanged
    | FullScreenChanged
    | OpenRequested
    | QuitRequested
)
