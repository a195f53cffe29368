"""Holding off the screen savers of Linux: the X server's own, and those of desktops such as GNOME and KDE."""

import contextlib
from typing import Any

from pyglet.libs.x11 import xlib

_SERVICE = "org.freedesktop.ScreenSaver"


class ScreenSaver:
    def __init__(self, connection: Any, application: str) -> None:
        self._connection, self._application = connection, application
        self._request: contextlib.ExitStack | None = None

    def hold_off(self) -> None:
        xlib.XResetScreenSaver(self._connection)
        if self._request is None:
            self._request = contextlib.ExitStack()
            with contextlib.suppress(Exception):  # many a desktop has no bus, and jeepney has no one error for that
                self._ask_the_desktop(self._request)

    def allow(self) -> None:
        if self._request is not None:
            self._request.close()
            self._request = None

    def _ask_the_desktop(self, request: contextlib.ExitStack) -> None:
        """It grants this for as long as the connection is open, so not even a kill leaves the screen on for good."""
        from jeepney import DBusAddress, new_method_call
        from jeepney.io.blocking import open_dbus_connection

        service = DBusAddress("/org/freedesktop/ScreenSaver", bus_name=_SERVICE, interface=_SERVICE)
        bus = request.enter_context(open_dbus_connection("SESSION"))
        bus.send(new_method_call(service, "Inhibit", "ss", (self._application, "Showing a game")))
