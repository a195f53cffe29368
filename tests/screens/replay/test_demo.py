import pytest

from remake.core.chance import Generator
from remake.rules import GAMES
from remake.screens.replay import demo
from remake.screens.title import IDLE_TICKS, TitleScreen
from remake.storage.folders import home
from remake.toolbox.events import CapsLock
from remake.toolbox.graphics.geometry import Point
from tools.user import User


def left_alone(monkeypatch, game):
    def picks(seed):
        return Generator(seed).choice(GAMES)

    monkeypatch.setattr(demo, "fresh_seed", lambda: next(seed for seed in range(99) if picks(seed) == game))
    user = User()
    user.run(IDLE_TICKS)
    user.settle()
    assert isinstance(user.screen, demo.Demo) and user.screen.match.setup.game == game
    return user


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("leave", [lambda user: user.press("x"), lambda user: user.click(Point(300, 300))])
def test_the_computers_play_until_a_key_or_a_click(monkeypatch, game, leave):
    user = left_alone(monkeypatch, game)
    user.move(Point(100, 100))
    user.run_until(lambda: user.screen.playhead.position == 8)
    leave(user)
    assert isinstance(user.screen, TitleScreen) and not list(home().games.glob("*"))


def test_it_returns_to_the_main_menu_when_the_game_is_over(monkeypatch):
    user = left_alone(monkeypatch, "eternal")
    playhead = user.screen.playhead
    user.run_until(lambda: isinstance(user.screen, TitleScreen))
    assert playhead.view.state.winners and not list(home().games.glob("*"))


def test_caps_lock_pauses_it(monkeypatch):
    user = left_alone(monkeypatch, "eternity")
    user.send(CapsLock(on=True))
    user.run(600)
    assert user.screen.playhead.position == 0
