import random

import numpy as np
import pytest

from remake.toolbox.controls.text_field import TextField
from remake.toolbox.events import CapsLock, Focus, Key, KeyDown, MouseDown, MouseLeft, MouseMoved, MouseUp, Scrolled
from remake.toolbox.graphics.colours import BLACK, WHITE
from remake.toolbox.graphics.cursors import Cursor
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.windows.window import Kind
from tests.toolbox.sampler import BACKDROP, Mac, NotingScreen


def test_there_is_no_frame_while_nothing_changes():
    mac = Mac()
    assert mac.desktop.frame() is mac.desktop.surface
    mac.desktop.tick()
    assert mac.desktop.frame() is None
    mac.screen.invalidate()
    assert mac.desktop.frame() is not None


def test_the_cursor_and_the_menus_do_not_redraw_the_screen():
    mac = Mac()
    mac.run()
    mac.move(BACKDROP)
    assert mac.desktop.frame() is not None
    mac.choose("File", "New")
    assert mac.screen.draws == 1


def test_the_cursor_shows_only_while_the_mouse_is_over_the_screen():
    mac = Mac()
    bare = mac.picture()
    mac.move(Point(100, 100))
    assert mac.picture()[100, 100] == BLACK != bare[100, 100]
    mac.send(MouseLeft())
    assert np.array_equal(mac.picture(), bare)


def test_a_host_that_draws_the_cursor_is_told_its_shape_and_gets_no_frame_for_a_move():
    mac, shapes = Mac(), []
    mac.desktop.show_cursor = shapes.append
    mac.open_sampler()
    mac.desktop.frame()
    mac.move(mac.find(TextField))
    assert (mac.desktop.frame(), shapes) == (None, [Cursor.ARROW, Cursor.I_BEAM])


def test_typing_hides_the_i_beam_until_the_mouse_moves():
    mac = Mac()
    mac.open_sampler()
    at = mac.point(mac.find(TextField)).moved(70, 0)
    mac.move(at)
    assert (mac.picture()[at.y - 2 : at.y + 8, at.x] == BLACK).all()
    mac.type("a")
    assert mac.picture()[at.y, at.x] == WHITE


def test_the_screen_corners_are_rounded():
    black = Mac().picture() == BLACK
    for corner in (black, black[::-1], black[:, ::-1], black[::-1, ::-1]):
        assert corner[:6, :8].sum(axis=1).tolist() == [5, 3, 2, 1, 1, 0]


def test_a_screen_stands_still_under_a_dialog_but_hears_of_caps_lock():
    mac = Mac()
    mac.open_sampler()
    mac.click(BACKDROP)
    mac.press("x")
    mac.send(CapsLock(on=True))
    mac.run(5)
    assert (mac.screen.ticks, mac.screen.events, mac.beeps) == (0, [CapsLock(on=True)], 1)


def test_a_screen_stands_still_under_a_menu():
    mac = Mac()
    mac.click(mac.title("File"))
    mac.move(BACKDROP)
    mac.run(5)
    assert (mac.screen.ticks, mac.screen.events) == (0, [])


@pytest.mark.parametrize("interrupt", [lambda mac: mac.send(Focus(active=False)), Mac.open_sampler])
def test_a_screen_is_told_when_its_press_is_cut_short(interrupt):
    mac = Mac()
    mac.send(MouseDown(BACKDROP))
    interrupt(mac)
    mac.send(MouseUp(BACKDROP))
    assert mac.screen.abandoned == 1
    assert MouseUp(BACKDROP) not in mac.screen.events


def test_a_screen_is_told_when_the_pointer_goes_to_the_menu_bar():
    mac = Mac()
    mac.move(BACKDROP)
    mac.move(Point(300, 5))
    assert mac.screen.events == [MouseMoved(BACKDROP), MouseLeft()]


def test_a_silent_beep_flashes_the_menu_bar(system7):
    mac = Mac()
    mac.desktop.beep()
    assert mac.picture()[5, 300] == WHITE
    mac.audible = False
    mac.desktop.beep()
    assert mac.picture()[5, 300] == BLACK
    mac.settle()
    assert mac.picture()[5, 300] == WHITE


def test_a_fade_changes_the_screen_in_the_dark_cursor_and_all():
    mac, second = Mac(), NotingScreen()
    mac.move(Point(100, 100))
    bright = mac.picture()
    mac.desktop.fade(lambda: mac.desktop.show(second), ticks=10)
    mac.run(9)
    assert mac.desktop.screen is mac.screen
    mac.run()
    assert mac.desktop.screen is second
    assert not mac.picture().any()
    mac.run(10)
    assert np.array_equal(mac.picture(), bright)


def test_every_fade_asked_for_during_a_fade_gets_its_callback():
    mac = Mac()
    mac.desktop.fade(lambda: mac.desktop.fade(mac.noting("from the dark")), ticks=10)
    mac.desktop.fade(mac.noting("while dimming"), ticks=10)
    mac.run(15)
    mac.desktop.fade(mac.noting("while brightening"))
    mac.settle()
    assert mac.done == ["while dimming", "from the dark", "while brightening"]


def test_a_click_ends_a_fade_and_does_not_reach_the_screen_it_was_not_aimed_at():
    mac = Mac()
    mac.desktop.fade(mac.noting("dark"))
    mac.send(MouseDown(BACKDROP), MouseUp(BACKDROP))
    assert (mac.done, mac.desktop.settled, mac.screen.events) == (["dark"], True, [])


def test_a_key_ends_the_fade_at_launch_and_still_counts():
    mac = Mac()
    mac.desktop.fade_in()
    assert not mac.picture().any()
    mac.send(KeyDown("x"))
    assert mac.desktop.settled
    assert mac.screen.events == [KeyDown("x")]


def test_keys_typed_while_a_button_flashes_go_to_what_comes_next():
    mac = Mac()
    mac.open_sampler()
    mac.send(KeyDown(Key.RETURN), KeyDown("x"))
    mac.settle()
    assert mac.done == ["closed", "ok"]
    assert mac.screen.events == [KeyDown("x")]


@pytest.mark.parametrize("kind", [Kind.MODAL, Kind.MOVABLE, Kind.DOCUMENT])
def test_after_any_input_the_frame_is_what_a_full_redraw_gives(each_appearance, kind):
    mac, chance = Mac(), random.Random(kind.value)
    mac.desktop.balloons = True
    for _ in range(300):
        if not mac.desktop.windows:
            mac.open_sampler(kind)
        at = Point(chance.randrange(-10, 650), chance.choice([8, chance.randrange(-10, 490)]))
        key = KeyDown(chance.choice([*Key, *"amvx .,"]), *(chance.random() < 0.2 for _ in range(3)))
        mouse = [MouseDown(at), MouseUp(at), MouseMoved(at), Scrolled(at, chance.randint(-3, 3))]
        mac.send(chance.choice([*mouse, *mouse, key, key, key, Focus(active=False), MouseLeft()]))
        mac.run(chance.randrange(5))
        shown = mac.picture()
        for panel in (mac.screen, *mac.desktop.windows):
            panel.invalidate()
        assert np.array_equal(mac.picture(), shown)
