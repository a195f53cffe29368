"""The maps that set a backdrop moving. remake/screens/scenery/world.py says what they mean."""

import numpy as np
from PIL import Image

from remake.screens.scenery.world import NO_DRIFT
from remake.toolbox.graphics.geometry import SCREEN
from tools.art.canvas import Canvas, Pictures
from tools.art.fields import Amount, Field, Paint
from tools.art.ornament import glint

_PHASES = 48


class Motion:
    """`x` and `y` give each pixel's place on the screen. A phase is a part of a cycle, and the higher come sooner."""

    def __init__(self) -> None:
        self.canvas = Canvas(SCREEN.width, SCREEN.height, 1)
        self.x, self.y = self.canvas.x + SCREEN.centre.x, self.canvas.y + SCREEN.centre.y
        self._across, self._down, self._phase = (np.zeros_like(self.x) for _ in range(3))

    def drift(self, where: Field, across: Amount, down: Amount, phase: Field) -> None:
        """Carry the picture this far in each cycle, wherever `where` is 1."""
        self._across += where * across
        self._down += where * down
        self._phase = np.where(where > 0.05, phase, self._phase)

    def shine(self, paint: Paint, opacity: Field, phase: Amount) -> None:
        """A light that comes and goes."""
        self.canvas.paint(paint, opacity * (opacity > 0.05))
        self._phase = np.where(opacity > 0.05, phase, self._phase)

    def twinkle(self, x: float, y: float, size: float, phase: float, paint: Paint = 0xFFFFFF) -> None:
        self.shine(paint, glint(self.x - round(x) - 0.5, self.y - round(y) - 0.5, size), phase)

    def pictures(self, name: str) -> Pictures:
        light = self.canvas.image()
        reach = 2 * np.floor(np.minimum(self.x, SCREEN.width - self.x))  # any further, and it would leave the screen
        across, down = np.round(np.clip(self._across, -reach, reach)), np.round(self._down)
        moves = (across != 0) | (down != 0) | (np.asarray(light)[..., 3] > 0)
        phase = np.floor(self._phase % 1 * _PHASES) * (256 / _PHASES) * moves  # few values, so the file packs small
        channels = np.dstack([NO_DRIFT + across, NO_DRIFT + down, np.ceil(phase)])
        yield f"worlds/{name}-drift", Image.fromarray(channels.astype(np.uint8))
        yield f"worlds/{name}-light", light
