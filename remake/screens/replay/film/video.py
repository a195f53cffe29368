"""Writing a film as an MP4 with its sound: H.264 and AAC, which phones and forums play."""

import shutil
import wave
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import av
import numpy as np
from numpy.typing import NDArray

from remake.resources import RESOURCES
from remake.screens.replay.film.camera import frame_count, frames_of
from remake.screens.replay.film.shots import Film
from remake.toolbox.graphics.colours import Pixels, unpack
from remake.toolbox.graphics.geometry import SCREEN

_RATE = 30  # frames a second
_SOUND_RATE, _TRACK_RATE = 22_050, 44_100  # samples a second, in the sounds' files and in the video
_VOLUME = 0.7  # leaves room for sounds that overlap
_BT_709 = 1  # FFmpeg's number for the colour matrix, the primaries and the transfer curve alike


def write_video(film: Film, file: BinaryIO) -> Iterator[float]:
    """Yields the part that is done."""
    with TemporaryDirectory() as folder:  # moving the index to the front, for streaming, needs a file with a name
        path = Path(folder) / "film.mp4"
        yield from _encode(film, path)
        with path.open("rb") as video:
            shutil.copyfileobj(video, file)


def _encode(film: Film, path: Path) -> Iterator[float]:
    count, samples = frame_count(film, _RATE), _SOUND_RATE // _RATE
    track = np.zeros((count, samples), np.float32)  # a row for each frame

    def mix_in(name: str, second: float) -> None:
        sound = _sound(name)
        rest = track.reshape(-1)[round(second * _SOUND_RATE) :][: len(sound)]
        rest += sound[: len(rest)]

    with av.open(str(path), "w", options={"movflags": "faststart"}) as container:
        pictures = container.add_stream("libx264", _RATE, {"preset": "veryfast", "crf": "20"})
        pictures.width, pictures.height, pictures.pix_fmt = 2 * SCREEN.width, 2 * SCREEN.height, "yuv420p"
        pictures.colorspace = pictures.color_primaries = pictures.color_trc = _BT_709
        sounds = container.add_stream("aac", _TRACK_RATE, layout="stereo")
        shown = None
        for number, pixels in enumerate(frames_of(film, _RATE, mix_in)):
            if pixels is not shown:
                shown, frame = pixels, av.VideoFrame.from_ndarray(_doubled(pixels), format="yuv420p")
            frame.pts, frame.time_base = number, Fraction(1, _RATE)
            container.mux(pictures.encode(frame))
            if number:  # a frame's sounds are all known only once the next frame is made
                container.mux(sounds.encode(_audio_frame(track, number - 1)))
            yield number / count
        container.mux(sounds.encode(_audio_frame(track, count - 1)))
        container.mux([*pictures.encode(), *sounds.encode()])


def _audio_frame(track: NDArray[np.float32], number: int) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(track[np.newaxis, number].clip(-1, 1), format="flt", layout="mono")
    frame.sample_rate, frame.time_base, frame.pts = _SOUND_RATE, Fraction(1, _SOUND_RATE), number * track.shape[1]
    return frame


@cache
def _sound(name: str) -> NDArray[np.float32]:
    with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
        levels = np.frombuffer(file.readframes(file.getnframes()), np.uint8)
    return (levels.astype(np.float32) - 128) * np.float32(_VOLUME / 128)


def _doubled(pixels: Pixels) -> NDArray[np.uint8]:
    """The planes of a YUV 4:2:0 picture of twice the size. Its colour planes are half that, so no colour is blurred."""
    light, blue, red = (table[pixels] for table in _colour_tables())
    large = light.repeat(2, axis=0).repeat(2, axis=1)
    return np.concatenate([large, *(plane.reshape(-1, large.shape[1]) for plane in (blue, red))])


@cache
def _colour_tables() -> NDArray[np.uint8]:
    """Y, Cb and Cr by BT.709, for every RGB565 colour."""
    red, green, blue = unpack(np.arange(1 << 16, dtype=np.uint16)).T / 255
    light = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    planes = 16 + 219 * light, 128 + 224 * (blue - light) / 1.8556, 128 + 224 * (red - light) / 1.5748
    return np.stack(planes).round().astype(np.uint8)
