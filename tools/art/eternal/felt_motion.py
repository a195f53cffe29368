"""How the card table moves: now and then its gold piping catches the lamp, and so does a mote of dust."""

import numpy as np

from remake.screens.eternal.layout import MIDDLE
from tools.art.canvas import Pictures
from tools.art.eternal.furniture import PIPING
from tools.art.fields import bell
from tools.art.motion import Motion
from tools.art.noise import scatter


def paint() -> Pictures:
    motion = Motion()
    left, top, right, bottom = PIPING.inset(3)
    for column, row, phase in ((left, top, 0), (right - 1, bottom - 1, 0.5)):
        motion.twinkle(column, row, 8, phase, 0xFFF4C8)
    for across, down, phase in scatter(14, 3, 1):
        x, y = motion.x - MIDDLE.left - MIDDLE.width * across, motion.y - MIDDLE.top - MIDDLE.height * down
        fall = bell(x - y / 3, 0.7) * bell(y, 4)
        motion.shine(0xD8F0C0, 0.45 * fall, np.asarray(phase - y / 14))
    return motion.pictures("eternal")
