"""Whatever is done with a library, no screen gets another seat's secret, no turn is lost, and each game counts once."""

import contextlib
import os
import random
from argparse import Namespace
from collections import Counter
from functools import partial

import pytest

from remake import Match
from remake.app.hosting import Hosting
from remake.cli import serve
from remake.cli.errors import Failure
from remake.hosts.browser import LOOPBACK
from remake.hosts.browser.opening import open_server
from remake.progress.hall_of_fame import tallies
from remake.screens.table.table import Table
from remake.session.games import Games
from remake.storage.folders import home
from remake.storage.library import Library
from tests.app.friends.games import SHORT, advice
from tests.app.friends.owner import Owner
from tools.browsers.guest import Guest

# Who plays Air, and which seats the owner's screen may then show.
TABLES = {"average:1": {"fire"}, "friend": {"fire"}, "human": {"fire", "air"}}
STEPS = ["begin", "finish", "rematch", "leave", "kill", "serve", "stop_serving", "copy_folder", "resume_one_in_play"]
STEPS += ["play", "hand_over", "resume"] * 2


class Household:
    """Two windows and a `serve` on one library. It keeps its own account of whose seats are whose."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.windows = [Owner(), Owner()]
        self.served = self.served_games = None
        self.owners_seats = {}  # by the game's id
        self.recorded = {}  # each file's actions
        self.copies = []
        self.happened = Counter()

    @property
    def parties(self):
        return [each.party for each in (self.served, *(window.hosting for window in self.windows)) if each]

    @property
    def sessions(self):
        held = [*(party.session for party in self.parties), *(each.app.navigation.session for each in self.windows)]
        return [session for session in held if session]

    def any_of(self, things):
        return self.chance.sample(list(things), min(len(things), 1))

    def answer(self, window):
        window.settle()
        while window.desktop.windows:
            labels = [getattr(control, "label", "") for control in window.front.controls]
            self.happened["refusal"] += any("cannot be opened here" in text for text in window.texts())
            window.click(next(each for each in ("Put Them Out", "Play Again", "Done", "OK") if each in labels))
            window.run()
            window.settle()

    # What people do

    def begin(self):
        window, air = self.chance.choice(self.windows), self.chance.choice([*TABLES, "friend"])
        players = {"air": air.replace("friend", "human")}
        match = Match.new("eternal", ["fire", "air"], self.chance.getrandbits(63), players, options=SHORT["eternal"])
        window.host(match, *["air"] * (air == "friend"))
        self.answer(window)
        self.owners_seats[match.notes.id] = set(TABLES[air])

    def play(self, actions=6):
        for session in self.any_of(self.sessions):
            for _ in range(actions):
                if not session.match.is_over:
                    session.play(advice(session.match))

    def finish(self):
        self.play(1000)

    def hand_over(self):
        for party in self.any_of(self.parties):
            session = party.session
            for seat in self.any_of(session.linked_seats * (not session.match.is_over)):
                session.hand_over(seat, "average:1" if seat in session.humans else "human")
                self.happened["hand-over"] += 1

    def rematch(self):
        for party in self.any_of(self.parties):
            while not party.session.match.is_over:
                party.session.play(advice(party.session.match))
            seats = self.owners_seats[party.session.match.notes.id]
            party.agree_to_rematch(party.session.humans)
            is_served = self.served and party is self.served.party
            self.owners_seats[party.session.match.notes.id] = set() if is_served and len(seats) > 1 else set(seats)
            self.happened["rematch"] += 1

    def leave(self):
        self.chance.choice(self.windows).app.navigation.main_menu()

    def resume(self):
        for path in self.any_of(self.recorded):
            self.chance.choice(self.windows).app.navigation.resume(path)

    def resume_one_in_play(self):
        for path in self.any_of([each.recorder.path for each in self.sessions if each.recorder.path in self.recorded]):
            for window in self.windows:
                window.app.navigation.resume(path)
                self.answer(window)

    def kill(self):
        index = self.chance.randrange(2)
        self.windows[index].kill()
        self.windows[index] = Owner()

    def serve(self):
        self.stop_serving()
        for path in self.any_of(self.recorded):
            games = Games(Library(home().games), served=True)
            call = dict.fromkeys(("game", "players", "seed", "option", "name")) | {"hand_over": [], "new_link": []}
            try:
                session, links = serve._continued(Namespace(file=path, **call), games, home())
            except Failure:
                games.close_all_but()
                self.happened["refusal"] += 1
                return
            self.served = Hosting(session, games, home(), partial(open_server, listen=LOOPBACK, report=print), links, 0)
            self.served_games = games
            self.served.open()
            if len(self.owners_seats[session.match.notes.id]) > 1 and not session.match.is_over:
                self.owners_seats[session.match.notes.id] = set()
            self.happened["serve"] += 1

    def stop_serving(self):
        if self.served:
            self.served_games.close_all_but()
            self.served.close()
            self.served = None

    def copy_folder(self):
        """Put the last copy back beside the games, as a file manager does, and take another."""
        for data in self.copies:
            (home().games / f"copy {self.chance.getrandbits(32)}.eternity").write_bytes(data)
            self.happened["copy"] += 1
        self.copies = [path.read_bytes() for path in self.any_of(self.recorded)]

    # What must hold

    def check(self):
        for window in self.windows:
            window.run(2)
            self.answer(window)
            self.check_secrets(window.screen, lambda match: self.owners_seats[match.notes.id])
        if self.served:
            self.served_games.close_all_but(self.served.session)
        for party in self.any_of(self.parties):
            for seat in self.any_of([*party.session.linked_seats, None]):
                guest = Guest(party, seat)
                self.check_secrets(guest.screen, lambda match, seat=seat: {seat})
                party.note_presence(seat, is_here=False)
        self.check_library()

    def check_secrets(self, screen, own_seats):
        if isinstance(screen, Table):
            own = own_seats(screen.access._match)
            state = screen.view.state
            assert set(screen.access.seats) <= own
            assert {seat for seat in state.seats if set(state.hand(seat)) - {"?"}} <= own

    def check_library(self):
        now = {path: Match.load(path).actions for path in sorted(home().games.glob("*.eternity"))}
        for path, actions in self.recorded.items():
            assert now[path][: len(actions)] == actions
        self.recorded = now
        entries = Library(home().games).entries()
        ids = [entry.summary.notes.id for entry in entries]
        assert len(ids) == len(set(ids))
        assert set(ids) <= set(self.owners_seats)
        people = [person for league in tallies(entries).values() for person in league]
        counted = {result.summary.notes.id for person in people for result in person.results}
        for _, _, summary, *_ in entries:
            kept_own_seat = self.owners_seats[summary.notes.id] - {each.seat for each in summary.notes.handovers}
            assert (summary.notes.id in counted) == bool(summary.is_closed and kept_own_seat)

    def close(self):
        self.stop_serving()
        for window in self.windows:
            window.close()


@pytest.mark.parametrize("seed", [1, 2])
def test_hosting_hand_overs_rematches_kills_and_copies_in_any_order(seed, monkeypatch):
    monkeypatch.setattr(os, "urandom", random.Random(~seed).randbytes)  # for the rematches' deals
    with contextlib.closing(Household(seed)) as household:
        for _ in range(8):
            for step in household.chance.sample(STEPS, len(STEPS)):
                getattr(household, step)()
                household.check()
            if all(household.happened[each] >= 2 for each in ("refusal", "hand-over", "rematch", "serve", "copy")):
                return
        pytest.fail(f"too little happened: {household.happened}")
