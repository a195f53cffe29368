"""The plates of dark stone that serve as buttons on the painted screens, and the letters that go on them."""

import numpy as np
from PIL import Image

from remake.screens.scenery.gilding import BASELINE, CELL, HEIGHTS, LETTERS
from remake.screens.scenery.plates import LARGE, SMALL
from tools.art.canvas import Canvas, Pictures
from tools.art.fields import bell, ramp, shade
from tools.art.lettering import lettering
from tools.art.noise import fractal
from tools.art.ornament import glint, moulding
from tools.art.palette import BRONZE, GOLD
from tools.art.shapes import box, chamfer

_WIDTH = 200
_STONES = {
    "plain": (0x08081A, 0x1E1E3C, 0x404068),
    "lit": (0x14083C, 0x341C84, 0x6444C8),
    "pressed": (0x140A08, 0x3C2410, 0x6C4418),
    "dull": (0x08080E, 0x181824, 0x2C2C3C),
}


def paint() -> Pictures:
    for height in (LARGE, SMALL):
        for state in _STONES:
            yield f"plates/{state}-{height}", _plate(state, height)
    yield "plates/letters", _letters()


def _plate(state: str, height: int) -> Image.Image:
    canvas, pressed, size = Canvas(_WIDTH, height), state == "pressed", height / LARGE
    canvas.x = np.abs(canvas.x)  # both halves alike, so that they join wherever the middle is cut out
    x, y = canvas.x, canvas.y + (0 if pressed else 0.5)
    outline, metal = box(x, y, _WIDTH - 3, height - 3, 6 * size), BRONZE if state == "dull" else GOLD
    canvas.shadow(outline, 0.3 if pressed else 1.2, 0.6, 0.8)
    mottle = fractal(x / 16, y / 9, 220, 5, 0.7)
    veins = bell(fractal((x + y) / 50, (y - x / 3) / 22, 221, 4), 0.02)
    stone = ramp(0.43 + 0.5 * mottle + (y / 70 if pressed else -y / 60) / size, *_STONES[state])
    relief = (-0.5 if pressed else 0.7) * chamfer(outline + 3 * size, 2.6 * size)
    canvas.fill(outline, canvas.lit(stone + shade(0x0C0C14, veins), relief, 0.25, 16))
    if pressed:
        canvas.recess(outline + 2.5 * size, 2)
    moulding(canvas, outline, 2.8 * size**0.6, metal)
    from_stud = x - _WIDTH / 2 + 9.5
    canvas.emboss((np.abs(from_stud) + np.abs(y) - 3 * size**0.5) * 0.7, 2, metal, outline=0.4)
    if state == "lit":
        canvas.glow(0xFFF8E0, 1.1 * glint(from_stud, y, 9 * size))
    return canvas.image()


def _letters() -> Image.Image:
    """How much of each pixel a letter covers. Each is nudged to where its stems fall most squarely on the pixels."""
    canvas = Canvas(CELL, CELL)
    sheet = np.zeros((len(HEIGHTS), CELL, len(LETTERS), CELL))
    for row, height in enumerate(HEIGHTS):
        for column, letter in enumerate(LETTERS):
            y = canvas.y + CELL / 2 - BASELINE + height / 2
            cover = canvas.cover(lettering(canvas.x, y, letter, height, 1.18 + 0.03 * (14 - height)))
            nudged = (np.roll(cover, nudge, 1).reshape(CELL, 4, CELL, 4).mean(axis=(1, 3)) for nudge in range(4))
            sheet[row, :, column] = max(nudged, key=lambda pixels: round(float(np.sum(pixels**2)), 2))
    return Image.fromarray(np.round(255 * sheet.reshape(len(HEIGHTS) * CELL, -1) ** 0.85).astype(np.uint8))
