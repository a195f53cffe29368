"""The campaign's small pictures and lettering."""

from functools import lru_cache
from itertools import product

import numpy as np

from remake.screens.scenery import theme
from remake.toolbox.graphics.colours import rgb
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface

SMALL_MARK, LARGE_MARK = 11, 30
PANEL_WIDTH = 608

_OUTLINE = rgb(0x100C28)


def art(name: str) -> Picture:
    return picture(f"campaign/{name}")


def mark_badge(mark: str, size: int, is_won: bool) -> Picture:
    return art(f"{mark}-{size}{'' if is_won else '-lacking'}")


@lru_cache(maxsize=4)
def panel(height: int) -> Picture:
    """Smoked glass in a gold frame. It is painted tall, and loses rows from its middle."""
    whole = art("panel")
    assert whole.opacity is not None
    rows = np.r_[: height // 2, whole.height - (height + 1) // 2 : whole.height]
    return Picture(whole.pixels[rows], whole.opacity[rows])


def write_outlined(surface: Surface, words: str, middle: Point) -> None:
    """So that they read on land, sea and sky, by night and by day."""
    for across, down in product((-1, 0, 1), repeat=2):
        GENEVA_9.bold.draw_centred(surface, words, middle.moved(across, down), _OUTLINE)
    GENEVA_9.bold.draw_centred(surface, words, middle, theme.CREAM)
