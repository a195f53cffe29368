import numpy as np
import pytest
from PIL import Image

from remake.resources import RESOURCES
from remake.screens.eternity import layout
from remake.screens.eternity.pieces import WORLDS
from remake.screens.scenery.world import LIGHT_STEPS, NO_DRIFT, World
from remake.toolbox.graphics.colours import rgb, unpack
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.graphics.surface import Surface

TITLE = World("title", "title")
BOARD, SMALL_BOARD = WORLDS.values()
FELT = World("eternal", "eternal/felt")


def shown(world, step):
    surface = Surface.of(picture(world.backdrop))
    world.draw(surface, step)
    return surface.pixels


def change(world, first, second):
    """For each pixel, in levels of 255."""
    return np.abs(unpack(shown(world, first)).astype(int) - unpack(shown(world, second))).max(axis=-1)


def within(pixels, rect):
    return pixels[rect.top : rect.bottom, rect.left : rect.right]


@pytest.mark.parametrize(
    ("world", "parts"),
    [
        (TITLE, {"smoke": (20, 70, 120, 170), "lava": (40, 220, 190, 300), "sea": (60, 345, 400, 400)}),
        (TITLE, {"tornado": (400, 215, 460, 280), "stars": (130, 22, 560, 50)}),
        (BOARD, {"fire": (260, 90, 350, 180), "air": (470, 90, 560, 180), "void": (380, 200, 440, 260)}),
        (BOARD, {"water": (260, 290, 350, 380), "earth": (470, 290, 560, 380), "stars": (184, 110, 200, 350)}),
        (FELT, {"baize": (190, 168, 630, 276)}),
    ],
)
def test_each_part_of_a_world_moves(world, parts):
    moved = np.maximum(change(world, 1, 7), change(world, 1, 30)) > 12
    assert [name for name, rect in parts.items() if within(moved, Rect(*rect)).sum() < 15] == []


@pytest.mark.parametrize("world", [BOARD, SMALL_BOARD, FELT])
def test_a_table_changes_little_at_a_step_and_never_beside_the_words(world):
    for step in (1, 12, 23, 47):
        changed = change(world, step, step + 1)
        assert (changed > 40).mean() < 0.005
        assert not changed[:, :180].any()


def test_the_boards_gold_stays_where_it_is():
    moved = change(BOARD, 1, 7) + change(BOARD, 1, 30)
    hoops = [layout.VOID_RADIUS + 2, *(outer for _, outer in layout.RING_EDGES.values())]
    points = [layout.polar(radius, turn / 200) for radius in hoops for turn in range(200)]
    assert not any(moved[point.y, point.x] for point in points)


def test_a_cycle_runs_into_the_next_without_a_jump():
    assert np.array_equal(shown(TITLE, 3), shown(TITLE, 3 + LIGHT_STEPS))
    assert change(TITLE, LIGHT_STEPS - 1, LIGHT_STEPS).mean() < 1.2 * change(TITLE, 5, 6).mean()


def test_whatever_stands_on_the_backdrop_is_left_alone_even_where_a_pixel_matches():
    surface, piece = Surface.of(picture(BOARD.backdrop)), Rect.around(layout.CENTRE, 60, 60)
    for column in range(piece.left - 1, piece.right + 1, 2):
        surface.fill(piece._replace(left=column, right=column + 1), rgb(0x00FF00))
    surface.fill(Rect.around(Point(300, 330), 40, 40), rgb(0xFF00FF))
    before = surface.pixels.copy()
    BOARD.draw(surface, 30)
    assert (surface.pixels != before).any()
    for rect in (piece, Rect.around(Point(300, 330), 40, 40)):
        assert np.array_equal(within(surface.pixels, rect), within(before, rect))


def test_nothing_drifts_in_from_the_other_side_of_the_screen():
    with Image.open(RESOURCES / "pictures" / "worlds" / "title-drift.png") as image:
        reach = np.abs(np.asarray(image)[..., 0].astype(int) - NO_DRIFT).max(axis=0) / 2
    columns = np.arange(len(reach))
    assert (reach <= np.minimum(columns, columns[::-1])).all()
