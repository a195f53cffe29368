"""A picture in the making: the light that reaches each sample, and how far it has come."""

import numpy as np

from remake.toolbox.graphics.geometry import SCREEN
from tools.art.canvas import Canvas
from tools.art.fields import Amount, Colours, Field, Paint, colour, fade, mix, ramp, shade

FOCAL = 560  # in pixels: a thing one unit across and one unit away looks this wide
SKY_DEPTH = 1e4
_GAMMA = 2.2

Vector = tuple[float, float, float]


def light(paint: Paint, brightness: Amount = 1) -> Colours:
    """A colour as an amount of light, which can be added to others and may be brighter than white."""
    return shade(colour(paint) ** _GAMMA, brightness)


def lights(value: Field, *stops: int | tuple[float, int]) -> Colours:
    return light(ramp(value, *stops))


def sample(grid: Field, row: Field, column: Field) -> Field:
    """A grid's values between its entries. Beyond its edges they stay as at the edge."""
    row, column = np.clip(row, 0, grid.shape[0] - 1.001), np.clip(column, 0, grid.shape[1] - 1.001)
    top, left = row.astype(np.intp), column.astype(np.intp)
    down, across = ((place % 1).reshape(place.shape + (1,) * (grid.ndim - 2)) for place in (row, column))
    upper, lower = (grid[at, left] * (1 - across) + grid[at, left + 1] * across for at in (top, top + 1))
    values: Field = upper + (lower - upper) * down
    return values


def unit(x: Amount, y: Amount, z: Amount) -> Field:
    vectors = np.stack(np.broadcast_arrays(x, y, z), -1).astype(np.float32)
    directions: Field = vectors / np.sqrt(dot(vectors, vectors))[..., None]
    return directions


def dot(first: Field, second: Field) -> Field:
    products: Field = np.einsum("...i,...i", first, second)
    return products


class Scene:
    """The world's x runs to the right, its y up from sea level and its z away from the eye, which looks level.

    `column` and `row` give each sample's place in pixels from the top left, and its ray runs `across` to the right
    and `up` for each unit of z.
    """

    def __init__(self, horizon: float, eye: float, visibility: float) -> None:
        self.horizon, self.eye, self.visibility = horizon, eye, visibility
        self.canvas = Canvas(SCREEN.width, SCREEN.height, 2)
        self.column, self.row = self.canvas.x + SCREEN.width / 2, self.canvas.y + SCREEN.height / 2
        self.across, self.up = self.canvas.x / FOCAL, (horizon - self.row) / FOCAL
        self.colours: Colours = np.zeros((*self.row.shape, 3), np.float32)
        self.haze: Colours = self.colours.copy()
        self.depth: Field = np.full_like(self.row, SKY_DEPTH)

    def project(self, x: Field, y: Field, z: Field) -> tuple[Field, Field]:
        """The row and column, in samples, at which a point is seen."""
        row, column = self.horizon - (y - self.eye) * FOCAL / z, SCREEN.width / 2 + x * FOCAL / z
        return row * self.canvas.scale - 0.5, column * self.canvas.scale - 0.5

    def mistiness(self, depth: Field) -> Field:
        part: Field = 1 - np.exp(-((depth / self.visibility) ** 2))
        return part

    def place(self, colours: Colours, depth: Field) -> None:
        """Add a solid surface, seen through the haze, wherever it is the nearest."""
        nearest = depth < self.depth
        self.colours[nearest] = mix(colours, self.haze, self.mistiness(depth))[nearest]
        self.depth = np.minimum(self.depth, depth)

    def veil(self, colours: Colours, opacity: Field, depth: float) -> None:
        """Add something that can be seen through, behind whatever is nearer."""
        self.colours = mix(self.colours, colours, np.clip(opacity, 0, 1) * (self.depth > depth))

    def blurred(self, colours: Colours, radius: float) -> Colours:
        return np.stack([self.canvas.blur(colours[..., channel], radius) for channel in range(3)], -1)

    def develop(self, dusk: int) -> Canvas:
        """The finished picture: bright things bloom, and its foot is dyed dark so that text can be read on it."""
        excess = np.maximum(self.colours - 0.8, 0)
        colours = np.maximum(self.colours + 0.3 * self.blurred(excess, 3) + 0.45 * self.blurred(excess, 14), 0)
        corners = fade(np.hypot(self.canvas.x, self.canvas.y), 220, 460)
        colours = shade(colours, 1 - 0.5 * corners) * light(mix(0xFFFFFF, dusk, fade(self.row, 318, 392)))
        self.canvas.paint((colours / (1 + colours**3) ** (1 / 3)) ** (1 / _GAMMA))
        return self.canvas
