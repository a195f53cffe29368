import itertools

import pytest

from remake.toolbox.appearance.current import appearance
from remake.toolbox.events import Focus, Key, KeyDown, MouseDown, MouseMoved, MouseUp
from remake.toolbox.graphics.colours import BLACK, WHITE, unpack
from tests.toolbox.sampler import BACKDROP, Mac

pytestmark = pytest.mark.usefixtures("each_appearance")

NEW, DIVIDER, SAVE, QUIT = 0, 2, 3, 4


def row(index):
    """Where an item of the File menu is."""
    mac = Mac()
    mac.click(mac.title("File"))
    return mac.desktop.open_menu.box.row(index).centre._replace(x=70)


def is_dark(pixel):
    return bool(unpack(pixel).mean() < 128)


def title_is_lit(mac, title):
    return is_dark(mac.picture()[1, mac.title(title).x])


def test_the_bar_is_nineteen_light_rows_and_a_black_one():
    column = Mac().picture()[:20, 300].tolist()
    assert (column[0], set(column[1:18]), column[19]) == (WHITE, {appearance().background}, BLACK)


@pytest.mark.parametrize(("end", "done"), [(NEW, ["new"]), (DIVIDER, []), (SAVE, []), (None, [])])
def test_a_release_chooses_only_an_enabled_item(end, done):
    mac = Mac()
    mac.drag(mac.title("File"), BACKDROP if end is None else row(end))
    assert (mac.done, mac.desktop.menu_is_open) == (done, False)


def test_dragging_to_another_title_swaps_the_menu():
    mac = Mac()
    mac.send(MouseDown(mac.title("Edit")), MouseMoved(mac.title("File")), MouseMoved(row(QUIT)), MouseUp(row(QUIT)))
    mac.settle()
    assert mac.done == ["quit"]


def test_the_chosen_item_blinks_three_times_before_it_acts():
    mac = Mac()
    mac.send(MouseDown(mac.title("File")), MouseUp(row(NEW)))
    lit = []
    while not mac.done:
        lit.append(is_dark(mac.picture()[21, 44]))
        mac.run()
    assert [(on, len(list(run))) for on, run in itertools.groupby(lit)] == [(False, 3), (True, 3)] * 3 + [(False, 3)]


def test_a_quick_click_leaves_the_menu_open_for_a_second_click():
    mac = Mac()
    mac.click(mac.title("File"))
    mac.click(row(NEW))
    assert mac.done == ["new"]


@pytest.mark.parametrize(("sticky", "ticks"), [(False, 1), (True, 40)])
def test_a_menu_does_not_stick_if_that_is_off_or_the_press_is_long(sticky, ticks):
    mac = Mac()
    mac.desktop.sticky_menus = sticky
    mac.send(MouseDown(mac.title("File")))
    mac.run(ticks)
    mac.send(MouseUp(mac.title("File")))
    assert not mac.desktop.menu_is_open


@pytest.mark.parametrize(
    "dismiss",
    [
        lambda mac: mac.click(BACKDROP),
        lambda mac: mac.click(mac.title("File")),
        lambda mac: mac.press(Key.ESCAPE),
        lambda mac: mac.send(Focus(active=False)),
        lambda mac: mac.run(15 * 60),
    ],
)
def test_a_stuck_menu_can_be_dismissed_without_a_choice(dismiss):
    mac = Mac()
    mac.click(mac.title("File"))
    dismiss(mac)
    assert (mac.done, mac.desktop.menu_is_open) == ([], False)
    assert MouseDown(BACKDROP) not in mac.screen.events


def test_a_command_key_closes_a_stuck_menu_and_runs():
    mac = Mac()
    mac.click(mac.title("Edit"))
    mac.press("n", command=True)
    assert (mac.done, mac.desktop.menu_is_open) == (["new"], False)


def test_a_key_equivalent_flashes_the_title_and_opens_nothing():
    mac = Mac()
    mac.send(KeyDown("n", command=True))
    assert (mac.done, mac.desktop.menu_is_open, title_is_lit(mac, "File")) == (["new"], False, True)
    mac.run(8)
    assert not title_is_lit(mac, "File")


def test_an_item_is_asked_each_time_whether_it_is_enabled_and_checked():
    mac = Mac()

    def looks():
        mac.press("s", command=True)
        mac.click(mac.title("File"))
        box, picture = mac.desktop.open_menu.box, mac.picture()
        mac.press(Key.ESCAPE)
        grey = appearance().dim in picture[row(SAVE).y - 8 : row(SAVE).y + 8, box.rect.left : box.rect.right]
        return grey, BLACK in picture[row(QUIT).y - 8 : row(QUIT).y + 8, box.rect.left : box.rect.left + 13]

    assert (looks(), mac.done) == ((True, False), [])
    mac.can_save = True
    assert (looks(), mac.done) == ((False, True), ["save"])


def test_the_title_stays_lit_while_its_dialog_is_up():
    mac = Mac()
    mac.choose("File", "Settings…")
    mac.press("a", command=True)
    mac.run(60)
    assert title_is_lit(mac, "File")
    mac.click("Cancel")
    assert not title_is_lit(mac, "File")


def test_under_a_dialog_only_items_marked_for_it_work():
    mac = Mac()
    mac.open_sampler()
    mac.press("n", command=True)
    mac.drag(mac.title("File"), row(NEW))
    with pytest.raises(AssertionError, match="disabled"):
        mac.choose("Help", "Rules")
    mac.press(Key.ESCAPE)
    mac.choose("Help", "Show Balloons")
    assert (mac.done, mac.desktop.balloons) == ([], True)


def test_the_keyboard_alone_reaches_any_item_and_skips_the_disabled():
    mac = Mac()
    mac.press("m", command=True)
    for key in (Key.RIGHT, Key.DOWN, Key.DOWN, Key.DOWN, Key.RETURN):
        mac.press(key)
    mac.press("m", command=True)
    for key in (Key.LEFT, "r", Key.RETURN):
        mac.press(key)
    assert mac.done == ["quit", "rules"]
