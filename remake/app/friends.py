"""Hosting from the owner's own application. What it takes is imported when a game with friends first begins."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from remake.app.company import Company
from remake.core.seats import named
from remake.match import Match
from remake.screens.services.errors import cause_of
from remake.screens.services.services import Services
from remake.session.party import Party
from remake.session.session import Session
from remake.storage.folders import Home
from remake.storage.log import log_error
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.menus.menu import Item, Menu
from remake.toolbox.remote import OpenServer
from remake.toolbox.windows.window import Answer

if TYPE_CHECKING:
    from remake.app.hosting import Hosting
    from remake.screens.friends.notes import Note
    from remake.screens.friends.talk import Talk


class Friends(Company):
    """One game is hosted at a time. It goes on behind the main menu or another game, so guests are not cut off."""

    def __init__(self, services: Services, home: Home, open_server: OpenServer) -> None:
        self._services, self._desktop, self._home, self._open_server = services, services.desktop, home, open_server
        self.hosting: Hosting | None = None
        self._talk: Talk | None = None
        self._warned_of: set[str] = set()
        self._warning: Note | None = None

    @property
    def party(self) -> Party | None:
        return self.hosting.party if self.hosting else None

    def make_room_for(self, match: Match, then: Callable[[], object]) -> None:
        """They are put out only once the other game is hosted, since it may yet be refused."""
        hosted = self.hosting.session if self.hosting else None
        is_in_use = hosted and (hosted.connected or hosted.onlookers or not hosted.match.is_over)
        if not (hosted and is_in_use and match.notes.friends and match is not hosted.match):
            then()
            return

        text = (
            f"You are hosting a game for {named(hosted.linked_seats, hosted.match.name_of)}, and only one can be "
            "hosted at a time.\n\nPut them out? Their game is kept, and their links work again when you continue it."
        )
        go_on = Answer("Put Them Out", then, "To host the other game instead, click here.")
        alert(self._desktop, Icon.CAUTION, text, go_on, Answer("Cancel", default=True))

    def sat_down(self, session: Session) -> None:
        """A game with friends is hosted at once, but a record from outside opens no port unasked."""
        if not session.is_hosted or self._hosts(session):
            return
        from remake.app.hosting import stored_links

        if session.match.notes.outside and not stored_links(self._home, session):
            seats = named(session.linked_seats, session.match.name_of)
            text = f"In this game, friends play {seats} from their browsers. Host it from this computer?"
            host = Answer("Host", partial(self.invite, session), "To make links for your friends, click here.")
            alert(self._desktop, Icon.CAUTION, text, host, Answer("Not Now", cancel=True))
        else:
            self.invite(session)

    def menu_items(self, session: Callable[[], Session | None]) -> list[Item]:
        return [
            Item(
                "Invite Friends…",
                lambda: self.invite(session()),
                enabled=lambda: bool(self.hosting or ((sitting := session()) and sitting.is_hosted)),
                balloon="Shows the links to a game with friends. To start one, choose Friend for a seat in New Game.",
            )
        ]

    def menus(self, session: Callable[[], Session | None]) -> list[Menu]:
        if not ((sitting := session()) and sitting.is_hosted):
            return []
        from remake.screens.friends.talk import say_menu

        return [say_menu(lambda: self._talk if self._hosts(session()) else None)]

    def offer_game(self, set_up: Callable[[str], object]) -> None:
        from remake.screens.friends.chooser import FriendsChooser

        self._desktop.open(FriendsChooser(set_up, partial(self.invite, None) if self.hosting else None))

    def invite(self, session: Session | None) -> None:
        """Show the links: of `session` if that is a game with friends, or else of the one being hosted."""
        from remake.screens.dialogs.invite import InviteWindow

        if session and session.is_hosted and not self._hosts(session):
            self._start(session)
        if self.hosting:
            self._hide_warning()
            self._desktop.open(InviteWindow(self.hosting, self.close))

    def tick(self) -> None:
        if self.hosting and self._talk:
            self.hosting.server.pump()
            self._talk.tick()
            if self.hosting.server.is_visited:
                self._services.machine.tick_promptly()
            for warning in self.hosting.server.reach.warnings:
                if warning not in self._warned_of and not self._warning:  # one at a time
                    self._warn(warning)

    def close(self) -> None:
        if self.hosting and self._talk:
            self.hosting.close()
            self._talk.close()
        self._hide_warning()
        self._warned_of.clear()
        self.hosting = self._talk = None

    def _warn(self, warning: str) -> None:
        """By a note and not an alert, since a stranger's request can cause one."""
        from remake.screens.dialogs.invite import InviteWindow
        from remake.screens.friends.notes import Note

        self._warned_of.add(warning)
        if not any(isinstance(window, InviteWindow) for window in self._desktop.windows):  # which says it itself
            invite = Answer("Invite Friends…", partial(self.invite, None), "To see the addresses, click here.")
            close = Answer("Close", self._hide_warning, "To put this note away, click here.")
            self._warning = Note(None, "Friends may not get in.", warning, invite, close)
            self._desktop.show_floater(self._warning)

    def _hide_warning(self) -> None:
        if self._warning:
            self._desktop.hide_floater(self._warning)
        self._warning = None

    def _speakers_seat(self) -> str | None:
        seats = self.hosting.session.owners_seats if self.hosting else []
        return seats[0] if len(seats) == 1 else None

    def _hosts(self, session: Session | None) -> bool:
        return self.party is not None and session is not None and session in (self.party.session, self.party.previous)

    def _start(self, session: Session) -> None:
        from remake.app.hosting import Hosting, stored_links
        from remake.screens.friends.talk import Talk

        self.close()
        open_server = partial(self._open_server, report=partial(log_error, self._home.log))
        try:
            links = stored_links(self._home, session)
            self.hosting = Hosting(session, self._services.games, self._home, open_server, links)
        except OSError as error:
            advice = "To try again, choose Invite Friends in the Game menu."
            alert(self._desktop, Icon.STOP, f"Friends cannot be let in. {cause_of(error)}\n\n{advice}")
        else:
            self._talk = Talk(self._services, self.hosting.party, self._speakers_seat, may_speak=True)
            self.hosting.open()
