"""The real command in a real window."""

import contextlib
import json
import os
import signal
import subprocess
import sys
from functools import partial

import pytest
from PIL import Image

from remake import Match, computer
from remake.storage.folders import home
from remake.storage.preferences import LastSetup
from tests.rig.desktops import ROOT, wait_for
from tests.rig.twin import ARGUMENTS, PREFERENCES, Twin
from tools.browsers.bare_page import BarePage
from tools.user import User


def test_the_window_shows_what_the_bare_surface_does_and_a_kill_loses_no_turn(virtual_screen, tmp_path, monkeypatch):
    User(**PREFERENCES)
    games, process = home().games, virtual_screen.launch(*ARGUMENTS)
    monkeypatch.setenv("ETERNITY_HOME", str(tmp_path))
    twin, adviser = Twin(virtual_screen), computer("eternity", "average")
    assert (twin.picture.width, twin.picture.height) == (1280, 960)
    while twin.match.state.turn < 9:
        twin.play(adviser.choose(twin.match.view("fire")))

    process.kill()
    (record,) = games.iterdir()
    assert Match.load(record).actions == twin.match.actions
    assert {action.split()[0] for action in twin.match.actions} >= {"draw", "energy", "move"}


def test_a_log_out_keeps_the_turn_in_progress(virtual_screen, tmp_path, monkeypatch):
    User(**PREFERENCES)
    games, process = home().games, virtual_screen.launch(*ARGUMENTS, "--scale", 1, stderr=subprocess.DEVNULL)
    monkeypatch.setenv("ETERNITY_HOME", str(tmp_path))
    Twin(virtual_screen).play("draw")
    virtual_screen.server.terminate()
    process.wait()
    virtual_screen.server.wait()
    assert [list(Match.load(record).actions) for record in games.glob("*.eternity")] == [["draw"]]


def test_a_friend_joins_a_game_that_the_window_hosts(virtual_screen):
    User(last_setups={"eternity": LastSetup({"fire": "human", "air": "friend"})})
    virtual_screen.launch("--mute")
    virtual_screen.point_at(virtual_screen.rect_of(virtual_screen.window()).centre)
    wait_for(lambda: virtual_screen.press("ctrl+n", "Return") or list(home().links.glob("*.json")))
    links = json.loads(next(home().links.glob("*.json")).read_text())
    with contextlib.closing(BarePage(f"http://127.0.0.1:{links['port']}/#{links['keys']['air']}")) as page:
        wait_for(lambda: page.read(0.1) or page.frames)
        assert page.pixels.any()


def test_command_q_quits(virtual_screen):
    process = virtual_screen.launch("--mute")
    virtual_screen.point_at(virtual_screen.rect_of(virtual_screen.window()).centre)
    wait_for(lambda: virtual_screen.press("ctrl+q") or process.poll() is not None)
    assert process.returncode == 0


def test_ctrl_c_exits_as_an_interrupted_program_does(virtual_screen):
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job inherits it as ignored
    process = virtual_screen.launch("--mute", stderr=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c)
    virtual_screen.window()
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=60)[1] == "eternity: interrupted\n"
    assert process.returncode == 130


@pytest.mark.parametrize(("arguments", "cause"), [([], "needs OpenGL 3.3"), (["notes.eternity"], "not a record")])
def test_a_bundle_that_cannot_open_its_window_shows_a_dialog_and_writes_the_log(virtual_screen, arguments, cause):
    folder = virtual_screen.folder
    (folder / "notes.eternity").write_text("milk, eggs")
    (folder / "zenity").write_text('#!/bin/sh\necho "$@" >draft && mv draft dialog')
    (folder / "zenity").chmod(0o755)
    virtual_screen.environment |= {"MESA_GL_VERSION_OVERRIDE": "2.1", "PATH": f"{folder}:{os.environ['PATH']}"}
    bundle = "import sys, remake.cli; sys.frozen = True; sys.exit(remake.cli.main())"
    assert virtual_screen.start(sys.executable, "-c", bundle, *arguments, stderr=subprocess.DEVNULL).wait() == 1
    wait_for((folder / "dialog").exists, "the dialog")
    assert cause in (folder / "dialog").read_text()
    assert str(home().log) in (folder / "dialog").read_text()
    assert cause in home().log.read_text()


def without_display(*arguments):
    """As on a Linux machine with no X server, whatever this one is."""
    program = (
        "import sys, remake.cli, remake.hosts.desktop\n"
        "def absent(): raise remake.hosts.desktop.NoDisplay\n"
        "if sys.platform != 'linux': remake.hosts.desktop.list_monitors = absent\n"
        "sys.exit(remake.cli.main())"
    )
    variables = {name: value for name, value in os.environ.items() if "DISPLAY" not in name} | {"PYTHONUTF8": "1"}
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(command, env=variables, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


def test_with_no_display_the_computers_play_and_the_files_are_named():
    result = without_display()
    (record,), (picture,) = home().games.glob("*.eternity"), home().games.glob("*.png")
    assert (result.returncode, result.stderr) == (0, "")
    assert "display" in result.stdout.splitlines()[0]
    assert f"{Match.load(record).winners[0].title()} rules the day!" in result.stdout
    assert str(record) in result.stdout
    assert str(picture) in result.stdout
    with Image.open(picture) as image:
        assert image.size == (640, 480)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["play"], 1, "display"),
        (["replay", "tests/corpus/eternity-two.eternity"], 1, "display"),
        (["replay", "tests/corpus/eternity-two.eternity", "--turn", 99999], 2, "past the end"),
        (["pyproject.toml"], 1, "not a record"),
        (["replay", "missing.eternity"], 1, "missing.eternity"),
    ],
)
def test_a_window_that_cannot_open_says_why_in_a_line_or_two(arguments, status, cause):
    result = without_display(*arguments)
    assert result.returncode == status
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) <= 2
