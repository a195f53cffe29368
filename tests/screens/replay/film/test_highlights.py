from functools import cache

import numpy as np
import pytest

from remake import Match
from remake.core.seats import ALL_SEEING, PUBLIC
from remake.players.coach.analysis import Analysis
from remake.rules import GAMES
from remake.screens.replay.film.camera import frames_of
from remake.screens.replay.film.highlights import highlights
from remake.screens.replay.film.shots import length_of, ticks_of
from remake.toolbox.events import TICKS_PER_SECOND
from tests.records.samples import path_of
from tests.rules.positions import eternal, play
from tests.screens.replay.games import finished, unfinished

either_game = pytest.mark.parametrize("game", GAMES)


def film_of(match, seat=ALL_SEEING):
    return highlights(Analysis(match, seat).finish())


@cache
def whole(game):
    return film_of(finished(game))


def seconds(film):
    return length_of(film) / TICKS_PER_SECOND


@either_game
def test_highlights_run_from_an_opening_card_through_the_winning_action_to_the_result(game):
    opening, *clips, result = whole(game)
    winner = finished(game).winners[0]
    assert opening.card and result.card and not any(clip.card for clip in clips)
    assert 3 <= len(clips) <= 7 and 20 <= seconds(whole(game)) <= 40
    turns = [int(clip.caption.detail.split()[1]) for clip in clips]
    assert turns == sorted(turns) and turns[-1] == finished(game).turn_count
    assert clips[-1].caption.seat == winner and "win" in clips[-1].caption.headline
    assert result.caption.headline.endswith(" wins")


@either_game
def test_every_clip_is_animated_and_is_not_cut_short(game):
    for clip in whole(game)[1:-1]:
        assert 60 < ticks_of(clip.script()) < clip.ticks


@pytest.mark.parametrize("name", ["eternal-eight", "eternal-mid-turn", "eternity-mid-turn"])
def test_a_short_game_still_fills_twenty_seconds(name):
    assert 20 <= seconds(film_of(Match.load(path_of(name)))) <= 40


def test_a_gamble_that_wins_is_shown():
    assert "set of eight" in film_of(Match.load(path_of("eternal-eight")))[-2].caption.headline


@either_game
def test_a_resigned_game_ends_with_the_resignation(game):
    match = unfinished(game, fire="human")
    match.note(resigned="fire")
    assert film_of(match)[-1].caption.headline == "Fire resigns"


@either_game
def test_the_highlights_of_an_unfinished_game_give_no_chances_which_would_be_advice(game):
    film = film_of(unfinished(game, finished(game).length - 3), "fire")
    assert not any("%" in shot.caption.detail for shot in film)
    assert any("%" in shot.caption.detail for shot in whole(game))


@pytest.mark.parametrize(("seat", "alike"), [("air", True), (PUBLIC, True), (ALL_SEEING, False)])
def test_highlights_keep_to_the_point_of_view(seat, alike):
    def frames(hand, drawn):
        match = eternal(fire=hand, air="22558", top=drawn)
        play(match, "draw deck", "discard 1", "end")
        return np.array(list(frames_of(film_of(match, seat), 1)))

    assert np.array_equal(frames("12467", "7"), frames("11447", "3")) == alike
