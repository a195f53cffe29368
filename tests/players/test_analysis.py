import json
from functools import cache

import pytest

from remake import Match
from remake.core.seats import ALL_SEEING, PUBLIC
from remake.players import judge_of
from remake.players.analysis import Analysis, Severity
from remake.players.autoplay import play_out
from remake.players.judge import CERTAIN
from remake.players.shares import shared_out
from remake.rules import GAMES
from tests.rules.positions import eternal, play

each_game = pytest.mark.parametrize("game", GAMES)


@cache
def analysed(game):
    players = {"fire": "average", "air": "random"}
    match = Match.new(game, players, 4, players)
    play_out(match)
    return Analysis(match).finish()


@each_game
def test_start_skill_and_luck_add_up_to_the_result(game):
    analysis = analysed(game)
    verdicts = analysis.verdicts()
    for seat, verdict in verdicts.items():
        assert (
            verdict.start + verdict.skill + verdict.luck == verdict.result == CERTAIN * (seat in analysis.match.winners)
        )
    assert (
        sum(verdict.skill for verdict in verdicts.values()) == sum(verdict.luck for verdict in verdicts.values()) == 0
    )


@each_game
def test_random_is_rated_far_below_average(game):
    average, random = analysed(game).verdicts().values()
    assert average.accuracy >= 95
    assert random.accuracy <= 40
    assert average.skill > CERTAIN // 5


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
def test_a_slice_at_a_time_gives_the_same_review(game):
    whole = analysed(game)
    sliced, progress = Analysis(whole.match), []
    while not sliced.done:
        assert sliced.report()
        progress.append(sliced.progress)
        sliced.advance()
    assert progress == sorted(set(progress))
    assert (progress[0], sliced.progress) == (0, 1)
    assert json.loads(json.dumps(sliced.to_dict())) == whole.to_dict()


@each_game
def test_a_game_with_no_actions_has_an_empty_review(game):
    analysis = Analysis(Match.new(game, ["fire", "air"], 1)).finish()
    assert (len(analysis.chances), analysis.mistakes, analysis.turning_points()) == (1, [], [])
    assert analysis.report().count("None.") == 2


@pytest.mark.parametrize(
    ("game", "cost", "severity"),
    [
        ("eternal", 499, None),
        ("eternal", 500, Severity.INACCURACY),
        ("eternal", 1000, Severity.MISTAKE),
        ("eternal", 1500, Severity.BLUNDER),
        ("eternal", CERTAIN, Severity.BLUNDER),
        ("eternity", 200, Severity.INACCURACY),
    ],
)
def test_severity_goes_by_cost(game, cost, severity):
    assert Severity.of(cost, game, seats=2) is severity


def test_a_smaller_cost_is_marked_where_four_share_the_chances():
    assert [Severity.of(100, "eternity", seats) for seats in (2, 4)] == [None, Severity.INACCURACY]


def missed_gamble(fire="12345"):
    match = eternal(fire=fire, discard="678", top="1")
    play(match, "draw deck", "discard 1", "end")
    return match


def test_missing_a_safe_gamble_is_a_blunder_and_a_turning_point():
    analysis = Analysis(missed_gamble()).finish()
    assert analysis.mistakes[0][:6] == (0, 1, "fire", "draw deck", "gamble discard", "a safe gamble: wins at once")
    assert analysis.mistakes[0].severity is Severity.BLUNDER
    (point,) = analysis.turning_points()
    assert (point.turn, point.seat, point.before) == (1, "fire", CERTAIN)
    assert "Fire’s blunder: “draw deck” cost" in analysis.report()


@pytest.mark.parametrize("viewpoint", ["air", PUBLIC])
def test_a_review_tells_nothing_that_its_viewpoint_could_not_know(viewpoint):
    one, other = (Analysis(missed_gamble(hand), viewpoint).finish().to_dict() for hand in ("12345", "11447"))
    assert one == other


def test_a_choice_is_not_blamed_for_what_its_player_could_not_know():
    def cost(air):
        match = eternal(fire="44447", air=air)
        play(match, "draw deck")
        return Analysis(match, ALL_SEEING).finish().verdicts()["fire"].cost

    assert cost("4WWW1") == cost("22558") > 0


@pytest.mark.parametrize(("discarded", "refunded"), [("1", True), ("4", False)])
def test_a_missed_opening_costs_less_if_it_is_still_there_next_turn(discarded, refunded):
    match = eternal(fire="44478", air="22558", discard="4", top="111", player="air")
    play(match, "draw discard", "discard 8", "end")
    play(match, "draw deck", "discard 1", "end")  # Fire has seen Air take a 4, and does not ask for it
    play(match, "draw deck", f"discard {discarded}", "end", "ask air 4")
    analysis = Analysis(match).finish()
    missed, (fire, air) = analysis.mistakes[0], analysis.verdicts().values()
    refund = fire.skill - (air.cost - fire.cost)
    assert missed.better == "ask air 4"
    assert 0 < refund <= missed.cost if refunded else refund == 0


def test_shares_leave_nothing_over():
    assert shared_out(100, {"a": 1, "b": 0, "c": 2}) == {"a": 33, "b": 0, "c": 67}
    assert shared_out(5, {"a": 0, "b": 0}) == {"a": 3, "b": 2}
