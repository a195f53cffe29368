"""What every screen can use."""

from remake.screens.services.music import Music
from remake.screens.services.pause import Pause
from remake.screens.services.world import MovingWorld
from remake.storage.library import Library
from remake.storage.preferences import PreferenceStore
from remake.toolbox.desktop import Desktop
from remake.toolbox.machine import Machine


class Services:
    """A guest's have no library, and preferences that are kept nowhere."""

    def __init__(self, machine: Machine, preferences: PreferenceStore, library: Library | None = None) -> None:
        self.machine, self.preferences, self._library = machine, preferences, library
        self.desktop = Desktop(machine, self._beep)
        self.pause = Pause()
        self.music = Music(machine, preferences)
        self.world = MovingWorld(self.desktop, preferences, self.pause)

    @property
    def is_guest(self) -> bool:
        return self._library is None

    @property
    def library(self) -> Library:
        assert self._library is not None, "a guest has no library"
        return self._library

    @property
    def speed(self) -> float:
        """How many ticks of animation pass in one of the clock."""
        return self.preferences.current.speed.factor

    def play_sound(self, name: str) -> None:
        if loudness := self.preferences.current.loudness:
            self.machine.play_sound(name, loudness)

    def _beep(self) -> bool:
        self.play_sound("beep")
        return self.preferences.current.loudness > 0
