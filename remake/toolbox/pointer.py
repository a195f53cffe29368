"""Where the mouse is, and whether its last click was a double one."""

from typing import NamedTuple

from remake.toolbox.events import Event, Manner, MouseDown, MouseLeft, MouseMoved, MouseUp, Scrolled
from remake.toolbox.graphics.geometry import Point

DOUBLE_CLICK_TICKS = 32

_MOUSE_SLIP, _FINGER_SLIP = 5, 32  # pixels between two clicks that were aimed alike


def is_near(one: Point, other: Point, slip: int = _MOUSE_SLIP) -> bool:
    """Whether two points are close enough to count as the same place."""
    return max(abs(one.x - other.x), abs(one.y - other.y)) < slip


class _Click(NamedTuple):
    at: Point
    tick: int
    target: object


class Pointer:
    def __init__(self) -> None:
        self.at: Point | None = None  # None while it is not over the screen
        self.obscured = False  # by typing, until it moves
        self.double_click = False
        self.is_finger = False
        self._first_click: _Click | None = None

    def follow(self, event: Event) -> None:
        if isinstance(event, MouseDown | MouseMoved | MouseUp | Scrolled):
            self.at, self.obscured = event.at, False
        elif isinstance(event, MouseLeft):
            self.at = None
        elif isinstance(event, Manner):
            self.is_finger = event.by_finger

    def count_click(self, at: Point, now: int, target: object) -> bool:
        """Note a press, and say whether it counts. A double click's second does not if its target has been replaced."""
        first, slip = self._first_click, _FINGER_SLIP if self.is_finger else _MOUSE_SLIP
        if first and is_near(at, first.at, slip) and now - first.tick <= DOUBLE_CLICK_TICKS:
            self.double_click = target == first.target
            if self.double_click:
                self._first_click = None
            return self.double_click
        self.double_click, self._first_click = False, _Click(at, now, target)
        return True

    def forget_click(self) -> None:
        """The next click is a first one, however soon it comes."""
        self._first_click = None
