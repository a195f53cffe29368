import numpy as np
import pytest

from remake.toolbox.appearance.current import use_appearance
from remake.toolbox.controls.control import Label
from remake.toolbox.dialogs.alerts import Icon, alert, progress
from remake.toolbox.events import Focus, Key, KeyDown, MouseDown, MouseMoved, MouseUp
from remake.toolbox.graphics.colours import BLACK, WHITE
from remake.toolbox.graphics.colours import mac as mac_colour
from remake.toolbox.graphics.fonts import CHICAGO
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.menus.menu import BELOW_MENU_BAR
from remake.toolbox.windows.window import Answer, Kind, Window
from tests.toolbox.sampler import BACKDROP, Mac


def test_the_modal_frame_has_system_sevens_colours(system7):
    mac = Mac()
    rect = mac.open_sampler().rect
    light, metal, dark = map(mac_colour, (0xCCCCFF, 0xBBBBBB, 0x666699))
    row = mac.picture()[rect.centre.y].tolist()
    assert row[rect.left - 8 : rect.left] == [BLACK, light, metal, dark, BLACK, WHITE, WHITE, WHITE]
    assert row[rect.right : rect.right + 8] == [WHITE, WHITE, WHITE, BLACK, light, metal, dark, BLACK]


@pytest.mark.parametrize(
    ("key", "done"), [(KeyDown(Key.RETURN), "ok"), (KeyDown(Key.ESCAPE), "cancel"), (KeyDown(".", True), "cancel")]
)
def test_a_key_shows_its_button_pressed_for_eight_ticks_and_then_acts(key, done):
    mac = Mac()
    mac.open_sampler()
    button = mac.find("OK" if done == "ok" else "Cancel")
    mac.send(key)
    mac.run(7)
    assert (button.pressed, mac.done) == (True, [])
    mac.run()
    assert (mac.done, mac.desktop.windows) == (["closed", done], ())


def test_return_does_nothing_while_the_default_button_is_disabled():
    mac = Mac()
    mac.open_sampler()
    mac.find("OK").enabled = False
    mac.press(Key.RETURN)
    assert mac.done == []


@pytest.mark.parametrize("kind", [Kind.MOVABLE, Kind.DOCUMENT])
def test_a_window_drags_as_an_outline_and_jumps_on_release(each_appearance, kind):
    mac = Mac()
    window = mac.open_sampler(kind)
    before, grip = window.rect, window.title_bar.centre
    edge = (before.centre.y, slice(window.outline.right + 2, None))
    clear = mac.picture()[edge[0] : edge[0] + 2, edge[1]]
    mac.send(MouseDown(grip), MouseMoved(grip.moved(30, 10)))
    assert window.rect == before
    assert (mac.picture()[edge[0] : edge[0] + 2, edge[1]] != clear).sum() == 1
    mac.send(MouseUp(grip.moved(30, 10)))
    assert window.rect == before.moved(30, 10)
    mac.click("Apply")
    assert mac.done == ["apply"]


@pytest.mark.parametrize("end", [MouseUp(Point(300, 5)), MouseUp(Point(900, 300)), Focus(active=False)])
def test_a_drag_that_ends_off_the_desktop_leaves_the_window_where_it_was(end):
    mac = Mac()
    window = mac.open_sampler(Kind.DOCUMENT)
    before = window.rect
    mac.send(MouseDown(window.title_bar.centre), MouseMoved(BACKDROP), end, MouseUp(BACKDROP))
    assert window.rect == before


def test_the_close_box_acts_only_on_a_release_inside(each_appearance):
    mac = Mac()
    box = mac.open_sampler(Kind.DOCUMENT).close_box.centre
    mac.drag(box, BACKDROP)
    assert mac.done == []
    mac.click(box)
    assert mac.done == ["closed"]


def test_the_collapse_box_leaves_only_the_title_bar_until_it_is_clicked_again():
    mac = Mac()
    bare = mac.picture()
    window = mac.open_sampler(Kind.DOCUMENT)
    whole, content = window.outline, np.s_[window.rect.top + 20 : window.rect.bottom]
    mac.click(window.collapse_box.centre)
    assert window.outline == window.title_bar
    assert np.array_equal(mac.picture()[content], bare[content])
    assert mac.desktop.frame() is None
    mac.click(window.collapse_box.centre)
    assert window.outline == whole


def test_a_collapsed_window_shows_whole_when_it_is_asked_for_again_or_in_system_7():
    mac = Mac()
    window = mac.open_sampler(Kind.DOCUMENT)
    mac.click(window.collapse_box.centre)
    mac.desktop.open(window)
    assert not window.is_collapsed
    mac.click(window.collapse_box.centre)
    use_appearance("system7")
    assert window.outline.contains(window.rect.centre)


def test_escape_closes_a_document_window():
    mac = Mac()
    mac.desktop.open(Window(100, 100, kind=Kind.DOCUMENT))
    mac.press(Key.ESCAPE)
    assert not mac.desktop.windows


def test_the_screen_lives_on_beside_a_document_window_and_a_click_passes_the_keys_between_them(system7):
    mac = Mac()
    window = mac.open_sampler(Kind.DOCUMENT)
    apply, stripe = mac.point("Apply"), (window.title_bar.top + 4, window.rect.right - 9)
    assert mac.picture()[stripe] != WHITE
    mac.click(BACKDROP)
    mac.press("x")
    mac.run()
    assert (mac.screen.events[-1], mac.screen.ticks, mac.picture()[stripe]) == (KeyDown("x"), 1, WHITE)
    mac.click(apply)  # this only brings the window forward
    mac.press("y")
    assert mac.done == [("text", "y")]


def test_a_dialog_under_an_alert_waits_for_it():
    mac = Mac()
    window = mac.open_sampler()
    cancel = mac.point("Cancel")
    alert(mac.desktop, Icon.STOP, "Hello.")
    mac.click(cancel)
    assert (mac.done, mac.beeps) == ([], 2)
    mac.press(Key.ESCAPE)
    assert mac.desktop.active_window is window


@pytest.mark.parametrize("kind", Icon)
@pytest.mark.parametrize("text", ["", "Short.", "word " * 250, "x" * 900, "line\n" * 20])
def test_an_alert_grows_to_show_all_of_its_text(kind, text):
    mac = Mac()
    window = alert(
        mac.desktop, kind, text, Answer("Save All the Changes"), Answer("Cancel"), Answer("Discard Them All")
    )
    mac.run()
    label = mac.find(Label)
    assert label.text == text
    assert len(CHICAGO.wrap(text, label.rect.width)) * CHICAGO.line_height <= label.rect.height
    assert window.outline.overlap(BELOW_MENU_BAR) == window.outline
    assert all(control.rect.overlap(window.bounds) == control.rect for control in window.controls)


def test_an_alert_cuts_a_text_that_no_screen_could_hold():
    mac = Mac()
    window = alert(mac.desktop, Icon.STOP, "endless " * 100_000)
    assert window.outline.overlap(BELOW_MENU_BAR) == window.outline
    assert mac.texts()[0].endswith("…")


def job(mac, steps):
    try:
        for step in range(steps):
            mac.done.append(step)
            yield step / steps
    finally:
        mac.done.append("tidied")


def test_progress_takes_a_step_each_tick_and_closes_at_the_end():
    mac = Mac()
    progress(mac.desktop, "Working…", job(mac, 3), mac.noting("done"), mac.noting("stopped"))
    mac.run()
    empty = mac.picture()
    mac.run()
    assert mac.done == [0, 1]
    assert (mac.picture() != empty).any()
    mac.run(2)
    assert (mac.done, mac.desktop.windows) == ([0, 1, 2, "tidied", "done"], ())


def test_stop_lets_the_job_tidy_up():
    mac = Mac()
    progress(mac.desktop, "Working…", job(mac, 99), mac.noting("done"), mac.noting("stopped"))
    mac.run()
    mac.press(".", command=True)
    assert (mac.done, mac.desktop.windows) == ([0, "tidied", "stopped"], ())


def test_a_job_that_fails_is_never_called_done():
    mac = Mac()
    progress(mac.desktop, "Working…", (1 / step for step in [0]), mac.noting("done"))
    with pytest.raises(ZeroDivisionError):
        mac.run()
    mac.run()
    assert (mac.done, mac.desktop.windows) == ([], ())
