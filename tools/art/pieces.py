"""Pawns, tokens and the other small things that stand on the table."""

import math

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas, Pictures
from tools.art.emblems import emblem, infinity
from tools.art.fields import Field, bearing, bell, fade, ramp, repeated, shade, turned
from tools.art.ornament import glass, glint
from tools.art.palette import BRONZE, ELEMENTS, GOLD, IRON, NIGHT, SILVER, TONES
from tools.art.shapes import bevel, chamfer, disc, overlap, path, polygon, ring, union
from tools.art.textures import spun, stars

_INK = 0x0A0408
_TONGUE = path("M -4.6 -8 C -6 -12 -1.5 -13 1.5 -16.4 C 1.2 -13 5 -12 4.6 -8")
_DROP = path("M 0 -17.5 C 4 -12 13 -8 13 1 C 13 8.2 7.2 13.6 0 13.6 C -7.2 13.6 -13 8.2 -13 1 C -13 -8 -4 -12 0 -17.5")
_AMBER = (0x2C1C04, 0x604408, 0x987218, 0xE8C040, 0xFFF4B8)  # darker than Air's own tones, so that white reads on it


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
    canvas.shadow(outline - zoom, 1.6 * zoom, 0.9 * zoom, 0.75)
    canvas.fill(outline - 1.1, _INK)


def _sun(canvas: Canvas, x: Field, y: Field, zoom: float) -> None:
    tongues = union(*(polygon(*turned(x, y, n / 8), _TONGUE) for n in range(8)), disc(x, y, 10.5)) * zoom
    _stand(canvas, tongues, zoom)
    heat = ramp(np.hypot(x, y), (9, 0xFFF4A0), (11.5, 0xFFC028), (15, 0xFF5C10))
    canvas.fill(tongues, canvas.lit(heat, 0.6 * bevel(tongues, 2 * zoom), 0.5, ambient=0.6))
    canvas.fill(disc(x, y, 10.1) * zoom, TONES["fire"][1])
    canvas.fill(disc(x, y, 9.7) * zoom, glass(x, y, 9.7, (0x400400, 0x941404, 0xDC340C, 0xFF9C28, 0xFFF0A0)))


def _cloud(canvas: Canvas, x: Field, y: Field, zoom: float) -> None:
    puffs = [disc(u, v + 9, 5.6) * zoom for u, v in (turned(x, y, (n + 0.5) / 6) for n in range(6))]
    outline = union(*puffs, disc(x, y, 9) * zoom)
    _stand(canvas, outline, zoom)
    canvas.fill(
        outline,
        canvas.metal(0.7 * bevel(union(*puffs), 5 * zoom), (0x583808, 0xC08C14, 0xFFDC40, 0xFFF8B0, 0xFFFFFF), 0.07),
    )
    canvas.fill(disc(x, y, 9.6) * zoom, _AMBER[0])
    canvas.fill(disc(x, y, 9) * zoom, glass(x, y, 9, _AMBER))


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


_PAWNS = {"fire": _sun, "air": _cloud, "earth": _emerald, "water": _drop}


def pawn(element: str, size: int) -> Image.Image:
    canvas, zoom = Canvas(size, size, 6), size / 38
    _PAWNS[element](canvas, canvas.x / zoom, canvas.y / zoom, zoom)
    return canvas.image()


def token(face: str, diameter: int, size: int) -> Image.Image:
    """An enamelled coin: gold with an element's emblem, or silver with the sign of eternity when face down."""
    canvas, radius = Canvas(size, size, 6), diameter / 2
    x, y = canvas.x, canvas.y
    metal, enamel = (SILVER, NIGHT) if face == "down" else (GOLD, TONES[face])
    rim = 0.7 + radius / 7.5
    coin, field = disc(x, y, radius - 0.4), disc(x, y, radius - rim)
    canvas.shadow(coin, 0.6 + radius / 16, 0.4 + radius / 30, 0.75)
    canvas.fill(coin - 0.8, _INK)
    milling = 0.12 * np.sin(bearing(x, y) * math.tau * round(1.5 * radius)) * (diameter > 40)
    band = ring(x, y, radius - rim, radius - 0.4)
    canvas.fill(
        coin, canvas.metal(0.7 * bevel(band, rim / 3), metal, 0.1 + spun(x, y) + milling * fade(coin, -2.5, -1.5))
    )
    rays = np.abs(repeated(bearing(x, y), 1 / 24)) * 48 - 0.5
    depth = (0.58 if face == "air" else 0.5) - 0.2 * fade(field, -radius / 2, 0) - (x + y) / (radius * 14)
    canvas.fill(field, ramp(depth + 0.07 * rays * (diameter > 40), *enamel))
    canvas.recess(field, radius / 14, 0.55)
    if face == "down":
        canvas.glow(0xFFFFFF, stars(x, y, 7, 1) * canvas.cover(field) * (diameter > 40))
        sign = infinity(x, y, 1.38 * radius)
    else:
        sign = emblem(x, y + radius * (0.1 if face == "earth" else 0.02), face, 1.2 * radius)
    if diameter > 40:
        canvas.shadow(sign, 1.6, 1.1)
        canvas.emboss(sign, 2.6, metal, 0.12 - y / 200, 0.9)
        canvas.glow(0xFFFFFF, glint(x + 0.6 * radius, y + 0.68 * radius, 11))
    elif face == "air":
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
