"""Points and rectangles, in pixels from the top left."""

from __future__ import annotations

from typing import NamedTuple


class Point(NamedTuple):
    x: int
    y: int

    def moved(self, dx: int, dy: int) -> Point:
        return Point(self.x + dx, self.y + dy)

    def toward(self, other: Point, part: float) -> Point:
        """The point that lies `part` (0 to 1) of the way to `other`."""
        return Point(round(self.x + (other.x - self.x) * part), round(self.y + (other.y - self.y) * part))


class Rect(NamedTuple):
    """As in QuickDraw, the right and bottom edges are not part of the rectangle."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def sized(cls, left: int, top: int, width: int, height: int) -> Rect:
        return cls(left, top, left + width, top + height)

    @classmethod
    def around(cls, centre: Point, width: int, height: int) -> Rect:
        return cls.sized(centre.x - width // 2, centre.y - height // 2, width, height)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def origin(self) -> Point:
        return Point(self.left, self.top)

    @property
    def centre(self) -> Point:
        return Point((self.left + self.right) // 2, (self.top + self.bottom) // 2)

    @property
    def is_empty(self) -> bool:
        return self.right <= self.left or self.bottom <= self.top

    def contains(self, point: Point) -> bool:
        return self.left <= point.x < self.right and self.top <= point.y < self.bottom

    def moved(self, dx: int, dy: int) -> Rect:
        return Rect(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def inset(self, dx: int, dy: int | None = None) -> Rect:
        """Shrunk on every side, or grown by a negative amount."""
        dy = dx if dy is None else dy
        return Rect(self.left + dx, self.top + dy, self.right - dx, self.bottom - dy)

    def overlap(self, other: Rect) -> Rect:
        return Rect(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )


SCREEN = Rect(0, 0, 640, 480)
