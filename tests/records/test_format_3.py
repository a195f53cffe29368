"""Ids, times, holders, set positions and marks."""

import re

import pytest

from remake import Match, RecordError
from remake.core.seats import ALL_SEEING, PUBLIC
from remake.match.transcript import fair_seat
from remake.records.holders import Holder, Whose
from remake.records.setup import Setup, can_be_searched_for, fresh_seed
from tests.records.samples import sample, text_of

SEATS = ["fire", "air"]


def intact(text):
    with pytest.raises(RecordError) as caught:
        Match.from_text(text)
    return caught.value.intact


def test_a_new_match_has_no_id_or_time_and_so_is_the_same_for_a_seed():
    text = Match.new("eternal", SEATS, 7).to_text()
    assert (text, "note" in text) == (Match.new("eternal", SEATS, 7).to_text(), False)


def test_a_record_has_no_line_that_a_chat_could_take_for_a_heading():
    assert "#" not in sample("eternity-friends").to_text()


def test_a_battle_keeps_its_position_and_marks():
    match = sample("eternity-battle")
    assert (match.setup.battle, match.notes.marks) == ("the-last-step", ("won", "feat"))
    assert match.state_at(0).pawn_on("O15").energy == 8


def test_a_position_is_the_same_however_it_was_spelled():
    setup = Setup.new("eternity", SEATS, 1, position="Fire  M3 energy 2 ,O4;air O9")
    assert Match.from_text(Match(setup).to_text()).setup == setup


def test_a_branch_of_a_battle_has_its_position_but_is_no_battle_and_no_copy():
    match = sample("eternity-battle")
    match.seek(1)
    branch = Match.from_text(match.branch({}).to_text())
    assert (branch.state, branch.setup.battle, branch.notes.id, branch.notes.marks) == (match.state, "", "", ())


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("eternity-battle", "air m3", "air o15", "line 9"),
        ("eternity-battle", "air m3", "air m4", "has been changed"),
        ("eternity-battle", "last-step", "first-step", "has been changed"),
        ("eternity-battle", "mark feat", "mark adept", "end marker does not fit"),
        ("eternity-battle", "mark feat", "mark f3at", "a mark is a word"),
        ("eternal-rematch", "id 5f0c", "id x/0c", "an id is 16 hexadecimal digits"),
        ("eternal-rematch", "id 5f0c", "id 5f0d", "end marker does not fit"),
        ("eternal-rematch", "20261231T", "20261331T", "there is no time"),
        ("eternal-rematch", "called air=d0", "called air=0a", "hexadecimal"),
        ("eternal-rematch", "wins fire=2", "wins earth=2", "no seat 'earth'"),
    ],
)
def test_nothing_new_can_change_unnoticed(name, old, new, cause):
    with pytest.raises(RecordError, match=re.escape(cause)):
        Match.from_text(text_of(name).replace(old, new))


def test_a_seat_stays_whose_it_was_when_a_computer_has_it():
    assert sample("eternal-rematch").holders == {
        "fire": Holder("human", Whose.OWNERS),
        "air": Holder("human", Whose.FRIENDS),
        "water": Holder("average:2", Whose.FRIENDS),
    }


def test_a_computers_seat_that_a_person_takes_is_a_friends():
    match = Match.new("eternal", SEATS, 1, {"air": "average"})
    match.hand_over("air", "human")
    assert Match.from_text(match.to_text()).holders["air"] == Holder("human", Whose.FRIENDS)


def test_a_seat_that_is_given_back_before_anyone_acts_was_never_handed_over():
    match = sample("eternal-mid-turn")
    for kind in ("average", "offensive:1", "human"):
        match.hand_over("air", kind)
    assert match.notes.handovers == ()


@pytest.mark.parametrize("cut_before", ["\nend:", "\n4. "])
def test_a_record_that_is_cut_short_still_knows_its_friends(cut_before):
    text = text_of("eternal-rematch")
    assert intact(text[: text.index(cut_before)]).holders == sample("eternal-rematch").holders


def test_so_does_one_of_format_2_while_it_has_its_notes():
    text = text_of("eternity-friends")
    assert intact(text[: text.index("note: handed")]).notes.friends == ("water",)


def test_an_unfinished_game_is_shown_as_the_owner_saw_it_and_never_as_a_friend_did():
    match = Match.new("eternal", SEATS, 1, {"air": "average"})
    assert fair_seat(match) == "fire"
    match.note(friends=["fire"])
    assert fair_seat(match) == PUBLIC
    assert fair_seat(sample("eternal-resigned")) == ALL_SEEING


def test_only_a_secret_seed_cannot_be_searched_for():
    assert (can_be_searched_for(fresh_seed()), can_be_searched_for(fresh_seed(secret=True))) == (True, False)
