import json
import os
from dataclasses import asdict, fields

import pytest

from remake.storage.preferences import LastSetup, PreferenceFile, Preferences, SavedMonitor, Speed, decoded, encoded

UNUSUAL = {
    "site": "https://example.org/Play/",
    "rivals": False,
    "volume": 2,
    "system_volume": True,
    "speed": Speed.FASTEST,
    "sticky_menus": False,
    "tips": False,
    "tips_seen": ("draw", "fight"),
    "scaling": "crt",
    "fullscreen": True,
    "monitor": SavedMonitor(2, "Écran “2”", -1280, 0, 1280, 1024),
    "auto_forced": True,
    "music": "all",
    "appearance": "system7",
    "moving_world": False,
    "tutor": True,
    "lessons_done": ("eternity/base",),
    "mistakes_solved": ("0badf00d 12",),
    "last_setups": {"eternal": LastSetup({"air": "human"}, {"air": "Zoë"}, {"wilds": 1, "ask_again": True})},
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "preferences.json"


def test_every_preference_is_there_at_the_next_launch(tmp_path):
    assert set(UNUSUAL) == {field.name for field in fields(Preferences)}
    path = tmp_path / "new" / "folder" / "preferences.json"
    PreferenceFile(path).change(**UNUSUAL)
    assert PreferenceFile(path).current == Preferences(**UNUSUAL)


def test_the_file_is_versioned_and_shows_every_setting(path):
    PreferenceFile(path).change(speed=Speed.FAST)
    stored = json.loads(path.read_text())
    assert (stored["version"], stored["speed"], stored["scaling"]) == (1, "fast", "whole")


def test_nothing_is_written_until_something_changes(path):
    PreferenceFile(path).change(volume=Preferences().volume)
    assert not path.exists()


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (b'{\n"volume": 3,}', "line 2"),
        (b"[1]", "no JSON object"),
        (b"\xff\xfe\x00", "not text"),
        (b"[" * 100_000, "nested"),
        (b'{"volume": 3}' + b" " * 2_000_000, "too large"),
    ],
    ids=["comma", "list", "binary", "nested", "huge"],
)
def test_a_damaged_file_is_kept_and_its_problem_is_told(path, damage, problem):
    path.write_bytes(damage)
    file = PreferenceFile(path)
    assert (file.current, problem in file.problem) == (Preferences(), True)
    file.change(volume=1)
    assert (file.current.volume, path.read_bytes()) == (1, damage)


def test_changes_are_saved_again_once_the_file_is_mended(path):
    path.write_text('{"volume": 3,}')
    file = PreferenceFile(path)
    file.change(tips=False)
    path.write_text('{"volume": 3}')
    file.change(tutor=True)
    assert (file.problem, PreferenceFile(path).current) == ("", Preferences(volume=3, tips=False, tutor=True))


def test_starting_afresh_sets_each_damaged_file_aside(path):
    for damage in ("{1", "{2"):
        path.write_text(damage)
        file = PreferenceFile(path)
        file.change(volume=1)
        file.start_afresh()
        assert (file.problem, PreferenceFile(path).current) == ("", Preferences(volume=1))
    assert sorted(each.read_text() for each in path.parent.glob("*damaged*")) == ["{1", "{2"]


@pytest.mark.parametrize("blank", [b"", b"\n", bytes(400)])
def test_a_blank_file_is_simply_replaced(path, blank):
    path.write_bytes(blank)
    PreferenceFile(path).change(volume=1)
    assert PreferenceFile(path).current == Preferences(volume=1)


@pytest.mark.parametrize("nonsense", [None, "loud", 1.5, [[]], {"name": 3}])
def test_a_value_that_makes_no_sense_spoils_no_other(path, nonsense):
    path.write_text(json.dumps({**dict.fromkeys(UNUSUAL, nonsense), "tips": False}))
    assert PreferenceFile(path).current == Preferences(tips=False)


def test_a_file_saved_as_utf16_with_too_high_a_volume_is_understood(path):
    path.write_text('{"volume": 11}', encoding="utf-16")
    assert PreferenceFile(path).current.volume == 7


def test_a_number_or_a_flag_typed_as_text_is_understood(path):
    path.write_text('{"volume": "2", "tips": "false"}')
    assert PreferenceFile(path).current == Preferences(volume=2, tips=False)


def test_two_running_copies_keep_each_others_changes(path):
    first, second = PreferenceFile(path), PreferenceFile(path)
    first.change(volume=1)
    second.change(**{**asdict(second.current), "tips": False})
    assert PreferenceFile(path).current == Preferences(volume=1, tips=False)


def test_what_a_newer_version_wrote_is_kept(path):
    newer = {"version": 9, "choir": {"on": True}, "speed": "ludicrous"}
    path.write_text(json.dumps(newer))
    PreferenceFile(path).change(volume=1)
    assert newer.items() <= json.loads(path.read_text()).items()


def test_a_change_that_cannot_be_written_holds_and_is_written_with_the_next(path):
    path.mkdir()
    file = PreferenceFile(path)
    file.change(volume=1)
    assert file.current.volume == 1
    path.rmdir()
    file.change(tips=False)
    assert PreferenceFile(path).current == Preferences(volume=1, tips=False)


def test_a_read_only_file_is_left_alone(path, monkeypatch):
    path.write_text('{"volume": 3}')
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions would not stop root
    file = PreferenceFile(path)
    file.change(volume=1)
    assert (file.current.volume, path.read_text()) == (1, '{"volume": 3}')


def test_loudness_follows_the_volume_unless_it_is_left_to_the_system():
    assert [Preferences(volume=volume).loudness for volume in (0, 7)] == [0, 1]
    assert Preferences(volume=0, system_volume=True).loudness == 1


def test_preferences_can_be_kept_elsewhere_as_text():
    assert decoded(encoded(Preferences(**UNUSUAL))) == Preferences(**UNUSUAL)
    assert decoded('{"speed": "\\ud800", "tips": false}') == Preferences(tips=False)
    assert decoded("{") == Preferences()
