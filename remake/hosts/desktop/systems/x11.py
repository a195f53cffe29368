"""Linux and the BSDs, with X11 or XWayland."""

import contextlib
import ctypes
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from PIL import Image
from pyglet.gl import glx
from pyglet.libs.x11 import xlib, xrandr
from pyglet.window import key

from remake.hosts.desktop.monitors import display
from remake.hosts.desktop.systems.native_window import TITLE, Keystroke, NativeWindow, Quit, Step
from remake.hosts.desktop.systems.places import SCAN_CODE_OF_A, US_KEYS
from remake.hosts.desktop.systems.x11_clipboard import Clipboard
from remake.hosts.desktop.systems.x11_drops import DropTarget
from remake.hosts.desktop.systems.x11_properties import atom, read_property, send_message, write_property
from remake.hosts.desktop.systems.x11_screen_saver import ScreenSaver
from remake.toolbox.graphics.geometry import Rect

_CORE_KEYBOARD = 0x100
_LOCKED_MODIFIERS = 9  # the byte of XkbStateRec
_SCREEN_CRTC_AND_OUTPUT_CHANGES = 0b111
_FIRST_KEY_CODE = 8
_ALT_GR = xlib.Mod5Mask
_LAST_LATIN_SYMBOL = 0xFF
_TAB_KEY = 23


def _choose_best_config(connection: Any, screen: int, wishes: Any, count: Any) -> Any:
    """They come best first. pyglet takes that one, but only after reading hundreds, which slows the launch."""
    configs = _choose_configs(connection, screen, wishes, count)
    count._obj.value = min(count._obj.value, 1)
    return configs


_choose_configs, glx.glXChooseFBConfig = glx.glXChooseFBConfig, _choose_best_config


class X11Window(NativeWindow):
    _takes_drops = False

    def __init__(self, width: int, height: int) -> None:
        display()._enable_xsync = False  # or the window manager would wait for frames that we see no need to draw
        self._keys_down: dict[int, int] = {}  # key code: symbol, or 0 if pyglet has none
        self._keystroke = Keystroke("", repeat=False)
        self._group = 0  # which of the user's layouts is in use
        self._monitors_touched = False
        self._wants_focus = False
        super().__init__(width, height)
        self._root = self._get_root()
        self._clipboard = Clipboard(self._x_display, self._window)
        self._drops = DropTarget(self._x_display, self._window, partial(self.dispatch_event, "on_file_drop", 0, 0))
        self._screen_saver = ScreenSaver(self._x_display, TITLE)
        self._event_handlers |= {
            xlib.KeyPress: self._key_pressed,
            xlib.KeyRelease: self._key_released,
            xlib.FocusIn: self._focus_changed,
            xlib.FocusOut: self._focus_changed,
            xlib.MapNotify: self._appeared,
            xlib.SelectionRequest: self._clipboard.answer,
            xlib.SelectionNotify: self._drops.receive,
            xlib.ClientMessage: self._message_received,
        }
        self._view_event_handlers |= {
            xlib.KeyPress: self._key_pressed,
            xlib.KeyRelease: self._key_released,
            xlib.LeaveNotify: self._pointer_left,
        }
        self._managed = bool(read_property(self._x_display, self._root, "_NET_SUPPORTING_WM_CHECK")[1])
        if not self._managed:
            self.headroom = 0

    def show_framed(self, rect: Rect) -> None:
        self._set_full(False)
        self._move(rect)
        self._show()

    def show_full(self, monitor: Rect) -> None:
        # A window manager fills the monitor that the window is on, so the window has to go there first.
        self._set_full(False)
        self._move(Rect.around(monitor.centre, monitor.width // 2, monitor.height // 2) if self._managed else monitor)
        self._set_full(True)
        self._show()

    def show_floating(self, rect: Rect) -> None:
        unmanaged = xlib.XSetWindowAttributes(override_redirect=True)
        xlib.XChangeWindowAttributes(self._x_display, self._window, xlib.CWOverrideRedirect, ctypes.byref(unmanaged))
        self.set_caption("")  # only the game's own window answers to its name
        self.set_wm_class("")
        self._move(rect)
        self._map()

    def caps_lock(self) -> bool:
        state = (ctypes.c_ubyte * 32)()
        xlib._lib.XkbGetState(self._x_display, _CORE_KEYBOARD, state)
        return bool(state[_LOCKED_MODIFIERS] & xlib.LockMask)

    def keystroke(self) -> Keystroke:
        return self._keystroke

    def command_character(self, symbol: int) -> str:
        on_a = xlib._lib.XkbKeycodeToKeysym(self._x_display, SCAN_CODE_OF_A + _FIRST_KEY_CODE, self._group, 0)
        if on_a <= _LAST_LATIN_SYMBOL and key.SPACE <= symbol <= key.ASCIITILDE:
            return chr(symbol)
        return self._keystroke.us_key

    def keep_awake(self, awake: bool) -> None:
        if awake:
            self._screen_saver.hold_off()
        else:
            self._screen_saver.allow()

    def run(self, step: Step, quit_at_once: Quit) -> None:
        def connection_lost(connection: Any) -> Any:
            """A log-out may end the server before any signal reaches us. Xlib's own handler ends the process."""
            quit_at_once()
            return usual_handler(connection)

        handler = xlib.XIOErrorHandler(connection_lost)
        usual_handler = xlib.XSetIOErrorHandler(handler)
        try:
            super().run(step, quit_at_once)
        finally:
            xlib.XSetIOErrorHandler(usual_handler)

    def monitors_may_have_changed(self) -> bool:
        if self._root not in self.display._window_map and xrandr.lib:
            xrandr.lib.XRRSelectInput(self._x_display, xlib.Window(self._root), _SCREEN_CRTC_AND_OUTPUT_CHANGES)
            self.display._window_map[self._root] = self._touch_monitors
            return True
        touched, self._monitors_touched = self._monitors_touched, False
        return touched

    def set_icons(self, icons: Sequence[Image.Image]) -> None:
        words: list[int] = []
        for icon in icons:
            words += [*icon.size, *np.frombuffer(icon.tobytes("raw", "BGRA"), "<u4").tolist()]
        write_property(self._x_display, self._window, self._atom("_NET_WM_ICON"), "CARDINAL", words)

    def get_clipboard_text(self) -> str:
        return self._clipboard.read()

    def set_clipboard_text(self, text: str) -> None:
        self._clipboard.write(text)

    def _atom(self, name: str) -> int:
        return atom(self._x_display, name)

    def _move(self, rect: Rect) -> None:
        # Static gravity makes the position that of the content, whatever frame is put round it.
        hints = xlib.XSizeHints(flags=xlib.USPosition | xlib.PWinGravity | xlib.PMinSize)
        hints.win_gravity, hints.min_width, hints.min_height = xlib.StaticGravity, 160, 120
        xlib.XSetWMNormalHints(self._x_display, self._window, ctypes.byref(hints))
        xlib.XMoveResizeWindow(self._x_display, self._window, rect.left, rect.top, rect.width, rect.height)

    def _set_full(self, full: bool) -> None:
        state, fullscreen = self._atom("_NET_WM_STATE"), self._atom("_NET_WM_STATE_FULLSCREEN")
        if not self._visible:
            write_property(self._x_display, self._window, state, "ATOM", [fullscreen] if full else [])
            return
        to_manager = xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
        send_message(self._x_display, self._root, self._window, "_NET_WM_STATE", [full, fullscreen, 0, 1], to_manager)

    def _show(self) -> None:
        if not self._visible:
            self._visible = self._wants_focus = True
            self._drops.advertise()
            self._map()

    # pyglet's own two wait for the server's answer, and throw away every other window's events meanwhile.

    def _map(self) -> None:
        xlib.XSelectInput(self._x_display, self._window, self._default_event_mask)
        attributes = xlib.XWindowAttributes()
        xlib.XGetWindowAttributes(self._x_display, self._window, ctypes.byref(attributes))
        self._width, self._height = attributes.width, attributes.height
        self._update_view_size()
        xlib.XMapRaised(self._x_display, self._window)

    def _unmap(self) -> None:
        xlib.XUnmapWindow(self._x_display, self._window)

    def _appeared(self, event: Any) -> None:
        self._event_mapnotify(event)
        if self._wants_focus:
            self._wants_focus = False
            self.activate()

    def _message_received(self, event: Any) -> None:
        if event.xclient.message_type == self._atom("WM_PROTOCOLS"):
            self._event_clientmessage(event)
        else:
            self._drops.follow(event)

    def _touch_monitors(self, _event: Any) -> None:
        self._monitors_touched = True

    def _focus_changed(self, event: Any) -> None:
        self._keys_down.clear()
        if event.xfocus.detail in (xlib.NotifyInferior, xlib.NotifyPointer):
            return
        if event.type == xlib.FocusIn:
            self._event_focusin(event)
        elif event.xfocus.mode == xlib.NotifyGrab:  # a volume key or the like: keys go elsewhere, but the player stays
            self.dispatch_event("on_key_release", 0, 0)
        else:
            self._event_focusout(event)

    def _pointer_left(self, event: Any) -> None:
        if event.xcrossing.mode != xlib.NotifyGrab:  # window managers borrow the pointer at every click
            self._event_leavenotify(event)

    # pyglet tells a press from a repeat by symbol, so a key sticks if Shift changes while it is down.

    def _key_pressed(self, event: Any) -> None:
        code, state = event.xkey.keycode, event.xkey.state
        modifiers = self._translate_modifiers(state)
        event.xkey.window = self._window  # dead keys compose only there, and not in the view under the pointer
        text, symbol = None, None
        with contextlib.suppress(UnicodeError, TypeError):  # what pyglet cannot decode types nothing
            text, symbol = self._event_text_symbol(event)
        if code == _TAB_KEY and symbol == key.user_key(code):  # pyglet has no name for Shift-Tab
            symbol = key.TAB
        us_key = "" if state & _ALT_GR else US_KEYS.get(code - _FIRST_KEY_CODE, "")
        self._keystroke, self._group = Keystroke(us_key, repeat=code in self._keys_down), state >> 13 & 3
        if code and code not in self._keys_down:  # what a dead key has composed comes with no code
            self._keys_down[code] = symbol or 0
            if symbol:
                self.dispatch_event("on_key_press", symbol, modifiers)
        if text and not modifiers & (key.MOD_CTRL | key.MOD_ALT):
            self.dispatch_event("on_text", text)

    def _key_released(self, event: Any) -> None:
        if symbol := self._keys_down.pop(event.xkey.keycode, None):
            self.dispatch_event("on_key_release", symbol, self._translate_modifiers(event.xkey.state))
