"""The picture on each card: a phase of the moon, over something that counts out the card's number."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.eternal.motifs import compass_rose, moon, ouroboros, star
from tools.art.fields import bearing, bell, fade, mix, ramp, repeated, shade, turned
from tools.art.noise import fractal
from tools.art.ornament import glint
from tools.art.palette import BRONZE, GOLD, SILVER, Ramp
from tools.art.shapes import bevel, box, disc, overlap, path, polygon, stroke, union
from tools.art.textures import stars

WIDTH, HEIGHT = 60, 84

# The hues go round the colour wheel as the numbers go round.
HUES: dict[str, Ramp] = {
    "1": (0x28040C, 0x8C0C18, 0xD82828, 0xFF8060, 0xFFE0C0),
    "2": (0x301004, 0xA04004, 0xF07C10, 0xFFB850, 0xFFF0C8),
    "3": (0x301C08, 0x8C600C, 0xF0C418, 0xFFE868, 0xFFFCDC),
    "4": (0x041C0C, 0x14601C, 0x38A430, 0x9CDC68, 0xECFCD0),
    "5": (0x021C24, 0x045C68, 0x10A8B0, 0x70E4DC, 0xE0FFF8),
    "6": (0x040C34, 0x10309C, 0x2C68E4, 0x84B8FF, 0xE4F0FF),
    "7": (0x100428, 0x401488, 0x7C3CD0, 0xC08CF4, 0xF4E4FF),
    "8": (0x2C0420, 0x98146C, 0xEC58AC, 0xFFA4D0, 0xFFECF4),
    "W": (0x04040A, 0x14141E, 0x303040, 0x9090A8, 0xF0F0F8),
}
_WINDOW_LIGHT = 0xFFE890


def _hills(canvas: Canvas, hue: Ramp, level: float, height: float, tone: float, seed: int) -> None:
    below = canvas.y - level - height * fractal(canvas.x / 22, 0 * canvas.y + 0.4, seed, 4)
    rough = fractal(canvas.x / 5, canvas.y / 3, seed, 3)
    canvas.fill(-below, ramp(tone + 0.16 * bell(below, 2) - 0.006 * below + 0.1 * rough, *hue))


def _sea(canvas: Canvas, hue: Ramp, level: float) -> None:
    below = np.maximum(canvas.y - level, 0)
    ripples = fractal(canvas.x / 7, 7 * np.log(below + 3), 310, 3)
    moonpath = bell(canvas.x - 13, 4 + 0.3 * below) * fade(ripples, -0.1, 0.3)
    canvas.fill(level - canvas.y, ramp(0.42 - 0.014 * below + 0.3 * ripples + 0.5 * moonpath, *hue))


def _lighthouse(canvas: Canvas, hue: Ramp) -> None:
    x, y = canvas.x + 3, canvas.y
    _sea(canvas, hue, 22)
    canvas.glow(0xFFE8A0, 0.75 * fade(np.abs(y + 8) - 0.17 * np.abs(x), 1.6, 0) * fade(np.abs(x), 48, 0))
    rock = polygon(x, y, path("M -28 42 L -22 33 -15 31 -10 26 8 26 12 31 17 33 22 42"))
    rough = fractal(x / 4, y / 4, 311, 3)
    canvas.fill(rock + rough, canvas.lit(0x48202C, bevel(rock, 4) + 3 * rough))
    half = 3.7 + 0.09 * (y + 3)
    stripes = mix(0xFFF8F0, hue[1], fade(np.abs(repeated(y + 0.04 * x**2, 12)), 2.8, 3.2))
    tower = overlap(np.abs(x) - half, np.abs(y - 12.5) - 15.5)
    canvas.fill(tower - 0.5, hue[0])
    canvas.fill(tower, shade(stripes, 0.45 + 0.6 * bell(x / half - 0.3, 0.9)))
    roof = polygon(x, y, ((-4.8, -11), (0, -16.5), (4.8, -11)))
    canvas.fill(union(roof, box(x, y + 4, 12, 2), box(x, y + 8, 7, 7), box(x, y - 25.5, 3, 5, 1)), hue[0])
    canvas.fill(box(x, y + 8, 5, 5), _WINDOW_LIGHT)
    canvas.glow(0xFFFFFF, glint(x, y + 8, 7))


def _two_sails(canvas: Canvas, hue: Ramp) -> None:
    x, y = canvas.x + 1, canvas.y
    _hills(canvas, hue, 16, 8, 0.45, 312)
    _sea(canvas, hue, 19)
    canvas.paint(hue[0], 0.6 * bell(x / 16, 1) * bell(y - 33, 4) * (1 + np.sin(3 * y)) / 2)
    for outline in (
        "M -2 -15 Q -18 2 -21 22 Q -11 19 -2 22 Q -5 4 -2 -15",
        "M 1 -11 Q 17 2 20 21 Q 10 19 2 22 Q 6 6 1 -11",
    ):
        sail = polygon(x, y, path(outline))
        canvas.fill(sail - 0.5, hue[0], 0.8)
        canvas.fill(sail, canvas.lit(shade(0xFFF4DC, 1 - 0.12 * bell(repeated(y, 6), 0.5)), 0.5 * bevel(sail, 7)))
    pennant = polygon(x, y, ((0, -19), (7, -17), (0, -15)))
    canvas.fill(union(stroke(x, y, ((-0.5, -19), (-0.5, 26)), 1.2), pennant), hue[0])
    hull = polygon(x, y, path("M -21 24 Q 0 27 23 22 Q 18 29 12 31 L -15 31"))
    canvas.emboss(hull, 2.5, BRONZE, -0.22)


def _three_pyramids(canvas: Canvas, hue: Ramp) -> None:
    _hills(canvas, hue, 18, 3, 0.48, 313)
    for across, top, foot in ((17, 4, 21), (-3, -9, 26), (-15, 15, 33)):
        x, y = canvas.x - across, canvas.y - top
        base = y - (foot - top) + 0.14 * np.abs(x - 0.2 * (foot - top))
        pyramid = overlap(0.75 * np.abs(x) - 0.6 * y, base)
        courses = 0.1 * bell(repeated(y, 2.5), 0.45) + 0.1 * fractal(x / 1.5, y, 314, 2)
        canvas.shadow(pyramid, -1, 1, 0.35)
        canvas.fill(pyramid - 0.4, hue[0], 0.7)
        canvas.fill(pyramid, ramp(0.2 + 0.55 * fade(x - 0.2 * y, -0.3, 0.3) - courses + 0.25 * bell(y, 4), *hue))
    _hills(canvas, hue, 35, 6, 0.3, 315)


def _windmill(canvas: Canvas, hue: Ramp) -> None:
    x, y = canvas.x + 2, canvas.y - 4
    _hills(canvas, hue, 21, 9, 0.45, 316)
    _hills(canvas, hue, 30, 5, 0.22, 317)
    tower = union(overlap(np.abs(x) - 5 - 0.13 * y, np.abs(y - 15) - 15), disc(x, y, 5.8))
    bricks = 1 + 0.4 * fractal(x / 2, y, 318, 2)
    canvas.fill(tower - 0.5, hue[0])
    canvas.fill(tower, shade(mix(0x4C1C14, 0xA05C38, fade(y, 2, 3)), bricks * (0.35 + 0.7 * bell(x - 3, 6))))
    canvas.fill(union(box(x, y - 27, 4, 6, 1.2), box(x, y - 17, 2, 3)), _WINDOW_LIGHT)
    for arm in range(4):
        u, v = turned(x, y, arm / 4 + 0.11)
        sail = box(u - 14, v - 2.8, 17, 5.6)
        canvas.fill(sail - 0.6, hue[0])
        canvas.fill(sail, mix(0xFFFCE8, 0x887850, 0.8 * bell(repeated(u, 3.4), 0.45)))
        canvas.fill(stroke(u, v, ((0, 0), (23, 0)), 1.5), 0x301808)
    canvas.emboss(disc(x, y, 1.8), 1.5)


def _pagoda(canvas: Canvas, hue: Ramp) -> None:
    x = np.abs(canvas.x + 3)
    _hills(canvas, hue, 15, 20, 0.55, 319)
    _hills(canvas, hue, 27, 9, 0.3, 320)
    canvas.emboss(stroke(x, canvas.y, ((0, -21), (0, -10)), (0.6, 2)), 1, outline=0.3)
    for storey in reversed(range(5)):
        y, half = canvas.y + 8 - 8.5 * storey, 9 + 2.2 * storey
        canvas.fill(box(x, y - 3, half, 7), shade(0xD03C20, 0.5 + 0.1 * np.clip(y, 0, 6)))
        canvas.fill(box(repeated(x, 4), y - 3.2, 2, 3), _WINDOW_LIGHT, canvas.cover(x - 2 - 4 * (storey > 1)))
        roof = polygon(x, y, path(f"M -1 -4.5 Q {half / 2} -1 {half} -2.5 Q {half - 1} 1 {half - 4} 1 L -1 1"))
        canvas.fill(roof, ramp(0.04 + 0.3 * fade(roof - canvas.shifted(roof, 0, 1), 0, -1), *hue))
    _hills(canvas, hue, 34, 3, 0.08, 321)


def _six_columns(canvas: Canvas, hue: Ramp) -> None:
    x, y = canvas.x, canvas.y
    _hills(canvas, hue, 17, 12, 0.45, 322)
    _hills(canvas, hue, 30, 3, 0.15, 323)
    canvas.fill(box(x, y - 15, 36, 22), mix(hue[0], 0xE8A040, 0.8 * bell(np.hypot(x, y - 25), 11)))
    u = repeated(x + 3.5, 7)
    columns = overlap(union(box(u, y - 15, 3.6, 22), box(u, np.abs(y - 15) - 9.4, 5.4, 1.4)), np.abs(x) - 21)
    pediment = polygon(x, y, ((-23, 1), (0, -10), (23, 1)))
    steps = [box(x, y - 27 - 2.5 * step, 43 + 4 * step, 2.4) for step in range(3)]
    for part in (columns, box(x, y - 3, 42, 3.4), pediment, *steps):
        canvas.fill(part - 0.4, hue[0], 0.8)
        canvas.fill(part, canvas.lit(0xD8E0F4, 0.7 * bevel(part, 1.6), ambient=0.45))
    canvas.fill(pediment + 2.2, hue[1], 0.6)
    canvas.emboss(disc(x, y + 3.6, 1.7), 1.5, outline=0.2)


def _seven_stars(canvas: Canvas, hue: Ramp) -> None:
    x, y = canvas.x, canvas.y
    plough = ((-22, -6), (-13, -10), (-6, -6), (2, -1), (4, 9), (18, 9), (21, -3))
    canvas.fill(stroke(x, y, (*plough, plough[3]), 0.7), hue[4], 0.55)
    for across, down in plough:
        canvas.glow(0xFFF4C8, glint(x - across, y - down, 5.5))
    _hills(canvas, hue, 23, 18, 0.42, 324)
    _hills(canvas, hue, 34, 4, 0.08, 325)
    for across, top in ((-21, 7), (-13, 17), (-5, 26), (14, 25), (22, 18)):
        drop = y - top
        canvas.fill(np.abs(x - across) - drop * (0.14 + 0.035 * (drop % 3.6)), hue[0], canvas.cover(-drop))


def _hourglass(canvas: Canvas, hue: Ramp) -> None:
    x, y = canvas.x + 3, canvas.y - 11
    _hills(canvas, hue, 22, 8, 0.45, 326)
    _hills(canvas, hue, 31, 3, 0.2, 327)
    half = 1.1 + 8.6 * np.sin(np.minimum(np.abs(y) / 8.4, 3)) ** 1.2
    bulbs = overlap(0.8 * (np.abs(x) - half), np.abs(y) - 20)
    canvas.fill(bulbs, hue[0], 0.6)
    sand = union(np.abs(y + 5) - 5, 11 + 0.55 * np.abs(x) - y, overlap(np.abs(x) - 0.5, -y))
    canvas.fill(overlap(sand, bulbs + 0.6), ramp(0.72 - x / 50 + 0.2 * fractal(x, y, 328, 2), *GOLD))
    canvas.fill(bulbs, 0xFFFFFF, 0.75 * bell(bulbs, 0.8) + 0.7 * bell(x + 0.55 * half, 0.9) * bell(np.abs(y) - 13, 4))
    canvas.emboss(box(np.abs(x) - 12.5, y, 2.4, 40), 1.2)
    canvas.emboss(box(x, np.abs(y) - 21, 31, 3.6, 1.5), 1.6)


def _wild(canvas: Canvas) -> None:
    """Every number's colour, shining out from the serpent."""
    x, y = canvas.x, canvas.y - 6
    turns, out = bearing(x, y), np.hypot(x, y)
    spectrum = ramp(turns, *(HUES[number][2] for number in "123456781"))
    rays = 0.72 + 0.28 * np.cos(32 * np.pi * turns)
    canvas.paint(shade(spectrum, rays * fade(out, 62, 12) * (0.2 + fade(out, 12, 22))))
    canvas.glow(0xFFFFFF, stars(x, y, 8, 329))
    ouroboros(canvas, x, y, 19.5)
    canvas.glow(0xC0D0FF, 0.5 * bell(out, 9))
    compass_rose(canvas, star(x, y, 14), SILVER)


_SUBJECTS = (_lighthouse, _two_sails, _three_pyramids, _windmill, _pagoda, _six_columns, _seven_stars, _hourglass)


def view(name: str) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    if name == "W":
        _wild(canvas)
        return canvas
    x, y, hue = canvas.x, canvas.y, HUES[name]
    wisps = fractal(x / 26, y / 5, 330 + int(name), 4) * fade(y, -30, 5)
    canvas.paint(ramp(np.interp(y, (-42, 0, 24), (0.17, 0.42, 0.84)) + 0.16 * wisps, *hue))
    canvas.glow(0xFFFFFF, 0.7 * stars(x, y, 7, 340 + int(name)) * fade(y, 0, -25))
    moon(canvas, x - 13, y + 26, 9, int(name), hue[0])
    _SUBJECTS[int(name) - 1](canvas, hue)
    return canvas
