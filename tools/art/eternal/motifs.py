"""Eternal's own signs: the moon in its phases, and the serpent that eats its tail."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import Field, bearing, bell, fade, mix, ramp, repeated, shade, turned
from tools.art.noise import fractal
from tools.art.palette import GOLD, SILVER, Ramp
from tools.art.shapes import bevel, disc, overlap, path, polygon, stroke, union, weld

PHASES = 8
WINE = (0x14020A, 0x3C0818, 0x701430, 0xA83050, 0xE890A0)

# For a serpent of radius 100, facing right at the top of its ring.
_HEAD = path("M -34 -106 C -20 -130 10 -130 24 -118 Q 40 -114 44 -102 L 8 -99 38 -86 C 20 -72 -14 -72 -32 -82")


def moonlit(x: Field, y: Field, radius: float, phase: int) -> Field:
    """The bright part of the moon: it waxes from phase 1, is full at 4 and is new at 8."""
    terminator = (abs(4 * phase / PHASES - 2) - 1) * np.sqrt(np.maximum(radius**2 - y**2, 0))
    side = x if phase <= PHASES / 2 else -x
    return overlap(disc(x, y, radius), terminator - side + (phase == PHASES) - (phase == PHASES / 2))


def moon(canvas: Canvas, x: Field, y: Field, radius: float, phase: int, dark: int) -> None:
    bright = fade(moonlit(x, y, radius, phase), 0.06 * radius, -0.06 * radius)
    seas = fractal(2.2 * x / radius, 2.2 * y / radius, 300, 4, 0.6)
    canvas.glow(0xFFF0D8, 0.34 * np.exp(-np.maximum(disc(x, y, radius), 0) / (0.35 * radius)))
    canvas.glow(0xFFF8E8, 0.9 * (phase == PHASES) * bell(disc(x, y, radius), 0.14 * radius))
    face = ramp(0.72 + 0.8 * seas - 0.25 * fade(np.hypot(x, y), 0.6 * radius, radius), 0x9898A8, 0xE8E4D8, 0xFFFFF4)
    canvas.fill(disc(x, y, radius), mix(shade(dark, 1 + 0.7 * seas), face, bright))


def moon_coin(canvas: Canvas, x: Field, y: Field, radius: float, phase: int) -> None:
    """A phase inlaid in silver."""
    canvas.emboss(disc(x, y, 1.2 * radius), 0.3 * radius, SILVER, outline=0.4)
    canvas.fill(disc(x, y, radius), 0x101430)
    canvas.fill(moonlit(x, y, radius, phase), ramp(0.85 - 0.14 * (x + y) / radius, *SILVER))


def ring_of_moons(canvas: Canvas, orbit: float, radius: float) -> None:
    for phase in range(1, PHASES + 1):
        angle = 2 * np.pi * (phase / PHASES + 0.5)
        x, y = canvas.x - orbit * float(np.sin(angle)), canvas.y + orbit * float(np.cos(angle))
        moon_coin(canvas, x, y, radius, phase)


def ouroboros(canvas: Canvas, x: Field, y: Field, radius: float, tones: Ramp = GOLD) -> None:
    unit = radius / 100
    x, y = x / unit, y / unit
    along, off_centre = (bearing(x, y) - 0.015) % 1, disc(x, y, 100)
    body = np.abs(off_centre) - np.interp(along, (0, 0.25, 0.6, 1), (4, 14, 18, 14)).astype(np.float32)
    head = polygon(x, y, _HEAD)
    serpent = unit * union(weld(head, overlap(body, x), 8), body)
    rows = off_centre / 11
    scales = np.hypot(repeated(34 * along + np.round(rows) / 2, 1), repeated(rows, 1)) * fade(head, -2, 8)
    canvas.shadow(serpent, 5 * unit, 4 * unit, 0.8)
    canvas.fill(serpent - 0.5, tones[0])
    canvas.fill(
        serpent, canvas.metal(0.8 * bevel(serpent, 15 * unit) - 2.5 * unit * scales**2, tones, 0.2 - 0.4 * scales**2)
    )
    canvas.fill(unit * stroke(x, y, ((40, -100), (8, -99), (-4, -95)), (5, 3)), tones[0])
    canvas.fill(unit * disc(x - 6, y + 113, 7), tones[0])
    canvas.fill(unit * disc(x - 6, y + 113, 4.5), 0xFF3020)


def star(x: Field, y: Field, radius: float) -> Field:
    """A compass rose of eight points."""
    rays = []
    for turn, length in ((0, radius), (0.125, 0.66 * radius)):
        u, v = (np.abs(axis) for axis in turned(x, y, turn))
        rays.append(np.minimum(u, v) + 0.24 * (np.maximum(u, v) - length))
    return union(*rays)


def compass_rose(canvas: Canvas, stars: Field, tones: Ramp) -> None:
    """Raise stars in metal, with a ridge along each ray."""
    canvas.fill(stars - 0.4, tones[0])
    canvas.fill(stars, canvas.metal(np.maximum(-stars, 0), tones, 0.18))
