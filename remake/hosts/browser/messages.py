"""What a page says, as JSON, and the events that it stands for. resources/web/input.js writes it."""

from dataclasses import replace
from typing import Annotated

import msgspec
from msgspec import Meta

from remake.toolbox import events
from remake.toolbox.events import Event, Key
from remake.toolbox.graphics.geometry import Point

_Coordinate = Annotated[int, Meta(ge=-2000, le=2000)]  # a drag may leave the screen
_Word = Annotated[str, Meta(max_length=64)]

_KEYS = {
    "Enter": Key.RETURN,
    "Escape": Key.ESCAPE,
    "Tab": Key.TAB,
    "Backspace": Key.BACKSPACE,
    "Delete": Key.DELETE,
    "ArrowLeft": Key.LEFT,
    "ArrowRight": Key.RIGHT,
    "ArrowUp": Key.UP,
    "ArrowDown": Key.DOWN,
    "Home": Key.HOME,
    "End": Key.END,
    "PageUp": Key.PAGE_UP,
    "PageDown": Key.PAGE_DOWN,
}


class _Message(msgspec.Struct, tag_field="kind", tag=str.lower, forbid_unknown_fields=True, frozen=True):
    pass


class Hello(_Message, frozen=True):
    """The first message."""

    key: _Word
    page: _Word = ""  # a name that the page gave itself when it loaded
    by_itself: bool = False  # it is coming back after a dropped link, and nobody has clicked
    remembered: str = ""


class Taken(_Message, frozen=True):
    """The last frame is on the canvas."""


class Paste(_Message, frozen=True):
    text: str


class _Pointed(_Message, frozen=True):
    x: _Coordinate
    y: _Coordinate

    @property
    def at(self) -> Point:
        return Point(self.x, self.y)


class Down(_Pointed, frozen=True):
    shift: bool = False


class Up(_Pointed, frozen=True):
    pass


class Move(_Pointed, frozen=True):
    pass


class Scroll(_Pointed, frozen=True):
    rows: Annotated[int, Meta(ge=-100, le=100)]


class Leave(_Message, frozen=True):
    pass


class Press(_Message, frozen=True):
    key: _Word
    us_key: Annotated[str, Meta(pattern=r"\A[ -~]?\Z")] = ""
    command: bool = False
    shift: bool = False
    option: bool = False
    repeat: bool = False


class Caps(_Message, frozen=True):
    on: bool


class Focus(_Message, frozen=True):
    active: bool


class Use(_Message, frozen=True):
    """A part of the description was pushed or set."""

    key: _Word
    value: bool | int | Annotated[str, Meta(max_length=1000)] | None = None


class Manner(_Message, frozen=True):
    by_finger: bool
    by_text: bool


Input = Use | Manner | Paste | Down | Up | Move | Scroll | Leave | Press | Caps | Focus

MALFORMED = msgspec.DecodeError, RecursionError  # what reading may raise
read_hello = msgspec.json.Decoder(Hello).decode
_DECODER: msgspec.json.Decoder[Input | Taken] = msgspec.json.Decoder(Input | Taken)
read_message = _DECODER.decode


def event_of(message: Input) -> Event | None:
    match message:
        case Down():
            return events.MouseDown(message.at, message.shift)
        case Up():
            return events.MouseUp(message.at)
        case Move():
            return events.MouseMoved(message.at)
        case Scroll():
            return events.Scrolled(message.at, message.rows)
        case Leave():
            return events.MouseLeft()
        case Press():
            return _key_down(message)
        case Caps():
            return events.CapsLock(message.on)
        case Focus():
            return events.Focus(message.active)
        case Use():
            return events.Used(message.key, message.value)
        case Manner():
            return events.Manner(message.by_finger, message.by_text)
        case Paste():
            return events.KeyDown("v", command=True)


def _key_down(press: Press) -> events.KeyDown | None:
    if press.key not in _KEYS and not (len(press.key) == 1 and press.key.isprintable()):
        return None
    key = _KEYS.get(press.key, press.key)
    event = events.KeyDown(key, press.command, press.shift, press.option, press.repeat, press.us_key)
    return replace(event, key=event.shortcut) if press.command else event
