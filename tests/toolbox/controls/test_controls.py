import pytest

from remake.toolbox.appearance.current import appearance
from remake.toolbox.controls.buttons import Button
from remake.toolbox.controls.control import Label
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.events import Focus, Key, MouseDown, MouseMoved, MouseUp
from remake.toolbox.graphics.colours import BLACK, unpack
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from tests.toolbox.sampler import BACKDROP, Mac


@pytest.fixture
def mac(each_appearance):
    mac = Mac()
    mac.open_sampler()
    return mac


def pixels_of(mac, rect):
    left, top, right, bottom = rect.moved(*mac.front.rect.origin)
    return mac.picture()[top:bottom, left:right]


def test_the_default_button_and_its_ring_have_their_corners(system7):
    mac = Mac()
    mac.open_sampler()
    rect = mac.find("OK").rect
    assert (rect.width, rect.height) == (59, 20)
    assert (pixels_of(mac, rect.inset(-4)) == BLACK).argmax(axis=1)[:6].tolist() == [5, 3, 2, 1, 1, 0]
    assert (pixels_of(mac, mac.find("Apply").rect) == BLACK).argmax(axis=1)[:4].tolist() == [3, 1, 1, 0]


def test_a_button_is_dark_only_while_the_press_is_inside(mac):
    def is_dark():
        return unpack(pixels_of(mac, mac.find("Apply").rect)).mean() < 150

    inside, looks = mac.point("Apply"), []
    for event in (MouseMoved(inside), MouseDown(inside), MouseMoved(BACKDROP), MouseMoved(inside), MouseUp(inside)):
        mac.send(event)
        looks.append(is_dark())
    assert (looks, mac.done) == ([False, True, False, True, False], ["apply"])


@pytest.mark.parametrize("label", ["Apply", "Sound", "Fast"])
def test_a_release_outside_does_nothing(mac, label):
    mac.drag(label, BACKDROP)
    assert mac.done == []


@pytest.mark.parametrize("label", ["Revert", "Music"])
def test_a_disabled_control_is_grey_and_does_nothing(mac, label):
    rect = mac.find(label).rect
    words = pixels_of(mac, rect.inset(3)._replace(left=rect.left + 16))
    assert set(words.flat) == {appearance().dim, appearance().background}
    mac.click(label)
    assert mac.done == []


def test_a_press_is_dropped_when_the_focus_goes_or_the_control_is_disabled(mac):
    at, button = mac.point("Apply"), mac.find("Apply")
    mac.send(MouseDown(at), Focus(active=False), MouseUp(at), MouseDown(at))
    button.enabled = False
    mac.send(MouseUp(at))
    assert (mac.done, button.pressed) == ([], False)


def test_checkboxes_and_radio_buttons_report_each_change_once(mac):
    for label in ("Sound", "Sound", "Fast", "Fast", "Slow"):
        mac.click(label)
    assert mac.done == [("sound", True), ("sound", False), ("speed", 2), ("speed", 0)]


def test_an_assignment_redraws_only_if_it_changes_something_and_calls_nobody(mac):
    mac.desktop.frame()
    mac.find("Sound").checked = False
    assert mac.desktop.frame() is None
    mac.find("Sound").checked = True
    assert mac.desktop.frame() is not None
    mac.find(Label).text = "Other words"
    assert mac.desktop.frame() is not None
    assert mac.done == []


def test_tab_and_space_work_every_enabled_control(mac):
    tab = Key.TAB
    for key in (tab, Key.DOWN, tab, Key.UP, tab, " ", tab, " ", Key.DOWN, Key.RETURN, tab, " ", tab, " "):
        mac.press(key)
    assert mac.done == [("row", 0), ("speed", 2), ("sound", True), ("colour", 2), "apply", "closed", "cancel"]


def test_the_focus_ring_appears_only_after_tab(mac):
    around = mac.find("OK").rect.inset(-8)
    plain = pixels_of(mac, around)
    mac.front.focus(mac.find("OK"))
    assert (pixels_of(mac, around) == plain).all()
    mac.press(Key.TAB)
    mac.press(Key.TAB, shift=True)
    assert (pixels_of(mac, around) != plain).sum() > 300


def test_a_pop_up_opens_with_its_choice_over_the_box_and_sticks(mac):
    at = mac.point("Colour:")
    mac.click(at)
    box = mac.desktop.open_menu.box
    assert box.row(1).contains(at)
    mac.click(box.row(0).centre)
    assert (mac.done, mac.find(PopUp).selected) == ([("colour", 0)], 0)


def test_escape_closes_a_pop_up_but_not_its_dialog(mac):
    mac.click("Colour:")
    mac.press(Key.ESCAPE)
    mac.run()
    assert (mac.done, mac.desktop.menu_is_open, mac.find(PopUp).pressed) == ([], False, False)


def test_a_pop_up_too_long_for_the_screen_scrolls(mac):
    mac.find(PopUp).options = [str(number) for number in range(80)]
    mac.send(MouseDown(mac.point("Colour:")))
    box = mac.desktop.open_menu.box
    assert box.rect.overlap(SCREEN) == box.rect
    bottom = Point(box.rect.centre.x, box.rect.bottom - 2)
    mac.move(bottom)
    mac.run(200)
    mac.send(MouseUp(bottom))
    mac.settle()
    mac.pick("Colour:", "3")
    assert mac.done == [("colour", 79), ("colour", 3)]


def test_a_screen_holds_controls_and_gets_only_what_they_leave():
    mac = Mac()
    button = mac.screen.add(Button(Rect.sized(100, 100, 60, 20), "Pass", mac.noting("pass")))
    mac.click("Pass")
    assert (mac.done, mac.screen.events) == (["pass"], [MouseMoved(button.rect.centre)])
    button.visible = False
    mac.click(button.rect.centre)
    assert (mac.done, mac.screen.events[-1]) == (["pass"], MouseUp(button.rect.centre))
