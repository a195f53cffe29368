import numpy as np
import pytest

from remake.toolbox.appearance.shapes import LILAC
from remake.toolbox.balloons import Balloon, draw_balloon
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.graphics.colours import WHITE
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Answer, Kind
from tests.toolbox.sampler import BACKDROP, Mac


@pytest.fixture
def mac():
    mac = Mac()
    mac.choose("Help", "Show Balloons")
    return mac


def test_a_balloon_comes_after_a_moment_and_goes_with_the_pointer(mac):
    mac.open_sampler()
    mac.move("Sound")
    mac.run(2)
    without = mac.picture()
    mac.run(6)
    assert (mac.picture() != without).sum() > 150
    assert mac.balloon("Sound") == "Plays sound."
    assert mac.balloon(BACKDROP) is None


def test_hide_balloons_turns_them_off(mac):
    mac.choose("Help", "Hide Balloons")
    assert mac.balloon(mac.title("File")) is None


def test_titles_and_items_have_balloons_that_say_when_they_are_disabled(mac):
    assert mac.balloon(mac.title("File")) == "File menu\n\nUse this menu for files."
    mac.click(mac.title("File"))
    assert mac.balloon(mac.desktop.open_menu.box.row(3).centre) == "Keeps your work. Not available now."


def test_the_parts_of_a_window_explain_themselves(mac):
    window = mac.open_sampler(Kind.DOCUMENT)
    bar = mac.find(ListBox).bar.rect.centre.moved(*window.rect.origin)
    parts = {"Close box": window.close_box.centre, "Title bar": window.title_bar.centre, "Scroll bar": bar}
    assert [mac.balloon(at).partition("\n")[0] for at in parts.values()] == list(parts)


def test_a_screen_has_balloons_except_under_a_dialog(mac):
    mac.screen.balloon = lambda point: Balloon("The floor.", mac.screen.bounds)
    assert mac.balloon(BACKDROP) == "The floor."
    mac.open_sampler()
    assert mac.balloon(BACKDROP) is None


def test_a_balloon_goes_when_an_alert_comes_and_none_shows_until_the_pointer_moves(mac):
    mac.screen.balloon = lambda point: Balloon("The floor.", mac.screen.bounds)
    window = alert(mac.desktop, Icon.BOMB, "Sorry.")
    at = mac.point("OK")
    window.close()
    assert mac.balloon(at) == "The floor."
    mac.desktop.open(window)
    first = mac.picture()
    mac.run(60)
    assert mac.desktop.balloon_help.shown is None
    assert np.array_equal(mac.picture(), first)
    assert mac.balloon(at.moved(1, 0)).startswith("To accept")


@pytest.mark.parametrize("label", ["Restart", "Cancel", "Quit"])
def test_the_balloon_of_one_button_leaves_the_others_in_view(mac, label):
    window = alert(mac.desktop, Icon.BOMB, "Sorry.", Answer("Restart"), Answer("Cancel"), Answer("Quit"))
    bare = mac.picture()
    assert mac.balloon(label)
    changed = mac.picture() != bare
    others = [rect for rect in window.button_rects() if not rect.contains(mac.point(label))]
    assert [changed[top:bottom, left:right].sum() for left, top, right, bottom in others] == [0, 0]


@pytest.mark.parametrize("x", [0, 310, 620])
@pytest.mark.parametrize("y", [0, 230, 460])
def test_a_balloon_stays_on_the_screen_and_leaves_its_subject_in_view(x, y):
    surface, hot = Surface(colour=LILAC), Rect.sized(x, y, 20, 20)
    draw_balloon(surface, Balloon("A good many words. " * 13, hot), Point(x + 10, y + 10))
    inked = surface.pixels != LILAC
    assert not (inked[[0, -1]].any() or inked[:, [0, -1]].any())
    assert 0 < inked[y : y + 20, x : x + 20].sum() < 20  # the tip of the tail
    assert np.count_nonzero(surface.pixels == WHITE) > 10_000
