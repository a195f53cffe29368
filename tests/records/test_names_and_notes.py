"""Names, levels, house rules and notes."""

import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from remake import Match, RecordError
from remake.core.game import Motive
from remake.core.seats import ALL_SEEING, PUBLIC
from remake.records.notes import Notes
from tests.records.samples import sample, text_of

SEATS = ["fire", "air"]


def reloaded(match):
    return Match.from_text(match.to_text())


def motives(match):
    return [event for event in match.view(PUBLIC).events if isinstance(event, Motive)]


def test_a_default_is_not_written():
    match = Match.new("eternity", SEATS, 1, {"air": "average:4"}, names={}, options={"tokens_to_win": 4})
    assert match.to_text() == Match.new("eternity", SEATS, 1, {"air": "average"}).to_text()


@pytest.mark.parametrize(
    "new", [{"players": {"air": "average:2"}}, {"names": {"air": "Al"}}, {"options": {"items": False}}]
)
def test_a_level_a_name_and_an_option_are_recorded(new):
    match = Match.new("eternity", SEATS, 1, **new)
    assert reloaded(match).setup == match.setup


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(categories="LMNPS") | st.sampled_from(' #>,=:[]"\\%\xa0\u200d'), max_size=15))
def test_a_name_comes_back_as_it_was_typed_however_the_record_is_treated(name):
    text = Match.new("eternal", SEATS, 1, names={"air": f"{name}."}).to_text()
    for treated in (text, text.upper(), text.encode("ascii", "replace").decode(), unicodedata.normalize("NFKD", text)):
        assert Match.from_text(treated).names == {"air": f"{name}."}


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        *(({"names": {"air": f"A{letter}"}}, "control character") for letter in "\n\t\0\x7f\x85\u2028\u202e\ud800"),
        ({"names": {"air": "n" * 17}}, "16 characters at most"),
        ({"names": {"air": ""}}, "blank"),
        ({"names": {"air": " \u200b"}}, "blank"),
        ({"names": {"air": 7}}, "a name is text"),
        ({"names": {"water": "Al"}}, "has no seat"),
        ({"names": "Al"}, "must be a dictionary"),
        ({"options": {"wilds": 3}}, "Eternity has no option 'wilds'; it has tokens_to_win"),
        ({"options": {"tokens_to_win": 5}}, "from 1 to 4, not 5"),
        ({"options": {"tokens_to_win": True}}, "not True"),
        ({"options": {"tokens_to_win": 2.0}}, "not 2.0"),
        ({"options": {"items": 0}}, "not 0"),
        ({"options": [("items", False)]}, "must be a dictionary"),
    ],
)
def test_a_bad_name_or_option_is_refused_with_its_cause(given, cause):
    with pytest.raises(ValueError, match=cause):
        Match.new("eternity", SEATS, **given)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("fire=5a6f", "fire=4a6f", "names or options, has been changed"),
        ("fire=5a6f", "fire=5a6", "in hexadecimal"),
        ("fire=5a6f", "fire=1b6f", "control character"),
        ("offensive:2", "offensive:3", "names or options, has been changed"),
        ("tokens_to_win=1", "tokens_to_win=2", "names or options, has been changed"),
        ("tokens_to_win=1", "tokens_to_win=9", "from 1 to 4"),
        ("items=false", "items=false, items=false", "given twice"),
        ("note: hints\n", "", "end marker does not fit"),
        ("note: hints", "note: hunts", "no note 'hunts'"),
        ("friend water", "friend earth", "no seat 'earth'"),
        ("after 30", "after 31", "end marker does not fit"),
        ("format 2", "format 1", "format 1 has no levels"),
    ],
)
def test_no_name_option_or_note_can_change_unnoticed(old, new, cause):
    with pytest.raises(RecordError, match=re.escape(cause)):
        Match.from_text(text_of("eternity-friends").replace(old, new))


def test_a_note_in_the_middle_of_an_old_game_changes_no_state_and_outlasts_an_undo():
    match = sample("eternal-mid-turn")
    state = match.state
    match.note(hints=True)
    match.hand_over("air", "offensive:1")
    assert reloaded(match).state == state
    match.seek(5)
    match.drop_rest()
    match = reloaded(match)
    assert (match.notes.hints, match.players["air"]) == (True, "offensive:1")
    assert [match.players_at(position)["air"] for position in (4, 5)] == ["human", "offensive:1"]


def test_a_resigned_match_is_unfinished_and_playing_on_withdraws_the_resignation():
    match = sample("eternal-resigned")
    assert (match.is_closed, match.is_over, match.winners) == (True, False, [])
    match.play(match.legal_actions()[0])
    assert not reloaded(match).is_closed


def test_a_game_that_was_won_cannot_be_resigned():
    with pytest.raises(ValueError, match="cannot be resigned"):
        sample("eternal-tie").note(resigned="fire")


def test_a_branch_keeps_the_rules_and_the_names_of_those_who_stay():
    match = sample("eternity-friends")
    match.seek(40)
    branch = reloaded(match.branch({}))
    assert (branch.options, branch.names, branch.notes) == (
        match.options,
        {"fire": "Zoë"},
        Notes(branch=True, branched_at=40, hints=True),
    )


def test_only_a_master_says_why_and_does_so_again_in_the_record(monkeypatch):
    match = Match.new("eternity", SEATS, 1, {"fire": "average:3"})
    monkeypatch.setattr(match.rules, "motive", lambda state, action: "hopes" * (action == "draw"))
    for turn in range(4):
        if turn == 2:
            match.hand_over("air", "defensive")
        while match.state.turn == turn + 1:
            match.play(match.legal_actions()[0])
    assert motives(match) == [Motive("air", "hopes")]
    assert list(reloaded(match).view(ALL_SEEING).events) == list(match.view(ALL_SEEING).events)
