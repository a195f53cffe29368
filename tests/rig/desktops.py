"""Private X11 desktops on which tests run real windows, work them, and look at them."""

import contextlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageGrab

from remake.toolbox.graphics.geometry import SCREEN, Point, Rect

ROOT = Path(__file__).resolve().parents[2]
MONITORS = {
    "DUMMY0": Rect.sized(0, 0, 1920, 1080),
    "DUMMY1": Rect.sized(1920, 0, 1280, 1024),
    "DUMMY2": Rect.sized(3200, 0, 1024, 768),
}
WALLPAPER = (0x33, 0x66, 0x99)

_PATIENCE = 60  # seconds; only a failing test waits this long
_XORG = "/usr/lib/xorg/Xorg"  # not the wrapper on the path, which wants a console
_PACKAGES = {
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "xrandr": "x11-xserver-utils",
    "xwininfo": "x11-utils",
    "setxkbmap": "x11-xkb-utils",
    "xclip": "xclip",
    "openbox": "openbox",
    "dbus-daemon": "dbus-daemon",
    "pulseaudio": "pulseaudio",
    "parec": "pulseaudio-utils",
    "gio": "libglib2.0-bin",
    "update-mime-database": "shared-mime-info",
    "update-desktop-database": "desktop-file-utils",
    _XORG: "xserver-xorg-core",
    "/usr/lib/xorg/modules/drivers/dummy_drv.so": "xserver-xorg-video-dummy",
}
_XORG_CONFIGURATION = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 65536
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    DefaultDepth 24
EndSection
"""


def wait_for(condition, what=None):
    """The condition's first true result."""
    deadline = time.monotonic() + _PATIENCE
    pause = 0.02
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what or condition}"
        time.sleep(pause)
        pause = min(2 * pause, 0.25)  # screenshots are costly, and would starve the program they wait for
    return result


def part(screenshot, rect):
    return screenshot[rect.top : rect.bottom, rect.left : rect.right]


class VirtualDesktop:
    def __init__(self, folder):
        self.folder = folder
        self.server = None
        self.environment = {"WAYLAND_DISPLAY": "", "ALSOFT_DRIVERS": "null", "PYTHONPATH": str(ROOT)}
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder}/bus"  # never the user's own
        self.environment["ETERNITY_LISTEN"] = "127.0.0.1"
        self._processes = []

    def start(self, *command, environment=None, **options):
        """Start a program, which ends with the desktop at the latest."""
        variables = os.environ | self.environment | (environment or {})
        self._processes.append(subprocess.Popen(list(map(str, command)), env=variables, cwd=self.folder, **options))
        return self._processes[-1]

    def launch(self, *arguments, **options):
        """Start the real command."""
        return self.start(sys.executable, "-m", "remake", *arguments, **options)

    def run(self, *command, check=True):
        """What a program prints."""
        process = self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")
        output, errors = process.communicate(timeout=_PATIENCE)
        assert not (check and process.returncode), f"{command}: {errors}"
        return output

    def screenshot(self):
        """The whole desktop, as rows of RGB."""
        return np.asarray(ImageGrab.grab(xdisplay=self.environment["DISPLAY"]))

    def window(self, title="^Eternity"):
        """Wait for a window to appear, and give its number."""
        search = ("xdotool", "search", "--onlyvisible", "--name", title)
        return wait_for(lambda: self.run(*search, check=False).split(), f"the window {title}")[0]

    def open_other_window(self):
        """Start another application, and give its window's number."""
        self.start("xev", "-name", "Other", "-geometry", "200x200+20+20", stdout=subprocess.DEVNULL)
        return self.window("^Other")

    def rect_of(self, window):
        """Where its content is on the desktop."""
        facts = dict(line.strip().partition(":")[::2] for line in self.run("xwininfo", "-id", window).splitlines())
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return Rect.sized(*(int(facts[name]) for name in names))

    def focused_window(self):
        return self.run("xdotool", "getwindowfocus", check=False).strip()

    def press(self, *keys):
        """Keys by their X11 names, such as "Return" and "ctrl+s"."""
        self.run("xdotool", "key", *keys)

    def point_at(self, point):
        self.run("xdotool", "mousemove", *point)

    def click(self, point):
        self.run("xdotool", "mousemove", *point, "click", 1)

    def drag(self, start, end):
        self.run("xdotool", "mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)

    def drop(self, window, offers):
        """Drag something onto a window, given its contents by type, and say whether it was taken."""
        return self.run(sys.executable, "-m", "tests.rig.drag_source", window, repr(offers)).strip() == "taken"

    def plug(self, name, rect):
        """Switch a monitor on, or move it."""
        mode = f"{rect.width}x{rect.height}-{name}"
        timings = [rect.width] * 4 + [rect.height] * 4
        self.run("xrandr", "--newmode", mode, rect.width * rect.height * 60 / 1e6, *timings, check=False)  # may exist
        self.run("xrandr", "--addmode", name, mode)
        self.run("xrandr", "--output", name, "--mode", mode, "--pos", f"{rect.left}x{rect.top}")

    def unplug(self, name):
        self.run("xrandr", "--output", name, "--off")

    def start_server(self, *command):
        with (self.folder / "server.log").open("w") as log:
            options = ("-displayfd", 1, "-nolisten", "tcp", "-noreset")
            self.server = self.start(*command, *options, stdout=subprocess.PIPE, stderr=log)
        number = self.server.stdout.readline()
        assert number, f"{command[0]} did not start: {(self.folder / 'server.log').read_text()}"
        self.environment["DISPLAY"] = f":{int(number)}"
        self.run("xsetroot", "-solid", f"#{bytes(WALLPAPER).hex()}")

    def close(self):
        if self.server and self.server.poll() is None:  # for whoever has to find out why a test failed
            ImageGrab.grab(xdisplay=self.environment["DISPLAY"]).save(self.folder / "last.png", compress_level=1)
        for process in reversed(self._processes):
            with process:
                process.terminate()
                try:
                    process.wait(timeout=10)
                except subprocess.TimeoutExpired:
                    process.kill()


def on_desktop(picture, point):
    """The place on the desktop at which a picture shows the middle of a pixel of the 640×480 screen."""
    return Point(
        picture.left + int((point.x + 0.5) * picture.width / SCREEN.width),
        picture.top + int((point.y + 0.5) * picture.height / SCREEN.height),
    )


@contextlib.contextmanager
def one_screen(folder, width, height):
    with _new_desktop(folder) as desktop:
        desktop.start_server("Xvfb", "-screen", 0, f"{width}x{height}x24")
        yield desktop


@contextlib.contextmanager
def three_monitors(folder):
    """Xvfb has one monitor only, so this is Xorg with its dummy driver."""
    with _new_desktop(folder) as desktop:
        (folder / "xorg.conf").write_text(_XORG_CONFIGURATION)
        (folder / "nothing").mkdir()
        desktop.start_server(
            _XORG, "-config", folder / "xorg.conf", "-configdir", folder / "nothing", "-logfile", folder / "xorg.log"
        )
        for name, rect in MONITORS.items():
            desktop.plug(name, rect)
        desktop.run("xrandr", "--output", "DUMMY0", "--primary")
        private = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(folder))
        desktop.start(
            "openbox",
            "--sm-disable",
            "--startup",
            f"touch '{folder}/ready'",
            environment=private,
            stdout=subprocess.DEVNULL,
        )
        wait_for((folder / "ready").exists, "the window manager")
        yield desktop


def _new_desktop(folder):
    missing = [package for name, package in _PACKAGES.items() if not (shutil.which(name) or Path(name).is_file())]
    if sys.platform != "linux":
        pytest.skip("window tests need Linux, with the packages that .ci/run installs")
    if missing:
        pytest.skip(f"window tests need a virtual screen: apt install {' '.join(missing)}")
    return contextlib.closing(VirtualDesktop(folder))
