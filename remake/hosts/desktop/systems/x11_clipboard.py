"""The X11 clipboard. pyglet's cuts text that is not ASCII, drops long text, and waits for ever on a hung owner."""

import ctypes
import select
import time
from typing import Any

from pyglet.libs.x11 import xlib

from remake.hosts.desktop.systems.x11_properties import atom, read_property, write_property

_PATIENCE = 3.0  # seconds for the owner to hand over all of its text
_LONGEST = 16 << 20  # bytes; more than any game
_INBOX = "ETERNITY_PASTE"
_TEXT_TYPES = ("UTF8_STRING", "text/plain;charset=utf-8", "text/plain", "STRING")


class Clipboard:
    def __init__(self, connection: Any, window: int) -> None:
        self._connection, self._window = connection, window
        self._text = ""

    def write(self, text: str) -> None:
        self._text = text
        xlib.XSetSelectionOwner(self._connection, self._atom("CLIPBOARD"), self._window, xlib.CurrentTime)

    def read(self) -> str:
        if xlib.XGetSelectionOwner(self._connection, self._atom("CLIPBOARD")) == self._window:
            return self._text
        deadline = time.monotonic() + _PATIENCE
        try:
            if data := self._fetch("UTF8_STRING", deadline):
                return data.decode(errors="replace")
            return self._fetch("STRING", deadline).decode("latin-1")
        except TimeoutError:
            return ""

    def answer(self, event: Any) -> None:
        """Hand our text to a program that pastes."""
        request = event.xselectionrequest
        inbox = request.property or request.target
        offered = {self._atom(name): name for name in _TEXT_TYPES}
        if request.target == self._atom("TARGETS"):
            write_property(self._connection, request.requestor, inbox, "ATOM", [request.target, *offered])
        elif kind := offered.get(request.target):
            data = self._text.encode("latin-1" if kind == "STRING" else "utf-8", errors="replace")
            write_property(self._connection, request.requestor, inbox, kind, data)
        else:
            inbox = 0
        reply = xlib.XEvent()
        notice = reply.xselection
        notice.type, notice.requestor, notice.time = xlib.SelectionNotify, request.requestor, request.time
        notice.selection, notice.target, notice.property = request.selection, request.target, inbox
        xlib.XSendEvent(self._connection, request.requestor, False, 0, ctypes.byref(reply))

    def _fetch(self, kind: str, deadline: float) -> bytes:
        names = map(self._atom, ("CLIPBOARD", kind, _INBOX))
        xlib.XConvertSelection(self._connection, *names, self._window, xlib.CurrentTime)
        if not self._await(xlib.SelectionNotify, deadline).xselection.property:
            return b""
        sent_as, data = self._empty_inbox()
        return self._fetch_pieces(deadline) if sent_as == self._atom("INCR") else data

    def _fetch_pieces(self, deadline: float) -> bytes:
        """Long text comes in pieces, each when the last has been taken, and ends with an empty one."""
        data = bytearray()
        while len(data) < _LONGEST:
            self._await(xlib.PropertyNotify, deadline)
            sent_as, piece = self._empty_inbox()
            if sent_as and not piece:
                break
            data += piece
        return bytes(data)

    def _empty_inbox(self) -> tuple[int, bytes]:
        return read_property(self._connection, self._window, _INBOX, delete=True)

    def _await(self, kind: int, deadline: float) -> Any:
        event = xlib.XEvent()
        while not xlib.XCheckTypedWindowEvent(self._connection, self._window, kind, ctypes.byref(event)):
            if time.monotonic() > deadline:
                raise TimeoutError
            select.select([xlib.XConnectionNumber(self._connection)], [], [], 0.05)
        return event

    def _atom(self, name: str) -> int:
        return atom(self._connection, name)
