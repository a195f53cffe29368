"""Balloon Help: when a balloon shows, where it goes and how it looks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from remake.toolbox.appearance.shapes import core, fill_rounded
from remake.toolbox.graphics.colours import BLACK, WHITE
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.surface import Mask, Surface

_DELAY = 6
_CORNER = (7, 5, 3, 2, 2, 1, 1)
_MARGIN = Point(10, 7)
_TAIL = 16  # from the tip to the body
_ROOM = SCREEN.inset(2)
_LARGEST_POINTED_AT = Point(260, 64)  # in a larger area the tail goes to the pointer, not to the area's edge


class Balloon(NamedTuple):
    text: str
    hot: Rect  # what the text is about


class _Placement(NamedTuple):
    body: Rect
    tail: tuple[Point, Point, Point]


class BalloonHelp:
    """The balloon on the screen. It appears a moment after the pointer arrives, and then stays put."""

    def __init__(self) -> None:
        self.shown: Balloon | None = None
        self._wanted: Balloon | None = None
        self._waited = 0
        self._pointer = SCREEN.origin
        self._dismissed = False

    def dismiss(self) -> None:
        """Windows have come or gone under a pointer that was not aimed at them. Show nothing until it moves."""
        self._wanted, self.shown, self._dismissed = None, None, True

    def pointer_moved(self) -> None:
        self._dismissed = False

    def follow(self, wanted: Balloon | None, pointer: Point) -> None:
        """Let a tick pass with the pointer over something that has this balloon."""
        if wanted != self._wanted:
            self._wanted, self.shown, self._waited = wanted, None, 0
        elif wanted and not (self.shown or self._dismissed):
            self._waited += 1
            if self._waited >= _DELAY:
                self.shown, self._pointer = wanted, pointer

    def draw(self, surface: Surface, buttons: Sequence[Rect]) -> None:
        if self.shown:
            draw_balloon(surface, self.shown, self._pointer, buttons)


def draw_balloon(surface: Surface, balloon: Balloon, pointer: Point, buttons: Sequence[Rect] = ()) -> None:
    """Where it can, it keeps clear of its subject and of the buttons."""
    # About twice as wide as high, whatever the length of the text.
    width = min(max(round((GENEVA_9.width(balloon.text) * GENEVA_9.line_height * 2.6) ** 0.5), 100), 260)
    lines = GENEVA_9.wrap(balloon.text, width)
    size = Point(
        max(max(map(GENEVA_9.width, lines), default=0) + 2 * _MARGIN.x, 40),
        max(len(lines) * GENEVA_9.line_height + 2 * _MARGIN.y, 26),
    )
    place = min(
        _placements(size, balloon.hot, pointer), key=lambda place: _badness(place.body, [balloon.hot, *buttons])
    )
    _draw_shape(surface, place)
    pen = place.body.origin.moved(_MARGIN.x, _MARGIN.y + GENEVA_9.ascent - 1)
    for row, line in enumerate(lines):
        GENEVA_9.draw(surface, line, pen.moved(0, row * GENEVA_9.line_height))


def _placements(size: Point, hot: Rect, pointer: Point) -> Iterator[_Placement]:
    """The eight places for a balloon: the tail is near one of four corners, on either of that corner's sides."""
    if hot.width > _LARGEST_POINTED_AT.x or hot.height > _LARGEST_POINTED_AT.y:
        hot = Rect.around(pointer, 16, 16)
    for beside in (True, False):
        for right, down in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            if beside:
                tip = Point(hot.right - 4 if right > 0 else hot.left + 3, hot.centre.y)
                corner, roots = Point(_TAIL, -4), (Point(_TAIL + 2, 5), Point(_TAIL + 2, 16))
            else:
                tip = Point(hot.centre.x, hot.bottom - 3 if down > 0 else hot.top + 2)
                corner, roots = Point(-2, _TAIL), (Point(7, _TAIL + 2), Point(20, _TAIL + 2))
            near, first, second = (tip.moved(right * x, down * y) for x, y in (corner, *roots))
            left = near.x if right > 0 else near.x + 1 - size.x
            top = near.y if down > 0 else near.y + 1 - size.y
            yield _Placement(Rect.sized(left, top, *size), (tip, first, second))


def _badness(body: Rect, in_view: Sequence[Rect]) -> tuple[int, int]:
    """How much of a balloon is off the screen, and how much it hides of what should stay in view."""
    return _area(body) - _area(body.overlap(_ROOM)), sum(_area(body.overlap(rect)) for rect in in_view)


def _area(rect: Rect) -> int:
    return 0 if rect.is_empty else rect.width * rect.height


def _draw_shape(surface: Surface, place: _Placement) -> None:
    around = place.body.inset(-_TAIL - 1)
    sheet = Surface(around.width, around.height)
    fill_rounded(sheet, place.body.moved(-around.left, -around.top), _CORNER, WHITE)
    shape = (sheet.pixels == WHITE) | _triangle(place.tail, around)
    surface.stamp(shape, around.origin, BLACK)
    surface.stamp(core(shape), around.origin, WHITE)


def _triangle(corners: tuple[Point, Point, Point], within: Rect) -> Mask:
    y, x = np.ogrid[within.top : within.bottom, within.left : within.right]
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    sides = np.array([(b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x) for a, b in edges])
    slack = 6  # a third of a pixel, so that the thin end has no gaps
    mask: Mask = (sides.min(axis=0) >= -slack) | (sides.max(axis=0) <= slack)
    return mask
