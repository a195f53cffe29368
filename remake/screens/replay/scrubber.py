"""The base of the controls that lay a game out from left to right, and go to where they are pressed."""

from collections.abc import Callable, Sequence

from remake.toolbox.controls.control import Control
from remake.toolbox.description import Part, Role
from remake.toolbox.events import MouseDown
from remake.toolbox.graphics.geometry import Point, Rect


class Scrubber(Control):
    """Positions 0 to `length` lie along `span`."""

    def __init__(self, rect: Rect, span: Rect, length: int, seek: Callable[[int], object], balloon: str) -> None:
        super().__init__(rect, balloon=balloon)
        self.span, self.length, self._seek = span, length, seek
        self.position = 0

    def x_of(self, position: int) -> int:
        return self.span.left + round(position * (self.span.width - 1) / max(self.length, 1))

    def position_at(self, x: int) -> int:
        return min(max(round((x - self.span.left) * self.length / (self.span.width - 1)), 0), self.length)

    def describe(self) -> Sequence[Part]:
        slider = Part(Role.SLIDER, "Place in the game", self.position, act=self._seek, most=self.length)
        return [slider._replace(area=self.rect_on_screen)]

    def press(self, event: MouseDown) -> None:
        self.pressed = True
        self.drag(event.at)

    def drag(self, at: Point) -> None:
        self._seek(self.position_at(at.x))

    def release(self, at: Point) -> None:
        self.pressed = False

    def scroll(self, rows: int) -> bool:
        self._seek(self.position + rows)
        return True
