"""The card table and what lies on it."""

import numpy as np
from PIL import Image

from remake.toolbox.graphics.geometry import SCREEN, Rect
from tools.art.canvas import Canvas, Pictures
from tools.art.eternal.motifs import PHASES, WINE, compass_rose, moon_coin, moonlit, ouroboros, star
from tools.art.fields import Colours, Field, bell, fade, ramp, repeated, shade
from tools.art.lettering import lettering
from tools.art.noise import fractal, grain, noise
from tools.art.ornament import glint
from tools.art.palette import GOLD, SILVER, Ramp
from tools.art.scenes.logo import chrome
from tools.art.shapes import bevel, box, disc, overlap, ring, union
from tools.art.textures import parchment

_PLAYING_AREA = Rect(180, 20, 640, 446)
_RIM = 7
PIPING = _PLAYING_AREA.inset(_RIM)  # the gold line round the baize


def _walnut(along: Field, across: Field, seed: int) -> Colours:
    growth = across / 7 + 3.4 * fractal(along / 210, across / 60, seed, 3) + 0.2 * noise(along / 14, across / 9, seed)
    rings = (growth % 1) ** 2 * fade(growth % 1, 1, 0.8)
    pores = fractal(along / 14, across / 0.9, seed + 1, 2)
    figure = fractal(along / 150, across / 22, seed + 2, 3)
    return ramp(0.55 - 0.26 * rings + 0.2 * pores + 0.4 * figure, 0x200C06, 0x48220E, 0x7C4620)


def _felt() -> Image.Image:
    canvas = Canvas(SCREEN.width, SCREEN.height, 2)
    x, y = canvas.x + SCREEN.width / 2, canvas.y + SCREEN.height / 2
    column = box(x - _PLAYING_AREA.left / 2, y - 240, _PLAYING_AREA.left, 440)
    strip = box(x - 320, y - 463, 640, 34)
    canvas.paint(canvas.lit(_walnut(y, x, 350), 0.6 * bevel(column, 3), 0.2))
    canvas.fill(strip - 0.8, 0x100602)
    canvas.fill(strip, canvas.lit(shade(_walnut(x, y, 353), 0.85), 0.6 * bevel(strip, 3), 0.2))
    canvas.glow(0x301C10, bell(x + 0.45 * y - 150, 60) + 0.5 * bell(x + 0.45 * y - 620, 90))

    table = canvas.part(_PLAYING_AREA)
    x, y = table.x, table.y
    outer = box(x, y, table.width, table.height, 2)
    baize = box(x, y, table.width - 2 * _RIM, table.height - 2 * _RIM, 12)
    nap = 0.07 * (grain(x, y, 356) - 0.5) + 0.06 * fractal(x / 3, y / 3, 357, 2) + 0.05 * fractal(x / 50, y / 50, 358)
    table.paint(ramp(0.14 + 0.66 * bell(np.hypot(x, 1.1 * y), 235) + nap, 0x04241C, 0x0C5438, 0x28885C))
    table.recess(baize, 3, 0.7)
    rim = overlap(outer, -baize)
    upright = np.abs(x) - table.width / 2 > np.abs(y) - table.height / 2
    wood = _walnut(np.where(upright, y, x), np.where(upright, x, y), 359)
    table.fill(-baize, 0x100602)
    table.fill(rim, table.lit(1.45 * wood, 0.8 * bevel(rim, _RIM / 2), 0.45, 22))
    table.emboss(np.abs(baize) - 0.6, 0.6, outline=0.3)
    return canvas.image()


def _embroider(canvas: Canvas, shape: Field, tones: Ramp) -> None:
    """Satin stitch: slanting threads, padded so that they stand proud of the cloth."""
    canvas.shadow(shape, 0.7, 0.5, 0.7)
    threads = 0.1 * np.sin(2.6 * (canvas.x + canvas.y))
    canvas.fill(shape, canvas.metal(0.5 * bevel(shape, 1.2), tones, threads + 0.08))


def _running_stitch(canvas: Canvas, width: float, height: float, corner: float) -> Field:
    x, y = canvas.x, canvas.y
    along = np.where(np.abs(x) - width / 2 > np.abs(y) - height / 2, y, x)
    return overlap(np.abs(box(x, y, width, height, corner)) - 0.7, np.abs(repeated(along, 6)) - 2.1)


def _well() -> Image.Image:
    canvas = Canvas(68, 92)
    x, y = canvas.x, canvas.y
    hollow = box(x, y, 63, 87, 6)
    canvas.fill(hollow, 0x001008, 0.28)
    canvas.recess(hollow, 1.5, 0.4)
    _embroider(canvas, _running_stitch(canvas, 65, 89, 7), GOLD)
    canvas.fill(union(ring(x, y, 16.5, 17.7), star(x, y, 15)), GOLD[2], 0.35)
    return canvas.image()


def _parchment() -> Image.Image:
    canvas = Canvas(200, 300, 1)
    canvas.paint(parchment(canvas))
    return canvas.image()


def _cover() -> Image.Image:
    canvas = Canvas(360, 110, 3)
    x, y = canvas.x, canvas.y + 1
    folds = fractal((x + 0.5 * y) / 46, y / 120, 360, 2)
    cloth = box(x, y + 0.8 * folds, 342, 102, 4)
    fringe = overlap(box(x, y, 355, 96), np.abs(repeated(y + folds, 2.5)) - 0.8)
    canvas.shadow(cloth, 1.6, 1.1)
    _embroider(canvas, fringe, GOLD)
    damask = fade(np.cos(x / 2.9) + np.cos(y / 2.9), -0.3, 0.3)
    velvet = ramp(0.36 + 0.03 * damask + 0.05 * grain(x, y, 362) + 0.08 * bell(x, 130), *WINE)
    canvas.fill(cloth, canvas.lit(velvet, 5 * folds + 0.6 * bevel(cloth, 3)))
    _embroider(canvas, np.abs(cloth + 4.5) - 1.3, GOLD)
    _embroider(canvas, _running_stitch(canvas, 323, 83, 2), GOLD)
    for phase in range(1, PHASES):
        u, v = x - 26 * (phase - PHASES / 2), np.abs(y) - 31
        _embroider(canvas, union(moonlit(u, v, 5.5, phase), np.abs(disc(u, v, 5.5)) - 0.3), SILVER)
    _embroider(canvas, union(star(np.abs(x) - 148, np.abs(y) - 29, 10), star(np.abs(x) - 110, np.abs(y) - 31, 5)), GOLD)
    return canvas.image()


def logo(canvas: Canvas) -> None:
    """The name in silver, over the moon's phases, beside the serpent. It fills the canvas."""
    unit = canvas.height / 56
    x, y = canvas.x + 83 * unit, canvas.y - unit / 2
    canvas.fill(disc(x, y, 20 * unit), ramp(np.hypot(x, y) / (20 * unit), 0x283878, 0x080C28))
    compass_rose(canvas, star(x, y, 15 * unit), SILVER)
    ouroboros(canvas, x, y, 20 * unit)
    x, y = canvas.x - 25 * unit, canvas.y + 6 * unit
    chrome(canvas, lettering(x, y, "ETERNAL", 26 * unit, 1.3, 4), y, 26 * unit, SILVER)
    canvas.glow(0xFFFFFF, glint(x - 23 * unit, y + 12 * unit, 7 * unit))
    y = y - 24 * unit
    canvas.emboss(box(x, y, 150 * unit, unit), unit / 2, outline=0.4)
    for phase in range(1, PHASES + 1):
        moon_coin(canvas, x - 18 * unit * (phase - 4.5), y, 3.4 * unit, phase)


def paint() -> Pictures:
    yield "eternal/felt", _felt()
    yield "eternal/well", _well()
    yield "eternal/parchment", _parchment()
    yield "eternal/cover", _cover()
    for name, canvas in (("logo", Canvas(220, 56)), ("logo-small", Canvas(164, 42))):
        logo(canvas)
        yield f"eternal/{name}", canvas.image()
