"""A scrolling list with one selected row."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from remake.toolbox.appearance.current import SYSTEM_FONT, appearance
from remake.toolbox.appearance.shapes import pen_in
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.control import Common, Container, Control
from remake.toolbox.controls.scroll_bar import BAR_WIDTH, ScrollBar
from remake.toolbox.description import Part, Role
from remake.toolbox.events import Key, KeyDown, MouseDown
from remake.toolbox.graphics.colours import Colour
from remake.toolbox.graphics.fonts import Font
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Mask, Surface

if TYPE_CHECKING:
    from typing_extensions import Unpack

_TYPING_TICKS = 60  # a longer pause starts a new name
_AUTOSCROLL_TICKS = 3
_DESPOINTS_CHARTED_PAGE = 50  # rows


@lru_cache(maxsize=16384)
def folded(name: str) -> str:
    """A name as it is sorted and searched: without case or accents."""
    if name.isascii():
        return name.lower()
    return "".join(each for each in unicodedata.normalize("NFD", name.casefold()) if not unicodedata.combining(each))


def draw_condensed(surface: Surface, font: Font, text: str, rect: Rect, colour: Colour) -> None:
    """Draw a line in a rectangle. If it is too long, the system font closes up, and then its end is cut."""
    room = rect.width - 2
    # Geneva's letters would touch.
    line = _condensed(appearance().font, text, room) if font is SYSTEM_FONT else font.mask(font.fit(text, room))
    surface.stamp(line, pen_in(rect, font).moved(0, -font.ascent), colour)


@lru_cache(maxsize=256)
def _condensed(font: Font, text: str, room: int) -> Mask:
    shown = font.fit(text, room)
    if shown == text:
        return font.mask(shown)
    while len(longer := font.fit(text, room + len(shown))) > len(shown):  # each letter gives up a pixel
        shown = longer
    line, left = np.zeros((font.ascent + font.descent, font.width(shown)), np.bool_), 0
    for glyph in map(font.mask, shown):
        line[:, left : left + glyph.shape[1]] |= glyph
        left += glyph.shape[1] - 1
    return line


class ListBox(Control):
    """Its rectangle holds the frame and the scroll bar. Typing searches `rows`, even if `draw_row` draws them."""

    takes_typing = True

    def __init__(
        self,
        rect: Rect,
        rows: Sequence[str],
        selected: int | None = None,
        on_select: Callable[[int], object] | None = None,
        on_open: Callable[[int], object] | None = None,
        font: Font = SYSTEM_FONT,
        row_height: int = 16,
        draw_row: Callable[[Surface, int, Rect], object] | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(rect, **common)
        self.on_select = on_select
        self.on_open = on_open
        self.font = font
        self.headroom = 0  # for headings above the frame, which the focus ring goes round too
        self.row_height = row_height
        self.draw_row = draw_row or self._draw_text
        self.describe_row: Callable[[int], str] = lambda index: self._rows[index]
        self.bar = ScrollBar(rect._replace(left=rect.right - BAR_WIDTH), page=max(self._shown - 1, 1))
        self.selected: int | None = None
        self.rows = rows
        self._on_bar = False
        self._dragged_to: Point | None = None
        self._opening: int | None = None
        self._typed, self._typed_at = "", 0
        self.select(selected)

    @property
    def rows(self) -> Sequence[str]:
        return self._rows

    @rows.setter
    def rows(self, rows: Sequence[str]) -> None:
        self._rows = rows
        self._typed = ""
        self.bar.maximum = max(len(rows) - self._shown, 0)
        if self.selected is not None and self.selected >= len(rows):
            self.selected = None

    def select(self, index: int | None) -> None:
        """Select a row and bring it into view."""
        self.selected = index if index is not None and 0 <= index < len(self._rows) else None
        if self.selected is not None:
            self.reveal(self.selected)

    def reveal(self, index: int) -> None:
        self.bar.value = min(max(self.bar.value, index - self._shown + 1), index)

    def can_select(self, index: int) -> bool:
        return True

    def row_rect(self, index: int) -> Rect:
        top = self._area.top + (index - self.bar.value) * self.row_height
        return self._area._replace(top=top, bottom=top + self.row_height)

    def index_at(self, at: Point) -> int:
        return self.bar.value + max(at.y - self._area.top, 0) // self.row_height

    def attach(self, panel: Container) -> None:
        super().attach(panel)
        self.bar.attach(panel)

    def draw(self, surface: Surface) -> None:
        appearance().draw_well(surface, self.rect)
        for index in range(self.bar.value, min(self.bar.value + self._shown + 1, len(self._rows))):
            row = self.row_rect(index)
            with surface.clipped(row.overlap(self._area)):
                if index == self.selected:
                    surface.fill(row, appearance().highlight)
                self.draw_row(surface, index, row)
        self.bar.enabled = self.enabled
        self.bar.draw(surface)

    def draw_focus(self, surface: Surface) -> None:
        appearance().draw_list_focus(surface, self.rect._replace(top=self.rect.top - self.headroom))

    def describe(self) -> Sequence[Part]:
        """Of a very long list, the page of rows that holds the selection, and a page on either side."""
        first = max((self.selected or 0) // _DESPOINTS_CHARTED_PAGE - 1, 0) * _DESPOINTS_CHARTED_PAGE
        rows = [
            self.describe_row(index) for index in range(len(self._rows))[first : first + 3 * _DESPOINTS_CHARTED_PAGE]
        ]
        selected = None if self.selected is None else self.selected - first

        def choose(row: int) -> None:
            self.take_focus()
            self._choose(first + row)

        return [Part(Role.LIST, "", selected, rows, act=choose, enabled=self.enabled)]

    def press(self, event: MouseDown) -> None:
        self._on_bar = self.bar.rect.contains(event.at)
        if self._on_bar:
            self.bar.press(event)
            return
        index = self.index_at(event.at)
        self._opening = index if self.desktop.double_click and index == self.selected else None
        self._dragged_to = event.at
        self._choose(index)

    def drag(self, at: Point) -> None:
        if self._on_bar:
            self.bar.drag(at)
        else:
            self._dragged_to = at
            if self._area.contains(at):
                self._choose(self.index_at(at))

    def release(self, at: Point) -> None:
        opening = self._opening
        if self._on_bar:
            self.bar.release(at)
        self.abandon_press()
        if self.on_open and opening is not None and opening == self.selected:
            self.on_open(opening)

    def abandon_press(self) -> None:
        self.bar.abandon_press()
        self._dragged_to = self._opening = None

    def tick(self) -> None:
        self.bar.tick()
        if self._dragged_to and self.desktop.ticks % _AUTOSCROLL_TICKS == 0:
            if self._dragged_to.y < self.rect.top:
                self._choose(self.bar.value - 1)
            elif self._dragged_to.y >= self.rect.bottom:
                self._choose(self.bar.value + self._shown)

    def scroll(self, rows: int) -> bool:
        return self.bar.scroll(rows)

    def key(self, event: KeyDown) -> bool:
        if event.command:
            return False
        if isinstance(event.key, str):
            return self._type(event.key)
        if event.key is Key.RETURN and self.on_open and self.selected is not None:
            self.on_open(self.selected)
            return True
        return self._step(event.key)

    def balloon_at(self, at: Point) -> Balloon | None:
        return self.bar.balloon_at(at) if self.bar.rect.contains(at) else super().balloon_at(at)

    @property
    def _area(self) -> Rect:
        return self.rect.inset(1)._replace(right=self.rect.right - BAR_WIDTH)

    @property
    def _shown(self) -> int:
        return max(self._area.height // self.row_height, 1)

    def _draw_text(self, surface: Surface, index: int, row: Rect) -> None:
        draw_condensed(
            surface,
            self.font,
            self._rows[index],
            row._replace(left=row.left + 4),
            appearance().text_colour(self.enabled),
        )

    def _choose(self, index: int) -> None:
        if not 0 <= index < len(self._rows):
            return
        self.reveal(index)
        if index != self.selected and self.can_select(index):
            self.selected = index
            if self.on_select:
                self.on_select(index)

    def _step(self, key: Key) -> bool:
        count = len(self._rows)
        steps = {Key.UP: 1, Key.PAGE_UP: self.bar.page, Key.HOME: count}
        steps |= {Key.DOWN: 1, Key.PAGE_DOWN: self.bar.page, Key.END: count}
        if key not in steps:
            return False
        if key in (Key.UP, Key.PAGE_UP, Key.HOME):
            beyond = range(count if self.selected is None else self.selected)[::-1]
        else:
            beyond = range(0 if self.selected is None else self.selected + 1, count)
        if reached := [index for index in beyond if self.can_select(index)][: steps[key]]:
            self._choose(reached[-1])
        return True

    def _type(self, character: str) -> bool:
        """Select the first row that starts with what has been typed, or else the next in the alphabet."""
        if self.desktop.ticks - self._typed_at > _TYPING_TICKS:
            self._typed = ""
        if character == " " and not self._typed:
            return False
        self._typed, self._typed_at = self._typed + folded(character), self.desktop.ticks
        names = [(folded(name), index) for index, name in enumerate(self._rows) if self.can_select(index)]
        if names:
            following = min((entry for entry in names if entry[0] >= self._typed), default=max(names))
            self._choose(next((index for name, index in names if name.startswith(self._typed)), following[1]))
        return True
