"""How a remark looks and sounds."""

from remake.players.rivals import Rival
from remake.screens.rivals.faces import SMALL_FACE, Mood, face
from remake.screens.rivals.remarks import Remark
from remake.screens.scenery import theme
from remake.toolbox.appearance.shapes import DOWN_TRIANGLE, LARGE_CORNER, fill_rounded
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_HEIGHT, _PADDING = 30, 8
_BALLOON_LEFT = SMALL_FACE + 9
_TAIL = DOWN_TRIANGLE.T[:, ::-1]


def voice_of(rival: Rival, mood: Mood) -> str:
    """The name of a sound."""
    return f"voice-{rival.key}-{'pleased' if mood in (Mood.CALM, Mood.PLEASED) else 'cross'}"


def room_for_words(strip: Rect) -> int:
    return strip.width - _BALLOON_LEFT - 2 * _PADDING - 3


def draw_remark(surface: Surface, remark: Remark, words: str, strip: Rect) -> None:
    """The speaker's face at the left of a strip, and a balloon beside it. The face may stand a little above."""
    surface.draw(face(remark.rival, remark.occasion.mood, SMALL_FACE), Point(strip.left + 2, strip.bottom - SMALL_FACE))
    room, speaker = room_for_words(strip), remark.rival.full_name
    font = GENEVA_12 if GENEVA_12.width(words) <= room else GENEVA_9
    words = font.fit(words, room)
    width = max(font.width(words), GENEVA_9.bold.width(speaker)) + 2 * _PADDING
    balloon = Rect.sized(strip.left + _BALLOON_LEFT, strip.bottom - _HEIGHT - 2, width, _HEIGHT)
    fill_rounded(surface, balloon.moved(1, 1), LARGE_CORNER, BLACK)
    for inset, colour in (0, BLACK), (1, theme.CREAM):
        fill_rounded(surface, balloon.inset(inset), LARGE_CORNER, colour)
        surface.stamp(_TAIL, Point(balloon.left - 6 + inset, balloon.top + 9), colour)
    GENEVA_9.bold.draw(surface, speaker, balloon.origin.moved(_PADDING, 11), theme.RED_INK)
    font.draw(surface, words, balloon.origin.moved(_PADDING, 24), theme.SEPIA)
