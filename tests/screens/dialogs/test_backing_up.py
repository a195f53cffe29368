"""File > Back Up and Restore."""

from remake.toolbox.events import Key, OpenRequested
from tests.storage.games import library_of, replayed
from tools.user import User


def finish_work(user):
    user.run_until(lambda: user.desktop.windows and "…" not in user.texts()[0])
    return user.texts()[0]


def test_a_backup_carries_the_games_to_another_computer_and_says_what_it_leaves_out(
    eternity_home, monkeypatch, tmp_path
):
    begun = {"players": {"fire": "human"}, "actions": 9}
    library_of(replayed("eternal-tie", **begun, friends=["fire"]), replayed("eternal-points", **begun))
    user = User(volume=2)
    user.choose("File", "Back Up…")
    user.press(Key.RETURN)
    assert "1 game.\n\nFriends’ links are left out, and so is 1 unfinished game with friends." in finish_work(user)
    (backup,) = eternity_home.glob("*.eternity-backup")

    monkeypatch.setenv("ETERNITY_HOME", str(tmp_path))
    other = User()
    for news in ("1 game came back, and your preferences are restored.", "You already had all of its games."):
        other.send(OpenRequested(backup))
        other.run()
        other.click("Restore")
        assert finish_work(other) == news
        other.click("OK")
    assert other.find("Continue").enabled
    assert other.app.services.preferences.current.volume == 2


def test_a_file_that_is_no_backup_is_refused_with_the_cause(eternity_home):
    (eternity_home / "notes.eternity-backup").write_text("milk, eggs")
    user = User()
    user.choose("File", "Restore…")
    user.type("notes")
    user.press(Key.RETURN)
    user.click("Restore")
    assert "could not be restored. It is not a backup of Eternity" in finish_work(user)
