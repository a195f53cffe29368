"""The real computer: window, monitors, keyboard and sound. pyglet loads only when one of these functions is called."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from remake.hosts.desktop.errors import HostError, NoDisplay, NoOpenGL

if TYPE_CHECKING:
    from remake.hosts.desktop.host import Host
    from remake.toolbox.machine import Monitor

__all__ = ["HostError", "NoDisplay", "NoOpenGL", "list_monitors", "open_host"]


def list_monitors() -> tuple[Monitor, ...]:
    """The monitors, from left to right. Raises NoDisplay, and needs no OpenGL."""
    from remake.hosts.desktop.monitors import attached_monitors

    monitors = attached_monitors()
    if not monitors:
        raise NoDisplay
    return monitors


def open_host(*, scale: int | None, mute: bool, meanwhile: Callable[[], object] | None = None) -> Host:
    """A Machine whose window appears at its first `show_on`. Raises NoDisplay or NoOpenGL.

    The graphics driver is slow to start, so `meanwhile` runs beside it, in a thread that has ended on return.
    """
    monitors = list_monitors()
    try:
        from remake.hosts.desktop.host import Host
    except ImportError as error:  # pyglet loads the OpenGL library as it is imported
        raise NoOpenGL(error) from error
    helper = threading.Thread(target=meanwhile)
    helper.start()
    try:
        return Host(monitors, scale=scale, mute=mute)
    finally:
        helper.join()
