"""The vertical scroll bar."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING

from remake.toolbox.appearance.base import ScrollBarParts
from remake.toolbox.appearance.current import appearance
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.control import Common, Control
from remake.toolbox.description import Part
from remake.toolbox.events import Key, KeyDown, MouseDown
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

if TYPE_CHECKING:
    from typing_extensions import Unpack

BAR_WIDTH = 16  # and the length of an arrow's box and of the thumb
_FIRST_REPEAT = 15
_REPEAT = 3
_SLACK = 24  # how far a drag of the thumb may stray


class _Region(Enum):
    UP = auto()
    PAGE_UP = auto()
    THUMB = auto()
    PAGE_DOWN = auto()
    DOWN = auto()


class ScrollBar(Control):
    """Its value runs from 0 to `maximum`. An arrow changes it by `step` and the track by `page`."""

    def __init__(
        self,
        rect: Rect,
        on_scroll: Callable[[int], object] | None = None,
        maximum: int = 0,
        page: int = 1,
        step: int = 1,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(rect, **common)
        self.on_scroll = on_scroll
        self.maximum = maximum
        self.page = page
        self.step = step
        self._value = 0
        self._held: _Region | None = None
        self._pressed_at = self._pointer = rect.origin
        self._repeat_at = 0

    @property
    def value(self) -> int:
        return max(min(self._value, self.maximum), 0)

    @value.setter
    def value(self, value: int) -> None:
        self._value = value

    @property
    def thumb(self) -> Rect:
        return self._thumb_at(round(self._travel * self.value / max(self.maximum, 1)))

    def draw(self, surface: Surface) -> None:
        live = self.enabled and self.maximum > 0 and not self.in_background
        up, down = self.rect._replace(bottom=self._track.top), self.rect._replace(top=self._track.bottom)
        held = self._held if self.pressed else None
        pressed = {_Region.UP: up, _Region.THUMB: self.thumb, _Region.DOWN: down}.get(held) if held else None
        dragged = self._thumb_at(self._dragged_offset()) if held is _Region.THUMB else None
        parts = ScrollBarParts(up, self._track, down, self.thumb if live else None, pressed, dragged)
        appearance().draw_scroll_bar(surface, self.rect, parts)

    def describe(self) -> Sequence[Part]:
        """Nothing: a description holds all that could be scrolled to."""
        return ()

    def press(self, event: MouseDown) -> None:
        if self.maximum > 0:
            self._held, self._pressed_at = self._region_at(event.at), event.at
            self.drag(event.at)
            self._act(_FIRST_REPEAT)

    def drag(self, at: Point) -> None:
        self._pointer = at
        if self._held is _Region.THUMB:
            self.pressed = self.rect.inset(-_SLACK, -4 * _SLACK).contains(at)
        else:
            self.pressed = self._held is not None and self._region_at(at) is self._held

    def release(self, at: Point) -> None:
        self.drag(at)
        dropped = self._held is _Region.THUMB and self.pressed and at.y != self._pressed_at.y
        self.abandon_press()
        if dropped:
            self._scroll_to(round(self._dragged_offset() * self.maximum / self._travel))

    def abandon_press(self) -> None:
        self._held, self.pressed = None, False

    def tick(self) -> None:
        if self._held and self._held is not _Region.THUMB and self.desktop.ticks >= self._repeat_at:
            self.drag(self._pointer)  # the thumb may have reached the pointer
            self._act(_REPEAT)

    def scroll(self, rows: int) -> bool:
        self._scroll_to(self.value + rows * self.step)
        return True

    def key(self, event: KeyDown) -> bool:
        moves: dict[Key | str, int] = {
            Key.UP: -self.step,
            Key.DOWN: self.step,
            Key.PAGE_UP: -self.page,
            Key.PAGE_DOWN: self.page,
            Key.HOME: -self.maximum,
            Key.END: self.maximum,
        }
        self._scroll_to(self.value + moves.get(event.key, 0))
        return event.key in moves

    def balloon_at(self, at: Point) -> Balloon | None:
        usual = (
            "Scroll bar\n\nTo see more, press an arrow, click the grey area or drag the box."
            if self.maximum > 0
            else "Scroll bar\n\nThere is nothing more to see, so it is not available."
        )
        return Balloon(self.balloon or usual, self.rect)

    @property
    def _track(self) -> Rect:
        return self.rect.inset(0, BAR_WIDTH)

    @property
    def _travel(self) -> int:
        return max(self._track.height - BAR_WIDTH, 1)

    def _thumb_at(self, offset: int) -> Rect:
        return Rect.sized(self.rect.left, self._track.top + offset, BAR_WIDTH, BAR_WIDTH)

    def _dragged_offset(self) -> int:
        offset = self.thumb.top - self._track.top + self._pointer.y - self._pressed_at.y
        return max(min(offset, self._travel), 0)

    def _region_at(self, at: Point) -> _Region | None:
        if not self.rect.contains(at):
            return None
        ends = (self._track.top, self.thumb.top, self.thumb.bottom, self._track.bottom, self.rect.bottom)
        return next(part for part, end in zip(_Region, ends, strict=True) if at.y < end)

    def _act(self, pause: int) -> None:
        self._repeat_at = self.desktop.ticks + pause
        moves = {
            _Region.UP: -self.step,
            _Region.DOWN: self.step,
            _Region.PAGE_UP: -self.page,
            _Region.PAGE_DOWN: self.page,
        }
        if self.pressed and self._held in moves:
            self._scroll_to(self.value + moves[self._held])

    def _scroll_to(self, value: int) -> None:
        value = max(min(value, self.maximum), 0)
        if value != self.value:
            self.value = value
            if self.on_scroll:
                self.on_scroll(value)
