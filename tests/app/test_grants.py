"""The owner's application where it may not host, make films or quit, as on the website."""

import pytest

from remake import Match
from remake.app.crash_handler import CrashHandler
from remake.app.display import LaunchOptions
from remake.app.owner import owners_app
from remake.screens.services.services import Grant
from remake.storage.folders import home
from remake.toolbox.events import FullScreenChanged
from remake.toolbox.machine import BareMachine
from tools.driver import Driver


@pytest.fixture
def user():
    user = Driver(owners_app(BareMachine(), home(), LaunchOptions(), grants=Grant.NOTHING))
    user.app.launch()
    user.settle()
    return user


def sit_down(user):
    user.app.navigation.play(Match.new("eternal", ["fire", "air"], 1, {"air": "average"}))
    user.settle()


def test_whatever_needs_friends_says_where_it_can_be_done_and_records_no_game(user):
    match = Match.new("eternal", ["fire", "air"], 1)
    match.note(friends=("air",))
    for ask in (
        lambda: user.click("Play with Friends"),
        lambda: user.choose("Game", "Invite Friends…"),
        lambda: user.app.navigation.play(match),
    ):
        ask()
        assert "installed on a computer" in user.texts()[0]
        user.click("OK")
    assert (user.app.navigation.table, user.app.services.library.paths()) == (None, [])


@pytest.mark.parametrize(
    ("subject", "is_possible"),
    [
        ("A picture of the screen (PNG)", True),
        ("A film of the highlights", False),
        ("A film of turns", False),
        ("The whole game, a still for each turn (GIF)", False),
        ("The story of the game (text)", True),
    ],
)
def test_only_films_cannot_be_exported(user, subject, is_possible):
    sit_down(user)
    user.choose("File", "Export…")
    user.click(subject)
    assert user.find("Export…").enabled == is_possible
    assert any("cannot make films" in text for text in user.texts()) != is_possible


def test_a_crash_names_no_file_and_offers_no_quit(user, monkeypatch, capsys):
    sit_down(user)
    user.app.navigation.session.play("draw deck")
    monkeypatch.setattr(user.app.navigation, "tick", lambda: 1 / 0)
    CrashHandler(user.app, log=None).tick()
    assert user.texts()[0].endswith("Your game is saved.")
    assert [each.label for each in user.front.controls if hasattr(each, "label")] == ["Restart"]
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_full_screen_that_the_host_has_entered_is_left_at_the_first_asking(user):
    user.send(FullScreenChanged(True))
    user.choose("Game", "Full Screen")
    assert not user.app.services.machine.fullscreen
