"""Marks that guide the player, the bolt and the shield, and the frames of small effects."""

import math

import numpy as np
from PIL import Image

from remake.screens.eternity.layout import VOID_RADIUS
from tools.art.canvas import Canvas, Pictures
from tools.art.fields import bearing, bell, fade, ramp, repeated, turned
from tools.art.noise import billows, scatter
from tools.art.ornament import glint
from tools.art.palette import ELEMENTS, INK, SILVER, TONES
from tools.art.shapes import bevel, box, chamfer, disc, overlap, path, polygon, ring, union

_FRAMES = 8
_WARD = (0x042038, 0x0878B0, 0x30D0F0, 0xB8FCFF, 0xFFFFFF)
_BOLT = path("M 0 -12.5 L 8.5 -12.5 2.5 -3.5 8.5 -3.5 -6 13 -2 1.5 -8 1.5")
_HEATER = path("M 0 -9.5 Q 4 -7 8 -7.5 C 8.5 2 5 7.5 0 10.5 C -5 7.5 -8.5 2 -8 -7.5 Q -4 -7 0 -9.5")


def paint() -> Pictures:
    yield "eternity/halo", _halo(0xFF28D8, 0xFFD8FF, 0.7)  # no element, and nothing on the board, is of this colour
    yield "eternity/halo-chosen", _halo(0xFF60E8, 0xFFFFFF, 1.9)
    yield "eternity/halo-void", _void_halo()
    yield "eternity/cross", cross()
    yield "eternity/bead-planned", _bead(0xFFFFFF, 0xFF60E8)
    for element in ELEMENTS:
        yield f"eternity/bead-{element}", _bead(TONES[element][4], TONES[element][2])
        yield f"eternity/footprint-{element}", _footprint(element)
    yield "eternity/pointer", _pointer()
    yield "eternity/bolt", _bolt()
    yield "eternity/shield", _shield()
    for frame in range(_FRAMES):
        yield f"eternity/spark-{frame}", _spark((frame + 0.6) / _FRAMES)
        yield f"eternity/puff-{frame}", _puff((frame + 0.6) / _FRAMES)


def _halo(glow: int, core: int, width: float) -> Image.Image:
    """Dark on both sides of the ring, so that it shows on cloud and does not run into the pawn."""
    canvas = Canvas(48, 48)
    radius = np.hypot(canvas.x, canvas.y)
    canvas.paint(0x200018, 0.8 * fade(radius, 24, 22.3) * fade(radius, 9, 13))
    canvas.paint(glow, 1.3 * bell(radius - 19.6, 2.2))
    canvas.paint(core, 1.25 * bell(radius - 19.6, width))
    for quarter in range(4):
        x, y = turned(canvas.x, canvas.y, quarter / 4)
        canvas.paint(0xFFFFFF, glint(x - 13.9, y - 13.9, 4 + 2 * width))
    return canvas.image()


def _void_halo() -> Image.Image:
    """One ring for all the tokens. Sixteen would run together."""
    canvas = Canvas(2 * VOID_RADIUS, 2 * VOID_RADIUS, 2)
    radius = np.hypot(canvas.x, canvas.y)
    canvas.paint(0xFF28D8, 1.1 * bell(radius - VOID_RADIUS + 4, 2.4) * fade(radius, VOID_RADIUS, VOID_RADIUS - 1))
    canvas.paint(0xFFD8FF, 1.25 * bell(radius - VOID_RADIUS + 4, 0.7))
    return canvas.image()


def _bead(light: int, colour: int) -> Image.Image:
    canvas = Canvas(8, 8, 6)
    x, y = canvas.x, canvas.y
    canvas.fill(disc(x, y, 4), INK)
    canvas.fill(disc(x, y, 2.9), ramp(np.hypot(x + 0.6, y + 0.6), (1, light), (2.6, colour)))
    return canvas.image()


def _footprint(element: str) -> Image.Image:
    """Where a trail begins."""
    canvas = Canvas(18, 18, 6)
    x, y, tones = canvas.x, canvas.y, TONES[element]
    canvas.fill(ring(x, y, 3.6, 8.6), INK)
    canvas.fill(ring(x, y, 4.7, 7.5), ramp(np.abs(np.hypot(x, y) - 6.1), (0.2, tones[4]), (1.1, tones[2])))
    return canvas.image()


def cross() -> Image.Image:
    canvas = Canvas(20, 20, 6)
    x, y = turned(canvas.x, canvas.y, 1 / 8)
    shape = union(box(x, y, 18.5, 4.2, 0.8), box(x, y, 4.2, 18.5, 0.8))
    canvas.shadow(shape - 1, 0.7, 0.4)
    canvas.fill(shape - 1.3, INK)
    canvas.fill(shape, canvas.lit(0xFFF8E4, 0.7 * chamfer(shape, 1.3), 0.3, ambient=0.55))
    return canvas.image()


def _pointer() -> Image.Image:
    canvas = Canvas(42, 42)
    x, y = np.abs(canvas.x), np.abs(canvas.y)
    brackets = overlap(np.abs(box(x, y, 38, 38, 2)) - 1, 10 - x, 10 - y)
    canvas.fill(brackets - 1, INK)
    canvas.fill(brackets, ramp(0.5 + canvas.y / 36, 0xFFFFFF, 0x90F0FF))
    return canvas.image()


def _bolt() -> Image.Image:
    canvas = Canvas(30, 30, 6)
    x, y = canvas.x, canvas.y
    shape = polygon(x, y, _BOLT)
    aura = fade(np.hypot(x, y), 15, 6)
    canvas.paint(ramp(aura, 0x6030E0, 0x9070FF, 0xE8E0FF), 0.9 * aura)
    canvas.fill(shape - 1.2, 0x200C38)
    canvas.fill(
        shape, canvas.lit(ramp(0.5 + y / 24, 0xFFFFB0, 0xFFE420, 0xFFA810), 0.6 * chamfer(shape, 3), 0.5, ambient=0.6)
    )
    canvas.paint(0xFFFFFF, glint(x + 8, y + 7, 4.5) + glint(x - 8, y - 6, 3.5))
    return canvas.image()


def _shield() -> Image.Image:
    """A ring wide enough to show round a pawn, with a coat of arms where the pawn would stand."""
    canvas = Canvas(44, 44, 6)
    x, y = canvas.x / 1.1, canvas.y / 1.1
    radius = np.hypot(x, y)
    canvas.fill(disc(x, y, 17), ramp(radius / 17, 0x103860, 0x2888C0, 0xA0F8FF), 0.45 + 0.45 * fade(radius, 10, 16))
    canvas.emboss(ring(x, y, 15.6, 19), 1.7, _WARD, 0.14, 0.9)
    along = repeated(bearing(x, y), 1 / 8) * math.tau * radius
    stud = disc(along, radius - 17.4, 1.7)
    canvas.fill(stud - 0.7, 0x082038)
    canvas.fill(stud, 0xFFFFFF)
    arms = polygon(x, y, _HEATER)
    canvas.shadow(arms, 1.2, 0.8)
    canvas.emboss(arms, 1.5, SILVER, 0.2, 0.9)
    quarters = ramp(np.sign(x * (y + 0.5)), (-1, 0x1878C8), (1, 0xE4F4FF))
    canvas.fill(arms + 1.8, canvas.lit(quarters, 0.4 * bevel(arms, 8), 0.3))
    return canvas.image()


def _spark(age: float) -> Image.Image:
    canvas = Canvas(48, 48)
    x, y = canvas.x, canvas.y
    radius, reach = np.hypot(x, y), 1 - (1 - age) ** 2
    rays = bell(repeated(bearing(x, y), 1 / 12) * math.tau * radius, 1.1) * bell(radius - 5 - 14 * reach, 4.5)
    light = (1 - age) ** 1.5 * (1.3 * rays + bell(radius - 5 - 15 * reach, 2)) + 1.6 * (1 - age) ** 4 * bell(radius, 13)
    for index, (aside, speed, size) in enumerate(scatter(9, 3, 1)):
        u, v = turned(x, y, (index + 0.6 * aside) / 9)
        u, v = turned(u, v + (6 + 13 * reach) * (0.75 + 0.3 * speed), -(index + 0.6 * aside) / 9)
        light += glint(u, v, (4 + 3.5 * size) * (1.1 - 0.75 * age)) * min(1, 3.2 * (1 - age))
    canvas.paint(ramp(light, 0xE87000, 0xFFD838, 0xFFFFF0), 1.7 * light * fade(radius, 24, 21))
    return canvas.image()


def _puff(age: float) -> Image.Image:
    canvas = Canvas(48, 48)
    reach = 1 - (1 - age) ** 2
    lumps = billows(canvas.x / (6 + 4 * age), canvas.y / (6 + 4 * age) + age, 2, 3)
    for index, (aside, speed, size) in enumerate(scatter(11, 3, 3)):
        angle = (index * 3 + aside) / 8 * math.tau
        distance = (5 + 9.5 * reach) * (0.75 + 0.25 * speed) * (1 if index < 8 else 0.35)
        x, y = canvas.x - distance * math.cos(angle), canvas.y - distance * math.sin(angle) + 2 * age
        radius = (5.5 + 2.5 * size) * (0.75 + 0.45 * math.sin(age * 3.6)) * (1 if index < 8 else 1.2 - age)
        heap = disc(x, y, radius) - 4 * (lumps - 0.3)
        tone = ramp(0.6 - (x + 1.2 * y) / (3.2 * radius) + 0.4 * (lumps - 0.3), 0x48445C, 0xB0ACBC, 0xFFFFFF)
        canvas.paint(tone, fade(heap, 0.7, -0.7 - 3 * age) * min(1, 2.1 * (1 - age)))
    return canvas.image()
