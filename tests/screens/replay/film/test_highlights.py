import re
from functools import cache, partial
from itertools import pairwise

import numpy as np
import pytest

from remake import Match
from remake.core.seats import ALL_SEEING, PUBLIC
from remake.players.coach.analysis import Analysis
from remake.rules import GAMES
from remake.screens.replay.film.camera import frames_of
from remake.screens.replay.film.highlights import highlights
from remake.screens.replay.film.shots import Projector, length_of, ticks_of
from remake.screens.replay.playhead import renderer_for
from remake.screens.table.presentation import presentation_of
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


def projected(clip):
    """The caption and the scene at each tick."""
    projector = Projector([clip])
    while not projector.finished:
        projector.tick()
        _, caption, scene = projector.showing
        yield caption, scene


@either_game
def test_a_caption_leads_in_and_gives_the_outcome_only_once_the_table_has_told_it(game):
    for clip in whole(game)[1:-1]:
        ticks = list(projected(clip))
        captions = [caption for caption, _ in ticks]
        change = captions.index(clip.caption)
        assert set(captions[:change]) == {clip.lead_in.caption} and set(captions[change:]) == {clip.caption}
        assert change >= 90 and len(ticks) - change >= 130 and "%" not in clip.lead_in.caption.detail
    caption, scene = ticks[change]
    assert "win" in caption.headline and "win" not in clip.lead_in.caption.headline
    assert re.search(r"wins|token (\d) of \1", scene.messages.log[-1])
    assert ticks[change - 1][1].messages.log != scene.messages.log


def test_a_caption_quotes_a_score_only_once_the_plate_shows_it():
    clips = [clip for clip in whole("eternal")[1:-1] if " scores " in clip.caption.headline]
    assert clips
    for clip in clips:
        scores = [scene.state.score(clip.caption.seat) for caption, scene in projected(clip) if caption == clip.caption]
        assert len(set(scores)) == 1 and scores[0] > next(projected(clip))[1].state.score(clip.caption.seat)


@either_game
def test_the_table_stays_in_the_turn_that_the_caption_names(game):
    for clip in whole(game)[1:-1]:
        turns = {getattr(scene, "table", scene).state.turn for _, scene in projected(clip)}
        assert turns == {int(clip.caption.detail.split()[1])}


@either_game
def test_the_result_card_recalls_only_a_moment_and_chances_that_the_film_showed(game):
    *clips, result = whole(game)[1:]
    turn, outcome, change = re.fullmatch(r"Turn (\d+): (.+)\. That turn .+ (from .+)", result.caption.detail).groups()
    (caption,) = (clip.caption for clip in clips if clip.caption.detail.startswith(f"Turn {turn} "))
    assert caption.headline == outcome and caption.detail.endswith(f"rises {change}")
    assert caption.seat in finished(game).winners


@either_game
def test_no_deed_is_told_in_the_games_jargon(game):
    view = partial(finished(game).view_at, seat=ALL_SEEING)
    views = map(view, range(finished(game).length + 1))
    deeds = [deed for pair in pairwise(views) for deed in presentation_of(game).deeds(*pair, str.title)]
    jargon = re.compile(r"\b(sure|sectors?|carrier|void|straight|match|set)\b")
    assert deeds and not [deed for deed in deeds if jargon.search(f"{deed.lead_in} {deed.outcome}")]


@either_game
def test_the_heading_names_the_winner_by_the_end_of_the_winning_animation(game):
    match, renderer = finished(game), renderer_for(finished(game))
    *_, last = renderer.perform(*(match.view_at(match.length - back, ALL_SEEING) for back in (1, 0)))
    assert last.messages.prompt == f"{match.winners[0].title()} wins!"


@pytest.mark.parametrize("name", ["eternal-eight", "eternal-mid-turn", "eternity-mid-turn"])
def test_a_short_game_still_fills_twenty_seconds(name):
    assert 20 <= seconds(film_of(Match.load(path_of(name)))) <= 40


def test_a_gamble_that_wins_is_shown():
    assert "eight cards fit" in film_of(Match.load(path_of("eternal-eight")))[-2].caption.headline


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
