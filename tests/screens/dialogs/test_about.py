import numpy as np
import pytest

from remake.screens.dialogs.about import CREDITS, Credits
from remake.toolbox.events import Key
from remake.toolbox.graphics.fonts import GENEVA_12
from tools.user import User


@pytest.fixture
def user():
    user = User()
    user.choose("Apple", "About Eternity…")
    return user


def test_the_credits_open_with_what_the_original_cost_and_every_line_fits(user):
    assert "The original cost $15. This remake asks for nothing." in next(iter(CREDITS.values()))
    assert max(GENEVA_12.width(line) for lines in CREDITS.values() for line in lines) < user.find(Credits).rect.width


def test_the_credits_wait_to_be_read_and_then_roll(user):
    first = user.picture()
    user.run(100)
    assert np.array_equal(user.picture(), first)
    user.run(100)
    assert not np.array_equal(user.picture(), first)


def test_a_click_holds_the_credits_and_the_wheel_and_arrows_move_them(user):
    credits = user.find(Credits)
    user.click(credits)
    user.run(300)
    assert credits.rolled == 0
    user.scroll(credits, 3)
    user.press(Key.UP)
    assert credits.rolled == 2 * GENEVA_12.line_height
    user.press(Key.RETURN)
    assert not user.desktop.windows
