"""The parts of the host that need no display."""

import pytest

from remake.hosts.desktop.monitors import arranged
from remake.hosts.desktop.viewport import picture_rect, screen_point, window_rect
from remake.hosts.ticker import Ticker
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.machine import Monitor, Scaling


@pytest.mark.parametrize("refresh_rate", [10, 30, 59.94, 60, 144, 1000])
def test_a_minute_has_the_same_ticks_at_any_refresh_rate(refresh_rate):
    ticker = Ticker(0)
    ticks = sum(ticker.ticks_due(frame / refresh_rate) for frame in range(round(60 * refresh_rate) + 1))
    assert ticks == pytest.approx(60 * 60.15, abs=1)


@pytest.mark.parametrize("stall", [0.5, 8 * 3600])
def test_a_stall_is_not_made_up_for(stall):
    ticker = Ticker(0)
    assert [ticker.ticks_due(now) for now in (0, stall, stall + 0.001)] == [1, 1, 0]
    assert ticker.wait(stall) == pytest.approx(1 / 60.15)


def test_quiet_ticks_come_in_batches_and_none_is_lost():
    ticker, now, batches = Ticker(0), 0, []
    while now < 10:
        batches.append(ticker.ticks_due(now))
        last, now = now, now + ticker.wait(now) + 1e-4
    assert (batches[:10], batches[-10:]) == ([1] * 10, [5] * 10)
    assert sum(batches) == pytest.approx(last * 60.15, abs=1)
    ticker.wake()
    assert ticker.wait(last) <= 1 / 60.15


@pytest.mark.parametrize(
    ("size", "scale", "density", "expected"),
    [
        ((1920, 1080), None, 1, (1280, 960)),
        ((3840, 2160), None, 1, (2560, 1920)),
        ((1280, 960), None, 1, (640, 480)),  # twice would leave no room for the title bar
        ((1280, 960), 2, 1, (1280, 960)),
        ((1920, 1080), 9, 1, (1280, 960)),
        ((1440, 900), None, 2, (960, 720)),  # three pixels for each of ours
        ((1440, 900), 1, 2, (640, 480)),
        ((800, 420), None, 1, (480, 360)),
    ],
)
def test_the_window_is_the_largest_that_fits_or_the_size_asked_for(size, scale, density, expected):
    monitor = Rect.sized(-500, 100, *size)
    assert window_rect(monitor, scale, 60, density) == Rect.around(monitor.centre, *expected)


@pytest.mark.parametrize("scaling", Scaling)
@pytest.mark.parametrize("size", [(640, 480), (1081, 1921), (2880, 1800), (3840, 2160)])
def test_every_pixel_can_be_pointed_at_and_the_border_is_outside(size, scaling):
    picture = picture_rect(*size, scaling)
    assert {screen_point(picture, x, picture.top).x for x in range(picture.left, picture.right)} == set(range(640))
    assert screen_point(picture, picture.right - 1, picture.bottom - 1) == Point(639, 479)
    assert not SCREEN.contains(screen_point(picture, picture.left - 1, picture.top))
    assert not SCREEN.contains(screen_point(picture, picture.left, picture.bottom))


def test_monitors_are_numbered_from_the_left_and_mirrors_count_once():
    outputs = [
        Monitor(0, "scaler", 0, 0, 1024, 768, is_main=True),
        Monitor(0, "off", 0, 0, 0, 0),
        Monitor(0, "laptop", 0, 0, 1920, 1080),
        Monitor(0, "side B", -1280, 0, 1280, 1024),
        Monitor(0, "side A", -1280, 0, 1280, 1024),
    ]
    expected = (Monitor(1, "side A", -1280, 0, 1280, 1024), Monitor(2, "laptop", 0, 0, 1920, 1080, is_main=True))
    assert arranged(outputs) == arranged(reversed(outputs)) == expected


def test_with_no_primary_the_main_monitor_is_the_one_at_the_origin():
    monitors = arranged([Monitor(0, "left", -800, 0, 800, 600), Monitor(0, "right", 0, 0, 800, 600)])
    assert [monitor.is_main for monitor in monitors] == [False, True]
