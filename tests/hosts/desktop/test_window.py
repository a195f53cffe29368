"""The picture and the pointer, in a real window."""

import os
import signal
import subprocess
import sys

import numpy as np
import pytest

from remake.toolbox.events import MouseDown, MouseLeft, MouseMoved, MouseUp, OpenRequested, Scrolled
from remake.toolbox.graphics.colours import unpack
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.machine import Scaling
from tests.rig.desktops import MONITORS, WALLPAPER, on_desktop, one_screen, part, wait_for
from tests.rig.probe import CARD, Probe

CORNERS = [Point(0, 0), Point(639, 0), Point(0, 479), Point(639, 479), Point(321, 123)]


def wait_for_card(desktop, picture, black_within=None):
    """Wait until every pixel is exactly right, and the rest of an area is black."""
    area, scale = black_within or picture, picture.width // 640
    expected = np.zeros((area.height, area.width, 3), np.uint8)
    part(expected, picture.moved(-area.left, -area.top))[...] = unpack(CARD.pixels).repeat(scale, 0).repeat(scale, 1)
    wait_for(lambda: np.array_equal(part(desktop.screenshot(), area), expected), f"the card at {picture}")


def assert_clicks_land(desktop, probe, picture):
    before = len(probe.heard(MouseUp))
    for point in CORNERS:
        desktop.click(on_desktop(picture, point))
    wait_for(lambda: len(probe.heard(MouseUp)) == before + len(CORNERS), "the clicks")
    assert [press.at for press in probe.heard(MouseDown)[before:]] == CORNERS


def test_every_colour_and_click_is_exact_at_the_largest_scale_and_after_resizing(virtual_screen):
    assert len(np.unique(CARD.pixels)) == 1 << 16
    probe = Probe(virtual_screen)
    window = virtual_screen.window()
    wait_for_card(virtual_screen, Rect.sized(60, 70, 1280, 960))
    assert_clicks_land(virtual_screen, probe, Rect.sized(60, 70, 1280, 960))
    for size, picture in [((901, 1001), Rect.sized(190, 330, 640, 480)), ((1333, 975), Rect.sized(86, 77, 1280, 960))]:
        virtual_screen.run("xdotool", "windowsize", window, *size)
        wait_for_card(virtual_screen, picture, black_within=Rect.sized(60, 70, *size))
        assert_clicks_land(virtual_screen, probe, picture)


def test_a_drag_goes_on_outside_the_picture_but_a_press_there_is_not_ours(virtual_screen):
    probe = Probe(virtual_screen, scale=1)
    virtual_screen.run("xdotool", "windowsize", virtual_screen.window(), 700, 480)
    wait_for_card(virtual_screen, Rect.sized(410, 310, 640, 480))
    script = "mousemove 390 320 click 1 mousemove 420 320 click 3 click 5 mousedown 1 mousemove 300 300 mouseup 1"
    virtual_screen.run("xdotool", *script.split())
    expected = [
        MouseLeft(),
        MouseMoved(Point(10, 10)),
        Scrolled(Point(10, 10), 3),
        MouseDown(Point(10, 10)),
        MouseMoved(Point(-110, -10)),
        MouseUp(Point(-110, -10)),
        MouseLeft(),
    ]
    wait_for(lambda: probe.heard(MouseUp))
    assert probe.heard(MouseLeft, MouseMoved, Scrolled, MouseDown, MouseUp)[-len(expected) :] == expected
    assert len(probe.heard(MouseDown)) == 1


def test_filling_keeps_pixels_sharp_and_even_and_the_tube_adds_scan_lines(three_monitors):
    probe, picture = Probe(three_monitors, fullscreen=True), Rect.sized(240, 0, 1440, 1080)
    probe.ask("host.set_scaling(Scaling.FILL), application.show([0xFFFF, 0, 0, 0, 0] * 128)")

    def green():
        return part(three_monitors.screenshot(), picture)[..., 1].astype(int)

    wait_for(lambda: green()[0, 0] == 255, "the stripes")
    row = green()[540]
    stripes = [row[max(0, round(x * 2.25) - 2) :][:7] for x in range(0, 640, 5)]
    assert all(stripe.max() == 255 and np.count_nonzero(stripe) <= 4 for stripe in stripes)
    assert all(abs(stripe.sum() - 2.25 * 255) <= 4 for stripe in stripes)
    assert_clicks_land(three_monitors, probe, picture)

    probe.ask("host.set_scaling(Scaling.CRT), application.show(0x8410)")
    wait_for(lambda: green().min() > 0, "the grey")
    rows = green()[500:580, 600:840].mean(axis=1)
    assert rows.max() - rows.min() > 20
    assert abs(rows.mean() - 130) < 8
    assert_clicks_land(three_monitors, probe, picture)


@pytest.mark.parametrize("scaling", Scaling)
def test_a_small_change_and_its_undoing_leave_no_trace(virtual_screen, scaling):
    probe = Probe(virtual_screen, fullscreen=True)
    probe.ask(f"host.set_scaling({scaling})")
    wait_for(lambda: probe.ask("application.ticks") > 40, "the fade")

    def after_showing(white):
        before = virtual_screen.screenshot()
        probe.ask(f"application.show(np.where({white}, 0xFFFF, CARD.pixels))")
        probe.ask("None")  # by its answer, the frame has been sent
        wait_for(lambda: not np.array_equal(virtual_screen.screenshot(), before), "a change")
        return virtual_screen.screenshot()

    after_showing("True")
    whole = after_showing("False")
    after_showing("np.pad([[1] * 7] * 9, [(203, 268), (77, 556)])")
    assert np.array_equal(after_showing("False"), whole)


def test_a_portrait_monitor_shows_the_picture_in_its_middle(three_monitors):
    portrait, picture = Rect.sized(3200, 0, 900, 1440), Rect.sized(3330, 480, 640, 480)
    three_monitors.plug("DUMMY2", portrait)
    probe = Probe(three_monitors, monitor=3, fullscreen=True)
    wait_for_card(three_monitors, picture, black_within=portrait)
    assert_clicks_land(three_monitors, probe, picture)


def test_a_window_comes_back_from_full_screen_where_the_player_left_it(three_monitors):
    probe = Probe(three_monitors, scale=1)
    window = three_monitors.window()
    wait_for_card(three_monitors, Rect.sized(640, 300, 640, 480))
    three_monitors.run("xdotool", "windowmove", window, 100, 200)
    wait_for_card(three_monitors, Rect.sized(100, 200, 640, 480))
    probe.ask("host.show_on(host.monitors()[0], fullscreen=True)")
    wait_for_card(three_monitors, Rect.sized(640, 300, 640, 480), black_within=MONITORS["DUMMY0"])
    probe.ask("host.show_on(host.monitors()[0], fullscreen=False)")
    wait_for_card(three_monitors, Rect.sized(100, 200, 640, 480))
    assert (part(three_monitors.screenshot(), MONITORS["DUMMY1"]) == WALLPAPER).all()


def test_a_small_screen_gets_the_whole_picture_reduced(tmp_path):
    with one_screen(tmp_path, 480, 400) as desktop:
        probe = Probe(desktop)
        probe.ask("application.show([[0xF800] * 4 + [0] * 632 + [0x001F] * 4] * 476 + [[0x07E0] * 640] * 4)")
        marks = {(20, 0): (255, 0, 0), (20, 479): (0, 0, 255), (379, 240): (0, 255, 0), (380, 240): WALLPAPER}
        wait_for(lambda: all(tuple(desktop.screenshot()[place]) == colour for place, colour in marks.items()))
        desktop.click(Point(479, 379))
        assert wait_for(lambda: probe.heard(MouseDown)) == [MouseDown(Point(639, 479))]


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_asks_the_application_to_quit(virtual_screen, name):
    number = getattr(signal, name)
    # Under nohup, SIGHUP would stay ignored.
    process = Probe(virtual_screen, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)).process
    process.send_signal(number)
    assert "QuitRequested" in process.stdout.read()
    assert process.wait() == 0


def test_the_end_of_the_x_server_asks_the_application_to_quit(virtual_screen):
    process = Probe(virtual_screen).process
    virtual_screen.server.terminate()
    assert "QuitRequested" in process.stdout.read()
    assert process.wait() == 1
    virtual_screen.server.wait()


def test_a_dropped_file_is_opened_however_many_types_are_offered(virtual_screen):
    probe, window = Probe(virtual_screen, scale=1), virtual_screen.window()
    others = dict.fromkeys(("text/plain", "UTF8_STRING", "STRING"), b"words")
    assert not virtual_screen.drop(window, others)
    assert virtual_screen.drop(window, {"text/uri-list": b"https://example.org/a.eternity\r\n"})
    assert virtual_screen.drop(window, {"text/uri-list": b"# two\r\nfile:///a%20b/Zo%C3%AB#1\r\nfile:///c\r\n"})
    assert virtual_screen.drop(window, others | {"text/uri-list": b"file://here/d.eternity"})
    assert virtual_screen.drop(window, {"text/uri-list": b"file:/e\0"})
    assert [str(event.path) for event in probe.heard(OpenRequested)] == ["/a b/Zoë#1", "/d.eternity", "/e"]


OPEN = """
import sys
from remake.hosts.desktop import HostError, open_host
assert "pyglet" not in sys.modules
try:
    open_host(scale=None, mute=True)
except HostError as error:
    print(type(error).__name__, error)
"""


def test_without_a_display_there_is_advice(virtual_screen):
    environment = os.environ | virtual_screen.environment
    del environment["DISPLAY"]
    advice = subprocess.check_output([sys.executable, "-c", OPEN], env=environment, text=True)
    assert advice.startswith("NoDisplay There is no display: DISPLAY is not set.")
    assert "eternity --browser" in advice


def test_with_too_old_an_opengl_there_is_advice(virtual_screen):
    virtual_screen.environment["MESA_GL_VERSION_OVERRIDE"] = "2.1"
    advice = virtual_screen.run(sys.executable, "-c", OPEN)
    assert advice.startswith("NoOpenGL Eternity needs OpenGL 3.3")
    assert "eternity --browser" in advice
    assert len(advice.splitlines()) == 2
