"""A guest's application with no network under it, and someone to work it."""

import json
from typing import Any

from remake.app.guest import link_for
from remake.hosts.browser.connection import Connection
from remake.hosts.browser.messages import Hello
from remake.hosts.browser.visit import Visit
from remake.match import Match
from remake.session.party import Party
from remake.session.session import Session
from tools.driver import Driver


def party_at(match: Match, *friends: str) -> Party:
    """Its games are recorded nowhere."""
    match.note(friends=friends)
    return Party(Session(match), Session)


class Guest(Driver):
    def __init__(self, party: Party, seat: str | None, **remembered: object) -> None:
        link = link_for(party, seat, key="")
        self._visit = Visit(Connection(link, Hello("", remembered=json.dumps(remembered)), lambda: None))
        super().__init__(self._visit.application)
        self.sent: list[str | bytes] = []  # all that its page would have got during `stream`

    @property
    def screen(self) -> Any:
        return self.desktop.screen

    def stream(self, ticks: int = 1) -> None:
        """Let time pass, for a page that takes each frame at once."""
        for _ in range(ticks):
            self._visit.step()
            self.sent += self._visit.connection.outgoing()
            self._visit.connection.wants_frame = True

    def told(self, kind: str) -> list[dict[str, Any]]:
        self.stream()
        notices = (json.loads(message) for message in self.sent if isinstance(message, str))
        return [notice for notice in notices if notice["kind"] == kind]
