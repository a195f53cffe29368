"""Held keys and double clicks."""

import dataclasses

import pytest

from remake.toolbox.controls.buttons import Button
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.events import Key, KeyDown, MouseDown, MouseUp
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.menus.menu import Item, Menu
from remake.toolbox.pointer import DOUBLE_CLICK_TICKS
from remake.toolbox.windows.window import Answer, Kind, Window
from tests.toolbox.sampler import BACKDROP, Mac, NotingScreen


def hold(mac, key, repeats=30, **modifiers):
    first = KeyDown(key, **modifiers)
    for event in (first, *[dataclasses.replace(first, repeat=True)] * repeats):
        mac.send(event)
        mac.run(2)
    mac.settle()


def click_twice(mac, at, apart=8):
    for _ in range(2):
        mac.send(MouseDown(at), MouseUp(at))
        mac.run(apart)
    mac.settle()


def presses(screen):
    return [event for event in screen.events if isinstance(event, KeyDown | MouseDown | MouseUp)]


def endless_alerts(mac):
    alert(mac.desktop, Icon.CAUTION, "Again?", Answer("OK", lambda: (mac.done.append("ok"), endless_alerts(mac))))


@pytest.mark.parametrize("key", [Key.RETURN, Key.ESCAPE])
def test_a_held_key_answers_one_alert(key):
    mac = Mac()
    endless_alerts(mac)
    hold(mac, key)
    assert mac.done == ["ok"]
    hold(mac, key)
    assert mac.done == ["ok", "ok"]


def test_a_held_escape_closes_one_window():
    mac = Mac()
    for _ in range(2):
        mac.desktop.open(Window(100, 100, kind=Kind.DOCUMENT))
    hold(mac, Key.ESCAPE)
    assert len(mac.desktop.windows) == 1


@pytest.mark.parametrize(("label", "done"), [("Apply", ["apply"]), ("Sound", [("sound", True)]), ("Colour:", [])])
def test_a_held_space_works_a_control_once(label, done):
    mac = Mac()
    mac.open_sampler().focus(mac.find(label))
    hold(mac, " ")
    assert (mac.done, mac.desktop.menu_is_open) == (done, label == "Colour:")


def test_a_held_command_runs_once_unless_its_item_repeats():
    mac = Mac()
    mac.desktop.menus = [*mac.desktop.menus, Menu("Go", [Item("On", mac.noting("on"), "]", repeats=True)])]
    hold(mac, "n", command=True)
    hold(mac, "]", 2, command=True)
    assert mac.done == ["new", "on", "on", "on"]


def test_typing_erasing_and_arrows_repeat():
    mac = Mac()
    mac.open_sampler()
    hold(mac, "o", 4)
    hold(mac, Key.BACKSPACE, 1)
    mac.press(Key.TAB)
    hold(mac, Key.DOWN, 3)
    assert (mac.find(TextField).text, mac.find(ListBox).selected) == ("ooo", 3)


def test_a_screen_hears_only_the_repeats_that_it_asks_for():
    mac = Mac()
    mac.screen.repeats = lambda event: event.key == "+"
    for key in (" ", "+", Key.RETURN):
        hold(mac, key, 2)
    assert [event.key for event in presses(mac.screen)] == [" ", "+", "+", "+", Key.RETURN]


def test_the_key_that_opened_a_dialog_does_not_go_on_to_type_in_it():
    mac = Mac()
    mac.screen.key = lambda event: bool(mac.open_sampler())
    hold(mac, "a")
    assert mac.find(TextField).text == "Old oak tree"


def test_a_double_click_on_a_button_does_not_reach_what_was_under_its_dialog():
    mac = Mac()
    mac.open_sampler()
    click_twice(mac, mac.point("Cancel"))
    assert (mac.done, presses(mac.screen), mac.beeps) == (["closed", "cancel"], [], 0)


@pytest.mark.parametrize(("apart", "answered"), [(8, 1), (DOUBLE_CLICK_TICKS + 1, 2)])
def test_a_double_click_answers_one_alert_and_two_slow_clicks_answer_two(apart, answered):
    mac = Mac()
    endless_alerts(mac)
    click_twice(mac, mac.point("OK"), apart)
    assert mac.done == ["ok"] * answered


def test_two_quick_clicks_with_a_key_between_them_are_not_a_double_click():
    mac = Mac()
    endless_alerts(mac)
    at = mac.point("OK")
    for event in (MouseDown(at), MouseUp(at), KeyDown(Key.RETURN), MouseDown(at), MouseUp(at)):
        mac.send(event)
    mac.settle()
    assert mac.done == ["ok"] * 3


@pytest.mark.parametrize(("becomes", "done"), [("End Turn", ["Discard"]), ("Discard", ["Discard", "Discard"])])
def test_a_double_click_pushes_a_button_twice_only_if_it_still_means_the_same(becomes, done):
    def act():
        mac.done.append(button.label)
        button.label = becomes

    mac = Mac()
    button = mac.screen.add(Button(Rect.sized(100, 100, 80, 20), "Discard", act))
    click_twice(mac, button.rect.centre)
    assert mac.done == done


def test_a_double_click_on_a_menu_item_does_not_reach_the_screen():
    mac = Mac()
    mac.click(mac.title("File"))
    click_twice(mac, mac.desktop.open_menu.box.row(0).centre)
    assert (mac.done, presses(mac.screen)) == (["new"], [])


def test_a_double_click_does_not_reach_the_next_screen():
    mac, second = Mac(), NotingScreen()
    mac.screen.handle = lambda event: isinstance(event, MouseUp) and mac.desktop.show(second)
    click_twice(mac, BACKDROP)
    assert (mac.desktop.screen, presses(second)) == (second, [])


def test_a_screen_can_say_that_what_was_clicked_has_gone():
    mac = Mac()
    mac.screen.click_target = lambda point: len(mac.screen.events)
    click_twice(mac, BACKDROP)
    assert presses(mac.screen) == [MouseDown(BACKDROP), MouseUp(BACKDROP)]
