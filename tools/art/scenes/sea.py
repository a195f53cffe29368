"""Water, which mirrors whatever is already in the scene."""

import numpy as np

from tools.art.fields import Colours, Field, fade, mix
from tools.art.noise import fractal
from tools.art.scenes.land import Land
from tools.art.scenes.scene import SKY_DEPTH, Scene, sample


def sea_level(scene: Scene) -> tuple[Field, Field]:
    """The x and z at which each ray comes down to the sea."""
    z = scene.eye / np.maximum(-scene.up, scene.eye / SKY_DEPTH / 2)
    return scene.across * z, z


def _mirrored(land: Land, x: Field, z: Field, across: Field, up: Field) -> Colours:
    """Follow rays from the water until they meet land, and take the colour that the picture has there."""
    way = np.full_like(z, SKY_DEPTH)
    for reach in np.geomspace(6, 0.004, 64).tolist():
        step = reach * z
        way = np.where(land.height(x + across * step, z + step) > up * step, step, way)
    return sample(land.scene.colours, *land.scene.project(x + across * way, up * way, z + way))


def flood(land: Land, deep: Colours, shallow: Colours, choppiness: float) -> None:
    scene = land.scene
    x, z = sea_level(scene)
    wet = z < scene.depth
    x, z, depth = x[wet], z[wet], z
    tilt_x, tilt_z = (
        choppiness * (fractal(1.6 * x, 3.4 * z, seed, 4, 0.6) + 0.5 * fractal(0.3 * x, 0.9 * z, seed + 2, 2))
        for seed in (150, 151)
    )
    grazing = np.maximum(-scene.up[wet] + tilt_z * fade(z, 120, -30), 0.004)
    mirrored = _mirrored(land, x, z, scene.across[wet] + 0.3 * tilt_x, grazing)
    bed = land.height(x, z)
    water = mix(mix(deep, shallow, fade(bed, -0.22, 0)), mirrored, 0.06 + 0.9 * np.exp(-4.2 * grazing))
    surf = fade(bed + 0.05 * fractal(7 * x, 7 * z, 154), -0.03, 0.01)
    colours = np.zeros_like(scene.colours)
    colours[wet] = mix(water, 0.5 * scene.haze[wet] + 2 * shallow, 0.45 * surf)
    scene.place(colours, depth)
