"""Which games get a file, and what happens while it cannot be written."""

from pathlib import Path

import pytest

from remake import Match
from remake.screens.victory import VictoryScreen
from remake.toolbox.events import Key, QuitRequested
from tools.user import User


@pytest.fixture
def user():
    user = User(tips=False)
    user.sit_down(Match.new("eternity", ["fire", "air"], seed=5, players={"air": "average"}))
    return user


def recorded(user):
    return [Match.load(path) for path in user.app.services.library.paths()]


def hold_files_open(patch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    patch.setattr(Path, "replace", refuse)


def test_a_game_is_not_recorded_before_its_first_action(user):
    user.press(Key.ESCAPE)
    assert recorded(user) == []
    assert not user.is_offered("Continue")


def test_the_turn_in_progress_is_on_disk_as_soon_as_the_system_asks_to_quit(user):
    user.press("d")
    user.send(QuitRequested())
    assert [match.actions for match in recorded(user)] == [["draw"]]


def test_a_file_that_another_program_holds_open_is_quietly_tried_again(user):
    with pytest.MonkeyPatch.context() as patch:
        hold_files_open(patch)
        user.press("d")
        assert not user.app.navigation.session.record()
        user.run(600)
        assert not user.desktop.windows
    user.run(30)
    assert [match.actions for match in recorded(user)] == [user.match.actions]


def test_a_lasting_lack_of_permission_is_told_in_the_end(user, monkeypatch):
    hold_files_open(monkeypatch)
    user.press("d")
    user.app.navigation.session.record()
    user.run(1900)
    assert "not being recorded. Access is denied." in user.texts()[0]


def test_resigning_is_recorded_and_ends_the_game(user):
    user.choose("Game", "Resign…")
    user.click("Resign")
    assert isinstance(user.screen, VictoryScreen)
    assert [(match.notes.resigned, match.is_over) for match in recorded(user)] == [("fire", False)]
    user.press(Key.ESCAPE)
    assert not user.is_offered("Continue")


def test_only_a_lone_human_can_resign():
    user = User()
    user.sit_down(Match.new("eternity", ["fire", "air"], seed=5))
    with pytest.raises(AssertionError, match="disabled"):
        user.choose("Game", "Resign…")


def test_a_victory_that_could_not_be_recorded_is_not_left_without_asking(user, monkeypatch):
    hold_files_open(monkeypatch)
    user.choose("Game", "Resign…")
    user.click("Resign")
    user.click("Main Menu")
    assert "could not be recorded" in user.texts()[0]
