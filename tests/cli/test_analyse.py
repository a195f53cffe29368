import json

import pytest

from remake import Match
from remake.cli import main
from tests.records.samples import path_of

FINISHED = path_of("eternal-eight")


@pytest.fixture
def analyse(capsys):
    def analyse(*words, status=0):
        assert main(["analyse", *map(str, words)]) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in words else out

    return analyse


def test_the_review_keeps_its_keys_and_adds_a_grade_and_the_costliest_choices(analyse):
    review = analyse(FINISHED, "--json")
    assert set(review) == {"game", "finished", "players", "mistakes", "turning_points", "chances"}
    for player in review["players"].values():
        assert set(player) == {"player", "start", "skill", "luck", "result", "cost", "accuracy", "grade", "costliest"}
        assert player["grade"] in (1, 2, 3, 4)
        costs = [each["cost"] for each in player["costliest"]]
        assert costs == sorted(costs, reverse=True) and len(costs) <= 5 and all(costs)


def test_the_review_in_words_leads_with_how_each_seat_played(analyse):
    assert " played like a" in analyse(FINISHED).splitlines()[0]


def test_a_position_lists_every_legal_action_from_the_best(analyse):
    found, match = analyse(FINISHED, "--at", 0, "--json"), Match.load(FINISHED)
    match.seek(0)
    chances = [choice["chance"] for choice in found["choices"]]
    assert sorted(choice["action"] for choice in found["choices"]) == sorted(match.legal_actions())
    assert chances == sorted(chances, reverse=True)
    assert (found["seat"], found["chance"]) == (match.player, chances[0])
    assert found["choices"][0]["reason"] in analyse(FINISHED, "--at", 0)


def test_rollouts_give_the_three_best_a_margin(analyse):
    best = {choice["action"] for choice in analyse(FINISHED, "--at", 0, "--json")["choices"][:3]}
    choices = analyse(FINISHED, "--at", 0, "--rollouts", 2, "--json")["choices"]
    assert {choice["action"] for choice in choices if "margin" in choice} == best


@pytest.mark.parametrize(("words", "cause"), [(["--at", 10**6], "past the end"), (["--rollouts", 5], "needs --at")])
def test_a_wrong_call_names_its_cause(analyse, words, cause):
    assert cause in analyse(FINISHED, *words, status=2)


def test_a_computers_hand_in_an_unfinished_game_is_not_given_away(analyse, tmp_path):
    match = Match.new("eternal", ["fire", "air"], 1, {"air": "average"})
    while match.player == "fire":
        match.play(match.legal_actions()[0])
    match.save(tmp_path / "game.eternity")
    assert analyse(tmp_path / "game.eternity", "--at", 0, "--json")["seat"] == "fire"
    assert "only that seat knows" in analyse(tmp_path / "game.eternity", "--at", match.length, status=1)
