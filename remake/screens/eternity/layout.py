"""Where things are on Eternity's table. The program that paints the boards reads this too.

The two boards have the same rings, void and bases, and differ in how many spaces a ring is cut into.
"""

import math
from functools import cache
from typing import NamedTuple

from remake.rules.eternity.board import Board
from remake.toolbox.graphics.geometry import Point, Rect

CENTRE = Point(410, 232)
VOID_RADIUS = 74
RING_EDGES = {"O": (151, 190), "M": (112, 151), "I": (VOID_RADIUS, 112)}

BASES = {"fire": Point(243, 65), "air": Point(577, 65), "earth": Point(577, 399), "water": Point(243, 399)}
BASE_RADIUS = 39
BERTHS = (Point(-14, -14), Point(14, -14), Point(-14, 14), Point(14, 14))  # from the middle of a base
FACES = {  # where a rival's face goes, on the marble beside its base
    element: Rect.around(Point(200 if base.x < CENTRE.x else 620, 128 if base.y < CENTRE.y else 336), 40, 40)
    for element, base in BASES.items()
}

CARDS = Rect(6, 26, 174, 158)
DECK = Rect.sized(12, 32, 74, 104)
DRAWN_CARD = Rect.sized(94, 32, 74, 104)
PASS_BUTTON = Rect.sized(44, 166, 92, 24)
BESIDE_PASS = Point(24, PASS_BUTTON.centre.y)
MESSAGES = Rect(6, 198, 174, 354)
SCORES = Rect(6, 362, 174, 474)


class Bearings(NamedTuple):
    """A place on the board, as `polar` takes it."""

    radius: float
    turns: float


def polar(radius: float, turns: float) -> Point:
    """The point at this distance from the centre, `turns` of a circle clockwise from 9 o'clock."""
    angle = turns * math.tau
    return Point(round(CENTRE.x - radius * math.cos(angle)), round(CENTRE.y - radius * math.sin(angle)))


def bearings_of(point: Point) -> Bearings:
    return Bearings(math.dist(point, CENTRE), math.atan2(CENTRE.y - point.y, CENTRE.x - point.x) / math.tau % 1)


@cache
def space_centre(board: Board, space: str) -> Point:
    ring, index = space[0], int(space[1:])
    return polar(sum(RING_EDGES[ring]) / 2, (index + 0.5) / board.ring_sizes[ring])


def between(start: Bearings, stop: Bearings, part: float) -> Point:
    """So far along the step from one place to the next, which curves as the rings do."""
    return polar(start.radius + (stop.radius - start.radius) * part, start.turns + _turns_between(start, stop) * part)


def step_length(start: Bearings, stop: Bearings) -> float:
    return math.hypot(stop.radius - start.radius, _turns_between(start, stop) * math.tau * start.radius)


def _turns_between(start: Bearings, stop: Bearings) -> float:
    """The shorter way round: negative if that is anticlockwise."""
    return (stop.turns - start.turns + 0.5) % 1 - 0.5


def berth(element: str, number: int) -> Point:
    """Where a pawn stands in its base."""
    return BASES[element].moved(*BERTHS[number % len(BERTHS)])


def slot_centre(slot: int, slots: int) -> Point:
    """Tokens lie in a circle in the void, or in two circles when there are many."""
    outer = slots if slots <= 12 else 11
    if slot < outer:
        return polar(54 if slots > 8 else 48, 0.25 + slot / outer)
    return polar(23, 0.25 + (slot - outer) / (slots - outer))


def slot_at(point: Point, slots: int) -> int | None:
    return next((slot for slot in range(slots) if math.dist(point, slot_centre(slot, slots)) <= 14), None)


def score_row(element: str) -> Rect:
    return Rect.sized(SCORES.left + 6, SCORES.top + 6 + 25 * list(BASES).index(element), SCORES.width - 12, 25)


def ball_centre(element: str, index: int, balls: int) -> Point:
    row = score_row(element)
    return Point(row.right - 8 - 13 * (balls - 1 - index), row.top + 7)


def base_at(point: Point) -> str | None:
    return next((element for element, centre in BASES.items() if math.dist(point, centre) <= BASE_RADIUS), None)


def in_void(point: Point) -> bool:
    return math.dist(point, CENTRE) < VOID_RADIUS


def space_at(board: Board, point: Point) -> str | None:
    radius, turns = bearings_of(point)
    for ring, (inner, outer) in RING_EDGES.items():
        if inner <= radius < outer:
            return f"{ring}{int(turns * board.ring_sizes[ring]) % board.ring_sizes[ring]}"
    return None
