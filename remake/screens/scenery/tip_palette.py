"""The strip below a table, as a floating palette."""

from functools import cache

import numpy as np

from remake.toolbox.appearance.current import appearance
from remake.toolbox.graphics.colours import BLACK, mac
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.graphics.surface import Mask, Surface

_BAR = 9  # a long, low palette had its drag bar at the left
_DOTS = mac(0x777777)
_LAMP = 23


def draw_palette(surface: Surface, rect: Rect) -> Rect:
    """With a shadow one pixel beyond the rectangle. Returns the inside."""
    surface.fill(rect.moved(1, 1), BLACK)
    surface.fill(rect, BLACK)
    inside = rect.inset(1)
    bar, body = inside._replace(right=inside.left + _BAR), inside._replace(left=inside.left + _BAR + 1)
    for part in (bar, body):
        with surface.clipped(part):  # a bevel button's own outline gives way to the palette's
            appearance().draw_bevel_button(surface, part.inset(-1))
    grip = bar.inset(2)
    surface.stamp(_dots(grip.width, grip.height), grip.origin, _DOTS)
    return body.inset(1)


def draw_tip(surface: Surface, rect: Rect, text: str, right: int) -> None:
    """The words end at `right`, which leaves room for a button."""
    inside = draw_palette(surface, rect)
    surface.draw_centred(picture("lamp"), Point(inside.left + _LAMP // 2, inside.centre.y))
    words = inside._replace(left=inside.left + _LAMP + 1, right=right)
    height = min(len(GENEVA_9.wrap(text, words.width)) * GENEVA_9.line_height, words.height)
    GENEVA_9.draw_wrapped(surface, text, words._replace(top=words.centre.y - height // 2))


@cache
def _dots(width: int, height: int) -> Mask:
    rows, columns = np.indices((height, width))
    dots: Mask = (rows % 2 == 0) & (columns % 2 == 0)
    return dots
