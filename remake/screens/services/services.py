"""What every screen can use."""

from remake.screens.services.pause import Pause
from remake.storage.library import Library
from remake.storage.preferences import Home, PreferenceFile
from remake.toolbox.desktop import Desktop
from remake.toolbox.machine import Machine


class Services:
    def __init__(self, machine: Machine, home: Home) -> None:
        self.machine = machine
        self.desktop = Desktop(machine, self._beep)
        self.preferences = PreferenceFile(home.preferences)
        self.library = Library(home.games)
        self.pause = Pause()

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
