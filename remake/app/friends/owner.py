"""Hosting from the owner's own application. What it takes is imported when a game with friends first begins."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from remake.core.seats import named
from remake.screens.services.documents import cause_of
from remake.screens.services.services import Services
from remake.session.session import Session
from remake.storage.folders import Home
from remake.storage.log import log_error
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.remote import OpenServer
from remake.toolbox.windows.window import Answer

if TYPE_CHECKING:
    from remake.app.friends.hosting import Hosting
    from remake.app.friends.party import Party


class Friends:
    """One game is hosted at a time. It goes on behind the main menu or another game, so guests are not cut off."""

    def __init__(self, services: Services, home: Home, open_server: OpenServer) -> None:
        self._services, self._desktop, self._home, self._open_server = services, services.desktop, home, open_server
        self.hosting: Hosting | None = None
        self._sessions: list[Session] = []  # those that this hosting has served

    def tick(self) -> None:
        if self.hosting:
            self.hosting.server.pump()
            if self.hosting.session is not self._sessions[-1]:
                self._sessions.append(self.hosting.session)
            if self.hosting.server.is_visited:
                self._services.machine.tick_promptly()
            self._tell_of_rematch(self.hosting.party)

    def _tell_of_rematch(self, party: Party) -> None:
        from remake.screens.victory import VictoryScreen

        screen = self._desktop.screen
        if isinstance(screen, VictoryScreen) and screen.match is party.session.match:
            screen.say(party.rematch_news(party.session.owners_seats))

    @property
    def path(self) -> Path | None:
        """Of the record of the game that is being hosted."""
        recorder = self.hosting.session.recorder if self.hosting else None
        return recorder.path if recorder else None

    def session_at(self, recorded: Path) -> Session | None:
        return self.hosting.session if self.hosting and recorded == self.path else None

    def party_of(self, session: Session | None) -> Party | None:
        """Its `session` is a later one if a rematch has begun."""
        return self.hosting.party if self.hosting and session in self._sessions else None

    def host(self, session: Session) -> None:
        """The owner has sat down to a game with friends. A record from outside opens no port unasked."""
        from remake.app.friends.hosting import stored_links

        if self.party_of(session):
            return
        if session.match.notes.outside and not stored_links(self._home, session):
            seats = named(session.match.notes.friends, session.match.name_of)
            text = f"In this game, friends play {seats} from their browsers. Host it from this computer?"
            host = Answer("Host", partial(self.invite, session), "To make links for your friends, click here.")
            alert(self._desktop, Icon.CAUTION, text, host, Answer("Not Now", cancel=True))
        else:
            self.invite(session)

    def invite(self, session: Session | None) -> None:
        """Show the links: of `session` if that is a game with friends, or else of the one being hosted."""
        from remake.screens.dialogs.invite import InviteWindow

        if session and session.is_hosted and not self.party_of(session):
            self._start(session)
        if self.hosting:
            self._desktop.open(InviteWindow(self.hosting, self.stop))

    def can_invite(self, session: Session | None) -> bool:
        return bool(self.hosting or (session and session.is_hosted))

    def stop(self) -> None:
        if self.hosting:
            self.hosting.close()
        self.hosting, self._sessions = None, []

    def _start(self, session: Session) -> None:
        from remake.app.friends.hosting import Hosting, stored_links

        self.stop()
        open_server = partial(self._open_server, report=partial(log_error, self._home.log))
        try:
            self.hosting = Hosting(session, self._home, open_server, stored_links(self._home, session))
        except OSError as error:
            advice = "To try again, choose Invite Friends in the Game menu."
            alert(self._desktop, Icon.STOP, f"Friends cannot be let in. {cause_of(error)}\n\n{advice}")
        else:
            self._sessions = [session]
            self.hosting.open()
