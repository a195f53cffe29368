"""Playing the sound resources. Nothing that goes wrong with sound ever stops the game."""

import contextlib
import ctypes
import io
import os
import sys
import threading
import time
import wave
from collections import deque
from functools import cache
from typing import Any

from remake.hosts.desktop.music import Music, release
from remake.resources import RESOURCES

_SHORTEST = 1  # seconds; pyglet's PulseAudio driver drops short sounds, so they are padded with silence
_SILENCE = b"\x80"  # the sounds are 8-bit mono
_MOST_VOICES = 64
_IGNORE_ALSA = ctypes.CFUNCTYPE(None)(lambda: None)


class Speaker:
    def __init__(self) -> None:
        self._media: Any = None  # pyglet.media, once it has found a device
        self._opener = threading.Thread(target=self._open, daemon=True)
        self._waiting: deque[tuple[str, float]] = deque(maxlen=2)  # asked for while the device was opening
        self._voices: deque[tuple[float, Any]] = deque()  # players, with the times at which they are done
        self._music: Music | None = None
        self._wanted_music: tuple[str | None, float, bool] = None, 0.0, False

    def switch_on(self) -> None:
        """Opening the device takes as long as the rest of the launch, so it is done on the side."""
        if sys.platform == "win32":
            self._open()  # COM is set up for the main thread alone
        else:
            self._opener.start()

    def play(self, name: str, volume: float) -> None:
        if volume > 0:
            self._waiting.append((name, volume))
            self._update()

    def play_music(self, name: str | None, volume: float, loop: bool) -> None:
        self._wanted_music = name, volume, loop
        if self._music:
            with contextlib.suppress(Exception):
                self._music.play(name, volume, loop)

    def tick(self) -> None:
        if self._music:
            self.play_music(*self._wanted_music)  # it may have been asked for while the device was opening
            with contextlib.suppress(Exception):
                self._music.tick()
        self._update()

    def _update(self) -> None:
        """Start the sounds that wait, and free the voices that have finished."""
        with contextlib.suppress(Exception):  # each driver has its own kinds, for an unplugged device and the like
            while self._voices and (len(self._voices) > _MOST_VOICES or self._voices[0][0] < time.monotonic()):
                release(self._voices.popleft()[1])
            while self._media and self._waiting:
                self._start(*self._waiting.popleft())

    def close(self) -> None:
        if self._opener.is_alive():
            self._opener.join(timeout=2)
        if self._music:
            with contextlib.suppress(Exception):
                self._music.close()
        while self._voices:
            with contextlib.suppress(Exception):
                self._voices.pop()[1].delete()

    def _open(self) -> None:
        os.environ.setdefault("ALSOFT_CONF", str(RESOURCES / "openal.conf"))
        _hush_libraries()
        with contextlib.suppress(Exception):
            from pyglet import media
            from pyglet.media.drivers.silent.adaptation import SilentDriver

            if not isinstance(media.get_audio_driver(), SilentDriver):
                self._media, self._music = media, Music()

    def _start(self, name: str, volume: float) -> None:
        source = _source(name)
        player = self._media.Player()
        player.volume = volume
        player.queue(source)
        player.play()
        self._voices.append((time.monotonic() + source.duration + _SHORTEST, player))


@cache
def _source(name: str) -> Any:
    from pyglet.media import load
    from pyglet.media.codecs.wave import WaveDecoder

    file, padded = RESOURCES / "sounds" / f"{name}.wav", io.BytesIO()
    with wave.open(str(file)) as sound, wave.open(padded, "wb") as copy:
        copy.setparams(sound.getparams())
        copy.writeframes(sound.readframes(sound.getnframes()).ljust(_SHORTEST * sound.getframerate(), _SILENCE))
    padded.seek(0)
    return load(file.name, padded, streaming=False, decoder=WaveDecoder())


def _hush_libraries() -> None:
    """With no device, OpenAL and ALSA would fill the terminal with complaints."""
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    with contextlib.suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE_ALSA)
