"""The ways between the main menu, the campaign, the table, the victory screen and the replay viewer.

Screens that the main menu does not need are imported when they are first shown, which keeps the launch quick.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from remake.app.company import Company
from remake.app.recording_alerts import RecordingAlerts
from remake.app.rematches import Rematches
from remake.app.screen_changer import ScreenChanger
from remake.match import Match, RecordError
from remake.records.reader import read_text
from remake.records.sharing import Bookmark
from remake.screens.lessons.lesson import Lesson
from remake.screens.services.documents import Documents
from remake.screens.services.errors import REFUSALS, cause_of
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.loading import load_record
from remake.screens.services.music import TABLE
from remake.screens.services.services import Services
from remake.screens.table.kind import TableKind
from remake.screens.table.presentation import open_table
from remake.screens.table.table import Table
from remake.screens.title import TitleScreen
from remake.session import arrivals
from remake.session.session import Session
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.windows.panel import Screen


class Navigation:
    def __init__(
        self, services: Services, company: Company, changer: ScreenChanger, make_main_menu: Callable[[], Screen]
    ) -> None:
        self._services, self._desktop, self._company = services, services.desktop, company
        self._changer, self._make_main_menu = changer, make_main_menu
        self.documents = Documents(services, self)
        self._alerts = RecordingAlerts(services.desktop, self.documents)
        self._rematches = Rematches(services, company, self)
        self.session: Session | None = None  # the game that the player sits at, until after its victory and replay
        self.has_quit = False

    @property
    def table(self) -> Table[Any] | None:
        screen = self._desktop.screen
        return screen if isinstance(screen, Table) else None

    def tick(self) -> None:
        self._rematches.tick()
        if self._services.has_library:
            party = self._company.party
            self._services.games.close_all_but(self.session, party.session if party else None)
            self._services.games.tick()
            self._alerts.warn_of_failures(self.session, party.session if party else None)

    # Away from a game

    def main_menu(self) -> None:
        self._leave_game_for(self._make_main_menu)

    @property
    def can_go_back(self) -> bool:
        return isinstance(self._desktop.screen, GameScreen) and (self._services.has_library or bool(self._replayed))

    def go_back(self) -> None:
        """To the main menu, for one who has it. A guest or a battle's player goes from the replay back to the game."""
        game = self._replayed
        if game and (game.is_campaigns_battle or not self._services.has_library):
            self.sit_down(game)
        elif self._services.has_library:
            self.main_menu()

    @property
    def _replayed(self) -> Session | None:
        """The game that the player sits at, while its replay is on the screen."""
        return self.session if self.session and not self.is_at(self.session) else None

    def show(self, screen: Screen) -> None:
        self.once_recorded(partial(self._changer.show, screen))

    def watch(
        self,
        match: Match,
        turn: int | None = None,
        position: int | None = None,
        seat: str | None = None,
        invitation: Callable[[], object] | None = None,
    ) -> None:
        from remake.screens.replay.viewer import Viewer

        def make_viewer() -> Screen:
            self._services.music.play(TABLE)
            viewer = Viewer(self._services, self, match, turn, position, invitation)
            if seat in viewer.viewpoints:
                viewer.ask_to_see_as(seat)
            return viewer

        self._leave_game_for(make_viewer, stay_seated=bool(self.session and self.session.match.setup == match.setup))

    def take_lesson(self, lesson: Lesson) -> None:
        from remake.screens.lessons.teacher import Teacher

        def table() -> Screen:
            self._services.music.play(TABLE)
            return Teacher(self._services, self, lesson, self.take_lesson).begin()

        self._leave_game_for(table)

    def campaign(self, name: str | None = None, just_won: str = "") -> None:
        """Show the map of a name's campaign, by default that of whoever played last."""
        from remake.screens.campaign.map import campaign_screen

        self._leave_game_for(partial(campaign_screen, self._services, self, name, just_won))

    def demonstrate(self) -> None:
        from remake.screens.replay.demo import Demo

        self._leave_game_for(lambda: Demo(self._services, self))

    def quit(self) -> None:
        def end() -> None:
            self._company.close()
            if self._services.has_library:
                self._services.games.close_all_but()
            self.has_quit = True

        self.once_recorded(end)

    def _leave_game_for(self, make: Callable[[], Screen], *, stay_seated: bool = False) -> None:
        def go() -> None:
            self.session = self.session if stay_seated else None
            self._changer.fade_to(make)

        self.once_recorded(go)

    def once_recorded(self, then: Callable[[], object]) -> None:
        """Go on to `then`, which leaves the screen. If that would lose a game, the player is asked first."""
        screen = self._desktop.screen
        if self._services.has_library and self.session and isinstance(screen, GameScreen) and self.is_at(self.session):
            self._alerts.leave(screen, self.session, then)
        else:
            then()

    # To a game

    def play(self, match: Match, document: Path | None = None) -> None:
        self._open(match, lambda: self._services.games.begin(match), document)

    def take_in(self, match: Match, document: Path | None = None) -> None:
        self._open(match, lambda: arrivals.take_in(self._services.games, match), document)

    def resume(self, recorded: Path, document: Path | None = None) -> None:
        games = self._services.games
        path = games.library.latest_file(recorded)
        if session := games.session_at(path):
            if not self.is_at(session):
                self._open(session.match, lambda: session, document)
            return

        def go_on(match: Match, _bookmark: Bookmark) -> None:
            if match.is_closed:  # another running copy has finished it
                self.watch(match)
            else:
                self._open(match, lambda: games.resume(match, path), document)

        def give_up(error: OSError | RecordError) -> None:
            self.documents.report_unreadable("The recorded game", error)
            if isinstance(self._desktop.screen, TitleScreen):
                self._changer.show(self._make_main_menu())  # what it offered to continue has changed

        load_record(self._desktop, partial(read_text, path), go_on, give_up)

    def _open(self, match: Match, start: Callable[[], Session], document: Path | None) -> None:
        def open_it() -> None:
            try:
                session = start()
            except REFUSALS as error:
                alert(self._desktop, Icon.STOP, f"The game cannot be opened here now. {cause_of(error)}")
            else:
                self.sit_down(session, document)

        self.once_recorded(partial(self._company.make_room_for, match, open_it))

    def sit_down(self, session: Session, document: Path | None = None) -> None:
        """At a game's table, or at its victory screen if it is over."""
        self.session = session
        session.record()
        self._changer.fade_to(partial(self._victory if session.match.is_closed else self._table, session, document))

    def _table(self, session: Session, document: Path | None) -> Screen:
        def celebrate() -> Screen:
            self._services.music.celebrate(session.match.winners)
            return self._victory(session, table.document)

        kind = TableKind(finish=lambda: self._changer.fade_to(celebrate), leave=self.go_back)
        if session.is_campaigns_battle:
            from remake.screens.campaign.table import battle_kind

            kind = battle_kind(kind, session.match, self.campaign)
        self._services.music.play(TABLE)
        table = open_table(self._services, self, session, self._company.seats_at(session), kind, document)
        self._company.sat_down(session)
        return table

    def _victory(self, session: Session, document: Path | None) -> Screen:
        from remake.screens.victory import VictoryScreen

        if session.is_campaigns_battle:
            from remake.screens.campaign.result import ResultScreen

            return ResultScreen(self._services, self, session, self.campaign, document)
        rematches, seats = self._rematches, self._company.seats_at(session)
        play_again = partial(rematches.ask_for, session) if rematches.may_ask_for(session) else None
        news = partial(rematches.news_of, session)
        return VictoryScreen(self._services, self, session, seats, play_again, news, document)

    def is_at(self, session: Session) -> bool:
        """Whether the screen is this game's own table or victory screen."""
        screen = self._desktop.screen
        return isinstance(screen, GameScreen) and screen.is_seated_at(session)
