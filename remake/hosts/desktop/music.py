"""Playing one piece of music at a time."""

from typing import Any, NamedTuple

from remake.resources import RESOURCES

FOLDER = RESOURCES / "music"

_FADE = 12  # ticks; a piece that stopped dead would click


class _Request(NamedTuple):
    name: str | None
    volume: float
    loop: bool


class Music:
    def __init__(self) -> None:
        self._request = _Request(None, 0.0, False)
        self._player: Any = None
        self._fading: list[tuple[Any, float]] = []  # players, with the volume that each loses in a tick

    def play(self, name: str | None, volume: float, loop: bool) -> None:
        request = _Request(name, volume, loop)
        before, self._request = self._request, request
        if request.name != before.name:
            if self._player:
                self._fading.append((self._player, self._player.volume / _FADE))
            self._player = None
            if request.name:
                self._player = _start(request)
        if self._player and request != before:
            self._player.volume = request.volume
            if request.loop and request.volume == 0:
                self._player.pause()  # so that silence costs nothing
            else:
                self._player.play()

    def tick(self) -> None:
        fading, self._fading = self._fading, []
        for player, step in fading:
            if player.volume > step:
                player.volume -= step
                self._fading.append((player, step))
            else:
                release(player)

    def close(self) -> None:
        self.play(None, 0.0, loop=False)
        while self._fading:
            self._fading.pop()[0].delete()


def _start(request: _Request) -> Any:
    from pyglet.media import Player  # importing this opens the sound device
    from pyglet.media.codecs.wave import WaveSource

    source = WaveSource(FOLDER / f"{request.name}.wav")
    read = source.get_audio_data

    def read_endlessly(size: int) -> Any:
        if data := read(size):
            return data
        source.seek(0)
        return read(size)

    if request.loop:  # pyglet's own looping stops the player at the end, and leaves a gap
        source.get_audio_data = read_endlessly
    player = Player()
    player.volume = request.volume
    player.queue(source)
    player.play()
    # For the sake of films, pyglet skips or holds samples whenever the device's clock strays from its own.
    player._audio_player.get_audio_time_diff = lambda _: (0, False)
    return player


def release(player: Any) -> None:
    player.next_source()  # this gives back the buffers still to be played, which `delete` alone would leak
    player.delete()
