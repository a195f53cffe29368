"""What is in the menus."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from remake.app.company import Company
from remake.app.dialogs import Dialogs
from remake.app.display import Display
from remake.app.navigation import Navigation
from remake.rules import GAMES
from remake.screens.services.game_screen import GameScreen, MatchScreen
from remake.screens.services.menu_bar import speed_menu, standing_menus
from remake.screens.services.services import Grant, Services
from remake.screens.table.table import Table
from remake.toolbox.menus.menu import DIVIDER, Item, Menu
from remake.toolbox.standard_menus import edit_items
from remake.toolbox.windows.panel import Screen

_GUESTS_BALLOONS = {
    "File": "Use this menu to close a window, and to download the game once it is over.",
    "Game": "Use this menu to pause, and to choose how the game looks and sounds for you.",
}


class Menus:
    """An item that the application is not granted is left out."""

    def __init__(
        self, services: Services, navigation: Navigation, dialogs: Dialogs, display: Display, company: Company
    ) -> None:
        self._services, self._navigation, self._dialogs, self._display = services, navigation, dialogs, display
        self._desktop, self._documents, self._company = services.desktop, navigation.documents, company

    def for_screen(self, screen: Screen) -> list[Menu]:
        menus = standing_menus(
            self._desktop,
            apple=[
                Item("About Eternity…", self._dialogs.about, balloon="Tells who made the games."),
                *self._owners(DIVIDER, Item("Puzzle", self._dialogs.puzzle, balloon="Opens a sliding puzzle.")),
            ],
            file=self._file(screen.game if isinstance(screen, GameScreen) else GAMES[0]),
            edit=self._owners(*self._edit()),
            game=self._game(),
            help=self._help(),
        )
        if not self._services.has_library:
            menus = [replace(menu, balloon=_GUESTS_BALLOONS.get(menu.title, menu.balloon)) for menu in menus]
        menus = [menu for menu in menus if menu.items]
        pace = [speed_menu(self._services.preferences)] if isinstance(screen, Table) else []
        return [*menus, *pace, *self._company.menus(lambda: self._navigation.session)]

    def _owners(self, *items: Item) -> list[Item]:
        """These need the library, or change what only the owner may."""
        return list(items) if self._services.has_library else []

    def _file(self, game_shown: str) -> list[Item]:
        documents, desktop, dialogs, for_match = self._documents, self._desktop, self._dialogs, self._for_match
        keep = for_match("Keep in Past Games", documents.keep, None, "Keeps a finished game that you opened or pasted.")
        balloon = "Keeps the whole game in a file on your own computer. Available once the game is over."
        download = for_match("Download Record", documents.download, "S", balloon)
        quit_item = Item("Quit", self._navigation.quit, "Q", balloon="Quits. You can continue your game next time.")
        return [
            *self._owners(
                *(self._new_game(game, "N" if game == game_shown else None) for game in GAMES),
                Item("Campaign", self._navigation.campaign, balloon="Shows the map of the seven days’ battles."),
                Item("Today’s Battle…", dialogs.todays_battle, "T", balloon="Plays the deal that everyone gets today."),
                Item("Open…", documents.open, "O", balloon="Continues a saved game, or replays a finished one."),
                Item("Past Games…", dialogs.past_games, "L", balloon="Lists every game that you have played."),
                Item("Hall of Fame…", dialogs.hall_of_fame, balloon="Shows each player’s wins, streaks and records."),
                DIVIDER,
            ),
            Item(
                "Close",
                lambda: desktop.windows[-1].close() if desktop.windows else self._navigation.go_back(),
                "W",
                lambda: bool(desktop.windows) or self._navigation.can_go_back,
                balloon="Closes the front window, or leaves the game on the screen. The game is kept.",
            ),
            *self._owners(
                for_match("Save Game", documents.save, "S", "Saves the game on the screen in a file of your own."),
                for_match("Save As…", documents.save_as, None, "Saves the game on the screen under another name."),
                replace(
                    keep, enabled=lambda: isinstance(shown := desktop.screen, MatchScreen) and shown.match.is_closed
                ),
                for_match("Export…", dialogs.export, "E", "Writes the game as a picture, a film or a story."),
                DIVIDER,
                Item("Back Up…", dialogs.back_up, balloon="Saves all your games and preferences as one file."),
                Item("Restore…", dialogs.restore, balloon="Merges a backup into your games, here or from elsewhere."),
            ),
            *([download] if self._services.download else []),
            *([DIVIDER, quit_item] if self._services.may(Grant.QUIT) else []),
        ]

    def _new_game(self, game: str, key: str | None) -> Item:
        balloon = f"Starts a game of {game.title()}."
        return Item(f"New {game.title()}…", partial(self._dialogs.new_game, game), key, balloon=balloon)

    def _edit(self) -> list[Item]:
        cut, copy, paste, *rest = edit_items(self._desktop)
        balloon = "Copies the whole game as one line, to send to a friend."
        copy_game = self._for_match("Copy Game", self._dialogs.copy_game, "C", balloon)
        paste_game = Item(
            "Paste Game", self._documents.paste, balloon="Opens the game, code or link that is on the Clipboard."
        )
        balloon = "Takes back your last choice. Not available once something new has been revealed."
        undo = self._for_table("Undo", lambda table: table.undo(), lambda table: table.access.offers_undo, "Z", balloon)
        balloon = "Copies a link at which anyone can watch this game in a web browser."
        link = self._for_match("Copy Link…", self._dialogs.copy_link, None, balloon)
        copying = self._either(copy, copy_game), link, self._either(paste, paste_game)
        return [undo, DIVIDER, cut, *copying, *rest]

    def _either(self, text: Item, game: Item) -> Item:
        """In a dialog, Copy and Paste work on text; elsewhere on the whole game."""

        def meant() -> Item:
            return text if self._desktop.is_modal or text.enabled() else game

        return replace(
            text,
            label=lambda: meant().text,
            action=lambda: meant().action(),
            enabled=lambda: meant().enabled(),
            balloon=f"{game.balloon} In a dialog box, works on the selected text.",
        )

    def _game(self) -> list[Item]:
        pause, display, navigation = self._services.pause, self._display, self._navigation
        balloon = "Marks the three best choices, each with its chance of winning. Available when you have a choice."
        return [
            Item(
                lambda: "Resume" if pause.by_menu else "Pause",
                pause.toggle,
                "P",
                lambda: navigation.table is not None,
                balloon="Stops the game for a while, as Caps Lock does. With friends, it stops only your own screen.",
            ),
            *self._owners(self._for_table("Hint", Table.hint, lambda table: table.can_hint, "H", balloon)),
            self._for_match(
                "Replay This Game",
                lambda screen: navigation.watch(screen.whole_match()),
                "R",
                "Shows the game from its start.",
            ),
            *self._company.menu_items(lambda: navigation.session),
            *self._owners(
                self._for_table(
                    "Resign…",
                    self._dialogs.resign,
                    lambda table: table.access.can_resign,
                    None,
                    "Gives the game up as lost. Available when you are the only human in it.",
                )
            ),
            DIVIDER,
            Item(
                "Full Screen",
                display.toggle_fullscreen,
                "F",
                checked=lambda: display.fullscreen,
                balloon="Switches between a window and the whole monitor.",
            ),
            *self._owners(
                Item("Choose Monitor…", display.choose_monitor, balloon="Moves the game to another monitor."),
                DIVIDER,
                Item("Preferences…", self._dialogs.preferences, ",", balloon="Sets the volume, speed and picture."),
            ),
        ]

    def _help(self) -> list[Item]:
        preferences = self._services.preferences

        def switch_tips() -> None:
            preferences.change(tips=not preferences.current.tips, tips_seen=())

        balloon = "Shows a short tip as each rule first matters. Turning them on again starts from the first."
        return [
            Item("Rules and Controls", self._dialogs.help, "/", balloon="Opens the illustrated help."),
            *self._owners(
                Item("Lessons…", self._dialogs.lessons, balloon="Teaches either game by playing it, a rule at a time."),
                Item(
                    "Practice From Your Games",
                    self._dialogs.practice,
                    balloon="Brings back the costly choices of your past games, to try again.",
                ),
            ),
            Item("Show Tips", switch_tips, checked=lambda: preferences.current.tips, balloon=balloon),
        ]

    def _for_match(self, label: str, act: Callable[[GameScreen], object], key: str | None, balloon: str) -> Item:
        """An item that needs the whole of the game on the screen."""

        def screen() -> GameScreen | None:
            shown = self._desktop.screen
            return shown if isinstance(shown, GameScreen) and shown.may_have_match else None

        return Item(label, lambda: (shown := screen()) and act(shown), key, lambda: bool(screen()), balloon=balloon)

    def _for_table(
        self,
        label: str,
        act: Callable[[Table[Any]], object],
        can: Callable[[Table[Any]], bool],
        key: str | None,
        balloon: str,
    ) -> Item:
        navigation = self._navigation
        return Item(
            label,
            lambda: navigation.table and act(navigation.table),
            key,
            lambda: bool(navigation.table and can(navigation.table)),
            balloon=balloon,
        )
