"""The commands that open a window: `eternity`, `eternity FILE`, `play` and `replay`."""

from __future__ import annotations

import contextlib
import datetime
import gc
import importlib
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from remake.cli.errors import Failure, WrongCall, check_turn, explained
from remake.cli.new_game import battle_from, match_from
from remake.cli.terminal import complain
from remake.hosts.desktop import HostError, NoDisplay, open_host
from remake.match import Match, RecordError
from remake.records.reader import is_code, read_text
from remake.records.sharing import bookmark_in

if TYPE_CHECKING:  # the screens are imported while the graphics driver starts
    from remake.app.application import App
    from remake.app.crash_handler import CrashHandler
    from remake.toolbox.machine import Machine, Monitor

Opening = Callable[["App"], object]


def run_window(arguments: Namespace) -> int:
    try:
        return _run(arguments)
    except Exception as error:
        if getattr(sys, "frozen", False) and not sys.stderr.isatty():  # a bundle, started with a double click
            _report_without_terminal(error)
        raise


def _report_without_terminal(error: Exception) -> None:
    from remake.hosts.desktop.system_alert import show_system_alert
    from remake.storage.folders import home
    from remake.storage.log import log_error

    text = str(error if isinstance(error, Failure) else explained(error))
    if log_error(home().log, error):
        text += f"\n\nThe details are in {home().log}"
    show_system_alert(text)


def _run(arguments: Namespace) -> int:
    opening = _opening(arguments)
    if arguments.browser:
        from remake.cli.browser import run_in_browser

        return run_in_browser(partial(_start, arguments=arguments, opening=opening), mute=arguments.mute)
    try:
        host = open_host(scale=arguments.scale, mute=arguments.mute, meanwhile=_load_main_menu)
        _check_monitor(arguments.monitor, host.monitors())
        host.run(_start(host, arguments, opening))
    except HostError as error:
        if opening is None and isinstance(error, NoDisplay):
            from remake.cli.unattended import play_unattended

            return play_unattended(error)
        raise Failure(str(error)) from error
    return 0


def _load_main_menu() -> None:
    with contextlib.suppress(Exception):  # whatever is wrong will be met again, and reported, when it is needed
        from remake.screens.title import preload_title

        preload_title()
        for module in ("crash_handler", "owner"):
            importlib.import_module(f"remake.app.{module}")


def _start(machine: Machine, arguments: Namespace, opening: Opening | None) -> CrashHandler:
    from remake.app.crash_handler import CrashHandler
    from remake.app.display import LaunchOptions
    from remake.app.owner import owners_app
    from remake.hosts.browser.opening import open_server
    from remake.storage.folders import home

    fullscreen = True if arguments.fullscreen else False if arguments.windowed else None
    app = owners_app(machine, home(), LaunchOptions(arguments.monitor, fullscreen), open_server)
    app.desktop.clock = datetime.datetime.now
    app.launch(partial(opening, app) if opening else None)
    gc.freeze()  # or a collection would go through everything that was imported, and stop an animation
    gc.enable()
    return CrashHandler(app, home().log)


def _opening(arguments: Namespace) -> Opening | None:
    """What to show instead of the main menu. A bad file or call fails here, before any window opens."""
    if arguments.command == "play":
        from remake.screens.dialogs.new_game import FIRST_TABLE

        match = match_from(arguments, FIRST_TABLE) if arguments.battle is None else battle_from(arguments)
        return lambda app: app.navigation.play(match)
    path: Path | None = arguments.file
    if path is None:
        return None
    try:
        match = Match.from_text(text := read_text(path))
    except (OSError, RecordError) as error:
        if not (isinstance(error, RecordError) and error.intact):
            raise explained(error, path) from error
        complain(str(explained(error, path)))
        damage = error
        return lambda app: app.navigation.documents.report_unreadable(
            f"“{path.name}”", damage, app.navigation.watch if arguments.command == "replay" else None
        )
    bookmark = bookmark_in(text)
    if arguments.command == "replay":
        check_turn(match, arguments.turn)
        bookmark = bookmark if arguments.turn is None else bookmark._replace(turn=arguments.turn)
        return lambda app: app.navigation.documents.watch_at(match, bookmark)
    return lambda app: app.navigation.documents.open_at(match, bookmark, None if is_code(path) else path.absolute())


def _check_monitor(number: int | None, monitors: Sequence[Monitor]) -> None:
    if number is not None and all(monitor.number != number for monitor in monitors):
        known = ", ".join(f"{each.number} ({each.name}, {each.width}×{each.height})" for each in monitors)
        raise WrongCall(f"there is no monitor {number}; this computer has {known}")
