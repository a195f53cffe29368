"""Headings for a list, and text set under them."""

from collections.abc import Sequence
from typing import NamedTuple

from remake.toolbox.appearance.current import appearance
from remake.toolbox.graphics.colours import BLACK, Colour, mac
from remake.toolbox.graphics.fonts import GENEVA_9, Font
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

ASIDE = mac(0x555555)  # for lesser words, which must read on a selected row too

_PADDING = 6


class Column(NamedTuple):
    heading: str
    left: int
    right: int
    is_figures: bool = False  # which are set to the right

    @property
    def inside(self) -> range:
        return range(self.left + _PADDING, self.right - _PADDING)

    def write(self, surface: Surface, text: str, baseline: int, font: Font = GENEVA_9, colour: Colour = BLACK) -> None:
        text = font.fit(text, len(self.inside))
        left = self.inside.stop - font.width(text) if self.is_figures else self.inside.start
        font.draw(surface, text, Point(left, baseline), colour)


def draw_headings(surface: Surface, columns: Sequence[Column], frame: Rect) -> int:
    """Above a list's frame, clear of its focus ring. The last reaches over the scroll bar. Returns their baseline."""
    cells = frame._replace(top=frame.top - 20, bottom=frame.top - 3)
    baseline = cells.bottom - 5
    for column in columns:
        right = frame.right if column is columns[-1] else column.right + 1
        appearance().draw_bevel_button(surface, cells._replace(left=column.left, right=right))
        column.write(surface, column.heading, baseline, GENEVA_9.bold)
    return baseline


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
