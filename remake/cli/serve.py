"""`eternity serve`: hosting a game with no window."""

import contextlib
import gc
import json
import time
from argparse import Namespace
from functools import partial
from pathlib import Path

from remake.app.hosting import Hosting, stored_links
from remake.cli.errors import Failure, WrongCall, explained, load
from remake.cli.new_game import match_from
from remake.cli.terminal import complain, print_table, printable
from remake.core.seats import HUMAN, named
from remake.files import patiently
from remake.hosts.browser.addresses import checked_public_url
from remake.hosts.browser.opening import open_server
from remake.hosts.browser.server import keep_ticking
from remake.hosts.browser.tunnel import find_cloudflared
from remake.records.reader import is_code
from remake.records.setup import checked_seat, fresh_seed
from remake.session.arrivals import take_in
from remake.session.games import Games
from remake.session.session import Session
from remake.storage.folders import Home, home
from remake.storage.library import Library
from remake.storage.links import WATCH, Links
from remake.storage.locks import InPlay
from remake.storage.log import log_error
from remake.toolbox.remote import TUNNEL_NOTICE, NotInstalled, Reach, Server

_BRIEF_FAILURE_TICKS = 120  # as when another program has the file open, which is not worth a message
_TWO_FRIENDS = {"fire": HUMAN, "air": HUMAN}


def serve(arguments: Namespace) -> int:
    folders = home()
    try:
        public_url = arguments.public_url and checked_public_url(arguments.public_url)
    except ValueError as error:
        raise WrongCall(str(error)) from None
    if arguments.tunnel:
        _check_installed()
    games = Games(Library(folders.games), served=True)
    with contextlib.ExitStack() as stack:
        stack.callback(games.close_all_but)
        session, links = _continued(arguments, games, folders) if arguments.file else (_new(arguments, games), None)
        hosting = stack.enter_context(contextlib.closing(_host(session, games, links, folders, arguments)))
        session.record_or_raise()
        if public_url is not None:
            hosting.set_public_url(public_url)
        hosting.open()
        _print_links(hosting, as_json=arguments.json)
        gc.freeze()
        keep_ticking(_Host(hosting, games).tick)
    return 0


def _check_installed() -> None:
    try:
        find_cloudflared()
    except NotInstalled as missing:
        cause = f"--tunnel needs Cloudflare’s program {missing.program}"
        raise Failure(f"{cause}. To install it:\n{missing.command}") from None


def _open_tunnel(server: Server) -> None:
    """Wait for its address."""
    complain(f"starting a tunnel. {TUNNEL_NOTICE}")
    try:
        server.start_tunnel()
    except OSError as error:
        raise Failure(f"the tunnel could not be started: {error.strerror or error}") from error
    while server.reach.has_tunnel and not server.reach.tunnel_url:
        time.sleep(0.02)
        server.pump()
    if not server.reach.has_tunnel:
        raise Failure(printable(server.reach.warnings[0]))
    complain("the address needs some seconds before it works, so send the links after it has been tested")


def _new(arguments: Namespace, games: Games) -> Session:
    if arguments.hand_over or arguments.new_link:
        raise WrongCall("--hand-over and --new-link are for a game that has begun: give its FILE")
    match = match_from(arguments, _TWO_FRIENDS, fresh_seed(secret=True))
    match.note(friends=[seat for seat, kind in match.players.items() if kind == HUMAN])
    games.library.entries()  # so that it is noted as played after all of them
    return games.begin(match)


def _continued(arguments: Namespace, games: Games, folders: Home) -> tuple[Session, Links | None]:
    """The game goes on in its own file, so that the same command takes it up again tomorrow.

    Nothing is recorded here, so a call that fails leaves the file as it was.
    """
    for option in ("game", "players", "seed", "option", "name"):
        if getattr(arguments, option) not in (None, []):
            raise WrongCall(f"--{option} is for a new game, and FILE has settled that")
    path = games.library.latest_file(arguments.file.absolute())
    session = _resumed(path, games)
    links = stored_links(folders, session)
    if links and session.match.is_over and (latest := links.games[-1].path).name != path.name and latest.is_file():
        path, session = latest, _resumed(latest, games)  # the links have gone on to a rematch
    match, notes = session.match, session.match.notes
    if notes.resigned:
        raise Failure(f"{printable(arguments.file)}: this game has been resigned")
    if not (links or match.is_over or games.library.entry_at(path)):
        match.note(outside=True)  # nobody knows who has read it
    try:
        for seat, _, kind in (pair.lower().partition("=") for pair in arguments.hand_over):
            if match.is_over:
                raise ValueError("this game is over, so no seat can be handed over")
            match.hand_over(seat, kind)
        for holder in (checked_seat(each.lower(), [*session.linked_seats, WATCH]) for each in arguments.new_link):
            if links:
                links.keys.pop(holder, None)
    except ValueError as error:
        raise WrongCall(printable(error)) from None
    if match.notes != notes and session.recorder:
        session.recorder.changed(by_play=False)
    return session, links


def _resumed(path: Path, games: Games) -> Session:
    try:
        return take_in(games, load(path)) if is_code(path) else games.resume(load(path), path)
    except InPlay as error:
        raise Failure(f"{printable(path)}: {error}") from None


def _host(session: Session, games: Games, links: Links | None, folders: Home, arguments: Namespace) -> Hosting:
    def report(error: Exception) -> None:
        where = f"; the details are in {folders.log}" if log_error(folders.log, error) else ""
        complain(f"a guest’s screen failed with {type(error).__name__}, and the game goes on{where}")

    def opener(port: int) -> Server:
        take_port = partial(open_server, port, listen=arguments.listen, report=report)
        server = patiently(take_port, OSError) if links else take_port()  # a killed host may hold it a moment longer
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(server.close)
            if arguments.tunnel:
                _open_tunnel(server)
            on_failure.pop_all()
        return server

    # The links' own port is not given up unasked.
    port = links.port if links and arguments.port is None else arguments.port
    try:
        return Hosting(session, games, folders, opener, links, port)
    except (OSError, UnicodeError, TypeError) as error:
        where = f"{printable(arguments.listen or 'this computer')}{f', port {port}' if port else ''}"
        raise Failure(f"cannot listen on {where}: {_cause_of(error)}\nSee --listen and --port.") from error


def _cause_of(error: Exception) -> str:
    """The system's own words, without the address that Python adds to them."""
    words = error.strerror if isinstance(error, OSError) else None
    return words.partition(" (while")[0] if words else "that is no address"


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


class _Host:
    """Keeps the game going, and tells on standard error what the owner would otherwise see in the window."""

    def __init__(self, hosting: Hosting, games: Games) -> None:
        self._hosting, self._games = hosting, games
        self._session: Session | None = None
        self._connected: set[str] = set()
        self._was_over = self._was_failing = False
        self._had_passed = False
        self._warned_of: set[str] = set()

    def tick(self) -> None:
        self._hosting.server.pump()
        self._games.close_all_but(self._hosting.session)
        self._games.tick()
        self._comment()
        self._report(self._hosting.server.reach)

    def _report(self, reach: Reach) -> None:
        if reach.has_passed and not self._had_passed:
            complain(f"{self._hosting.bases()[0]} has been tested, and leads here")
        for warning in reach.warnings:
            if warning not in self._warned_of:  # or a stranger could fill the terminal
                self._warned_of.add(warning)
                complain(f"warning: {printable(warning)}")
        self._had_passed = reach.has_passed

    def _comment(self) -> None:
        session = self._hosting.session
        match, recorder = session.match, session.recorder
        assert recorder
        if session is not self._session:
            complain(f"the game is recorded in {printable(recorder.path)}; serve that file to go on another day")
        for seat in sorted(session.connected ^ self._connected):
            complain(f"{printable(match.name_of(seat))} has {'come' if seat in session.connected else 'gone'}")
        if match.is_over and not self._was_over:
            complain(f"the game is over, and {printable(named(match.winners, match.name_of))} won")
        is_failing = recorder.failing_for > _BRIEF_FAILURE_TICKS
        if recorder.failure and is_failing and not self._was_failing:
            complain(f"the game is not being recorded: {explained(recorder.failure)}")
        self._session, self._connected = session, set(session.connected)
        self._was_over, self._was_failing = match.is_over, is_failing
