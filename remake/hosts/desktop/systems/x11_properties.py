"""The properties and messages of X11 windows, through which programs talk to each other."""

import ctypes
from collections.abc import Sequence
from typing import Any

from pyglet.libs.x11 import xlib

_ANY_TYPE = 0
_ALL_OF_IT = 1 << 28


def atom(connection: Any, name: str) -> int:
    return int(xlib.XInternAtom(connection, name.encode(), False))


def read_property(connection: Any, window: int, name: str, *, delete: bool = False) -> tuple[int, bytes]:
    """Its type and its bytes, or (0, b"") if the window has none."""
    kind, bits, count, rest = xlib.Atom(), ctypes.c_int(), ctypes.c_ulong(), ctypes.c_ulong()
    data = ctypes.POINTER(ctypes.c_ubyte)()
    results = map(ctypes.byref, (kind, bits, count, rest, data))
    xlib.XGetWindowProperty(connection, window, atom(connection, name), 0, _ALL_OF_IT, delete, _ANY_TYPE, *results)
    size = ctypes.sizeof(ctypes.c_ulong) if bits.value == 32 else bits.value // 8  # Xlib widens 32 bits to a long
    content = ctypes.string_at(data, count.value * size) if data else b""
    xlib.XFree(data)
    return kind.value, content


def write_property(connection: Any, window: int, name: int, kind: str, content: bytes | Sequence[int]) -> None:
    """Set it to bytes, or to 32-bit numbers."""
    if isinstance(content, bytes):
        bits, data = 8, ctypes.cast(ctypes.c_char_p(content), ctypes.POINTER(ctypes.c_ubyte))
    else:
        bits, data = 32, ctypes.cast((ctypes.c_ulong * len(content))(*content), ctypes.POINTER(ctypes.c_ubyte))
    kind_atom = atom(connection, kind)
    xlib.XChangeProperty(connection, window, name, kind_atom, bits, xlib.PropModeReplace, data, len(content))


def send_message(connection: Any, to: int, about: int, kind: str, numbers: Sequence[int], mask: int = 0) -> None:
    """Send a client message to one window about another, which is often the same."""
    event = xlib.XEvent()
    message = event.xclient
    message.type, message.window, message.format = xlib.ClientMessage, about, 32
    message.message_type = atom(connection, kind)
    message.data.l[: len(numbers)] = numbers
    xlib.XSendEvent(connection, to, False, mask, ctypes.byref(event))
    xlib.XFlush(connection)
