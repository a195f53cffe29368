"""The properties of X11 windows, through which programs talk to each other."""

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
    content = ctypes.string_at(data, count.value * bits.value // 8) if data else b""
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
