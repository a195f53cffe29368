import datetime

import numpy as np
import pytest

from remake.toolbox.appearance.current import APPEARANCES, SYSTEM_FONT, appearance, use_appearance
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.events import Key, MouseDown, MouseLeft
from remake.toolbox.graphics.colours import BLACK, WHITE
from remake.toolbox.graphics.colours import mac as colour
from remake.toolbox.graphics.fonts import CHARCOAL, CHICAGO
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Kind
from tests.toolbox.sampler import Mac


def greys(levels):
    return [colour(0x111111 * int(level, 16)) for level in levels]


def pixels_of(mac, rect):
    left, top, right, bottom = rect.moved(*mac.front.rect.origin)
    return mac.picture()[top:bottom, left:right]


def with_sampler(kind=Kind.MODAL):
    mac = Mac()
    mac.open_sampler(kind).rect = Rect.sized(100, 100, 400, 250)
    return mac


@pytest.mark.parametrize("kind", Kind)
def test_a_change_of_appearance_redraws_every_desktop_as_if_it_had_begun_so(kind):
    macs = [with_sampler(kind), with_sampler(kind)]
    before = [mac.picture() for mac in macs]
    use_appearance("system7")
    fresh = with_sampler(kind).picture()
    assert not np.array_equal(fresh, before[0])
    assert all(np.array_equal(mac.picture(), fresh) for mac in macs)
    assert all(mac.desktop.frame() is None for mac in macs)


def test_the_system_font_follows_the_appearance():
    for name, font in ("platinum", CHARCOAL), ("system7", CHICAGO):
        use_appearance(name)
        assert SYSTEM_FONT.mask("Away") is font.mask("Away")
        assert SYSTEM_FONT.bold.mask("Away") is font.bold.mask("Away")
        assert SYSTEM_FONT.width("1 to 9…") == font.width("1 to 9…")
        assert SYSTEM_FONT.wrap("11 22 33", 48) == font.wrap("11 22 33", 48)
    assert not np.array_equal(CHARCOAL.mask("Away"), CHICAGO.mask("Away"))


@pytest.mark.parametrize("name", APPEARANCES)
def test_no_system_font_is_wider_than_chicago(name):
    letters = [*map(chr, [*range(0x530), *range(0x1E00, 0x2000)])]
    assert [each for each in letters if APPEARANCES[name].font.width(each) > CHICAGO.width(each)] == []


@pytest.mark.parametrize("label", ["Apply", "Sound", "Steady", "Colour:"])
def test_a_control_looks_different_when_disabled_and_when_pressed(each_appearance, label):
    mac = with_sampler()
    control = mac.find(label)
    looks = [mac.picture()]
    control.enabled = False
    looks.append(mac.picture())
    control.enabled = True
    mac.send(MouseDown(mac.point(label)), MouseLeft())
    mac.desktop.open_menu = None  # a pop-up's would hide it
    looks.append(mac.picture())
    assert len({look.tobytes() for look in looks}) == 3


def test_each_press_of_tab_shows_where_the_keyboard_went(each_appearance):
    mac, looks = with_sampler(), set()
    stops = sum(control.is_usable for control in mac.front.controls)
    for _ in range(stops):
        mac.press(Key.TAB)
        looks.add(mac.picture().tobytes())
    assert len(looks) == stops


@pytest.mark.parametrize("size", [(1, 1), (3, 2), (200, 12)])
@pytest.mark.parametrize("part", [0, 0.01, 1])
def test_a_progress_bar_stays_within_a_pixel_of_its_rectangle(each_appearance, size, part):
    surface, rect = Surface(220, 30, 1), Rect.sized(10, 10, *size)
    appearance().draw_progress(surface, rect, part)
    assert (surface.pixels != 1).any()
    surface.fill(rect.inset(-1), 1)
    assert (surface.pixels == 1).all()


@pytest.mark.parametrize(("name", "help_is_beside_edit"), [("platinum", True), ("system7", False)])
def test_help_is_a_word_in_platinum_and_an_icon_at_the_right_in_system_7(name, help_is_beside_edit):
    use_appearance(name)
    mac = Mac()
    assert (mac.title("Help").x - mac.title("Edit").x < 50) == help_is_beside_edit
    mac.choose("Help", "Rules")
    assert mac.done == ["rules"]


@pytest.mark.parametrize(("hour", "minute", "text"), [(0, 5, "12:05 AM"), (12, 0, "12:00 PM"), (23, 59, "11:59 PM")])
def test_the_clock_shows_the_applications_time_and_redraws_once_a_minute(each_appearance, hour, minute, text):
    mac, now = Mac(), datetime.datetime(1999, 6, 1, hour, minute)
    bare = mac.picture()
    mac.desktop.clock = lambda: now
    cell = mac.desktop.menu_bar.clock_cell
    assert np.array_equal((mac.picture() != bare)[2:17, cell.left : cell.right], SYSTEM_FONT.mask(text))
    now += datetime.timedelta(seconds=59)
    assert mac.desktop.frame() is None
    now += datetime.timedelta(seconds=1)
    assert mac.desktop.frame() is not None


def test_the_clock_gives_way_to_the_menus(each_appearance):
    mac = Mac()
    mac.desktop.menus = [*mac.desktop.menus, *[mac.desktop.menus[1]] * 13]
    crowded = mac.picture()
    mac.desktop.clock = lambda: datetime.datetime(1999, 6, 1)
    assert np.array_equal(mac.picture(), crowded)


def test_platinums_button_is_bevelled_and_its_default_ring_is_three_outside():
    mac = with_sampler()
    column = pixels_of(mac, mac.find("OK").rect.inset(-4))[:, 14].tolist()
    assert column == greys("D0DA0DF" + "D" * 14 + "A70A70D")


def test_platinums_corners_are_softened_with_greys():
    mac = with_sampler()
    assert pixels_of(mac, mac.find("Apply").rect)[:3, :3].tolist() == [greys(row) for row in ("DD2", "D0B", "2BF")]
    assert mac.picture()[0, :9].tolist() == greys("000005ADF")


def test_platinums_document_frame_is_six_wide_with_a_shadow():
    mac = with_sampler(Kind.DOCUMENT)
    rect = mac.front.rect
    row = mac.picture()[rect.centre.y].tolist()
    assert row[rect.left - 6 : rect.left] == greys("0FCC90")
    assert row[rect.right : rect.right + 7] == greys("0FCC900")


def test_only_an_alert_has_a_red_edge_in_platinum():
    mac = with_sampler()
    assert colour(0xFF9999) not in mac.picture()
    window = alert(mac.desktop, Icon.CAUTION, "Hello.")
    assert mac.picture()[window.rect.centre.y, window.outline.left + 1] == colour(0xFF9999)


def test_system_7s_disabled_button_has_a_black_frame_and_grey_text(system7):
    mac = with_sampler()
    rect = mac.find("Revert").rect
    assert pixels_of(mac, rect)[0, 10] == BLACK
    assert set(pixels_of(mac, rect.inset(3)).flat) == {WHITE, appearance().dim}


def test_system_7s_pop_up_is_18_high_with_its_triangle_18_from_the_right(system7):
    mac = with_sampler()
    black = pixels_of(mac, mac.find("Colour:").box)[:, :-1] == BLACK  # without the shadow at the right
    assert black[:, 8].nonzero()[0].tolist() == [0, 17, 18]
    assert black[6, -20:-1].nonzero()[0].tolist() == list(range(2, 13))
    assert not black[5, -20:-1].any()


def test_system_7s_idle_scroll_bar_has_grey_dividers(system7):
    mac = with_sampler()
    mac.find(ListBox).rows = []
    assert pixels_of(mac, mac.find(ListBox).bar.rect)[[0, 15], 1].tolist() == greys("07")
