"""Pace and undo, counted in ticks on a follower with no screen."""

import numpy as np
import pytest

from remake import Match
from remake.core.seats import PUBLIC, SEATS
from remake.records.setup import Setup
from remake.rules.eternity.events import CardDrawn, EnergyAdded, Fought, Moved, Passed
from remake.screens.table.context import seating_of
from remake.screens.table.follower import Follower
from remake.screens.table.kind import TableKind
from remake.screens.table.presentation import presentation_of
from remake.screens.table.time_to_undo import UNDO_TICKS
from remake.session.access import SeatAccess
from remake.session.session import Session
from remake.toolbox.events import TICKS_PER_SECOND

QUIET = CardDrawn | EnergyAdded | Moved | Passed


class EmptyStage:
    def __init__(self, access):
        self.renderer = presentation_of(access.game).renderer(seating_of(access))
        self.seat, self.perform = next(iter(access.seats), PUBLIC), self.renderer.perform

    def await_choice(self):
        pass

    def show(self, scene):
        pass


class Watcher(Follower):
    def __init__(self, match):
        session = Session(match)
        self.access = SeatAccess(session, session.humans)
        kind = TableKind(lambda: None, lambda: None, shows_deal=False)
        super().__init__(self.access, kind, EmptyStage(self.access), lambda name: None)
        self.ticks = 0
        self.begin()

    def pass_time_until(self, condition, speed=1):
        """Return how many ticks it took."""
        start = self.ticks
        while not condition():
            self.let_time_pass(speed)
            self.ticks += 1
            assert self.ticks - start < 2000
        return self.ticks - start


def timed_turns(board, turns):
    """Each turn of a game between computers: its events, and the ticks from its first pause to the next turn's."""
    match = Match.new("eternity", SEATS, 5, dict.fromkeys(SEATS, "offensive:2"), options={"board": board})
    watcher = Watcher(match)
    while not match.is_over and match.state.turn <= turns:
        start, turn = match.position, match.state.turn
        ticks = watcher.pass_time_until(lambda turn=turn: watcher.view.state.turn != turn or watcher.view.state.winners)
        yield match.events_between(start, match.position, PUBLIC), ticks


@pytest.mark.parametrize("board", ["large", "small"])
def test_every_quiet_turn_of_a_computer_takes_less_than_a_second(board):
    quiet = [ticks for events, ticks in timed_turns(board, 80) if all(isinstance(event, QUIET) for event in events)]
    assert len(quiet) > 30
    assert TICKS_PER_SECOND / 2 < min(quiet) <= max(quiet) < TICKS_PER_SECOND


def test_a_fight_takes_seconds_and_a_theft_a_second_more():
    lengths = {False: [], True: []}
    for events, ticks in timed_turns("small", 150):
        for fight in (event for event in events if isinstance(event, Fought)):
            lengths[bool(fight.prize)].append(ticks / TICKS_PER_SECOND)
    assert 4 < np.median(lengths[False]) < np.median(lengths[True]) - 1


def after_a_move(action="move O6 O8"):
    position = "fire O6; air O20; next water move 2 energy 0, earth move 3 energy 0"
    match = Match(Setup.new("eternity", SEATS[:2], 1, {"air": "average"}, options={"items": False}, position=position))
    match.play("draw")
    watcher = Watcher(match)
    watcher.submit(action)
    return watcher, match


def test_a_move_can_be_taken_back_for_two_seconds_and_is_seen_to_be_until_the_rivals_card_shows():
    watcher, match = after_a_move()
    shown = []

    def is_final():
        shown.append(watcher.undo_left)
        assert watcher.access.can_undo == (watcher.undo_left is not None) == (match.length == 2)
        return not watcher.access.can_undo

    assert watcher.pass_time_until(is_final) / TICKS_PER_SECOND == pytest.approx(2, abs=0.2)
    assert shown[:-1] == sorted(shown[:-1], reverse=True)
    assert (shown[0], shown[-2]) == (1, pytest.approx(0, abs=0.02))


def test_hurrying_ones_own_move_takes_nothing_from_the_time_to_undo():
    watcher, match = after_a_move()
    watcher.hurry()
    assert watcher.pass_time_until(lambda: match.length > 2) >= UNDO_TICKS


def test_at_the_fastest_speed_half_the_time_to_undo_is_left():
    watcher, match = after_a_move()
    assert watcher.pass_time_until(lambda: match.length > 2, speed=8) >= UNDO_TICKS // 2
