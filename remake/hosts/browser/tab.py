"""The Machine that is a tab in a browser. What it is asked goes to the page as notices."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import takewhile
from operator import eq

import numpy as np

from remake.hosts.browser.messages import Input, Paste, event_of
from remake.toolbox.description import Part, Role
from remake.toolbox.graphics.colours import BLACK, WHITE, unpack
from remake.toolbox.graphics.cursors import Cursor
from remake.toolbox.graphics.geometry import SCREEN, Point
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.machine import Application, Monitor, Scaling
from remake.toolbox.remote import Audience

_MONITOR = Monitor(1, "Browser", 0, 0, SCREEN.width, SCREEN.height, is_main=True)
_CURSOR_REACH = 16  # from its hot spot

Notice = dict[str, object]  # has a "kind", and is fit for JSON


class Tab:
    """It knows nothing of how its notices travel: `tell` takes each to the page."""

    kept_keys = "HNQRTW0+=-"  # for a browser's tabs, windows, reloading and zoom

    def __init__(self, tell: Callable[[Notice], object], audience: Audience, remembered: str = "") -> None:
        self.remembered = remembered
        self.clipboard = ""  # as it was last pasted or copied here, since a page may not look at it unasked
        self._send = tell
        self._standing: dict[str, Notice] = {}  # the notices that hold until another of their kind
        self._fullscreen: bool | None = None
        self._is_muted = False
        self._log: Sequence[str] = ()
        self._set("pastes", on=audience is Audience.OWNER)  # a guest's clipboard stays with the guest

    def reconnect(self, tell: Callable[[Notice], object]) -> None:
        """Go on with a page that has been told nothing yet."""
        self._send = tell
        for notice in self._standing.values():
            tell(notice)
        if self._log:
            self._tell("log", keep=0, add=self._log)

    def deliver(self, message: Input, application: Application) -> None:
        if isinstance(message, Paste):
            self.clipboard = message.text
        if event := event_of(message):
            application.handle(event)

    def play_sound(self, name: str, volume: float) -> None:
        if not self._is_muted:
            self._tell("sound", name=name, volume=round(volume, 2))

    def play_music(self, name: str | None, volume: float, loop: bool = True) -> None:
        if not self._is_muted:
            self._set("music", name=name, volume=round(volume, 2), loop=loop)

    def keep_awake(self, awake: bool) -> None:
        self._set("awake", on=awake)

    def tick_promptly(self) -> None:
        """This host never dozes."""

    def read_clipboard(self) -> str:
        return self.clipboard

    def write_clipboard(self, text: str) -> None:
        self.clipboard = text
        self._tell("copy", text=text)

    def monitors(self) -> Sequence[Monitor]:
        return (_MONITOR,)

    def show_on(self, monitor: Monitor, *, fullscreen: bool) -> None:
        """A page may fill the screen only after a click or a key, so the wish at launch is passed over."""
        if self._fullscreen not in (None, fullscreen):
            self.toggle_fullscreen()
        self._fullscreen = fullscreen

    def label_monitors(self, shown: bool) -> None:
        """There is only one."""

    def set_scaling(self, scaling: Scaling) -> None:
        self._set("scaling", whole=scaling is Scaling.WHOLE, tube=scaling is Scaling.CRT)

    def remember(self, text: str) -> None:
        self._set("remember", text=text)

    def set_title(self, title: str) -> None:
        self._set("title", text=title)

    def show_cursor(self, cursor: Cursor) -> None:
        self._set("cursor", shape=_shape_of(cursor))

    def show_description(self, parts: Sequence[Part]) -> None:
        """The menus and the log go by themselves, since they are long and change little."""
        self._set("menus", parts=[_plain(part) for part in parts if part.role is Role.MENU])
        self._show_log(next((part.options for part in parts if part.role is Role.LOG), ()))
        self._set("description", parts=[_plain(part) for part in parts if part.role not in (Role.MENU, Role.LOG)])

    def ask_for_paste(self) -> None:
        self._tell("paste")

    def mute(self) -> None:
        self._is_muted = True

    def toggle_fullscreen(self) -> None:
        self._tell("fullscreen")

    def download(self, name: str, text: str) -> None:
        self._tell("download", name=name, text=text)

    def _show_log(self, log: Sequence[str]) -> None:
        if log != self._log:
            kept = sum(takewhile(bool, map(eq, log, self._log)))
            self._tell("log", keep=kept, add=log[kept:])
            self._log = log

    def _tell(self, kind: str, **details: object) -> None:
        self._send({"kind": kind, **details})

    def _set(self, kind: str, **details: object) -> None:
        notice = {"kind": kind, **details}
        if notice != self._standing.get(kind):
            self._standing[kind] = notice
            self._send(notice)


def _plain(part: Part) -> dict[str, object]:
    """Fit for JSON, and without the fields that have their usual values."""
    lists = {"options": [*part.options], "spots": [*part.spots], "parts": [_plain(each) for each in part.parts]}
    fields = part._asdict() | lists | {"role": part.role.value, "act": None}
    return {name: value for name, value in fields.items() if value not in ([], Part._field_defaults.get(name))}


@cache
def _shape_of(cursor: Cursor) -> list[tuple[int, int, str]]:
    """Its pixels, counted from the hot spot. One that inverts what is under it is given as it looks on white."""
    on_white, on_black = (Surface(2 * _CURSOR_REACH, 2 * _CURSOR_REACH, ground) for ground in (WHITE, BLACK))
    for surface in (on_white, on_black):
        cursor.draw(surface, Point(_CURSOR_REACH, _CURSOR_REACH))
    colours = unpack(on_white.pixels)
    drawn = np.argwhere((on_white.pixels != WHITE) | (on_black.pixels != BLACK)).tolist()
    return [(x - _CURSOR_REACH, y - _CURSOR_REACH, f"#{colours[y, x].tobytes().hex()}") for y, x in drawn]
