"""Where things are on Eternity's table. The program that paints the board reads this too."""

import math
from functools import cache

from remake.rules.eternity.board import LARGE
from remake.toolbox.graphics.geometry import Point, Rect

CENTRE = Point(410, 232)
VOID_RADIUS = 74
RING_EDGES = {"O": (151, 190), "M": (112, 151), "I": (VOID_RADIUS, 112)}


BASES = {"fire": Point(243, 65), "air": Point(577, 65), "earth": Point(577, 399), "water": Point(243, 399)}
BASE_RADIUS = 39
BERTHS = (Point(-14, -14), Point(14, -14), Point(-14, 14), Point(14, 14))  # from the middle of a base

CARDS = Rect(6, 26, 174, 158)
DECK = Rect.sized(12, 32, 74, 104)
DRAWN_CARD = Rect.sized(94, 32, 74, 104)
PASS_BUTTON = Rect.sized(44, 166, 92, 24)
BESIDE_PASS = Point(24, PASS_BUTTON.centre.y)
MESSAGES = Rect(6, 198, 174, 354)
SCORES = Rect(6, 362, 174, 474)


def polar(radius: float, turns: float) -> Point:
    """The point at this distance from the centre, `turns` of a circle clockwise from 9 o'clock."""
    angle = turns * math.tau
    return Point(round(CENTRE.x - radius * math.cos(angle)), round(CENTRE.y - radius * math.sin(angle)))


def bearings(space: str) -> tuple[float, float]:
    """The middle of a space, as `polar` takes it."""
    ring, index = space[0], int(space[1:])
    return sum(RING_EDGES[ring]) / 2, (index + 0.5) / LARGE.ring_sizes[ring]


@cache
def space_centre(space: str) -> Point:
    return polar(*bearings(space))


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
    return Point(row.right - 9 - 15 * (balls - 1 - index), row.top + 8)


def base_at(point: Point) -> str | None:
    return next((element for element, centre in BASES.items() if math.dist(point, centre) <= BASE_RADIUS), None)


def in_void(point: Point) -> bool:
    return math.dist(point, CENTRE) < VOID_RADIUS


def space_at(point: Point) -> str | None:
    radius = math.dist(point, CENTRE)
    turns = math.atan2(CENTRE.y - point.y, CENTRE.x - point.x) / math.tau % 1
    for ring, (inner, outer) in RING_EDGES.items():
        if inner <= radius < outer:
            return f"{ring}{int(turns * LARGE.ring_sizes[ring]) % LARGE.ring_sizes[ring]}"
    return None
