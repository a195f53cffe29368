"""Opening the windows that the menus and the main menu offer. Each is imported when it is first opened."""

from remake.app.navigation import Navigation
from remake.match import Match
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.services import Services


class Dialogs:
    def __init__(self, services: Services, navigation: Navigation) -> None:
        self._services, self._desktop, self._navigation = services, services.desktop, navigation
        self._last_players: dict[str, dict[str, str]] = {}

    def new_game(self, game: str) -> None:
        from remake.screens.dialogs.new_game import FIRST_TABLE, NewGameDialog

        def start(match: Match) -> None:
            self._last_players[game] = match.players
            self._navigation.play(match)

        self._desktop.open(NewGameDialog(game, self._last_players.get(game, FIRST_TABLE), start))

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
