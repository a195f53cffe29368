"""A tiny application for testing the host alone: it shows a test card, and reports every event.

Run as a program, it takes Python expressions on standard input. `Probe` starts it and talks to it.
"""

import importlib
import queue
import subprocess
import sys
import threading
from pathlib import Path, PurePosixPath, PureWindowsPath

import numpy as np

from remake.hosts.desktop import open_host
from remake.toolbox import events
from remake.toolbox.graphics.geometry import SCREEN, Point
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.machine import Scaling

# Every colour, shuffled so that no pixel is like its neighbours.
CARD = Surface()
CARD.pixels[...] = (np.arange(SCREEN.width * SCREEN.height) * 40503).astype(np.uint16).reshape(CARD.pixels.shape)

_NAMES = {**vars(events), "Point": Point, "Scaling": Scaling, "np": np, "CARD": CARD}
_NAMES |= {"Path": Path, "PosixPath": PurePosixPath, "WindowsPath": PureWindowsPath, "module": importlib.import_module}


class _Application:
    def __init__(self, host):
        self.finished = False
        self.ticks = 0
        self._unseen = CARD
        self._names = {**_NAMES, "host": host, "application": self}
        self._requests = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def handle(self, event):
        fields = {name: value if isinstance(value, events.Key) else repr(value) for name, value in vars(event).items()}
        print(f"event {type(event).__name__}({', '.join(map(str, fields.values()))})", flush=True)
        self.finished = isinstance(event, events.QuitRequested)

    def tick(self):
        self.ticks += 1
        while not self._requests.empty():
            print(f"answer {eval(self._requests.get(), self._names)!r}", flush=True)

    def frame(self):
        unseen, self._unseen = self._unseen, None
        return unseen

    def show(self, pixels):
        self._unseen = Surface()
        self._unseen.pixels[...] = pixels

    def _listen(self):
        with open(0, encoding="utf-8", closefd=False) as requests:  # sys.stdin's lock would trouble the exit
            for line in requests:
                self._requests.put(line)


class Probe:
    def __init__(self, desktop, *, monitor=1, fullscreen=False, scale=None, mute=True, runner=None, **options):
        self.process = desktop.start(
            *(runner or [sys.executable, "-X", "utf8", "-m"]),
            *(__name__, (monitor, fullscreen, scale, mute)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            **options,
        )
        self._events = []
        self.ask("'running'")

    def ask(self, expression):
        """Its value at the next tick. It may use `host` and `application`."""
        print(expression, file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            kind, _, text = line.partition(" ")
            if kind == "answer":
                return eval(text, _NAMES)
            self._events.append(eval(text, _NAMES))
        raise AssertionError(f"The probe has ended. {self.process.stderr.read() if self.process.stderr else ''}")

    def heard(self, *kinds):
        """Every event of these kinds so far."""
        self.ask("None")
        return [event for event in self._events if isinstance(event, kinds)]


def _main(monitor, fullscreen, scale, mute):
    host = open_host(scale=scale, mute=mute)
    host.show_on(host.monitors()[monitor - 1], fullscreen=fullscreen)
    host.run(_Application(host))


if __name__ == "__main__":
    _main(*eval(sys.argv[1]))
