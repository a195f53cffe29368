from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from tests.rules.positions import eternal, play
from tools import strength
from tools.measuring import coach
from tools.measuring.calibration import Calibration
from tools.measuring.games import BASELINE, RELEASE, Arena
from tools.measuring.habits import habits_in
from tools.measuring.release import release_in
from tools.measuring.statistics import percentage, pooled


def test_the_benchmark_prints_every_figure_and_draws_the_plot(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(coach, "DEALS", 2)
    monkeypatch.setattr(coach, "PLAYOUTS", 2)
    strength.main(["--game", "eternal", "--games", "1", "--plots", str(tmp_path)])
    printed = capsys.readouterr().out
    for words in "with the baseline", "table of the three", "turns that ask", "widest gap", " stalled":
        assert words in printed
    for words in "Master v average Adept", "baseline v average Novice", "the median", "under house rules":
        assert words in printed
    assert "Grades from 1 to 4" in printed and "Look Deeper" in printed and "three Apprentices" in printed
    with Image.open(tmp_path / "calibration-eternal.png") as plot:
        assert plot.width > 600


def test_another_version_plays_as_it_would_here():
    arena = Arena("eternal")
    with release_in(Path(strength.__file__).parents[1]) as arena.release:
        there = [match.actions for match, _ in arena.play(("offensive", RELEASE), 2)]
    assert there == [match.actions for match, _ in arena.play(("offensive", "average"), 2)]


def test_games_are_played_under_the_house_rules():
    ((match, _),) = Arena("eternity").under({"tokens_to_win": 1}).play(("average:2", BASELINE), 1)
    assert [token["at"] for token in match.to_dict()["tokens"]].count("returned") == 1


def test_a_missing_folder_is_refused_before_any_game(tmp_path, capsys):
    with pytest.raises(SystemExit):
        strength.main(["--plots", str(tmp_path / "nowhere")])
    assert "there is no folder" in capsys.readouterr().err


def test_the_seats_rotate_and_each_game_has_its_own_seed():
    games = list(Arena("eternal").play((BASELINE, "random"), 4))
    assert Counter(seating["fire"] for _, seating in games) == {BASELINE: 2, "random": 2}
    assert len({match.setup.seed for match, _ in games}) == 4


def test_a_percentage_has_wilsons_interval():
    assert str(percentage(50, 100)) == "50.0 (40.4 to 59.6)"


def test_more_samples_of_the_same_games_do_not_narrow_an_interval():
    assert pooled([(0, 1), (1, 1), (1, 1)]) == pytest.approx(pooled([(0, 9), (9, 9), (9, 9)]))


def test_calibration_sets_chances_against_results_by_tenth():
    calibration = Calibration()
    calibration.add_game([(7000, 1), (3000, 0)])
    calibration.add_game([(7400, 0), (10_000, 1)])
    rows = [(tenth.number, tenth.positions, tenth.given, tenth.won.value) for tenth in calibration.tenths()]
    assert rows == [(3, 1, 30, 0), (7, 2, 72, 50), (9, 1, 100, 100)]


@pytest.mark.parametrize(("answer", "given_away"), [("draw discard", True), ("draw deck", False)])
def test_a_useful_discard_is_given_away_only_if_it_is_picked_up(answer, given_away):
    match = eternal(air="22558", top="2")
    play(match, "draw deck", "discard 2", "end", answer)
    assert ("fire", "turns that give a rival a useful card", given_away) in habits_in(match)
