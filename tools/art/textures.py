"""Materials. Each gives a colour for every sample of a canvas; `size` scales its pattern."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import Colours, Field, bearing, bell, fade, mix, ramp, shade, turned
from tools.art.noise import billows, cells, fractal, grain, noise
from tools.art.palette import NIGHT


def warped(x: Field, y: Field, amount: float, seed: int) -> tuple[Field, Field]:
    return x + amount * fractal(x, y, seed, 3), y + amount * fractal(x, y, seed + 1, 3)


def lava(canvas: Canvas, size: float = 1) -> Colours:
    x, y = warped(canvas.x / (17 * size), canvas.y / (17 * size), 0.45, 1)
    plates, crazing = cells(x, y, 3), cells(2.7 * x, 2.7 * y, 4)
    heat = fade(fractal(x / 2.6, y / 2.6, 5, 2), -0.55, 0.55)
    rough = fractal(3 * x, 3 * y, 6, 4, 0.6)
    crust = ramp(0.3 + 0.4 * heat + 0.5 * rough + 0.2 * (plates.tone - 0.5), 0x1C0808, 0x40100C, 0x701C0C)
    crust = canvas.lit(crust, size * (1.3 * fade(plates.edge, 0, 0.3) + 1.5 * rough), 0.07, 12)
    molten = bell(plates.edge, 0.035 + 0.07 * heat) * (0.17 + 0.42 * heat) + 0.26 * heat * bell(plates.edge, 0.35)
    molten += 0.2 * heat * bell(crazing.edge, 0.12)
    return crust + ramp(molten, 0x000000, 0x500A00, 0xA82C00, 0xD87008, 0xF0C040)


def cloud(canvas: Canvas, size: float = 1) -> Colours:
    """Banks of cumulus at sunrise, each lying over the one before."""
    x, y = canvas.x / (44 * size), canvas.y / (33 * size)
    colours = ramp(0.5 + fractal(x / 2, y, 10), 0x6878B4, 0x94A0CC, 0xC8BCC4)
    for bank in range(3):
        depth = 0.9 * noise(x + 7 * bank, y, 11 + bank) + billows(2.6 * x, 2.2 * y, 14 + bank, 4) - 0.47
        heap = canvas.blur(np.sqrt(np.maximum(depth, 0)), 0.7 * size)
        sunlit = heap - canvas.shifted(heap, 2.5 * size, 3.5 * size)
        cover = fade(depth, -0.04, 0.2)
        shadow = canvas.blur(canvas.shifted(cover, 2 * size, 3 * size), 2.5 * size)
        colours = mix(colours, 0x68689C, 0.3 * shadow)
        colours = mix(colours, ramp(0.55 + 1.05 * sunlit, 0x9488A8, 0xC8B0A0, 0xECD49C, 0xFFF4CC), 0.92 * cover)
    return colours


def stone(canvas: Canvas, size: float = 1) -> Colours:
    x, y = warped(canvas.x / (21 * size), canvas.y / (21 * size), 0.25, 20)
    slabs = cells(x, y, 22)
    rough, tufts = fractal(2 * x, 2 * y, 23, 5, 0.6), fractal(11 * x, 11 * y, 24, 2)
    joint = bell(slabs.edge, 0.07)
    rock = ramp(0.3 + 0.4 * slabs.tone + 0.6 * rough, 0x343428, 0x5C5C48, 0x8C886C)
    rock = canvas.lit(shade(rock, 1 - 0.55 * joint), size * (1.1 * fade(slabs.edge, 0, 0.22) + 2.2 * rough), 0.06, 10)
    growth = fractal(x / 1.3, y / 1.3, 25, 5, 0.62) + 0.16 * bell(slabs.edge, 0.25) + 0.14 * tufts
    cover = fade(growth, -0.07, 0.06)
    moss = ramp(0.28 + 0.9 * growth + 0.35 * tufts - 0.22 * joint, 0x14280C, 0x305418, 0x64882C)
    return mix(rock, canvas.lit(moss, size * (1.6 * fade(growth, -0.1, 0.3) + 0.5 * tufts)), cover)


def water(canvas: Canvas, size: float = 1) -> Colours:
    x, y = warped(canvas.x / (24 * size), canvas.y / (17 * size), 0.7, 30)
    swell = fractal(x / 1.5, y / 1.1, 32, 3)
    net, fine = cells(x, y, 33), cells(1.9 * x, 1.9 * y, 34)
    caustics = 0.6 * bell(net.edge, 0.07) + 0.5 * net.centre**2 + 0.3 * bell(fine.edge, 0.12)
    depths = ramp(0.45 + 0.8 * swell, 0x04143C, 0x083068, 0x0C548C)
    return canvas.lit(depths, 4 * size * swell, 0.1, 40) + shade(0x38A0A8, caustics * (0.42 + 0.5 * swell))


GROUNDS = {"fire": lava, "air": cloud, "earth": stone, "water": water}


def stars(x: Field, y: Field, spacing: float, seed: int) -> Field:
    """The light of one star to a square of this size: most faint, a few bright and rayed."""
    u, v = x / spacing, y / spacing
    dx = (u % 1 - 0.25 - 0.5 * grain(u, v, seed)) * spacing
    dy = (v % 1 - 0.25 - 0.5 * grain(u, v, seed + 1)) * spacing
    brightness = grain(u, v, seed + 2) ** 3
    rays = bell(dx, 0.4) * bell(dy, spacing / 9) + bell(dy, 0.4) * bell(dx, spacing / 9)
    return brightness * (1.3 * bell(np.hypot(dx, dy), 0.6) + 0.6 * rays)


def starfield(canvas: Canvas, size: float = 1) -> Colours:
    """A nebula that winds into the middle of the canvas."""
    radius = np.hypot(canvas.x, canvas.y) / (74 * size)
    x, y = turned(canvas.x / (30 * size), canvas.y / (30 * size), 0.3 * np.log(radius + 0.12))
    arms = 0.5 + 0.5 * np.sin(4 * np.pi * bearing(x, y)) * fade(radius, 0, 0.2)
    gas = (0.16 + 0.42 * arms + 0.55 * fractal(x, y, 40, 5, 0.6)) * (1 - 0.5 * fade(radius, 0.3, 1.1))
    colours = ramp(gas + 0.5 * bell(radius, 0.16), *NIGHT)
    colours += shade(0x083050, fade(fractal(x, y, 41), 0, 0.5) * arms)
    return colours + shade(0xE0E4FF, 0.7 * stars(canvas.x, canvas.y, 5, 42) + stars(canvas.x, canvas.y, 27, 47))


def marble(canvas: Canvas) -> Colours:
    """Midnight blue, with faint veins."""
    x, y = warped(canvas.x / 130, canvas.y / 130, 0.55, 50)
    mottle = fractal(3 * x, 3 * y, 52, 6, 0.68)
    veins = bell(fractal(x + y, 0.6 * (y - x), 53, 5, 0.55), 0.014) * fade(noise(1.5 * x, 1.5 * y, 54), -0.5, 0.7)
    return ramp(0.45 + 1.1 * mottle, 0x0A0818, 0x181634, 0x2C2850) + shade(0x201C24, veins)


def porphyry(canvas: Canvas) -> Colours:
    """The colour of dark wine, with pale flecks and a few veins of gold."""
    x, y = warped(canvas.x / 110, canvas.y / 110, 0.6, 55)
    mottle = fractal(3 * x, 3 * y, 57, 6, 0.7)
    veins = bell(fractal(x - y, 0.7 * (x + y), 58, 5, 0.55), 0.011) * fade(noise(1.5 * x, 1.5 * y, 59), -0.4, 0.7)
    flecks = fade(noise(canvas.x / 1.7, canvas.y / 1.7, 56), 0.55, 0.9)
    return ramp(0.45 + 1.1 * mottle, 0x120408, 0x2E0C18, 0x4E1C2C) + shade(0x503818, veins) + shade(0x201418, flecks)


def parchment(canvas: Canvas) -> Colours:
    x, y = canvas.x, canvas.y
    stains = fractal(x / 45, y / 45, 60, 5, 0.65) + 0.2 * fractal(x / 6, y / 1.2, 61, 2)
    return ramp(0.6 + 0.6 * stains, 0xE0CCA0, 0xF2E6C4, 0xFCF6E0)


def brushed(x: Field, y: Field) -> Field:
    """A sheen for metal: broad bands of light, and a little tarnish."""
    return np.asarray(0.09 * np.sin((x + 0.7 * y) / 11) + 0.09 * fractal(x / 5, y / 5, 70, 3, 0.7))


def spun(x: Field, y: Field) -> Field:
    """A sheen for metal that was turned on a lathe."""
    return np.asarray(0.12 * np.cos(4 * np.pi * (bearing(x, y) + 0.11)) + 0.03 * noise(np.hypot(x, y) * 1.2, 0 * x, 71))
