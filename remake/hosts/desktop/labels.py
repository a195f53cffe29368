"""The card with which a monitor shows its number."""

from remake.toolbox.graphics.colours import BLACK, WHITE, mac
from remake.toolbox.graphics.fonts import CHICAGO
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

LABEL = Rect(0, 0, 76, 76)

_DIALOG_FRAME = (BLACK, mac(0xCCCCFF), mac(0xBBBBBB), mac(0x666699), BLACK)
_ENLARGEMENT = 4


def label_rect(monitor: Rect) -> Rect:
    """In a corner, clear of the dialog that asks."""
    scale = max(1, min(monitor.width, monitor.height) // 360)
    return Rect.sized(*monitor.origin.moved(12 * scale, 12 * scale), LABEL.width * scale, LABEL.height * scale)


def label(number: int) -> Surface:
    card = Surface(LABEL.width, LABEL.height, WHITE)
    for depth, colour in enumerate(_DIALOG_FRAME):
        card.frame(LABEL.inset(depth), colour)
    CHICAGO.draw_centred(card, "Monitor", Point(LABEL.centre.x, 20))
    digits = CHICAGO.mask(str(number)).repeat(_ENLARGEMENT, axis=0).repeat(_ENLARGEMENT, axis=1)
    corner = Point(LABEL.centre.x - digits.shape[1] // 2, 63 - CHICAGO.ascent * _ENLARGEMENT)
    card.stamp(digits, corner.moved(2, 2), mac(0xCCCCFF))
    card.stamp(digits, corner, mac(0x333366))
    return card
