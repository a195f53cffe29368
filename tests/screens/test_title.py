import numpy as np
import pytest

from remake.screens.lessons.chooser import LessonChooser
from remake.screens.splash import PLAQUE, SPLASH_TICKS
from remake.toolbox.events import Key, MouseLeft
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.pictures import picture
from tools.user import User


def shows_splash(user):
    user.send(MouseLeft())
    part = np.s_[PLAQUE.top : PLAQUE.bottom, PLAQUE.left : PLAQUE.right]
    return not np.array_equal(user.screen.rendered().pixels[part], picture("title").pixels[part])


def test_the_splash_goes_by_itself_and_comes_only_at_launch():
    user = User()
    assert shows_splash(user)
    user.run(SPLASH_TICKS)
    assert not shows_splash(user)
    user.app.navigation.main_menu()
    user.settle()
    assert not shows_splash(user)


@pytest.mark.parametrize(
    "act",
    [
        lambda user: user.press("x"),
        lambda user: user.click(Point(30, 200)),
        lambda user: user.press("n", command=True),
        lambda user: user.press("m", command=True),
    ],
    ids=["key", "click", "command", "menu"],
)
def test_any_input_skips_the_splash(act):
    user = User()
    act(user)
    assert not shows_splash(user)


@pytest.mark.parametrize("act", [lambda user: user.press(Key.RETURN), lambda user: user.click("Lessons")])
def test_input_during_the_splash_still_acts_and_the_plate_clicks(act):
    user = User()
    act(user)
    assert isinstance(user.front, LessonChooser)
    assert user.machine.sounds == ["click"]


def test_a_disabled_plate_is_silent():
    user = User()
    user.find("Lessons").enabled = False
    user.click("Lessons")
    assert user.machine.sounds == []
