"""The website's start. resources/website/python.js calls it, where the command line would start a window."""

import datetime
import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from remake.app.crash_handler import CrashHandler
from remake.app.website import launch_replay_alone, launch_whole
from remake.hosts.worker import png
from remake.hosts.worker.host import Host
from remake.hosts.worker.tab import SiteTab
from remake.storage.folders import home
from remake.toolbox.graphics.png import use_decoder
from remake.toolbox.machine import Application


def start(
    tell: Callable[[str], object],
    show: Callable[[bytes], object],
    decode_png: png.DecodeInto,
    downloads: str,
    *,
    site: str = "",
    link: str = "",
    game: str = "",
    alone: bool = False,
) -> Host:
    """`link` is what follows the # of a replay's link. With `alone`, that replay is all that is shown."""
    use_decoder(partial(png.decode, decode_png))

    def launch(tab: SiteTab) -> Application:
        if alone:
            app = launch_replay_alone(tab, home(), site, link, tab.play_elsewhere)
        else:
            app = launch_whole(tab, home(), site, link, game)
        app.desktop.clock = datetime.datetime.now
        app.desktop.show_cursor = tab.show_cursor
        return app if alone else CrashHandler(app, log=None)  # whose Restart needs a main menu

    host = Host(launch, tell, show, Path(downloads))
    gc.freeze()  # or a collection would go through everything that was imported, and stop an animation
    gc.enable()
    return host
