import io
import wave

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence

from remake.core.seats import ALL_SEEING
from remake.resources import RESOURCES
from remake.rules import GAMES
from remake.screens.replay.film.camera import frames_of
from remake.screens.replay.film.captions import Caption
from remake.screens.replay.film.gif import write_animation, write_stills
from remake.screens.replay.film.shots import Shot, length_of
from remake.screens.replay.film.turns import film_of_turns
from remake.screens.replay.film.video import write_video
from remake.screens.scenery.renderer import Sound, hold
from remake.toolbox.events import TICKS_PER_SECOND
from remake.toolbox.graphics.colours import unpack
from tests.screens.replay.games import finished


class Noise:
    """A scene of coloured specks."""

    def __init__(self, seed, size=480):
        self.seed, self.size = seed, size

    def draw(self, surface):
        size = self.size
        surface.pixels[:size, :size] = np.random.default_rng(self.seed).integers(0, 2**16, (size, size))


class Stripes:
    def draw(self, surface):
        surface.pixels[:, ::2] = 0xFFFF


def written(write, *arguments, **options):
    file = io.BytesIO()
    list(write(*arguments, file, **options))
    file.seek(0)
    return file


def seconds_of(gif):
    return sum(frame.info["duration"] for frame in ImageSequence.Iterator(Image.open(gif))) / 1000


def last_frame(gif):
    *_, last = (frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(gif)))
    return np.asarray(last).astype(int)


@pytest.mark.parametrize("game", GAMES)
def test_a_film_of_turns_moves_and_lasts_as_long_as_they_do(game):
    film = film_of_turns(finished(game), ALL_SEEING, 3, 4)
    assert [shot.caption.detail.split()[1] for shot in film] == ["3", "4"]
    gif = written(write_animation, film)
    assert Image.open(gif).n_frames > 10
    assert seconds_of(gif) == pytest.approx(length_of(film) / TICKS_PER_SECOND, abs=0.05)
    *_, last = frames_of(film, 1)
    assert np.abs(last_frame(gif) - unpack(last)).mean() < 5


def test_an_animation_leaves_frames_out_to_keep_within_its_bytes_but_keeps_its_length_and_its_end():
    film = [Shot(lambda: (Noise(seed, 60) for seed in range(240)), 250, Caption(""))]
    free, tight = written(write_animation, film), written(write_animation, film, bytes_a_second=6000)
    assert len(tight.getvalue()) <= 40 * 6000 + 15_000 < len(free.getvalue())
    assert seconds_of(tight) == seconds_of(free)
    assert np.array_equal(last_frame(tight), last_frame(free))


def test_stills_get_fewer_colours_to_keep_within_their_bytes():
    def size(budget):
        stills = np.zeros((60, 480, 640), np.uint16)
        stills[:, :40, :40] = np.random.default_rng(1).integers(0, 2**16, (60, 40, 40))
        gif = written(write_stills, stills, 60, budget=budget)
        assert Image.open(gif).n_frames == 60
        return len(gif.getvalue())

    assert size(120_000) <= 120_000 < size(10**7) * 0.8


def test_a_still_like_the_last_is_kept():
    gif = written(write_stills, [np.full((480, 640), 0xF800, np.uint16)] * 2, 2)
    assert Image.open(gif).n_frames == 2 and (last_frame(gif) == (255, 0, 0)).all()


def test_a_video_is_doubled_without_smoothing_and_its_sound_is_in_step():
    film = [Shot(lambda: iter([*hold(Noise(0, 0), 60), Sound("set"), Stripes()]), 120, Caption(""))]
    video = written(write_video, film)
    assert video.getvalue().index(b"moov") < video.getvalue().index(b"mdat")  # so it plays while it loads
    with av.open(video) as container:
        assert [stream.codec_context.name for stream in container.streams] == ["h264", "aac"]
        frames = list(container.decode())
    pictures = {each.time: each.to_ndarray(format="rgb24") for each in frames if isinstance(each, av.VideoFrame)}
    seen = min(time for time, picture in pictures.items() if picture[400].any())
    assert pictures[seen].shape == (960, 1280, 3)
    assert np.abs(pictures[seen][400, :8, 1].astype(int) - [255, 255, 0, 0] * 2).max() < 24

    sounds = [each for each in frames if isinstance(each, av.AudioFrame)]
    track = np.concatenate([each.to_ndarray()[0] for each in sounds])[::2]
    with wave.open(str(RESOURCES / "sounds" / "set.wav")) as file:
        sound = np.frombuffer(file.readframes(4000), np.uint8) - 128.0
    heard = sounds[0].time + np.correlate(track, sound).argmax() / 22_050
    assert seen == pytest.approx(1, abs=0.04) and heard == pytest.approx(seen, abs=0.02)
    assert 0.05 < np.abs(track).max() < 1
