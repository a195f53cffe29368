"""Files dropped on the window, by the XDND protocol.

pyglet's version raises on a drag that offers three types or fewer, and never tells the source that it has finished.
"""

import array
import os
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote_to_bytes

from pyglet.libs.x11 import xlib

from remake.hosts.desktop.systems.x11_properties import atom, read_property, send_message, write_property

_VERSION = 5
_FILES = "text/uri-list"
_INBOX = "ETERNITY_DROP"


class DropTarget:
    def __init__(self, connection: Any, window: int, on_drop: Callable[[list[str]], None]) -> None:
        self._connection, self._window, self._on_drop = connection, window, on_drop
        self._source = 0  # the window that the drag comes from
        self._has_files = False

    def advertise(self) -> None:
        write_property(self._connection, self._window, self._atom("XdndAware"), "ATOM", [_VERSION])

    def follow(self, event: Any) -> None:
        """Take a client message, which may be a step of a drag."""
        kind, (source, flags, *rest) = event.xclient.message_type, event.xclient.data.l
        if kind == self._atom("XdndEnter"):
            offered = (
                array.array("L", read_property(self._connection, source, "XdndTypeList")[1]) if flags & 1 else rest
            )
            self._source, self._has_files = source, self._atom(_FILES) in offered
        elif kind == self._atom("XdndPosition"):
            self._reply("XdndStatus", self._has_files, 0, 0, self._action())
        elif kind == self._atom("XdndDrop") and self._has_files:
            names = map(self._atom, ("XdndSelection", _FILES, _INBOX))
            xlib.XConvertSelection(self._connection, *names, self._window, rest[0])
        elif kind == self._atom("XdndDrop"):
            self._reply("XdndFinished", False, 0)

    def receive(self, event: Any) -> None:
        """Take a selection's contents, which may be the list of dropped files."""
        if event.xselection.selection == self._atom("XdndSelection"):
            _, uris = read_property(self._connection, self._window, _INBOX, delete=True)
            self._reply("XdndFinished", bool(uris), self._action())
            self._on_drop(paths_in(uris))

    def _action(self) -> int:
        return self._atom("XdndActionCopy") if self._has_files else 0

    def _reply(self, kind: str, *numbers: int) -> None:
        send_message(self._connection, self._source, self._source, kind, [self._window, *numbers])

    def _atom(self, name: str) -> int:
        return atom(self._connection, name)


def paths_in(uris: bytes) -> list[str]:
    """The files in a list of addresses, which may be written file:/path, file:///path or file://host/path."""
    places = (line.removeprefix(b"file:") for line in uris.splitlines() if line.startswith(b"file:/"))
    paths = (b"/" + place[2:].partition(b"/")[2] if place.startswith(b"//") else place for place in places)
    return [os.fsdecode(unquote_to_bytes(path).partition(b"\0")[0]) for path in paths]
