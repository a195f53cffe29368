"""Fingers, keys and the clipboard, in a real browser."""

import pytest

from remake.screens.dialogs.game_number import GameNumberDialog
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.description import Part, Role, button
from remake.toolbox.desktop import Desktop
from remake.toolbox.events import Event, Key, KeyDown, Manner, MouseDown, MouseUp, Scrolled
from remake.toolbox.graphics.cursors import Cursor
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.machine import Scaling
from remake.toolbox.menus.menu import Item, Menu
from remake.toolbox.windows.window import Answer, Window
from tools.browsers.axe import accessibility_faults
from tools.browsers.chromium import PHONE, place_of

MIDDLE = Point(320, 240)
MARKUP = '<img src=x onerror="document.title=1"> <b>'


class Mac(Desktop):
    """It notes its events, and what Paste finds."""

    finished = False

    def __init__(self, tab):
        super().__init__(tab, lambda: True)
        self.events, self.pasted = [], []
        self.menus = [Menu("Edit", [Item("Paste", lambda: self.pasted.append(tab.read_clipboard()), "V")])]

    def handle(self, event: Event):
        self.events.append(event)
        super().handle(event)

    def heard(self, *kinds):
        return [event for event in self.events if isinstance(event, kinds)]

    def ask_for_name(self):
        window = Window(300, 90, "Welcome")
        field = window.add(TextField(Rect.sized(10, 10, 280, 22), allowed=lambda character: character != "#"))
        field.described_as = "Your name"
        window.add_buttons(Answer("OK"), Answer("Cancel"))
        self.open(window)
        return field


def heard_so_far(viewing, *kinds):
    """All that was sent before a last key, which is left out."""
    viewing.page.keyboard.press("~")
    viewing.until(lambda: KeyDown("~") in viewing.app.events)
    viewing.app.events.remove(KeyDown("~"))
    return viewing.app.heard(*kinds)


def test_a_touch_is_a_click_only_once_the_finger_has_lifted(view):
    phone = view(Mac, PHONE)
    phone.touch("start", MIDDLE)
    phone.touch("move", MIDDLE.moved(6, 0))
    assert heard_so_far(phone, MouseDown, MouseUp) == []
    phone.touch("end")
    down, up = heard_so_far(phone, MouseDown, MouseUp)
    assert abs(down.at.x - MIDDLE.x) + abs(down.at.y - MIDDLE.y) <= 2
    assert up == MouseUp(down.at) and phone.app.pointer.at == down.at
    assert phone.app.heard(Manner)[-1] == Manner(by_finger=True, by_text=True)


@pytest.mark.parametrize("first_slides", [False, True])
def test_a_pinch_presses_nothing(view, first_slides):
    phone = view(Mac, PHONE)
    phone.touch("start", MIDDLE)
    first = MIDDLE.moved(-40 * first_slides, 0)
    phone.touch("move", first)
    phone.touch("start", first, MIDDLE.moved(60, 0))
    phone.touch("end")
    assert heard_so_far(phone, MouseDown, MouseUp) == []


def test_a_swipe_scrolls_what_it_began_on(view):
    phone = view(Mac, PHONE)
    phone.touch("start", MIDDLE)
    for step in range(1, 6):
        phone.touch("move", MIDDLE.moved(0, -30 * step))
    phone.touch("end")
    heard = heard_so_far(phone, MouseDown, Scrolled)
    assert {(type(event), event.at) for event in heard} == {(Scrolled, heard[0].at)}
    assert sum(event.rows for event in heard) == 10


def show(viewing, *parts):
    viewing.app.screen.describe = lambda: parts
    viewing.app.screen.invalidate()


def test_a_finger_drags_a_slider_in_the_picture(view):
    phone = view(Mac, PHONE)
    show(phone, Part(Role.SLIDER, "Place", 0, act=print, most=9, area=Rect.around(MIDDLE, 200, 20)))
    phone.find("slider")
    phone.touch("start", MIDDLE)
    phone.touch("move", MIDDLE.moved(80, 0))
    phone.touch("end")
    down, up = heard_so_far(phone, MouseDown, MouseUp, Scrolled)
    assert up.at.x - down.at.x == pytest.approx(80, abs=2)


def test_touching_a_choice_marks_it_and_a_double_tap_does_not_push_its_successor(view):
    phone, pushed = view(Mac, PHONE), []
    page = phone.page

    def offer(name):
        choice = button(name, lambda: pushed.append(name))._replace(spots=[MIDDLE])
        show(phone, Part(Role.CHOICES, parts=[choice]))
        return phone.find("button", name)

    page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.now })")
    offer("Discard").hover()
    mark = page.locator(".touched > circle").bounding_box()
    centre = mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2
    assert centre == pytest.approx(place_of(page, MIDDLE), abs=2)
    for name, milliseconds in (("Discard", 0), ("End", 200), ("Draw", 900)):
        page.evaluate(f"window.now = {milliseconds}")
        offer(name).tap()
        heard_so_far(phone)
    assert pushed == ["Discard", "Draw"]


def test_axe_core_would_notice_a_button_with_no_name(view):
    phone = view(Mac, PHONE)
    show(phone, button("", print))
    phone.until(phone.page.locator("#parts button").count)
    assert [fault.partition(":")[0] for fault in accessibility_faults(phone.page)] == ["button-name"]


def test_a_dead_key_and_an_input_method_type_into_the_picture(view):
    desk = view(Mac)
    field = desk.app.ask_for_name()
    desk.find("dialog", "Welcome")
    devtools = desk.page.context.new_cdp_session(desk.page)
    desk.page.keyboard.type("Zo")
    for begun, finished in (("¨", "ë"), ("ゆき", "雪")):
        devtools.send("Input.imeSetComposition", {"text": begun, "selectionStart": 1, "selectionEnd": 1})
        devtools.send("Input.insertText", {"text": finished})
    desk.page.keyboard.type("!")
    desk.until(lambda: field.text.endswith("!"))
    assert field.text == "Zoë雪!"


def test_a_tap_on_a_field_focuses_a_real_one_which_keeps_to_the_field_s_rules(view):
    phone = view(Mac, PHONE)
    field = phone.app.ask_for_name()
    box = phone.find("textbox", "Your name")
    phone.page.touchscreen.tap(*place_of(phone.page, field.rect_on_screen.centre))
    phone.until(lambda: box.evaluate("box => box === document.activeElement"))
    phone.page.keyboard.type("Zoë#")
    phone.until(lambda: box.input_value() == field.text == "Zoë")
    phone.page.keyboard.press("Enter")
    phone.until(lambda: not phone.app.windows)


def test_words_are_never_markup(view):
    phone = view(Mac, PHONE)
    phone.app.ask_for_name().described_as = phone.app.windows[0].title = MARKUP
    phone.app.windows[0].add_buttons(Answer(MARKUP))
    phone.app.menus = [Menu(MARKUP, [Item(MARKUP, print)])]
    for role in ("dialog", "heading", "textbox", "button", "menuitem"):
        phone.find(role, MARKUP, exact=True)
    assert phone.page.locator("#text img, #text b:not(#status b)").count() == 0


def test_tab_goes_once_round_a_dialog_in_the_picture_and_then_brings_up_the_text(view):
    desk = view(Mac)
    field = desk.app.ask_for_name()
    dialog = desk.find("dialog")
    assert desk.page.locator("#text").bounding_box()["width"] == 1
    desk.page.mouse.click(*place_of(desk.page, field.rect_on_screen.centre))
    for _ in range(4):
        desk.page.keyboard.press("Tab")
    desk.until(lambda: desk.app.is_read_as_text)
    assert desk.app.heard(KeyDown) == [KeyDown(Key.TAB)] * 3
    assert dialog.locator(":focus").count() == 1
    assert dialog.bounding_box()["width"] > 200


def paste_from_the_menu(phone):
    phone.find("menuitem", "Edit").tap()
    phone.find("menuitem", "Paste").tap()


def test_paste_from_the_menu_takes_the_real_clipboard(view):
    phone = view(Mac, PHONE)
    phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.app.machine.write_clipboard("copied here")
    phone.until(lambda: phone.page.evaluate("navigator.clipboard.readText()") == "copied here")
    phone.page.evaluate("navigator.clipboard.writeText('copied elsewhere')")
    paste_from_the_menu(phone)
    phone.until(lambda: phone.app.pasted)
    assert phone.app.pasted == ["copied elsewhere"]


def test_a_browser_that_refuses_its_clipboard_gets_a_box_for_copying_and_pasting(view):
    phone = view(Mac, PHONE)
    phone.page.evaluate("void Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    phone.app.machine.write_clipboard("a game")
    assert "not on the clipboard yet" in phone.find("dialog").inner_text()
    phone.find("button", "Copy").tap()
    phone.app.machine.clipboard = "another"
    paste_from_the_menu(phone)
    phone.find("textbox", "Paste into this box").press("Control+v")
    phone.find("button", "Paste").tap()
    phone.until(lambda: phone.app.pasted)
    assert phone.app.pasted == ["a game"]


def test_the_cursor_is_drawn_without_reading_a_canvas_back(view):
    desk = view(Mac)
    desk.page.evaluate("HTMLCanvasElement.prototype.toDataURL = null")
    desk.app.machine.show_cursor(Cursor.ARROW)
    desk.until(lambda: "data:image/svg" in desk.page.locator("canvas").evaluate("canvas => canvas.style.cursor"))


def test_the_picture_tube_changes_what_is_seen(view):
    desk = view(Mac)
    plain = desk.page.screenshot()
    desk.app.machine.set_scaling(Scaling.CRT)
    desk.until(lambda: desk.page.screenshot() != plain)


def test_the_reason_why_a_dialog_cannot_be_answered_is_read_out_each_time_that_it_appears(view):
    desk = view(Mac)
    desk.app.open(GameNumberDialog(None, print))
    news = desk.page.locator("#news")
    desk.until(lambda: news.text_content() == "Dialog: Game Number")
    for _ in range(2):
        desk.find("textbox", "Game number").fill("9" * 20)
        desk.until(lambda: news.text_content() == "That number is too large. Leave off a digit.")
        desk.find("textbox", "Game number").fill("9")
        desk.until(lambda: not news.text_content())
