"""The scenes on the cards. Each fills a card's canvas; an element's is hidden above y = -34 and below y = 14."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import Field, bearing, bell, fade, mix, ramp, repeated, turned
from tools.art.noise import billows, cells, fractal, noise, scatter
from tools.art.palette import TONES
from tools.art.scenery import FLAME, blaze, breaker, cumulus, embers, firs, flames, funnel, mountains, sea
from tools.art.shapes import box, disc, overlap, path, polygon, stroke, union
from tools.art.textures import stars

_SEA = (0x020A28, 0x08347C, 0x147CC0, 0x68D8E0, 0xF0FFFF)
_BIRD = path("M -4 -1 Q -1.5 -2.5 0 0.6 Q 1.5 -2.5 4 -1.6")


def _storm(canvas: Canvas, *tones: int) -> None:
    """An overcast sky, from the first tone overhead to the last at the horizon."""
    heaps = billows(canvas.x / 22, canvas.y / 11, 1, 4)
    canvas.paint(
        ramp((canvas.y + 45) / 70 + 1.6 * (heaps - canvas.shifted(heaps, 0, -1.5)) + 0.3 * (heaps - 0.3), *tones)
    )


def _volcano(canvas: Canvas) -> None:
    x, y = canvas.x, canvas.y
    _storm(canvas, 0x140408, 0x480C10, 0xB83810, 0xFFB040)
    canvas.glow(0xFF6010, 0.8 * bell(np.hypot(x, y + 16), 17))
    flames(
        canvas,
        1.25 * blaze(x / (1 + np.abs(y + 12) / 14), (-12 - y) / 28, 3) - (x / (6 + np.abs(y + 12) / 3)) ** 2,
        fade(y, -8, -10),
    )
    embers(canvas, 0.8 * bell(np.hypot(x, y + 22), 20), 1)
    mountains(canvas, "M -40 13 Q -16 6 -6 -13 L 0 -11.5 6 -13 Q 17 7 40 11", (0x080204, 0x281010, 0x5C2C20), 2)
    wander = x + 2 * noise(y / 4, x / 12, 3)
    streams = "M -3 -12 Q -6 2 -19 16", "M 0 -11 Q 3 2 -1 18", "M 3 -12 Q 8 -1 17 9"
    lava = union(*(stroke(wander, y, path(stream), (2.2, 1, 1.6, 0.5)) for stream in streams))
    canvas.glow(0xE03000, 0.7 * bell(lava, 2.5))
    canvas.fill(lava, ramp(0.7 - y / 60 - lava / 5, *FLAME))


def _open_sky(canvas: Canvas) -> None:
    x, y = canvas.x, canvas.y
    canvas.paint(ramp((y + 36) / 50, 0x3C70C8, 0x90B8E4, 0xFFE4A0))
    sun, rays = np.hypot(x + 16, y + 20), noise(bearing(x + 16, y + 20) * 30, 0 * x, 1)
    canvas.glow(0xFFD070, 0.8 * bell(sun, 11) + 0.22 * fade(rays, -0.3, 0.5) * bell(sun, 34))
    canvas.paint(0xFFFFF0, fade(sun, 6, 4))
    tones = (0x7C70A4, 0xC8A8A8, 0xFFE8B8, 0xFFFFFF)
    for seed, (across, base, width) in enumerate(
        ((19, 4, 50), (-22, 11, 40), (6, 21, 48), (-26, 25, 40), (30, 25, 36))
    ):
        cumulus(canvas, across, base, width, tones, seed + 3)
    for across, down, size in (4, -26, 1.1), (-3, -12, 1.4), (14, -29, 0.7):
        canvas.fill(stroke((x - across) / size, (y - down) / size, _BIRD, (0.3, 1.2, 0.3)), 0x282440)


def _highlands(canvas: Canvas) -> None:
    x, y = canvas.x, canvas.y
    canvas.paint(ramp((y + 36) / 36 + 0.4 * fade(fractal(x / 20, y / 5, 1), 0, 0.4), 0x3878B0, 0x98C8D0, 0xF0F0C8))
    mountains(canvas, "M -40 -6 L -25 -18 -15 -10 2 -30 14 -14 23 -21 40 -5", (0x28384C, 0x586878, 0x98989C), 4, -17)
    canvas.paint(0xC8E0C8, 0.6 * fade(y, -10, 4))
    mountains(canvas, "M -40 -5 Q -20 -6 2 5 Q 22 -3 40 -3", (0x0C3018, 0x286830, 0x68A040), 5)
    meadow = 8 + 2 * np.sin(x / 13 + 1) - y
    canvas.fill(meadow, ramp(0.85 + meadow / 14 + 0.4 * fractal(x / 3, y, 6), 0x0C3814, 0x40842C, 0xA0C848))
    firs(canvas, [(14, 9, 11), (-17, 11, 14), (20, 12, 17), (-26, 15, 27), (29, 15, 25)], 0x2C7C38, 0x041C10)


def _moonlit_sea(canvas: Canvas) -> None:
    x, y = canvas.x, canvas.y
    canvas.paint(ramp((y + 36) / 34, 0x060C34, 0x142C74, 0x4880C0))
    canvas.glow(0xFFFFFF, stars(x, y, 6, 1))
    moon = disc(x - 19, y + 23, 6)
    canvas.glow(0x6090C0, 0.7 * bell(moon, 6))
    canvas.fill(moon, ramp(0.75 + fractal(x / 4, y / 4, 2), 0xA0B0C8, 0xFFFFF0))
    sea(canvas, -5, TONES["water"], 19)
    breaker(canvas, (x + 11) * 1.25, (y + 2) * 1.25, _SEA)


def _flash_fire(canvas: Canvas) -> None:
    x, y = canvas.x, canvas.y
    _storm(canvas, 0x0C0408, 0x401010, 0xA02808)
    flames(canvas, 1.1 * blaze(x, (22 - y) / (66 - np.abs(x) / 1.6), 10))
    trees = [(-28, 28, 38), (-13, 26, 25), (2, 29, 44), (17, 26, 28), (29, 29, 36)]
    firs(canvas, trees, 0x300A04, 0x0C0202)
    canvas.fill(25 + 2 * noise(x / 9, 0 * y, 1) - y, 0x100404)
    flames(canvas, 0.9 * blaze(x + 50, (34 - y) / 20, 5))
    embers(canvas, 0.4 * fade(y, 20, -10), 2)


def _cottage(canvas: Canvas, x: Field, y: Field) -> None:
    """A house twelve wide, with the origin under its eaves."""
    canvas.fill(box(x, y - 4, 12, 8), ramp(x, (1.5, 0xE8D8B0), (2, 0x8C7C68)))
    canvas.fill(box(x - 3, y + 5.5, 1.8, 4), 0x402018)
    canvas.fill(polygon(x, y, path("M -7.5 0.5 L -4 -5 4 -5 7.5 0.5")), ramp(x + y / 2, (-6, 0xD05030), (6, 0x701C14)))
    canvas.fill(box(np.abs(x + 2) - 1.8, y - 3.4, 1.8, 2.4), 0x382010)


def _tornado(canvas: Canvas) -> None:
    x, y = canvas.x, canvas.y
    _storm(canvas, 0x14141C, 0x3C4044, 0x8C8858, 0xF0D070)
    canvas.fill(19 - y, ramp(0.8 - (y - 19) / 22 + 0.5 * fractal(x / 9, y, 1), 0x1C1808, 0x605018, 0xB09030))
    firs(canvas, [(23, 21, 9), (28, 22, 12)], 0x283018, 0x101408)
    funnel(canvas, -40, 26, 66)
    dust = billows(x / 6, y / 4, 2, 3)
    canvas.paint(ramp(dust - x / 50, 0x584020, 0xF0D8A0), fade(np.hypot(x / 17, (y - 25) / 6) - dust, 0.8, 0.3))
    _cottage(canvas, *turned(x + 20, y - 3, -0.09))
    for across, down, turn in scatter(22, 3, 3):
        canvas.fill(box(*turned(x - 46 * (across - 0.5), y - 26 + 34 * down, turn), 1 + 2 * turn, 0.8), 0x1C1408)


def _colonnade(canvas: Canvas, x: Field, y: Field, roof: str) -> None:
    """Half a temple, with the origin under its middle column."""
    column = repeated(x, 7)
    shafts = overlap(np.abs(column) - 1.9, box(x, y + 11, 20, 22))
    canvas.fill(shafts - 0.5, 0x281810)
    canvas.fill(shafts, ramp(0.6 - column / 4, 0x68543C, 0xD0BC90, 0xFFF8E0))
    for slab in box(x, y + 1, 23, 3), box(x, y + 21.5, 22, 3), polygon(x, y + 23.5, path(roof)):
        canvas.emboss(slab, 0.8, (0x281810, 0x8C7454, 0xD8C8A0, 0xF8ECC8, 0xFFFFFF), outline=0.5)


def _earthquake(canvas: Canvas) -> None:
    x, y = canvas.x, canvas.y
    _storm(canvas, 0x18140C, 0x544428, 0xC89850, 0xF0C878)
    mountains(canvas, "M -40 -8 L -22 -14 -4 -2 14 -9 40 -3", (0x383028, 0x584C38, 0x78684C), 2)
    near = np.maximum(y - 3, 0) + 6
    slabs = cells(x * 1.6 / near, 3.4 * np.log(near), 3)
    soil = ramp(0.3 + 0.4 * slabs.tone + 0.5 * fractal(x / 3, y / 2, 4), 0x2C3814, 0x607028, 0xA09048)
    canvas.fill(3 - y, mix(canvas.lit(soil, fade(slabs.edge, 0, 0.2)), 0x140C04, bell(slabs.edge, 0.07)))
    _colonnade(canvas, *turned(x + 15, y - 9, -0.03), "M -12 0 L 10 -9 7 -5 11 -3 9 0")
    _colonnade(canvas, *turned(x - 16, y - 11, 0.045), "M 12 0 L -10 -9 -12 -5 -8 -3 -10 0")
    zigzag = x - np.interp(y, (3, 8, 13, 19, 26, 36), (0, 2, -3, 4, -4, 3)).astype(np.float32) + noise(y / 2, x / 9, 5)
    opening = np.maximum(y - 2, 0.01) * 0.36
    chasm = ramp(np.abs(zigzag / opening - 0.1) + 0.2 * noise(x, y / 6, 6), 0xFFE060, 0xE04808, 0x481408, 0x180804)
    canvas.fill(overlap(np.abs(zigzag) - opening, 3 - y), chasm)
    canvas.glow(0xFF5010, 0.3 * bell(x, 9) * fade(y, -14, 20))
    for across, down, turn in scatter(7, 3, 7):
        block = box(*turned(x - 12 * (across - 0.5), y + 2 + 26 * down, turn), 1.5 + 2 * turn, 2)
        canvas.fill(block - 0.5, 0x281810)
        canvas.fill(block, 0xE8D8B0)


def _flood(canvas: Canvas) -> None:
    x, y = canvas.x, canvas.y
    _storm(canvas, 0x080C18, 0x243448, 0x68889C)
    slant = x + 0.35 * y
    canvas.glow(0x405060, fade(noise(slant * 1.1, y / 9, 1), 0.3, 0.9))
    sea(canvas, 8, _SEA, 60)
    firs(canvas, [(29, 20, 22)], 0x286040, 0x082018)
    _cottage(canvas, *turned(x - 17, y - 11, 0.03))
    breaker(canvas, (x + 8) * 0.95, (y + 1) * 0.95, _SEA)


ELEMENT_SCENES = {"fire": _volcano, "air": _open_sky, "earth": _highlands, "water": _moonlit_sea}
DISASTER_SCENES = {
    "fire": ("FLASH FIRE", _flash_fire),
    "air": ("TORNADO", _tornado),
    "earth": ("EARTHQUAKE", _earthquake),
    "water": ("FLOOD", _flood),
}
