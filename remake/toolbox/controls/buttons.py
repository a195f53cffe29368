"""Push buttons, checkboxes and radio buttons."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from remake.toolbox.appearance.shapes import LARGE_CORNER, SMALL_CORNER, core, fill_rounded, ink, pen_in, rounded
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.control import Common, Control, draw_focus_ring
from remake.toolbox.events import Key, KeyDown, MouseDown
from remake.toolbox.graphics.colours import BLACK, WHITE
from remake.toolbox.graphics.fonts import CHICAGO
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Mask, Surface

if TYPE_CHECKING:
    from typing_extensions import Unpack

BUTTON_HEIGHT = 20
_PUSH_TICKS = 8
_INDENT = 18  # of the label beside a checkbox or a radio button
_CIRCLE = (4, 2, 1, 1)
_CROSS = np.eye(12, dtype=np.bool_) | np.eye(12, dtype=np.bool_)[::-1]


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

    def draw(self, surface: Surface) -> None:
        rect, colour = self.rect, ink(self.enabled)
        if self.default:
            surface.stamp(_default_ring(rect.width, rect.height), rect.inset(-4).origin, colour)
        fill_rounded(surface, rect, SMALL_CORNER, colour)
        if not self.pressed:
            fill_rounded(surface, rect.inset(1), (2, 1), WHITE)
        pen = pen_in(rect, CHICAGO, rect.width // 2)
        CHICAGO.draw_centred(surface, CHICAGO.fit(self.label, rect.width - 4), pen, WHITE if self.pressed else colour)

    def draw_focus(self, surface: Surface) -> None:
        draw_focus_ring(surface, self.rect.inset(-7 if self.default else -3))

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


@cache
def _default_ring(width: int, height: int) -> Mask:
    return rounded(width + 8, height + 8, LARGE_CORNER) & ~np.pad(rounded(width + 2, height + 2, SMALL_CORNER), 3)


def _draw_caption(surface: Surface, cell: Rect, label: str, enabled: bool) -> Rect:
    """Draw the label of a checkbox or radio button, and return the place of its box."""
    CHICAGO.draw(surface, CHICAGO.fit(label, cell.width - _INDENT), pen_in(cell, CHICAGO, _INDENT), ink(enabled))
    return Rect.sized(cell.left + 2, cell.centre.y - 6, 12, 12)


def _extent(cell: Rect, label: str) -> Rect:
    """What a box and its label cover of their cell, with a margin."""
    return Rect.sized(cell.left - 2, cell.centre.y - 9, min(_INDENT + CHICAGO.width(label), cell.width) + 7, 19)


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
        surface.fill(box, WHITE)
        surface.frame(box, ink(self.enabled), 2 if self.pressed else 1)
        if self.checked:
            surface.stamp(_CROSS, box.origin, ink(self.enabled))

    def draw_focus(self, surface: Surface) -> None:
        draw_focus_ring(surface, _extent(self.rect, self.label))

    def balloon_at(self, at: Point) -> Balloon | None:
        return Balloon(self.balloon, _extent(self.rect, self.label)) if self.balloon else None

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
        circle = rounded(12, 12, _CIRCLE)
        for index, label in enumerate(self.labels):
            box = _draw_caption(surface, self.cell(index), label, self.enabled)
            surface.stamp(circle, box.origin, ink(self.enabled))
            surface.stamp(core(circle), box.origin, WHITE)
            if self.pressed and index == self._held:
                surface.stamp(circle & ~np.pad(rounded(8, 8, (2, 1)), 2), box.origin, BLACK)
            if index == self.selected:
                fill_rounded(surface, box.inset(3), (1,), ink(self.enabled))

    def draw_focus(self, surface: Surface) -> None:
        draw_focus_ring(surface, _extent(self.cell(self.selected), self.labels[self.selected]))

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
