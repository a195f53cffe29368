"""The host's code for Windows, with a fake in place of Windows. tools/wine.py runs it on a better likeness."""

from unittest.mock import patch

import pytest

from remake.toolbox.events import KeyDown
from remake.toolbox.graphics.geometry import Rect
from tests.rig.other_systems import fake_windows

MONITOR = Rect(0, 0, 1920, 1080)
A, D, SEVEN, COMMA = 30, 32, 8, 51  # scan codes
REPEAT = 1 << 30


@pytest.fixture(scope="module")
def system():
    with fake_windows() as fake:
        yield fake


@pytest.fixture
def windows(system):
    system.user32.reset_mock(side_effect=True)
    return system


def send(windows, window, message, word=0, flags=0):
    number = getattr(windows.constants, message)
    return window._event_handlers[number](number, word, flags)


def use_layout(windows, characters, held):
    """Give the characters by scan code and Shift."""

    def to_unicode(_virtual_key, scan_code, keys_down, text, *_):
        text.value = characters[scan_code, bool(keys_down[windows.constants.VK_SHIFT])]
        return 1

    windows.user32.ToUnicode.side_effect = to_unicode
    windows.user32.GetKeyState.side_effect = lambda key: -128 * (key in [getattr(windows.constants, n) for n in held])


def test_nothing_in_making_a_cover_takes_the_focus(windows):
    windows.new_window().show_floating(MONITOR)
    moves = windows.user32.SetWindowPos.call_args_list
    assert moves
    assert all(move.args[-1] & windows.constants.SWP_NOACTIVATE for move in moves)
    windows.user32.SetForegroundWindow.assert_not_called()


def test_the_systems_cursor_stays_hidden_when_the_focus_returns_or_a_cover_closes(windows):
    game, cover = windows.new_window(), windows.new_window()
    game._mouse_in_window = True
    game.set_mouse_visible(False)
    send(windows, game, "WM_KILLFOCUS")
    send(windows, game, "WM_SETFOCUS")
    cover.close()
    assert {call.args for call in windows.user32.SetCursor.call_args_list} == {(None,)}
    windows.user32.ShowCursor.assert_not_called()
    game.set_mouse_visible(True)
    windows.user32.SetCursor.assert_called_with(windows.user32.LoadCursorW())


def test_the_window_takes_dropped_files_framed_and_in_full_screen(windows):
    window = windows.new_window()
    for show in (window.show_framed, window.show_full):
        show(MONITOR)
        constants = windows.constants
        windows.user32.SetWindowLongW.assert_called_with(1, constants.GWL_EXSTYLE, constants.WS_EX_ACCEPTFILES)


@pytest.mark.parametrize(
    ("layout", "scan_code", "held", "shortcut"),
    [
        pytest.param({(A, False): "ф", (COMMA, False): "б"}, COMMA, ["VK_CONTROL"], ",", id="Russian"),
        pytest.param({(A, False): "a", (SEVEN, True): "/"}, SEVEN, ["VK_CONTROL", "VK_SHIFT"], "/", id="German"),
        pytest.param({(A, False): "q"}, A, ["VK_CONTROL"], "q", id="French"),
    ],
)
def test_command_keys_work_on_any_layout(windows, layout, scan_code, held, shortcut):
    window = windows.new_window()
    heard = windows.keyboard_of(window)
    use_layout(windows, layout, held)
    send(windows, window, "WM_KEYDOWN", 0xBC, scan_code << 16)
    assert heard == [KeyDown(shortcut, command=True, shift="VK_SHIFT" in held)]


def test_text_says_where_its_key_is_and_whether_it_repeats(windows):
    window = windows.new_window()
    heard = windows.keyboard_of(window)
    for flags in (D << 16, D << 16 | REPEAT):
        send(windows, window, "WM_CHAR", ord("в"), flags)
    assert [(press.key, press.shortcut, press.repeat) for press in heard] == [("в", "d", False), ("в", "d", True)]


def test_steps_go_on_while_the_title_bar_is_dragged(windows):
    window, steps, system_loop = windows.new_window(), [], windows.app.platform_event_loop

    def drag(_wait):
        if len(steps) == 1:
            send(windows, window, "WM_ENTERSIZEMOVE")
            for _ in range(3):
                timer, _interval = system_loop.set_timer.call_args.args
                timer()
            steps.append("dropped")

    with patch.object(system_loop, "step", drag):
        window.run(lambda: None if "dropped" in steps else steps.append("step") or 0.01, lambda: True)
    assert steps == ["step"] * 5 + ["dropped"]


@pytest.mark.parametrize("goes_ahead", [True, False])
def test_a_shutdown_is_answered_only_when_the_game_has_quit(windows, goes_ahead):
    window, story = windows.new_window(), []

    def step():
        send(windows, window, "WM_ENDSESSION", goes_ahead)
        story.append("answered")

    window.run(step, lambda: story.append("quit"))
    assert story == ["quit"] * goes_ahead + ["answered"]


def test_closing_the_console_closes_the_window_and_ctrl_c_is_left_to_python(windows):
    windows.new_window().run(lambda: None, lambda: True)
    handler, _ = windows.kernel32.SetConsoleCtrlHandler.call_args.args
    assert not handler(0)
    windows.user32.PostMessageW.assert_not_called()
    with patch("time.sleep"):
        handler(2)
    assert windows.user32.PostMessageW.call_args.args[1] == windows.constants.WM_CLOSE


def test_an_error_in_a_step_ends_the_loop_and_is_raised(windows):
    with pytest.raises(ZeroDivisionError):
        windows.new_window().run(lambda: 1 / 0, lambda: True)


def test_the_screen_is_kept_awake_and_let_go(windows):
    window = windows.new_window()
    for awake, state in ((True, 0x8000_0002), (False, 0x8000_0000)):
        window.keep_awake(awake)
        assert windows.kernel32.SetThreadExecutionState.call_args.args[0].value == state
