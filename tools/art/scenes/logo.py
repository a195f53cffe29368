"""Big lettering in polished metal."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import Field, fade, mix, ramp, shade
from tools.art.noise import fractal
from tools.art.palette import GOLD, Ramp
from tools.art.shapes import bevel, chamfer


def chrome(canvas: Canvas, shape: Field, y: Field, height: float, tones: Ramp = GOLD) -> None:
    """Solid letters of this height, with `y` from their middle, whose faces mirror a horizon."""
    thickness, edge = height / 16, height / 26
    canvas.paint(0, 0.5 * canvas.blur(canvas.cover(shape - thickness), height / 7))
    canvas.shadow(shape - 1, 1.7 * thickness, 0.6 * thickness, 0.7)
    for part in np.linspace(1, 0, 7).tolist():
        side = canvas.shifted(shape, 0.55 * thickness * part, thickness * part)
        canvas.fill(side - 0.9, mix(tones[1], shade(tones[0], 0.6), 0.45 + 0.55 * abs(2 * part - 1)))
    level = y / height + 0.07 * fractal(canvas.x / (0.5 * height), y / height, 160, 3)
    mirrored = np.interp(level, (-0.5, -0.2, 0.04, 0.09, 0.3, 0.5), (0.62, 0.8, 1, 0.36, 0.6, 0.86))
    rim = canvas.metal(0.6 * chamfer(shape, edge) + 0.4 * bevel(shape, edge), tones, 0.08)
    canvas.fill(shape, mix(rim, ramp(mirrored, *tones), fade(-shape, 0.8 * edge, 1.1 * edge)))
