"""Headings for a list, and text set under them."""

from collections.abc import Sequence
from typing import NamedTuple

from remake.toolbox.appearance.current import appearance
from remake.toolbox.graphics.colours import BLACK, Colour, mac
from remake.toolbox.graphics.fonts import GENEVA_9, Font
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

ASIDE = mac(0x555555)  # for lesser words, which must read on a selected row too

HEADROOM = 23  # the height of the headings, but for the line that they share with the list

_PADDING = 6


class Column(NamedTuple):
    heading: str
    left: int
    right: int
    is_figures: bool = False  # which are set to the right
    is_sorted: bool = False  # the rows are in its order

    @property
    def inside(self) -> range:
        return range(self.left + _PADDING, self.right - _PADDING)

    def write(self, surface: Surface, text: str, baseline: int, font: Font = GENEVA_9, colour: Colour = BLACK) -> None:
        text = font.fit(text, len(self.inside))
        left = self.inside.stop - font.width(text) if self.is_figures else self.inside.start
        font.draw(surface, text, Point(left, baseline), colour)


def draw_headings(surface: Surface, columns: Sequence[Column], frame: Rect) -> int:
    """On top of a list's frame. The last reaches over the scroll bar. Returns their baseline."""
    cells = frame._replace(top=frame.top - HEADROOM, bottom=frame.top + 1)
    baseline = cells.bottom - 9
    for column in columns:
        right = frame.right if column is columns[-1] else column.right
        appearance().draw_list_heading(surface, cells._replace(left=column.left, right=right), column.is_sorted)
        column.write(surface, column.heading, baseline)
    return baseline
