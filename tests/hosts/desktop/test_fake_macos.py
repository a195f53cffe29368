"""The host's code for macOS, with a fake in place of AppKit."""

from unittest.mock import MagicMock

import pytest

from remake.toolbox.events import KeyDown
from remake.toolbox.graphics.geometry import Rect
from tests.rig.other_systems import fake_macos

MONITOR = Rect(0, 0, 1920, 1080)
D, H, TWO = 2, 4, 19  # key codes


@pytest.fixture
def mac():
    with fake_macos() as fake:
        yield fake


def press(mac, code, characters, *, repeat=False, modifiers=0):
    answers = {"type": mac.cocoapy.NSKeyDown, "keyCode": code, "characters": characters}
    answers |= {"isARepeat": repeat, "modifierFlags": modifiers}
    event = MagicMock(**{f"{name}.return_value": answer for name, answer in answers.items()})
    mac.application.currentEvent.return_value = event


def test_the_green_button_cannot_start_the_systems_own_full_screen(mac):
    full_screen_none = 512
    mac.new_window()._nswindow.setCollectionBehavior_.assert_called_with(full_screen_none)


def test_closing_a_cover_brings_back_neither_the_dock_nor_the_cursor(mac):
    game, cover = mac.new_window(), mac.new_window()
    game.show_full(MONITOR)
    cover.show_floating(MONITOR.moved(1920, 0))
    game.set_mouse_visible(False)
    assert mac.cursor.cursor_is_hidden
    cover.close()
    assert mac.cursor.cursor_is_hidden
    mac.application.setPresentationOptions_.assert_called_once()
    game.show_framed(MONITOR)
    mac.application.setPresentationOptions_.assert_called_with(mac.cocoapy.NSApplicationPresentationDefault)


def test_the_native_menu_reads_well_and_leaves_its_keys_to_the_game(mac):
    items = [MagicMock() for _ in range(3)]
    mac.application.mainMenu().itemAtIndex_(0).submenu().itemAtIndex_ = items.__getitem__
    window = mac.new_window()
    window.run(lambda: None, lambda: True)
    for item, title in ((items[0], "Hide Eternity"), (items[2], "Quit Eternity")):
        item.setTitle_.assert_called_with(title)
        item.setKeyEquivalent_.assert_called_with("")
    heard = mac.keyboard_of(window)
    press(mac, H, "h")
    window.dispatch_event("on_key_press", None, mac.key.MOD_COMMAND)
    assert heard == [KeyDown("h", command=True)]


@pytest.mark.parametrize(("has_ended", "reply"), [(True, 1), (False, 0)], ids=["terminate now", "cancel"])
def test_the_docks_quit_and_a_log_out_go_through_the_games_own(mac, has_ended, reply):
    mac.new_window().run(lambda: None, lambda: has_ended)
    assert mac.delegate["applicationShouldTerminate:"](None, None) == reply


def test_a_double_click_in_the_finder_is_like_a_drop(mac):
    window, dropped = mac.new_window(), []
    window.push_handlers(on_file_drop=lambda _x, _y, paths: dropped.extend(paths))
    window.run(lambda: None, lambda: True)
    assert mac.delegate["application:openFile:"](None, None, "/Users/zoë/a.eternity")
    assert dropped == ["/Users/zoë/a.eternity"]
    window._nsview.registerForDraggedTypes_.assert_called_once()


def test_text_says_where_its_key_is_and_whether_it_repeats(mac):
    window = mac.new_window()
    heard = mac.keyboard_of(window)
    option = mac.cocoapy.NSAlternateKeyMask
    for code, text, how in ((D, "в", {}), (D, "в", {"repeat": True}), (TWO, "é", {}), (D, "∂", {"modifiers": option})):
        press(mac, code, text, **how)
        window.dispatch_event("on_text", text)
    assert [(each.shortcut, each.repeat) for each in heard] == [("d", False), ("d", True), ("2", False), ("∂", False)]


def test_a_step_is_never_entered_from_inside_another(mac):
    import pyglet

    steps = []

    def step():
        steps.append("step")
        pyglet.app.event_loop.idle()  # as when a cover closes

    mac.new_window().run(step, lambda: True)
    assert steps == ["step"]


def test_the_screen_is_kept_awake_by_one_activity(mac):
    window, process = mac.new_window(), mac.classes["NSProcessInfo"].processInfo()
    for awake in (False, True, True, False, False):
        window.keep_awake(awake)
    process.beginActivityWithOptions_reason_.assert_called_once()
    process.endActivity_.assert_called_once_with(process.beginActivityWithOptions_reason_.return_value)
