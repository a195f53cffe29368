"""The choice of monitor, on a bare machine."""

from dataclasses import replace

import pytest

from remake.app.display import Display, LaunchOptions, find_again
from remake.screens.dialogs.monitor_chooser import MonitorChooser
from remake.storage.folders import home
from remake.storage.preferences import PreferenceFile
from remake.toolbox.desktop import Desktop
from remake.toolbox.events import Key, MonitorsChanged
from remake.toolbox.machine import BareMachine, Monitor, Scaling
from tools.driver import Driver

LEFT = Monitor(1, "Sony", -1280, 0, 1280, 1024)
MAIN = Monitor(2, "Built-in", 0, 0, 1920, 1080, is_main=True)
RIGHT = Monitor(3, "Radius", 1920, -200, 1080, 1920)


class Launch:
    def __init__(self, monitors=(LEFT, MAIN, RIGHT), **launch_options):
        self.machine = BareMachine(monitors)
        self.desktop = Desktop(self.machine, lambda: True)
        self.user = Driver(self.desktop)
        self.display = Display(
            self.desktop, self.machine, PreferenceFile(home().preferences), LaunchOptions(**launch_options)
        )
        self.went_on = []
        self.display.launch(lambda: self.went_on.append(True))

    @property
    def is_asking(self):
        return isinstance(self.desktop.active_window, MonitorChooser)

    @property
    def place(self):
        return self.machine.monitor, self.machine.fullscreen

    def point(self, monitor):
        chooser = self.desktop.active_window
        return chooser.map.places()[monitor].centre.moved(*chooser.rect.origin)

    def attach(self, *monitors):
        self.machine.attached = monitors
        self.display.monitors_changed()
        self.user.send(MonitorsChanged())


def save(**fields):
    PreferenceFile(home().preferences).change(**fields)


def test_the_first_launch_asks_in_a_window_and_the_second_remembers():
    first = Launch()
    assert (first.is_asking, first.machine.labelled, first.place, first.went_on) == (True, True, (MAIN, False), [])
    first.user.click(first.point(RIGHT))
    first.user.press(Key.RETURN)
    assert (first.machine.labelled, first.place, first.went_on) == (False, (RIGHT, True), [True])
    second = Launch()
    assert (second.is_asking, second.place, second.went_on) == (False, (RIGHT, True), [True])


@pytest.mark.parametrize(("keys", "monitor"), [(["1"], LEFT), ([Key.RIGHT], RIGHT), ([Key.UP] * 2, RIGHT), ("9", MAIN)])
def test_keys_select_a_monitor(keys, monitor):
    launch = Launch()
    launch.user.type(keys)
    launch.user.click("In a Window")
    assert launch.place == Launch().place == (monitor, False)


def test_a_double_click_takes_a_monitor_over():
    launch = Launch()
    launch.user.double_click(launch.point(LEFT))
    assert launch.place == (LEFT, True)


def test_cancel_goes_on_in_the_window_and_decides_nothing():
    launch = Launch()
    launch.user.type(["1", Key.ESCAPE])
    assert (launch.place, launch.went_on, launch.machine.labelled) == ((MAIN, False), [True], False)
    assert Launch().is_asking


def test_one_monitor_means_a_window_until_the_player_switches():
    save(scaling=Scaling.CRT)
    launch = Launch([MAIN])
    assert (launch.is_asking, launch.place, launch.machine.scaling) == (False, (MAIN, False), Scaling.CRT)
    launch.display.toggle_fullscreen()
    assert launch.place == Launch([MAIN]).place == (MAIN, True)


@pytest.mark.parametrize(
    ("launch_options", "place"),
    [({"monitor": 1}, (LEFT, True)), ({"fullscreen": False}, (RIGHT, False))],
)
def test_flags_overrule_the_saved_choice_for_one_launch(launch_options, place):
    assert not Launch(**launch_options).is_asking
    save(monitor=RIGHT, fullscreen=True)
    assert Launch(**launch_options).place == place
    assert Launch().place == (RIGHT, True)


def test_a_missing_monitor_is_stood_in_for_and_not_forgotten():
    save(monitor=RIGHT, fullscreen=True)
    launch = Launch([LEFT, MAIN])
    assert (launch.is_asking, launch.place) == (False, (MAIN, True))
    moved = replace(RIGHT, number=1, x=-1080)
    launch.attach(moved, MAIN)
    assert launch.place == (moved, True)
    launch.attach(MAIN)
    assert launch.place == (MAIN, True)
    assert Launch().place == (RIGHT, True)


def test_twins_are_told_apart_by_their_place():
    twins = [Monitor(1, "Dell", 0, 0, 800, 600, is_main=True), Monitor(2, "Dell", 800, 50, 800, 600)]
    assert find_again(Monitor(1, "Dell", 900, 0, 800, 600), twins) == twins[1]


def test_the_open_chooser_follows_the_monitors():
    launch = Launch()
    launch.user.press("3")
    launch.attach(LEFT, MAIN)
    launch.user.press(Key.RETURN)
    assert launch.place == (MAIN, True)


def test_a_wall_of_monitors_keeps_its_arrangement_inside_the_map():
    wall = [Monitor(n + 1, "A very long name " * 4, n // 3 * 1920, n % 3 * 1080, 1920, 1080) for n in range(48)]
    launch = Launch(wall)
    launch.desktop.balloons = True
    chart = launch.desktop.active_window.map
    places = chart.places()
    assert all(chart.rect.overlap(case) == case for case in places.values())
    assert sorted(places, key=lambda monitor: places[monitor].origin) == wall
    assert launch.user.balloon(launch.point(wall[47])).startswith("Monitor 48: 1920 × 1080")


def test_a_monitor_can_be_chosen_from_the_screens_text():
    launch = Launch()
    (choice,) = launch.user.front.map.describe()
    choice.act(choice.options.index("Monitor 3: 1080 × 1920, Radius"))
    launch.user.click("Full Screen")
    assert launch.machine.monitor == RIGHT
