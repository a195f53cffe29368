"""Where things are on Eternal's table. One seat is near, with full-sized cards, and the others sit across from it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from remake.toolbox.graphics.geometry import Point, Rect

LARGE, SMALL, TINY = 60, 30, 14  # the widths that cards are painted in

BAIZE = Rect(190, 30, 630, 438)
MIDDLE = Rect(BAIZE.left, 168, BAIZE.right, 276)
POINTS_CHART = Rect(200, 180, 284, 256)
DECK = Rect.sized(318, 176, 60, 84)
PILE = Rect.sized(412, 176, 104, 84)
TURN = Rect(536, 180, 626, 262)
STAGE = MIDDLE.centre.moved(0, 3)  # the middle of the cloth on which sets and news are shown
COVER = Rect.sized(230, 327, 360, 110)
VERDICT = Point(BAIZE.centre.x, 332)

LOGO = Rect(6, 24, 174, 66)
SIDEBAR = Rect(6, 68, 174, 474)
MESSAGES = SIDEBAR._replace(bottom=276)  # at a live table, where the buttons need the rest
BUTTONS = SIDEBAR._replace(top=282)

FANNED = 3
RAISED = 10  # how far a picked card stands out of the hand
_FAN_STEP = 22
_SET_STEP, _SET_GAP = 13, 7  # from a set's card to the next, and between sets
_STACK_MARGIN = 4  # for the edges of the squared-up sets, and their caption
_FACE = 40


class Spot(NamedTuple):
    """Where a card lies, and how large it is there."""

    centre: Point
    width: int

    @property
    def rect(self) -> Rect:
        return Rect.around(self.centre, self.width, height_of(self.width))

    def toward(self, other: "Spot", part: float) -> "Spot":
        return Spot(self.centre.toward(other.centre, part), round(self.width + (other.width - self.width) * part))


class LaidSets(NamedTuple):
    spots: tuple[tuple[Spot, ...], ...]  # of each set's cards
    stacked: int  # how many of the oldest are squared up in one stack

    @property
    def stack(self) -> Rect | None:
        return self.spots[0][0].rect.inset(-3) if self.stacked else None


class Place(NamedTuple):
    """A seat's part of the table."""

    plate: Rect
    hand: Rect
    sets: Rect
    card_width: int
    face: Rect  # where a rival's face goes

    def contains(self, point: Point) -> bool:
        return any(rect.contains(point) for rect in (self.plate, self.hand, self.sets, self.face))

    def hand_spots(self, count: int) -> tuple[Spot, ...]:
        width = self.card_width
        margins = 10 if self is NEAR else 4
        step = min(width + 4, (self.hand.width - width - margins) // max(count - 1, 1))
        first = Point(self.hand.centre.x - step * (count - 1) // 2, self.hand.bottom - 4 - height_of(width) // 2)
        return _row(first, width, step, count)

    def lay_out(self, sets: Sequence[str]) -> LaidSets:
        return _lay_out_sets(tuple(map(len, sets)), self.sets, centred=self is not NEAR)


NEAR = Place(
    Rect(194, 293, 336, 320),
    Rect(BAIZE.left, 336, BAIZE.right, 438),
    Rect(343, MIDDLE.bottom, 630, 336),
    LARGE,
    Rect.sized(192, 253, _FACE, _FACE),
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
        room = min(width - _FACE - 4, 136)
        hand = Rect.sized(max(plate.centre.x - room // 2, left + _FACE + 3), 58, room, 48)
        face = Rect.sized(hand.left - _FACE - 1, 61, _FACE, _FACE)
        found[seat] = Place(plate, hand, Rect(left + 3, hand.bottom, right - 3, MIDDLE.top), SMALL, face)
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
def _lay_out_sets(sizes: tuple[int, ...], area: Rect, *, centred: bool) -> LaidSets:
    """The newest sets are fanned, as many as there is room for, and the older ones are squared up beside them."""
    lengths = [SMALL + _SET_STEP * (size - 1) + _SET_GAP for size in sizes]
    room, stack, stacked = area.width + _SET_GAP, SMALL + _SET_GAP + _STACK_MARGIN, 0
    while stacked < len(sizes) - 1 and sum(lengths[stacked:]) + stack * bool(stacked) > room:
        stacked += 1
    length = min(sum(lengths[stacked:]) + stack * bool(stacked), room)
    left = area.left + (room - length) // 2 * centred
    middle = area.top + 3 + height_of(SMALL) // 2
    spots = [_row(Point(left + stack // 2 - 2, middle), SMALL, 0, size) for size in sizes[:stacked]]
    left += stack * bool(stacked)
    for size in sizes[stacked:]:
        step = min(_SET_STEP, (area.right - left - SMALL) // (size - 1))
        spots.append(_row(Point(left + SMALL // 2, middle), SMALL, step, size))
        left += SMALL + step * (size - 1) + _SET_GAP
    return LaidSets(tuple(spots), stacked)


@lru_cache(maxsize=256)
def _row(first: Point, width: int, step: int, count: int) -> tuple[Spot, ...]:
    return tuple([Spot(first.moved(step * index, 0), width) for index in range(count)])
