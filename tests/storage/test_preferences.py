import json
import os
from dataclasses import asdict, fields

import pytest

from remake.storage.preferences import PreferenceFile, Preferences, SavedMonitor, Speed, decoded, encoded

UNUSUAL = {
    "volume": 2,
    "system_volume": True,
    "speed": Speed.FASTEST,
    "sticky_menus": False,
    "tips": False,
    "tips_seen": ("draw", "fight"),
    "scaling": "crt",
    "fullscreen": True,
    "monitor": SavedMonitor(2, "Écran “2”", -1280, 0, 1280, 1024),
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
    "damage",
    [b"", b'{"volume": 3', b"[1]", b"\xff\xfe\x00", b"[" * 100_000, b'{"volume": 3}' + b" " * 2_000_000],
    ids=["empty", "cut", "list", "binary", "nested", "huge"],
)
def test_a_damaged_file_gives_the_defaults_and_is_mended_by_the_next_change(path, damage):
    path.write_bytes(damage)
    file = PreferenceFile(path)
    assert file.current == Preferences()
    file.change(volume=1)
    assert PreferenceFile(path).current == Preferences(volume=1)


@pytest.mark.parametrize("nonsense", [None, "loud", 1.5, [[]], {"name": 3}])
def test_a_value_that_makes_no_sense_spoils_no_other(path, nonsense):
    path.write_text(json.dumps({**dict.fromkeys(UNUSUAL, nonsense), "tips": False}))
    assert PreferenceFile(path).current == Preferences(tips=False)


def test_a_file_saved_as_utf16_with_too_high_a_volume_is_understood(path):
    path.write_text('{"volume": 11}', encoding="utf-16")
    assert PreferenceFile(path).current.volume == 7


def test_two_running_copies_keep_each_others_changes(path):
    first, second = PreferenceFile(path), PreferenceFile(path)
    first.change(volume=1)
    second.change(**{**asdict(second.current), "tips": False})
    assert PreferenceFile(path).current == Preferences(volume=1, tips=False)


def test_what_a_newer_version_wrote_is_kept(path):
    newer = {"version": 9, "music": {"on": True}, "speed": "ludicrous"}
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
