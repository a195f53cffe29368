"""The Machine that is a real computer, and the loop that runs an application on it."""

import contextlib
import signal
import sys
import time
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image

from remake.hosts.desktop.game_window import GameWindow
from remake.hosts.desktop.keyboard import Keyboard
from remake.hosts.desktop.monitors import attached_monitors
from remake.hosts.desktop.mouse import Mouse
from remake.hosts.desktop.speaker import Speaker
from remake.hosts.desktop.systems import new_window
from remake.hosts.desktop.systems.native_window import NativeWindow
from remake.hosts.desktop.viewport import window_rect
from remake.hosts.ticker import Ticker
from remake.resources import RESOURCES
from remake.toolbox.events import Event, Focus, MonitorsChanged, OpenRequested, QuitRequested
from remake.toolbox.machine import Application, Monitor, Scaling

_CAPS_LOCK_INTERVAL = 6  # ticks between looks
_MONITORS_INTERVAL = 30
_LAUNCHED = 3  # the tick by which the first frame is up, and slower things can start
_HANG_UP = signal.Signals["SIGBREAK" if sys.platform == "win32" else "SIGHUP"]


class Host:
    def __init__(self, monitors: Sequence[Monitor], *, scale: int | None, mute: bool) -> None:
        # Events wait here for the loop, so the application is never entered from inside a call that it made.
        self._events: deque[Event] = deque()
        # Made at its likely size, because Mesa's first frame after a change of size is slow.
        likely = window_rect(
            max(monitors, key=lambda each: each.is_main).bounds, scale, NativeWindow.headroom, density=1
        )
        self._native = new_window(likely.width, likely.height)
        self._window = GameWindow(self._native, monitors, scale)
        self._keyboard = Keyboard(self._native, self._events.append)
        self._mouse = Mouse(self._native, self._window.picture, self._events.append)
        self._speaker = Speaker()
        self._mute = mute
        self._awake = False
        self._ticker = Ticker(time.perf_counter())
        self._ticks = 0
        for listener in (self, self._window, self._keyboard, self._mouse):
            self._native.push_handlers(listener)

    def play_sound(self, name: str, volume: float) -> None:
        self._speaker.play(name, volume)

    def play_music(self, name: str | None, volume: float, loop: bool = True) -> None:
        self._speaker.play_music(name, volume, loop)

    def keep_awake(self, awake: bool) -> None:
        self._awake = awake

    def tick_promptly(self) -> None:
        self._ticker.wake()

    def read_clipboard(self) -> str:
        return str(self._native.get_clipboard_text())

    def write_clipboard(self, text: str) -> None:
        self._native.set_clipboard_text(text)

    def monitors(self) -> Sequence[Monitor]:
        return self._window.monitors

    def show_on(self, monitor: Monitor, *, fullscreen: bool) -> None:
        self._window.go_to(monitor, fullscreen=fullscreen)

    def label_monitors(self, shown: bool) -> None:
        self._window.labelled = shown

    def set_scaling(self, scaling: Scaling) -> None:
        self._window.set_scaling(scaling)

    def run(self, application: Application) -> None:
        """Run it until it has finished, and then close the window. After Ctrl-C, this raises KeyboardInterrupt."""
        ticker = self._ticker = Ticker(time.perf_counter())

        def step() -> float | None:
            ticks = ticker.ticks_due(time.perf_counter())
            if self._events:
                ticker.wake()
            self._deliver(application)
            for _ in range(ticks):
                self._tick(application)
            if application.finished:
                return None
            if ticks and self._window.present(application.frame()):
                ticker.wake()
            return ticker.wait(time.perf_counter())

        def quit_at_once() -> bool:
            self.on_close()
            self._deliver(application)
            return application.finished

        with self._quitting_on_signals(), contextlib.closing(self._speaker), contextlib.closing(self._window):
            self._native.run(step, quit_at_once)

    def on_activate(self) -> None:
        self._events.append(Focus(active=True))

    def on_deactivate(self) -> None:
        self._events.append(Focus(active=False))

    def on_close(self) -> None:
        self._events.append(QuitRequested())

    def on_file_drop(self, _x: float, _y: float, paths: Sequence[str]) -> None:
        if paths:
            self._events.append(OpenRequested(Path(paths[0])))

    def _deliver(self, application: Application) -> None:
        while self._events and not application.finished:
            application.handle(self._events.popleft())

    def _tick(self, application: Application) -> None:
        if self._ticks % _CAPS_LOCK_INTERVAL == 0:
            self._keyboard.poll_caps_lock()
        if self._ticks % _MONITORS_INTERVAL == _LAUNCHED:
            self._poll_monitors()
            self._native.keep_awake(self._awake and not self._window.hidden)
        if self._ticks == _LAUNCHED:
            self._finish_launching()
        self._ticks += 1
        self._speaker.tick()
        self._keyboard.tick()
        self._window.tick()
        self._deliver(application)
        if not application.finished:
            application.tick()

    def _poll_monitors(self) -> None:
        if self._native.monitors_may_have_changed():
            monitors = attached_monitors()
            if monitors and monitors != self._window.monitors:  # with none at all, there is nowhere better to go
                self._window.monitors = monitors
                self._events.append(MonitorsChanged())

    def _finish_launching(self) -> None:
        if icons := [_read_icon(path) for path in sorted((RESOURCES / "pictures").glob("icon-*.png"))]:
            self._native.set_icons(icons)
        if not self._mute:
            self._speaker.switch_on()

    @contextlib.contextmanager
    def _quitting_on_signals(self) -> Iterator[None]:
        received: list[int] = []

        def ask_to_quit(number: int, _frame: object) -> None:
            received.append(number)
            self.on_close()

        heeded = [signal.SIGINT, signal.SIGTERM]
        if signal.getsignal(_HANG_UP) != signal.SIG_IGN:  # as it is under nohup
            heeded.append(_HANG_UP)
        before = {each: signal.signal(each, ask_to_quit) for each in heeded}
        try:
            yield
        finally:
            for each, handler in before.items():
                signal.signal(each, handler)
        if signal.SIGINT in received:
            raise KeyboardInterrupt


def _read_icon(path: Path) -> Image.Image:
    with Image.open(path, formats=["PNG"]) as image:
        return image.convert("RGBA")
