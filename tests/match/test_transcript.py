import json

import pytest

from remake import Match
from remake.core.seats import ALL_SEEING, PUBLIC
from remake.match.transcript import fair_seat, json_lines, prose, turn_sentences
from tests.records.samples import sample


@pytest.mark.parametrize(
    ("players", "seat"),
    [({"air": "average"}, "fire"), ({}, PUBLIC), ({"fire": "random", "air": "random"}, PUBLIC)],
)
def test_an_unfinished_game_is_seen_as_its_one_human_saw_it_or_else_as_the_public_did(players, seat):
    assert fair_seat(Match.new("eternal", ["fire", "air"], 1, players)) == seat


def test_a_finished_game_has_no_secrets_wherever_it_stands():
    match = sample("eternal-tie")
    match.seek(3)
    assert fair_seat(match) == ALL_SEEING


def test_a_turn_is_told_from_a_point_of_view():
    match = sample("eternal-mid-turn")
    assert turn_sentences(match, 1, "fire") == ["Air draws a card from the deck.", "Air discards an 8."]
    assert turn_sentences(match, 1, "air")[0] == "Air draws an 8 from the deck."


def test_prose_has_a_line_for_each_turn_up_to_the_one_asked_for():
    match = sample("eternity-two")
    lines = list(prose(match, None, ALL_SEEING))
    assert lines[0] == "Eternity, 2026-12-25: Air (offensive Master) and Water (defensive Master)."
    assert [line.split(".")[0] for line in lines[3:]] == [f"Turn {turn}" for turn in range(1, 134)]
    assert lines[-1].endswith("Air rules the day!")
    assert list(prose(match, 5, ALL_SEEING)) == lines[:8]


def test_prose_tells_names_house_rules_handovers_and_a_resignation():
    lines = list(prose(sample("eternity-friends"), None, ALL_SEEING))
    assert lines[0].endswith(": Zoë (Fire, human), Air (offensive Apprentice) and Маша 🌊 (Water, human).")
    assert lines[1].startswith("House rules: tokens_to_win=1, ")
    assert lines[4].startswith("Turn 1. Zoë (Fire) ")
    assert sum("Маша 🌊 (Water) is now played by a computer (defensive Novice)." in line for line in lines) == 1
    assert list(prose(sample("eternal-resigned"), None, "earth"))[-1].endswith(" (Earth) resigns.")


def test_prose_tells_of_a_set_position_and_keeps_its_cards_secret():
    match = Match.battle("wild-company", 1)
    assert f"The battle wild-company begins from the position “{match.setup.position}”." in prose(match, None, "all")
    assert "The battle wild-company begins from a set position." in prose(match, None, "water")


def test_prose_keeps_the_seed_from_one_who_may_play_on():
    lines = list(prose(sample("eternal-mid-turn"), None, "air"))
    assert (lines[1], lines[-1]) == ("As Air saw it.", "The game is unfinished.")
    assert "2025" not in "".join(lines)


@pytest.mark.parametrize(("turn", "positions"), [(0, 1), (2, 9), (None, 50)])
def test_json_lines_hold_every_position_with_its_secrets_and_a_null_action_in_the_last(turn, positions):
    match = sample("eternal-mid-turn")
    lines = [json.loads(line) for line in json_lines(match, turn)]
    assert [line.pop("action") for line in lines] == [*match.actions[: positions - 1], None]
    for position, line in enumerate(lines):
        match.seek(position)
        assert line == {"state": match.to_dict(), "legal": match.legal_actions()}
