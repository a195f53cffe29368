"""The real command on three monitors, judged by screenshots of the whole desktop."""

import json
import subprocess
import sys
from functools import cache

import numpy as np

from remake.app.display import LaunchOptions
from remake.app.owner import owners_app
from remake.hosts.desktop.labels import label, label_rect
from remake.storage.folders import home
from remake.storage.preferences import PreferenceFile
from remake.toolbox.graphics.colours import unpack
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.machine import BareMachine, Monitor
from tests.rig.desktops import MONITORS, WALLPAPER, on_desktop, part, wait_for
from tools.driver import Driver

ONE, TWO, THREE = ALL = [
    Monitor(number, name, *rect.origin, rect.width, rect.height, is_main=number == 1)
    for number, (name, rect) in enumerate(MONITORS.items(), 1)
]
FIRST_MENUS = Rect(0, 0, 100, 20)  # the same on every screen with no dialog


def twin(monitors=(ONE,)):
    """The same application on a bare surface, which tells what the real one should show, and where."""
    app = owners_app(BareMachine(monitors), home(), LaunchOptions())
    app.launch()
    driver = Driver(app)
    driver.settle()
    return driver


@cache
def main_menu():
    return twin().picture()


def picture_on(monitor):
    scale = 1 if monitor.width < 1280 else 2
    return Rect.around(monitor.bounds.centre, 640 * scale, 480 * scale)


def shows(screenshot, place, pixels, within=None):
    """Whether a place on the desktop holds these pixels, enlarged; or just one rectangle of them."""
    scale = place.width // pixels.shape[1]
    within = within or Rect(0, 0, *pixels.shape[::-1])
    seen = part(part(screenshot, place), Rect(*(edge * scale for edge in within)))
    return np.array_equal(seen, unpack(part(pixels, within)).repeat(scale, 0).repeat(scale, 1))


def is_given_back(screenshot, *monitors):
    return all((part(screenshot, monitor.bounds)[300:-20, 20:-20] == WALLPAPER).all() for monitor in monitors)


def wait_for_full_screen(desktop, monitor, among=ALL):
    expected, picture = main_menu(), picture_on(monitor)

    def taken_over():
        screenshot = desktop.screenshot().copy()
        if not shows(screenshot, picture, expected, FIRST_MENUS):
            return False
        part(screenshot, picture)[...] = 0
        return not any(part(screenshot, each.bounds).any() for each in among)

    wait_for(taken_over, f"full screen on {monitor}")


def wait_for_window(desktop, monitor, size):
    expected = main_menu()

    def windowed():
        place, screenshot = desktop.rect_of(desktop.window()), desktop.screenshot()
        corner = monitor.bounds.inset(2)
        return (
            (place.width, place.height) == size
            and monitor.bounds.overlap(place) == place
            and shows(screenshot, place, expected, FIRST_MENUS)
            and tuple(screenshot[corner.bottom, corner.left]) == WALLPAPER
            and is_given_back(screenshot, *(each for each in ALL if each != monitor))
        )

    wait_for(windowed, f"a window on {monitor}")


def wait_for_dialog(desktop, picture, driver):
    expected, dialog = driver.picture(), driver.front.rect
    wait_for(lambda: shows(desktop.screenshot(), picture, expected, dialog), "the dialog")


def wait_for_numbers(desktop):
    def numbered():
        screenshot = desktop.screenshot()
        return all(shows(screenshot, label_rect(each.bounds), label(each.number).pixels) for each in ALL)

    wait_for(numbered, "each monitor's number")


def start(desktop, *arguments):
    desktop.point_at(Point(0, 0))  # off the picture, where the game would draw a cursor
    return desktop.launch("--mute", *arguments)


def quit_game(desktop, game):
    desktop.press("ctrl+q")
    assert game.wait(timeout=30) == 0
    wait_for(lambda: is_given_back(desktop.screenshot(), *ALL), "the bare desktop")


def save_choice(monitor):
    PreferenceFile(home().preferences).change(monitor=monitor, fullscreen=True)


def test_the_first_launch_asks_the_second_remembers_and_the_preferences_reset(three_monitors):
    desktop, first = three_monitors, twin(ALL)
    game = start(desktop)
    wait_for_dialog(desktop, picture_on(ONE), first)
    wait_for_numbers(desktop)
    chooser = first.front
    desktop.click(on_desktop(picture_on(ONE), chooser.map.places()[TWO].centre.moved(*chooser.rect.origin)))
    desktop.click(on_desktop(picture_on(ONE), first.point("Full Screen")))
    wait_for_full_screen(desktop, TWO)
    quit_game(desktop, game)

    game, second = start(desktop), twin()
    wait_for_full_screen(desktop, TWO)
    second.press(",", command=True)
    desktop.press("ctrl+comma")
    wait_for_dialog(desktop, picture_on(TWO), second)
    desktop.click(on_desktop(picture_on(TWO), second.point("Forget the chosen monitor")))
    desktop.press("Return")
    wait_for_full_screen(desktop, TWO)
    quit_game(desktop, game)

    start(desktop)
    wait_for_dialog(desktop, picture_on(ONE), twin(ALL))
    wait_for_numbers(desktop)


def test_a_running_game_moves_to_each_monitor_in_turn_and_into_a_window(three_monitors):
    desktop, current = three_monitors, ONE
    save_choice(current)
    start(desktop)
    wait_for_full_screen(desktop, current)
    menus = twin()
    title = next(cell for menu, cell in menus.desktop.menu_bar.cells() if menu.title == "Game").centre
    menus.click(title)
    box = menus.desktop.open_menu.box
    item = box.row([item.text for item in box.items].index("Choose Monitor…")).centre
    for monitor in (THREE, TWO, ONE):
        places = (on_desktop(picture_on(current), point) for point in (title, item))
        desktop.drag(*places)
        wait_for_numbers(desktop)
        desktop.press(f"0x003{monitor.number}", "Return")  # by symbol, since xdotool takes a digit for a key code
        wait_for_full_screen(desktop, current := monitor)
    desktop.press("ctrl+f")
    wait_for_window(desktop, ONE, (1280, 960))
    assert not PreferenceFile(home().preferences).current.fullscreen
    desktop.press("alt+Return")
    wait_for_full_screen(desktop, ONE)


def test_the_game_outlives_its_monitor_and_finds_it_again_elsewhere(three_monitors):
    desktop = three_monitors
    save_choice(TWO)
    game = start(desktop)
    wait_for_full_screen(desktop, TWO)
    desktop.unplug(TWO.name)
    wait_for_full_screen(desktop, ONE, among=[ONE, THREE])
    game.kill()
    wait_for(lambda: is_given_back(desktop.screenshot(), ONE, THREE), "the bare desktop")

    start(desktop)
    wait_for_full_screen(desktop, ONE, among=[ONE, THREE])
    moved = Monitor(3, TWO.name, 4224, 0, 1280, 1024)
    desktop.plug(moved.name, moved.bounds)
    wait_for_full_screen(desktop, moved, among=[ONE, THREE, moved])


def test_black_monitors_leave_the_keyboard_alone_and_go_when_the_player_does(three_monitors):
    desktop = three_monitors
    other = desktop.open_other_window()
    start(desktop, "--fullscreen", "--monitor", 2)
    wait_for_full_screen(desktop, TWO)
    window = desktop.window()
    desktop.click(desktop.rect_of(other).centre)
    desktop.click(THREE.bounds.centre)
    assert desktop.focused_window() == window

    desktop.run("xdotool", "windowactivate", other)
    wait_for(lambda: is_given_back(desktop.screenshot(), *ALL), "the monitors to be given back")
    desktop.run("xdotool", "windowactivate", window)
    wait_for_full_screen(desktop, TWO)
    assert desktop.focused_window() == window


def test_flags_place_the_window_for_one_launch(three_monitors):
    save_choice(THREE)
    before = home().preferences.read_bytes()
    game = start(three_monitors, "--windowed", "--monitor", 2, "--scale", 1)
    wait_for_window(three_monitors, TWO, (640, 480))
    three_monitors.press("alt+F4")  # as the close box does
    assert game.wait(timeout=30) == 0
    assert home().preferences.read_bytes() == before


def test_monitors_are_listed_with_mirrors_as_one_and_a_wrong_number_lists_them_too(three_monitors):
    def listed():
        return json.loads(three_monitors.run(sys.executable, "-m", "remake", "monitors", "--json"))

    facts = [{fact: getattr(each, fact) for fact in ("number", "name", "x", "y", "width", "height")} for each in ALL]
    assert listed() == facts
    refused = three_monitors.launch("--monitor", 4, stderr=subprocess.PIPE, text=True)
    complaint = refused.communicate()[1]
    assert all(name in complaint for name in MONITORS)
    assert refused.returncode == 2
    three_monitors.run("xrandr", "--output", THREE.name, "--same-as", ONE.name)
    assert listed() == facts[:2]
