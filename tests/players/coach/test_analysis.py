import json

import pytest

from remake import Match
from remake.core.seats import ALL_SEEING, PUBLIC
from remake.players import judge_of
from remake.players.coach.analysis import Analysis
from remake.players.coach.decisions import Severity
from remake.players.coach.report import as_json, as_text
from remake.players.judge import CERTAIN
from remake.players.shares import shared_out
from tests.players.coach.games import analysed, each_game, missed_gamble
from tests.rules.positions import eternal, play


@each_game
def test_a_mistake_is_what_the_players_own_hint_would_have_saved(game):
    analysis, judge = analysed(game), judge_of(game)
    assert {mistake.seat for mistake in analysis.mistakes} == {"air"}
    for mistake in analysis.mistakes:
        view = analysis.match.view_at(mistake.position, mistake.seat)
        chances = dict(judge.choices(view))
        assert mistake.action == analysis.match.action_at(mistake.position)
        assert chances[mistake.action] + mistake.cost == chances[mistake.better] == max(chances.values())
        assert mistake.reason == judge.reason(view, mistake.better)


@each_game
def test_the_graph_the_hint_and_the_note_give_one_figure(game):
    match, judge = analysed(game).match, judge_of(game)
    analysis = Analysis(match, "air").finish()
    own = [decision for decision in analysis.decisions if decision.seat == "air"]
    assert own
    for decision in own:
        hint = max(choice.chance for choice in judge.choices(match.view_at(decision.position, "air")))
        assert analysis.chances[decision.position]["air"] == hint == decision.chance


@each_game
def test_a_step_at_a_time_gives_the_same_review(game):
    whole = analysed(game)
    stepped = Analysis(whole.match)
    progress = list(stepped.steps())
    assert progress == sorted(set(progress)) and progress[-1] == 1
    assert json.loads(json.dumps(as_json(stepped))) == as_json(whole)


@each_game
def test_a_game_with_no_actions_has_an_empty_review(game):
    analysis = Analysis(Match.new(game, ["fire", "air"], 1)).finish()
    assert (len(analysis.chances), analysis.mistakes, analysis.turning_points()) == (1, [], [])
    assert list(as_text(analysis)).count("  None.") == 2
    assert as_json(analysis)["players"]["fire"]["grade"] is None


@each_game
def test_severity_goes_by_cost(game):
    least = judge_of(game).standards(analysed(game).match.state).least_mistake[2]
    decisions = analysed(game).decisions
    assert {Severity.SLIP, Severity.INACCURACY} <= {decision.severity for decision in decisions}
    for decision in decisions:
        assert decision.severity == sum(decision.cost >= times * least for times in (1, 2, 3))


@each_game
def test_a_smaller_cost_is_marked_where_more_share_the_chances(game):
    least = judge_of(game).standards(analysed(game).match.state).least_mistake
    assert least[2] > least[3] > least[4]


def test_missing_a_safe_gamble_is_a_blunder_and_a_turning_point():
    analysis = Analysis(missed_gamble()).finish()
    assert analysis.mistakes[0][:6] == (0, 1, "fire", "draw deck", "gamble discard", "a safe gamble: wins at once")
    assert analysis.mistakes[0].severity is Severity.BLUNDER
    (point,) = analysis.turning_points()
    assert (point.turn, point.seat, point.before) == (1, "fire", CERTAIN)
    assert "Fire, turn 1, blunder, cost" in "\n".join(as_text(analysis))


@pytest.mark.parametrize("viewpoint", ["air", PUBLIC])
def test_a_review_tells_nothing_that_its_viewpoint_could_not_know(viewpoint):
    one, other = (as_json(Analysis(missed_gamble(hand), viewpoint).finish()) for hand in ("12345", "11447"))
    assert one == other


def test_a_choice_is_not_blamed_for_what_its_player_could_not_know():
    def cost(air):
        match = eternal(fire="44447", air=air)
        play(match, "draw deck")
        return Analysis(match, ALL_SEEING).finish().decisions[0].cost

    assert cost("4WWW1") == cost("22558") > 0


def test_shares_leave_nothing_over():
    assert shared_out(100, {"a": 1, "b": 0, "c": 2}) == {"a": 33, "b": 0, "c": 67}
    assert shared_out(5, {"a": 0, "b": 0}) == {"a": 3, "b": 2}


@each_game
def test_a_turning_point_stands_where_the_graph_shows_its_figure(game):
    analysis = analysed(game)
    assert analysis.turning_points()
    for point in analysis.turning_points():
        assert point.position == analysis.match.end_of_turn(point.turn)
        assert analysis.chances[point.position][point.seat] == point.after
