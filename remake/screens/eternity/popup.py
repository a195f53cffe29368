"""The small windows that open in the middle of an animation."""

from collections.abc import Iterator
from functools import partial

from remake.screens.scenery.sprites import Painter
from remake.toolbox.appearance.base import Kind, WindowFrame
from remake.toolbox.appearance.current import appearance
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.zoom import ZOOM_TICKS, draw_zoom


def popup(title: str, content: Picture, rect: Rect) -> Painter:
    def paint(surface: Surface) -> None:
        appearance().draw_window(surface, rect, WindowFrame(Kind.DOCUMENT, title))
        surface.draw(content, rect.origin)

    return paint


def zoom(source: Point, rect: Rect) -> Iterator[Painter]:
    """The Finder's growing outlines, from a place on the board to a window."""
    for tick in range(1, ZOOM_TICKS + 1):
        yield partial(draw_zoom, source=source, goal=rect, tick=tick)
