"""The monkey of `tools/monkey.py` has no window. This one works a real window, and so can resize it and leave it."""

import random
import subprocess
import sys

import pytest

from tests.rig.desktops import MONITORS, ROOT

# A bomb alert would hide a fault from the monkey, so the log is told on leaving the cage.
CAGED_GAME = """
import sys, remake.cli, remake.storage.folders, tools.monkey
with tools.monkey.caged():
    status, log = remake.cli.main(sys.argv[1:]), remake.storage.folders.home().log
    sys.exit(log.read_text() if log.exists() else status)
"""
OPENINGS = {
    "main menu": [],
    "eternity": ["play", "--seed", "1"],
    "eternal": ["play", "--game", "eternal", "--seed", "1"],
    "replay": ["replay", ROOT / "tests/corpus/eternity-four.eternity"],
}
KEYS = "Return Return space d d p h a l 1 Tab Left Right Down Caps_Lock ctrl+f alt+Return ctrl+m ctrl+p ctrl+comma"


def gesture(chance, window, other):
    here, there = ([chance.randrange(side) for side in MONITORS["DUMMY0"][2:]] for _ in range(2))
    leaving = chance.choice((["windowactivate", other], ["windowminimize", window]))
    return chance.choice(
        [
            *[["mousemove", *here, "click", "--delay", 0, chance.choice((1, 1, 1, 1, 4, 5))]] * 3,
            *[["key", chance.choice(KEYS.split())]] * 3,
            ["mousemove", *here, "mousedown", 1, "mousemove", *there, "mouseup", 1],
            ["mousemove", *here, chance.choice(("mousedown", "mouseup")), 1],
            ["windowsize", window, 1 + chance.randrange(1900), 1 + chance.randrange(1060)],
            ["windowmove", window, chance.randrange(-200, 3400), chance.randrange(600)],
            [*leaving, "sleep", chance.choice((0.05, 0.3)), "windowactivate", window],
            ["sleep", chance.choice((0.02, 0.1, 0.3))],
        ]
    )


def let_loose(desktop, arguments, seed, gestures):
    """Returns how many gestures the game got before the monkey stopped, or happened to choose Quit."""
    chance, other = random.Random(seed), desktop.open_other_window()
    game = desktop.start(sys.executable, "-c", CAGED_GAME, *arguments, "--windowed", stderr=subprocess.PIPE, text=True)
    window, made = desktop.window(), 0
    while made < gestures and game.poll() is None:
        desktop.run("xdotool", *gesture(chance, window, other), check=False)
        made += 1
    game.terminate()  # which asks it to quit, so a game that hangs is found out
    _, complaints = game.communicate(timeout=60)
    assert (game.returncode, complaints) == (0, "")
    return made


@pytest.mark.parametrize("opening", OPENINGS)
def test_the_game_survives_a_monkey_that_also_resizes_and_leaves_its_window(three_monitors, opening):
    assert let_loose(three_monitors, OPENINGS[opening], seed=opening, gestures=60) > 0
