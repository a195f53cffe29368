"""The rivals' painted faces: round medallions in three sizes, each in four moods."""

from enum import Enum
from functools import cache

from remake.players.rivals import Rival
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface

SIZES = LARGE_FACE, MEDIUM_FACE, SMALL_FACE = 128, 64, 40

_STAR_STEP = 8


class Mood(Enum):
    """A rival's picture holds the moods side by side, in this order."""

    CALM = 0
    PLEASED = 1
    CROSS = 2
    STARTLED = 3


@cache
def face(rival: Rival, mood: Mood, size: int) -> Picture:
    moods, columns = picture(f"rivals/{rival.key}-{size}"), slice(mood.value * size, (mood.value + 1) * size)
    assert moods.opacity is not None
    return Picture(moods.pixels[:, columns].copy(), moods.opacity[:, columns].copy())


def draw_face(surface: Surface, rival: Rival, mood: Mood, rect: Rect) -> None:
    """The rectangle is a square of one of the SIZES."""
    surface.draw(face(rival, mood, rect.width), rect.origin)


def draw_rank(surface: Surface, level: int, rect: Rect) -> None:
    """A star for each level, along the foot of the face in this square."""
    star = picture("rivals/star")
    for index in range(level):
        across = (2 * index + 1 - level) * _STAR_STEP // 2
        surface.draw_centred(star, Point(rect.centre.x + across, rect.bottom - 1 - across * across // rect.width))
