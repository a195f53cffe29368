"""Turning pyglet's mouse events into the application's."""

from collections.abc import Callable

from pyglet.window import key, mouse

from remake.hosts.desktop.systems.native_window import NativeWindow
from remake.hosts.desktop.viewport import screen_point
from remake.toolbox.events import Event, MouseDown, MouseLeft, MouseMoved, MouseUp, Scrolled
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect


class Mouse:
    """A one-button mouse. Over the picture the application draws the cursor, and elsewhere the system does."""

    def __init__(self, native: NativeWindow, picture: Callable[[], Rect], send: Callable[[Event], None]) -> None:
        self._native, self._picture, self._send = native, picture, send
        self._at: Point | None = None  # where the application believes it to be
        self._pressed = False
        self._cursor_hidden = False
        self._part_scrolled = 0.0

    def on_mouse_motion(self, x: float, y: float, *_: float) -> None:
        self._move_to(screen_point(self._picture(), int(x), self._native.pointer_row(y)))

    on_mouse_enter = on_mouse_drag = on_mouse_motion

    def on_mouse_leave(self, *_: float) -> None:
        if not self._pressed:
            self._move_to(None)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y)
        if button == mouse.LEFT and self._at:
            self._pressed = True
            self._send(MouseDown(self._at, shift=bool(modifiers & key.MOD_SHIFT)))

    def on_mouse_release(self, x: float, y: float, button: int, _modifiers: int) -> None:
        self.on_mouse_motion(x, y)
        if button == mouse.LEFT and self._pressed and self._at:
            self._pressed = False
            self._send(MouseUp(self._at))
            self._move_to(self._at)

    def on_mouse_scroll(self, x: float, y: float, _across: float, along: float) -> None:
        self.on_mouse_motion(x, y)
        self._part_scrolled += along * self._native.ROWS_PER_SCROLL  # a touchpad sends fractions
        rows = int(self._part_scrolled)
        self._part_scrolled -= rows
        if rows and self._at:
            self._send(Scrolled(self._at, rows))

    def on_deactivate(self) -> None:
        self._pressed = False

    def _move_to(self, point: Point | None) -> None:
        over_picture = point is not None and SCREEN.contains(point)
        if over_picture != self._cursor_hidden:
            self._cursor_hidden = over_picture
            self._native.set_mouse_visible(not over_picture)
        at = point if over_picture or self._pressed else None
        if at != self._at:
            self._at = at
            self._send(MouseMoved(at) if at else MouseLeft())
