from remake import Match, computer
from remake.players import judge_of
from remake.players.coach import words
from remake.players.coach.analysis import Analysis
from remake.players.coach.verdicts import verdicts
from remake.players.judge import CERTAIN
from tests.players.coach.games import analysed, each_game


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
