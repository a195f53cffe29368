"""Which monitor the game is on, whether it fills it, and when the player is asked."""

from collections.abc import Callable
from dataclasses import asdict, dataclass

from remake.screens.services.monitors import find_again
from remake.storage.preferences import PreferenceStore
from remake.toolbox.desktop import Desktop
from remake.toolbox.machine import Machine, Monitor, Scaling


@dataclass(frozen=True)
class LaunchOptions:
    """From the command line. They hold for this launch, and are never saved."""

    monitor: int | None = None  # its number
    fullscreen: bool | None = None


class Display:
    def __init__(
        self, desktop: Desktop, machine: Machine, preferences: PreferenceStore, options: LaunchOptions
    ) -> None:
        self._desktop, self._machine, self._preferences = desktop, machine, preferences
        saved = preferences.current
        chosen = Monitor(**asdict(saved.monitor)) if saved.monitor else None
        # The monitor that the player wants, which need not be plugged in.
        self._wanted = next((each for each in machine.monitors() if each.number == options.monitor), chosen)
        self._must_ask = saved.monitor is None and options == LaunchOptions() and len(machine.monitors()) > 1
        self.fullscreen = saved.fullscreen and not self._must_ask if options.fullscreen is None else options.fullscreen

    @property
    def monitor(self) -> Monitor:
        return find_again(self._wanted, self._machine.monitors())

    def launch(self, then: Callable[[], object]) -> None:
        """Show the game, ask which monitor to use if that is not known, and go on."""
        self._machine.set_scaling(Scaling(self._preferences.current.scaling))
        self._show()
        if self._must_ask:
            self.choose_monitor(then)
        else:
            then()

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        self._preferences.change(fullscreen=self.fullscreen)
        self._show()

    def choose_monitor(self, then: Callable[[], object] = lambda: None) -> None:
        from remake.screens.dialogs.monitor_chooser import MonitorChooser  # most launches never need it

        def chosen(monitor: Monitor, fullscreen: bool) -> None:
            self._wanted, self.fullscreen = monitor, fullscreen
            self._preferences.change(monitor=monitor, fullscreen=fullscreen)
            self._show()
            then()

        self._desktop.open(MonitorChooser(self._machine, self.monitor, chosen, then))

    def monitors_changed(self) -> None:
        self._show()

    def _show(self) -> None:
        self._machine.show_on(self.monitor, fullscreen=self.fullscreen)
