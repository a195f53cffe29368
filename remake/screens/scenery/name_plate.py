"""The two lines that say who sits in a seat."""

from remake.screens.scenery import theme
from remake.screens.scenery.seating import Sitter
from remake.toolbox.appearance.shapes import fill_rounded
from remake.toolbox.graphics.colours import BLACK, Colour, rgb
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_GREEN, _RED = rgb(0x30D850), rgb(0xF88070)


def write_sitter(
    surface: Surface, sitter: Sitter, pen: Point, widths: tuple[int, int], headline: Colour, lesser: Colour
) -> None:
    """A name leads if it fits the first width. A longer one goes below its element, in small letters."""
    element, room = sitter.seat.title(), widths[1]
    if sitter.name and CHICAGO.width(sitter.name) <= widths[0]:
        first, second = sitter.name, sitter.subtitle
    else:
        first, second = element, sitter.name if sitter.name and not sitter.is_you else sitter.role
    theme.write_shadowed(surface, CHICAGO, first, pen, headline)
    pen, colour = pen.moved(1, 10), theme.CREAM if sitter.is_human else lesser
    if sitter.connected is not None:
        _draw_lamp(surface, pen.moved(3, -4), sitter.connected)
        pen, room = pen.moved(10, 0), room - 10
    if sitter.connected is False:
        colour, away = _RED, f"{second}, away"
        second = away if GENEVA_9.width(away) <= room else second
    GENEVA_9.draw(surface, GENEVA_9.fit(second, room), pen, colour)


def _draw_lamp(surface: Surface, centre: Point, lit: bool) -> None:
    """A friend's lamp is full and green while they are connected, and otherwise hollow and red."""
    lamp = Rect.around(centre, 7, 7)
    fill_rounded(surface, lamp, (2, 1), _GREEN if lit else _RED)
    fill_rounded(surface, lamp.inset(2 if lit else 1), (1,), theme.CREAM if lit else BLACK)
