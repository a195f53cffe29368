"""Following the mouse and the keys from the opening of a menu to the choice of an item."""

from collections.abc import Callable
from typing import Protocol

from remake.toolbox.balloons import Balloon
from remake.toolbox.events import Event, Key, KeyDown, MouseDown, MouseMoved, MouseUp, Scrolled
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.keys import is_cancel
from remake.toolbox.menus.menu import MENU_BAR, Item, Menu, MenuBar
from remake.toolbox.menus.menu_box import MenuBox
from remake.toolbox.pointer import DOUBLE_CLICK_TICKS, is_near

_BLINKS = 3
_BLINK_TICKS = 3
_SCROLL_TICKS = 3
_IDLE_TICKS = 15 * 60  # until a menu that was left open closes


class MenuManager(Protocol):
    """What an open menu needs of the desktop."""

    ticks: int
    sticky_menus: bool
    kept_keys: str

    @property
    def is_modal(self) -> bool: ...

    def handle(self, event: Event) -> None: ...

    def hold(self, ticks: int, then: Callable[[], object]) -> None: ...

    def invalidate(self) -> None: ...

    def run(self, item: Item, menu: Menu | None) -> None: ...

    def track(self, menu: "OpenMenu | None") -> None: ...


class OpenMenu:
    """A pop-up menu, opened by a press at a point or else by a key."""

    menu: Menu | None = None  # the one in the bar, if it hangs from there

    def __init__(self, desktop: MenuManager, box: MenuBox, pressed_at: Point | None) -> None:
        self.desktop = desktop
        self.box = box
        self._opening_press = pressed_at
        self._button_down = pressed_at is not None
        self._pointer = pressed_at
        self._opened = self._last_used = desktop.ticks

    def handle(self, event: Event) -> None:
        self._last_used = self.desktop.ticks
        before = self.box, self.box.lit
        match event:
            case MouseMoved(at):
                self._point_at(at)
            case MouseDown(at):
                self._press(at)
            case MouseUp(at) if self._button_down:
                self._release(at)
            case Scrolled(at, rows):
                self.box.scroll(rows)
                self._point_at(at)
            case KeyDown():
                self._key(event)
        if before != (self.box, self.box.lit) or isinstance(event, Scrolled):
            self.desktop.invalidate()

    def tick(self) -> None:
        now = self.desktop.ticks
        if self._pointer and now % _SCROLL_TICKS == 0 and (direction := self.box.arrow_at(self._pointer)):
            self.handle(Scrolled(self._pointer, direction))
        elif not self._button_down and now - self._last_used >= _IDLE_TICKS:
            self.desktop.track(None)

    def balloon_at(self, at: Point) -> Balloon | None:
        return self.box.balloon_at(at)

    def _point_at(self, at: Point) -> None:
        self._pointer = at
        self.box.point_at(at)

    def _press(self, at: Point) -> None:
        if self.box.rect.contains(at):
            self._button_down = True
            self._point_at(at)
        else:
            self.desktop.track(None)

    def _release(self, at: Point) -> None:
        self._point_at(at)
        quick = self.desktop.ticks - self._opened < DOUBLE_CLICK_TICKS
        sticks = self.desktop.sticky_menus and quick and self._is_where_opened(at)
        self._button_down, self._opening_press = False, None
        if not sticks:
            self._choose()

    def _is_where_opened(self, at: Point) -> bool:
        return self._opening_press is not None and is_near(at, self._opening_press)

    def _key(self, event: KeyDown) -> None:
        self._pointer = None
        if is_cancel(event) or (event.command and event.key == "m"):
            self.desktop.track(None)
        elif event.command:
            self.desktop.track(None)
            self.desktop.handle(event)
        elif event.key in (Key.UP, Key.DOWN):
            self.box.step(1 if event.key is Key.DOWN else -1)
        elif event.key in (Key.RETURN, " "):
            self._choose()
        elif isinstance(event.key, str):
            self._jump_to(event.key.casefold())

    def _jump_to(self, letter: str) -> None:
        """Light the next item that starts with a letter."""
        box, start = self.box, -1 if self.box.lit is None else self.box.lit
        for index in (*range(start + 1, len(box.items)), *range(start + 1)):
            if box.usable[index] and box.items[index].text.casefold().startswith(letter):
                box.light(index)
                return

    def _choose(self) -> None:
        if self.box.lit is None:
            self.desktop.track(None)
        else:
            self._blink(self.box.lit, 2 * _BLINKS + 1)

    def _blink(self, index: int, phases: int) -> None:
        if phases:
            self.box.lit = None if phases % 2 else index
            self.desktop.invalidate()
            self.desktop.hold(_BLINK_TICKS, lambda: self._blink(index, phases - 1))
        else:
            self.desktop.track(None)
            if self.box.items[index].is_usable(self.desktop.is_modal):
                self.desktop.run(self.box.items[index], self.menu)


class PulledDownMenu(OpenMenu):
    """A menu of the bar. Crossing to another title swaps it for that one."""

    menu: Menu

    def __init__(self, desktop: MenuManager, bar: MenuBar, menu: Menu, pressed_at: Point | None) -> None:
        self.desktop, self._bar = desktop, bar
        super().__init__(desktop, self._box_of(menu), pressed_at)
        self.menu = menu

    def balloon_at(self, at: Point) -> Balloon | None:
        return self.box.balloon_at(at) if at.y >= MENU_BAR.bottom else None

    def _box_of(self, menu: Menu) -> MenuBox:
        corner = Point(self._bar.cell_of(menu).left, MENU_BAR.bottom)
        return MenuBox(menu.items, corner, self._bar.in_dialog, kept_keys=self.desktop.kept_keys)

    def _swap(self, menu: Menu | None) -> None:
        if menu and menu is not self.menu:
            self.menu, self.box = menu, self._box_of(menu)

    def _point_at(self, at: Point) -> None:
        self._swap(self._bar.menu_at(at))
        super()._point_at(at)

    def _is_where_opened(self, at: Point) -> bool:
        return self._opening_press is not None and self._bar.menu_at(at) is not None

    def _key(self, event: KeyDown) -> None:
        if event.key in (Key.LEFT, Key.RIGHT):
            menus = self._bar.menus
            self._swap(menus[(menus.index(self.menu) + (1 if event.key is Key.RIGHT else -1)) % len(menus)])
        else:
            super()._key(event)
