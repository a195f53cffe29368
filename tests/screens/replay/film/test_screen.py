import pytest

from remake.core.seats import PUBLIC
from remake.screens.replay.film.screen import HighlightsScreen
from remake.screens.victory import VictoryScreen
from remake.toolbox.events import TICKS_PER_SECOND, Key
from remake.toolbox.graphics.geometry import SCREEN
from tests.screens.replay.games import finished, unfinished, watching
from tools.user import User


@pytest.fixture
def user():
    return watching(finished("eternal"), 12)


def open_highlights(user):
    user.click("Highlights")
    user.run_until(lambda: isinstance(user.screen, HighlightsScreen))
    return user.screen.projector


def test_highlights_play_with_their_sounds_and_come_back_to_the_viewer_as_it_was(user):
    viewer = user.screen
    open_highlights(user)
    start = user.desktop.ticks
    user.run_until(lambda: user.screen is viewer)
    assert 20 <= (user.desktop.ticks - start) / TICKS_PER_SECOND <= 40
    assert {"set", "victory"} <= set(user.machine.sounds) and viewer.playhead.position == 12


def test_highlights_can_be_paused_skipped_and_stopped(user):
    viewer, projector = user.screen, open_highlights(user)
    user.press(" ")
    user.run(400)
    assert projector.number == 0
    user.click(SCREEN.centre)
    user.press(Key.RIGHT)
    user.press(Key.LEFT)
    assert projector.number == 1
    user.press(Key.ESCAPE)
    assert user.screen is viewer


def test_highlights_have_the_viewers_point_of_view(user):
    user.choose("Replay", "As an Onlooker")
    assert "onlooker" in open_highlights(user).shot.caption.detail and user.screen.seat == PUBLIC


@pytest.mark.parametrize(("rivals", "cast"), [(True, "Scoria (Fire) and Isobar (Air)"), (False, "Fire and Air")])
def test_highlights_have_the_rivals_unless_the_preference_turns_them_off(user, rivals, cast):
    user.app.services.preferences.change(rivals=rivals)
    assert open_highlights(user).shot.caption.detail.startswith(cast)


def test_the_victory_screen_offers_highlights_and_is_come_back_to():
    user, match = User(), unfinished("eternal", finished("eternal").length - 1)
    user.app.navigation.play(match)
    user.run_until(lambda: isinstance(user.screen, VictoryScreen))
    user.settle()
    victory = user.screen
    open_highlights(user)
    user.press(Key.ESCAPE)
    assert user.screen is victory
