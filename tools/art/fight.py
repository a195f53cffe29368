"""The fight window with its spinner, and the plaque on which a returned token is shown."""

import math

import numpy as np
from PIL import Image

from remake.rules.eternity.fights import SECTORS
from remake.toolbox.graphics.geometry import Point, Rect
from tools.art.canvas import Canvas, Pictures
from tools.art.fields import bearing, bell, fade, mix, ramp, repeated, shade, turned
from tools.art.lettering import lettering
from tools.art.noise import fractal
from tools.art.ornament import corner_studs, gilt, glint, jewel, moulding, panel
from tools.art.palette import BRONZE, ELEMENTS, GOLD, INK, NIGHT, SILVER, TONES
from tools.art.shapes import box, chamfer, disc, overlap, path, polygon, stroke
from tools.art.textures import GROUNDS, marble, stars

_WHEEL = Point(220, 85)
_FACE = 66  # the radius
_NEEDLES = 3 * SECTORS
_NEEDLE = path("M 0 -58 L 6.5 -40 2.2 -42 3.6 0 2.2 13 7 25 0 21 -7 25 -2.2 13 -3.6 0 -2.2 -42 -6.5 -40")

# The faces step from light to dark, so that any two differ for an eye that sees no colour.
_FACE_TONES = {"air": 0xFFF0A8, "fire": 0xFF8420, "water": 0x185CD8, "earth": 0x0C3C1C}


def paint() -> Pictures:
    yield "eternity/fight", _window()
    yield "eternity/plaque", _plaque()
    yield "eternity/spinner-rim", _rim()
    for element in ELEMENTS:
        yield f"eternity/spinner-{element}", _face(element)
    for step in range(_NEEDLES):
        yield f"eternity/needle-{step}", _needle((step + 0.5) / _NEEDLES)


def _window() -> Image.Image:
    canvas = Canvas(300, 170, 3)
    canvas.paint(shade(marble(canvas), 1.35))
    moulding(canvas, box(canvas.x, canvas.y, 300, 170), 3)
    wheel = canvas.part(Rect.around(_WHEEL, 160, 170))
    wheel.shadow(disc(wheel.x, wheel.y, 76), 2.5, 2, 0.85)
    wheel.fill(disc(wheel.x, wheel.y, 74), NIGHT[0])
    for down in -75, 75:
        for across in -68, 70:
            jewel(wheel, wheel.x - across, wheel.y - down, 2.6, NIGHT[1:], 1.2)
    side = canvas.part(Rect(0, 0, 146, 170))
    x, y = side.x, side.y
    panel(side, box(x, np.abs(y) - 40, 134, 78, 3), ramp(0.2 + 0.16 * bell(x + 35, 50), *NIGHT), 1.5)
    badge = disc(x, y, 9)
    side.shadow(badge, 1, 1)
    side.fill(badge, TONES["fire"][0])
    moulding(side, badge, 1.6)
    gilt(side, lettering(x, y - 0.5, "V", 9, 1.3), y, 9)
    return canvas.image()


def _face(element: str) -> Image.Image:
    canvas = Canvas(2 * _FACE, 2 * _FACE, 3)
    ground = GROUNDS[element](canvas, 0.8)
    pattern = ground - ground.mean(axis=(0, 1))
    canvas.paint(shade(_FACE_TONES[element], 0.95) + 0.8 * pattern)
    return canvas.image()


def _rim() -> Image.Image:
    canvas = Canvas(156, 156)
    x, y = canvas.x, canvas.y
    radius, face = np.hypot(x, y), disc(x, y, _FACE)
    aside = repeated(bearing(x, y), 1 / SECTORS) * math.tau * radius
    wires = overlap(canvas.shifted(np.abs(aside), 0.5, 0.5) - 0.5, face)  # moved so that the upright ones fill a pixel
    canvas.fill(wires - 0.5, GOLD[0], 0.55)
    canvas.fill(wires, GOLD[3])
    canvas.recess(face, 3.5, 0.6)
    gleam = overlap(face + 5, -disc(x - 22, y - 30, 76))
    canvas.paint(0xFFFFFF, 0.28 * fade(gleam, 1, -2) * fade(-0.6 * x - 0.8 * y, 15, 66))
    moulding(canvas, disc(x, y, 76.5), 11.5)
    peg = disc(aside, radius - 69, 2.3)
    canvas.shadow(peg, 1, 0.6)
    canvas.emboss(peg, 2.3, SILVER, 0.12)
    canvas.shadow(disc(x, y, 14), 1.5, 1.2)
    canvas.fill(disc(x, y, 14), BRONZE[1])
    moulding(canvas, disc(x, y, 14), 4)
    canvas.glow(0xFFFFFF, glint(x + 44, y + 58, 9))
    return canvas.image()


def _needle(turns: float) -> Image.Image:
    canvas = Canvas(124, 124, 3)
    x, y = canvas.x, canvas.y
    needle = polygon(*turned(x, y, turns), _NEEDLE)
    canvas.shadow(needle - 0.5, 2.2, 0.9, 0.6)
    canvas.fill(needle - 1.1, INK)
    canvas.fill(needle, canvas.metal(0.55 * chamfer(needle, 5), SILVER, 0.16))
    jewel(canvas, x, y, 5, (*NIGHT[1:], 0xFFFFFF), 2)
    return canvas.image()


def _plaque() -> Image.Image:
    """A sunburst round the place of the token, at (110, 56), over a tablet for two lines of text."""
    canvas = Canvas(220, 150, 3)
    x, y = canvas.x, canvas.y + 19
    radius = np.hypot(x, y)
    rays = fade(np.abs(repeated(bearing(x, y), 1 / 28)) * 56, 0.42, 0.58)
    sky = ramp(0.2 + (0.42 + 0.16 * rays) * bell(radius, 88) + 0.16 * fractal(x / 22, y / 22, 1), *NIGHT)
    canvas.paint(mix(sky, 0xFFD070, (0.6 + 0.3 * rays) * bell(radius, 46)))
    canvas.glow(0xFFFFFF, stars(x, y, 15, 2))
    _laurel(canvas)
    tablet = box(x, canvas.y - 49, 196, 38, 4)
    canvas.shadow(tablet, 1.5, 1.5)
    panel(canvas, tablet, ramp(0.14 + 0.12 * bell(x, 70), *NIGHT), 2)
    moulding(canvas, box(x, canvas.y, 220, 150), 5)
    corner_studs(canvas, 211, 141, 8)
    return canvas.image()


def _laurel(canvas: Canvas) -> None:
    x, y = np.abs(canvas.x), canvas.y + 19
    stem = path("M 34 45 C 66 40 76 2 58 -32")
    canvas.emboss(stroke(x, y, stem, (2.2, 1)), 1)
    for index in range(len(stem) - 1, 1, -1):
        (x0, y0), (x1, y1) = stem[index - 1], stem[index]
        heading = math.atan2(x1 - x0, y0 - y1) / math.tau
        for splay in (0,) if index == len(stem) - 1 else (-0.1, 0.1) if index % 2 else ():
            u, v = turned(x - x1, y - y1, heading + splay)
            leaf = disc(np.abs(u) + 7.5, v + 8, 11)
            canvas.shadow(leaf, 1.2, 0.9, 0.5)
            canvas.fill(leaf - 0.5, GOLD[0])
            canvas.fill(leaf, canvas.metal(0.55 * chamfer(leaf, 4), sheen=0.06))
