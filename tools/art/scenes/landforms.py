"""What the world is made of: the shapes of volcanoes and crags, and their surfaces."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tools.art.fields import Amount, Colours, Field, bell, fade, mix, shade
from tools.art.noise import fractal, noise
from tools.art.scenes.land import Land
from tools.art.scenes.scene import lights
from tools.art.textures import warped


class Peak(NamedTuple):
    x: float
    z: float
    height: float
    radius: float

    def out(self, x: Field, z: Field) -> Field:
        """0 at the summit and 1 at the foot."""
        part: Field = np.hypot(x - self.x, z - self.z) / self.radius
        return part


def ridges(x: Field, z: Field, seed: int, octaves: int = 7) -> Field:
    """Mountains from about 0 to 1, rough on their crests and smooth in their valleys."""
    total, weight = np.zeros_like(x), np.ones_like(x)
    for octave in range(octaves):
        crest = (1 - np.minimum(np.abs(noise(x, z, 17 * seed + octave)), 1)) ** 2 * weight
        total += 0.55 * crest * 0.48**octave
        weight = np.minimum(1.7 * crest, 1)
        x, z = 1.7 * x - 1.2 * z + 3.1, 1.2 * x + 1.7 * z + 7.7
    return total


def _gullies(x: Field, z: Field, peak: Peak) -> Field:
    """0 along the channels that wander down from a summit."""
    out = peak.out(x, z)
    wander = 0.13 * fractal(7 * x / peak.radius, 4 * z / peak.radius, 130, 3)
    around = np.arctan2(x - peak.x, peak.z - z) + wander
    away: Field = np.abs(np.sin(5.5 * around + 1.6 * noise(1.7 * around, 2.2 * out, 131))) * (0.25 + 0.25 * out)
    return away


def volcano(x: Field, z: Field, peak: Peak) -> Field:
    out = peak.out(x, z)
    cone = 1.42 * np.exp(-2.5 * out) - 0.13 - 0.1 * fade(out, 1, 1.5)
    rough = ridges(5 * x / peak.radius, 5 * z / peak.radius, 132) - 0.5
    gullies = _gullies(x, z, peak)
    carved = 0.075 * (np.sqrt(gullies + 0.01) - 0.5) * fade(out, 1, 0.2)
    carved = carved + 0.12 * rough * (0.45 + 0.55 * fade(gullies, 0, 0.25))
    heights: Field = peak.height * (np.minimum(cone, 2 - cone) + carved)
    return heights


def heat_colours(heat: Field) -> Colours:
    return shade(lights(heat, 0x000000, 0x8C1400, 0xF04808, 0xFF8818, 0xFFC050), 1 + 3 * np.clip(heat, 0, 1) ** 2)


def lava_flows(land: Land, peak: Peak, width: float) -> Colours:
    """The light of the lava that runs down a volcano's gullies."""
    out = peak.out(land.x, land.z)
    crust = land.texture(peak.radius / 26, 133, 4)
    streams = bell(_gullies(land.x, land.z, peak), width * (1.25 - 0.6 * np.minimum(out, 1))) * fade(out, 1.25, 0.7)
    heat = (0.8 * streams + 0.75 * bell(out - 0.07, 0.05)) * (0.98 + 0.6 * crust)
    return shade(heat_colours(heat), land.depth == land.z)


def basalt(land: Land) -> Colours:
    land.roughen(0.16 * land.texture(0.5, 142))
    return lights(0.5 + land.texture(1.1, 134), 0x2C2428, 0x544440, 0x84685C)


def crags(x: Field, z: Field, peaks: Sequence[Peak]) -> Field:
    """Towers of rock, each on a skirt of scree."""
    u, v = warped(1.5 * x, 1.5 * z, 0.42, 135)
    heights = np.full_like(x, -1)
    for peak in peaks:
        out = peak.out(u / 1.5, v / 1.5)
        tower = 0.68 / (1 + (out / 0.42) ** 5) + 0.42 * np.exp(-1.6 * out**2) - 0.1 - 0.04 * out
        heights = np.maximum(heights, peak.height * tower)
    rough = ridges(0.9 * x, 0.9 * z, 137, 6) - 0.55
    weathered: Field = heights + rough * (0.14 + 0.3 * fade(heights, 0, 1.5)) + 0.035 * np.sin(9 * heights + 4 * rough)
    return weathered


def mossy_rock(land: Land, lushness: Amount) -> tuple[Colours, Field]:
    """The colours of rock that is green wherever it is level enough, and how green it is."""
    patches, grit = land.texture(0.9, 138), land.texture(0.16, 139, 4)
    strata = fractal(land.x * 3, land.y * 3.5 + 2 * patches, 140, 4, 0.6)
    growth = fade(land.normals[..., 1] + 0.75 * patches + 0.4 * grit + lushness, 0.48, 0.66)
    land.roughen(0.035 * grit + 0.09 * strata * (1 - growth))
    rock = lights(0.5 + 0.7 * strata + 0.5 * grit, 0x3C3C38, 0x787468, 0xACA490)
    moss = lights(0.5 + 0.9 * land.texture(1.7, 141, 3) + 0.7 * grit, 0x1C3818, 0x40702C, 0x84A040)
    return mix(rock, moss, growth), growth
