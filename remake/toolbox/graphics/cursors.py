"""The pointer, which we draw ourselves so that it has the screen's pixels and fades with it."""

from enum import Enum

from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.icons import CLEAR, icon, text_art
from remake.toolbox.graphics.surface import Surface


class Cursor(Enum):
    ARROW = "arrow", Point(1, 1)
    WATCH = "watch", Point(5, 8)
    I_BEAM = "i-beam", Point(3, 4)

    def draw(self, surface: Surface, at: Point) -> None:
        name, hot_spot = self.value
        corner = at.moved(-hot_spot.x, -hot_spot.y)
        if self is Cursor.I_BEAM:
            surface.invert(text_art(name) != CLEAR, corner)
        else:
            surface.draw(icon(name), corner)
