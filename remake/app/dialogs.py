"""Opening the windows that the menus and the main menu offer. Each is imported when it is first opened."""

from remake.app.navigation import Navigation
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.services import Services
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.windows.window import Answer


class Dialogs:
    def __init__(self, services: Services, navigation: Navigation) -> None:
        self._services, self._desktop, self._navigation = services, services.desktop, navigation

    def new_game(self, game: str) -> None:
        from remake.screens.dialogs.new_game import NewGameDialog

        self._desktop.open(NewGameDialog(game, self._services.preferences, self._navigation.play))

    def resign(self) -> None:
        text = "Resign this game?\n\nIt counts as a loss, and cannot be continued."
        resign = Answer("Resign", self._navigation.resign, "To give up the game, click here.")
        alert(self._desktop, Icon.CAUTION, text, resign, Answer("Cancel", default=True))

    def past_games(self) -> None:
        from remake.screens.library.past_games import open_past_games

        navigation = self._navigation
        playing = navigation.recorder.path if navigation.recorder else None
        open_past_games(self._services, navigation, navigation.documents, playing)

    def export(self, screen: GameScreen) -> None:
        from remake.screens.replay.export_dialog import ExportDialog

        self._desktop.open(ExportDialog(self._navigation.documents, screen))

    def help(self) -> None:
        from remake.screens.help import open_help

        screen = self._desktop.screen
        open_help(self._desktop, screen.game if isinstance(screen, GameScreen) else None)

    def about(self) -> None:
        from remake.screens.dialogs.about import open_about

        open_about(self._desktop)

    def preferences(self) -> None:
        from remake.screens.dialogs.preferences import open_preferences

        open_preferences(self._desktop, self._services.machine, self._services.preferences)
