"""Push buttons, checkboxes and radio buttons."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from remake.toolbox.appearance.current import SYSTEM_FONT, appearance
from remake.toolbox.appearance.shapes import pen_in
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.control import Common, Control
from remake.toolbox.description import Part, Role, button
from remake.toolbox.events import Key, KeyDown, MouseDown
from remake.toolbox.graphics.fonts import CHICAGO
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

if TYPE_CHECKING:
    from typing_extensions import Unpack

BUTTON_HEIGHT = 20
_PUSH_TICKS = 8
_INDENT = 18  # of the label beside a checkbox or a radio button


def button_width(label: str) -> int:
    return max(59, CHICAGO.width(label) + 16)


class Button(Control):
    """Return pushes the `default` button; Escape and Command-period push the `cancel` one."""

    def __init__(
        self,
        rect: Rect,
        label: str,
        action: Callable[[], object],
        default: bool = False,
        cancel: bool = False,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(rect, **common)
        self.label = label
        self.action = action
        self.default = default
        self.cancel = cancel

    @property
    def click_target(self) -> object:
        return self, self.label

    def draw(self, surface: Surface) -> None:
        label = SYSTEM_FONT.fit(self.label, self.rect.width - 4)
        appearance().draw_button(surface, self.rect, label, self.default, self.control_state)

    def draw_focus(self, surface: Surface) -> None:
        appearance().draw_button_focus(surface, self.rect, self.default)

    def describe(self) -> Sequence[Part]:
        return [button(self.label, self.push, enabled=self.enabled, is_default=self.default)]

    def click(self) -> None:
        self.action()

    def key(self, event: KeyDown) -> bool:
        if event.key in (" ", Key.RETURN) and not event.command:
            self.push()
            return True
        return False

    def push(self) -> None:
        """Act as if clicked, after showing it for a moment."""
        if self.is_usable:
            self.pressed = True
            self.desktop.hold(_PUSH_TICKS, lambda: self.release(self.rect.centre))


def _draw_caption(surface: Surface, cell: Rect, label: str, enabled: bool) -> Rect:
    """Draw the label of a checkbox or radio button, and return the place of its box."""
    label = SYSTEM_FONT.fit(label, cell.width - _INDENT)
    SYSTEM_FONT.draw(surface, label, pen_in(cell, SYSTEM_FONT, _INDENT), appearance().text_colour(enabled))
    return Rect.sized(cell.left + 2, cell.centre.y - 6, 12, 12)


def _extent(cell: Rect, label: str) -> Rect:
    """What a box and its label cover of their cell, with a margin."""
    return Rect.sized(cell.left - 2, cell.centre.y - 9, min(_INDENT + SYSTEM_FONT.width(label), cell.width) + 7, 19)


class Checkbox(Control):
    def __init__(
        self,
        rect: Rect,
        label: str,
        checked: bool = False,
        on_change: Callable[[bool], object] | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(rect, **common)
        self.label = label
        self.checked = checked
        self.on_change = on_change

    def draw(self, surface: Surface) -> None:
        box = _draw_caption(surface, self.rect, self.label, self.enabled)
        appearance().draw_checkbox(surface, box, self.checked, self.control_state)

    def draw_focus(self, surface: Surface) -> None:
        appearance().draw_focus_ring(surface, _extent(self.rect, self.label).inset(3))

    def balloon_at(self, at: Point) -> Balloon | None:
        return Balloon(self.balloon, _extent(self.rect, self.label)) if self.balloon else None

    def describe(self) -> Sequence[Part]:
        def set_to(checked: object) -> None:
            if checked != self.checked:
                self.click()

        return [Part(Role.CHECKBOX, self.label, self.checked, act=set_to, enabled=self.enabled)]

    def click(self) -> None:
        self.checked = not self.checked
        if self.on_change:
            self.on_change(self.checked)


class RadioGroup(Control):
    """Radio buttons that share a rectangle evenly, one under another or `across` it."""

    def __init__(
        self,
        rect: Rect,
        labels: Sequence[str],
        selected: int = 0,
        on_change: Callable[[int], object] | None = None,
        across: bool = False,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(rect, **common)
        self.labels = labels
        self.selected = selected
        self.on_change = on_change
        self.across = across
        self._held = 0

    def cell(self, index: int) -> Rect:
        left, top = self.rect.origin
        if self.across:
            width = self.rect.width // len(self.labels)
            return Rect.sized(left + index * width, top, width, self.rect.height)
        height = self.rect.height // len(self.labels)
        return Rect.sized(left, top + index * height, self.rect.width, height)

    def draw(self, surface: Surface) -> None:
        for index, label in enumerate(self.labels):
            box = _draw_caption(surface, self.cell(index), label, self.enabled)
            state = self.control_state._replace(pressed=self.pressed and index == self._held)
            appearance().draw_radio_button(surface, box, index == self.selected, state)

    def draw_focus(self, surface: Surface) -> None:
        extent = _extent(self.cell(self.selected), self.labels[self.selected])
        appearance().draw_focus_ring(surface, extent.inset(3))

    def describe(self) -> Sequence[Part]:
        return [Part(Role.RADIOS, "", self.selected, self.labels, act=self._choose, enabled=self.enabled)]

    def press(self, event: MouseDown) -> None:
        last = len(self.labels) - 1
        self._held = next((index for index in range(last) if self.cell(index).contains(event.at)), last)
        self.drag(event.at)

    def drag(self, at: Point) -> None:
        self.pressed = self.cell(self._held).contains(at)

    def release(self, at: Point) -> None:
        self.pressed = False
        if self.cell(self._held).contains(at):
            self._choose(self._held)

    def key(self, event: KeyDown) -> bool:
        step = {" ": 1, Key.DOWN: 1, Key.RIGHT: 1, Key.UP: -1, Key.LEFT: -1}.get(event.key)
        if step:
            self._choose((self.selected + step) % len(self.labels))
        return step is not None

    def _choose(self, index: int) -> None:
        if index != self.selected:
            self.selected = index
            if self.on_change:
                self.on_change(index)
