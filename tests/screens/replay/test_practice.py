import pytest

from remake import Match
from remake.players.coach.analysis import Analysis
from remake.players.coach.practice import practices
from remake.rules import GAMES
from remake.screens.replay.review import ReviewWindow
from remake.screens.replay.viewer import Viewer
from remake.toolbox.events import Key
from tests.screens.replay.games import finished, watching
from tools.user import User


def played_by_a_human(game, air="average"):
    done = finished(game)
    match = Match.new(game, done.players, done.setup.seed, {"air": air})
    for action in done.actions:
        match.play(action)
    return match


def attempt(user, action):
    user.await_choice()
    user.screen.play(action)
    user.settle()
    return user.texts()[0]


@pytest.mark.parametrize("game", GAMES)
def test_each_costly_choice_is_tried_again_until_a_good_one_is_found(game, eternity_home):
    match = played_by_a_human(game)
    user, mistakes = watching(match), [each.mistake for each in practices(Analysis(match).finish(), "fire")]
    user.press("i")
    user.run_until(lambda: isinstance(user.front, ReviewWindow))
    user.click("Learn From Mistakes")
    for mistake in mistakes:
        assert attempt(user, mistake.action) == "That is the choice that was made."
        user.click("Try Again")
        assert attempt(user, mistake.better) == "The best choice!"
        user.click("Done" if mistake is mistakes[-1] else "Next")
    assert isinstance(user.screen, Viewer) and not list(eternity_home.rglob("*.eternity"))


@pytest.mark.parametrize("stop", [lambda user: user.click("Stop"), lambda user: user.press(Key.ESCAPE)])
def test_stop_and_escape_go_back_to_the_replay_even_before_a_try(stop):
    user = watching(played_by_a_human("eternal"))
    viewer = user.screen
    user.press("i")
    user.run_until(lambda: isinstance(user.front, ReviewWindow))
    user.click("Learn From Mistakes")
    user.await_choice()
    assert user.screen is not viewer
    stop(user)
    assert user.screen is viewer


def test_show_me_marks_the_best_choices_in_a_game_between_two_people():
    match = played_by_a_human("eternal", air="human")
    user, mistake = watching(match), practices(Analysis(match).finish(), "fire")[0].mistake
    user.press("i")
    user.run_until(lambda: isinstance(user.front, ReviewWindow))
    user.click("Learn From Mistakes")
    attempt(user, mistake.action)
    user.click("Show Me")
    assert user.screen.hints.shown[0].action == mistake.better


def test_a_past_mistake_returns_for_practice_until_it_is_solved():
    user, match = User(), played_by_a_human("eternal")
    library = user.app.services.library
    library.folder.mkdir(parents=True, exist_ok=True)
    match.save(library.new_path())
    worst = sorted((each.mistake for each in practices(Analysis(match).finish(), "fire")), key=lambda each: -each.cost)
    for mistake in worst[:2]:
        user.choose("Help", "Practice From Your Games")
        user.run_until(lambda: user.app.navigation.table)
        assert user.screen.access.position == mistake.position
        attempt(user, mistake.better)
        user.click("Stop")


def test_with_no_past_games_there_is_nothing_to_practise():
    user = User()
    user.choose("Help", "Practice From Your Games")
    user.run(5)
    assert "nothing to practise" in user.texts()[0]
