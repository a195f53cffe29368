"""Where the mouse is, and whether its last click was a double one."""

from remake.toolbox.events import Event, MouseDown, MouseLeft, MouseMoved, MouseUp, Scrolled
from remake.toolbox.graphics.geometry import Point

DOUBLE_CLICK_TICKS = 32


def is_near(one: Point, other: Point) -> bool:
    """Whether two points are close enough to count as the same place."""
    return max(abs(one.x - other.x), abs(one.y - other.y)) < 5


class Pointer:
    def __init__(self) -> None:
        self.at: Point | None = None  # None while it is not over the screen
        self.obscured = False  # by typing, until it moves
        self.double_click = False
        self._first_click: tuple[Point, int] | None = None

    def follow(self, event: Event) -> None:
        if isinstance(event, MouseDown | MouseMoved | MouseUp | Scrolled):
            self.at, self.obscured = event.at, False
        elif isinstance(event, MouseLeft):
            self.at = None

    def count_click(self, at: Point, now: int) -> None:
        first = self._first_click
        self.double_click = first is not None and is_near(at, first[0]) and now - first[1] <= DOUBLE_CLICK_TICKS
        self._first_click = None if self.double_click else (at, now)

    def forget_click(self) -> None:
        """Something else is under the pointer now, and has not been clicked yet."""
        self._first_click = None
