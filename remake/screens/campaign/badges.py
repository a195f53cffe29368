"""The campaign's small pictures."""

from functools import lru_cache

import numpy as np

from remake.toolbox.graphics.pictures import Picture, picture

SMALL_MARK, LARGE_MARK = 11, 30
PANEL_WIDTH = 608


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
