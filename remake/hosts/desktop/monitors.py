"""The connection to the display, and the monitors on it."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Any

import pyglet

from remake.hosts.desktop.errors import NoDisplay
from remake.toolbox.machine import Monitor

# pyglet reads these as its other modules are imported, and every path into the host starts here.
pyglet.options.shadow_window = False
pyglet.options.debug_gl = False
pyglet.options.search_local_libs = False  # or it would load libraries from the current folder

_VERSIONS = {"GL": 1, "X11": 6, "Xext": 6, "Xinerama": 1, "Xrandr": 2, "Xrender": 1, "Xxf86vm": 1}  # of libraries


@cache
def display() -> Any:
    try:
        if sys.platform not in ("darwin", "win32"):
            _mend_x11()
        return pyglet.display.get_display()
    except Exception as error:  # a missing library, a refused connection: each system has its own kinds
        raise NoDisplay from error


def attached_monitors() -> tuple[Monitor, ...]:
    return arranged(
        Monitor(0, s.get_monitor_name(), s.x, s.y, s.width, s.height, bool(getattr(s, "is_primary", False)))
        for s in display().get_screens()
    )


def arranged(outputs: Iterable[Monitor]) -> tuple[Monitor, ...]:
    """Numbered from left to right, with mirrors counted once and exactly one main monitor."""
    distinct: list[Monitor] = []
    for output in sorted(outputs, key=lambda each: (-each.width * each.height, not each.is_main, each.name)):
        if output.bounds.is_empty:
            continue
        for index, larger in enumerate(distinct):
            if larger.bounds.overlap(output.bounds) == output.bounds:
                distinct[index] = replace(larger, is_main=larger.is_main or output.is_main)
                break
        else:
            distinct.append(output)
    distinct.sort(key=lambda each: (each.x, each.y))
    main = max(distinct, key=lambda each: (each.is_main, each.x == each.y == 0), default=None)
    return tuple(replace(each, number=number, is_main=each is main) for number, each in enumerate(distinct, 1))


def _mend_x11() -> None:
    from pyglet.lib import loader

    if sys.platform == "linux":  # pyglet would run ldconfig to find each one
        search = loader.find_library
        loader.find_library = lambda name: f"lib{name}.so.{_VERSIONS[name]}" if name in _VERSIONS else search(name)

    from pyglet.display import xlib
    from pyglet.libs.x11 import xrandr

    xlib.XlibScreen.get_dpi = lambda _: 96  # it fails on a fractional Xft.dpi, and we count in pixels anyway
    if xrandr.lib:
        # The first makes the server probe every socket, which can freeze the whole desktop for a moment.
        xrandr.XRRGetScreenResources = xrandr.XRRGetScreenResourcesCurrent
    else:
        xlib._have_xrandr = False
