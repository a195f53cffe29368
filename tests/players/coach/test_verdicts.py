import pytest

from remake import Match, computer
from remake.core.seats import SEATS
from remake.players import judge_of
from remake.players.coach import words
from remake.players.coach.analysis import Analysis
from remake.players.coach.practice import practices
from remake.players.coach.report import as_json
from remake.players.coach.verdicts import verdicts
from remake.players.judge import CERTAIN, POINT
from tests.players.coach.games import analysed, each_game, missed_gamble


@each_game
def test_start_skill_and_luck_add_up_to_the_result(game):
    analysis = analysed(game)
    found = verdicts(analysis)
    for seat, verdict in found.items():
        won = seat in analysis.match.winners
        assert verdict.start + verdict.skill + verdict.luck == verdict.result == CERTAIN * won
    assert sum(each.skill for each in found.values()) == sum(each.luck for each in found.values()) == 0


@each_game
def test_a_master_is_graded_a_master_and_random_play_a_novice(game):
    master, random = verdicts(analysed(game)).values()
    assert (master.grade, random.grade) == (4, 1)
    assert master.accuracy >= 95
    assert random.accuracy <= 40
    assert master.skill > CERTAIN // 5


@each_game
def test_the_five_costliest_choices_are_listed_worst_first(game):
    analysis = analysed(game)
    costs = sorted((each.cost for each in analysis.decisions if each.seat == "air"), reverse=True)
    assert [each.cost for each in verdicts(analysis)["air"].costliest] == costs[:5]


@each_game
def test_a_perfect_win_is_not_put_down_to_luck(game):
    match, judge = Match.new(game, ["fire", "air"], 2), judge_of(game)
    while not match.is_over:
        match.play(max(judge.choices(match.view(match.player)), key=lambda choice: choice.chance).action)
    analysis = Analysis(match).finish()
    found = verdicts(analysis)
    assert [(each.accuracy, each.costliest) for each in found.values()] == [(100, [])] * 2
    assert words.outcome(analysis, found) == f"{match.winners[0].title()} won."


def test_never_asking_is_named_as_a_habit():
    match, judge = Match.new("eternal", ["fire", "air"], 5), judge_of("eternal")
    while not match.is_over:
        view = match.view(match.player)
        choices = [each for each in judge.choices(view) if not each.action.startswith("ask")]
        own = max(choices, key=lambda choice: choice.chance).action
        match.play(own if view.seat == "fire" else computer("eternal", "average").choose(view))
    fire = verdicts(Analysis(match).finish())["fire"]
    assert fire.habit.fault == "drawing when it was better to ask"
    assert fire.grade < 3


def handed_over(game, after, first="human", then="average"):
    """Air chooses at random while a person holds the seat, and as a Master while a computer does."""
    match = Match.new(game, ["fire", "air"], 4, {"fire": "average", "air": first})
    while not match.is_over and match.length < 3 * after:
        if match.length == after:
            match.hand_over("air", then)
        kind = match.players[match.player].replace("human", "random")
        match.play(computer(game, kind).choose(match.view(match.player)))
    return Analysis(match).finish()


@each_game
@pytest.mark.parametrize(("first", "then"), [("human", "average"), ("average", "human")])
def test_a_person_is_judged_on_their_own_choices_and_not_on_a_stand_ins(game, first, then):
    analysis = handed_over(game, 24, first, then)
    judged = [each.position for each in analysis.decisions if each.seat == "air"]
    assert judged and all((position < 24) == (first == "human") for position in judged)
    assert as_json(analysis)["players"]["air"]["player"] == "human"


@each_game
def test_a_person_who_plays_from_here_is_not_judged_on_what_went_before(game):
    match = Match.from_text(analysed(game).match.to_text())
    match.seek(match.length - 1)
    assert Analysis(match.branch({"air": "human"})).finish().decisions == []


@each_game
@pytest.mark.parametrize("seats", [2, 3])
def test_resigning_is_a_loss_and_is_not_put_down_to_luck(game, seats):
    match = Match.new(game, SEATS[:seats], 4)
    for _ in range(12):
        match.play(computer(game, "average").choose(match.view(match.player)))
    before = verdicts(Analysis(match).finish())["fire"]
    match.note(resigned="fire")
    analysis = Analysis(match).finish()
    found = verdicts(analysis)
    assert found["fire"].result == 0 and sum(each.result for each in found.values()) == CERTAIN
    assert found["fire"].skill < before.skill and abs(found["fire"].luck) <= abs(before.luck)
    assert words.outcome(analysis, found) == f"Fire resigned in turn {match.state.turn}, and lost."
    assert as_json(analysis)["finished"]


def test_after_a_loss_the_coach_names_the_better_choice_at_the_costliest_moment():
    advice = words.after_a_loss(Analysis(missed_gamble()).finish(), "fire")
    assert advice == ("Turn 1 cost you most. It was better to gamble on the pile (a safe gamble: wins at once).", 0)


def test_after_a_loss_without_a_costly_choice_the_coach_offers_no_moment():
    assert words.after_a_loss(Analysis(missed_gamble()).finish(), "air").position is None


@each_game
def test_practice_skips_trifles(game):
    analysis = analysed(game)
    errors = {each for each in analysis.decisions if each.seat == "air" and each.cost}
    practised = {each.mistake for each in practices(analysis, "air")}
    assert practised and practised < errors
    assert all(each.severity and each.cost >= 2 * POINT for each in practised)
