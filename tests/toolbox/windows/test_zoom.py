import numpy as np

from remake.toolbox.controls.text_field import TextField
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.events import KeyDown, MouseDown, MouseUp
from remake.toolbox.menus.menu import BELOW_MENU_BAR
from remake.toolbox.windows.zoom import ZOOM_TICKS
from tests.toolbox.sampler import Mac


def ask_for_settings(mac):
    mac.send(KeyDown(",", command=True))


def test_outlines_grow_from_the_menu_until_the_window_shows():
    mac = Mac()
    bare = mac.picture()
    ask_for_settings(mac)
    rights = []
    for _ in range(ZOOM_TICKS):
        changed = (mac.picture() != bare)[BELOW_MENU_BAR.top :]
        assert changed.sum() < 3000
        rights.append(changed.nonzero()[1].max())
        mac.run()
    assert rights == sorted(set(rights))
    assert rights[0] < mac.title("File").x + 60
    assert rights[-1] == mac.front.outline.right - 1
    assert (mac.picture() != bare).sum() > mac.front.rect.width * mac.front.rect.height * 0.9


def test_a_key_during_the_zoom_ends_it_and_counts():
    mac = Mac()
    bare = mac.picture()
    ask_for_settings(mac)
    mac.send(KeyDown("x"))
    assert mac.find(TextField).text == "x"
    assert (mac.picture() != bare).sum() > 90_000


def test_a_click_during_the_zoom_counts():
    mac = Mac()
    ask_for_settings(mac)
    mac.send(MouseDown(mac.point("Apply")), MouseUp(mac.point("Apply")))
    assert mac.done == ["apply"]


def test_alerts_and_windows_that_nobody_asked_for_show_at_once():
    mac = Mac()
    mac.screen.key = lambda event: bool(alert(mac.desktop, Icon.STOP, "No."))
    for show in (lambda: mac.send(KeyDown("x")), mac.open_sampler):
        show()
        first = mac.picture()
        mac.run(ZOOM_TICKS)
        assert np.array_equal(mac.picture(), first)
