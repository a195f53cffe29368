import numpy as np
import pytest

from remake.core.seats import HUMAN, SEATS
from remake.match import Match
from remake.players import computer
from remake.rules import GAMES, rules_of
from remake.screens.rivals.presence import REMARK_TICKS
from remake.screens.scenery.renderer import STRIP
from remake.screens.victory import VictoryScreen
from tools.gallery.rivals import await_remark
from tools.user import User

PLAYERS = dict(zip(SEATS, (HUMAN, "offensive:1", "average:1", "defensive:1"), strict=True))
every_game = pytest.mark.parametrize("game", GAMES)


def seated(game, names=None, **preferences):
    user = User(**{"tips": False, "speed": "fastest"} | preferences)
    user.sit_down(Match.new(game, SEATS, 7, PLAYERS, names=names, options=rules_of(game).presets.get("Skirmish")))
    return user


def play_until(user, condition):
    """Returns how many ticks it took."""
    table, stand_in, ticks = user.screen, computer(user.screen.game, "average:1"), 0
    while not condition():
        if table.is_waiting:
            table.play(stand_in.choose(table.view))
        user.app.tick()
        ticks += 1
    return ticks


@every_game
def test_a_remark_is_heard_and_changes_nothing_above_the_strip_and_goes_by_itself(game):
    user = seated(game)
    await_remark(user)
    user.await_choice()
    assert [name for name in user.machine.sounds if name.startswith(f"voice-{user.screen.rivals.remark.rival.key}")]
    spoken = user.picture()
    user.run(REMARK_TICKS)
    rows, columns = (user.picture() != spoken).nonzero()
    assert rows.min() >= STRIP.top - 6 and columns.min() >= STRIP.left


@every_game
def test_the_game_takes_the_same_course_and_time_with_the_rivals_off(game):
    courses = []
    for rivals in True, False:
        user = seated(game, rivals=rivals)
        ticks = play_until(user, lambda user=user: user.screen.view.state.turn > 12)
        spoke = any(name.startswith("voice-") for name in user.machine.sounds)
        assert spoke == rivals
        courses.append((ticks, user.match.actions))
    assert courses[0] == courses[1]


def test_turning_the_rivals_off_takes_away_names_faces_and_the_remark_at_once():
    user = seated("eternity")
    await_remark(user)
    user.await_choice()
    assert user.screen.renderer.seating.called("air") == "Squall"
    user.app.services.preferences.change(rivals=False)
    user.run()
    plain = User(tips=False, rivals=False)
    plain.sit_down(user.match.branch({}))
    assert np.array_equal(user.picture()[20:, STRIP.left :], plain.picture()[20:, STRIP.left :])
    assert user.screen.renderer.seating.called("air") == "Air"


def test_a_hint_takes_the_strip_from_a_remark():
    user = seated("eternal")
    await_remark(user)
    user.await_choice()
    assert user.screen.rivals.remark
    user.take_hint()
    user.run()
    assert user.screen.hints.shown and not user.screen.rivals.remark


def test_a_continued_game_does_not_say_its_last_line_again():
    user = seated("eternal")
    await_remark(user)
    user.await_choice()
    later = User(tips=False)
    later.sit_down(user.match.branch({}))
    later.run(2)
    assert not later.screen.rivals.remark


def test_a_computer_that_was_given_a_name_keeps_it():
    seating = seated("eternal", names={"air": "Bob"}).screen.renderer.seating
    assert [sitter.called for sitter in seating] == ["Fire", "Bob", "Delve", "Limpet"]


def test_a_faces_balloon_introduces_the_rival():
    user = seated("eternity")
    user.choose("Help", "Show Balloons")
    balloon = user.balloon(user.screen.renderer.place_of_face(user.screen.view, "air").centre)
    assert balloon.startswith("Air is played by Squall, the Ace of Gales: offensive Novice.")


@pytest.mark.parametrize("rivals", [True, False])
def test_a_rival_has_the_last_word_on_the_victory_screen(rivals):
    user = seated("eternal", rivals=rivals)
    play_until(user, lambda: isinstance(user.screen, VictoryScreen))
    assert (": “" in user.screen.describe()[0].value) == rivals
