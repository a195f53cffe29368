"""The application as the website has it, and what the address that it was opened at asks for."""

from collections.abc import Callable
from functools import partial
from urllib.parse import unquote

from remake.app.application import App
from remake.app.company import Company
from remake.app.display import LaunchOptions
from remake.app.owner import owners_app
from remake.match import Match
from remake.records.sharing import Bookmark
from remake.rules import GAMES
from remake.screens.services.services import Grant, Services
from remake.storage.folders import Home
from remake.storage.library import Library
from remake.storage.locks import Release
from remake.storage.preferences import PreferenceFile
from remake.toolbox.appearance.current import use_appearance
from remake.toolbox.machine import Machine

_IN_A_WINDOW = LaunchOptions(fullscreen=False)  # a page may fill the screen only after a click or a key


def launch_whole(machine: Machine, home: Home, site: str, link: str = "", game: str = "") -> App:
    """At the replay of a `link`, or else at a fresh `game`, or else at the main menu."""
    library = Library(home.games, _no_lock)
    app = owners_app(machine, home, _IN_A_WINDOW, library=library, grants=Grant.NOTHING, site=site)
    play = partial(_play_fresh, app)
    app.launch(partial(_watch, app, link, play) if link else partial(play, game) if game in GAMES else None)
    return app


def launch_replay_alone(machine: Machine, home: Home, site: str, link: str, play: Callable[[str], object]) -> App:
    """With no library. `play` starts a game of that name somewhere else."""
    preferences = PreferenceFile(home.preferences)
    use_appearance(preferences.current.appearance)
    app = App(Services(machine, preferences, site=site), Company(), _IN_A_WINDOW)
    app.launch(partial(_watch, app, link, play))
    return app


def _watch(app: App, link: str, play: Callable[[str], object]) -> None:
    def show(match: Match, bookmark: Bookmark) -> None:
        turn = bookmark.turn and min(bookmark.turn, match.turn_count)
        app.navigation.watch(match, turn, seat=bookmark.seat, invitation=partial(play, match.setup.game))

    app.navigation.documents.load("This link", partial(unquote, link), show)


def _play_fresh(app: App, game: str) -> None:
    from remake.screens.dialogs.new_game import FIRST_TABLE

    app.navigation.play(Match.new(game, FIRST_TABLE, players=FIRST_TABLE))


def _no_lock(game_id: str) -> Release:
    """One tab at a time has the whole library: see resources/website/library.js."""
    return lambda: None
