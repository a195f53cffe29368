"""The application: which screen is up, and the ways between them."""

import gc
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from remake.app.display import Display, LaunchOptions
from remake.app.menus import menus
from remake.match import Match
from remake.rules import GAMES
from remake.screens.dialogs.new_game import FIRST_TABLE, NewGameDialog
from remake.screens.scenery.plates import Offer
from remake.screens.services.documents import Documents, cause_of, is_saved
from remake.screens.services.services import MatchScreen, Services
from remake.screens.table.presentation import presentation_of
from remake.screens.table.table import Table
from remake.screens.title import TitleScreen
from remake.session.session import Session
from remake.storage.preferences import Home
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.events import CapsLock, Event, Key, KeyDown, MonitorsChanged, QuitRequested
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.machine import Machine
from remake.toolbox.windows.panel import Screen
from remake.toolbox.windows.window import Answer, Window

_FADE_TICKS = 24
_CREDIT = "A remake of Eternity, by Divinity Software (1999), with Eternal, by William van der Bokke."


class App:
    """Screens that the main menu does not need are imported when they are first shown, which keeps the launch quick."""

    def __init__(self, machine: Machine, home: Home, launch_options: LaunchOptions) -> None:
        self.services = Services(machine, home)
        self.desktop = self.services.desktop
        self.display = Display(self.desktop, machine, self.services.preferences, launch_options)
        self.documents = Documents(self.services, self)
        self.finished = False
        self._menus = self.desktop.menus = menus(self)
        self._last_players = dict.fromkeys(GAMES, FIRST_TABLE)
        self._was_moving = False
        self._straight_on = False  # the launch leads past the main menu, which is then not seen
        self._question: Window | None = None  # whether to leave a game that is not recorded
        self._warned: Session | None = None  # the game whose failed recording the player has been told of

    def launch(self, then: Callable[[], object] | None = None) -> None:
        """Show the main menu, or go straight on to `then`."""
        self._show(self._title())
        self.desktop.fade_in(_FADE_TICKS)

        def arrive() -> None:
            self._straight_on = True
            (then or partial(self.services.play_sound, "title"))()
            self._straight_on = False

        self.display.launch(arrive)

    # What the host calls

    def handle(self, event: Event) -> None:
        match event:
            case CapsLock(on):
                self.services.pause.by_caps_lock = on
            case MonitorsChanged():
                self.display.monitors_changed()
            case QuitRequested():
                self.quit()
            # A dialog greys the menus, but must not trap anyone in the program or in full screen.
            case KeyDown("q", command=True) if self.desktop.is_modal:
                self.quit()
                return
            case KeyDown("f", command=True) if self.desktop.is_modal:
                self.display.toggle_fullscreen()
                return
            case KeyDown(Key.RETURN, option=True):
                self.display.toggle_fullscreen()
                return
        self.desktop.handle(event)

    def tick(self) -> None:
        self.desktop.sticky_menus = self.services.preferences.current.sticky_menus
        self.desktop.tick()
        table = self.table
        if table and table.session.failure and table.session is not self._warned:
            self._warned = table.session
            text = f"This game is not being recorded. {cause_of(table.session.failure)}"
            alert(self.desktop, Icon.CAUTION, f"{text}\n\nYou can play on, and keep it with Save As in the File menu.")

    def frame(self) -> Surface | None:
        surface = self.desktop.frame()
        if self._was_moving and surface is None:
            gc.collect(1)  # while the picture stands still, or it would fall due in the middle of a movement
        self._was_moving = surface is not None
        return surface

    # Screens

    @property
    def table(self) -> Table[Any] | None:
        return self.desktop.screen if isinstance(self.desktop.screen, Table) else None

    def main_menu(self) -> None:
        self._go(self._title)

    def new_game(self, game: str) -> None:
        def start(match: Match) -> None:
            self._last_players[game] = match.players
            self.play(match)

        self.desktop.open(NewGameDialog(game, self._last_players[game], start))

    def play(self, match: Match, document: Path | None = None) -> None:
        self._go(lambda: self._table(Session(match, self.services.library.new_path()), Counter(), document))

    def resume(self, recorded: Path) -> None:
        if self.table and self.table.session.path == recorded:
            return

        def claim() -> None:
            path = self.services.library.claim(recorded)
            if match := self.documents.read("The recorded game", partial(Match.load, path)):
                self._fade_to(lambda: self._table(Session(match, path), Counter()))
            elif isinstance(self.desktop.screen, TitleScreen):
                self._show(self._title())  # what it offered to continue has changed

        self._leave(claim)

    def watch(self, match: Match, turn: int | None = None, position: int | None = None) -> None:
        from remake.screens.replay.viewer import Viewer

        self._go(lambda: Viewer(self.services, self, match, turn, position))

    def quit(self) -> None:
        self._leave(partial(setattr, self, "finished", True))

    def _title(self) -> Screen:
        latest = self.services.library.latest_unfinished()
        caption = _CREDIT
        if latest:
            setup = latest[1].setup
            caption = (
                f"Your game of {setup.game.title()} from {setup.date} is waiting. To take it up again, click Continue."
            )
        games = [
            Offer(
                f"Play {game.title()}", partial(self.new_game, game), f"To start a game of {game.title()}, click here."
            )
            for game in GAMES
        ]
        balloon = "To go on with your last unfinished game, if there is one, click here."
        others = [
            Offer("Past Games", self.show_past_games, "To replay or continue an earlier game, click here."),
            Offer("How to Play", self.show_help, "To read the rules, click here."),
            Offer("Quit", self.quit, "To quit, click here."),
        ]
        resume = Offer("Continue", lambda: self.resume(latest[0]) if latest else None, balloon, latest is not None)
        default = resume if latest else games[0]
        return TitleScreen([[*games, resume], others], default.label, caption, self._demonstrate)

    def _table(self, session: Session, tally: Counter[str], document: Path | None = None) -> Screen:
        table = presentation_of(session.match.setup.game).table(self.services, self, session)
        table.document = document
        table.on_finish = partial(self._celebrate, table, tally)
        session.record()
        table.begin()
        return table

    def _celebrate(self, table: Table[Any], tally: Counter[str]) -> None:
        match = table.match
        tally = tally + Counter(match.winners)

        def victory() -> Screen:
            from remake.screens.victory import VictoryScreen, rematch

            def again() -> None:
                self._go(lambda: self._table(Session(rematch(match), self.services.library.new_path()), tally))

            self.services.play_sound("victory")
            screen = VictoryScreen(self.services, self, match, tally, again)
            screen.document = table.document
            return screen

        self._fade_to(victory)

    def _demonstrate(self) -> None:
        from remake.screens.replay.demo import Demo

        self._go(lambda: Demo(self.services, self))

    # Windows

    def show_help(self) -> None:
        from remake.screens.help import open_help

        screen = self.desktop.screen
        open_help(self.desktop, screen.match.setup.game if isinstance(screen, MatchScreen) else None)

    def show_about(self) -> None:
        from remake.screens.dialogs.about import open_about

        open_about(self.desktop)

    def show_past_games(self) -> None:
        from remake.screens.library.past_games import open_past_games

        open_past_games(self.services, self, self.documents, self.table.session.path if self.table else None)

    def show_preferences(self) -> None:
        from remake.screens.dialogs.preferences import open_preferences

        open_preferences(self.desktop, self.services.machine, self.services.preferences)

    # Changing screens

    def _go(self, make: Callable[[], Screen]) -> None:
        self._leave(partial(self._fade_to, make))

    def _leave(self, then: Callable[[], object]) -> None:
        """Leave the present screen, but never a game that would be lost without asking."""
        table = self.table
        if table is None or table.session.record() or is_saved(table):
            then()
            return
        assert table.session.failure
        if self._question in self.desktop.windows:
            return
        self._question = alert(
            self.desktop,
            Icon.CAUTION,
            f"This game could not be recorded. {cause_of(table.session.failure)}\n\nSave it somewhere else first?",
            Answer("Save…", partial(self.documents.save_as, table, then)),
            Answer("Cancel"),
            Answer("Don’t Save", then),
        )

    def _fade_to(self, make: Callable[[], Screen]) -> None:
        if self._straight_on:
            self._show(make())
        else:
            self.desktop.fade(partial(self._change_in_the_dark, make), _FADE_TICKS)

    def _change_in_the_dark(self, make: Callable[[], Screen]) -> None:
        gc.collect()  # screens are large and full of cycles, and now a pause does not show
        self._show(make())

    def _show(self, screen: Screen) -> None:
        self.services.pause.by_menu = False
        self.desktop.show(screen)
        self.desktop.menus = [*self._menus, *(screen.menus() if isinstance(screen, MatchScreen) else ())]
