"""The sprites from which the disasters are played out on the board."""

import math

import numpy as np
from PIL import Image

from remake.screens.eternity.disasters import BASIN, EPICENTRE, FIRE_FRAMES, TORNADO_FRAMES
from remake.screens.eternity.layout import VOID_RADIUS
from tools.art.canvas import Canvas, Pictures
from tools.art.fields import bell, fade, mix, ramp, turned
from tools.art.noise import billows, cells, fractal, noise, scatter
from tools.art.scenery import FLAME, blaze, embers, flames, funnel
from tools.art.shapes import box, ring
from tools.art.textures import water


def paint() -> Pictures:
    for frame in range(FIRE_FRAMES):
        yield f"eternity/wildfire-{frame}", _wildfire(frame)
    for frame in range(TORNADO_FRAMES):
        yield f"eternity/tornado-{frame}", _tornado(frame / TORNADO_FRAMES)
    yield "eternity/soot", _soot()
    yield "eternity/cracks", _cracks()
    yield "eternity/floodwater", _floodwater()
    yield "eternity/wave", _wave()
    yield "eternity/backwash", _backwash()


def _wildfire(frame: int) -> Image.Image:
    canvas = Canvas(BASIN.width, 124, 2)
    x, y = canvas.x, canvas.y
    foot = 42 + 7 * fractal(x / 45, 0 * y, 1)
    heat = blaze(x, (foot - y) / 100, 26, frame / FIRE_FRAMES)
    heat = np.minimum(heat, 1.05) * fade(y - foot + 14 * fractal(x / 9, y / 12 + frame, 2), 16, -8)
    canvas.paint(0xE03800, 0.5 * bell(y - 10, 34) * fade(np.abs(y), 62, 45))
    flames(canvas, heat)
    embers(canvas, 0.16 * bell(y + 30, 22), 3 * frame)
    return canvas.image()


def _soot() -> Image.Image:
    """Not a picture to draw: the lighter a pixel is, the longer the board stays black there."""
    canvas = Canvas(BASIN.width, BASIN.height, 1)
    lasting = np.clip(0.5 + 1.1 * fractal(canvas.x / 34, canvas.y / 34, 3, 5, 0.6), 0, 1)
    return Image.fromarray(np.round(lasting * 31).astype(np.uint8) * 8)


def _tornado(phase: float) -> Image.Image:
    """The funnel touches down 44 pixels above the bottom edge."""
    canvas = Canvas(140, 190, 2)
    x, y = canvas.x, canvas.y - 51
    radius = np.hypot(x, y * 1.6)
    canvas.paint(0, 0.55 * fade(radius, 68, 10))
    u, v = turned(x, y * 1.6, radius / 110 - phase / 2)
    dust = fractal(u / 22, v / 22, 1, 4, 0.6) + fractal(-u / 22, -v / 22, 1, 4, 0.6)  # the same after half a turn
    canvas.paint(
        ramp(0.6 + dust - x / 200, 0x504030, 0xB8A480, 0xFFF4D8),
        fade(dust - radius / 110, -0.62, -0.05) * fade(radius, 68, 48),
    )
    funnel(canvas, -86, 53, 112, phase)
    for start, level, size in scatter(30, 3, 2):
        angle, reach = (start + phase) * math.tau, 20 + 34 * level + 8 * size
        if math.sin(angle) > -0.5:
            u, v = x + reach * math.cos(angle), y + 100 * level - 0.25 * reach * math.sin(angle)
            canvas.fill(box(*turned(u, v, start * 7 + phase), 2 + 4 * size, 1.8), 0x281808 if size > 0.4 else 0x78A030)
    return canvas.image()


def _cracks() -> Image.Image:
    canvas = Canvas(BASIN.width, BASIN.height, 2)
    x, y = canvas.x + BASIN.centre.x - EPICENTRE.x, canvas.y + BASIN.centre.y - EPICENTRE.y
    x, y = x + 13 * fractal(x / 26, y / 26, 1, 4, 0.55), y + 13 * fractal(x / 26, y / 26, 2, 4, 0.55)
    rim = fade(ring(canvas.x, canvas.y, VOID_RADIUS - 4, 200), 0, -16)
    width = rim * (5 - np.hypot(x, y) / 170 + 2.6 * noise(x / 40, y / 40, 3))
    faults = cells(x / 78, y / 78, 9).edge * 48 - width
    hairlines = cells(x / 38, y / 38, 5).edge * 22 - 1.1 * rim * fade(faults, 34, 4)
    canvas.fill(hairlines + 0.2, 0x100804, 0.9 * fade(rim, 0, 0.3))
    canvas.fill(canvas.shifted(faults, 1, 1.2) - 0.4, 0xF0E0B8, 0.7 * fade(width, 0.5, 2))
    canvas.fill(faults - 0.6, ramp(-faults / 6.5, 0x302010, 0x080402, 0x180804, *FLAME[1:4]), fade(width, 0, 1))
    return canvas.image()


def _floodwater() -> Image.Image:
    canvas = Canvas(BASIN.width, BASIN.height, 1)
    canvas.paint(water(canvas, 1.7) * np.array([1.3, 1.45, 1.5], np.float32))
    return canvas.image()


def _wave() -> Image.Image:
    """A breaker seen from above, running to the right. It is solid down its middle, where the floodwater ends."""
    canvas = Canvas(112, BASIN.height, 2)
    x, y = canvas.x, canvas.y
    ahead = x - 24 - 9 * np.sin(y / 31) - 6 * noise(y / 21, 0 * x, 2)
    streaks = fractal(x / 34, y / 4.5, 3, 3, 0.6)
    froth = billows(x / 11, y / 11, 4, 4, 0.55)
    canvas.paint(0x000818, 0.55 * fade(ahead, 20, 4) * fade(ahead, -10, 0) * fade(x, 56, 48))
    swell = ramp(1 + ahead / 62 + 0.4 * streaks, 0x1058A8, 0x083C88, 0x1480C0, 0x78E0E8)
    canvas.paint(swell, fade(x + 20 * streaks, -48, -10) * fade(ahead, 1, -1) * fade(x, -56, -44))
    lace = cells(x / 13 + streaks, y / 7 + streaks, 5).edge
    canvas.paint(
        0xE8FCFF, bell(lace, 0.2 * fade(ahead, -60, 0) + 0.01) * fade(ahead, -52, -15) * (ahead < 0) * fade(x, -56, -40)
    )
    foam = np.abs(ahead + 3) - 8 - 26 * (froth - 0.3) - 9 * streaks
    canvas.paint(canvas.lit(mix(0xA8D8F0, 0xFFFFFF, fade(foam, 1, -7)), 4 * froth, ambient=0.7), fade(foam, 1, -1))
    canvas.paint(0xFFFFFF, fade(noise(x / 1.8, y / 1.8, 6), 0.5, 0.75) * bell(ahead - 6, 10) * fade(x, 56, 50))
    return canvas.image()


def _backwash() -> Image.Image:
    """The lace of foam that the flood trails behind it, likewise solid down its middle."""
    canvas = Canvas(56, BASIN.height, 2)
    x, y = canvas.x, canvas.y
    behind = x + 14 + 8 * fractal(y / 30, x / 60, 7, 3) * 1.6
    opacity = fade(behind, -1, 1) * fade(x, 28, 3) * (0.6 + 0.4 * fade(x, -12, -2))
    lace = cells(x / 9 + 0.3 * noise(x / 6, y / 6, 8), y / 7, 9).edge
    canvas.paint(mix(0x2484C4, 0xF0FCFF, bell(lace, 0.03 + 0.35 * bell(behind, 11))), opacity)
    canvas.paint(0xFFFFFF, 0.9 * bell(behind, 1.4))
    return canvas.image()
