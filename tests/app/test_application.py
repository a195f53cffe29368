"""What the application does for the computer that it runs on."""

import errno
import json
from pathlib import Path
from unittest import mock

from remake import Match
from remake.screens.replay.viewer import Viewer
from remake.storage.folders import home
from remake.storage.preferences import Speed
from remake.toolbox.events import Key, KeyDown, OpenRequested
from tools.gallery.tour import CORPUS
from tools.user import User

FINISHED = CORPUS / "eternity-two.eternity"


def test_a_dropped_record_opens_once_the_dialog_in_front_is_answered():
    user = User()
    user.click("Play Eternity")
    user.send(OpenRequested(FINISHED))
    user.run(60)
    assert not isinstance(user.screen, Viewer)
    user.press(Key.ESCAPE)
    user.run(90)
    assert isinstance(user.screen, Viewer)


def test_a_dropped_folder_is_refused_by_name(tmp_path):
    user = User()
    user.send(OpenRequested(tmp_path))
    user.run(30)
    assert f"“{tmp_path.name}” could not be opened" in user.texts()[0]


def test_the_screen_stays_awake_only_while_a_replay_runs():
    user = User()
    assert not user.machine.awake
    user.app.navigation.watch(Match.load(FINISHED))
    user.settle()
    assert user.machine.awake
    user.press(" ")
    user.run()
    assert not user.machine.awake


def test_a_table_has_a_menu_and_keys_for_its_speed():
    user = User()
    user.sit_down(Match.new("eternity", ["fire", "air"], seed=1))
    user.press("4", command=True)
    assert user.app.services.preferences.current.speed is Speed.FASTEST
    user.choose("Speed", "Slow")
    user.choose("Speed", "Play Forced Steps")
    preferences = user.app.services.preferences.current
    assert (preferences.speed, preferences.auto_forced) == (Speed.SLOW, True)


def test_preferences_with_a_mistake_are_told_of_and_kept_until_the_player_starts_afresh():
    damaged = '{\n  "volume": 2\n  "tips": false\n}\n'
    home().preferences.write_text(damaged)
    user = User()
    assert "could not be read: there is a mistake in line 3" in user.texts()[0]
    user.click("OK")
    user.sit_down(Match.new("eternity", ["fire", "air"], seed=1))
    assert home().preferences.read_text() == damaged

    User().click("Start Afresh")
    assert (home().preferences.parent / "preferences (damaged).json").read_text() == damaged
    assert not User().desktop.windows


def test_preferences_that_cannot_be_saved_are_told_of_once(monkeypatch):
    user = User()
    monkeypatch.setattr(Path, "replace", mock.Mock(side_effect=OSError(errno.EROFS, "Read-only file system")))
    for tips, windows in ((False, 1), (True, 0)):
        user.choose("Help", "Show Tips")
        user.run()
        assert (user.app.services.preferences.current.tips, len(user.desktop.windows)) == (tips, windows)
        if windows:
            assert "Read-only file system" in user.texts()[0]
            user.click("OK")


def test_values_typed_by_hand_count_and_one_that_makes_no_sense_is_named():
    setups = {"eternity": {"players": {"fire": "human", "air": "average"}, "options": {"tokens_to_win": "3"}}}
    home().preferences.write_text(json.dumps({"speed": "FASTEST", "music": "loud", "last_setups": setups}))
    user = User()
    assert "“music”" in user.texts()[0]
    user.click("OK")
    user.app.dialogs.new_game("eternity")
    user.press(Key.RETURN)
    assert (user.app.services.preferences.current.speed.value, user.match.options["tokens_to_win"]) == ("fastest", 3)


def test_keys_that_were_meant_for_the_last_turn_start_no_new_game():
    match = Match.new("eternal", ["fire", "air"], 3, {"air": "average"})
    user = User(tips=False)
    user.sit_down(match)
    user.screen.play("gamble deck")
    user.run_until(lambda: not user.desktop.settled)
    for _ in range(6):
        user.send(KeyDown(Key.RETURN))
        user.run(12)
    assert user.screen.match is match
    user.run(30)
    user.press(Key.RETURN)
    assert user.app.navigation.table
