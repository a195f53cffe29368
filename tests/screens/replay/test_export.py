import io
import sys

import numpy as np
import pytest
from PIL import Image, ImageSequence

from remake.core.seats import ALL_SEEING, PUBLIC
from remake.match import Match
from remake.rules import GAMES
from remake.screens.replay.export import export
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.events import Key
from remake.toolbox.graphics.colours import unpack
from remake.toolbox.graphics.geometry import Point
from tests.screens.replay.games import analysed, finished, unfinished, watching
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


def export_by_dialog(user, *clicks):
    user.choose("File", "Export…")
    for label in (*clicks, "Export…"):
        user.click(label)
    user.type("out")
    user.press(Key.RETURN)
    user.run_until(lambda: not user.desktop.windows)


def test_the_dialogs_picture_is_what_is_on_the_screen_even_in_mid_turn(eternity_home):
    match = finished("eternity")
    user = watching(match, match.end_of_turn(6) + 1)
    analysed(user)
    user.move(Point(300, 0))
    on_screen = unpack(user.picture())
    export_by_dialog(user)
    assert np.array_equal(pixels(Image.open(eternity_home / "out.png"))[20:], on_screen[20:])


def test_the_dialog_films_a_range_of_turns_and_refuses_a_wrong_one(eternity_home):
    user = watching(unfinished("eternity", 4))
    user.choose("File", "Export…")
    user.click("A film of turns")
    user.double_click(user.find(TextField))
    user.type("99")
    assert not user.find("Export…").enabled and "last turn is 2" in " ".join(user.texts())
    user.click("Cancel")
    export_by_dialog(user, "A film of turns")
    assert Image.open(eternity_home / "out.gif").n_frames > 10


def test_without_the_library_for_video_the_choice_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    user = watching(unfinished("eternal"))
    user.choose("File", "Export…")
    user.click("A film of the highlights")
    user.click("MP4 with sound")
    assert not user.find("Export…").enabled and "pip install av" in " ".join(user.texts())
