"""How Eternity's table moves. Nothing in it may draw the eye from the pawns."""

import math
from collections.abc import Iterable

import numpy as np
from PIL import Image

from remake.rules.eternity.board import LARGE, Board
from remake.screens.eternity import layout
from remake.screens.eternity.pieces import WORLDS
from remake.toolbox.graphics.colours import unpack
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.pictures import picture
from tools.art.canvas import Canvas, Pictures
from tools.art.fields import Field, bell, fade
from tools.art.motion import Motion
from tools.art.noise import noise, scatter
from tools.art.table import TOLLS, tiles
from tools.art.textures import starfield

_STEPS_ROUND = 720  # of the void


def paint() -> Pictures:
    inlays = [(layout.space_centre(LARGE, gate), 15) for gate in (*LARGE.entry.values(), *LARGE.exit.values())]
    return paint_motion(LARGE, inlays)


def paint_motion(board: Board, inlays: Iterable[tuple[Point, int]]) -> Pictures:
    """`inlays` are the circles on the board's spaces that must keep still."""
    motion, world = Motion(), WORLDS[board]
    x, y = motion.x - layout.CENTRE.x, motion.y - layout.CENTRE.y
    room = _room(motion, tiles(board, x, y)[0], inlays)
    fire, air, earth, water = (
        room * (x * right > 0) * (y * down > 0) for right, down in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    )
    colours = unpack(picture(world.backdrop).pixels) / 255
    cracks = fade(colours[..., 0] + colours[..., 1], 0.62, 1.15)
    motion.shine(0xFFB030, 0.6 * cracks * fade(fire, 1, 4), 0.8 * noise(x / 45, y / 45, 1) + x / 200)
    # A drift reaches half its length each way, so these never pick up the gold between the spaces.
    motion.drift(np.clip(air / 4, 0, 1), 8, 0, 0.5 * noise(x / 60, y / 60, 2))
    motion.drift(np.clip(water / 3.5, 0, 1), 5 * np.sin(y / 11), 5 * np.cos(x / 13), 0.6 * noise(x / 24, y / 24, 3))
    _fireflies(motion, earth)
    _stars(motion)
    yield from motion.pictures(world.name)
    yield f"worlds/{world.name}-whirl", _void()


def _room(motion: Motion, spaces: Field, inlays: Iterable[tuple[Point, int]]) -> Field:
    """How far each pixel lies inside a space, and from whatever is inlaid there."""
    room = -spaces - 3.5
    tolls = [(layout.polar(radius, quarter / 4), 10) for radius in TOLLS for quarter in range(4)]
    for centre, radius in (*inlays, *tolls, (layout.CENTRE, layout.VOID_RADIUS + 7)):
        room = np.minimum(room, np.hypot(motion.x - centre.x, motion.y - centre.y) - radius)
    return np.asarray(np.maximum(room, 0))


def _fireflies(motion: Motion, room: Field) -> None:
    """Each lights up along a short flight."""
    for across, down, heading, phase in scatter(60, 4, 4):
        x, y = layout.CENTRE.x + 190 * across, layout.CENTRE.y + 190 * down
        if room[int(y), int(x)] > 3:
            dx, dy = motion.x - x, motion.y - y
            along = dx * math.cos(math.tau * heading) + dy * math.sin(math.tau * heading)
            motion.shine(0xE8FF90, 1.1 * bell(np.hypot(dx, dy), 1.7), phase + along / 18)


def _stars(motion: Motion) -> None:
    """In the dark stone round the board."""
    for across, down, size, phase in scatter(420, 4, 5):
        at = Point(round(186 + 450 * across), round(26 + 414 * down))
        if math.dist(at, layout.CENTRE) > 214 and all(math.dist(at, base) > 62 for base in layout.BASES.values()):
            motion.twinkle(*at, 2 + 3 * size, phase, 0xD8DCFF)


def _void() -> Image.Image:
    """Unrolled: a column for each direction, and a row for each distance from the middle."""
    canvas = Canvas(_STEPS_ROUND, layout.VOID_RADIUS, 2)
    angle, radius = (canvas.x / _STEPS_ROUND + 0.5) * math.tau, canvas.y + layout.VOID_RADIUS / 2
    canvas.x, canvas.y = radius * np.cos(angle), radius * np.sin(angle)
    canvas.paint(starfield(canvas))
    return canvas.image()
