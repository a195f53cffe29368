"""The owner's application: it puts the parts together, and takes the host's events and ticks."""

from collections.abc import Callable
from pathlib import Path

from remake.app.dialogs import Dialogs
from remake.app.display import Display, LaunchOptions
from remake.app.friends.owner import Friends
from remake.app.garbage import GarbageCollector
from remake.app.main_menu import main_menu
from remake.app.menus import Menus
from remake.app.navigation import Navigation
from remake.app.preferences_alert import report_damaged_preferences
from remake.app.screen_changer import ScreenChanger
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.music import TITLE
from remake.screens.services.services import Services
from remake.storage.folders import Home
from remake.storage.library import Library
from remake.storage.preferences import PreferenceFile
from remake.toolbox.appearance.current import use_appearance
from remake.toolbox.events import CapsLock, Event, Key, KeyDown, MonitorsChanged, OpenRequested, QuitRequested
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.machine import Machine
from remake.toolbox.remote import OpenServer, no_network
from remake.toolbox.windows.panel import Screen


class App:
    def __init__(
        self, machine: Machine, home: Home, options: LaunchOptions, open_server: OpenServer = no_network
    ) -> None:
        self._preference_file = PreferenceFile(home.preferences)
        self.services = Services(machine, self._preference_file, Library(home.games))
        self.desktop = self.services.desktop
        self.display = Display(self.desktop, machine, self.services.preferences, options)
        self._garbage = GarbageCollector()
        self._changer = ScreenChanger(self.services, self._garbage)
        self.friends = Friends(self.services, home, open_server)
        self.navigation = Navigation(self.services, self._changer, self._main_menu, self.friends)
        self.dialogs = Dialogs(self.services, self.navigation)
        self._changer.menus_for = Menus(self.services, self.navigation, self.dialogs, self.display).for_screen
        self._dropped: Path | None = None

    def launch(self, then: Callable[[], object] | None = None) -> None:
        """Show the main menu, or go straight on to `then`."""
        use_appearance(self.services.preferences.current.appearance)
        self._changer.show(self._main_menu(splash=True))
        self._changer.fade_in()

        def arrive() -> None:
            if then:
                with self._changer.without_fades():
                    then()
            if self._preference_file.problem:
                report_damaged_preferences(self.desktop, self._preference_file)

        self.display.launch(arrive)

    @property
    def finished(self) -> bool:
        return self.navigation.has_quit

    def handle(self, event: Event) -> None:
        self.services.music.handle(event)
        self.services.world.handle(event)
        match event:
            case CapsLock(on):
                self.services.pause.by_caps_lock = on
            case MonitorsChanged():
                self.display.monitors_changed()
            case OpenRequested(path):
                self._dropped = path
                return
            case QuitRequested():
                self.navigation.quit()
            # A dialog greys the menus, but must not trap anyone in the program or in full screen.
            case KeyDown("q", command=True, repeat=False) if self.desktop.is_modal:
                self.navigation.quit()
                return
            case KeyDown("f", command=True, repeat=False) if self.desktop.is_modal:
                self.display.toggle_fullscreen()
                return
            case KeyDown(Key.RETURN, option=True, repeat=False):
                self.display.toggle_fullscreen()
                return
        self.desktop.handle(event)

    def tick(self) -> None:
        self.desktop.sticky_menus = self.services.preferences.current.sticky_menus
        self.friends.tick()
        self.services.world.tick()  # first, so that no computer thinks in a tick that has the world to draw
        self.desktop.tick()
        self.services.music.tick()
        self.navigation.tick()
        self._open_dropped_file()
        screen = self.desktop.screen
        self.services.machine.keep_awake(isinstance(screen, GameScreen) and screen.plays_by_itself)

    def frame(self) -> Surface | None:
        surface = self.desktop.frame()
        self._garbage.after_frame(changed=surface is not None)
        return surface

    def _open_dropped_file(self) -> None:
        """It waits for any dialog, such as the first launch's question about monitors, to be answered."""
        if self._dropped and self.desktop.settled and not (self.desktop.is_modal or self.desktop.menu_is_open):
            path, self._dropped = self._dropped, None
            self.navigation.documents.open_path(path)

    def _main_menu(self, splash: bool = False) -> Screen:
        self.services.music.play(TITLE)
        return main_menu(self.services, self.navigation, self.dialogs, splash=splash)
