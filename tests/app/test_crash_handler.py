import pytest

from remake import Match
from remake.app.crash_handler import CrashHandler
from remake.screens.title import TitleScreen
from remake.storage.folders import home
from tools.driver import Driver
from tools.user import User


def broken(*_):
    raise ZeroDivisionError("unforeseen")


@pytest.mark.parametrize("hook", ["tick", "draw", "dispatch"])
def test_an_unforeseen_error_saves_the_game_says_where_and_is_logged(hook):
    user = User()
    user.sit_down(Match.new("eternity", ["fire", "air"], seed=1))
    user.press("d")
    table, guarded = user.screen, Driver(CrashHandler(user.app, home().log))
    path = user.app.navigation.session.recorder.path
    setattr(table, hook, broken)
    table.invalidate()
    guarded.press("x")
    guarded.run(2)

    assert f"Your game is saved in {path}" in guarded.texts()[0]
    assert Match.load(path).actions == ["draw"]
    assert "ZeroDivisionError: unforeseen" in home().log.read_text()
    guarded.click("Restart")
    assert isinstance(user.screen, TitleScreen)
