import errno
import os

import pytest
from PIL import Image

from remake import Match
from remake.players.autoplay import play_out
from remake.screens.replay.viewer import Viewer
from remake.toolbox.events import Key, KeyDown
from tools.user import User


def game(actions=None):
    match = Match.new("eternity", ["fire", "air"], seed=9, players={"fire": "average", "air": "average"})
    play_out(match, *filter(None, [actions]))
    return match.branch({"fire": "human"}) if actions else match


@pytest.fixture
def user():
    user = User()
    user.sit_down(Match.new("eternity", ["fire", "air"], seed=1))
    return user


def open_by_name(user, name):
    user.choose("File", "Open…")
    user.type(name)
    user.press(Key.RETURN)


def test_save_asks_for_a_name_once(user, eternity_home):
    user.press("s", command=True)
    user.type("Émilie’s game")
    user.press(Key.RETURN)
    user.press("d")
    user.press("s", command=True)
    assert not user.desktop.windows
    assert Match.load(eternity_home / "Émilie’s game.eternity").actions == ["draw"]


def test_a_failed_save_says_so_and_leaves_the_old_file_whole(user, eternity_home, monkeypatch):
    user.press("s", command=True)
    user.press(Key.RETURN)
    path = user.screen.document
    before = path.read_bytes()
    user.press("d")

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    user.press("s", command=True)
    assert "No space left on device" in user.texts()[0]
    assert path.read_bytes() == before


def test_an_opened_file_changes_only_on_save(user, eternity_home):
    path = eternity_home / "mine.eternity"
    game(40).save(path)
    before = path.read_bytes()
    open_by_name(user, "mine")
    user.await_choice()
    user.screen.play(user.match.legal_actions()[0])
    user.await_choice()
    assert user.match.length > 40
    assert path.read_bytes() == before
    user.press("s", command=True)
    assert Match.load(path).length > 40


@pytest.mark.parametrize("answer", ["Cancel", "Replace"])
def test_save_asks_before_it_replaces_a_file_that_has_changed_since(user, eternity_home, answer):
    path = eternity_home / "mine.eternity"
    game(40).save(path)
    open_by_name(user, "mine")
    game(60).save(path)
    user.press("s", command=True)
    assert "has been changed since you opened or saved it" in user.texts()[0]
    user.click(answer)
    assert Match.load(path).length == (60 if answer == "Cancel" else user.match.length)
    assert user.match.length < 60


def test_an_export_does_not_replace_a_record_that_was_saved_as_text(user, eternity_home):
    path = eternity_home / "mine.txt"
    game(40).save(path)
    user.choose("File", "Export…")
    user.click("The story of the game (text)")
    user.click("Export…")
    user.type("mine")
    user.press(Key.RETURN)
    user.click("Replace")
    assert "holds a recorded game" in user.texts()[0]
    assert Match.load(path).length == 40


def test_a_finished_game_opens_as_a_replay(user, eternity_home):
    game().save(eternity_home / "over.eternity")
    open_by_name(user, "over")
    assert isinstance(user.screen, Viewer)


def test_a_bad_file_leaves_the_game_in_progress_as_it_was(user, eternity_home):
    (eternity_home / "junk.eternity").write_bytes(bytes(range(256)))
    table = user.screen
    open_by_name(user, "junk")
    assert "“junk.eternity” could not be opened. This is not text" in user.texts()[0]
    user.click("OK")
    assert user.screen is table


def test_a_damaged_file_offers_the_turns_before_the_damage_and_is_never_saved_over(user, eternity_home):
    path = eternity_home / "torn.eternity"
    path.write_text(game(60).to_text().replace("\n11. draw", "\n11. drew"))
    open_by_name(user, "torn")
    assert "Line 21:" in user.texts()[0]
    assert "first 10 turns are whole" in user.texts()[0]
    user.click("Open")
    assert user.match.turn_count == 10
    user.press("s", command=True)
    assert user.desktop.is_modal


def test_copy_and_paste_move_a_whole_game(user, monkeypatch, tmp_path):
    user.press("d")
    user.choose("Edit", "Copy Game")
    user.click("Copy")
    monkeypatch.setenv("ETERNITY_HOME", str(tmp_path))
    friend = User()
    friend.machine.clipboard = f"Look at this!\r\n\r\n{user.machine.clipboard}"
    friend.press("v", command=True)
    assert (friend.match.setup.seed, friend.match.actions[:1]) == (1, ["draw"])


@pytest.mark.parametrize("stops", [False, True])
def test_a_long_game_shows_progress_while_it_opens_and_can_be_stopped(user, stops):
    match, table = Match.new("eternal", ["fire", "air"], seed=1), user.screen
    while len(match.actions) < 9000:
        rival = "air" if match.player == "fire" else "fire"
        absent = next(card for card in "12345678" if card not in match.state.hand(rival))
        match.play(next(each for each in (f"ask {rival} {absent}", "end") if each in match.legal_actions()))
    user.machine.clipboard = match.to_text()
    user.send(KeyDown("v", command=True))
    user.run_until(lambda: user.desktop.windows)
    assert user.texts() == ["Opening a long game…"]
    if stops:
        user.click("Stop")
    user.run(200)
    assert (user.screen is table) == stops


def test_pasting_something_else_says_so(user):
    user.machine.clipboard = "milk, eggs"
    user.press("v", command=True)
    assert "not a record" in user.texts()[0]


def test_in_a_dialog_paste_works_on_text():
    user = User()
    user.machine.clipboard = "1999"
    user.press("n", command=True)
    user.click("Game Number…")
    user.press("v", command=True)
    user.press(Key.RETURN)
    user.press(Key.RETURN)
    assert user.match.setup.seed == 1999


def test_the_file_menu_exports_a_picture(user, eternity_home):
    user.choose("File", "Export…")
    user.click("Export…")
    user.type("table")
    user.press(Key.RETURN)
    user.run_until(lambda: not user.desktop.windows)
    with Image.open(eternity_home / "table.png") as image:
        assert image.size == (640, 480)


def test_opening_one_unfinished_file_twice_makes_one_entry_and_offers_the_later_turn(user, eternity_home):
    game(40).save(eternity_home / "mine.eternity")
    open_by_name(user, "mine")
    user.await_choice()
    user.screen.play(user.match.legal_actions()[0])
    user.press(Key.ESCAPE)
    open_by_name(user, "mine")
    assert "You have played this game further" in user.texts()[0]
    user.click("Go On")
    assert user.match.length > 40
    assert len(user.app.services.library.paths()) == 1


def test_a_pasted_finished_game_can_be_kept_once(user):
    user.machine.clipboard = game().to_text()
    user.choose("Edit", "Paste Game")
    assert user.app.services.library.paths() == []
    for _ in range(2):
        user.choose("File", "Keep in Past Games")
        user.click("OK")
    assert [Match.load(path).notes.outside for path in user.app.services.library.paths()] == [True]
