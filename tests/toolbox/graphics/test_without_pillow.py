"""What the game does for itself, so that the website needs no Pillow, is checked against Pillow."""

import io
import random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from remake.resources import RESOURCES
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.lines import line_through
from remake.toolbox.graphics.png import encode_png
from remake.toolbox.graphics.resample import BOX, LANCZOS, resized

NOISE = np.random.default_rng(1).integers(0, 256, (48, 64, 3), np.uint8)


@pytest.mark.parametrize("size", [(51, 38), (7, 5), (1, 1), (64, 48), (90, 70)])
@pytest.mark.parametrize(("ours", "pillows"), [(BOX, Image.Resampling.BOX), (LANCZOS, Image.Resampling.LANCZOS)])
def test_resizing_gives_pillows_pixels(size, ours, pillows):
    assert np.array_equal(resized(NOISE, *size, ours), Image.fromarray(NOISE).resize(size, pillows))


def test_a_line_has_pillows_pixels_and_stays_within_its_rectangle():
    chance = random.Random(1)
    for _ in range(100):
        points = [Point(chance.randrange(-5, 45), chance.randrange(-5, 35)) for _ in range(4)]
        image = Image.new("1", (40, 30))
        ImageDraw.Draw(image).line(points, 1)
        assert np.array_equal(line_through([point.moved(7, 9) for point in points], Rect.sized(7, 9, 40, 30)), image)


def test_a_written_png_reads_back_the_same():
    assert np.array_equal(Image.open(io.BytesIO(encode_png(NOISE))), NOISE)


def test_every_picture_is_of_a_kind_that_the_website_decodes():
    for path in (RESOURCES / "pictures").rglob("*.png"):
        depth, kind = path.read_bytes()[24:26]
        with Image.open(path) as image:
            assert (depth, kind) in [(8, 0), (8, 2), (8, 6)] and "transparency" not in image.info, path
