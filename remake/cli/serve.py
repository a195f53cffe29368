"""`eternity serve`: hosting a game with no window."""

import contextlib
import gc
import json
import os
import secrets
import socket
from argparse import Namespace
from functools import partial
from pathlib import Path

from remake.app.friends.hosting import Hosting, stored_links
from remake.cli.errors import Failure, WrongCall, explained, load
from remake.cli.new_game import match_from
from remake.cli.terminal import complain, print_table, printable
from remake.core.seats import HUMAN, named
from remake.hosts.browser.addresses import checked_public_url
from remake.hosts.browser.opening import open_server
from remake.hosts.browser.server import keep_ticking
from remake.records.setup import checked_player, checked_seat
from remake.session.session import Session
from remake.storage.folders import Home, home
from remake.storage.library import Library
from remake.storage.links import WATCH, Links
from remake.storage.log import log_error

_TWO_FRIENDS = {"fire": HUMAN, "air": HUMAN}


def serve(arguments: Namespace) -> int:
    folders = home()
    try:
        public_url = arguments.public_url and checked_public_url(arguments.public_url)
    except ValueError as error:
        raise WrongCall(str(error)) from None
    session, links = _continued(arguments, folders) if arguments.file else (_new(arguments, folders), None)
    with contextlib.closing(_host(session, links, folders, arguments)) as hosting:
        if not session.record():
            assert session.recorder and session.recorder.failure
            raise explained(session.recorder.failure)
        if public_url is not None:
            hosting.set_public_url(public_url)
        hosting.open()
        _print_links(hosting, as_json=arguments.json)
        gc.freeze()
        keep_ticking(_Commentary(hosting).pump)
    return 0


def _new(arguments: Namespace, folders: Home) -> Session:
    if arguments.hand_over or arguments.new_link:
        raise WrongCall("--hand-over and --new-link are for a game that has begun: give its FILE")
    match = match_from(arguments, _TWO_FRIENDS, secrets.randbits(64))  # an ordinary seed could be searched for
    match.note(friends=[seat for seat, kind in match.players.items() if kind == HUMAN])
    return Session(match, Library(folders.games).new_path())


def _continued(arguments: Namespace, folders: Home) -> tuple[Session, Links | None]:
    """The game goes on in its own file, so that the same command takes it up again tomorrow."""
    for option in ("game", "players", "seed", "option", "name"):
        if getattr(arguments, option) not in (None, []):
            raise WrongCall(f"--{option} is for a new game, and FILE has settled that")
    session = _opened(arguments.file)
    links = stored_links(folders, session)
    if links and session.match.is_over and (latest := links.games[-1].path) != arguments.file.resolve():
        with contextlib.suppress(Failure):
            session = _opened(latest)  # the links have gone on to a rematch
    match = session.match
    if match.notes.resigned:
        raise Failure(f"{printable(arguments.file)}: this game has been resigned")
    if not (links or match.is_over):
        match.note(outside=True)  # nobody knows who has read it
    try:
        for seat, _, kind in (pair.lower().partition("=") for pair in arguments.hand_over):
            if match.is_over:
                raise ValueError("this game is over, so no seat can be handed over")
            if match.players[checked_seat(seat, list(match.players))] != checked_player(kind):
                match.hand_over(seat, kind)
        match.note(friends=[*match.notes.friends, *session.humans])
        for holder in (checked_seat(each.lower(), [*match.notes.friends, WATCH]) for each in arguments.new_link):
            if links:
                links.keys.pop(holder, None)
    except ValueError as error:
        raise WrongCall(printable(error)) from None
    return session, links


def _opened(path: Path) -> Session:
    return Session(load(path), path.absolute())


def _host(session: Session, links: Links | None, folders: Home, arguments: Namespace) -> Hosting:
    def report(error: Exception) -> None:
        where = f"; the details are in {folders.log}" if log_error(folders.log, error) else ""
        complain(f"a guest’s screen failed with {type(error).__name__}, and the game goes on{where}")

    # The links' own port is not given up unasked. If it is taken, this very game is most likely being served on it.
    port = links.port if links and arguments.port is None else arguments.port
    try:
        return Hosting(session, folders, partial(open_server, listen=arguments.listen, report=report), links, port)
    except (OSError, UnicodeError, TypeError) as error:
        where = f"{printable(arguments.listen or 'this computer')}{f', port {port}' if port else ''}"
        cause = error.strerror if isinstance(error, socket.gaierror) else _cause_of(error)
        raise Failure(f"cannot listen on {where}: {cause}\nSee --listen and --port.") from error


def _cause_of(error: Exception) -> str:
    return os.strerror(error.errno) if isinstance(error, OSError) and error.errno else "that is no address"


def _print_links(hosting: Hosting, *, as_json: bool) -> None:
    base, *others = hosting.bases()
    session = hosting.session
    addresses = {holder: hosting.address_for(holder, base) for holder in hosting.holders}
    watch = addresses.pop(WATCH)
    if as_json:
        print(json.dumps({"seats": addresses, "watch": watch}), flush=True)
    else:
        name_of = session.match.name_of
        print_table([*((name_of(seat), address) for seat, address in addresses.items()), ("Onlookers", watch)], 2)
        print("\nSend each friend their own link. To stop, press Ctrl-C.")
        if others:
            print(f"The part before # can also be {' or '.join(others)}")
        print(end="", flush=True)
    for warning in hosting.warnings():
        complain(f"warning: {warning}")


class _Commentary:
    """Tells on standard error what the owner would otherwise see in the window."""

    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        self._session: Session | None = None
        self._connected: set[str] = set()
        self._was_over = self._was_failing = False

    def pump(self) -> None:
        self._hosting.server.pump()
        session = self._hosting.session
        match, recorder = session.match, session.recorder
        assert recorder
        if session is not self._session:
            complain(f"the game is recorded in {printable(recorder.path)}; serve that file to go on another day")
        for seat in sorted(session.connected ^ self._connected):
            complain(f"{printable(match.name_of(seat))} has {'come' if seat in session.connected else 'gone'}")
        if match.is_over and not self._was_over:
            complain(f"the game is over, and {printable(named(match.winners, match.name_of))} won")
        if recorder.failure and not self._was_failing:
            complain(f"the game is not being recorded: {explained(recorder.failure)}")
        self._session, self._connected = session, set(session.connected)
        self._was_over, self._was_failing = match.is_over, bool(recorder.failure)
