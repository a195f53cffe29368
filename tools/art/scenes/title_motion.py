"""How the title picture moves: smoke rises, lava runs, the sea rolls in and the tornado spins."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tools.art.canvas import Pictures
from tools.art.fields import Field, bell, fade
from tools.art.motion import Motion
from tools.art.noise import grain, noise, scatter

_CRATER = (116, 182)
_LOGO_GLINTS = ((136, 62, 0.1), (378, 62, 0.85), (499, 62, 0.7))


class Features(NamedTuple):
    """Where things came to lie in the picture. The fields have two samples to the pixel each way."""

    smoke: Field
    lava: Field
    sea: Field
    funnel: Sequence[tuple[float, float, float]]  # columns, rows and radii
    sun: tuple[float, float]


def set_moving(features: Features) -> Pictures:
    motion = Motion()
    smoke, lava, sea = (field[::2, ::2] for field in features[:3])
    _sea(motion, sea, features.sun)
    _smoke(motion, smoke)
    _lava(motion, lava)
    _tornado(motion, features.funnel)
    _stars(motion, smoke)
    return motion.pictures("title")


def _sea(motion: Motion, sea: Field, sun: tuple[float, float]) -> None:
    x, y = motion.x, motion.y
    near = np.maximum(y - sun[1] - 8, 1)
    open_water = fade(motion.canvas.blur(sea, 2), 0.75, 0.98) * fade(y, 452, 440)  # still behind the caption
    swell = 0.45 * noise((x - sun[0]) / (20 + near), 5 * np.log(near), 1)
    motion.drift(open_water, 3 + near / 14, 0.6 + near / 26, swell)
    across, down = x / 5, y / 2
    sparks = grain(across, down, 2) < 0.2 * bell(x - sun[0], 14 + 0.45 * near) * fade(near, 75, 10)
    motion.shine(0xFFF0C8, 0.85 * sparks * sea * bell(across % 1 - 0.5, 0.3) * (down % 1 < 0.5), grain(across, down, 3))


def _smoke(motion: Motion, smoke: Field) -> None:
    x, y = motion.x, motion.y
    risen = fade(y, _CRATER[1], 90)
    plume = fade(motion.canvas.blur(smoke, 3), 0.05, 0.7) * fade(y, _CRATER[1] - 3, _CRATER[1] - 14) * fade(y, 22, 30)
    plume *= 1 - fade(x, 112, 122) * fade(y, 152, 142)  # clear of the logo
    motion.drift(plume, -3 - 8 * risen, -12 + 3 * risen, y / 110 + 0.4 * noise(x / 26, y / 26, 4))


def _lava(motion: Motion, lava: Field) -> None:
    x, y = motion.x, motion.y
    downhill = np.hypot(x - _CRATER[0], y - _CRATER[1])
    surges = -downhill / 30 + 0.9 * noise(np.arctan2(x - _CRATER[0], y - 150) * 3, y / 200, 5)
    # It is painted as bright as it can be, so what runs down it is a cooler crust.
    motion.shine(0xA01C04, 0.8 * fade(lava, 0.15, 0.9) * fade(downhill, 6, 20), surges)


def _tornado(motion: Motion, funnel: Sequence[tuple[float, float, float]]) -> None:
    x, y = motion.x, motion.y
    columns, rows, radii = np.array(funnel).T
    middle, radius = (motion.canvas.blur(np.interp(y, rows, values), 6) for values in (columns, radii))
    lean = np.gradient(middle, axis=0)
    side = np.abs(x - middle) / (radius + 2)
    length = fade(y, 203, 214) * fade(y, rows[-1] - 6, rows[-1] - 16)
    # Its bands climb and go round, and a wave runs up it.
    motion.drift(fade(side, 1.7, 0.9) * length, -18 * lean + 2 + 0.6 * radius * fade(side, 1, 0), -18, y / 60)
    spray = bell(np.hypot(x - columns[-1], 2.2 * (y - rows[-1] + 6)), 20)
    motion.drift(spray * (1 - length), 0.6 * (x - columns[-1]), -5, 0.5 * noise(x / 9, y / 9, 6))


def _stars(motion: Motion, smoke: Field) -> None:
    for across, down, size, phase in scatter(22, 4, 7):
        x, y = 20 + 540 * across, 25 + 24 * down
        if smoke[int(y), int(x)] == 0:
            motion.twinkle(x, y, 2 + 2.5 * size, phase, 0xE0E8FF)
    for x, y, phase in _LOGO_GLINTS:
        motion.twinkle(x, y, 15, phase, 0xFFFCE8)
