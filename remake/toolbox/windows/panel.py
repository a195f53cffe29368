"""What a screen and a window have in common: a surface of their own, controls, and hooks for a subclass."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from typing import Protocol, TypeVar

from remake.toolbox.appearance.current import appearance
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.buttons import Button
from remake.toolbox.controls.control import Control, ControlManager
from remake.toolbox.controls.control_set import ControlSet
from remake.toolbox.controls.outline import describe_controls
from remake.toolbox.description import Part, text
from remake.toolbox.events import Event, KeyDown, MouseDown, MouseMoved, MouseUp, Scrolled
from remake.toolbox.graphics.colours import WHITE
from remake.toolbox.graphics.cursors import Cursor
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.graphics.transcript import words_drawn
from remake.toolbox.keys import edits_text, moves

AnyControl = TypeVar("AnyControl", bound=Control)


class PanelManager(ControlManager, Protocol):
    """What a screen needs of the desktop."""

    @property
    def screen(self) -> Screen: ...

    @property
    def windows(self) -> Sequence[Panel]: ...


class Panel:
    """Its controls and hooks count from its own top left. No hook needs to call the one it overrides."""

    desktop: PanelManager  # from when it is shown or opened

    def __init__(self, rect: Rect) -> None:
        self.rect = rect  # on the screen
        self.bounds = Rect(0, 0, rect.width, rect.height)
        self.controls = ControlSet()
        self.is_active = True  # it has the keyboard
        self.is_stale = True
        self.__surface = Surface(rect.width, rect.height, WHITE)

    @property
    def focused(self) -> Control | None:
        return self.controls.focused

    def add(self, control: AnyControl) -> AnyControl:
        control.attach(self)
        self.controls.add(control)
        return control

    def remove(self, control: Control) -> None:
        self.controls.remove(control)
        self.invalidate()

    def focus(self, control: Control | None) -> None:
        self.controls.focus(control)

    def invalidate(self) -> None:
        """Ask to be drawn again."""
        self.is_stale = True

    def describe_controls(self) -> list[Part]:
        return describe_controls(self.controls)

    # The hooks.

    def draw(self, surface: Surface) -> None:
        """Paint all that lies behind the controls."""
        surface.fill(self.bounds, appearance().background)

    def describe(self) -> Sequence[Part]:
        """What it shows, in words. Unless a subclass knows better, those that `draw` writes, and then its controls."""
        return [*text(*words_drawn(self.draw, self.bounds)), *self.describe_controls()]

    def key(self, event: KeyDown) -> bool:
        """See a key before the controls do, and say whether to keep it from them."""
        return False

    def handle(self, event: Event) -> None:
        """Take an event that no control took."""

    def abandon_press(self) -> None:
        """The press in progress will have no MouseUp."""

    def tick(self) -> None:
        """Let a tick pass. None does while a menu or a modal dialog is in front."""

    def repeats(self, event: KeyDown) -> bool:
        """Whether a key acts again while it is held. Arrows, Tab and typing always do, and nothing else by default."""
        return False

    def click_target(self, point: Point) -> object:
        """What a click beside the controls is aimed at. If it changes during a double click, the second is dropped."""
        return None

    def balloon(self, point: Point) -> Balloon | None:
        return None

    def cursor(self, point: Point) -> Cursor:
        return Cursor.ARROW

    # What the desktop calls, with points on the screen.

    def dispatch(self, event: Event) -> None:
        if isinstance(event, MouseDown | MouseMoved | MouseUp | Scrolled):
            event = dataclasses.replace(event, at=self._local(event.at))
        if not ((isinstance(event, KeyDown) and self.key(event)) or self.controls.handle(event)):
            self.handle(event)

    def dispatch_tick(self) -> None:
        for control in self.controls:
            control.tick()
        self.tick()

    def render_on(self, surface: Surface) -> None:
        self.is_stale = False
        self.draw(surface)
        self.controls.draw(surface)

    def rendered(self) -> Picture:
        if self.is_stale:
            self.render_on(self.__surface)
        return Picture(self.__surface.pixels)

    def balloon_at(self, at: Point) -> Balloon | None:
        found = self.controls.balloon_at(self._local(at)) or self.balloon(self._local(at))
        return Balloon(found.text, found.hot.moved(*self.rect.origin)) if found else None

    def takes_repeat(self, event: KeyDown) -> bool:
        typing = self.focused is not None and self.focused.takes_typing
        return moves(event) or (typing and edits_text(event)) or self.repeats(event)

    def click_target_at(self, at: Point) -> object:
        control = self.controls.usable_at(self._local(at))
        return control.click_target if control else (self, self.click_target(self._local(at)))

    def button_rects(self) -> list[Rect]:
        buttons = (control for control in self.controls if isinstance(control, Button) and control.visible)
        return [button.rect.moved(*self.rect.origin) for button in buttons]

    def cursor_at(self, at: Point) -> Cursor:
        control = self.controls.usable_at(self._local(at))
        return control.cursor if control else self.cursor(self._local(at))

    def _local(self, at: Point) -> Point:
        return at.moved(-self.rect.left, -self.rect.top)


class Screen(Panel):
    """What fills the display behind the menu bar and the windows."""

    def __init__(self) -> None:
        super().__init__(SCREEN)

    def show_on(self, display: Surface) -> None:
        display.draw(self.rendered())
