"""The splash's plaque, the Puzzle's picture and the tips' lamp."""

import numpy as np
from PIL import Image

from remake.screens.dialogs.puzzle import SIDE, TILE
from remake.screens.splash import PLAQUE
from tools.art.canvas import Canvas, Pictures
from tools.art.emblems import emblem, infinity
from tools.art.fields import bell, mix, ramp
from tools.art.icon import CORNERS, medal
from tools.art.noise import fractal
from tools.art.ornament import corner_studs, moulding, panel
from tools.art.palette import ELEMENTS, NIGHT, TONES
from tools.art.shapes import box, disc, overlap, ring, stroke, union
from tools.art.textures import GROUNDS, starfield


def paint() -> Pictures:
    yield "lamp", _lamp()
    yield "splash", _plaque()
    yield "puzzle", _puzzle()


def _plaque() -> Image.Image:
    canvas = Canvas(PLAQUE.width, PLAQUE.height, 3)
    x, y = canvas.x, canvas.y
    width, height = PLAQUE.width - 12, PLAQUE.height - 12
    outline = box(x, y, width, height, 2)
    canvas.shadow(outline, 2, 1.2, 0.8)
    glow = 0.22 * bell(np.hypot(x + width / 2 - 56, y), 60)
    panel(canvas, outline, ramp(0.3 - y / 900 + glow + 0.08 * fractal(x / 20, y / 20, 1), *NIGHT))
    corner_studs(canvas, width - 4, height - 4, 7)
    image = canvas.image()
    image.alpha_composite(medal(80), (22, (PLAQUE.height - 80) // 2))
    return image


def _puzzle() -> Image.Image:
    """The rings and spokes cross every tile in a way of its own, so that no two can be confused."""
    size = SIDE * TILE
    canvas = Canvas(size, size, 3)
    x, y = canvas.x, canvas.y
    for element, (right, down) in zip(ELEMENTS, CORNERS, strict=True):
        canvas.fill(overlap(-right * x, -down * y), mix(GROUNDS[element](canvas, 0.9), TONES[element][2], 0.25))
        sign = emblem(x - 1.5 * TILE * right, y - 1.5 * TILE * down, element, 0.62 * TILE)
        canvas.shadow(sign - 1.5, 0.6, 1.2, 0.9)
        canvas.emboss(sign, 1.4, sheen=0.18)
    void = disc(x, y, 0.98 * TILE)
    bands = union(np.abs(x) - 2, np.abs(y) - 2, ring(x, y, 1.55 * TILE - 2, 1.55 * TILE + 2))
    canvas.shadow(bands, 1, 1)
    canvas.emboss(bands, 2, sheen=0.08)
    canvas.fill(void, starfield(canvas, 0.6))
    moulding(canvas, void - 3, 4.5)
    sign = infinity(x, y, 1.6 * TILE)
    canvas.shadow(sign - 1, 1.5, 1.5, 0.9)
    canvas.emboss(sign, 3, sheen=0.1)
    return canvas.image()


def _lamp() -> Image.Image:
    """In flat colours with a hard outline, as a palette's icons were."""
    canvas = Canvas(19, 20, 1)
    x, y = canvas.x, canvas.y + 1.5
    glass, base = union(disc(x, y, 5.4), box(x, y - 4.5, 7, 4, 1.5)), box(x, y - 8, 5, 5)
    rays = [((7, 0), (9, 0)), ((6, -5), (7, -6)), ((0, -7), (0, -8))]
    canvas.paint(0xC06000, (union(*(stroke(np.abs(x), y, ray) for ray in rays)) < 0.3).astype(np.float32))
    canvas.paint(0x000000, (union(glass, base) < 0).astype(np.float32))
    canvas.paint(ramp(np.hypot(x + 2, y + 2) / 8, 0xFFFFFF, 0xFFF040, 0xFFC000), (glass < -1).astype(np.float32))
    canvas.paint(ramp(np.round(y) % 2, 0x686880, 0xD0D0E0), ((base < -1) & (glass > 0)).astype(np.float32))
    return canvas.image()
