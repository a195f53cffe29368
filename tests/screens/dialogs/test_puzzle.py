import random
from itertools import combinations

import pytest

from remake.screens.dialogs.puzzle import GAP, SIDE, SOLVED, TILE, Tiles, Tray, shuffled
from remake.toolbox.events import Key
from remake.toolbox.graphics.geometry import Point
from tools.user import User


@pytest.fixture
def user():
    user = User()
    user.choose("Apple", "Puzzle")
    return user


def on_screen(user, column, row):
    return user.find(Tray).rect.origin.moved(*user.front.rect.origin).moved(column * TILE + 9, row * TILE + 9)


@pytest.mark.parametrize("seed", range(20))
def test_every_shuffle_is_thorough_and_can_be_solved(seed):
    tiles = shuffled(random.Random(seed))
    inversions = sum(first > second for first, second in combinations((t for t in tiles.order if t != GAP), 2))
    assert (inversions + tiles.cell_of(GAP).y) % 2 == 1  # as when it is solved; no slide changes this
    assert sum(tile != place for place, tile in enumerate(tiles.order)) >= 10


def test_a_tile_pushes_those_between_it_and_the_gap():
    assert Tiles().slid(Point(0, 3)).order[-SIDE:] == (GAP, 12, 13, 14)
    assert Tiles().slid(Point(3, 1)).order[3::SIDE] == (3, GAP, 7, 11)


@pytest.mark.parametrize("cell", [Point(0, 0), Point(3, 3), Point(4, 3), Point(3, -1)])
def test_nothing_slides_from_out_of_line_or_out_of_the_tray(cell):
    assert Tiles().slid(cell) == Tiles()


def test_it_is_solved_by_mouse_and_keys_and_stays_so_until_shuffled(user):
    tray = user.find(Tray)
    tray.show(Tiles().slid(Point(3, 2)).slid(Point(1, 2)))
    user.click(on_screen(user, 0, 0))
    user.click(on_screen(user, 3, 2))
    assert user.texts() == ["1 move"]
    user.press(Key.UP)
    user.press(Key.DOWN)
    assert (tray.tiles.order, user.texts()) == (SOLVED, ["Solved in 2 moves!"])
    assert user.machine.sounds[-2:] == ["step", "token-home"]
    user.click("Shuffle")
    assert tray.tiles.order != SOLVED


def test_there_is_only_one(user):
    user.choose("Apple", "Puzzle")
    assert len(user.desktop.windows) == 1
