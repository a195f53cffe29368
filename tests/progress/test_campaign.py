from pathlib import Path

import pytest

from remake import Match
from remake.battles import BATTLES, BY_NAME
from remake.campaign.marks import accuracy_in, marks_won
from remake.players.coach.analysis import Analysis
from remake.players.coach.verdicts import verdicts
from remake.progress.campaign import Progress, campaigners
from remake.storage.entry import Entry
from tests.campaign.tries import finished, played, resigned

FIRST, SECOND, THIRD = BATTLES[:3]


def entries(*matches):
    return [Entry(Path(), f"{n}", Match.from_text(match.to_text()).summary) for n, match in enumerate(matches)]


def progress(*matches, name=""):
    return Progress(entries(*matches), name)


def test_only_the_first_battle_is_open_at_the_start():
    assert [battle for battle in BATTLES if progress().is_open(battle)] == [FIRST] == [progress().next_battle]


def test_a_win_opens_the_next_battle():
    after = progress(finished(FIRST.name, won=True))
    assert (after.is_open(SECOND), after.is_open(THIRD), after.next_battle) == (True, False, SECOND)


def test_a_third_try_opens_the_next_battle_and_one_in_play_is_no_try():
    two = [finished(FIRST.name, won=False), resigned(FIRST.name)]
    assert not progress(*two, Match.battle(FIRST.name)).is_open(SECOND)
    after = progress(*two, resigned(FIRST.name, seed=2))
    assert (after.is_open(SECOND), after.has_won(FIRST), after.next_battle) == (True, False, SECOND)


def test_each_name_has_its_own_progress():
    won = finished(FIRST.name, won=True, player="Zoë")
    assert [progress(won, name=name).has_won(FIRST) for name in ("Zoë", "Ann", "")] == [True, False, False]


def test_names_are_one_persons_as_in_the_hall_of_fame():
    tries = [resigned(FIRST.name, player=name) for name in ("ZOË", "", "Zoë", "Player")]
    assert campaigners(entries(*tries)) == ["ZOË", ""]
    assert [progress(*tries, name=name).tries(FIRST) for name in ("zoë", "", "Player")] == [2, 2, 2]


@pytest.mark.parametrize("note", ["outside", "branch"])
def test_a_battle_that_others_may_have_played_does_not_count(note):
    assert progress(finished(FIRST.name, won=True, **{note: True})).mark_count == 0


def test_marks_add_up_over_tries():
    first, second = finished(FIRST.name, won=False), finished(FIRST.name, won=True)
    first.note(marks=("feat",))
    second.note(marks=("win", "skill", "unheard"))
    assert progress(first, second).marks(FIRST) == ["win", "feat", "skill"]


@pytest.mark.parametrize("note", ["hints", "secrets", "typed_number"])
def test_help_costs_only_the_third_mark(note):
    unaided = finished(FIRST.name, won=True).notes.marks
    assert unaided[-1] == "skill"
    assert finished(FIRST.name, won=True, **{note: True}).notes.marks == unaided[:-1]


@pytest.mark.parametrize("battle", [FIRST, THIRD], ids=lambda battle: battle.game)
@pytest.mark.parametrize("kind", ["average:1", "average:2", "average"])
def test_the_third_mark_is_the_reviews_grade_of_adept(battle, kind):
    match = played(battle.name, 2, kind)
    verdict = verdicts(Analysis(match).finish())[battle.seat]
    assert accuracy_in(match, battle.seat) == verdict.accuracy
    assert ("skill" in marks_won(match, battle.seat)) == (verdict.grade >= 3)


def test_a_recorded_battle_keeps_its_game_and_its_marks_after_its_entry_changes(monkeypatch):
    match = finished(FIRST.name, won=True)
    text = match.to_text()
    monkeypatch.setitem(BY_NAME, FIRST.name, SECOND._replace(name=FIRST.name))
    loaded = Match.from_text(text)
    assert loaded.state == match.state
    assert progress(loaded).marks(FIRST) == list(match.notes.marks)


def test_after_the_last_battle_the_way_leads_back_to_what_is_missing():
    tries = [resigned(battle.name, seed) for battle in BATTLES for seed in range(3)]
    assert progress(*tries).next_battle == BATTLES[-1]
    for match in tries:
        match.note(marks=("win", "skill") if match.setup.battle == THIRD.name else ("win", "feat", "skill"))
    assert (progress(*tries).is_complete, progress(*tries).next_battle) == (True, THIRD)
