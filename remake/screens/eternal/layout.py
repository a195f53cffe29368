"""Where things are on Eternal's table. One seat is near, with full-sized cards, and the others sit across from it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from remake.toolbox.graphics.geometry import Point, Rect

LARGE, SMALL, TINY = 60, 30, 14  # the widths that cards are painted in
FIGURE = 8  # of a card that is only a figure on a slip, where there are many sets

BAIZE = Rect(190, 30, 630, 438)
MIDDLE = Rect(BAIZE.left, 168, BAIZE.right, 276)
CRIB = Rect(200, 180, 284, 256)
DECK = Rect.sized(318, 176, 60, 84)
PILE = Rect.sized(412, 176, 104, 84)
TURN = Rect(536, 180, 626, 262)
COVER = Rect.sized(230, 327, 360, 110)
VERDICT = Point(BAIZE.centre.x, 332)

LOGO = Rect(6, 24, 174, 66)
SIDEBAR = Rect(6, 68, 174, 474)
MESSAGES = SIDEBAR._replace(bottom=276)  # at a live table, where the buttons need the rest
BUTTONS = SIDEBAR._replace(top=282)

FANNED = 3
RAISED = 10  # how far a picked card stands out of the hand
_FAN_STEP = 22
# A card's width, the step to the next card, and the gap between sets; roomiest first
_SET_STYLES = ((SMALL, 13, 7), (TINY, 13, 7), (FIGURE, FIGURE, 7), (FIGURE, FIGURE, 4))


class Spot(NamedTuple):
    """Where a card lies, and how large it is there."""

    centre: Point
    width: int

    @property
    def rect(self) -> Rect:
        return Rect.around(self.centre, self.width, height_of(self.width))

    def toward(self, other: "Spot", part: float) -> "Spot":
        return Spot(self.centre.toward(other.centre, part), round(self.width + (other.width - self.width) * part))


class Place(NamedTuple):
    """A seat's part of the table."""

    plate: Rect
    hand: Rect
    sets: Rect
    card_width: int

    def contains(self, point: Point) -> bool:
        return any(rect.contains(point) for rect in (self.plate, self.hand, self.sets))

    def hand_spots(self, count: int) -> tuple[Spot, ...]:
        width = self.card_width
        margins = 10 if self is NEAR else 36  # neighbours' hands must not run together
        step = min(width + 4, (self.hand.width - width - margins) // max(count - 1, 1))
        first = Point(self.hand.centre.x - step * (count - 1) // 2, self.hand.bottom - 4 - height_of(width) // 2)
        return _row(first, width, step, count)

    def set_spots(self, sets: Sequence[str]) -> tuple[tuple[Spot, ...], ...]:
        return spread(tuple(map(len, sets)), self.sets, centred=self is not NEAR)


NEAR = Place(
    Rect(194, 293, 336, 320), Rect(BAIZE.left, 336, BAIZE.right, 438), Rect(343, MIDDLE.bottom, 630, 336), LARGE
)
DECK_SPOT = Spot(DECK.centre, LARGE)


def height_of(width: int) -> int:
    return round(width * 1.4)


@cache
def places(seats: tuple[str, ...], near: str) -> dict[str, Place]:
    """The others sit from left to right, which is clockwise."""
    after = seats.index(near) + 1
    others = seats[after:] + seats[: after - 1]
    width = BAIZE.width // len(others)
    found = {near: NEAR}
    for index, seat in enumerate(others):
        left, right = BAIZE.left + width * index, BAIZE.left + width * (index + 1)
        plate = Rect.around(Point((left + right) // 2, 44), NEAR.plate.width, NEAR.plate.height)
        found[seat] = Place(plate, Rect(left, 58, right, 106), Rect(left + 6, 106, right - 6, MIDDLE.top), SMALL)
    return found


def indices_of(cards: str, hand: str) -> list[int]:
    """Where some sorted cards are in a sorted hand. In a hidden one they count from the left."""
    return [max(hand.find(card), 0) + cards[:index].count(card) for index, card in enumerate(cards)]


def pile_spots(count: int) -> list[Spot]:
    """For every card of a discard pile, the top one last. All but the top few lie squared up at the left."""
    buried = max(count - FANNED, 0)
    first = Point(PILE.left + LARGE // 2, PILE.centre.y)
    return [Spot(first.moved(_FAN_STEP * max(index - buried, 0), 0), LARGE) for index in range(count)]


@lru_cache(maxsize=32)
def spread(sizes: tuple[int, ...], area: Rect, *, centred: bool) -> tuple[tuple[Spot, ...], ...]:
    """Sets of these sizes in rows, as large as fits. Three rows of tiny cards would run together."""
    for width, step, gap in _SET_STYLES:
        lengths = [width + step * (size - 1) + gap for size in sizes]
        rows, height = _rows(lengths, area.width + gap), height_of(width)
        if len(rows) * (height + 1) <= area.height and (width != TINY or len(rows) < 3):
            break
    pitch = min(height + 1, (area.height - height - 1) // max(len(rows) - 1, 1))
    top = area.top if centred else area.centre.y - (height + pitch * (len(rows) - 1)) // 2
    spots: list[tuple[Spot, ...]] = []
    for number, row in enumerate(rows):
        left = area.centre.x - (sum(row) - gap) // 2 if centred else area.left
        for length in row:
            first = Point(left + width // 2, top + pitch * number + height // 2)
            spots.append(_row(first, width, step, sizes[len(spots)]))
            left += length
    return tuple(spots)


@lru_cache(maxsize=256)
def _row(first: Point, width: int, step: int, count: int) -> tuple[Spot, ...]:
    return tuple([Spot(first.moved(step * index, 0), width) for index in range(count)])


def _rows(lengths: list[int], room: int) -> list[list[int]]:
    rows: list[list[int]] = [[]]
    for length in lengths:
        if rows[-1] and sum(rows[-1]) + length > room:
            rows.append([])
        rows[-1].append(length)
    return rows
