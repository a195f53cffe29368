import os
import shutil
import time

import pytest

from remake import Match
from remake.storage import catalogue
from remake.storage.library import Library, latest_unfinished
from tests.storage.games import library_of, replayed

ID = "0123456789abcdef"


def begun(actions=10, **notes):
    return replayed("eternal-tie", actions=actions, **notes)


def another():
    return replayed("eternity-two", actions=10)


def offered(library):
    return latest_unfinished(library.entries_at_hand()).summary.setup


class TestContinue:
    @pytest.mark.parametrize("name", [None, "mine.eternity", "2999-01-01-000000-abcdef.eternity"])
    def test_it_offers_the_game_last_played_whatever_the_clock_said_before(self, name):
        library = library_of(begun())
        (old,) = library.paths()
        old = old.rename(old.with_name(name or old.name))
        os.utime(old, (time.time() + 10**6,) * 2)
        another().save(library.new_path())
        assert offered(Library(library.folder)) == another().setup

    def test_it_passes_over_games_that_were_won_resigned_or_damaged(self):
        library = library_of(another(), replayed("eternal-eight"), begun(resigned="fire"))
        library.new_path().write_text("nonsense")
        assert offered(library) == another().setup


class TestCopies:
    """Files that hold one game."""

    @staticmethod
    def games(library):
        return [(Match.load(entry.path).length, entry.is_repeat) for entry in library.entries()]

    def test_one_that_continues_another_is_one_game_with_the_notes_of_both(self):
        library = library_of(begun(20, id=ID), begun(id=ID, hints=True))
        (entry,) = library.entries()
        assert (self.games(library), entry.summary.notes.hints) == ([(20, False)], True)

    def test_deleting_it_leaves_no_earlier_stage_to_take_its_place(self):
        library = library_of(begun(20, id=ID), begun(id=ID))
        library.delete(library.entries()[0])
        assert library.entries() == []

    def test_two_lines_of_play_are_both_kept_and_the_first_to_be_finished_counts(self):
        library = library_of(begun(12, id=ID, resigned="fire"), begun(None, id=ID), begun(11, id=ID))
        assert self.games(library) == [(begun(None).length, True), (12, False)]

    def test_games_with_the_same_turns_and_other_ids_are_two(self):
        assert len(library_of(begun(20, id=ID), begun(id="f" * 16)).entries()) == 2

    @pytest.mark.parametrize("own_id", [ID, ""])
    def test_an_earlier_releases_unfinished_copy_is_known_under_another_name(self, own_id):
        assert self.games(library_of(begun(daily=True), begun(None, id=own_id, daily=True))) == [
            (begun(None).length, False)
        ]
        assert self.games(library_of(another(), replayed("eternity-two", actions=20, id=own_id and "f" * 16)))[0] == (
            20,
            False,
        )
        assert len(library_of().entries()) == 2

    def test_an_earlier_releases_game_gets_the_same_id_in_every_copy_of_its_library(self, tmp_path):
        library = library_of(begun(), another())
        copy = Library(shutil.copytree(library.folder, tmp_path / "games"))
        ids = [[entry.summary.notes.id for entry in each.entries()] for each in (library, copy)]
        assert ids[0] == ids[1]
        assert len(set(ids[0])) == 2


class TestCache:
    @pytest.fixture
    def library(self):
        library = library_of(another(), begun(names={"fire": "Zoë"}, hints=True))
        library.new_path().write_text("nonsense")
        return library

    def test_a_second_launch_reads_no_record_again(self, library, monkeypatch):
        entries = library.entries()
        monkeypatch.delattr(catalogue, "read_text")
        assert Library(library.folder).entries() == entries

    def test_changed_added_and_deleted_files_show(self, library):
        junk, changed, deleted = (entry.path for entry in library.entries())
        times = changed.stat()
        changed.write_bytes(changed.read_bytes().replace(b"1999-12-03", b"1999-12-04"))
        os.utime(changed, ns=(times.st_atime_ns, times.st_mtime_ns + 1000))
        deleted.unlink()
        begun(20).save(junk)
        for each in (library, Library(library.folder)):
            assert [entry.summary.setup.date.day for entry in each.entries()] == [3, 4]

    @pytest.mark.parametrize(
        "spoil", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"Zo", b"Jo")]
    )
    def test_a_spoilt_cache_changes_nothing(self, library, spoil):
        entries = library.entries()
        (cache,) = library.cache.iterdir()
        cache.write_bytes(spoil(cache.read_bytes()))
        assert Library(library.folder).entries() == entries

    def test_a_cache_that_cannot_be_written_changes_nothing(self, library):
        library.cache.write_text("a file in the way")
        assert [entry.summary is None for entry in library.entries()] == [True, False, False]
