"""Eternity's cards, and the numerals that the game lays on them."""

import math

import numpy as np
from PIL import Image

from remake.screens.eternity.layout import DECK
from tools.art.canvas import Canvas, Pictures
from tools.art.emblems import emblem, infinity
from tools.art.fields import Field, bearing, bell, fade, ramp, repeated
from tools.art.illustrations import DISASTER_SCENES, ELEMENT_SCENES
from tools.art.lettering import lettering, lettering_width
from tools.art.noise import fractal
from tools.art.ornament import gilt, glint, jewel, moulding
from tools.art.palette import ELEMENTS, GOLD, IRON, NIGHT, TONES, Ramp
from tools.art.shapes import box, disc, union
from tools.art.textures import starfield

_MEDALLIONS = {"MOVE": (-18, 34), "ENERGY": (16, 34)}  # from the middle of the card

# At five pixels high, only letters that are set pixel by pixel stay sharp.
_SMALL_CAPITALS = {
    "E": "### #.. ##. #.. ###",
    "G": ".### #... #.## #..# .###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "R": "###. #..# ###. #.#. #..#",
    "V": "#...# #...# .#.#. .#.#. ..#..",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..",
}


def paint() -> Pictures:
    yield "eternity/card-back", _back()
    for element in ELEMENTS:
        yield f"eternity/card-{element}", _face(element)
        yield f"eternity/disaster-{element}", _disaster(element)
    for digit in range(10):
        yield f"eternity/numeral-{digit}", numeral(digit)


def _finished(canvas: Canvas, metal: Ramp) -> Image.Image:
    outline = box(canvas.x, canvas.y, canvas.width, canvas.height, 5)
    moulding(canvas, outline + 0.6, 3, metal)
    canvas.trim(canvas.cover(outline))
    return canvas.image()


def _back() -> Image.Image:
    canvas = Canvas(DECK.width, DECK.height)
    x, y = canvas.x, canvas.y
    lattice = union(np.abs(repeated(x + 0.7 * y, 9)), np.abs(repeated(x - 0.7 * y, 9)))
    canvas.paint(canvas.lit(ramp(0.66 - np.hypot(x, y) / 190, *NIGHT), 0.9 * fade(lattice, 0, 2), 0.15))
    canvas.fill(lattice - 0.3, GOLD[2], 0.4)
    canvas.emboss(np.abs(box(x, y, 60, 90, 3)) - 0.5, 0.5, outline=0.5)
    radius = np.hypot(x, y)
    reach = 29 + 15 * np.abs(y / radius) ** 6
    rays = np.abs(repeated(bearing(x, y), 1 / 16)) * math.tau * radius - 3.4 * (reach - radius) / (reach - 21)
    canvas.shadow(rays, 1, 0.8)
    canvas.emboss(rays, 2.5, sheen=0.05)
    canvas.fill(disc(x, y, 22), starfield(canvas, 0.45))
    canvas.recess(disc(x, y, 20), 2.5)
    moulding(canvas, disc(x, y, 23), 3)
    canvas.shadow(infinity(x, y, 33), 1, 0.8, 0.9)
    canvas.emboss(infinity(x, y, 33), 1.7, sheen=0.14)
    canvas.glow(0xFFFFFF, glint(x + 11, y + 6, 5))
    for element, (right, down) in zip(ELEMENTS, ((-1, -1), (1, -1), (1, 1), (-1, 1)), strict=True):
        jewel(canvas, x - 25 * right, y - 40 * down, 4.5, TONES[element])
    return _finished(canvas, GOLD)


def _band(canvas: Canvas, top: float, bottom: float, tones: Ramp, metal: Ramp) -> None:
    """A strip of dark enamel across the card, edged with wire."""
    x, y = canvas.x, canvas.y
    band = np.abs(y - (top + bottom) / 2) - (bottom - top) / 2
    canvas.shadow(band, 0.6, 1)
    canvas.fill(band, ramp(0.04 + 0.13 * bell(x, 28) + 0.1 * fractal(x / 4, y / 4, 1), *tones))
    canvas.emboss(np.abs(band) - 0.7, 0.7, metal, 0.08, 0.4)


def _title(canvas: Canvas, text: str, y: Field, height: float, tones: Ramp = GOLD) -> None:
    squeeze = max(1, lettering_width(text, height, 10) / 63)
    gilt(canvas, lettering(canvas.x * squeeze, y, text, height, 1.2, 10), y, height, tones)


def _label(canvas: Canvas, text: str, across: int, top: int) -> None:
    rows = [".".join(_SMALL_CAPITALS[letter].split()[row] for letter in text) for row in range(5)]
    dots = [
        (column - len(row) // 2, down) for down, row in enumerate(rows) for column, dot in enumerate(row) if dot == "#"
    ]
    x, y = np.floor(canvas.x) - across, np.floor(canvas.y) - top
    canvas.paint(0xFFF4D0, np.any([(x == column) & (y == down) for column, down in dots], axis=0).astype(float))


def _face(element: str) -> Image.Image:
    canvas, tones = Canvas(DECK.width, DECK.height), TONES[element]
    x, y = canvas.x, canvas.y
    ELEMENT_SCENES[element](canvas)
    _band(canvas, -60, -34.5, tones, GOLD)
    _band(canvas, 12.5, 60, tones, GOLD)
    _title(canvas, element.upper(), y + 41.5, 9)
    for side in -1, 1:
        gilt(canvas, emblem(x - 28 * side, y + 41.5, element, 8), y + 44, 12, tones)
    for label, (across, down) in _MEDALLIONS.items():
        _label(canvas, label, across, 15)
        medallion = disc(x - across, y - down, 12.6)
        canvas.shadow(medallion, 1, 0.8)
        canvas.fill(medallion, ramp(0.6 + (x - across + y - down) / 60, 0xD8C490, 0xFFFCEC))
        canvas.recess(medallion + 2, 1, 0.4)
        moulding(canvas, medallion, 2.2)
    return _finished(canvas, GOLD)


def _disaster(element: str) -> Image.Image:
    canvas, tones = Canvas(DECK.width, DECK.height), TONES[element]
    title, scene = DISASTER_SCENES[element]
    scene(canvas)
    _band(canvas, 34.5, 60, IRON, tones)
    _title(canvas, title, canvas.y - 41.5, 9, (*GOLD[:3], 0xFFF0C0, 0xFFFFFF))
    seal = disc(canvas.x + 25, canvas.y + 40, 7.5)
    canvas.fill(seal, IRON[0])
    moulding(canvas, seal, 1.2, tones)
    gilt(canvas, emblem(canvas.x + 25, canvas.y + 40, element, 9), canvas.y + 42, 12, tones)
    return _finished(canvas, tones)


def numeral(digit: int) -> Image.Image:
    canvas = Canvas(14, 18, 6)
    shape = lettering(canvas.x / 1.08, canvas.y, str(digit), 14, 1.35)
    canvas.fill(canvas.shifted(shape, 0.6, 0.8), 0x80602C, 0.5)
    canvas.fill(shape, canvas.metal(0.5 * np.clip(-shape, 0, 1), (0x000000, 0x0C0610, 0x20102C, 0x584068, 0xA890B0)))
    return canvas.image()
