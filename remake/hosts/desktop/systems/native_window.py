"""A pyglet window, with what the host needs of every system."""

import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pyglet
from PIL import Image
from pyglet import gl
from pyglet.window import Window, key

from remake.hosts.desktop.monitors import display
from remake.toolbox.graphics.geometry import Rect

TITLE = "Eternity"

Step = Callable[[], float | None]  # does what is due; returns the seconds it can wait, or None to stop
Quit = Callable[[], bool]  # has the application save and end before it returns; says whether it agreed to end


class Keystroke(NamedTuple):
    us_key: str  # as in KeyDown; "" under AltGr, which makes any key a different one
    repeat: bool


class NativeWindow(Window):  # type: ignore[misc]
    """Rectangles are in the desktop's units, from its top left. No method changes the video mode.

    pyglet's own full screen is not used: it often picks the wrong monitor, and it makes the window anew.
    """

    COMMAND: int = key.MOD_CTRL
    ROWS_PER_SCROLL = -3

    headroom = 60  # what a title bar and a panel take of a monitor's height
    _visible: bool
    _takes_drops = True  # through pyglet
    _timer_interval: float | None = None

    def __init__(self, width: int, height: int) -> None:
        screen = display().get_screens()[0]
        config = screen.get_best_config(gl.Config(double_buffer=True, buffer_size=24, major_version=3, minor_version=3))
        context = config.create_context(None)  # it shares nothing, so closing it frees everything
        graphics = {"screen": screen, "config": config, "context": context}
        super().__init__(width, height, TITLE, resizable=True, visible=False, file_drops=self._takes_drops, **graphics)

    def show_framed(self, rect: Rect) -> None:
        """Be an ordinary window, with its content here."""
        raise NotImplementedError

    def show_full(self, monitor: Rect) -> None:
        raise NotImplementedError

    def show_floating(self, rect: Rect) -> None:
        """Lie above everything, with no frame, and never take the keyboard. There is no way back from this.

        The window must have been made at this size: an X11 window manager may still be about to apply that one.
        """
        raise NotImplementedError

    def caps_lock(self) -> bool:
        raise NotImplementedError

    def keystroke(self) -> Keystroke:
        """The key whose press or text is being dispatched."""
        raise NotImplementedError

    def command_character(self, symbol: int) -> str:
        """The character of a key that has just been pressed with Command, or "" if it has none.

        On a layout with no Latin letters, it is the one that a US keyboard has there.
        """
        raise NotImplementedError

    def keep_awake(self, awake: bool) -> None:
        """Hold the screen saver off, or stop. This has to be said again every few seconds."""
        raise NotImplementedError

    def monitors_may_have_changed(self) -> bool:
        """Since the last call."""
        return True

    def step_aside(self) -> None:
        """Leave the monitor to other applications until the player comes back."""
        self.minimize()

    def content_rect(self) -> Rect:
        return Rect.sized(*self.get_location(), *self.get_size())

    def density(self, monitor: Rect) -> int:
        """The pixels across each of the desktop's units."""
        return 1

    def pointer_row(self, y: float) -> int:
        """The row of pixels, from the top, that pyglet means by a pointer's `y`."""
        return int(self.get_framebuffer_size()[1] - 1 - y)

    def set_icons(self, icons: Sequence[Image.Image]) -> None:
        self.set_icon(*(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width) for icon in icons))

    def run(self, step: Step, quit_at_once: Quit) -> None:
        """Run the system's event loop, calling `step` whenever it wakes.

        `quit_at_once` is for a log-out or a shutdown, after which there may be no further step.
        """
        loop = pyglet.app.event_loop
        failures: list[Exception] = []
        stepping = threading.Lock()

        def idle() -> float:
            if failures or not stepping.acquire(blocking=False):  # on macOS, closing a cover runs our own timer
                return 0
            wait = None
            try:
                pyglet.clock.tick()  # the sound drivers depend on it
                wait = step()
            except Exception as error:  # it cannot travel up through a loop of the system's
                failures.append(error)
            finally:
                stepping.release()
            if wait is None:
                loop.exit()
            return wait or 0

        loop.idle = idle
        loop.run(self._timer_interval)
        if failures:
            raise failures[0]

    def make_current(self) -> None:
        if gl.current_context is not self.context:
            self.switch_to()

    # pyglet's own drawing, and its closing on Escape, are switched off.

    def draw(self, dt: float) -> None:
        pass

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        pass

    def on_close(self) -> None:
        pass

    def _create_projection(self) -> None:
        pass

    def _on_internal_resize(self, *_: float) -> None:
        self.dispatch_event("on_expose")

    _on_internal_scale = _on_internal_resize
