"""Platinum's small grey parts, pixel by pixel. A hex digit is a grey (D is DDDDDD), and a dot is clear.

A part is stretched to any size by repeating its middle row and its middle column.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from remake.toolbox.graphics.colours import OPAQUE, mac
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

GREY = [mac(0x111111 * level) for level in range(16)]

BUTTON = """
    ..20002..
    .0BDDDB0.
    2BFFFFDB2
    0DFFDDA70
    0DFDDDA70
    0DFDDAA70
    2BDAAA772
    .0B77770.
    ..20002..
"""
PRESSED_BUTTON = """
    ..20002..
    .0444440.
    244555682
    045566780
    045666780
    045667780
    246777882
    .0688880.
    ..20002..
"""
DISABLED_BUTTON = """
    ..888..
    .8DDD8.
    8DDDDD8
    .8DDD8.
    ..888..
"""
DEFAULT_RING = """
    ...20002...
    ..0DDDDC0..
    .0DDAAAAB0.
    2DDA7A7AA82
    0DA7AAA7A70
    0DAAAAAAA70
    0DA7AAA7A70
    2CAA7A7A872
    .0BAAAA870.
    ..0877770..
    ...20002...
"""
DISABLED_RING = """
    ...888...
    ..8BBB8..
    .8BBBBB8.
    8BBBBBBB8
    .8BBBBB8.
    ..8BBB8..
    ...888...
"""
POPUP = """
    ..202..
    .0FFF0.
    2FDDDA2
    0FDDDA0
    2FDDDA2
    .0AAA0.
    ..202..
"""
POPUP_END = """
    0000002..
    DDDDDDB0.
    ADFFFFDA2
    ADFDDDA70
    ADFDDDA70
    ADFDDDA70
    ADDAAA772
    AB777770.
    0000002..
"""
PRESSED_POPUP_END = """
    0000002..
    04444440.
    045555682
    045666780
    045666780
    045666780
    046777882
    06888880.
    0000002..
"""
DISABLED_POPUP_END = """
    88888..
    8DDDD8.
    8DDDDD8
    8DDDD8.
    88888..
"""
RADIO_OFF = """
    ....4004....
    ..05DDDB40..
    .0BDEFFFD80.
    .5DEFFEEDB4.
    4DEFFEEDDB84
    0DFFEEDDBB80
    0DFEEDDBBA80
    4BFEDDBBAA84
    .5DDDBBAA84.
    .08BBBAA880.
    ..05888840..
    ....4004....
"""
RADIO_ON = """
    ....2002....
    ..20455540..
    .2457778890.
    .0577889994.
    2477888999B4
    057888999BB0
    05788999BBD0
    2588999BBDF4
    .28999BBDF4.
    .2999BBDFF0.
    ..24BBDF40..
    ....4004....
"""
COLLAPSE_BOX_SLOT = """
    222
    BBB
    222
"""
MENU_BAR_LEFT = """
    000005AD
    0005AFFF
    005DFDDD
    05DFDDDD
    0AFDDDDD
    5FDDDDDD
    AFDDDDDD
    DFDDDDDD
"""
MENU_BAR_RIGHT = """
    DA500000
    DCB85000
    DDDB8500
    DDDDB850
    DDDDDB80
    DDDDDDA5
    DDDDDDB7
    DDDDDDC8
"""

# The lines inside an outline are lit on the top and left and shaded on the bottom and right.
CHECKBOX = "00000 0FFD0 0FD80 0D880 00000"
PRESSED_BOX = "00000 05570 05790 07990 00000"
DISABLED_BOX = "888 8D8 888"
SCROLL_ARROW = "00000 0FFD0 0FDB0 0DBB0 00000"
LIST_HEADING = "66665 6FFC3 6FC83 6C883 53333"
SORTED_HEADING = "11112 15574 158A4 17AA4 24444"


def draw_part(surface: Surface, rect: Rect, part: str) -> None:
    surface.draw_masked(_stretched(part, rect.width, rect.height), rect.centre)


@lru_cache(maxsize=128)
def _stretched(part: str, width: int, height: int) -> Picture:
    levels = np.array([["0123456789ABCDEF".find(digit) for digit in row] for row in part.split()])
    rows, columns = levels.shape
    levels = levels[np.ix_(_repeating_middle(rows, height), _repeating_middle(columns, width))]
    return Picture(np.array(GREY, np.uint16)[levels], (levels >= 0).astype(np.uint32) * OPAQUE)


def _repeating_middle(drawn: int, wanted: int) -> NDArray[np.intp]:
    """For each of the `wanted` rows or columns, which of those that are drawn it shows."""
    places, middle = np.arange(wanted), drawn // 2
    return np.where(places < middle, places, np.maximum(places - wanted + drawn, middle))
