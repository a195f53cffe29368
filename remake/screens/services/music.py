"""Which music plays: what the screen calls for, if the player wants it and is there to hear it."""

from collections.abc import Sequence
from typing import NamedTuple

from remake.storage.preferences import PreferenceStore
from remake.toolbox.events import Event, Focus
from remake.toolbox.machine import Machine

_FADE_TICKS = 30


class Piece(NamedTuple):
    name: str
    loops: bool
    wanted_with: tuple[str, ...]  # values of the preference


TITLE = Piece("title", loops=True, wanted_with=("title", "all"))
TABLE = Piece("table", loops=True, wanted_with=("all",))


class Music:
    def __init__(self, machine: Machine, preferences: PreferenceStore) -> None:
        self._machine, self._preferences = machine, preferences
        self._called_for: Piece | None = None
        self._playing: Piece | None = None
        self._level = 0  # of its fade
        self._in_front = True

    def play(self, piece: Piece) -> None:
        """After fading out whatever else plays. A piece that already plays goes on."""
        self._called_for = piece

    def celebrate(self, winners: Sequence[str]) -> None:
        """With the winner's motif. A shared win, or a player who wants no music, gets the plain fanfare."""
        motif = TITLE._replace(name=f"victory-{winners[0]}", loops=False) if len(winners) == 1 else None
        self._called_for = motif if motif and self._is_wanted(motif) else None
        self._start(self._called_for)
        if self._called_for is None and (loudness := self._preferences.current.loudness):
            self._machine.play_sound("victory", loudness)

    def handle(self, event: Event) -> None:
        if isinstance(event, Focus):
            self._in_front = event.active

    def tick(self) -> None:
        piece = self._called_for
        if piece and not self._is_wanted(piece):
            self._called_for, piece = piece if piece.loops else None, None  # a motif is not played late
        if piece == self._playing:
            self._level = min(self._level + 1, _FADE_TICKS)
        elif self._playing and self._level:
            self._level -= 1
        else:
            self._start(piece)
        if self._playing:
            volume = self._preferences.current.loudness * self._level / _FADE_TICKS
            self._machine.play_music(self._playing.name, volume, self._playing.loops)

    def _is_wanted(self, piece: Piece) -> bool:
        preferences = self._preferences.current
        return self._in_front and preferences.loudness > 0 and preferences.music in piece.wanted_with

    def _start(self, piece: Piece | None) -> None:
        self._machine.play_music(None, 0)
        self._playing, self._level = piece, _FADE_TICKS
