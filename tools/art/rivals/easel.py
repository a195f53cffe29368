"""What portraits are painted with: outlines through points, swollen into rounded forms and lit like clay.

Lengths are pixels of the largest portrait, from its middle, y downwards. A circle of radius 59 shows.
"""

from itertools import pairwise

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import Amount, Colours, Field, Paint, bell, colour, fade, mix, shade, turned
from tools.art.shapes import Points, bevel, polygon, stroke

SIDE = 128
INK = 0x180810

_STEPS = 6  # between two points of a curve
_KEY_LIGHT = np.array([-0.46, -0.42, 0.78], np.float32)
_GLINT = np.array([-0.25, -0.33, 0.91], np.float32)
_SHADOW_TINT = np.array([0.56, 0.37, 0.47], np.float32)


def curve(text: str, closed: bool = False) -> Points:
    """A smooth line through points such as "0 -9, 5 2!, 0 9". A point with a ! is a sharp corner."""
    items = text.split(",")
    points = [complex(*map(float, item.strip(" !").split())) for item in items]
    around = [points[-1 if closed else 0], *points, points[0 if closed else -1]]
    knots = [
        (point, 0j if "!" in item else (after - before) / 2)
        for item, before, point, after in zip(items, around, points, around[2:], strict=False)
    ]
    line = [points[0]]
    for (start, leaving), (end, arriving) in pairwise(knots + knots[:closed]):
        for t in np.linspace(0, 1, _STEPS + 1)[1:].tolist():
            bend = t * (1 - t) * ((1 - t) * leaving - t * arriving)
            line.append(start + (end - start) * t * t * (3 - 2 * t) + bend)
    return [(point.real, point.imag) for point in line]


class Easel(Canvas):
    """`backlight` catches the right-hand edge of every form, which sets the figure off from its background."""

    def __init__(self, backlight: int) -> None:
        super().__init__(SIDE, SIDE, scale=2)
        self.backlight = backlight
        self._upright = self.x, self.y

    def pose(self, degrees: float = 0, across: float = 0, down: float = 0) -> None:
        """Tilt clockwise, and move, all that is painted from now on."""
        x, y = self._upright
        self.x, self.y = turned(x - across, y - down, degrees / 360)

    def colours(self) -> Colours:
        return self._layers[..., :3]

    # Shapes

    def outline(self, text: str) -> Field:
        return polygon(self.x, self.y, curve(text, closed=True))

    def pair(self, text: str) -> Field:
        """An outline on the right, and its mirror image."""
        return polygon(np.abs(self.x), self.y, curve(text, closed=True))

    def symmetric(self, text: str) -> Field:
        """Given its right half, from a point on the middle line round to another."""
        half = [item.strip() for item in text.split(",")]
        return self.outline(",".join(half + [f"-{item}" for item in half[-2:0:-1]]))

    def line(self, text: str, *widths: float, mirrored: bool = False) -> Field:
        return stroke(np.abs(self.x) if mirrored else self.x, self.y, curve(text), widths)

    def oval(self, x: float, y: float, across: float, down: float = 0, degrees: float = 0) -> Field:
        """By its middle and its radii. With one radius it is a circle."""
        down = down or across
        u, v = turned(self.x - x, self.y - y, degrees / 360)
        reach = np.hypot(u / across, v / down) + 1e-6
        distance: Field = reach * (reach - 1) / (np.hypot(u / across**2, v / down**2) + 1e-6)
        return distance

    def mound(self, x: float, y: float, across: float, down: float = 0) -> Field:
        """1 at a point and fading all round it: a cheek's swell, or its blush."""
        return bell(np.hypot((self.x - x) / across, (self.y - y) / (down or across)), 1)

    def mounds(self, x: float, y: float, across: float, down: float = 0) -> Field:
        return self.mound(x, y, across, down) + self.mound(-x, y, across, down)

    # Painting

    def model(
        self,
        shape: Field,
        paint: Paint,
        relief: Amount = 0,
        gloss: float = 0.12,
        shadow: float = 1.5,
        edge: float = 0.6,
        opacity: Amount = 1,
    ) -> None:
        """Paint a shape as a rounded form. `relief` adds to its height, and `edge` is how strong its outline is."""
        depth = max(-float(shape.min()), 0.5)
        if shadow:
            self.paint(
                0x14041C, 0.55 * opacity * self.blur(self.shifted(self.cover(shape), shadow / 2, shadow), shadow)
            )
        normals = self.normals(0.8 * self.blur(bevel(shape, depth), depth / 7) + relief)
        light, base = (normals * _KEY_LIGHT).sum(-1), colour(paint)
        dark = base * (0.35 + 0.65 * base) * _SHADOW_TINT
        lit = mix(dark, base, fade(light, -0.25, 0.88)) + shade(base * (1 - base) + 0.06, 0.7 * fade(light, 0.8, 1.08))
        lit += shade(0xFFF8E8, gloss * np.maximum((normals * _GLINT).sum(-1), 0.2) ** (18 + 60 * gloss))
        lit += shade(self.backlight, 0.42 * fade(normals[..., 0] - 0.15 * normals[..., 1], 0.5, 0.95))
        self.fill(shape - 0.55, dark * 0.55, edge * opacity)
        self.fill(shape, lit, opacity)

    def airbrush(self, shape: Field, paint: Paint, softness: float, strength: Amount = 1) -> None:
        self.paint(paint, strength * fade(shape, softness, -softness))

    def ink(self, text: str, *widths: float, paint: Paint = INK, opacity: float = 1, mirrored: bool = False) -> None:
        self.fill(self.line(text, *widths, mirrored=mirrored), paint, opacity)

    def crease(self, text: str, width: float = 1.3, mirrored: bool = False) -> Field:
        """A wrinkle, as relief."""
        return -0.7 * bell(np.maximum(self.line(text, 0, width, 0, mirrored=mirrored) + width / 2, 0), width)

    def gild(self, shape: Field) -> None:
        self.shadow(shape, 0.8, 0.6, 0.5)
        self.emboss(shape, max(-float(shape.min()), 0.6), sheen=0.12, outline=0.4)
