"""Zoom rectangles: the dotted outlines that grow from where a window was asked for to where it opens."""

from typing import NamedTuple

from remake.toolbox.appearance.shapes import dotted
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Window

ZOOM_TICKS = 10
_TRAIL = 3  # how many outlines show at once


class Zoom(NamedTuple):
    """A window that is open and takes input, but still shows only as growing outlines."""

    window: Window
    source: Point
    tick: int = 1


def draw_zoom(surface: Surface, source: Point, goal: Rect, tick: int) -> None:
    """The outlines at a tick from 1 to ZOOM_TICKS."""
    for step in range(max(tick - _TRAIL, 0) + 1, tick + 1):
        part = step / ZOOM_TICKS
        outline = Rect(*source.toward(goal.origin, part), *source.toward(Point(goal.right, goal.bottom), part))
        surface.invert(dotted(outline), outline.origin)
