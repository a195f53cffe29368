"""Hosting one game and its rematches: the port, the links, and a guest's application for each page that comes."""

from collections.abc import Callable
from functools import partial

from remake.app.friends.guest import GuestApp
from remake.app.friends.party import Party
from remake.match import Match
from remake.session.session import Session
from remake.storage.folders import Home
from remake.storage.library import Library
from remake.storage.links import WATCH, Links, LinkStore
from remake.toolbox.remote import Audience, Link, Server, address_of, new_key

USUAL_PORT = 1999

_LEAST_SECRET_SEED = 1 << 40  # of 64 random bits, one draw in 16 million falls short of it


def stored_links(home: Home, session: Session) -> Links | None:
    return LinkStore(home.links).find(session.recorder.path, session.match.setup) if session.recorder else None


class Hosting:
    def __init__(
        self,
        session: Session,
        home: Home,
        open_server: Callable[[int], Server],
        links: Links | None,
        port: int | None = None,
    ) -> None:
        """Take a port, or raise OSError. With no `links` they are new. Nobody is let in before `open`."""
        self._home = home
        self.party = Party(session, self._begin_rematch)
        self.links = links or Links({})
        self.failure: OSError | None = None  # why the links could not be kept
        self.server = _opened(open_server, self.links.port or USUAL_PORT) if port is None else open_server(port)
        self.former_port = self.links.port if self.links.port not in (0, self.server.port) else None
        self.links.port = self.server.port
        self.links.keys = {
            holder: self.links.keys.get(holder) or new_key() for holder in (*session.match.notes.friends, WATCH)
        }
        try:
            self.server.set_public_url(self.links.public_url)
        except ValueError:
            self.links.public_url = None

    @property
    def session(self) -> Session:
        return self.party.session

    @property
    def holders(self) -> list[str]:
        """Of links: the friends' seats, and then WATCH."""
        return list(self.links.keys)

    def bases(self) -> list[str]:
        return self.server.bases()

    def address_for(self, holder: str, base: str) -> str:
        return address_of(base, self.links.keys[holder])

    @property
    def public_url(self) -> str | None:
        return self.links.public_url

    def warnings(self) -> list[str]:
        match, found = self.session.match, []
        is_known = match.notes.typed_number or match.notes.outside or match.setup.seed < _LEAST_SECRET_SEED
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
        self.server.admit(self._link(holder, key) for holder, key in self.links.keys.items())

    def renew(self, holder: str) -> None:
        """Make a new link, and put out whoever came by the old one."""
        self.links.keys[holder] = new_key()
        self.open()

    def set_public_url(self, url: str | None) -> None:
        """Raises ValueError."""
        self.server.set_public_url(url)
        self.links.public_url = self.bases()[0] if url else None
        self._keep(self.session)

    def close(self) -> None:
        self.server.close()

    def _link(self, holder: str, key: str) -> Link:
        if holder == WATCH:
            return Link(key, Audience.ONLOOKERS, partial(GuestApp, party=self.party, seat=None))
        return Link(key, Audience.PLAYER, partial(GuestApp, party=self.party, seat=holder))

    def _begin_rematch(self, match: Match) -> Session:
        session = Session(match, Library(self._home.games).new_path())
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
