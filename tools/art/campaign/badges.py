"""What stands on the map and on the story's pages: sites, marks, and the panel that the story is written on."""

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas, Pictures
from tools.art.emblems import emblem
from tools.art.fields import Field, bell, ramp, turned
from tools.art.lettering import lettering
from tools.art.ornament import corner_studs, gilt, glint, jewel, moulding
from tools.art.palette import ELEMENTS, GOLD, IRON, NIGHT, SILVER, TONES, Ramp
from tools.art.scenes.logo import chrome
from tools.art.shapes import box, chamfer, disc, overlap, path, polygon, ring, stroke, union

_CROWN = path("M -8 6 L -9.5 -5 -4.5 0 0 -8 4.5 0 9.5 -5 8 6")
_BRISTLES = path("M -1 0 Q -3 0.4 -3.6 7 L 3.6 7 Q 3 0.4 1 0")


def _star(x: Field, y: Field, radius: float) -> Field:
    reaches = [(0.44 if corner % 2 else 1) * radius * np.exp(1j * np.pi * corner / 5) for corner in range(10)]
    return polygon(x, y, [(reach.imag, -reach.real) for reach in reaches])


def _eye(x: Field, y: Field) -> Field:
    return union(overlap(disc(x, np.abs(y) + 5.6, 11.6), -disc(x, y, 4.4)), disc(x, y, 2.5))


def _held(element: str) -> Image.Image:
    canvas = Canvas(28, 28)
    jewel(canvas, canvas.x, canvas.y, 9.5, TONES[element], 1.8)
    gilt(canvas, emblem(canvas.x, canvas.y, element, 13), canvas.y, 34)
    return canvas.image()


def _closed(element: str) -> Image.Image:
    canvas = Canvas(18, 18)
    x, y = canvas.x, canvas.y
    canvas.shadow(disc(x, y, 6.6), 1, 0.8)
    canvas.emboss(disc(x, y, 6.6), 1.8, IRON, 0.1)
    canvas.fill(disc(x, y, 5), TONES[element][0])
    canvas.fill(emblem(x, y, element, 8), TONES[element][2])
    return canvas.image()


def _won() -> Image.Image:
    """The caretaker’s broom, in a sun."""
    canvas = Canvas(28, 28, 6)
    x, y = canvas.x, canvas.y
    rays = disc(x, y, 10.6) - 1.1 * np.cos(12 * np.arctan2(x, y))
    canvas.shadow(rays, 1, 0.8)
    canvas.emboss(0.8 * rays, 1.3, sheen=0.08)
    canvas.fill(disc(x, y, 8.8), ramp(0.62 - (x + y) / 60 - 0.2 * bell(disc(x, y, 8.8), 1.2), *NIGHT))
    u, v = turned(x, y, 0.125)
    canvas.fill(stroke(u, v, [(0, -7.6), (0, 0)], 1.5), GOLD[4])
    canvas.fill(polygon(u, v, _BRISTLES), GOLD[3])
    canvas.fill(overlap(np.abs(np.abs(u) - 0.17 * v) - 0.28, np.abs(v - 5.8) - 2), GOLD[1])
    return canvas.image()


def _tray() -> Image.Image:
    """What a site’s marks lie on."""
    canvas = Canvas(39, 13)
    canvas.fill(box(canvas.x, canvas.y, 39, 13, 6.5), 0x0C0820, 0.8)
    return canvas.image()


def _halo() -> Image.Image:
    canvas = Canvas(44, 44)
    out = np.hypot(canvas.x, canvas.y)
    canvas.paint(0xFFE890, 0.75 * bell(out - 16, 3))
    canvas.fill(ring(canvas.x, canvas.y, 14.4, 17.6), 0x201000, 0.7)
    canvas.fill(ring(canvas.x, canvas.y, 15.1, 16.9), 0xFFFFFF)
    return canvas.image()


def _mark(mark: str, size: int, won: bool) -> Image.Image:
    canvas, scale = Canvas(size, size, 6), size / 24
    x, y = canvas.x / scale, canvas.y / scale
    shape = scale * {"win": polygon(x, y - 0.5, _CROWN), "feat": _star(x, y - 0.8, 10.4), "skill": _eye(x, y)}[mark]
    canvas.fill(shape - 0.9, 0x080408, 0.9)
    if not won:
        canvas.fill(shape, ramp(0.74 - y / 90, *IRON))
        return canvas.image()
    canvas.fill(shape, canvas.metal(0.5 * chamfer(shape, 3 * scale), sheen=0.14))
    canvas.glow(0xFFFFFF, 0.7 * glint(x + 2, y + 3, 5))
    return canvas.image()


def _headline(text: str, tones: Ramp) -> Image.Image:
    canvas = Canvas(400, 64, 3)
    chrome(canvas, lettering(canvas.x, canvas.y + 2, text, 33, 1.35), canvas.y + 2, 33, tones)
    return canvas.image()


def _panel() -> Image.Image:
    """Smoked glass. A page takes as many rows out of its middle as it does not need."""
    canvas = Canvas(608, 440, 2)
    outline = box(canvas.x, canvas.y, 602, 434, 3)
    canvas.fill(outline, 0x100C28, 0.82)
    moulding(canvas, outline, 4)
    corner_studs(canvas, 597, 429, 8)
    return canvas.image()


def paint() -> Pictures:
    for element in ELEMENTS:
        yield f"campaign/held-{element}", _held(element)
        yield f"campaign/closed-{element}", _closed(element)
    yield "campaign/won", _won()
    yield "campaign/tray", _tray()
    yield "campaign/halo", _halo()
    yield "campaign/victory", _headline("VICTORY", GOLD)
    yield "campaign/defeat", _headline("NOT THIS TIME", SILVER)
    yield "campaign/panel", _panel()
    for mark in ("win", "feat", "skill"):
        for size in (11, 30):
            yield f"campaign/{mark}-{size}", _mark(mark, size, won=True)
            yield f"campaign/{mark}-{size}-lacking", _mark(mark, size, won=False)
