"""Pawns, tokens and the other small things that stand on the table."""

import math
from itertools import product

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas, Pictures
from tools.art.emblems import emblem, infinity
from tools.art.fields import Field, bearing, bell, fade, ramp, repeated, shade, turned
from tools.art.lettering import lettering
from tools.art.ornament import glass, glint
from tools.art.palette import BRONZE, ELEMENTS, GOLD, INK, IRON, NIGHT, SILVER, TONES
from tools.art.shapes import bevel, chamfer, disc, overlap, path, polygon, ring, union
from tools.art.textures import spun, stars

_TONGUE = path("M -4.6 -8 C -6 -12.4 -2.5 -14.6 2.4 -15.6 C 0.8 -13 3.2 -11.4 5 -8")
_DROP = path("M 0 -17.5 C 4 -12 13 -8 13 1 C 13 8.2 7.2 13.6 0 13.6 C -7.2 13.6 -13 8.2 -13 1 C -13 -8 -4 -12 0 -17.5")
_GUST = path("M -8 4 C -16 -3 -11 -14 -1 -14.4 C 4 -14.6 8 -13.6 11.5 -10.5 C 7 -11.5 3 -10.5 2 -7")
_PAWN_SIZE = 42
_PAWN_SIZES = {"": _PAWN_SIZE, "-large": 70}
_INKS = {"black": 0x000000, "white": 0xFFFFFF}

# How light each token is. Earth's is pale with a dark emblem, so that it differs from Fire's in more than hue.
_ENAMEL_LEVELS = {"fire": 0.52, "air": 0.78, "earth": 0.75, "water": 0.52, "down": 0.68}


def paint() -> Pictures:
    for element in ELEMENTS:
        for suffix, size in _PAWN_SIZES.items():
            yield f"eternity/pawn-{element}{suffix}", pawn(element, size)
            yield f"eternity/pawn-{element}-laden{suffix}", pawn(element, size, laden=True)
        yield f"eternity/ball-{element}", ball(element)
        yield f"eternity/emblem-{element}", small_emblem(element)
    yield "eternity/ball-empty", _socket()
    for (suffix, size), digit, ink in product(_PAWN_SIZES.items(), range(10), _INKS):
        yield f"eternity/energy-{digit}-{ink}{suffix}", energy(digit, _INKS[ink], size / _PAWN_SIZE)
    for face in (*ELEMENTS, "down"):
        for suffix, diameter, size in ("", 24, 30), ("-small", 17, 22), ("-large", 80, 96):
            yield f"eternity/token-{face}{suffix}", token(face, diameter, size)


def _stand(canvas: Canvas, outline: Field, zoom: float) -> None:
    """The shadow and the lines, light within dark, that lift a pawn off any ground, its own quadrant above all."""
    canvas.shadow(outline - 2.2 * zoom, 1.1 * zoom, 0.6 * zoom, 0.85)
    canvas.fill(outline - 2.8, INK)
    canvas.fill(outline - 1.8, 0xFFF8E8)
    canvas.fill(outline - 0.5, INK)


def _sun(canvas: Canvas, x: Field, y: Field, zoom: float) -> None:
    tongues = union(*(polygon(*turned(x, y, n / 8), _TONGUE) for n in range(8)), disc(x, y, 10.5)) * zoom
    _stand(canvas, tongues, zoom)
    heat = ramp(np.hypot(x, y), (9.5, 0xD81C04), (11.5, 0xFF5010), (14.5, 0xFFC028))
    canvas.fill(tongues, canvas.lit(heat, 0.6 * bevel(tongues, 2 * zoom), 0.5, ambient=0.6))


def _whirlwind(canvas: Canvas, x: Field, y: Field, zoom: float) -> None:
    gusts = [polygon(*turned(x / 1.13, y / 1.13, n / 3), _GUST) * 1.13 * zoom for n in range(3)]
    outline = union(*gusts, disc(x, y, 9.7) * zoom)
    canvas.shadow(outline - 1.4 * zoom, 1.1 * zoom, 0.6 * zoom, 0.85)
    canvas.fill(outline - 1.8, INK)  # with no light line, since Air's quadrant is pale
    for gust in gusts:
        canvas.fill(gust - 0.5, 0x2C1C04)
        breath = ramp(np.hypot(x, y), (9.5, 0xF0A008), (13, 0xFFD838), (17, 0xFFF8C0))
        canvas.fill(gust, canvas.lit(breath, 0.8 * bevel(gust, 3 * zoom), 0.6, ambient=0.62))


def _emerald(canvas: Canvas, x: Field, y: Field, zoom: float) -> None:
    cut = overlap(np.abs(x) - 12.5, np.abs(y) - 12.5, (np.abs(x) + np.abs(y) - 21) / math.sqrt(2))
    _stand(canvas, cut * zoom, zoom)
    height = zoom * (0.7 * chamfer(cut, 2.2) + 0.4 * chamfer(cut, 4.8))
    canvas.fill(cut * zoom, canvas.metal(height, (0x032814, 0x0C6438, 0x28A864, 0x8CF0B0, 0xF0FFF0), 0.02))
    canvas.glow(0xFFFFFF, glint(x + 9, y + 9, 5))


def _drop(canvas: Canvas, x: Field, y: Field, zoom: float) -> None:
    outline = polygon(x, y + 0.5, _DROP)
    _stand(canvas, outline * zoom, zoom)
    # Bending the coordinates to the outline makes the drop shade as a marble does.
    radius = np.hypot(x, y)
    bent = radius / np.maximum(radius - outline, 1) / np.maximum(radius, 0.01)
    canvas.fill(outline * zoom, glass(x * bent, y * bent, 1.06, (0x0828A0, 0x1450D0, 0x2474EC, 0x78D4FF, 0xF0FFFF)))
    canvas.glow(0x70D8FF, 0.6 * bell(outline + 0.5, 0.7) * canvas.cover(outline * zoom))


_PAWNS = {"fire": _sun, "air": _whirlwind, "earth": _emerald, "water": _drop}


def pawn(element: str, size: int, laden: bool = False) -> Image.Image:
    """Its face is pale for a black digit, or dark for the white one of a pawn that carries a token."""
    canvas, zoom = Canvas(size, size, 6), size / _PAWN_SIZE
    x, y, tones = canvas.x / zoom, canvas.y / zoom, TONES[element]
    _PAWNS[element](canvas, x, y, zoom)
    face = disc(x, y, 8.9) * zoom
    canvas.fill(face - 0.8, tones[3 if laden else 0])
    canvas.fill(face, ramp((0.03 if laden else 0.93) - (x + y) / 150, *tones))
    return canvas.image()


def energy(digit: int, ink: int, zoom: float) -> Image.Image:
    canvas = Canvas(2 * round(6 * zoom), 2 * round(7 * zoom), 6)
    canvas.fill(lettering(canvas.x / 1.1, canvas.y, str(digit), 12 * zoom, 1.25) - 0.25 * zoom, ink)
    return canvas.image()


def token(face: str, diameter: int, size: int) -> Image.Image:
    """An enamelled coin: gold with an element's emblem, or silver with the sign of eternity when face down."""
    canvas, radius = Canvas(size, size, 6), diameter / 2
    x, y = canvas.x, canvas.y
    metal, enamel = (SILVER, NIGHT) if face == "down" else (GOLD, TONES[face])
    pale = _ENAMEL_LEVELS[face] > 0.7
    rim = 0.7 + radius / 7.5
    coin, field = disc(x, y, radius - 0.4), disc(x, y, radius - rim)
    canvas.shadow(coin, 0.6 + radius / 16, 0.4 + radius / 30, 0.75)
    canvas.fill(coin - 0.8, INK)
    milling = 0.12 * np.sin(bearing(x, y) * math.tau * round(1.5 * radius)) * (diameter > 40)
    band = ring(x, y, radius - rim, radius - 0.4)
    canvas.fill(
        coin, canvas.metal(0.7 * bevel(band, rim / 3), metal, 0.1 + spun(x, y) + milling * fade(coin, -2.5, -1.5))
    )
    rays = np.abs(repeated(bearing(x, y), 1 / 24)) * 48 - 0.5
    depth = _ENAMEL_LEVELS[face] - 0.2 * fade(field, -radius / 2, 0) - (x + y) / (radius * 14)
    canvas.fill(field, ramp(depth + 0.07 * rays * (diameter > 40), *enamel))
    canvas.recess(field, radius / 14, 0.55)
    if face == "down":
        canvas.glow(0xFFFFFF, stars(x, y, 7, 1) * canvas.cover(field) * (diameter > 40))
        sign = infinity(x, y, 1.38 * radius)
    else:
        sign = emblem(x, y + radius * (0.1 if face == "earth" else 0.02), face, 1.2 * radius)
    if diameter > 40:
        canvas.shadow(sign, 1.6, 1.1)
        canvas.emboss(sign, 2.6, enamel if pale else metal, (-0.14 if pale else 0.14) - y / 200, 0.9)
        canvas.glow(0xFFFFFF, glint(x + 0.6 * radius, y + 0.68 * radius, 11))
    elif pale:
        canvas.fill(sign, enamel[0])
    else:
        canvas.shadow(sign - 0.3, 0.7, 0.3, 0.7)
        canvas.fill(sign, ramp(0.9 - y / (4 * radius), *metal))
    return canvas.image()


def ball(element: str) -> Image.Image:
    canvas = Canvas(12, 12, 8)
    x, y = canvas.x * 1.2, canvas.y * 1.2
    canvas.fill(disc(x, y, 7), TONES[element][0])
    canvas.fill(disc(x, y, 6.6), glass(x, y, 6.9, TONES[element]))
    canvas.glow(TONES[element][3], 0.35 * bell(np.hypot(x - 1, y - 1.3), 3.5))
    canvas.glow(0xFFFFFF, bell(np.hypot(x + 2.4, y + 3), 1.3))
    return canvas.image()


def _socket() -> Image.Image:
    canvas = Canvas(12, 12, 8)
    x, y = canvas.x * 1.25, canvas.y * 1.25
    canvas.fill(disc(x, y, 6), ramp(0.14 + (x + y) / 36, *IRON))
    canvas.emboss(ring(x, y, 5, 6.5), 0.8, BRONZE, 0.05)
    return canvas.image()


def small_emblem(element: str) -> Image.Image:
    canvas = Canvas(16, 16, 6)
    sign = emblem(canvas.x, canvas.y, element, 14)
    canvas.fill(sign - 1, shade(TONES[element][0], 0.8))
    canvas.fill(sign - 0.15, ramp(0.63 - (canvas.y + canvas.x / 2) / 45, *TONES[element]))
    return canvas.image()
