"""The pop-up menu."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from remake.toolbox.appearance.shapes import DOWN_TRIANGLE, draw_menu_box, ink
from remake.toolbox.controls.control import Common, Control, draw_focus_ring
from remake.toolbox.events import Key, KeyDown, MouseDown
from remake.toolbox.graphics.colours import BLACK, WHITE
from remake.toolbox.graphics.fonts import CHICAGO
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.menus.menu import Item
from remake.toolbox.menus.menu_box import ITEM_HEIGHT, MenuBox, draw_entry
from remake.toolbox.menus.open_menu import OpenMenu

if TYPE_CHECKING:
    from typing_extensions import Unpack

_HEIGHT = 19
_TRIANGLE_ROOM = 22


class PopUp(Control):
    """Its rectangle holds the label, which is `label_width` wide, then the box and its shadow."""

    def __init__(
        self,
        rect: Rect,
        options: Sequence[str],
        selected: int = 0,
        on_change: Callable[[int], object] | None = None,
        label: str = "",
        label_width: int | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(rect, **common)
        self.options = options
        self.selected = selected
        self.on_change = on_change
        self.label = label
        self.label_width = (CHICAGO.width(label) + 8 if label else 0) if label_width is None else label_width
        self.icons: Sequence[Picture] = ()  # none, or one for each option

    @property
    def box(self) -> Rect:
        top = self.rect.top + (self.rect.height - _HEIGHT - 1) // 2
        return Rect(self.rect.left + self.label_width, top, self.rect.right - 1, top + _HEIGHT)

    def draw(self, surface: Surface) -> None:
        box, colour = self.box, ink(self.enabled)
        if self.pressed:
            surface.fill(Rect(self.rect.left, box.top + 1, box.left, box.bottom - 1), BLACK)
        CHICAGO.draw(surface, self.label, Point(self.rect.left + 3, box.top + 13), WHITE if self.pressed else colour)
        draw_menu_box(surface, box, colour)
        row = Rect(box.left + 1, box.top + 1, box.right - _TRIANGLE_ROOM, box.bottom)
        draw_entry(surface, row, self.options[self.selected], self._icon(self.selected), colour)
        surface.stamp(DOWN_TRIANGLE, Point(box.right - _TRIANGLE_ROOM + 2, box.top + 7), colour)

    def draw_focus(self, surface: Surface) -> None:
        draw_focus_ring(surface, self.box._replace(right=self.box.right + 1, bottom=self.box.bottom + 1).inset(-3))

    def press(self, event: MouseDown) -> None:
        self._open(event.at)

    def key(self, event: KeyDown) -> bool:
        if event.key in (" ", Key.UP, Key.DOWN) and not event.command:
            self._open(None)
            return True
        return False

    def tick(self) -> None:
        if self.pressed:  # no control gets a tick while a menu is open, so ours has closed
            self.pressed = False

    def _icon(self, index: int) -> Picture | None:
        return self.icons[index] if self.icons else None

    def _open(self, pressed_at: Point | None) -> None:
        assert self.panel
        items = [self._item(index) for index in range(len(self.options))]
        box = self.box.moved(*self.panel.rect.origin).inset(1)
        menu = MenuBox(items, box.origin.moved(0, -self.selected * ITEM_HEIGHT), least_width=box.width)
        menu.light(self.selected)
        self.desktop.track(OpenMenu(self.desktop, menu, pressed_at and pressed_at.moved(*self.panel.rect.origin)))
        self.pressed = True

    def _item(self, index: int) -> Item:
        return Item(
            self.options[index],
            lambda: self._choose(index),
            checked=lambda: index == self.selected,
            in_dialogs=True,
            icon=self._icon(index),
        )

    def _choose(self, index: int) -> None:
        self.pressed = False
        if index != self.selected:
            self.selected = index
            if self.on_change:
                self.on_change(index)
