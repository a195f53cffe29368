"""The star that shows a rival's rank."""

import math

from tools.art.canvas import Canvas, Pictures
from tools.art.fields import fade, ramp
from tools.art.palette import INK
from tools.art.shapes import polygon


def paint() -> Pictures:
    canvas = Canvas(11, 11)
    radii = [4.4, 2.0] * 5
    points = [(r * math.sin(n * math.pi / 5), 0.3 - r * math.cos(n * math.pi / 5)) for n, r in enumerate(radii)]
    star = polygon(canvas.x, canvas.y, points)
    canvas.fill(star - 1.2, INK)
    canvas.fill(star, ramp(fade(canvas.y, -3, 4), 0xFFFFFF, 0xFFE870, 0xF0A820))
    yield "rivals/star", canvas.image()
