import numpy as np
import pytest

from remake.toolbox.graphics.colours import BLACK, OPAQUE, WHITE, blend, rgb
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

VEIL = Picture(np.full((4, 6), rgb(0xFF0000), np.uint16), np.full((4, 6), OPAQUE // 2, np.uint32))


def test_a_picture_drawn_again_blends_with_whatever_now_lies_under_it():
    for ground in (BLACK, WHITE, BLACK):
        surface = Surface(6, 4, ground)
        expected = blend(surface.pixels, VEIL.pixels, VEIL.opacity)
        surface.draw(VEIL)
        assert np.array_equal(surface.pixels, expected)


def test_a_picture_that_runs_off_an_edge_is_cut():
    surface = Surface(6, 4)
    surface.draw(VEIL, Point(4, -3))
    assert np.argwhere(surface.pixels).tolist() == [[0, 4], [0, 5]]


def test_drawing_on_a_copy_leaves_the_picture_alone():
    surface = Surface.of(VEIL)
    surface.fill(surface.bounds, WHITE)
    assert (surface.pixels == WHITE).all()
    assert (VEIL.pixels == rgb(0xFF0000)).all()


@pytest.mark.parametrize("size", [20, 70, 120])
@pytest.mark.parametrize("translucent", [0.03, 0.5])
def test_every_shortcut_in_drawing_a_picture_gives_what_plain_blending_does(size, translucent):
    chance = np.random.default_rng(size)
    ground, pixels = chance.integers(1 << 16, size=(2, size, size), dtype=np.uint16)
    opacity = chance.choice([0, OPAQUE, 11], (size, size), p=[0.2, 0.8 - translucent, translucent]).astype(np.uint32)
    surface = Surface.of(Picture(ground))
    surface.draw(Picture(pixels, opacity))
    assert np.array_equal(surface.pixels, blend(ground, pixels, opacity))
