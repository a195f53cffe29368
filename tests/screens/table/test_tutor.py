from remake import Match
from remake.players import judge_of
from tools.user import User


def about_to_choose(**preferences):
    user = User(**preferences)
    user.sit_down(Match.new("eternal", ["fire", "air"], 1, {"air": "average"}))
    return user


def test_the_tutor_asks_before_a_blunder_and_that_counts_as_a_hint():
    user = about_to_choose(tutor=True)
    user.screen.play("gamble deck")
    assert user.texts()[0].startswith("Are you sure?")
    user.click("Think Again")
    assert user.screen.is_waiting and not user.match.actions and user.match.notes.hints
    user.screen.play("gamble deck")
    user.click("Play It")
    assert user.match.actions == ["gamble deck"]


def test_the_tutor_lets_a_good_choice_pass_unmarked():
    user = about_to_choose(tutor=True)
    user.screen.play(judge_of("eternal").choose(user.screen.view, "average"))
    assert user.match.actions and not user.match.notes.hints


def test_the_tutor_is_off_until_it_is_asked_for():
    user = about_to_choose()
    user.screen.play("gamble deck")
    assert user.match.actions == ["gamble deck"]
