import pytest

from remake import Match
from remake.cli import main
from remake.core.seats import ALL_SEEING
from remake.rules import GAMES
from remake.screens.replay.graph import Graph
from remake.screens.replay.review import ReviewWindow, open_review
from remake.screens.replay.scorecard import Scorecard
from remake.screens.replay.viewer import Viewer
from remake.screens.victory import VictoryScreen
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.events import Key
from tests.players.coach.games import analysed
from tests.screens.replay.games import finished, unfinished, watching
from tools.user import User


def await_review(user):
    user.run_until(lambda: isinstance(user.front, ReviewWindow))
    return user.front


@pytest.mark.parametrize("game", GAMES)
def test_the_review_shows_progress_and_then_opens_the_replay_at_a_mistake(game):
    user, match = User(), finished(game)
    open_review(user.app.services, user.app.navigation, match, reader="fire")
    assert user.find("Stop")
    moments = await_review(user).moments
    assert " played like a" in user.texts()[0]
    assert user.texts()[-1].startswith({"fire": "Scoria won", "air": "Isobar won"}[match.winners[0]])
    worst = next(row for row, moment in enumerate(moments) if "cost" in moment.title)
    user.click_row(user.find(ListBox), worst)
    user.click("Show in Replay")
    assert isinstance(user.screen, Viewer) and not user.desktop.windows
    assert user.screen.note.decision.position == moments[worst].position


def test_a_review_can_be_stopped():
    user = User()
    open_review(user.app.services, user.app.navigation, finished("eternity"))
    user.click("Stop")
    user.run(100)
    assert not user.desktop.windows


def test_from_the_viewer_a_turning_point_or_the_graph_moves_that_viewer():
    match = finished("eternal")
    user = watching(match, None)
    viewer = user.screen
    user.choose("Replay", "Review…")
    first = await_review(user).moments[0]
    user.click_row(user.find(ListBox), 0, double=True)
    assert user.screen is viewer and (viewer.playhead.position, viewer.playing) == (first.position, False)
    user.press("i")
    graph = user.find(Graph)
    user.click(graph.span.centre.moved(*user.front.rect.origin))
    assert viewer.playhead.position == pytest.approx(match.length / 2, abs=1) and not user.desktop.windows


def test_the_review_of_an_unfinished_game_keeps_its_secrets():
    user = watching(unfinished("eternal", finished("eternal").length - 1, air="human"))
    user.press("i")
    await_review(user)
    assert "unfinished" in user.texts()[-1]
    assert {decision.seat for decision in user.screen.analysis.decisions} == {"air"}
    user.press(Key.ESCAPE)
    assert isinstance(user.front, Viewer)


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_that_the_review_lists_is_marked_in_the_replay(game):
    user = watching(Match.from_text(analysed(game).match.to_text()))
    user.press("i")
    review = await_review(user)
    user.click(user.find(Scorecard).rect.origin.moved(*review.rect.origin).moved(60, 38))
    choices = [moment for moment in review.moments if not moment.badge.isdigit()]
    user.click("Done")
    user.press("i")
    choices += [moment for moment in await_review(user).moments if not moment.badge.isdigit()]
    user.click("Done")
    assert {"!", "??"} & {moment.badge for moment in choices}
    for moment in choices:
        user.screen.seek(moment.position, pause=True)
        assert len(user.screen.note.labels) == 2
        assert moment.text.split("\n\n") == [text for text, _ in user.screen.note.sentences[:2]]


def test_skill_and_luck_are_on_a_page_of_their_own():
    user = watching(finished("eternal"))
    user.press("i")
    await_review(user)
    user.click("Skill and Luck…")
    heading = user.texts().index("Scoria")
    start, skill, luck, result = (int(figure.rstrip("%")) for figure in user.texts()[heading + 1 : heading + 5])
    assert start + skill + luck == result and result in (0, 100)


def test_a_resigned_game_is_a_loss_with_one_review_by_every_route(tmp_path, capsys):
    user = User()
    user.sit_down(unfinished("eternal", 12, fire="human"))
    match = user.match
    user.choose("Game", "Resign…")
    user.click("Resign")
    user.run_until(lambda: isinstance(user.screen, VictoryScreen))
    user.settle()
    user.click("Review")
    from_victory = await_review(user).moments, user.texts()
    user.click("Done")
    user.click("Watch Replay")
    assert user.screen.seat == ALL_SEEING
    user.click("Review")
    assert (await_review(user).moments, user.texts()) == from_victory
    match.save(tmp_path / "resigned.eternity")
    main(["analyse", str(tmp_path / "resigned.eternity")])
    outcome = f"Fire resigned in turn {match.state.turn}, and lost."
    printed = capsys.readouterr().out
    assert outcome in user.texts() and outcome in printed and user.texts()[0] in printed
