"""The small windows that open in the middle of an animation."""

from collections.abc import Iterator
from functools import partial

from remake.screens.scenery.renderer import parts
from remake.screens.scenery.sprites import Painter
from remake.toolbox.appearance.base import Kind, WindowFrame
from remake.toolbox.appearance.current import appearance
from remake.toolbox.appearance.shapes import dotted
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

_ZOOM_TICKS = 10


def popup(title: str, content: Picture, rect: Rect) -> Painter:
    def paint(surface: Surface) -> None:
        appearance().draw_window(surface, rect, WindowFrame(Kind.DOCUMENT, title))
        surface.draw(content, rect.origin)

    return paint


def zoom(source: Point, rect: Rect) -> Iterator[Painter]:
    """The Finder's growing outlines, from a place on the board to a window."""
    outlines = [
        Rect(*source.toward(rect.origin, part), *source.toward(Point(rect.right, rect.bottom), part))
        for part in parts(_ZOOM_TICKS)
    ]
    for count in range(1, _ZOOM_TICKS + 1):
        yield partial(_draw_outlines, outlines[max(0, count - 3) : count])


def _draw_outlines(outlines: list[Rect], surface: Surface) -> None:
    for outline in outlines:
        surface.invert(dotted(outline), outline.origin)
