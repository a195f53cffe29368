import pytest

from remake.screens.dialogs.preferences import open_preferences
from remake.storage.folders import home
from remake.storage.preferences import PreferenceFile, Preferences, Speed
from remake.toolbox.appearance.current import APPEARANCES, DEFAULT_APPEARANCE, appearance, use_appearance
from remake.toolbox.desktop import Desktop
from remake.toolbox.events import Key
from remake.toolbox.machine import BareMachine, Scaling
from tools.driver import Driver

BOXES = ("Use the system’s volume", "Forget the chosen monitor", "Sticky menus", "Tips while playing")
BOXES += ("A world that moves", "Play forced steps for me", "Tutor")


@pytest.fixture
def machine():
    return BareMachine()


@pytest.fixture
def user(machine):
    file = PreferenceFile(home().preferences)
    file.change(monitor=machine.monitor, tips=False, tips_seen=("draw",))
    desktop = Desktop(machine, lambda: True)
    open_preferences(desktop, machine, file)
    yield Driver(desktop)
    use_appearance(DEFAULT_APPEARANCE)


def saved():
    return PreferenceFile(home().preferences).current


def change_everything(user):
    user.pick("Volume:", "2")
    user.pick("Music:", "All")
    user.pick("Style:", "System 7.5")
    for label in (*BOXES, "Fastest", "Picture tube"):
        user.click(label)


def test_ok_keeps_everything(user, machine):
    change_everything(user)
    user.press(Key.RETURN)
    assert saved() == Preferences(
        2,
        True,
        Speed.FASTEST,
        sticky_menus=False,
        scaling="crt",
        auto_forced=True,
        music="all",
        appearance="system7",
        moving_world=False,
        tutor=True,
    )
    assert (machine.scaling, appearance()) == (Scaling.CRT, APPEARANCES["system7"])


def test_cancel_discards_everything_even_what_was_tried_out(user, machine):
    before = saved()
    change_everything(user)
    assert (machine.scaling, machine.sounds) == (Scaling.CRT, ["beep", "beep"])
    assert appearance() is APPEARANCES["system7"]
    user.press(Key.ESCAPE)
    assert (saved(), machine.scaling, appearance()) == (before, Scaling.WHOLE, APPEARANCES["platinum"])


def test_ok_alone_forgets_neither_the_monitor_nor_the_tips(user):
    before = saved()
    user.click("OK")
    assert saved() == before


def test_silence_is_tried_out_silently(user, machine):
    user.pick("Volume:", "0 (silent)")
    user.click("OK")
    assert (saved().volume, machine.sounds) == (0, [])


def test_the_volume_rests_while_the_systems_is_used(user):
    user.click("Use the system’s volume")
    user.click("Volume:")
    assert not user.desktop.menu_is_open
    user.click("Use the system’s volume")
    user.click("Volume:")
    assert user.desktop.menu_is_open


def test_every_control_has_a_balloon(user):
    user.desktop.balloons = True
    controls = [control for control in user.front.controls if control.interactive]
    assert len(controls) == 15
    assert all(user.balloon(control.rect.origin.moved(*user.front.rect.origin).moved(8, 8)) for control in controls)
