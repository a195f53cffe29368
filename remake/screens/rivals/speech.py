"""How a remark looks and sounds."""

from functools import lru_cache

import numpy as np

from remake.players.rivals import Rival
from remake.screens.rivals.faces import SMALL_FACE, Mood, face
from remake.screens.rivals.remarks import Remark
from remake.screens.scenery import theme
from remake.toolbox.appearance.shapes import DOWN_TRIANGLE, LARGE_CORNER, fill_rounded
from remake.toolbox.graphics.colours import BLACK, OPAQUE, rgb
from remake.toolbox.graphics.fonts import GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

_HEIGHT, _PADDING = 30, 8
_BALLOON_LEFT = SMALL_FACE + 9
_TAIL = DOWN_TRIANGLE.T[:, ::-1]
_TAIL_REACH = 6
_CLEAR = rgb(0xFF00FF)  # a colour that no balloon has


def voice_of(rival: Rival, mood: Mood) -> str:
    """The name of a sound."""
    return f"voice-{rival.key}-{'pleased' if mood in (Mood.CALM, Mood.PLEASED) else 'cross'}"


def room_for_words(strip: Rect) -> int:
    return strip.width - _BALLOON_LEFT - 2 * _PADDING - 3


def draw_remark(surface: Surface, remark: Remark, words: str, strip: Rect) -> None:
    """The speaker's face at the left of a strip, and a balloon beside it. The face may stand a little above."""
    surface.draw(face(remark.rival, remark.occasion.mood, SMALL_FACE), Point(strip.left + 2, strip.bottom - SMALL_FACE))
    balloon = _balloon(remark.rival.full_name, words, room_for_words(strip))
    surface.draw(balloon, Point(strip.left + _BALLOON_LEFT - _TAIL_REACH, strip.bottom - _HEIGHT - 2))


@lru_cache(maxsize=4)  # a remark is drawn in hundreds of frames
def _balloon(speaker: str, words: str, room: int) -> Picture:
    font = GENEVA_12 if GENEVA_12.width(words) <= room else GENEVA_9
    words = font.fit(words, room)
    body = Rect.sized(_TAIL_REACH, 0, max(font.width(words), GENEVA_9.bold.width(speaker)) + 2 * _PADDING, _HEIGHT)
    surface = Surface(body.right + 1, body.bottom + 1, _CLEAR)
    fill_rounded(surface, body.moved(1, 1), LARGE_CORNER, BLACK)
    for inset, colour in (0, BLACK), (1, theme.CREAM):
        fill_rounded(surface, body.inset(inset), LARGE_CORNER, colour)
        surface.stamp(_TAIL, Point(inset, 9), colour)
    GENEVA_9.bold.draw(surface, speaker, body.origin.moved(_PADDING, 11), theme.RED_INK)
    font.draw(surface, words, body.origin.moved(_PADDING, 24), theme.SEPIA)
    return Picture(surface.pixels, (surface.pixels != _CLEAR).astype(np.uint32) * OPAQUE)
