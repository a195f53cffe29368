"""Advice and secrets in a game that counts: one question first, and then the record knows."""

import pytest

from remake import Match
from remake.screens.replay.study import Study
from remake.toolbox.events import Key
from tools.user import User


@pytest.fixture
def user():
    """With a choice to make in a day's battle of Eternal."""
    match = Match.new("eternal", ["fire", "air"], seed=5, players={"air": "average:1"})
    match.note(daily=True)
    user = User(tips=False)
    user.sit_down(match)
    return user


def noted(user):
    battles = [entry.summary.notes for entry in user.app.services.library.entries() if entry.summary.notes.daily]
    return [flag for notes in battles for flag in ("hints", "secrets") if getattr(notes, flag)]


def test_the_first_hint_is_asked_about_and_no_later_one(user):
    user.press("h")
    assert "stay out of the Hall of Fame" in user.texts()[0]
    user.click("Cancel")
    assert (user.screen.hints.shown, noted(user)) == ([], [])
    user.take_hint()
    assert user.screen.hints.shown
    assert noted(user) == ["hints"]
    user.press("h")
    assert not user.desktop.windows


@pytest.mark.parametrize("from_past_games", [False, True])
@pytest.mark.parametrize(("key", "note"), [("a", "hints"), ("i", "hints"), ("1", "secrets"), ("b", "secrets")])
def test_so_is_whatever_its_replay_would_give_away(user, key, note, from_past_games):
    if from_past_games:
        user.press("d")
        user.press(Key.ESCAPE)
        user.click("Past Games")
        user.click("Replay")
    else:
        user.press("r", command=True)
    user.press(Key.END)
    user.press(key)
    if key == "b":
        user.click("Play")
    assert "Today’s result will then say that you had help" in user.texts()[0]
    assert noted(user) == []
    user.click("Show")
    assert noted(user) == [note]
    assert isinstance(user.screen, Study) == (key == "a")


def test_a_replay_gives_nothing_away_while_another_window_plays_the_game(user):
    user.press("d")
    user.app.navigation.session.record()
    other = User()
    other.click("Past Games")
    other.click("Replay")
    other.press("1")
    other.click("Show")
    assert "being played in another window" in other.texts()[0]
    assert other.screen.seat == "fire"
