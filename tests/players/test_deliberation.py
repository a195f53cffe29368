"""A step's work is counted in function calls, which is the same on every machine."""

import sys
from functools import cache

import pytest

from remake import Match
from remake.core.seats import SEATS
from remake.players import judge_of
from remake.players.autoplay import play_out
from remake.players.deliberation import Deliberation, warming_up
from remake.players.eternal.worth import working_out
from remake.players.eternity import search
from remake.players.steps import Work
from remake.rules import GAMES

MOST_CALLS = 25_000  # about 10 ms of CPython


def calls_in_each_step(work):
    counts = []

    def count(frame, event, argument):
        counts[-1] += event in ("call", "c_call")

    while not work.is_done:
        counts.append(0)
        sys.setprofile(count)
        work.advance()
        sys.setprofile(None)
    return counts


@cache
def views_in(game):
    match = Match.new(game, SEATS, 1, dict.fromkeys(SEATS, "average"))
    play_out(match, 700)
    return [match.view_at(position, match.state_at(position).player) for position in range(match.length)]


@pytest.mark.parametrize("game", GAMES)
def test_no_step_is_long_and_none_does_most_of_the_hardest_decision(game):
    views = views_in(game)[-300:]
    search.candidates.cache_clear()
    decisions = [calls_in_each_step(Deliberation(game, "average", 1, view)) for view in views]
    assert max(map(max, decisions)) < MOST_CALLS
    hardest = max(decisions, key=sum)
    assert max(hardest) < sum(hardest) / 2


def test_the_tables_of_a_new_deck_are_worked_out_a_little_at_a_time():
    judge_of("eternal")
    working_out.cache_clear()
    steps = calls_in_each_step(Deliberation("eternal", "average", 1, views_in("eternal")[0]))
    assert max(steps) < min(MOST_CALLS, sum(steps) / 3)


def test_warming_up_spares_the_first_decision_those_tables():
    view = views_in("eternal")[0]
    working_out.cache_clear()
    Work(warming_up("eternal", view)).result()
    assert working_out(view.state.options).is_done


def test_a_decision_that_is_given_up_leaves_its_tables_fit_to_finish():
    view = views_in("eternal")[0]
    expected = Deliberation("eternal", "average", 1, view).choice()
    working_out.cache_clear()
    abandoned = Deliberation("eternal", "average", 1, view)
    for _ in range(4):
        abandoned.advance()
    del abandoned
    assert Deliberation("eternal", "average", 1, view).choice() == expected
