"""Mountains, flames, clouds and waves, for the cards' illustrations and the disasters."""

import math
from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import Field, Paint, bell, fade, mix, ramp, shade
from tools.art.noise import billows, fractal, grain, noise, scatter
from tools.art.palette import Ramp
from tools.art.shapes import disc, overlap, path, polygon, stroke, union

FLAME = (0x500400, 0xC82000, 0xFF7408, 0xFFC828, 0xFFFCD0)

_BREAKER = path(
    "M -45 60 L -45 4 C -34 -8 -26 -30 -4 -30 C 12 -30 22 -20 20 -8 C 16 -15 8 -17 2 -13"
    "C -8 -6 -6 12 10 18 C 22 22 34 19 45 15 L 45 60"
)
_BREAKER_CREST = path("M -45 5 C -34 -7 -26 -29 -4 -29 C 12 -29 21 -20 19 -9")


def mountains(canvas: Canvas, skyline: str, tones: Ramp, seed: int, snowline: float = -99) -> None:
    """A range whose skyline follows a path, with gullies running down from it."""
    x, y = canvas.x, canvas.y
    across, heights = zip(*path(skyline), strict=True)
    below = y - np.interp(x + 2.5 * noise(y / 5, x / 30, seed), across, heights).astype(np.float32)
    crags = billows(x / 9, y / 15, seed, 4, 0.55)
    relief = 0.55 * below - 4.2 * crags
    snow = fade(y + 14 * (crags - 0.3), snowline + 1, snowline - 1)
    rock = mix(ramp(0.62 - below / 70 + 0.5 * (0.3 - crags), *tones), 0xD8E4F8, snow)
    canvas.fill(2.4 * (crags - 0.3) - below, canvas.lit(rock, relief, ambient=0.42))


def firs(canvas: Canvas, places: Sequence[tuple[float, float, float]], light: Paint, dark: Paint) -> None:
    """Fir trees, each given as the x and y of its foot, and its height."""
    for across, foot, height in places:
        x, down = canvas.x - across, (canvas.y - foot) / height + 1
        spread = 0.27 * height * down * (0.6 + 0.5 * (down * 5 % 1)) + 0.5 * noise(x * 1.5, canvas.y, 1)
        tree = union(
            overlap(np.abs(x) - spread, -down, down - 0.95), stroke(x, canvas.y, [(0, foot), (0, foot - 3)], 1)
        )
        canvas.fill(tree, mix(light, dark, fade(x, -0.2 * height, 0.5)))


def cumulus(canvas: Canvas, across: float, base: float, width: float, tones: Ramp, seed: int) -> None:
    """A heap of cloud with a flat, misty base."""
    lumps = billows(canvas.x * 8 / width, canvas.y * 8 / width, seed, 3) - 0.3
    for index, (place, size) in enumerate(scatter(16, 2, seed)):
        aside = (place - 0.5) * (0.45 + index / 26)
        radius = width * (0.09 + 0.07 * size)
        x, y = canvas.x - across - aside * width, canvas.y - base + width * (0.36 - index / 50) * (1 - 1.7 * abs(aside))
        tone = ramp(0.62 - (0.6 * x + y) / (3.4 * radius) + 0.4 * lumps - index / 90, *tones)
        canvas.paint(
            tone, fade(disc(x, y, radius) - 0.1 * width * lumps, 0.5, -0.7) * fade(canvas.y, base + 1, base - 4)
        )


def blaze(x: Field, rise: Field, size: float, phase: float = 0) -> Field:
    """The heat of flames whose tongues are `size` apart, at `rise` (0 to 1) of their height. `phase` loops at 1."""

    def tongues(shift: float) -> Field:
        up = 1.5 * rise - 0.9 * shift
        sway = 0.5 * noise(x / (1.6 * size), 2.1 * up, 2) + 0.16 * noise(x / (0.5 * size), 5 * up, 3)
        return fractal(x / size + sway, up, 1, 4, 0.55)

    flicker = ((1 - phase) * tongues(phase) + phase * tongues(phase - 1)) / math.hypot(phase, 1 - phase)
    return (0.92 - 1.25 * rise + flicker * (0.65 + 0.75 * np.clip(rise, 0, 1))) * fade(rise, 1.1, 0.85)


def flames(canvas: Canvas, heat: Field, opacity: Field | float = 1) -> None:
    canvas.paint(ramp(heat, *FLAME), fade(heat, 0.02, 0.26) * opacity)


def embers(canvas: Canvas, where: Field, seed: int) -> None:
    u, v = canvas.x / 6, canvas.y / 6
    dx, dy = (6 * (t % 1 - 0.2 - 0.6 * grain(u, v, seed + n)) for n, t in enumerate((u, v)))
    canvas.paint(0xFFD850, 1.4 * bell(np.hypot(dx, dy / 1.5), 0.6) * (grain(u, v, seed + 2) < where))


def funnel(canvas: Canvas, top: float, foot: float, width: float, phase: float = 0) -> None:
    """A tornado, `width` across at the top. It turns once as `phase` goes from 0 to 1."""
    height, angle = foot - top, phase * math.tau
    down = np.clip((canvas.y - top) / height, 0, 1)
    axis = width * (0.13 * np.sin(5.2 * down + 0.4) + 0.025 * np.sin(9 * down - angle)) * np.sin(math.pi * down**0.8)
    radius = width * (0.05 + 0.45 * (1 - down) ** 2.3)
    side = (canvas.x - axis) / radius
    facing = np.sqrt(np.maximum(1 - side**2, 0))
    level = (canvas.y - top - 0.22 * radius * facing + 0.12 * radius * side) / height  # bands curve round the funnel
    around = np.arcsin(np.clip(side, -1, 1)) - angle
    bands = fractal(0.7 * np.cos(around) + 9 * level, 0.7 * np.sin(around) + 17 * level, 4, 4, 0.6)
    tone = ramp(0.42 - 0.3 * side + 0.12 * facing + 0.62 * bands, 0x181624, 0x54506A, 0xA8A4B0, 0xFFFAE8)
    ends = fade(level + 0.1 * bands, -0.04, 0.07) * fade(canvas.y, foot + 2, foot - 3)
    canvas.paint(tone, fade((np.abs(side) - 1 - 0.45 * bands) * radius, 0.8, -1.2 - radius / 9) * ends)


def sea(canvas: Canvas, horizon: float, tones: Ramp, gleam: float) -> None:
    """Open water in perspective, with a path of light at x = `gleam`."""
    near = np.maximum(canvas.y - horizon, 0) + 5
    ripples = fractal(canvas.x * 2.4 / near, 9 * np.log(near), 5, 3, 0.6)
    light = bell(canvas.x - gleam, 2 + near / 3.5) * fade(ripples, -0.15, 0.25)
    canvas.fill(horizon - canvas.y, ramp(0.5 - near / 160 + 0.4 * ripples + 0.55 * light, *tones))


def breaker(canvas: Canvas, x: Field, y: Field, tones: Ramp) -> None:
    """A great wave that curls to the right, with the origin in its hollow."""
    body, crest = polygon(x, y, _BREAKER), stroke(x, y, _BREAKER_CREST, (1, 3, 6, 7, 4))
    curl = np.hypot(x - 12, (y + 1) * 1.05)
    flow = fractal(curl / 3, np.arctan2(y, 12 - x) * 1.3, 6, 3, 0.6)
    hollow = overlap(disc(x - 2, y - 2, 16), -body)
    canvas.paint(ramp(0.12 + (x + 5) / 70 + 0.25 * flow, *tones), fade(hollow, 0.5, -0.5) * fade(x + 4 * flow, 17, 8))
    canvas.fill(body, ramp(0.5 - y / 120 + 0.36 * flow + 0.2 * bell(body, 4), *tones))
    canvas.fill(body, tones[4], 0.6 * bell(flow - 0.14, 0.05) * fade(y, 34, -10) + 0.7 * bell(body, 0.8))
    froth = billows(x / 4, y / 4, 7, 3, 0.6)
    canvas.paint(shade(0xF4FCFF, 0.72 + 0.8 * froth), fade(crest - 9 * (froth - 0.3), 0.5, -0.5))
    canvas.paint(0xFFFFFF, fade(noise(x * 0.9, y * 0.9, 8), 0.5, 0.8) * bell(crest, 5) * fade(x, -20, 5))
