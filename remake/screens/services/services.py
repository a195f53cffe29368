"""What every screen can use."""

from collections.abc import Callable
from enum import Flag, auto

from remake.screens.services.music import Music
from remake.screens.services.pause import Pause
from remake.screens.services.world import MovingWorld
from remake.session.games import Games
from remake.storage.library import Library
from remake.storage.preferences import PreferenceStore
from remake.toolbox.desktop import Desktop
from remake.toolbox.machine import Machine


class Grant(Flag):
    """What an application may do that not every computer can."""

    NOTHING = 0
    HOSTING = auto()
    FILMS = auto()
    QUIT = auto()


EVERYTHING = Grant.HOSTING | Grant.FILMS | Grant.QUIT


class Services:
    """With a library come the main menu, new games, and the user's files and clipboard. A guest is given none."""

    def __init__(
        self,
        machine: Machine,
        preferences: PreferenceStore,
        library: Library | None = None,
        grants: Grant = Grant.NOTHING,
        download: Callable[[str, str], object] | None = None,  # hands a file's name and text to a guest
        site: str = "",  # the website's own address, where this runs in it
    ) -> None:
        self.machine, self.preferences, self.download, self._grants = machine, preferences, download, grants
        self.site = site
        self._games = Games(library) if library else None
        self.desktop = Desktop(machine, self._beep)
        self.pause = Pause(self.desktop.pointer)
        self.music = Music(machine, preferences)
        self.world = MovingWorld(self.desktop, preferences, self.pause)

    def may(self, grant: Grant) -> bool:
        return grant in self._grants

    @property
    def has_library(self) -> bool:
        return self._games is not None

    @property
    def games(self) -> Games:
        assert self._games is not None, "this application has no library"
        return self._games

    @property
    def library(self) -> Library:
        return self.games.library

    @property
    def is_at_rest(self) -> bool:
        """Whether an alert that nobody asked for would now interrupt no fade, menu or dialog."""
        return self.desktop.settled and not (self.desktop.is_modal or self.desktop.menu_is_open)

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
