"""Each rival's portrait in a round gilt frame, at every size and in every mood."""

import importlib

import numpy as np
from PIL import Image

from remake.players.rivals import RIVALS, Rival
from remake.screens.rivals.faces import LARGE_FACE, MEDIUM_FACE, SIZES, SMALL_FACE, Mood
from tools.art.canvas import Canvas, Pictures
from tools.art.fields import Colours, bearing, fade
from tools.art.rivals.easel import SIDE, Easel
from tools.art.shapes import disc, ring

_SHOWN = {LARGE_FACE: 128, MEDIUM_FACE: 116, SMALL_FACE: 98}  # a small medallion goes closer, so that the face reads
_RIMS = {LARGE_FACE: 5.5, MEDIUM_FACE: 3, SMALL_FACE: 2}
_SAMPLES = 2


def portrait(rival: Rival, mood: Mood) -> Easel:
    """By the function that is named after the rival, in the module that is named after their element."""
    easel: Easel = getattr(importlib.import_module(f"{__package__}.{rival.element}"), rival.key)(mood)
    return easel


def medallion(easel: Easel, size: int) -> Image.Image:
    canvas, rim = Canvas(size, size, _SAMPLES), _RIMS[size]
    radius = size / 2 - 0.8
    inside = disc(canvas.x, canvas.y, radius - rim / 2)
    painting = _middle_of(easel, _SHOWN[size], size * _SAMPLES)
    softened = np.dstack([canvas.blur(painting[..., channel], 0.7) for channel in range(3)])
    canvas.fill(inside, painting + (painting - softened) * (0.3 if size == LARGE_FACE else 0.7))
    canvas.fill(inside, 0x080410, 0.45 * fade(inside, -2.2 * rim, 0))
    beading = 0.1 * np.sin(bearing(canvas.x, canvas.y) * 2 * np.pi * 60) if size == LARGE_FACE else 0
    canvas.emboss(ring(canvas.x, canvas.y, radius - rim, radius), rim / 2, sheen=0.06 + beading)
    return canvas.image()


def _middle_of(easel: Easel, shown: int, samples: int) -> Colours:
    near, far = (easel.scale * (SIDE - shown) // 2, easel.scale * (SIDE + shown) // 2)
    channels = (Image.fromarray(easel.colours()[near:far, near:far, channel].copy()) for channel in range(3))
    return np.dstack([np.asarray(each.resize((samples, samples), Image.Resampling.LANCZOS)) for each in channels])


def pictures_of(rival: Rival) -> Pictures:
    """The moods stand side by side, where a PNG stores what they share only once."""
    easels = [portrait(rival, mood) for mood in Mood]
    for size in SIZES:
        yield (
            f"rivals/{rival.key}-{size}",
            Image.fromarray(np.hstack([np.asarray(medallion(easel, size)) for easel in easels])),
        )


def paint() -> Pictures:
    for rival in RIVALS:
        yield from pictures_of(rival)
