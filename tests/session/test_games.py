"""One session for each game, and games that come from outside."""

import datetime
import subprocess
import sys

import pytest

from remake import Match
from remake.session import arrivals
from remake.session.games import Games
from remake.session.peeking import cost_of_peeking, grant_peek
from remake.session.session import Help, NotGranted
from remake.storage.library import Library, latest_unfinished
from remake.storage.locks import InPlay
from tests.storage.games import library_of, replayed

ID, OTHER_ID = "0123456789abcdef", "fedcba9876543210"


def begun(actions=10, **notes):
    return replayed("eternal-tie", {"fire": "human"}, actions=actions, **notes)


def resumed(library, index=0, **options):
    games, path = Games(Library(library.folder), **options), library.paths()[index]
    return games, games.resume(Match.load(path), path)


def take_in(library, match):
    games = Games(library)
    arrivals.take_in(games, match).record()
    games.close_all_but()


def lengths_and_origins(library):
    return [(Match.load(each.path).length, each.summary.notes.outside) for each in library.entries()]


class TestOwnership:
    def test_a_game_in_play_is_refused_to_everyone_else_and_nothing_changes(self):
        library = library_of(begun(id=ID))
        (entry,), (games, _) = library.entries(), resumed(library)
        before, other = entry.path.read_bytes(), Games(library)
        for want in (
            lambda: other.resume(Match.load(entry.path), entry.path),
            lambda: arrivals.take_in(other, begun(20, id=ID)),
            lambda: arrivals.keep(other, begun(None, id=ID)),
            lambda: grant_peek(other, begun(id=ID), Help.SECRETS),
            lambda: other.delete(entry),
            lambda: games.delete(entry),
        ):
            with pytest.raises(InPlay):
                want()
        assert [path.read_bytes() for path in library.folder.iterdir()] == [before]

    def test_a_kill_frees_the_game(self):
        library = library_of(begun(id=ID))
        script = (
            "import pathlib, sys; from remake.storage.library import Library;"
            f"release = Library(pathlib.Path(sys.argv[1])).lock({ID!r}); print(flush=True); input()"
        )
        command = [sys.executable, "-c", script, library.folder]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
            holder.stdout.readline()
            with pytest.raises(InPlay):
                resumed(library)
            holder.kill()
        assert resumed(library)[1].match.length == 10

    def test_a_game_that_was_played_on_after_it_was_loaded_is_not_cut_back(self):
        library = library_of(begun(id=ID))
        (path,) = library.paths()
        stale = Match.load(path)
        begun(20, id=ID).save(path)
        with pytest.raises(InPlay):
            Games(library).resume(stale, path)
        assert resumed(library)[1].match.length == 20

    def test_nor_does_that_stop_the_recording_of_another_copy_that_is_at_the_table(self):
        other_line = begun(0, id=ID)
        other_line.play(next(action for action in other_line.legal_actions() if action != begun().actions[0]))
        library = library_of(begun(id=ID), other_line)
        (games, session), path = resumed(library), library.paths()[1]
        stale = Match.load(path)
        begun(20, id=ID).save(path)
        with pytest.raises(InPlay):
            games.resume(stale, path)
        assert games.session_at(session.recorder.path) is session

    def test_a_session_that_has_been_closed_writes_no_more(self):
        library = library_of(begun(id=ID))
        games, session = resumed(library)
        games.close_all_but()
        session.play(session.match.legal_actions()[0])
        session.record()
        assert lengths_and_origins(library) == [(10, False)]

    def test_an_earlier_releases_game_keeps_its_file_and_its_id(self):
        library = library_of(begun())
        (before,), (_, session) = library.entries(), resumed(library)
        session.leave()
        assert (library.paths(), Match.load(before.path).notes.id) == ([before.path], before.summary.notes.id)

    def test_the_game_last_left_comes_first_even_if_the_clock_has_gone_back(self):
        library = library_of(begun(id=ID), replayed("eternity-two", actions=10, id=OTHER_ID))
        games = Games(Library(library.folder, clock=lambda: datetime.datetime(1999, 12, 3)))
        path = library.paths()[1]
        games.resume(Match.load(path), path).leave()
        assert latest_unfinished(library.entries_at_hand()).path == path


class TestServing:
    def test_an_owners_one_seat_gets_a_link_and_stays_theirs(self):
        library = library_of(begun(id=ID))
        _, session = resumed(library, served=True)
        assert (session.linked_seats, session.owners_seats) == (["fire"], [])
        session.leave()
        assert Match.load(library.paths()[0]).notes.friends == ()

    def test_people_who_shared_a_screen_become_friends(self):
        library = library_of(replayed("eternal-tie", {"fire": "human", "water": "human"}, actions=10))
        resumed(library, served=True)[1].record()
        assert Match.load(library.paths()[0]).notes.friends == ("fire", "water")


class TestHelp:
    @pytest.mark.parametrize("wanted", Help)
    def test_it_is_noted_in_the_librarys_copy_whichever_stage_is_watched(self, wanted):
        library = library_of(begun(20, id=ID))
        games = Games(library)
        assert cost_of_peeking(games, begun(id=ID))
        grant_peek(games, begun(id=ID), wanted)
        assert getattr(Match.load(library.paths()[0]).notes, wanted.value)
        assert not cost_of_peeking(games, begun(id=ID))

    def test_it_costs_nothing_once_the_game_is_over(self):
        games = Games(library_of(begun(None, id=ID)))
        grant_peek(games, begun(id=ID), Help.SECRETS)
        assert not (cost_of_peeking(games, begun(id=ID)) or games.library.entries()[0].summary.notes.secrets)

    def test_a_game_with_friends_gives_none(self):
        with pytest.raises(NotGranted):
            grant_peek(Games(library_of(begun(id=ID, friends=["fire"]))), begun(id=ID), Help.SECRETS)


@pytest.mark.parametrize(("held_id", "given_id"), [(ID, ID), ("", ""), (ID, ""), ("", ID)])
class TestGamesFromOutside:
    def test_a_file_opened_twice_makes_one_entry_which_is_marked(self, held_id, given_id):
        library = library_of()
        for each in (held_id, given_id)[:: 1 if held_id else -1]:
            take_in(library, begun(id=each))
        assert lengths_and_origins(library) == [(10, True)]

    def test_a_later_turn_takes_the_place_of_an_earlier_one(self, held_id, given_id):
        library = library_of(begun(id=held_id))
        take_in(library, begun(20, id=given_id))
        assert lengths_and_origins(library) == [(20, True)]

    def test_an_earlier_turn_loses_no_later_one_and_is_told_of_it(self, held_id, given_id):
        library = library_of(begun(20, id=held_id))
        assert arrivals.played_further(Games(library), begun(id=given_id))[1].length == 20
        take_in(library, begun(id=given_id))
        assert lengths_and_origins(library) == [(10, True), (20, False)]

    def test_an_earlier_turn_of_a_win_leaves_the_win_as_it_was(self, held_id, given_id):
        library = library_of(begun(None, id=held_id))
        take_in(library, begun(id=given_id))
        assert lengths_and_origins(library) == [(10, True), (begun(None).length, False)]

    def test_ones_own_save_is_not_from_outside_and_does_not_hide_a_hint(self, held_id, given_id):
        library, saved = library_of(begun(id=held_id, hints=True)), begun(id=given_id)
        take_in(library, saved)
        assert (lengths_and_origins(library), saved.notes.hints) == ([(10, False)], True)

    def test_a_save_never_replaces_a_resignation_or_another_line_of_play(self, held_id, given_id):
        other_line = begun(0, id=held_id)
        other_line.play(next(action for action in other_line.legal_actions() if action != begun().actions[0]))
        library = library_of(begun(id=held_id, resigned="fire"), other_line)
        take_in(library, begun(id=given_id))
        assert len(library.paths()) == 3

    def test_a_finished_game_is_kept_once_in_place_of_its_unfinished_stage(self, held_id, given_id):
        games = Games(library_of(begun(id=held_id)))
        for _ in range(2):
            arrivals.keep(games, begun(None, id=given_id))
        assert lengths_and_origins(games.library) == [(begun(None).length, True)]

    def test_a_friends_battle_of_the_day_that_opens_as_ones_own_is_another_game(self, held_id, given_id):
        library = library_of(begun(id=held_id, daily=True))
        take_in(library, begun(20, id=given_id and OTHER_ID, daily=True))
        assert lengths_and_origins(library) == [(20, True), (10, False)]


def test_a_copy_for_others_does_not_say_that_it_came_from_outside():
    match = begun()
    take_in(library_of(), match)
    assert not Match.from_text(match.to_text(for_others=True)).notes.outside
