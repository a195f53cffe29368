import numpy as np
import pytest

from remake.match import Match
from remake.rules import GAMES
from remake.screens.services.world import RESTS_AFTER
from remake.toolbox.events import CapsLock, Focus, MouseMoved
from remake.toolbox.graphics.geometry import Point
from tools.user import User


def seated(game="eternity", moving=True):
    user = User(moving_world=moving, tips=False)
    user.sit_down(Match.new(game, ["fire", "air"], 3, {"air": "average"}))
    user.run(20)
    return user


def frames_in(user, ticks):
    user.app.frame()
    return sum(user.app.tick() or user.app.frame() is not None for _ in range(ticks))


@pytest.mark.parametrize("game", GAMES)
def test_a_waiting_table_moves_at_under_ten_frames_a_second(game):
    user = seated(game)
    before = user.picture()
    assert 20 < frames_in(user, 180) < 30
    assert not np.array_equal(user.picture(), before)


def test_it_rests_after_thirty_seconds_and_the_mouse_wakes_it():
    user = seated()
    user.move(Point(5, 5))
    user.run(RESTS_AFTER - 60)
    assert frames_in(user, 60) > 0
    assert frames_in(user, 60) == 0
    user.send(MouseMoved(Point(6, 6)))
    assert frames_in(user, 60) > 0


@pytest.mark.parametrize(("stop", "go"), [(Focus(False), Focus(True)), (CapsLock(True), CapsLock(False))])
def test_it_rests_behind_another_application_and_in_a_pause(stop, go):
    user = seated()
    user.send(stop)
    user.run(2)
    assert frames_in(user, 60) == 0
    user.send(go)
    assert frames_in(user, 60) > 5


def test_it_rests_behind_a_window():
    user = seated()
    user.choose("Apple", "Puzzle")
    assert frames_in(user, 60) == 0


def test_turning_it_off_brings_back_the_still_picture_at_once():
    user = seated()
    user.app.services.preferences.change(moving_world=False)
    user.run()
    assert np.array_equal(user.picture(), seated(moving=False).picture())
    assert frames_in(user, 60) == 0


def test_a_replay_stands_still():
    user = seated()
    still = seated(moving=False)
    for each in (user, still):
        each.app.navigation.watch(Match.new("eternity", ["fire", "air"], 3), position=0)
        each.settle()
        each.run(30)
    assert np.array_equal(user.picture(), still.picture())
