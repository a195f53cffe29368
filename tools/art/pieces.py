"""Pawns, tokens and the other small things that stand on the table."""

import math

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas, Pictures
from tools.art.emblems import emblem, infinity
from tools.art.fields import Field, bearing, bell, fade, ramp, repeated, shade, turned
from tools.art.ornament import glass, glint
from tools.art.palette import BRONZE, ELEMENTS, GOLD, INK, IRON, NIGHT, SILVER, TONES
from tools.art.shapes import bevel, chamfer, disc, overlap, path, polygon, ring, union
from tools.art.textures import spun, stars

_TONGUE = path("M -4.6 -8 C -6 -12.4 -2.5 -14.6 2.4 -15.6 C 0.8 -13 3.2 -11.4 5 -8")
_DROP = path("M 0 -17.5 C 4 -12 13 -8 13 1 C 13 8.2 7.2 13.6 0 13.6 C -7.2 13.6 -13 8.2 -13 1 C -13 -8 -4 -12 0 -17.5")
_GUST = path("M -8 4 C -16 -3 -11 -14 -1 -14.4 C 4 -14.6 8 -13.6 11.5 -10.5 C 7 -11.5 3 -10.5 2 -7")
_AMBER = (0x2C1C04, 0x785008, 0x9C7008, 0xFFD030, 0xFFF4B8)  # darker than Air's own tones, so that white reads on it

# How light each token is. Earth's is pale with a dark emblem, so that it differs from Fire's in more than hue.
_ENAMEL_LEVELS = {"fire": 0.52, "air": 0.78, "earth": 0.75, "water": 0.52, "down": 0.68}


def paint() -> Pictures:
    for element in ELEMENTS:
        yield f"eternity/pawn-{element}", pawn(element, 38)
        yield f"eternity/pawn-{element}-large", pawn(element, 64)
        yield f"eternity/ball-{element}", ball(element)
        yield f"eternity/emblem-{element}", small_emblem(element)
    yield "eternity/ball-empty", _socket()
    for face in (*ELEMENTS, "down"):
        for suffix, diameter, size in ("", 24, 30), ("-small", 12, 16), ("-large", 80, 96):
            yield f"eternity/token-{face}{suffix}", token(face, diameter, size)


def _stand(canvas: Canvas, outline: Field, zoom: float) -> None:
    """The shadow and the dark line that lift a pawn off any ground."""
    canvas.shadow(outline - 0.8 * zoom, 1.3 * zoom, 0.75 * zoom, 0.8)
    canvas.fill(outline - 1.1, INK)


def _sun(canvas: Canvas, x: Field, y: Field, zoom: float) -> None:
    tongues = union(*(polygon(*turned(x, y, n / 8), _TONGUE) for n in range(8)), disc(x, y, 10.5)) * zoom
    _stand(canvas, tongues, zoom)
    heat = ramp(np.hypot(x, y), (9.5, 0xFF7410), (11.5, 0xFFB828), (14, 0xFFE868))
    canvas.fill(tongues, canvas.lit(heat, 0.6 * bevel(tongues, 2 * zoom), 0.5, ambient=0.6))
    canvas.fill(disc(x, y, 10.1) * zoom, TONES["fire"][1])
    canvas.fill(disc(x, y, 9.7) * zoom, glass(x, y, 9.7, (0x400400, 0x941404, 0xDC3C0C, 0xFF9C28, 0xFFF0A0)))


def _whirlwind(canvas: Canvas, x: Field, y: Field, zoom: float) -> None:
    gusts = [polygon(*turned(x, y, n / 3), _GUST) * zoom for n in range(3)]
    _stand(canvas, union(*gusts, disc(x, y, 10) * zoom), zoom)
    for gust in gusts:
        canvas.fill(gust - 0.5, _AMBER[0])
        breath = ramp(np.hypot(x, y), (8.5, 0xF8B818), (11.5, 0xFFEC70), (14.5, 0xFFFFF0))
        canvas.fill(gust, canvas.lit(breath, 0.8 * bevel(gust, 3 * zoom), 0.6, ambient=0.62))
    canvas.fill(disc(x, y, 9.4) * zoom, _AMBER[1])
    canvas.fill(disc(x, y, 8.9) * zoom, glass(x, y, 9.9, _AMBER))


def _emerald(canvas: Canvas, x: Field, y: Field, zoom: float) -> None:
    cut = overlap(np.abs(x) - 12, np.abs(y) - 12, (np.abs(x) + np.abs(y) - 19.5) / math.sqrt(2))
    _stand(canvas, cut * zoom, zoom)
    height = zoom * (0.7 * chamfer(cut, 2.2) + 0.4 * chamfer(cut, 4.8))
    canvas.fill(cut * zoom, canvas.metal(height, (0x032814, 0x0C6438, 0x28A864, 0x8CF0B0, 0xF0FFF0), 0.02))
    canvas.fill((cut + 4.8) * zoom, ramp(0.5 + (x + y) / 260, *TONES["earth"]))
    canvas.fill((np.abs(cut + 4.8) - 0.3) * zoom, 0xB8FFD0, 0.35 - (x + y) / 40)
    canvas.glow(0x30C070, fade(x + y, 8, 18) * bell(cut + 3.4, 1.2) * 0.8)
    canvas.glow(0xFFFFFF, glint(x + 7.5, y + 8, 5))


def _drop(canvas: Canvas, x: Field, y: Field, zoom: float) -> None:
    outline = polygon(x, y, _DROP)
    _stand(canvas, outline * zoom, zoom)
    # Bending the coordinates to the outline makes the drop shade as a marble does.
    radius = np.hypot(x, y)
    bent = radius / np.maximum(radius - outline, 1) / np.maximum(radius, 0.01)
    canvas.fill(outline * zoom, glass(x * bent, y * bent, 1.06, (0x0828A0, 0x1450D0, 0x2474EC, 0x78D4FF, 0xF0FFFF)))
    canvas.glow(0x70D8FF, 0.6 * bell(outline + 0.5, 0.7) * canvas.cover(outline * zoom))


_PAWNS = {"fire": _sun, "air": _whirlwind, "earth": _emerald, "water": _drop}


def pawn(element: str, size: int) -> Image.Image:
    canvas, zoom = Canvas(size, size, 6), size / 38
    _PAWNS[element](canvas, canvas.x / zoom, canvas.y / zoom, zoom)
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
    canvas = Canvas(18, 18, 6)
    x, y = canvas.x, canvas.y
    canvas.shadow(disc(x, y, 7.6), 0.7, 0.4)
    canvas.fill(disc(x, y, 8), TONES[element][0])
    canvas.fill(disc(x, y, 7.5), glass(x, y, 7.8, TONES[element]))
    canvas.glow(TONES[element][3], 0.35 * bell(np.hypot(x - 1, y - 1.5), 4))
    canvas.glow(0xFFFFFF, bell(np.hypot(x + 2.8, y + 3.4), 1.5))
    return canvas.image()


def _socket() -> Image.Image:
    canvas = Canvas(18, 18, 6)
    x, y = canvas.x, canvas.y
    canvas.fill(disc(x, y, 7), ramp(0.14 + (x + y) / 42, *IRON))
    canvas.emboss(ring(x, y, 6, 7.6), 0.8, BRONZE, 0.05)
    return canvas.image()


def small_emblem(element: str) -> Image.Image:
    canvas = Canvas(16, 16, 6)
    sign = emblem(canvas.x, canvas.y, element, 14)
    canvas.fill(sign - 1, shade(TONES[element][0], 0.8))
    canvas.fill(sign - 0.15, ramp(0.63 - (canvas.y + canvas.x / 2) / 45, *TONES[element]))
    return canvas.image()
