import io

import numpy as np
import pytest
from PIL import Image, ImageSequence

from remake.core.seats import ALL_SEEING, PUBLIC
from remake.match import Match
from remake.rules import GAMES
from remake.screens.replay.export import export
from remake.screens.replay.gif import GifWriter
from remake.toolbox.graphics.colours import unpack
from tests.screens.replay.games import finished, unfinished, watching
from tools.user import User

either_game = pytest.mark.parametrize("game", GAMES)


def exported(match, out, turn=None, seat=ALL_SEEING):
    list(export(match, out, turn, seat))
    return io.BytesIO(out.read_bytes())


def pixels(image):
    return np.asarray(image.convert("RGB")).astype(int)


def frames(file):
    return [pixels(frame) for frame in ImageSequence.Iterator(Image.open(file))]


@either_game
def test_a_picture_is_the_applications_screen_after_that_turn(game, tmp_path):
    match = finished(game)
    picture = pixels(Image.open(exported(match, tmp_path / "turn.PNG", 6)))
    assert picture.shape == (480, 640, 3)
    assert np.array_equal(picture[:20], unpack(User().picture())[:20])
    viewer = watching(match, match.end_of_turn(6))
    viewer.press(" ")  # which takes away any remark of the coach's
    assert np.array_equal(picture[20:444, 180:], unpack(viewer.picture())[20:444, 180:])


@either_game
def test_a_picture_shows_only_what_its_seat_saw(game, tmp_path):
    def picture(seat):
        return exported(unfinished(game), tmp_path / "a.png", seat=seat).read()

    assert picture(ALL_SEEING) != picture(PUBLIC)


@either_game
def test_a_film_has_a_faithful_frame_for_each_turn(game, tmp_path):
    match = finished(game)
    film = frames(exported(match, tmp_path / "film.gif", 8))
    assert len(film) == 8
    for turn in (1, 8):
        assert np.abs(film[turn - 1] - pixels(Image.open(exported(match, tmp_path / "a.png", turn)))).mean() < 5


def test_a_game_that_has_not_begun_makes_a_film_of_one_frame(tmp_path):
    assert len(frames(exported(Match.new("eternity", ["fire", "air"], 1), tmp_path / "film.gif"))) == 1


def test_a_film_reports_its_progress_and_stopping_it_changes_nothing(tmp_path):
    out = tmp_path / "film.gif"
    out.write_text("old")
    steps = export(finished("eternity"), out, 4, ALL_SEEING)
    assert [next(steps), next(steps)] == [0.25, 0.5]
    steps.close()
    assert list(tmp_path.iterdir()) == [out] and out.read_text() == "old"


def test_text_is_chosen_by_its_suffix_and_other_suffixes_are_refused(tmp_path):
    match = unfinished("eternal")
    assert b"As an onlooker saw it." in exported(match, tmp_path / "a.txt", seat=PUBLIC).read()
    assert len(exported(match, tmp_path / "a.jsonl").readlines()) == match.length + 1
    with pytest.raises(ValueError, match=r"\.png"):
        exported(match, tmp_path / "a.bmp")


def test_frames_get_fewer_colours_to_keep_a_film_within_its_budget():
    def size(budget):
        file, noise = io.BytesIO(), np.random.default_rng(1)
        film = GifWriter(file, 60, budget)
        for _ in range(60):
            screen = np.zeros((480, 640), np.uint16)
            screen[:40, :40] = noise.integers(0, 2**16, (40, 40))
            film.add(screen, 0.1)
        film.finish()
        assert Image.open(file).n_frames == 60
        return len(file.getvalue())

    assert size(120_000) <= 120_000 < size(10**7) * 0.8


def test_a_frame_like_the_last_is_kept():
    file, screen = io.BytesIO(), np.full((480, 640), 0xF800, np.uint16)
    film = GifWriter(file, 2, 10**6)
    film.add(screen, 0.1)
    film.add(screen, 0.1)
    film.finish()
    assert [np.unique(frame.reshape(-1, 3)[::7], axis=0).tolist() for frame in frames(file)] == [[[255, 0, 0]]] * 2
