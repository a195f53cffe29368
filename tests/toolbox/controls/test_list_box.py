import pytest

from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.events import Key, MouseDown, MouseMoved, MouseUp
from remake.toolbox.graphics.geometry import Rect
from tests.toolbox.sampler import TREES, Mac


@pytest.fixture
def mac():
    return Mac()


@pytest.fixture
def trees(mac):
    """A list of six rows, on the screen itself."""
    trees = mac.screen.add(ListBox(Rect.sized(100, 100, 180, 98), TREES, on_open=mac.noting("open")))
    mac.screen.focus(trees)
    return trees


def test_a_click_selects_and_a_double_click_opens(mac, trees):
    mac.click_row(trees, 9)
    assert (trees.selected, mac.done) == (9, [])
    mac.click_row(trees, 1, double=True)
    assert mac.done == [("open", 1)]


def test_two_slow_clicks_are_not_a_double_click(mac, trees):
    at = trees.row_rect(0).centre
    for _ in range(2):
        mac.send(MouseDown(at), MouseUp(at))
        mac.run(33)
    assert mac.done == []


def test_a_double_click_below_the_last_row_opens_nothing(mac, trees):
    trees.rows = TREES[:2]
    trees.select(0)
    mac.double_click(trees.row_rect(4).centre)
    assert mac.done == []


def test_keys_move_the_selection_and_keep_it_in_view(mac, trees):
    seen = []
    for key in (Key.DOWN, Key.UP, Key.PAGE_DOWN, Key.DOWN, Key.END, Key.DOWN, Key.HOME):
        mac.press(key)
        seen.append((trees.selected, trees.bar.value))
    assert seen == [(0, 0), (0, 0), (5, 0), (6, 1), (11, 6), (11, 6), (0, 0)]


@pytest.mark.parametrize(("typed", "name"), [("bi", "Birch"), ("EB", "Ébène"), ("g", "Hazel"), ("z", "Yew")])
def test_typing_jumps_by_name(mac, trees, typed, name):
    mac.type("o")
    mac.run(61)
    mac.type(typed)
    assert TREES[trees.selected] == name


def test_dragging_past_the_end_scrolls(mac, trees):
    mac.send(MouseDown(trees.rect.centre), MouseMoved(trees.rect.centre.moved(0, 90)))
    mac.run(30)
    assert trees.selected == 11


def test_shorter_rows_leave_nothing_selected_or_scrolled_beyond_them(mac, trees):
    trees.select(11)
    trees.rows = []
    for key in (Key.DOWN, "a", Key.RETURN):
        mac.press(key)
    assert (trees.selected, trees.bar.value, mac.done) == (None, 0, [])


def test_only_the_rows_in_view_are_drawn(mac, trees):
    drawn = []
    trees.rows, trees.draw_row = ["row"] * 5000, lambda surface, index, rect: drawn.append(index)
    mac.scroll(trees, 4000)
    mac.run()
    assert drawn == list(range(4000, 4007))


def test_an_arrow_steps_once_and_then_repeats_while_the_pointer_is_on_it(mac, trees):
    trees.rows = ["row"] * 100
    arrow = trees.bar.rect.origin.moved(8, 90)
    mac.send(MouseDown(arrow))
    mac.run(14)
    assert trees.bar.value == 1
    mac.run(7)
    mac.move(arrow.moved(40, 0))
    mac.run(30)
    assert trees.bar.value == 4


def test_the_track_pages_until_the_thumb_reaches_the_pointer(mac, trees):
    trees.rows = ["row"] * 100
    track = trees.bar.rect.centre
    mac.send(MouseDown(track))
    assert trees.bar.value == 5
    mac.run(200)
    assert trees.bar.thumb.contains(track)


def test_the_thumb_scrolls_on_release_unless_the_drag_strays(mac, trees):
    thumb = trees.bar.thumb.centre
    mac.drag(thumb, thumb.moved(60, 50))
    mac.send(MouseDown(thumb), MouseMoved(thumb.moved(0, 60)))
    assert trees.bar.value == 0
    mac.send(MouseUp(thumb.moved(0, 60)))
    assert trees.bar.value == 6
