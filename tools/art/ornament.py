"""Glass and metalwork that many pictures share."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import Colours, Field, Paint, bell, fade, ramp, shade, turned
from tools.art.palette import GOLD, Ramp
from tools.art.shapes import bevel, box, chamfer, disc
from tools.art.textures import brushed


def glass(x: Field, y: Field, radius: float, tones: Ramp) -> Colours:
    """A marble: light enters at the upper left and gathers at the lower right. Its middle is the ramp's middle."""
    u, v = x / radius, y / radius
    out = np.hypot(u, v)
    along, across = turned(u, v, 0.14)
    gathered = bell(along - 0.76, 0.2) * bell(across, 0.55) + 0.4 * bell(out - 0.8, 0.14) * fade(along, 0, 0.7)
    body = ramp(0.5 - 0.34 * fade(out, 0.55, 1.05) + 0.42 * gathered, *tones)
    window = fade(np.hypot((along + 0.7 - 0.55 * across**2) / 0.16, across / 0.42), 1.15, 0.45)
    return body + shade(0xFFFFFF, 0.9 * window + 0.16 * bell(along + 0.75, 0.25))


def jewel(canvas: Canvas, x: Field, y: Field, radius: float, tones: Ramp, setting: float = 1.5) -> None:
    """A marble in a gold ring of this width."""
    canvas.shadow(disc(x, y, radius + setting), 1, 0.8)
    canvas.emboss(disc(x, y, radius + setting), setting)
    canvas.fill(disc(x, y, radius + 0.4), tones[0])
    canvas.fill(disc(x, y, radius), glass(x, y, radius, tones))


def moulding(canvas: Canvas, outline: Field, width: float, tones: Ramp = GOLD) -> None:
    """A metal band just inside an outline. If it is wide enough, a groove runs along it."""
    band = np.abs(outline + width / 2) - width / 2
    groove = bell(outline + 0.62 * width, 0.11 * width) * (width >= 4)
    canvas.fill(band - 0.6, shade(tones[0], 0.4), 0.9)
    height = 0.75 * bevel(band, width / 2) - 0.17 * width * groove
    canvas.fill(band, canvas.metal(height, tones, brushed(canvas.x, canvas.y) - 0.16 * groove))


def panel(canvas: Canvas, outline: Field, ground: Paint, frame: float = 5, depth: float = 2) -> None:
    """A sunken ground in a gold frame."""
    canvas.fill(outline, ground)
    canvas.recess(outline + frame, depth, 0.5)
    moulding(canvas, outline, frame)


def corner_studs(canvas: Canvas, width: float, height: float, size: float) -> None:
    """A small gold pyramid on each corner of a centred rectangle."""
    stud = box(np.abs(canvas.x) - width / 2, np.abs(canvas.y) - height / 2, size, size, 0.5)
    canvas.shadow(stud, 0.8, 0.6, 0.5)
    canvas.fill(stud - 0.6, GOLD[0])
    canvas.fill(stud, canvas.metal(0.6 * chamfer(stud, size), sheen=0.05))


def glint(x: Field, y: Field, size: float) -> Field:
    """The light of a four-pointed twinkle that reaches this far."""
    u, v = np.abs(x) / size, np.abs(y) / size
    return fade(np.sqrt(u) + np.sqrt(v), 1.1, 0.6) + 0.5 * bell(np.hypot(u, v), 0.35)


def gilt(canvas: Canvas, shape: Field, y: Field, height: float, tones: Ramp = GOLD) -> None:
    """Small lettering in bright leaf, where a bevel would blur it. `y` is measured from the middle of the letters."""
    canvas.fill(canvas.shifted(shape, 0.4, 0.6) - 0.7, 0, 0.8)
    canvas.fill(shape, ramp(0.84 - 0.36 * y / height, *tones))
