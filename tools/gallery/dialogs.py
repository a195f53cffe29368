"""Menus, dialogs, alerts and the help."""

import shutil
from unittest import mock

from remake.app.crash_handler import CrashHandler
from remake.core.seats import SEATS
from remake.match import Match
from remake.screens.help.book import topics
from remake.screens.title import IDLE_TICKS
from remake.storage.folders import home
from remake.toolbox.events import CapsLock, Key
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.machine import BareMachine, Monitor
from tools.gallery.tour import CORPUS, Tour
from tools.user import User

_MONITORS = (
    Monitor(1, "Studio Display", 0, 0, 1920, 1080, is_main=True),
    Monitor(2, "Portrait", 1920, -200, 1024, 1280),
    Monitor(3, "Projector", -1024, 300, 1024, 768),
)


def dialogs() -> Tour:
    user = User()
    for menu in user.desktop.menu_bar.menus:
        user.click(user.desktop.menu_bar.cell_of(menu).centre)
        yield f"menu-{menu.title.lower()}", user
        user.press(Key.ESCAPE)
    user.choose("File", "Past Games…")
    yield "past-games-empty", user
    user.press(Key.ESCAPE)
    shutil.copytree(CORPUS, home().games)
    user.sit_down(Match.new("eternity", SEATS, seed=1))
    commands = {
        "Apple": ["About Eternity…"],
        "File": ["New Eternal…", "Open…", "Past Games…", "Save As…", "Export…"],
        "Game": ["Preferences…"],
    }
    for title, items in commands.items():
        for item in items:
            user.choose(title, item)
            user.run(30)
            yield item.rstrip("…").lower().replace(" ", "-"), user
            user.press(Key.ESCAPE)
    damaged = (CORPUS / "eternity-two.eternity").read_text(encoding="utf-8").replace("\n40. draw", "\n40. drew")
    for name, text in {"alert-stop": "milk, eggs", "alert-caution": damaged}.items():
        user.machine.clipboard = text
        user.choose("Edit", "Paste Game")
        yield name, user
        user.press(Key.ESCAPE)
    user.send(CapsLock(True))
    user.run()
    yield "paused", user
    user.send(CapsLock(False))
    user.choose("Help", "Show Balloons")
    user.balloon(Point(410, 232))
    yield "balloon", user
    user.screen.tick = mock.Mock(side_effect=ZeroDivisionError)
    CrashHandler(user.app, home().log).tick()
    yield "alert-bomb", user
    yield "monitor-chooser", User(BareMachine(_MONITORS))


def help_pages() -> Tour:
    user = User()
    user.click("How to Play")
    for number, _ in enumerate(topics(), 1):
        yield f"help-{number:02}", user
        user.press(Key.RIGHT)
    user.press(Key.ESCAPE)
    user.run(IDLE_TICKS + 900)
    yield "demonstration", user


TOURS = [dialogs, help_pages]
