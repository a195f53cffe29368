"""A script of events and ticks, played to an application whose clock and ids are fixed. It also runs in the worker."""

import datetime
import random
import zlib
from pathlib import Path

from remake.app.display import LaunchOptions
from remake.app.owner import owners_app
from remake.resources import RESOURCES
from remake.storage.folders import Home
from remake.storage.library import Library
from remake.toolbox.graphics.png import read_png
from remake.toolbox.machine import BareMachine

TICK, FRAME = "tick", "frame"


def every_picture():
    folder = RESOURCES / "pictures"
    return {path.relative_to(folder).as_posix(): zlib.crc32(read_png(path).tobytes()) for path in folder.rglob("*.png")}


class Tape:
    """Stands in for an application, and notes what it is sent and a checksum of each frame."""

    def __init__(self, folder):
        self.steps, self.frames, self.machine = [], [], BareMachine()
        folder = Path(folder)
        home = Home(folder / "preferences.json", folder / "games", folder / "links", folder / "log")
        noon = datetime.datetime(2027, 1, 2, 12, tzinfo=datetime.timezone.utc)
        self.library = Library(home.games, lambda _: lambda: None, lambda: noon, random.Random(1).randbytes)
        self.app = owners_app(self.machine, home, LaunchOptions(), library=self.library)
        self.app.launch()
        self.desktop = self.app.desktop

    def handle(self, event):
        self.play([event])

    def tick(self):
        self.play([TICK, FRAME] if len(self.steps) % 5 == 0 else [TICK])

    def frame(self):
        self.play([FRAME])

    def play(self, steps):
        """Besides events, ticks and frames, a step may be a list that holds text for the clipboard."""
        self.steps += steps
        for step in steps:
            if step == TICK:
                self.app.tick()
            elif step == FRAME:
                if screen := self.app.frame():
                    self.frames.append(zlib.crc32(screen.pixels.tobytes()))
            elif isinstance(step, list):
                (self.machine.clipboard,) = step
            else:
                self.app.handle(step)

    def outcome(self):
        return {"frames": self.frames, "records": {path.name: path.read_text("utf-8") for path in self.library.paths()}}
