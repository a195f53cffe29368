"""The last line of defence: if something unforeseen goes wrong, the game is saved and a bomb alert says where."""

import contextlib
import traceback
from collections.abc import Iterator
from pathlib import Path

from remake.app.application import App
from remake.screens.services.services import Grant
from remake.storage.log import log_error
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.events import Event
from remake.toolbox.graphics.colours import mac
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.panel import Screen
from remake.toolbox.windows.window import Answer, Window

# In a Macintosh's terms. Python's own are for the log.
_MAC_ERRORS: dict[type, str] = {ZeroDivisionError: "divide by zero", MemoryError: "out of memory"}


class _BareDesktop(Screen):
    """The grey pattern that was left when a program had gone."""

    def draw(self, surface: Surface) -> None:
        surface.fill(self.bounds, mac(0x999999))
        surface.pixels[::2, ::2] = surface.pixels[1::2, 1::2] = mac(0x666666)


class CrashHandler:
    """Runs an App, and catches what it raises. Where the player has no files to look at, there is no `log`."""

    def __init__(self, app: App, log: Path | None) -> None:
        self.app, self.desktop, self._log = app, app.desktop, log
        self._bomb: Window | None = None

    @property
    def finished(self) -> bool:
        return self.app.finished

    def handle(self, event: Event) -> None:
        with self._guarded():
            self.app.handle(event)

    def tick(self) -> None:
        with self._guarded():
            self.app.tick()

    def frame(self) -> Surface | None:
        with self._guarded():
            return self.app.frame()
        return None

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if self._bomb in self.desktop.windows:
                raise  # not even the alert works
            self._explode(error)

    def _explode(self, error: Exception) -> None:
        text = f"Sorry, a system error occurred.\n“Eternity”  {_MAC_ERRORS.get(type(error), 'error type 11')}"
        if (session := self.app.navigation.session) and (recorder := session.recorder):
            where = f" in {recorder.path}" if self._log else "."
            if not recorder.record():
                text += "\n\nYour game could not be saved."
            elif recorder.path.exists():  # a game in which nothing has happened has no file
                text += f"\n\nYour game is saved{where}"
        if self._log is None:
            traceback.print_exception(error)
        elif log_error(self._log, error):
            text += f"\n\nThe details are in {self._log}"
        for window in list(self.desktop.windows):
            window.on_close = None
            window.close()
        self.desktop.show(_BareDesktop())
        choices = [Answer("Restart", self.app.navigation.main_menu, "To go back to the main menu, click here.")]
        if self.app.services.may(Grant.QUIT):
            choices.append(Answer("Quit", self.app.navigation.quit))
        self._bomb = alert(self.desktop, Icon.BOMB, text, *choices)
