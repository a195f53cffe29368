"""The website's host, with no browser around it."""

import json
from dataclasses import asdict

import numpy as np
import pytest
from PIL import Image

from remake.hosts.browser import tiles
from remake.hosts.worker import host as host_module
from remake.hosts.worker import png
from remake.hosts.worker.host import Host
from remake.resources import RESOURCES
from remake.toolbox.events import FullScreenChanged, KeyDown, MonitorsChanged, OpenRequested
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.machine import Monitor


class Counter:
    """An application whose picture changes at each tick, until it is told to rest."""

    finished = False

    def __init__(self, tab):
        self.tab, self.events, self.ticks, self.rests, self.surface = tab, [], 0, False, Surface()

    def handle(self, event):
        self.events.append(event)

    def tick(self):
        self.ticks += 1

    def frame(self):
        self.surface.pixels[0, 0] = self.ticks
        return None if self.rests else self.surface


class Rig:
    def __init__(self, folder):
        self.now, self.notices, self.frames, self.folder = 0.0, [], [], folder

    def monotonic(self):
        return self.now

    def start(self):
        self.host = Host(Counter, lambda text: self.notices.append(json.loads(text)), self.frames.append, self.folder)
        self.app = self.host.application

    def run(self, seconds):
        """Returns how often the host woke."""
        end, steps = self.now + seconds, 0
        while self.now < end:
            self.now += self.host.step() + 1e-6
            steps += 1
        return steps


@pytest.fixture
def rig(tmp_path, monkeypatch):
    monkeypatch.setattr(host_module, "time", rig := Rig(tmp_path))
    rig.start()
    return rig


def test_a_page_gets_its_next_frame_only_once_it_has_taken_the_last_while_time_goes_on(rig):
    rig.run(1)
    assert (len(rig.frames), rig.app.ticks) == (1, 61)
    shown = tiles.blank()
    shown[0, 0] = 1
    rig.host.receive('{"kind": "taken"}')
    rig.host.step()
    assert rig.frames[1] == tiles.encode(shown, rig.app.surface.pixels, 0)


def test_a_resting_application_is_woken_seldom_and_loses_no_time(rig):
    rig.app.rests = True
    rig.run(1)
    assert rig.run(10) < 130
    assert rig.app.ticks == pytest.approx(11 * 60.15, abs=10)


def test_a_message_that_cannot_be_read_is_passed_over(rig):
    rig.host.receive(json.dumps({"kind": "press", "key": "x" * 100}))
    rig.host.receive(json.dumps({"kind": "press", "key": "x"}))
    assert rig.app.events == [KeyDown("x")]


def test_a_chosen_file_goes_once_to_whoever_asked_and_a_dropped_one_to_the_application(rig, tmp_path):
    chosen = []
    rig.app.tab.ask_to_open([".txt"], chosen.append)
    assert rig.notices[-1] == {"kind": "open", "suffixes": [".txt"]}
    for receive in (rig.host.file_chosen, rig.host.file_chosen, rig.host.file_dropped):
        receive(str(tmp_path / "a.txt"))
    assert (chosen, rig.app.events) == ([tmp_path / "a.txt"], [OpenRequested(tmp_path / "a.txt")])


def test_a_file_is_saved_among_the_downloads_whatever_its_name(rig, tmp_path):
    chosen = []
    rig.app.tab.ask_to_save("../a.txt", chosen.append)
    assert chosen == [tmp_path / "..-a.txt"]


def test_the_monitors_are_those_that_the_browser_lists(rig):
    assert len(rig.app.tab.monitors()) == 1
    monitors = [Monitor(1, "Left", 0, 0, 800, 600, True), Monitor(2, "Right", 800, 0, 1024, 768)]
    rig.host.monitors_listed(json.dumps([asdict(each) for each in monitors]))
    rig.host.full_screen_changed(True)
    assert (rig.app.tab.monitors(), rig.app.events) == (monitors, [MonitorsChanged(), FullScreenChanged(True)])


@pytest.mark.parametrize("name", ["plates/letters", "puzzle", "splash"])
def test_a_picture_has_the_channels_of_its_file_though_the_decoder_gives_four(name):
    path = RESOURCES / "pictures" / f"{name}.png"
    with Image.open(path) as image:

        def decode_into(_, target):
            target[:] = np.ravel(image.convert("RGBA"))

        assert np.array_equal(png.decode(decode_into, path.read_bytes()), image)
