import numpy as np
import pytest

from remake.rules.eternity.board import BOARDS
from remake.screens.eternity.disasters import draw_disaster, reached
from remake.screens.eternity.layout import BASES, space_centre
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.graphics.surface import Surface

pytestmark = pytest.mark.parametrize("element", BASES)

SPACES = [space_centre(board, space) for board in BOARDS.values() for space in board.spaces]


def changed(element, progress, clip=None):
    """Which pixels of the table a disaster alters."""
    table, surface = picture("eternity/table"), Surface()
    surface.draw(table)
    with surface.clipped(clip or surface.bounds):
        draw_disaster(surface, element, progress)
    return surface.pixels != table.pixels


@pytest.mark.parametrize("progress", [-0.5, 0, 1, 1.5])
def test_it_leaves_no_trace_before_or_after(element, progress):
    assert not changed(element, progress).any()


@pytest.mark.parametrize("progress", [0.002, 0.998])
def test_it_begins_and_ends_without_a_jump(element, progress):
    assert changed(element, progress).sum() < 1000


def test_it_keeps_off_the_menu_bar_the_panels_and_the_bottom_strip(element):
    touched = np.any([changed(element, tick / 100) for tick in range(101)], axis=0)
    assert touched[20:446, 178:].sum() == touched.sum() > 50_000


def test_it_respects_the_surfaces_clip(element):
    touched = changed(element, 0.4, Rect(300, 100, 500, 400))
    assert touched[100:400, 300:500].sum() == touched.sum() > 0


def test_a_frame_does_not_depend_on_the_frames_before_it(element):
    first = changed(element, 0.3)
    changed(element, 0.8)
    assert np.array_equal(changed(element, 0.3), first)


def test_it_strikes_the_spaces_one_after_another_while_it_lasts(element):
    moments = [reached(element, point) for point in SPACES]
    assert 0.05 < min(moments) < max(moments) < 0.95
    assert max(moments) - min(moments) > 0.3


def test_it_shows_on_a_space_when_it_strikes_there(element):
    for point in SPACES:
        x, y = point
        assert changed(element, reached(element, point))[y - 14 : y + 14, x - 14 : x + 14].mean() > 0.5
