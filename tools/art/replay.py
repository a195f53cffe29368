"""The framed panels of the replay viewer and the review. They are painted large, and cut down to fit."""

from tools.art.canvas import Canvas, Pictures
from tools.art.fields import fade, mix, ramp
from tools.art.noise import fractal
from tools.art.ornament import corner_studs, panel
from tools.art.palette import NIGHT
from tools.art.shapes import box
from tools.art.textures import parchment

_MARGIN = 2  # for the studs


def paint() -> Pictures:
    for name, width, height in ("parchment", 220, 340), ("leather", 580, 150):
        canvas = Canvas(width + 2 * _MARGIN, height + 2 * _MARGIN)
        x, y = canvas.x, canvas.y
        outline = box(x, y, width, height, 2)
        if name == "parchment":
            ground = mix(parchment(canvas), 0xC8A468, 0.4 * fade(outline + 4 * fractal(x / 9, y / 9, 2), -16, -2))
        else:
            ground = canvas.lit(ramp(0.27 + 0 * y, *NIGHT), 0.3 * fractal(x / 2.2, y / 2.2, 3, 2), 0.03, 8)
        panel(canvas, outline, ground, depth=1.2)
        corner_studs(canvas, width - 4, height - 4, 7)
        yield f"replay/{name}", canvas.image()
