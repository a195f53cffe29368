"""`--browser`: the whole application in its owner's browser, for a machine that cannot open the window."""

import contextlib
import gc
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from typing import NoReturn

from remake.app.crash_handler import CrashHandler
from remake.cli.terminal import complain
from remake.hosts.browser import LOOPBACK
from remake.hosts.browser.opening import open_server
from remake.hosts.browser.server import keep_ticking
from remake.toolbox.machine import Machine
from remake.toolbox.remote import Audience, Browser, Link, address_of, new_key


def run_in_browser(launch: Callable[[Machine], CrashHandler], *, mute: bool) -> int:
    """The application starts when its page first opens, and runs on through reloads until it quits."""
    started: list[CrashHandler] = []

    def start(browser: Browser) -> CrashHandler:
        if mute:
            browser.mute()
        application = launch(browser)
        application.desktop.show_cursor = browser.show_cursor
        started.append(application)
        return application

    gc.enable()
    with contextlib.closing(open_server(0, listen=LOOPBACK, report=_give_up)) as server:
        link = Link(new_key(), Audience.OWNER, start)
        server.admit([link])
        address = address_of(server.bases()[0], link.key)
        print(address, flush=True)
        complain("open that link in a browser on this computer. To stop, choose Quit there or press Ctrl-C here.")
        if sys.stdout.isatty():  # a program that reads the link will open it itself
            threading.Thread(target=_open_in_graphical_browser, args=[address], daemon=True).start()
        keep_ticking(server.pump, until=lambda: any(each.finished for each in started))
    return 0


def _give_up(error: Exception) -> NoReturn:
    """The crash handler has caught all that could be survived."""
    raise error


def _open_in_graphical_browser(address: str) -> None:
    """With no display, `webbrowser` would start one like Lynx, which takes over the terminal and cannot play."""
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        webbrowser.open(address)
