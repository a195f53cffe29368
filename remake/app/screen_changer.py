"""Putting one screen in another's place, with its menus and a fade."""

import contextlib
from collections.abc import Callable, Iterator, Sequence

from remake.app.garbage import GarbageCollector
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.services import Services
from remake.toolbox.menus.menu import Menu
from remake.toolbox.windows.panel import Screen

_FADE_TICKS = 24


class ScreenChanger:
    def __init__(
        self, services: Services, garbage: GarbageCollector, menus_for: Callable[[Screen], Sequence[Menu]]
    ) -> None:
        self._desktop, self._pause, self._garbage = services.desktop, services.pause, garbage
        self._menus_for = menus_for
        self._fades = services.has_library  # a guest's screens cut, since a fade sends the whole picture many times

    def show(self, screen: Screen) -> None:
        self._pause.by_menu = False
        self._desktop.show(screen)
        self._desktop.menus = [*self._menus_for(screen), *(screen.menus() if isinstance(screen, GameScreen) else ())]

    def fade_in(self) -> None:
        self._desktop.fade_in(_FADE_TICKS)

    def fade_to(self, make: Callable[[], Screen]) -> None:
        """The new screen is made in the dark, where the time that it takes does not show."""

        def change() -> None:
            self._garbage.between_screens()
            self.show(make())

        if self._fades:
            self._desktop.fade(change, _FADE_TICKS)
        else:
            self.show(make())

    @contextlib.contextmanager
    def without_fades(self) -> Iterator[None]:
        before, self._fades = self._fades, False
        try:
            yield
        finally:
            self._fades = before
