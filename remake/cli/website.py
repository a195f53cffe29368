"""The website's start. resources/website/python.js calls it, where the command line would start a window."""

import datetime
import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from remake.app.crash_handler import CrashHandler
from remake.app.display import LaunchOptions
from remake.app.owner import owners_app
from remake.hosts.worker import png
from remake.hosts.worker.host import Host
from remake.hosts.worker.tab import SiteTab
from remake.screens.services.services import Grant
from remake.storage.folders import home
from remake.storage.library import Library
from remake.storage.locks import Release
from remake.toolbox.graphics.png import use_decoder


def start(
    tell: Callable[[str], object],
    show: Callable[[bytes], object],
    decode_png: png.DecodeInto,
    downloads: str,
    site: str,
    fragment: str,
    alone: bool,
) -> Host:
    """`fragment` is what follows the # of a replay's link. With `alone`, that replay is all that is shown."""
    use_decoder(partial(png.decode, decode_png))

    def launch(tab: SiteTab) -> CrashHandler:
        # A page may fill the screen only after a click or a key.
        library = Library(home().games, _no_locks)
        app = owners_app(tab, home(), LaunchOptions(fullscreen=False), library=library, grants=Grant.NOTHING, site=site)
        app.desktop.clock = datetime.datetime.now
        app.desktop.show_cursor = tab.show_cursor
        app.launch()
        return CrashHandler(app, log=None)

    host = Host(launch, tell, show, Path(downloads))
    gc.freeze()  # or a collection would go through everything that was imported, and stop an animation
    gc.enable()
    return host


def _no_locks(game_id: str) -> Release:
    """One tab at a time has the whole library: see resources/website/library.js."""
    return lambda: None
