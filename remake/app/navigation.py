"""The ways between the main menu, the table, the victory screen and the replay viewer.

Screens that the main menu does not need are imported when they are first shown, which keeps the launch quick.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from remake.app.friends.owner import Friends
from remake.app.recording_alerts import RecordingAlerts
from remake.app.screen_changer import ScreenChanger
from remake.match import Match, RecordError
from remake.records.reader import read_text
from remake.screens.lessons.lesson import Lesson
from remake.screens.services.documents import Documents
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.loading import load_record
from remake.screens.services.music import TABLE
from remake.screens.services.services import Services
from remake.screens.table.presentation import presentation_of
from remake.screens.table.table import Table
from remake.screens.title import TitleScreen
from remake.session.access import SeatAccess
from remake.session.recorder import Recorder
from remake.session.session import Session
from remake.toolbox.windows.panel import Screen


class Navigation:
    def __init__(
        self, services: Services, changer: ScreenChanger, make_main_menu: Callable[[], Screen], friends: Friends
    ) -> None:
        self.friends = friends
        self._services, self._changer, self._make_main_menu = services, changer, make_main_menu
        self.documents = Documents(services, self)
        self._alerts = RecordingAlerts(services.desktop, self.documents)
        self._session: Session | None = None
        self._access: SeatAccess | None = None
        self.has_quit = False

    @property
    def table(self) -> Table[Any] | None:
        screen = self._services.desktop.screen
        return screen if isinstance(screen, Table) else None

    @property
    def session(self) -> Session | None:
        """Of the table that is on the screen, unless that is only for practice."""
        return self._session if self.table and self.table.access is self._access else None

    @property
    def recorder(self) -> Recorder | None:
        return self.session.recorder if self.session else None

    def tick(self) -> None:
        if self.recorder:
            self._alerts.watch(self.recorder)
        self._follow_rematch()

    def _follow_rematch(self) -> None:
        """When friends begin another game, take the owner along if the last one is still on the screen."""
        party, last, screen = self.friends.party_of(self._session), self._session, self._services.desktop.screen
        if party and last and party.session is not last:
            self._session = party.session
            if isinstance(screen, GameScreen) and screen.may_have_match and screen.whole_match() is last.match:
                self._changer.fade_to(lambda: self._table(party.session, Counter()))

    def main_menu(self) -> None:
        self._go(self._make_main_menu)

    def show(self, screen: Screen) -> None:
        self._leave(partial(self._changer.show, screen))

    def play(self, match: Match, document: Path | None = None, recorded: Path | None = None) -> None:
        self._go(lambda: self._new_table(match, Counter(), document, recorded))

    def resume(self, recorded: Path) -> None:
        if not (self.recorder and self.recorder.path == recorded):
            self._leave(partial(self._take_up, recorded))

    def _take_up(self, recorded: Path) -> None:
        if hosted := self.friends.session_at(recorded):
            self._changer.fade_to(lambda: self._table(hosted, Counter()))
            return
        library = self._services.library
        path = library.whereabouts(recorded)

        def go_on(match: Match) -> None:
            if match.is_closed:  # another running copy has finished it
                self.watch(match)
            else:
                session = Session(match, library.claim(path))
                self._changer.fade_to(lambda: self._table(session, Counter()))

        def give_up(error: OSError | RecordError) -> None:
            self.documents.report_unreadable("The recorded game", error)
            if isinstance(self._services.desktop.screen, TitleScreen):
                self._changer.show(self._make_main_menu())  # what it offered to continue has changed

        load_record(self._services.desktop, partial(read_text, path), go_on, give_up)

    def watch(self, match: Match, turn: int | None = None, position: int | None = None) -> None:
        from remake.screens.replay.viewer import Viewer

        def viewer() -> Screen:
            self._services.music.play(TABLE)
            return Viewer(self._services, self, match, turn, position)

        self._go(viewer)

    def take_lesson(self, lesson: Lesson) -> None:
        from remake.screens.lessons.teacher import Teacher

        def table() -> Screen:
            table = self._table(Session(lesson.new_match()), Counter())
            Teacher(lesson, table, self.take_lesson).begin()
            return table

        self._go(table)

    def demonstrate(self) -> None:
        from remake.screens.replay.demo import Demo

        self._go(lambda: Demo(self._services, self))

    def resign(self) -> None:
        if self.table and self.session and self.session.can_resign:
            self.session.resign()
            self.table.on_finish()

    def quit(self) -> None:
        def end() -> None:
            self.friends.stop()
            self.has_quit = True

        self._leave(end)

    def _new_table(
        self, match: Match, tally: Counter[str], document: Path | None = None, recorded: Path | None = None
    ) -> Screen:
        return self._table(Session(match, recorded or self._services.library.new_path()), tally, document)

    def _table(self, session: Session, tally: Counter[str], document: Path | None = None) -> Table[Any]:
        self._session = session
        access = self._access = SeatAccess(session, session.owners_seats)
        table = presentation_of(access.game).table(self._services, self, access)
        table.document = document
        table.on_finish = lambda: self._changer.fade_to(partial(self._victory, session, table, tally))
        session.record()
        self._services.music.play(TABLE)
        table.begin()
        if session.is_hosted:
            self.friends.host(session)
        return table

    def _victory(self, session: Session, table: Table[Any], earlier_wins: Counter[str]) -> Screen:
        from remake.screens.victory import VictoryScreen, rematch

        match = table.whole_match()
        party = self.friends.party_of(session)
        tally = party.wins if party else earlier_wins + Counter(match.winners)

        def play_again() -> None:
            if party := self.friends.party_of(session):
                party.agree_to_rematch(session.owners_seats)
            else:
                self._go(lambda: self._new_table(rematch(match), tally))

        self._services.music.celebrate(match.winners)
        screen = VictoryScreen(self._services, self, match, tally, play_again)
        screen.document = table.document
        return screen

    def _go(self, make: Callable[[], Screen]) -> None:
        self._leave(partial(self._changer.fade_to, make))

    def _leave(self, then: Callable[[], object]) -> None:
        if self.table and self.recorder:
            self._services.library.left(self.recorder.path)
            self._alerts.leave(self.table, self.recorder, then)
        else:
            then()
