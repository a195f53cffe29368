"""Where things are on Eternity's table. The program that paints the board reads this too."""

import math

from remake.toolbox.geometry import Point, Rect

CENTRE = Point(410, 232)
VOID_RADIUS = 74
RING_EDGES = {"O": (151, 190), "M": (112, 151), "I": (VOID_RADIUS, 112)}
RING_SIZES = {"O": 32, "M": 16, "I": 8}

BASES = {"fire": Point(243, 65), "air": Point(577, 65), "earth": Point(577, 399), "water": Point(243, 399)}
BASE_RADIUS = 39
BERTHS = (Point(-14, -14), Point(14, -14), Point(-14, 14), Point(14, 14))  # from the middle of a base

CARDS = Rect(6, 26, 174, 158)
DECK = Rect.sized(12, 32, 74, 104)
DRAWN_CARD = Rect.sized(94, 32, 74, 104)
PASS_BUTTON = Rect.sized(50, 168, 80, 20)
MESSAGES = Rect(6, 198, 174, 354)
SCORES = Rect(6, 362, 174, 474)


def polar(radius: float, turns: float) -> Point:
    """The point at this distance from the centre, `turns` of a circle clockwise from 9 o'clock."""
    angle = turns * math.tau
    return Point(round(CENTRE.x - radius * math.cos(angle)), round(CENTRE.y - radius * math.sin(angle)))


def space_centre(space: str) -> Point:
    ring, index = space[0], int(space[1:])
    return polar(sum(RING_EDGES[ring]) / 2, (index + 0.5) / RING_SIZES[ring])
