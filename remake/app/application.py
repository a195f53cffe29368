"""The application, the owner's and a guest's alike: it puts the parts together, and takes the host's events and ticks.

What it offers follows from what its `Services` grant. `owner` and `guest` make the two kinds.
"""

from collections.abc import Callable
from pathlib import Path

from remake.app.company import Company
from remake.app.dialogs import Dialogs
from remake.app.display import Display, LaunchOptions
from remake.app.garbage import GarbageCollector
from remake.app.main_menu import main_menu
from remake.app.menus import Menus
from remake.app.navigation import Navigation
from remake.app.preference_alerts import PreferenceAlerts
from remake.app.screen_changer import ScreenChanger
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.music import TITLE
from remake.screens.services.services import Grant, Services
from remake.storage.folders import BACKUP_SUFFIX
from remake.toolbox.appearance.current import use_appearance
from remake.toolbox.events import (
    CapsLock,
    Event,
    FullScreenChanged,
    Key,
    KeyDown,
    MonitorsChanged,
    OpenRequested,
    QuitRequested,
)
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.panel import Screen


class App:
    def __init__(self, services: Services, company: Company, options: LaunchOptions) -> None:
        self.services, self.company, self.desktop = services, company, services.desktop
        self.display = Display(self.desktop, services.machine, services.preferences, options)
        self._garbage = GarbageCollector()
        self._changer = ScreenChanger(services, self._garbage, lambda screen: self._menus.for_screen(screen))
        self.navigation = Navigation(services, company, self._changer, self._main_menu)
        self.dialogs = Dialogs(services, self.navigation, company)
        self._menus: Menus = Menus(services, self.navigation, self.dialogs, self.display, company)
        self._preference_alerts = PreferenceAlerts(self.desktop, services.preferences)
        self._dropped: Path | None = None

    def launch(self, then: Callable[[], object] | None = None) -> None:
        """Show the main menu, or go straight on to `then`. With no library there is no main menu."""
        if self.services.has_library:
            use_appearance(self.services.preferences.current.appearance)  # it holds for the whole process
            self._changer.show(self._main_menu(splash=True))
            self._changer.fade_in()

        def arrive() -> None:
            if then:
                with self._changer.without_fades():
                    then()
            self._preference_alerts.report_file()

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
            case FullScreenChanged(on):
                self.display.fullscreen = on
            case OpenRequested(path):
                self._dropped = path if self.services.has_library else None
                return
            case QuitRequested():
                self.navigation.quit()
            # A dialog greys the menus, but must not trap anyone in the program or in full screen.
            case KeyDown("q", command=True, repeat=False) if self.desktop.is_modal and self.services.may(Grant.QUIT):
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
        self.services.world.tick()  # first, so that no computer thinks in a tick that has the world to draw
        self.desktop.tick()
        self.services.music.tick()
        self.company.tick()
        self.navigation.tick()
        if self.services.is_at_rest:  # so these wait for any dialog, such as the first launch's about monitors
            self._preference_alerts.report_unsaved()
            self._open_dropped_file()
        screen = self.desktop.screen
        self.services.machine.keep_awake(isinstance(screen, GameScreen) and screen.plays_by_itself)

    def frame(self) -> Surface | None:
        surface = self.desktop.frame()
        self._garbage.after_frame(changed=surface is not None)
        return surface

    def _open_dropped_file(self) -> None:
        if self._dropped:
            path, self._dropped = self._dropped, None
            is_backup = path.suffix.lower() == BACKUP_SUFFIX
            (self.dialogs.restore_from if is_backup else self.navigation.documents.open_path)(path)

    def _main_menu(self, splash: bool = False) -> Screen:
        self.services.music.play(TITLE)
        return main_menu(self.services, self.navigation, self.dialogs, splash=splash)
