import json
import shutil
import zipfile

import pytest

from remake import Match
from remake.progress.hall_of_fame import tallies
from remake.storage import backup
from remake.storage.backup import BackedUp, BackupError, Restored
from remake.storage.library import Library
from remake.storage.preferences import Preferences, PreferenceStore, SavedMonitor
from tests.records.samples import path_of
from tests.storage.games import library_of, replayed

ID = "0123456789abcdef"


def done(steps):
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def files_of(library):
    return {path.name: path.read_bytes() for path in library.folder.glob("*")}


@pytest.fixture
def library():
    library = library_of(
        replayed("eternal-eight", {"fire": "human"}, id="1" * 16),
        replayed("eternal-points", {"water": "human"}, outside=True),
        replayed("eternal-tie", {"fire": "human"}, actions=20, id=ID),
    )
    shutil.copy(path_of("eternity-two"), library.folder / "Zoë’s.eternity")
    return library


@pytest.fixture
def made(library, tmp_path):
    preferences = Preferences(volume=2, fullscreen=True, scaling="crt", lessons_done=("one",))
    done(backup.back_up(library, preferences, path := tmp_path / "mine.eternity-backup"))
    return path


@pytest.fixture
def other(tmp_path):
    return Library(tmp_path / "other" / "games")


def days_ruled(library):
    return {league: [each.days_ruled for each in people] for league, people in tallies(library.entries()).items()}


def restored(library, path, preferences=None):
    return done(backup.restore(library, preferences or PreferenceStore(Preferences()), path))


def test_restored_games_are_the_same_and_count_as_they_did(library, made, other):
    assert restored(other, made) == Restored(4, has_changed_preferences=True)
    assert files_of(other) == files_of(library)
    assert [each.summary for each in other.entries()] == [each.summary for each in library.entries()]
    assert days_ruled(other) == days_ruled(library) != {}


def test_the_monitors_settings_stay_and_lessons_passed_on_either_side_are_kept(made, other):
    monitor = SavedMonitor(2, "HDMI-1", 0, 0, 800, 600)
    preferences = PreferenceStore(Preferences(monitor=monitor, lessons_done=("two",)))
    restored(other, made, preferences)
    assert preferences.current == Preferences(volume=2, monitor=monitor, lessons_done=("two", "one"))


@pytest.mark.parametrize("actions", [10, 30])
def test_a_game_that_both_have_is_one_and_a_second_restoring_changes_nothing(library, made, other, actions):
    other.folder.mkdir(parents=True)
    name = next(entry.name for entry in library.entries() if entry.summary.notes.id == ID)
    replayed("eternal-tie", {"fire": "human"}, actions=actions, id=ID).save(other.folder / name)
    preferences = PreferenceStore(Preferences())
    restored(other, made, preferences)
    assert [Match.load(each.path).length for each in other.entries() if each.summary.notes.id == ID] == [
        max(actions, 20)
    ]
    before = files_of(other)
    assert restored(other, made, preferences) == Restored(0, has_changed_preferences=False)
    assert files_of(other) == before


def test_unfinished_games_with_friends_and_damaged_records_are_left_out(tmp_path):
    hosted = {"players": {"fire": "human"}, "friends": ["fire"]}
    library = library_of(replayed("eternal-eight", **hosted), replayed("eternal-tie", actions=9, **hosted))
    library.new_path().write_text("milk, eggs")
    assert done(backup.back_up(library, Preferences(), tmp_path / "b")) == BackedUp(1, with_friends=1, damaged=1)
    assert len(zipfile.ZipFile(tmp_path / "b").namelist()) == 3


def rewritten(path, **members):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()} | members
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b""), "not a backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:-300]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:2000] + b"oops" + path.read_bytes()[2004:]), "damaged"),
        (lambda path: rewritten(path, **{"backup.json": "[]"}), "not a backup"),
        (lambda path: rewritten(path, **{"backup.json": json.dumps({"version": 2})}), "newer version"),
        (lambda path: rewritten(path, **{"games/z.eternity": "milk"}), "its game 'z.eternity' cannot be read"),
        (lambda path: rewritten(path, **{"games/z.eternity": bytes(9 << 20)}), "8 MB at most"),
    ],
)
def test_a_bad_or_oversized_backup_is_refused_and_changes_nothing(made, other, spoil, cause):
    spoil(made)
    with pytest.raises(BackupError, match=cause):
        restored(other, made)
    assert not other.folder.exists()


def test_a_name_in_a_backup_never_leads_out_of_the_games_folder(made, other):
    rewritten(made, **{"games/../../out.eternity": path_of("eternal-tie").read_bytes()})
    restored(other, made)
    assert {path.parent for path in made.parent.rglob("*.eternity")} == {other.folder}
