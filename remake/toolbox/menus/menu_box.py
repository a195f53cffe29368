"""The box of items that an open menu shows."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from remake.toolbox.appearance.current import SYSTEM_FONT, appearance
from remake.toolbox.appearance.shapes import DOWN_TRIANGLE
from remake.toolbox.balloons import Balloon
from remake.toolbox.graphics.colours import BLACK, WHITE, Colour
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.menus.menu import BELOW_MENU_BAR, DIVIDER, Item

ITEM_HEIGHT = 16
_ICON_ROOM = 20
_ROOM = Rect(4, BELOW_MENU_BAR.top, SCREEN.right - 4, SCREEN.bottom - 4)


def draw_entry(surface: Surface, row: Rect, text: str, icon: Picture | None, colour: Colour) -> None:
    """Draw the icon and text of an item, cut to a rectangle."""
    left = row.left
    if icon:
        surface.draw_centred(icon, Point(left + 8, row.top + 8))
        left += _ICON_ROOM
    SYSTEM_FONT.draw(surface, SYSTEM_FONT.fit(text, row.right - left), Point(left, row.top + 12), colour)


def _width(item: Item, shortcut: str) -> int:
    text = appearance().menu_indent + (_ICON_ROOM if item.icon else 0) + SYSTEM_FONT.width(item.text)
    return text + 10 + (appearance().menu_key_room if shortcut else 0)


class MenuBox:
    """It lies as near to `at` as the screen allows. If it is too long for the screen, it scrolls.

    It does not show the Command keys in `kept_keys`, which would not work.
    """

    def __init__(
        self, items: Sequence[Item], at: Point, in_dialog: bool = False, least_width: int = 0, kept_keys: str = ""
    ) -> None:
        self.items = items
        self.usable = [item.is_usable(in_dialog) for item in items]
        self.shortcuts = [item.key.upper() if item.key and item.key.upper() not in kept_keys else "" for item in items]
        self.lit: int | None = None
        self._rows = min(len(items), _ROOM.height // ITEM_HEIGHT)
        self._first = 0
        width = min(max([least_width, *map(_width, items, self.shortcuts)]), _ROOM.width)
        divider = appearance().divider_height if self._rows == len(items) else ITEM_HEIGHT  # even rows scroll evenly
        self._tops = [0, *accumulate(divider if item is DIVIDER else ITEM_HEIGHT for item in items)]
        height = self._tops[self._rows]
        left = max(min(at.x, _ROOM.right - width), _ROOM.left)
        self.rect = Rect.sized(left, max(min(at.y, _ROOM.bottom - height), _ROOM.top), width, height)

    def row(self, index: int) -> Rect:
        start = self.rect.top - self._tops[self._first]
        return self.rect._replace(top=start + self._tops[index], bottom=start + self._tops[index + 1])

    def point_at(self, at: Point) -> None:
        index = self._index_at(at)
        self.lit = index if index is not None and self.usable[index] and not self._arrow_in(index) else None

    def step(self, direction: int) -> None:
        """Light the next usable item above or below."""
        order = [index for index, usable in enumerate(self.usable) if usable][::direction]
        if order:
            self.light(order[(order.index(self.lit) + 1) % len(order)] if self.lit in order else order[0])

    def light(self, index: int) -> None:
        self.lit = index
        self.scroll(min(max(self._first, index - self._rows + 2), index - 1) - self._first)

    def scroll(self, rows: int) -> None:
        self._first = max(min(self._first + rows, len(self.items) - self._rows), 0)

    def arrow_at(self, at: Point) -> int:
        """Which way the scrolling arrow under a point leads, or 0."""
        index = self._index_at(at)
        return 0 if index is None else self._arrow_in(index)

    def balloon_at(self, at: Point) -> Balloon | None:
        index = self._index_at(at)
        if index is None or not self.items[index].balloon:
            return None
        return Balloon(
            self.items[index].balloon + ("" if self.usable[index] else " Not available now."), self.row(index)
        )

    def draw(self, surface: Surface) -> None:
        appearance().draw_menu(surface, self.rect)
        for index in range(self._first, self._first + self._rows):
            row = self.row(index)
            if direction := self._arrow_in(index):
                surface.stamp(DOWN_TRIANGLE[::direction], row.origin.moved(appearance().menu_indent, 5), BLACK)
            elif self.items[index] is DIVIDER:
                appearance().draw_menu_divider(surface, row)
            else:
                self._draw_item(surface, index, row)

    def _draw_item(self, surface: Surface, index: int, row: Rect) -> None:
        item, colour = self.items[index], appearance().text_colour(self.usable[index])
        if index == self.lit:
            appearance().highlight_menu_item(surface, row)
            colour = WHITE
        draw_entry(surface, row._replace(left=row.left + appearance().menu_indent), item.text, item.icon, colour)
        if item.checked():
            SYSTEM_FONT.draw(surface, "✓", Point(row.left + 2, row.top + 12), colour)
        if shortcut := self.shortcuts[index]:
            pen = Point(row.right - appearance().menu_key_room, row.top + 12)
            SYSTEM_FONT.draw(surface, f"⌘{shortcut}", pen, colour)

    def _index_at(self, at: Point) -> int | None:
        return bisect_right(self._tops, at.y - self.row(0).top) - 1 if self.rect.contains(at) else None

    def _arrow_in(self, index: int) -> int:
        if 0 < self._first == index:
            return -1
        return int(index + 1 == self._first + self._rows < len(self.items))
