"""Keys, Caps Lock and the clipboard, in a real window."""

import signal
import subprocess

import pytest

from remake.toolbox.events import CapsLock, Focus, Key, KeyDown
from tests.rig.desktops import wait_for
from tests.rig.probe import Probe

# Key codes name places on the keyboard, whatever the layout. These are their US names.
Q, S, COMMA, BRACKET, E, CTRL, SHIFT = "24", "39", "59", "34", "26", "37", "50"
D, ONE, TWO, FIVE, SEVEN, SLASH, ALT_GR = "40", "10", "11", "14", "16", "61", "108"


def focused_probe(desktop):
    probe = Probe(desktop, scale=1)
    wait_for(lambda: probe.heard(Focus), "the focus")
    return probe


def typed(probe, count):
    wait_for(lambda: len(probe.heard(KeyDown)) >= count, f"{count} keys")
    return probe.heard(KeyDown)


def test_each_press_is_one_event_with_its_modifiers(virtual_screen):
    keys = {
        "d": KeyDown("d"),
        "shift+d": KeyDown("D", shift=True),
        "space": KeyDown(" "),
        "Escape": KeyDown(Key.ESCAPE),
        "KP_Enter": KeyDown(Key.RETURN),
        "alt+Return": KeyDown(Key.RETURN, option=True),
        "shift+Tab": KeyDown(Key.TAB, shift=True),
        "ctrl+shift+s": KeyDown("s", command=True, shift=True),
        "ctrl+period": KeyDown(".", command=True),
        "ctrl+Up": KeyDown(Key.UP, command=True),
    }
    probe = focused_probe(virtual_screen)
    virtual_screen.press(*keys)
    assert typed(probe, len(keys)) == list(keys.values())


@pytest.mark.parametrize(
    ("layout", "presses", "expected"),
    [
        (
            "fr",
            [Q, f"{CTRL}+{Q}", f"{CTRL}+{SHIFT}+{COMMA}", BRACKET, E],
            [KeyDown("a"), KeyDown("a", command=True), KeyDown(".", command=True, shift=True), KeyDown("ê")],
        ),
        ("ru", [S, f"{CTRL}+{S}"], [KeyDown("ы"), KeyDown("s", command=True)]),
        ("ru", [f"{CTRL}+{COMMA}", f"{CTRL}+{SLASH}"], [KeyDown(",", command=True), KeyDown("/", command=True)]),
        ("gr", [f"{CTRL}+{Q}"], [KeyDown("q", command=True)]),  # it types a semicolon
        ("de", [f"{CTRL}+{SHIFT}+{SEVEN}"], [KeyDown("/", command=True, shift=True)]),
    ],
)
def test_keys_follow_the_layout_and_shortcuts_work_in_any_script(virtual_screen, layout, presses, expected):
    virtual_screen.environment["LC_ALL"] = "C.UTF-8"
    virtual_screen.run("setxkbmap", layout)
    probe = focused_probe(virtual_screen)
    virtual_screen.press(*presses)
    assert typed(probe, len(expected)) == expected


@pytest.mark.parametrize(
    ("layout", "presses", "characters", "shortcuts"),
    [("ru", [D, f"{SHIFT}+{D}"], "вВ", "dd"), ("fr", [ONE, TWO, Q, f"{ALT_GR}+{FIVE}"], "&éa[", "12a[")],
)
def test_a_key_types_its_own_character_and_stands_for_a_latin_one(
    virtual_screen, layout, presses, characters, shortcuts
):
    virtual_screen.environment["LC_ALL"] = "C.UTF-8"
    virtual_screen.run("setxkbmap", layout)
    probe = focused_probe(virtual_screen)
    virtual_screen.press(*presses)
    heard = typed(probe, len(presses))
    assert "".join(press.key for press in heard) == characters
    assert "".join(press.shortcut for press in heard) == shortcuts
    assert not any(press.repeat for press in heard)


def test_text_and_arrows_repeat_and_nothing_sticks_after_a_change_of_focus(virtual_screen):
    probe = focused_probe(virtual_screen)
    window = virtual_screen.window()
    virtual_screen.run("xdotool", "keydown", "x")
    assert typed(probe, 3)[:3] == [KeyDown("x"), KeyDown("x", repeat=True), KeyDown("x", repeat=True)]
    virtual_screen.run("xdotool", "keyup", "x", "keydown", "Left")
    wait_for(lambda: probe.heard(KeyDown)[-3:] == [KeyDown(Key.LEFT, repeat=True)] * 3, "the arrow to repeat")

    other = virtual_screen.open_other_window()
    virtual_screen.run("xdotool", "windowfocus", other, "keyup", "Left", "windowfocus", window)
    wait_for(lambda: probe.heard(Focus)[-2:] == [Focus(False), Focus(True)], "the focus to come back")
    before, tick = len(probe.heard(KeyDown)), probe.ask("application.ticks")
    wait_for(lambda: probe.ask("application.ticks") > tick + 10)
    virtual_screen.press("Left", "Return")
    assert typed(probe, before + 2)[before:] == [KeyDown(Key.LEFT), KeyDown(Key.RETURN)]


def test_caps_lock_is_known_from_before_the_launch_and_without_the_focus(virtual_screen):
    virtual_screen.press("Caps_Lock")
    probe = focused_probe(virtual_screen)
    assert probe.heard(CapsLock) == [CapsLock(True)]
    virtual_screen.run("xdotool", "windowfocus", virtual_screen.open_other_window())
    wait_for(lambda: Focus(False) in probe.heard(Focus))
    virtual_screen.press("Caps_Lock")
    wait_for(lambda: probe.heard(CapsLock) == [CapsLock(True), CapsLock(False)])


def test_long_accented_text_goes_through_the_clipboard_both_ways(virtual_screen):
    probe, line = Probe(virtual_screen), "“Éternité” ⌘ 12345\n"
    assert probe.ask("host.read_clipboard()") == ""
    probe.ask(f"host.write_clipboard({line!r} * 5000)")
    assert probe.ask("host.read_clipboard()") == line * 5000
    assert virtual_screen.run("xclip", "-selection", "clipboard", "-o") == line * 5000

    file = virtual_screen.folder / "copied.txt"
    for count in (5001, 100_000):  # the second is so long that it comes in pieces
        file.write_text(text := line * count, encoding="utf-8")
        owner = virtual_screen.start("xclip", "-quiet", "-selection", "clipboard", file, stderr=subprocess.DEVNULL)
        wait_for(lambda text=text: probe.ask("host.read_clipboard()") == text, "the pasted text")

    owner.send_signal(signal.SIGSTOP)
    try:
        assert probe.ask("host.read_clipboard()") == ""
    finally:
        owner.send_signal(signal.SIGCONT)
