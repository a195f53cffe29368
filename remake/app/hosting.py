"""Hosting one game and its rematches: the port, the links, and a guest's application for each page that comes."""

from collections.abc import Callable

from remake.app.guest import link_for
from remake.match import Match
from remake.records.setup import can_be_searched_for
from remake.session.games import Games
from remake.session.party import Party
from remake.session.session import Session
from remake.storage.folders import Home
from remake.storage.links import WATCH, Links, LinkStore
from remake.toolbox.remote import Link, Server, address_of, new_key

USUAL_PORT = 1999


def stored_links(home: Home, session: Session) -> Links | None:
    if session.recorder is None:
        return None
    path, match = session.recorder.path, session.match
    return LinkStore(home.links).find(path, match.setup, may_have_moved=not match.notes.outside)


class Hosting:
    def __init__(
        self,
        session: Session,
        games: Games,
        home: Home,
        open_server: Callable[[int], Server],
        links: Links | None,
        port: int | None = None,
    ) -> None:
        """Take a port, or raise OSError. With no `links` they are new. Nobody is let in before `open`."""
        self._games, self._home = games, home
        self.party = Party(session, self._begin_rematch)
        self.links = links or Links({})
        self.failure: OSError | None = None  # why the links could not be kept
        self.server = _opened(open_server, self.links.port or USUAL_PORT) if port is None else open_server(port)
        self.former_port = self.links.port if self.links.port not in (0, self.server.port) else None
        self.links.port = self.server.port
        self.links.keys = {holder: new_key() for holder in self.holders} | self.links.keys
        try:
            self.server.set_public_url(self.links.public_url)
        except ValueError:
            self.links.public_url = None

    @property
    def session(self) -> Session:
        return self.party.session

    @property
    def holders(self) -> list[str]:
        """Whoever has a link: some seats, and then WATCH for the onlookers."""
        return [*self.session.linked_seats, WATCH]

    def bases(self) -> list[str]:
        return self.server.bases()

    def address_for(self, holder: str, base: str) -> str:
        return address_of(base, self.links.keys[holder])

    @property
    def public_url(self) -> str | None:
        return self.links.public_url

    def warnings(self) -> list[str]:
        match, found = self.session.match, []
        notes = match.notes
        is_known = notes.typed_number or notes.outside or notes.daily or can_be_searched_for(match.setup.seed)
        if is_known and not match.is_over:
            found.append("This game’s number is no secret: whoever knows it, or searches for it, can see every card.")
        if self.former_port:
            found.append(f"The port was {self.former_port} and is now {self.links.port}, so send the links again.")
        if self.failure:
            found.append(f"The links could not be kept for another day: {self.failure.strerror}.")
        return found

    def open(self) -> None:
        self.session.record()
        self._keep(self.session)
        self.server.admit(self._link(holder, self.links.keys[holder]) for holder in self.holders)

    def renew(self, holder: str) -> None:
        """Make a new link, and put out whoever came by the old one."""
        self.links.keys[holder] = new_key()
        self.open()

    def set_public_url(self, url: str | None) -> None:
        """Raises ValueError."""
        self.links.public_url = self.server.set_public_url(url)
        self._keep(self.session)

    def close(self) -> None:
        self.server.close()
        self.session.record(patient=True)

    def _link(self, holder: str, key: str) -> Link:
        return link_for(self.party, None if holder == WATCH else holder, key)

    def _begin_rematch(self, match: Match) -> Session:
        self.session.record(patient=True)
        session = self._games.begin(match)
        session.record()
        self._keep(session)
        return session

    def _keep(self, session: Session) -> None:
        if session.recorder:
            self.links.serve(session.recorder.path, session.match.setup)
            try:
                LinkStore(self._home.links).save(self.links)
            except OSError as error:
                self.failure = error
            else:
                self.failure = None


def _opened(open_server: Callable[[int], Server], wished: int) -> Server:
    try:
        return open_server(wished)
    except OSError:
        return open_server(0)
