"""Real windows of a Windows Python under Wine. Only `python -m tools.wine` runs these."""

import contextlib
import subprocess
from pathlib import PureWindowsPath

import numpy as np
import pytest

from remake import Match
from remake.storage.folders import home
from remake.toolbox.events import Focus, KeyDown, MouseUp, OpenRequested
from remake.toolbox.graphics.geometry import Point, Rect
from tests.hosts.desktop.test_keyboard import COMMA, CTRL, FIVE, ONE, SEVEN, SHIFT, D, typed
from tests.hosts.desktop.test_window import assert_clicks_land, wait_for_card
from tests.rig import desktops
from tests.rig.desktops import MONITORS, WALLPAPER, part, wait_for
from tests.rig.probe import Probe
from tests.rig.twin import ARGUMENTS, PREFERENCES, Twin
from tools import bundle, wine
from tools.user import User

VISIBLE = [*wine.PYTHON, "-X", "utf8", "-m", "tests.wine.visible"]
OTHER_PROGRAM = [*wine.PYTHON, "-m", "tests.wine.messages"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
WINDOW = Rect.sized(640, 300, 640, 480)


@contextlib.contextmanager
def windows_desktop(folder, monitors):
    with desktops.three_monitors(folder) as desktop:
        for name in list(MONITORS)[monitors:]:
            desktop.unplug(name)
        desktop.environment |= wine.VARIABLES | {"ETERNITY_HOME": f"Z:{home().games.parent}"}
        desktop.run("wineserver", "--wait")  # one that is still running belongs to another display
        try:
            yield desktop
        finally:
            desktop.run("wineserver", "--kill", check=False)  # that of the tool's own prefix


@pytest.fixture
def one_monitor(tmp_path):
    with windows_desktop(tmp_path, 1) as desktop:
        yield desktop


@pytest.fixture
def two_monitors(tmp_path):
    with windows_desktop(tmp_path, 2) as desktop:
        yield desktop


def new_probe(desktop, **options):
    return Probe(desktop, scale=1, runner=VISIBLE, stderr=subprocess.PIPE, **options)  # it cannot start on a file


def windowed_probe(desktop):
    probe = new_probe(desktop)
    wait_for_card(desktop, WINDOW)
    wait_for(lambda: probe.heard(Focus), "the focus")
    return probe


def let_pass(probe, ticks):
    end = probe.ask("application.ticks") + ticks
    wait_for(lambda: probe.ask("application.ticks") > end)


def test_every_colour_and_click_is_exact_in_a_window_and_in_full_screen(one_monitor):
    probe = windowed_probe(one_monitor)
    assert_clicks_land(one_monitor, probe, WINDOW)
    probe.ask("host.show_on(host.monitors()[0], fullscreen=True)")
    wait_for_card(one_monitor, WINDOW, black_within=MONITORS["DUMMY0"])
    assert_clicks_land(one_monitor, probe, WINDOW)


def test_a_full_screen_game_on_two_monitors_gives_them_back_and_can_be_returned_to(two_monitors):
    desktop = two_monitors
    other = desktop.open_other_window()
    probe, game = new_probe(desktop, fullscreen=True), desktop.window()

    def second_monitor():
        return part(desktop.screenshot(), MONITORS["DUMMY1"])

    for _ in range(2):
        wait_for(lambda: not second_monitor().any(), "the cover")
        let_pass(probe, 120)
        wait_for_card(desktop, WINDOW, black_within=MONITORS["DUMMY0"])
        assert not second_monitor().any()
        assert probe.heard(Focus)[-1] == Focus(active=True)
        desktop.run("xdotool", "windowactivate", other)
        wait_for(lambda: np.all(second_monitor() == WALLPAPER), "the wallpaper")
        let_pass(probe, 30)
        desktop.run("xdotool", "windowactivate", game)


def test_the_systems_cursor_stays_hidden_after_a_click_back_and_after_a_cover_closes(two_monitors):
    desktop = two_monitors
    other, probe = desktop.open_other_window(), windowed_probe(desktop)

    def cursor():
        let_pass(probe, 10)
        return desktop.run(*OTHER_PROGRAM, "cursor").strip()

    desktop.run("xdotool", "windowactivate", other)
    wait_for(lambda: probe.heard(Focus)[-1] == Focus(active=False))
    desktop.click(WINDOW.centre)
    wait_for(lambda: probe.heard(MouseUp))
    assert cursor() == "hidden"
    for shown in (True, False):
        probe.ask(f"host.label_monitors({shown})")
        assert cursor() == "hidden"
    probe.ask("host.show_on(host.monitors()[0], fullscreen=True)")
    wait_for_card(desktop, WINDOW, black_within=MONITORS["DUMMY0"])
    desktop.point_at(Point(100, 100))
    assert cursor() == "shown"


@pytest.mark.parametrize(
    ("layout", "presses", "expected"),
    [
        ("us,ru", ["Caps_Lock", D, f"{CTRL}+{COMMA}", f"{CTRL}+{D}"], [("d", False), (",", True), ("d", True)]),
        ("de", [f"{CTRL}+{SHIFT}+{SEVEN}"], [("/", True)]),
        ("fr", [ONE, FIVE], [("1", False), ("5", False)]),
    ],
)
def test_shortcuts_work_on_other_layouts(one_monitor, layout, presses, expected):
    """Wine gives the right scan code only for a key that types ASCII on the first layout."""
    one_monitor.run("setxkbmap", layout, "-option", "grp:caps_toggle")
    one_monitor.press("Shift_L")  # X takes up a new layout at the next key
    probe = windowed_probe(one_monitor)
    one_monitor.press(*presses)
    assert [(press.shortcut, press.command) for press in typed(probe, len(expected))] == expected


def test_a_held_key_repeats_and_a_dropped_file_is_opened(one_monitor):
    probe = windowed_probe(one_monitor)
    one_monitor.run("xdotool", "keydown", "space")
    assert typed(probe, 3)[:3] == [KeyDown(" "), KeyDown(" ", repeat=True), KeyDown(" ", repeat=True)]
    one_monitor.run("xdotool", "keyup", "space")
    record = one_monitor.folder / "a game.eternity"
    record.touch()
    one_monitor.environment["PYTHONPATH"] = str(desktops.ROOT)
    assert one_monitor.drop(one_monitor.window(), {"text/uri-list": f"{record.as_uri()}\r\n".encode()})
    assert wait_for(lambda: probe.heard(OpenRequested))[0].path.name == record.name


def test_the_game_goes_on_while_windows_keeps_the_loop_for_the_windows_menu(one_monitor):
    """As it does for a drag of the title bar, which Wine leaves to the window manager."""
    probe, user32 = windowed_probe(one_monitor), "module('ctypes').windll.user32"
    probe.ask(f"{user32}.PostMessageW(host._native._hwnd, 0x112, 0xF101, 32)")  # WM_SYSCOMMAND: Alt-Space
    let_pass(probe, 60)
    assert probe.ask("getattr(host._native, '_moving', False)")


@pytest.fixture
def game(one_monitor, tmp_path, monkeypatch):
    """The real command at a table, and the folder that it records in."""
    User(**PREFERENCES)
    games = home().games
    one_monitor.start(*VISIBLE, "remake", *ARGUMENTS, "--scale", 1, **PIPES)
    monkeypatch.setenv("ETERNITY_HOME", str(tmp_path / "twin"))
    return Twin(one_monitor), games


def test_a_shutdown_keeps_the_turn_in_progress(one_monitor, game):
    twin, games = game
    twin.play("draw")
    one_monitor.run(*OTHER_PROGRAM, "shut_down")
    assert [list(Match.load(record).actions) for record in games.glob("*.eternity")] == [["draw"]]


def test_an_autosave_that_another_program_holds_is_written_later_with_no_alert(one_monitor, game):
    twin, games = game
    twin.play("draw")
    twin.play("pass")
    (record,) = games.glob("*.eternity")
    scanner = one_monitor.start(*OTHER_PROGRAM, "hold", f"Z:{record}", **PIPES)
    assert scanner.stdout.readline().strip() == b"held"
    before = Match.load(record).actions
    twin.play("draw")
    twin.play("pass")  # the twin shows no alert, so neither does the window
    assert Match.load(record).actions == before
    scanner.communicate()
    wait_for(lambda: Match.load(record).actions == twin.match.actions, "the record to catch up")


def test_the_file_dialogs_leave_out_hidden_folders(one_monitor):
    listing = (
        "import ctypes, pathlib; from remake.toolbox.dialogs.folders import contents\n"
        "here = pathlib.Path('folders'); [(here / name).mkdir(parents=True) for name in ('Plain', 'Secret')]\n"
        "ctypes.windll.kernel32.SetFileAttributesW(str(here / 'Secret'), 2); print(contents(here))"
    )
    listed = one_monitor.run(*wine.PYTHON, "-c", listing)
    assert "Plain" in listed
    assert "Secret" not in listed


def test_the_bundles_installer_gives_records_to_the_game_and_takes_them_back(one_monitor):
    folder = one_monitor.folder / "my games"
    folder.mkdir()
    bundle.finish_for_windows(folder)

    def command_after(*arguments):
        installer = PureWindowsPath(f"Z:{folder}/Install.cmd")
        one_monitor.start("wine", "cmd", "/c", installer, *arguments, **PIPES).communicate(b"\n")
        key = r"HKCU\Software\Classes\Eternity.Record\shell\open\command"
        return one_monitor.run("wine", "reg", "query", key, check=False)

    assert r'\my games\Eternity.exe" "%1"' in command_after()
    assert "Eternity.exe" not in command_after("--remove")
