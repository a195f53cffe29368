"""The pop-up menu."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from remake.toolbox.appearance.current import appearance
from remake.toolbox.controls.control import Common, Control
from remake.toolbox.description import Part, Role
from remake.toolbox.events import Key, KeyDown, MouseDown
from remake.toolbox.graphics.fonts import CHICAGO
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.menus.menu import Item
from remake.toolbox.menus.menu_box import ITEM_HEIGHT, MenuBox, draw_entry
from remake.toolbox.menus.open_menu import OpenMenu

if TYPE_CHECKING:
    from typing_extensions import Unpack

_HEIGHT = 20


class PopUp(Control):
    """Its rectangle holds the label, which is `label_width` wide, and then the box."""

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
        top = self.rect.top + (self.rect.height - _HEIGHT) // 2
        return Rect(self.rect.left + self.label_width, top, self.rect.right, top + _HEIGHT)

    def draw(self, surface: Surface) -> None:
        look, box = appearance(), self.box
        look.draw_popup(surface, self.rect, box, self.label, self.control_state)
        text, icon = self.options[self.selected], self._icon(self.selected)
        draw_entry(surface, look.popup_entry(box), text, icon, look.text_colour(self.enabled))

    def draw_focus(self, surface: Surface) -> None:
        appearance().draw_focus_ring(surface, self.box)

    def describe(self) -> Sequence[Part]:
        name = self.label.removesuffix(":")
        return [Part(Role.POPUP, name, self.selected, self.options, act=self._choose, enabled=self.enabled)]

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
        box = self.box.moved(*self.panel.rect.origin)
        top = appearance().popup_entry(box).top - self.selected * ITEM_HEIGHT
        menu = MenuBox(items, Point(box.left + 1, top), least_width=box.width - 3)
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
