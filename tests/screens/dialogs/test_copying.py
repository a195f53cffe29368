"""Copy Game and Copy Link."""

from remake import Match
from remake.records.sharing import Bookmark, bookmark_in
from remake.screens.replay.viewer import Viewer
from remake.toolbox.events import Key
from tests.records.samples import sample
from tools.user import User


def watching(name, turn=5):
    user = User()
    user.app.navigation.watch(sample(name), turn)
    user.settle()
    return user


def test_copy_game_copies_one_line():
    user = watching("eternity-four")
    user.press("c", command=True)
    assert user.machine.clipboard.isalnum()
    assert Match.from_text(user.machine.clipboard).actions == user.match.actions


def test_an_unfinished_game_is_said_to_hold_every_secret_before_it_is_first_copied():
    user = watching("eternal-mid-turn")
    user.press("c", command=True)
    assert ("every secret" in user.texts()[0], user.machine.clipboard) == (True, "")
    user.click("Copy")
    first, user.machine.clipboard = user.machine.clipboard, ""
    user.press("c", command=True)
    assert user.machine.clipboard == first != ""


def test_a_game_with_friends_is_not_copied_until_it_is_over():
    user = watching("eternal-rematch")
    for item in ("Copy Game", "Copy Link…"):
        user.choose("Edit", item)
        assert "until it is over" in user.texts()[0]
        user.click("OK")
    assert not user.machine.clipboard


def test_the_website_is_asked_for_checked_and_remembered():
    user = watching("eternal-tie")
    user.choose("Edit", "Copy Link…")
    user.type("example.org")
    user.press(Key.RETURN)
    assert "looks like https://" in user.texts()[0]
    user.click("OK")
    user.press(Key.HOME)
    user.type("https://")
    user.press(Key.RETURN)
    again = watching("eternal-tie")
    again.choose("Edit", "Copy Link…")
    again.press(Key.RETURN)
    assert again.machine.clipboard == user.machine.clipboard == f"https://example.org/#{user.match.to_code()}"


def test_a_link_opens_at_the_turn_and_point_of_view_that_it_was_copied_at():
    user = watching("eternal-tie")
    user.app.services.site = "https://example.org/"
    user.screen.ask_to_see_as("earth")
    user.choose("Edit", "Copy Link…")
    user.click("Open it after turn 5")
    user.press(Key.RETURN)
    assert bookmark_in(user.machine.clipboard) == Bookmark(5, "earth")
    friend = User()
    friend.machine.clipboard = user.machine.clipboard
    friend.press("v", command=True)
    assert (type(friend.screen), friend.screen.turn, friend.screen.seat) == (Viewer, 5, "earth")
