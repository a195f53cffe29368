"""Opening the windows that the menus and the main menu offer. Each is imported when it is first opened."""

from functools import partial
from pathlib import Path
from typing import Any

from remake.app.company import Company
from remake.app.navigation import Navigation
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.services import Grant, Services
from remake.screens.table.table import Table
from remake.storage.folders import BACKUP_SUFFIX
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.windows.window import Answer


class Dialogs:
    def __init__(self, services: Services, navigation: Navigation, company: Company) -> None:
        self._services, self._desktop, self._navigation = services, services.desktop, navigation
        self._copied_unfinished: set[int] = set()  # the seeds of the games whose secrets the player has been told of
        self._company = company

    def new_game(self, game: str, *, with_friends: bool = False) -> None:
        from remake.screens.dialogs.new_game import NewGameDialog

        self._desktop.open(
            NewGameDialog(game, self._services.preferences, self._navigation.play, with_friends=with_friends)
        )

    def play_with_friends(self) -> None:
        self._company.offer_game(partial(self.new_game, with_friends=True))

    def resign(self, table: Table[Any]) -> None:
        text = "Resign this game?\n\nIt counts as a loss, and cannot be continued."
        resign = Answer("Resign", table.resign, "To give up the game, click here.")
        alert(self._desktop, Icon.CAUTION, text, resign, Answer("Cancel", default=True))

    def lessons(self) -> None:
        from remake.screens.lessons.chooser import LessonChooser

        self._desktop.open(LessonChooser(self._services.preferences.current.lessons_done, self._navigation.take_lesson))

    def practice(self) -> None:
        from remake.screens.replay.practice import practise_past_games

        practise_past_games(self._services, self._navigation)

    def past_games(self) -> None:
        from remake.screens.library.past_games import open_past_games

        open_past_games(self._services, self._navigation, self._navigation.documents)

    def hall_of_fame(self) -> None:
        from remake.screens.library.hall_of_fame import open_hall_of_fame

        open_hall_of_fame(self._services, self._navigation, self._navigation.documents)

    def todays_battle(self) -> None:
        from remake.screens.library.todays_battle import open_todays_battle

        open_todays_battle(self._services, self._navigation, self._navigation.documents)

    def copy_game(self, screen: GameScreen) -> None:
        from remake.screens.dialogs.copying import copy_game

        copy_game(self._services, screen, self._copied_unfinished)

    def copy_link(self, screen: GameScreen) -> None:
        from remake.screens.dialogs.copying import copy_link

        copy_link(self._services, screen, self._copied_unfinished)

    def back_up(self) -> None:
        from remake.screens.dialogs.backing_up import back_up

        back_up(self._services, self._navigation.documents)

    def restore(self) -> None:
        self._navigation.documents.ask_for_file([BACKUP_SUFFIX], self.restore_from)

    def restore_from(self, path: Path) -> None:
        from remake.screens.dialogs.backing_up import restore

        restore(self._services, self._navigation, path)

    def export(self, screen: GameScreen) -> None:
        from remake.screens.replay.export_dialog import ExportDialog

        self._desktop.open(ExportDialog(self._navigation.documents, screen, may_film=self._services.may(Grant.FILMS)))

    def help(self) -> None:
        from remake.screens.help import open_help

        open_help(self._desktop)

    def about(self) -> None:
        from remake.screens.dialogs.about import open_about

        open_about(self._desktop)

    def puzzle(self) -> None:
        from remake.screens.dialogs.puzzle import open_puzzle

        open_puzzle(self._services)

    def preferences(self) -> None:
        from remake.screens.dialogs.preferences import open_preferences

        open_preferences(self._desktop, self._services.machine, self._services.preferences)
