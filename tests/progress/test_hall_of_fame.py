from pathlib import Path

import pytest

from remake.progress.hall_of_fame import EVERY_GAME, Honours, League, honours, tallies
from remake.records.format import EndMarker
from remake.records.notes import Handover, Notes
from remake.records.reader import Summary
from remake.records.setup import Setup
from remake.storage.entry import Entry
from tests.storage.games import library_of, replayed


def game(winner="fire", turns=100, rival="average:2", names=None, options=None, battle="", **notes):
    setup = Setup.new("eternity", ["fire", "air"], 1, {"air": rival}, names, options, battle=battle)
    return Entry(Path(), "", Summary(setup, EndMarker(turns, (winner,) if winner else (), ""), Notes(**notes)))


def hall(*entries):
    """Of games given from the earliest."""
    return tallies(entries[::-1]).get(League("eternity"), [])


def test_days_ruled_streaks_fastest_wins_and_the_highest_level_beaten():
    wins = [game(turns=turns, rival=f"offensive:{level}") for turns, level in ((90, 1), (70, 3), (120, 2))]
    (tally,) = hall(*wins, game("air", 10, "average"), game(turns=80), game(None))
    assert (tally.name, len(tally.results), tally.days_ruled) == ("Player", 5, 4)
    assert (tally.streak, tally.longest_streak, tally.level_beaten) == (1, 3, 3)
    assert [win.turns for win in tally.fastest] == [70, 80, 90]


def test_a_resignation_is_a_loss():
    (tally,) = hall(game(), game(None, resigned="fire"))
    assert (len(tally.results), tally.days_ruled, tally.streak) == (2, 1, 0)


@pytest.mark.parametrize("flag", ["branch", "outside", "hints", "typed_number"])
def test_some_games_do_not_count(flag):
    assert hall(game(**{flag: True}), game("air", **{flag: True})) == []


def test_house_rules_are_kept_apart():
    leagues = tallies([game(options={"tokens_to_win": 2}), game(options={"tokens_to_win": 4})])
    assert {league: len(tally.results) for league, (tally,) in leagues.items()} == {
        League("eternity"): 1,
        League("eternity", (("tokens_to_win", 2),)): 1,
        League("eternity", None): 2,
        EVERY_GAME: 2,
    }


def test_a_battle_counts_among_all_games_but_is_no_fastest_win_and_sets_no_record():
    battle = game(turns=5, rival="offensive:3", battle="one-basket")
    leagues = tallies([battle, game(turns=90), game(turns=80), game(turns=30, options={"tokens_to_win": 2})])
    (overall,), (usual,) = leagues[EVERY_GAME], leagues[League("eternity")]
    assert (overall.days_ruled, usual.days_ruled) == (4, 2)
    assert [win.turns for win in overall.fastest_by_rules()] == [80, 30]
    assert honours([], battle.summary) == Honours()


def test_each_rival_is_remembered_at_the_highest_level_beaten():
    wins = [game(rival=kind) for kind in ("average:3", "average:1", "offensive:2", "random")]
    (tally,) = hall(*wins, game("air", rival="defensive"))
    assert {rival.name: level for rival, level in tally.rivals_beaten().items()} == {"Isobar": 3, "Squall": 2}


def test_a_name_is_one_persons_however_it_was_typed():
    (tally,) = hall(*(game(names={"fire": name}) for name in ("zoe\u0308 ", "ZOË", "Zoë")))
    assert (tally.name, tally.days_ruled) == ("Zoë", 3)


def test_two_nameless_people_are_told_apart_and_a_nameless_friend_is_left_out():
    entries = game("air", rival="human"), game("air", rival="human", friends=("air",))
    assert [(each.name, each.days_ruled, len(each.results)) for each in hall(*entries)] == [
        ("Player 2", 1, 1),
        ("Player", 0, 2),
    ]


def test_a_seat_that_was_handed_over_neither_wins_nor_is_a_level_to_beat():
    handed = {"rival": "human", "names": {"air": "Bob"}, "handovers": (Handover(5, "air", "average"),)}
    (tally,) = hall(game("air", **handed), game("fire", **handed))
    assert (tally.name, tally.days_ruled, tally.level_beaten) == ("Player", 1, None)


def honours_for(library, match):
    return honours(library.entries(), match.summary)


class TestHonours:
    @staticmethod
    def win(name="eternal-points", rival="average:2", **more):
        winner = {"eternal-points": "water", "eternal-eight": "fire"}[name]
        return replayed(name, {winner: "human", "air": rival}, names={winner: "Ann"}, **more)

    @pytest.mark.parametrize("is_recorded", [False, True])
    def test_a_first_win_against_a_level_is_a_record_and_suggests_the_next(self, is_recorded):
        win = self.win(id="0123456789abcdef")
        library = library_of(*[win] * is_recorded)
        assert honours_for(library, win) == Honours(("Ann’s first win against an Apprentice!",), 3)

    def test_a_faster_win_and_a_longer_streak_are_records(self):
        records = honours_for(library_of(self.win(rival="average")), self.win("eternal-eight", "average"))
        assert records == Honours(
            ("Ann’s fastest win yet: 18 turns, down from 47.", "Ann’s longest streak yet: 2 wins in a row.")
        )

    def test_a_game_that_does_not_count_says_why_and_still_suggests_a_level(self):
        assert honours_for(library_of(), self.win(hints=True)) == Honours((), 3, "it was played with advice")

    def test_a_loss_brings_nothing(self):
        assert honours_for(library_of(), replayed("eternal-eight", {"air": "human"})) == Honours()
