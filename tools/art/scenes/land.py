"""Terrain: a height for every column of the picture at every depth, and what the eye sees of it."""

from collections.abc import Callable

import numpy as np

from tools.art.fields import Colours, Field, fade, mix, shade
from tools.art.noise import fractal, scatter
from tools.art.scenes.scene import FOCAL, SKY_DEPTH, Scene, Vector, dot, lights, sample, unit

Relief = Callable[[Field, Field], Field]  # the height at x and z

_NEAR, _FAR = 2.0, 110.0
_DEPTHS = 1400


class Land:
    """`x`, `y` and `z` give the point that each sample sees; where it sees none, `depth` is that of the sky."""

    def __init__(self, scene: Scene, relief: Relief) -> None:
        self.scene = scene
        depths = np.geomspace(_NEAR, _FAR, _DEPTHS, dtype=np.float32)[:, None]
        x, z = np.broadcast_arrays(scene.across[0] * depths, depths)
        self._heights = relief(x, z)
        steps = self._first_hits((self._heights - scene.eye) / z)
        columns = np.indices(steps.shape, np.float32)[1]
        self.z = _NEAR * (_FAR / _NEAR) ** (steps / (len(depths) - 1))
        self.x, self.y = scene.across * self.z, scene.eye + scene.up * self.z
        self.depth = np.where(steps < len(depths) - 1, self.z, np.float32(SKY_DEPTH))

        slope_x = np.gradient(self._heights, axis=1) * FOCAL * scene.canvas.scale / z
        slope_z = np.gradient(self._heights, axis=0) / np.gradient(depths, axis=0) - slope_x * scene.across[0]
        self.normals = sample(unit(-slope_x, 1, -slope_z), steps, columns)
        hollows = (scene.canvas.blur(self._heights, 5) - self._heights) * FOCAL / z
        self.openness = sample(fade(hollows, 7, -4), steps, columns)

    def _first_hits(self, elevations: Field) -> Field:
        """How many steps of depth each ray goes before the skyline so far rises above it."""
        skylines = np.maximum.accumulate(elevations, axis=0)
        rays, columns = self.scene.up[:, 0], np.arange(elevations.shape[1])
        after = np.stack([np.searchsorted(skyline, rays) for skyline in skylines.T], axis=1)
        step = np.clip(after, 1, len(skylines) - 1)
        low, high = elevations[step - 1, columns], elevations[step, columns]
        part = np.where(after == len(skylines), 1, np.clip((self.scene.up - low) / (high - low + 1e-9), 0, 1))
        return np.asarray(step - 1 + part, np.float32)

    def height(self, x: Field, z: Field) -> Field:
        steps, columns = self._heights.shape
        z = np.maximum(z, _NEAR)
        step = np.log(z / _NEAR) * np.float32((steps - 1) / np.log(_FAR / _NEAR))
        column = x / z * FOCAL * self.scene.canvas.scale + columns / 2
        heights: Field = self._heights[np.minimum(step, steps - 1).astype(int), column.clip(0, columns - 1).astype(int)]
        return heights

    def texture(self, size: float, seed: int, octaves: int = 5) -> Field:
        """Noise that clings to slopes and to flats alike."""
        return fractal(self.x / size, (self.y + 0.45 * self.z) / size, seed, octaves, 0.62)

    def roughen(self, bumps: Field) -> None:
        """Tilt the normals as if the surface stood out towards the eye by this much."""
        down, across = (
            np.clip(slope * FOCAL * self.scene.canvas.scale / self.z, -1, 1) for slope in np.gradient(bumps)
        )
        x, y, z = np.moveaxis(self.normals, -1, 0)
        self.normals = unit(x - across, y + down, z)

    def towards(self, lamp: Vector) -> Field:
        return unit(lamp[0] - self.x, lamp[1] - self.y, lamp[2] - self.z)

    def sunshine(self, lamp: Vector) -> Field:
        """0 in the shadow of other land, and 1 in the open."""
        x, y, z = np.moveaxis(self.towards(lamp), -1, 0)
        clearance = np.ones_like(x)
        for reach in np.geomspace(0.008, 0.45, 22).tolist():
            way = reach * self.z
            clearance = np.minimum(
                clearance, (self.y + y * way - self.height(self.x + x * way, self.z + z * way)) / way
            )
        return fade(clearance, -0.1, 0.08)

    def daylight(self, lamp: Vector, sun: Colours, sky: Colours) -> Colours:
        direct = np.maximum(dot(self.normals, self.towards(lamp)), 0) * self.sunshine(lamp)
        return shade(sun, direct) + shade(sky, (0.6 + 0.4 * self.normals[..., 1]) * (0.3 + 0.7 * self.openness))


def plant_firs(land: Land, fertile: Field, lighting: Colours, height: float, tries: int) -> None:
    """Stand firs on the land, as thickly as it is fertile (0 to 1), each in the light that falls about its foot."""
    scene = land.scene
    rows, columns = fertile.shape
    lighting = scene.blurred(lighting, 2)
    for down, across, luck, growth, hue in scatter(tries, 5, 120):
        foot = row, column = int(down * rows), int(across * columns)
        depth = float(land.depth[foot])
        tall = height * (0.6 + 0.7 * growth) * FOCAL * scene.canvas.scale / depth
        if luck * max(tall / (7 * scene.canvas.scale), 1) ** 2 >= fertile[foot] or depth > scene.depth[foot]:
            continue
        spread = int(0.3 * tall) + 2
        area = np.s_[max(row - int(tall), 0) : row + 1, max(column - spread, 0) : column + spread]
        u, v = ((place[area] - place[foot]) * scene.canvas.scale / tall for place in (scene.column, scene.row))
        needles = np.sin(u * 71 + 40 * hue + 9 * np.sin(v * 37)) * np.sin(v * 83 + u * 29)
        tier = ((v + 1 - 0.45 * np.abs(u)) * (6 + 3 * growth) + 0.22 * needles) % 1
        width = (v + 1) * (0.14 + 0.14 * tier) + 0.004
        covered = (np.abs(u) < width) & (v < -0.3 * np.abs(u)) & (scene.depth[area] > depth - 2 * height)
        tone = 0.12 + 0.3 * tier + 0.26 * hue - 0.3 * u / width - 0.22 * v + 0.1 * needles
        green = lights(tone, 0x0C2018, 0x2C5428, 0x7C9C38) * lighting[foot]
        scene.colours[area][covered] = mix(green, scene.haze[foot], scene.mistiness(land.depth[foot]))[covered]
        scene.depth[area][covered] = np.minimum(scene.depth[area][covered], depth - 2 * height)
