"""The sky and what hangs in it, behind everything else."""

import numpy as np

from tools.art.fields import Amount, Colours, Field, bearing, bell, fade, mix, shade
from tools.art.noise import billows, cells, fractal, noise
from tools.art.palette import Ramp
from tools.art.scenes.scene import Scene, light, lights
from tools.art.textures import warped

Place = tuple[float, float]  # a column and a row


def altitude(scene: Scene) -> Field:
    """0 at the horizon and 1 at the top of the picture."""
    part: Field = np.maximum(1 - scene.row / scene.horizon, 0)
    return part


def distance(scene: Scene, place: Place, flattened: float = 1) -> Field:
    pixels: Field = np.hypot(scene.column - place[0], (scene.row - place[1]) * flattened)
    return pixels


def clear_sky(scene: Scene, colours: Colours) -> None:
    """Start the picture. Distant things will fade to the colour just above the horizon."""
    scene.colours = colours
    scene.haze[:] = colours[round((scene.horizon - 6) * scene.canvas.scale)]


def sun(scene: Scene, place: Place, radius: float, tint: int) -> None:
    away = distance(scene, place) / radius
    scene.colours += light(0xFFF4D8, 5 * fade(away, 1.08, 0.9)) + light(tint, 1.5 * np.exp(-away / 1.7))


def sunbeams(scene: Scene, place: Place, reach: float, tint: Colours) -> None:
    turns = 2 * np.pi * bearing(scene.column - place[0], scene.row - place[1])
    beams = fade(fractal(4 * np.sin(turns), 4 * np.cos(turns), 101, 3), -0.15, 0.5)
    scene.colours += shade(tint, beams * np.exp(-distance(scene, place) / reach) * fade(scene.depth, 10, 70))


def full_moon(scene: Scene, place: Place, radius: float) -> None:
    u, v = (scene.column - place[0]) / radius, (scene.row - place[1]) / radius
    bulge = np.sqrt(np.maximum(1 - u**2 - v**2, 0))
    x, y = u / (0.6 + 0.5 * bulge), v / (0.6 + 0.5 * bulge)
    ground = (
        0.7 + 0.7 * fractal(1.4 * x, 1.4 * y, 102, 5, 0.62) + 0.16 * bell(cells(3 * x, 3 * y, 103).centre - 0.3, 0.08)
    )
    scene.veil(light(0xFFF4DC, 1.5 * ground**2 * (0.6 + 0.4 * bulge)), fade(np.hypot(u, v), 1, 1 - 1 / radius), 0)


def cloud_layer(scene: Scene, cover: Field, tones: Ramp, brightness: Amount, seed: int) -> None:
    """A ceiling of broken cloud. `cover` is about -0.3 to 0.3, and `tones` run from its shade to its sunlit edges."""
    reach = 1 / (np.maximum(scene.up, 0) + 0.07)
    x, z = warped(1.15 * scene.across * reach, 1.25 * reach, 0.25, seed)
    heaps = 0.8 * fractal(x, z, seed + 2, 3) + 0.75 * (billows(3.5 * x, 3.5 * z, seed + 3, 5, 0.58) - 0.33)
    thickness = np.maximum(heaps + 0.2 * noise(x / 3, z / 2, seed + 4) + cover, 0)
    relief = thickness - scene.canvas.blur(scene.canvas.shifted(thickness, 0, -3), 1.2)
    colours = shade(lights(0.7 - 1.25 * thickness + 1.7 * relief, *tones), brightness)
    scene.colours = mix(scene.colours, colours, 0.92 * fade(thickness, 0, 0.26) * fade(scene.up, 0.005, 0.09))


def rainbow(scene: Scene, centre: Place, radius: float, strength: Field) -> None:
    band = (distance(scene, centre) - radius) / 34 + 0.5
    spectrum = lights(band, 0x000000, 0x6030A0, 0x2070E0, 0x30D060, 0xF0E030, 0xFF7020, 0xC02020, 0x000000)
    inside = light(0xFFFFFF, 0.07 * fade(band, -3, 0) * fade(band, 0.4, 0))
    dimmed = shade(scene.colours, 1 - 0.4 * strength * bell(band - 0.55, 0.3))  # or it would vanish against white
    scene.colours = dimmed + shade(0.6 * spectrum + inside, strength)


def noon(scene: Scene, place: Place, zenith: int, cover: float, seed: int) -> None:
    """A blue sky with a high sun and fair-weather cloud."""
    glare = light(0xFFF0D0, 0.5 * np.exp(-distance(scene, place) / 60))
    clear_sky(scene, lights(altitude(scene), (0, 0xC4DCEC), (0.25, 0x78B0E4), (0.6, 0x3470C8), (1, zenith)) + glare)
    sun(scene, place, 9, 0xFFF0C8)
    thinning = cover - 0.25 * fade(altitude(scene), 0.4, 0.8)
    cloud_layer(scene, thinning, (0x8CA0C4, 0xC0CCE0, 0xF4F4F8, 0xFFFFFF), 1.15, seed)
