"""The plates of dark stone that serve as buttons on the painted screens."""

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas, Pictures
from tools.art.fields import bell, ramp, shade
from tools.art.noise import fractal
from tools.art.ornament import moulding
from tools.art.shapes import box, chamfer


def _plate(pressed: bool) -> Image.Image:
    canvas = Canvas(160, 34)
    x, y = canvas.x, canvas.y + (0 if pressed else 0.5)
    outline = box(x, y, 157, 31, 6)
    canvas.shadow(outline, 0.3 if pressed else 1.2, 0.6, 0.8)
    mottle = fractal(x / 16, y / 9, 220, 5, 0.7)
    veins = bell(fractal((x + y) / 50, (y - x / 3) / 22, 221, 4), 0.02)
    if pressed:
        stone = ramp(0.45 + 0.6 * mottle + y / 70, 0x140A08, 0x3C2410, 0x6C4418)
    else:
        stone = ramp(0.42 + 0.6 * mottle - y / 60, 0x0C0C1C, 0x282844, 0x4C4C70)
    height = (-0.5 if pressed else 0.7) * chamfer(outline + 3, 2.6) + 0.25 * mottle
    canvas.fill(outline, canvas.lit(stone + shade(0x101018, veins), height, 0.3, 16))
    if pressed:
        canvas.recess(outline + 2.5, 2)
    moulding(canvas, outline, 2.8)
    canvas.emboss((np.abs(np.abs(x) - 70) + np.abs(y) - 3) * 0.7, 2, outline=0.4)
    return canvas.image()


def paint() -> Pictures:
    yield "plate", _plate(pressed=False)
    yield "plate-pressed", _plate(pressed=True)
