"""The application's icon: the board as a medal, with the sign of eternity on it."""

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas, Pictures
from tools.art.emblems import emblem, infinity
from tools.art.fields import Field, fade, mix, ramp
from tools.art.ornament import glint, moulding
from tools.art.palette import ELEMENTS, GOLD, NIGHT, TONES
from tools.art.shapes import disc, overlap, union
from tools.art.textures import GROUNDS, starfield

CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))

# Too small to be drawn from a curve.
_TINY_SIGN = (
    ".##..##.",
    "#..##..#",
    "#..##..#",
    ".##..##.",
)


def medal(size: int) -> Image.Image:
    canvas = Canvas(size, size, 512 // size)
    x, y, unit = canvas.x, canvas.y, size / 128
    rim, void = disc(x, y, 59 * unit), disc(x, y, 31 * unit)
    canvas.shadow(rim, 1.8 * unit, 1.3 * unit)
    for element, (right, down) in zip(ELEMENTS, CORNERS, strict=True):
        quarter = overlap(rim, -right * x, -down * y)
        canvas.fill(quarter, mix(GROUNDS[element](canvas, 0.7 * unit), TONES[element][2], 0.35))
        sign = emblem(x - 30.5 * unit * right, y - 30.5 * unit * down, element, 18 * unit)
        canvas.shadow(sign - unit, 0.6 * unit, unit, 0.8)
        canvas.emboss(sign, 1.2 * unit, sheen=0.18, outline=0.7 * unit)
    canvas.recess(overlap(rim + 5 * unit, -void), 2 * unit)
    canvas.emboss(overlap(union(np.abs(x), np.abs(y)) - 1.5 * unit, rim + unit), 1.5 * unit)
    canvas.fill(void, starfield(canvas, 0.5 * unit))
    moulding(canvas, void, 3 * unit)
    moulding(canvas, rim, 5.5 * unit)
    sign = infinity(x, y, 52 * unit)
    canvas.shadow(sign - unit, 1.5 * unit, 1.5 * unit, 0.9)
    canvas.emboss(sign, 2.6 * unit, sheen=0.1, outline=0.7 * unit)
    canvas.glow(0xFFFFFF, glint(x + 36 * unit, y + 43 * unit, 11 * unit))
    return canvas.image()


def _hard(shape: Field) -> Field:
    return (shape < 0).astype(np.float32)


def _small(size: int) -> Image.Image:
    """Plain colours and a hard black outline, as the Finder's icons had."""
    canvas = Canvas(size, size, 1)
    x, y, radius = canvas.x, canvas.y, size / 2
    lightness = -(x + y) / size
    canvas.paint(GOLD[0], _hard(disc(x, y, radius)))
    canvas.paint(ramp(0.64 + 0.42 * lightness, *GOLD), _hard(disc(x, y, radius - 1)))
    for element, (right, down) in zip(ELEMENTS, CORNERS, strict=True):
        quarter = overlap(disc(x, y, radius - 1 - size // 32 * 1.5), -right * x, -down * y)
        tone = 0.55 - 0.3 * (x + y - (right + down) * size / 4) / size - 0.4 * fade(quarter, -1.2, 0) * (size > 16)
        canvas.paint(ramp(tone, *TONES[element]), _hard(quarter))
    canvas.fill(disc(x, y, 0.29 * size), NIGHT[1])
    if size > 16:
        canvas.fill(infinity(x, y, 17) - 0.1, ramp(0.82 - y / 24, *GOLD))
    else:
        canvas.paint(GOLD[3], np.pad([[mark == "#" for mark in row] for row in _TINY_SIGN], ((6, 6), (4, 4))))
    return canvas.image()


def paint() -> Pictures:
    for size in (16, 32):
        yield f"icon-{size}", _small(size)
    for size in (128, 256):
        yield f"icon-{size}", medal(size)
