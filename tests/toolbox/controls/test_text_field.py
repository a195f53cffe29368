import pytest

from remake.toolbox.controls.text_field import TextField
from remake.toolbox.events import Key
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import CHICAGO
from tests.toolbox.sampler import Mac


@pytest.fixture
def mac():
    mac = Mac()
    mac.open_sampler()
    return mac


@pytest.fixture
def field(mac):
    return mac.find(TextField)


def after(field, text):
    """The point on the screen where this much of the text ends."""
    return field.rect.origin.moved(*field.panel.rect.origin).moved(4 + CHICAGO.width(text), 10)


def test_typing_replaces_the_text_that_it_starts_with(mac, field):
    mac.type("Élm")
    assert (field.text, mac.done[-1]) == ("Élm", ("text", "Élm"))


def test_any_script_is_kept_as_typed_and_edited_a_character_at_a_time(mac, field):
    mac.type("Зоя 山田")
    mac.click(after(field, "Зоя Shan"))
    mac.press(Key.BACKSPACE)
    assert field.text == "Зоя 田"


def test_a_click_places_the_caret(mac, field):
    mac.click(after(field, "Old"))
    mac.type("er")
    mac.press(Key.DELETE)
    mac.press(Key.LEFT)
    mac.press(Key.BACKSPACE)
    assert field.text == "Oldroak tree"


def test_the_mouse_selects_by_dragging_shift_clicking_and_double_clicking(mac, field):
    mac.drag(after(field, "Old oak t"), after(field, "Ol"))
    assert field.selection == "d oak t"
    mac.click(after(field, "Old oak tree"), shift=True)
    assert field.selection == "ree"
    mac.double_click(after(field, "Old o"))
    assert field.selection == "oak"


def test_keys_select_by_character_word_and_line(mac, field):
    mac.press(Key.END)
    mac.press(Key.LEFT, shift=True)
    assert field.selection == "e"
    mac.press(Key.LEFT, shift=True, option=True)
    assert field.selection == "tree"
    mac.press(Key.LEFT, shift=True, command=True)
    assert field.selection == "Old oak tree"


def test_deleting_stops_at_the_ends(mac, field):
    for key in (Key.HOME, Key.BACKSPACE, Key.END, Key.DELETE):
        mac.press(key)
    assert (field.text, mac.done) == ("Old oak tree", [])


def test_what_is_not_allowed_or_does_not_fit_beeps_and_loses_nothing(mac, field):
    field.allowed, field.max_length = str.isdecimal, 3
    mac.type("x")
    assert field.text == "Old oak tree"
    mac.type("1234")
    assert (field.text, mac.beeps) == ("123", 2)


def test_the_edit_menu_works_through_the_clipboard(mac, field):
    mac.double_click(after(field, "Ol"))
    mac.choose("Edit", "Cut")
    assert (field.text, mac.machine.clipboard) == (" oak tree", "Old")
    mac.press(Key.END)
    mac.press("c", command=True)  # with nothing selected
    mac.press("v", command=True)
    mac.press("a", command=True)
    mac.press("c", command=True)
    mac.choose("Edit", "Clear")
    assert (field.text, mac.machine.clipboard) == ("", " oak treeOld")


@pytest.mark.parametrize(
    ("clipboard", "text"),
    [("one\r\ntwo", "one"), ("e\u0301\0!", "é!"), ("x" * 1_000_000, "x" * 40), ("", "Old oak tree")],
    ids=["lines", "odd characters", "huge", "empty"],
)
def test_pasting_takes_one_clean_line_that_fits(mac, field, clipboard, text):
    mac.machine.clipboard = clipboard
    mac.press("v", command=True)
    assert field.text == text


def test_the_caret_blinks_and_stays_in_view_at_the_end_of_a_long_text(mac, field):
    mac.type("m" * 40)
    frame = field.rect.moved(*mac.front.rect.origin)
    lit = []
    for _ in range(3):
        lit.append(bool((mac.picture()[frame.top + 3 : frame.bottom - 3, frame.right - 5] == BLACK).all()))
        mac.run(33)
    assert lit == [True, False, True]
