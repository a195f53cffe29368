"""What is in a guest's menus."""

from dataclasses import replace
from typing import Protocol

from remake.screens.dialogs.about import open_about
from remake.screens.help import open_help
from remake.screens.replay.viewer import Viewer
from remake.screens.services.menu_bar import standing_menus
from remake.screens.services.services import Services
from remake.screens.table.table import Table
from remake.storage.preferences import Preferences
from remake.toolbox.menus.menu import DIVIDER, Item, Menu
from remake.toolbox.remote import Browser

_BALLOONS = {
    "File": "Use this menu to close a window, and to download the game once it is over.",
    "Game": "Use this menu to pause, and to choose how the game looks and sounds for you.",
}


class Guest(Protocol):
    @property
    def is_over(self) -> bool: ...

    def main_menu(self) -> None: ...

    def replay(self) -> None: ...

    def download(self) -> None: ...


def guest_menus(services: Services, browser: Browser, guest: Guest) -> list[Menu]:
    menus = standing_menus(
        services.desktop,
        apple=[Item("About Eternity…", lambda: open_about(services.desktop), balloon="Tells who made the games.")],
        file=_file(services, guest),
        game=_game(services, browser, guest),
        help=_help(services),
    )
    return [replace(menu, balloon=_BALLOONS.get(menu.title, menu.balloon)) for menu in menus if menu.items]


def _file(services: Services, guest: Guest) -> list[Item]:
    desktop = services.desktop
    return [
        Item(
            "Close",
            lambda: desktop.windows[-1].close() if desktop.windows else guest.main_menu(),
            enabled=lambda: bool(desktop.windows) or isinstance(desktop.screen, Viewer),
            balloon="Closes the front window, or the replay.",
        ),
        Item(
            "Download Record",
            guest.download,
            "S",
            lambda: guest.is_over,
            balloon="Keeps the whole game in a file on your own computer. Available once the game is over.",
        ),
    ]


def _game(services: Services, browser: Browser, guest: Guest) -> list[Item]:
    pause, preferences = services.pause, services.preferences
    return [
        Item(
            lambda: "Resume" if pause.by_menu else "Pause",
            pause.toggle,
            "P",
            lambda: isinstance(services.desktop.screen, Table),
            balloon="Stops your own screen for a while. The others play on until it is your turn.",
        ),
        Item(
            "Replay This Game",
            guest.replay,
            enabled=lambda: guest.is_over,
            balloon="Shows the game from its start. Available once the game is over.",
        ),
        DIVIDER,
        Item(
            "Sound",
            lambda: preferences.change(volume=0 if preferences.current.volume else Preferences().volume),
            checked=lambda: preferences.current.volume > 0,
            balloon="Turns your sound on or off, with the chime that tells you of your turn.",
        ),
        Item("Full Screen", browser.toggle_fullscreen, "F", balloon="Fills your screen with the game, or stops."),
    ]


def _help(services: Services) -> list[Item]:
    desktop, preferences = services.desktop, services.preferences

    return [
        Item("Rules and Controls", lambda: open_help(desktop), "/", balloon="Opens the illustrated help."),
        Item(
            "Show Tips",
            lambda: preferences.change(tips=not preferences.current.tips, tips_seen=()),
            checked=lambda: preferences.current.tips,
            balloon="Shows a short tip as each rule first matters. Turning them on again starts from the first.",
        ),
    ]
