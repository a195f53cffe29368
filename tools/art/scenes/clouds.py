"""Heaped cloud and smoke, lit as volumes, and whirlwinds."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tools.art.fields import Amount, Colours, Field, bell, fade, mix, shade
from tools.art.noise import fractal, scatter
from tools.art.palette import Ramp
from tools.art.scenes.scene import Scene, Vector, light, lights, sample

_SLICE = 2  # pixels between the slices of a volume
_SMALLEST_PUFF = 3.2


class Puff(NamedTuple):
    """A ball of vapour, in pixels."""

    column: float
    row: float
    radius: float
    behind: float = 0


class Vapour(NamedTuple):
    """For each sample, from 0 to 1: how much a cloud hides, and how much of the sun and of the sky it catches."""

    opacity: Field
    sunlit: Field
    skylit: Field

    def colours(self, shadow: Colours, sky: Colours, sun: Colours) -> Colours:
        return shadow + shade(sky, self.skylit) + shade(sun, self.sunlit)


def trail(seed: int, *stations: tuple[float, float, float]) -> list[Puff]:
    """Puffs jostling along a line through these columns and rows, with these radii."""
    puffs = []
    for leg, (start, end) in enumerate(pairwise(np.array(stations))):
        count = int(3.2 * np.hypot(*(end - start)[:2]) / (start[2] + end[2])) + 1
        for step, (right, down, back, size) in enumerate(scatter(count, 4, 50 * seed + leg)):
            column, row, radius = (start + (end - start) * step / count).tolist()
            place = column + (right - 0.5) * radius, row + (down - 0.5) * radius
            puffs.append(Puff(*place, radius * (0.6 + 0.45 * size), (back - 0.5) * radius))
    return puffs


def _budded(puff: Puff, seed: int) -> Iterator[Puff]:
    """A puff and, like a cauliflower, the smaller puffs that grow on the side of it that shows."""
    yield puff
    if puff.radius * 0.4 < _SMALLEST_PUFF:
        return
    for bud, (turn, tilt, size) in enumerate(scatter(11, 3, seed)):
        forward = 1.15 * tilt - 0.15
        outward, angle = 0.88 * puff.radius * (1 - forward**2) ** 0.5, 2 * np.pi * (bud + turn) / 11
        place = puff.column + outward * float(np.cos(angle)), puff.row + outward * float(np.sin(angle))
        behind = puff.behind - 0.85 * puff.radius * forward
        yield from _budded(Puff(*place, puff.radius * (0.2 + 0.3 * size), behind), 13 * seed + bud + 1)


def _density(puffs: Sequence[Puff]) -> tuple[Field, Field]:
    """A volume by slice, row and column, and the place of its first corner."""
    centres = np.array([(puff.behind / _SLICE, puff.row, puff.column) for puff in puffs], np.float32)
    reaches = np.array([(puff.radius + 3) / np.array([_SLICE, 1, 1]) for puff in puffs], np.float32)
    corner = np.floor((centres - reaches).min(0)) - 2
    volume = np.zeros(((centres + reaches).max(0) - corner + 3).astype(int), np.float32)
    for puff, centre, reach in zip(puffs, centres - corner, reaches, strict=True):
        spans = [slice(int(at - out), int(at + out) + 1) for at, out in zip(centre, reach, strict=True)]
        z, y, x = (
            np.arange(span.start, span.stop, dtype=np.float32) - at for span, at in zip(spans, centre, strict=True)
        )
        inside = puff.radius - np.sqrt((z[:, None, None] * _SLICE) ** 2 + y[:, None] ** 2 + x**2)
        volume[tuple(spans)] += np.clip(0.35 + inside / 5, 0, 1) ** 2
    return np.minimum(volume, 1), corner


def _shelter(density: Field, travel: Vector) -> Field:
    """How much vapour light has crossed to reach each place. It travels to the right, down and away."""
    heading = np.array([travel[2] / _SLICE, travel[1], travel[0]])
    axis = int(np.abs(heading).argmax())
    forwards = int(np.sign(heading[axis]))
    crossed = np.empty_like(density)
    layers, results = (np.moveaxis(volume, axis, 0)[::forwards] for volume in (density, crossed))
    drifts = np.round(-np.arange(len(layers))[:, None] * np.delete(heading, axis) / abs(heading[axis])).astype(int)
    drifts -= drifts.min(0)
    beam = np.zeros(drifts.max(0) + layers.shape[1:], np.float32)
    for layer, result, (first, second) in zip(layers, results, drifts, strict=True):
        window = beam[first : first + layer.shape[0], second : second + layer.shape[1]]
        result[:] = window
        window += layer
    return crossed


def cumulus(scene: Scene, puffs: Sequence[Puff], sunlight: Vector, seed: int) -> Vapour:
    density, corner = _density([bud for index, puff in enumerate(puffs) for bud in _budded(puff, 997 * seed + index)])
    seen = np.zeros((*density.shape[1:], 3), np.float32)
    for layer, sun, sky in zip(density, _shelter(density, sunlight), _shelter(density, (0, 1, 0.55)), strict=True):
        caught = (1 - np.exp(-0.75 * layer)) * (1 - seen[..., 0])
        seen[..., 0] += caught
        seen[..., 1] += caught * (0.62 * np.exp(-0.2 * sun) + 0.38 * np.exp(-0.03 * sun))  # the rest is scattered
        seen[..., 2] += caught * (0.5 * np.exp(-0.2 * sky) + 0.5 * np.exp(-0.03 * sky))
    row, column = (
        place - start + 4.5 * fractal(scene.column / 11, scene.row / 9, seed + wisps, 3, 0.7)
        for wisps, (place, start) in enumerate(((scene.row, corner[1]), (scene.column, corner[2])))
    )
    opacity, sunlit, skylit = np.moveaxis(sample(seen, row, column), -1, 0)
    return Vapour(opacity, sunlit / (opacity + 1e-4), skylit / (opacity + 1e-4))


def whirlwind(scene: Scene, spine: Sequence[tuple[float, float, float]], tones: Ramp, depth: float) -> None:
    """A funnel through these columns and rows, from the top down, with these radii. Its left side is the lighter."""
    columns, rows, radii = np.array(spine).T
    middle, radius = (
        scene.canvas.blur(np.interp(scene.row[:, :1], rows, values), (rows[-1] - rows[0]) / 18)
        for values in (columns, radii)
    )
    side = (scene.column - middle) / radius
    around = np.arcsin(np.clip(side / 1.25, -1, 1))
    climb = np.cumsum(radius**-0.5, axis=0) / scene.canvas.scale + radius**0.5 * (0.2 * around - 0.3 * np.cos(around))
    streaks = fractal(0.7 * around, 0.55 * climb, 110, 5, 0.68)
    length = fade(scene.row, rows[0], rows[0] + 0.14 * (rows[-1] - rows[0])) * fade(scene.row, rows[-1], rows[-1] - 6)
    colours = lights(0.3 + 0.5 * bell(side + 0.8, 0.7) + 0.15 * bell(side - 1.1, 0.3) + 0.55 * streaks, *tones)
    body = fade(np.abs(side) - 0.55 * streaks, 1.12, 0.72)
    shreds = 0.5 * fade(np.abs(side), 2.1, 0.9) * fade(streaks, 0, 0.45)
    scene.veil(colours, np.maximum(0.96 * body, shreds) * length, depth)


def white_cloud(scene: Scene, puffs: Sequence[Puff], depth: float, seed: int, opacity: Amount = 1) -> None:
    """Cumulus under a noon sun."""
    cloud = cumulus(scene, puffs, (0.75, 1, 0.2), seed)
    colours = cloud.colours(light(0x4C608C), light(0x7080A0), light(0xFFF0D4, 1.2))
    scene.veil(mix(colours, scene.haze, scene.mistiness(np.array(0.7 * depth))), cloud.opacity * opacity, depth)
