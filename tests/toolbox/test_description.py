"""What the desktop says of itself to a machine that shows text."""

import pytest

from remake.toolbox.controls.buttons import Button, Checkbox, RadioGroup
from remake.toolbox.controls.control import Control, GroupBox, Label
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.description import Role, button, status
from remake.toolbox.desktop import Desktop
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.events import Manner, MouseDown, MouseUp, Used
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.machine import BareMachine
from remake.toolbox.menus.menu import Item, Menu
from remake.toolbox.windows.panel import Screen
from remake.toolbox.windows.window import Answer, Kind, Window
from tools.reader import Reader, TextMachine


@pytest.fixture
def reader():
    return Reader(Desktop(TextMachine(), lambda: True))


def window_with(reader, *controls, kind=Kind.MOVABLE):
    window = Window(400, 300, "Trial", kind)
    for control in controls:
        window.add(control)
    reader.desktop.open(window)
    return window


def test_a_machine_that_shows_no_text_is_described_nothing():
    class Mute(Screen):
        def describe(self):
            raise AssertionError("that costs time")

    desktop = Desktop(BareMachine(), lambda: True)
    desktop.show(Mute())
    assert desktop.frame()


def test_each_control_is_set_by_its_name_and_tells_its_owner(reader):
    heard = []
    window_with(
        reader,
        Checkbox(Rect.sized(10, 10, 100, 18), "Tips", on_change=heard.append),
        PopUp(Rect.sized(10, 40, 200, 20), ["Slow", "Fast"], on_change=heard.append, label="Speed:"),
        Label(Rect.sized(10, 73, 50, 16), "Name:"),
        TextField(Rect.sized(64, 70, 100, 22), "old", heard.append, max_length=3),
        GroupBox(Rect.sized(10, 110, 150, 60), "Sound"),
        RadioGroup(Rect.sized(20, 120, 100, 40), ["Off", "On"], on_change=heard.append),
        ListBox(Rect.sized(200, 110, 150, 100), ["a", "b", "c"], on_select=heard.append, balloon="Topics. Pick one."),
    )
    for name, value in {"Tips": True, "Speed": 1, "Name": "Zoë!", "Sound": 1, "Topics": 2}.items():
        reader.use(name, value)
    assert heard == [True, 1, "Zoë", 1, 2]
    assert [part.value for part in reader.part("Trial").parts] == heard


@pytest.mark.parametrize("value", [None, -1, 2, True, "1"])
def test_a_value_that_a_control_does_not_offer_is_ignored(reader, value):
    popup = PopUp(Rect.sized(10, 40, 200, 20), ["Slow", "Fast"], label="Speed:")
    window_with(reader, popup)
    reader.use("Speed", value)
    assert popup.selected == 0


def test_a_button_that_is_dimmed_or_behind_a_window_cannot_be_pushed_by_an_old_key(reader):
    pushed = []
    control = reader.desktop.screen.add(Button(Rect.sized(10, 40, 60, 20), "Go", lambda: pushed.append(1)))
    old = Used(reader.part("Go").key)
    control.enabled = False
    reader.send(old)
    control.enabled = True
    window = alert(reader.desktop, Icon.NOTE, "Wait.")
    reader.send(old)
    reader.run(30)
    assert not pushed
    window.close()
    reader.send(old)
    reader.run(30)
    assert pushed == [1]


def test_one_alert_s_answer_does_not_answer_the_next(reader):
    alert(reader.desktop, Icon.NOTE, "First.", Answer("OK", lambda: alert(reader.desktop, Icon.NOTE, "Second.")))
    reader.send(*[Used(reader.part("OK").key)] * 2)
    reader.run(60)
    assert reader.part("Second.").role is Role.DIALOG


def test_behind_a_window_the_screen_keeps_only_its_prompt(reader):
    reader.desktop.screen.describe = lambda: [status("Your move."), button("Pass", print)]
    window_with(reader, kind=Kind.DOCUMENT)
    assert [part.name for part in reader.parts()] == ["Trial", "Close", "Your move."]
    reader.use("Close")
    assert [part.name for part in reader.parts()] == ["Your move.", "Pass"]


def test_a_control_says_the_words_that_it_draws_and_no_others(reader):
    class Sign(Control):
        def draw(self, surface):
            for text, pen in (("Fire", Point(11, 21)), ("Fire", Point(10, 20)), ("12", Point(80, 20))):
                GENEVA_9.draw(surface, text, pen)
            GENEVA_9.draw_wrapped(surface, "One sentence that runs over.", Rect(10, 30, 90, 90))
            with surface.clipped(Rect(0, 0, 100, 50)):
                GENEVA_9.draw(surface, "Scrolled away", Point(10, 80))

    window_with(reader, Sign(Rect(0, 0, 100, 100)))
    assert [part.name for part in reader.part("Trial").parts] == ["Fire, 12", "One sentence that runs over."]


def test_the_notes_along_a_radio_button_s_line_join_its_name(reader):
    window_with(
        reader,
        RadioGroup(Rect.sized(10, 10, 100, 40), ["Long", "Short"], balloon="Length"),
        Label(Rect.sized(120, 32, 80, 14), "5 minutes"),
        Label(Rect.sized(210, 32, 80, 14), "Many fights."),
        Label(Rect.sized(120, 60, 80, 14), "Something else"),
    )
    radios, other = reader.part("Trial").parts
    assert (radios.options, other.name) == (["Long", "Short: 5 minutes. Many fights."], "Something else")


def test_every_row_of_a_long_list_can_be_reached(reader):
    rows = ListBox(Rect.sized(10, 10, 150, 100), [str(row) for row in range(400)], balloon="Rows")
    window_with(reader, rows)
    for _ in range(6):
        assert len(reader.part("Rows").options) <= 150
        reader.use("Rows", len(reader.part("Rows").options) - 1)
    assert rows.selected == 399


def test_a_menu_s_items_work_as_in_the_picture_and_show_no_key_that_is_kept(reader):
    done = []
    items = [Item("Close", lambda: done.append(1), "W"), Item("Save", print, "S", enabled=lambda: False)]
    reader.desktop.menus = [Menu("File", items)]
    assert not reader.part("Save").enabled
    reader.use("Close")
    assert done == [1]
    reader.press("m", command=True)
    assert reader.desktop.open_menu.box.shortcuts == ["", "S"]


@pytest.mark.parametrize("by_finger", [False, True])
def test_a_finger_s_double_tap_may_be_wider_than_a_double_click(reader, by_finger):
    pushed = []

    def push():
        pushed.append(control.label)
        control.label = "End Turn"

    control = reader.desktop.screen.add(Button(Rect.sized(10, 40, 100, 20), "Discard", push))
    reader.send(Manner(by_finger))
    for at in (Point(30, 50), Point(48, 54)):
        reader.send(MouseDown(at), MouseUp(at))
    assert pushed == (["Discard"] if by_finger else ["Discard", "End Turn"])
