import os
import time

import pytest

from remake import Match
from remake.storage import catalogue
from remake.storage.library import Library
from tests.storage.games import library_of, replayed


def begun(actions=10, **notes):
    return replayed("eternal-tie", actions=actions, **notes)


def another():
    return replayed("eternity-two", actions=10)


def offered(library):
    return library.latest_unfinished()[1].setup


class TestContinue:
    @pytest.mark.parametrize("name", [None, "mine.eternity", "2999-01-01-000000-abcdef.eternity"])
    def test_it_offers_the_game_last_played_whatever_the_clock_said_before(self, name):
        library = library_of(begun())
        (old,) = library.paths()
        old = old.rename(old.with_name(name or old.name))
        os.utime(old, (time.time() + 10**6,) * 2)
        another().save(library.new_path())
        assert offered(Library(library.folder)) == another().setup

    def test_it_offers_the_game_just_left_though_another_copy_has_begun_one_since(self):
        library = library_of(begun(), another())
        library.left(library.paths()[1])
        assert offered(library) == begun().setup

    def test_it_passes_over_games_that_were_won_resigned_or_damaged(self):
        library = library_of(another(), replayed("eternal-eight"), begun(resigned="fire"))
        library.new_path().write_text("nonsense")
        assert offered(library) == another().setup

    def test_a_game_that_another_copy_took_is_found_again_as_it_now_stands(self):
        library = library_of(another(), begun())
        path, _ = library.latest_unfinished()
        taken = Library(library.folder).claim(path)
        begun(20).save(taken)
        assert library.whereabouts(path) == taken
        mine = library.claim(taken)
        assert (Match.load(mine).length, mine != taken, len(library.paths())) == (20, True, 2)

    def test_a_game_that_is_gone_is_an_error(self):
        library = library_of(another(), begun())
        path, _ = library.latest_unfinished()
        path.unlink()
        with pytest.raises(FileNotFoundError):
            Match.load(library.whereabouts(path))


class TestGamesFromOutside:
    @staticmethod
    def open(library, match):
        taken = library.take_in(match)
        match.save(taken.path)
        return taken

    def test_a_file_opened_twice_makes_one_entry_which_is_marked(self):
        library = library_of()
        for _ in range(2):
            self.open(library, begun())
        assert [entry.summary.notes.outside for entry in library.entries()] == [True]

    def test_a_later_turn_takes_the_place_of_an_earlier_one(self):
        library = library_of(begun())
        self.open(library, begun(20))
        (held,) = map(Match.load, library.paths())
        assert (held.length, held.notes.outside) == (20, True)

    def test_an_earlier_turn_loses_no_later_one_and_is_told_of_it(self):
        library = library_of(begun(20))
        taken = library.take_in(begun())
        assert (taken.further.length, taken.path.exists()) == (20, False)
        self.open(library, taken.further)
        assert [entry.summary.notes.outside for entry in library.entries()] == [False]

    def test_ones_own_save_is_not_from_outside_and_does_not_hide_a_hint(self):
        library, saved = library_of(begun(hints=True)), begun()
        self.open(library, saved)
        assert (saved.notes.outside, saved.notes.hints, len(library.paths())) == (False, True, 1)

    def test_a_save_never_replaces_a_resignation_or_another_line_of_play(self):
        other_line = begun(0)
        other_line.play(next(action for action in other_line.legal_actions() if action != begun().actions[0]))
        library = library_of(begun(resigned="fire"), other_line)
        self.open(library, begun())
        assert len(library.paths()) == 3

    def test_a_finished_game_is_kept_once_in_place_of_its_unfinished_stage(self):
        library = library_of(begun())
        assert not library.holds(begun(None))
        assert library.keep(begun(None)) == library.keep(begun(None))
        assert library.holds(begun(None))
        assert [(each.summary.is_closed, each.summary.notes.outside) for each in library.entries()] == [(True, True)]

    def test_a_copy_for_others_is_the_record_that_came_in(self):
        match = begun()
        library_of().take_in(match)
        assert match.to_text(for_others=True) == begun().to_text() != match.to_text()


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
