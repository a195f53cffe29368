"""The rivals' painted faces: round medallions in three sizes, each in four moods."""

from enum import Enum
from functools import cache, lru_cache

import numpy as np

from remake.players.rivals import Rival
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface

SIZES = LARGE_FACE, MEDIUM_FACE, SMALL_FACE = 128, 64, 40

_STAR_STEP = 8
_STARS_REACH = 6  # beyond the face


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


def draw_ranked_face(surface: Surface, rival: Rival, mood: Mood, level: int, rect: Rect) -> None:
    """A table draws these in every frame, mostly on the same ground, so the outcome is remembered."""
    area = rect.inset(-_STARS_REACH).overlap(surface.bounds)
    ground = surface.pixels[area.top : area.bottom, area.left : area.right].tobytes()
    surface.draw(_on_ground(rival, mood, level, rect, area, ground), area.origin)


@lru_cache(maxsize=16)
def _on_ground(rival: Rival, mood: Mood, level: int, rect: Rect, area: Rect, ground: bytes) -> Picture:
    patch = Surface.of(Picture(np.frombuffer(ground, np.uint16).reshape(area.height, area.width)))
    place = rect.moved(-area.left, -area.top)
    draw_face(patch, rival, mood, place)
    draw_rank(patch, level, place)
    return Picture(patch.pixels)
