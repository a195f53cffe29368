"""Windows."""

import ctypes
import time
from typing import Any

import pyglet
from pyglet.libs.win32 import _kernel32, _user32, constants
from pyglet.window import key

from remake.hosts.desktop.systems.native_window import Keystroke, NativeWindow, Quit, Step
from remake.hosts.desktop.systems.places import SCAN_CODE_OF_A, US_KEYS
from remake.toolbox.graphics.geometry import Rect

# The flags of a key's message.
_EXTENDED_KEY = 1 << 24  # such as the keypad's slash, which shares a scan code with the other
_WITH_ALT = 1 << 29
_WAS_DOWN = 1 << 30

_KEY_IS_DOWN = 0x8000
_KEEP_DEAD_KEYS = 4
_ES_CONTINUOUS, _ES_DISPLAY_REQUIRED = 0x8000_0000, 2
_CTRL_CLOSE_EVENT = 2
_TIME_TO_QUIT = 4  # seconds; Windows allows five
_ConsoleHandler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_uint)


class WindowsWindow(NativeWindow):
    headroom = 100

    def __init__(self, width: int, height: int) -> None:
        self._monitors_touched = True
        self._key_flags = 0  # of the latest key message
        super().__init__(width, height)
        self._event_handlers |= {
            constants.WM_DISPLAYCHANGE: self._touch_monitors,
            constants.WM_KEYDOWN: self._key_pressed,
            constants.WM_SYSKEYDOWN: self._key_pressed,
            constants.WM_CHAR: self._character_typed,
            constants.WM_ENTERMENULOOP: self._event_entersizemove,  # the title bar's menu holds the loop, like a drag
            constants.WM_EXITMENULOOP: self._event_exitsizemove,
        }
        self._view_event_handlers[constants.WM_SETCURSOR] = self._set_cursor

    def show_framed(self, rect: Rect) -> None:
        self._restyle(constants.WS_OVERLAPPEDWINDOW)
        # The frame's thickness follows the monitor's density, so it is known only once the window is there.
        for _ in range(2):
            left, top = self._client_to_window_pos(rect.left, rect.top)
            self._move(Rect.sized(left, top, *self._client_to_window_size_dpi(rect.width, rect.height)))
        self._show()

    def show_full(self, monitor: Rect) -> None:
        self._restyle(constants.WS_POPUP | constants.WS_SYSMENU | constants.WS_MINIMIZEBOX)
        self._move_exactly(monitor)
        self._show()

    def show_floating(self, rect: Rect) -> None:
        self._restyle(constants.WS_POPUP, constants.WS_EX_NOACTIVATE | constants.WS_EX_TOOLWINDOW)
        self._event_handlers[constants.WM_MOUSEACTIVATE] = lambda *_: constants.MA_NOACTIVATE
        self._move_exactly(rect)
        in_place = constants.SWP_NOMOVE | constants.SWP_NOSIZE | constants.SWP_NOACTIVATE
        _user32.SetWindowPos(self._hwnd, constants.HWND_TOPMOST, 0, 0, 0, 0, in_place | constants.SWP_SHOWWINDOW)

    def caps_lock(self) -> bool:
        return bool(_user32.GetKeyState(constants.VK_CAPITAL) & 1)

    def keystroke(self) -> Keystroke:
        us_key = "" if self._key_flags & (_EXTENDED_KEY | _WITH_ALT) else US_KEYS.get(self._scan_code(), "")
        return Keystroke(us_key, repeat=bool(self._key_flags & _WAS_DOWN))

    def command_character(self, symbol: int) -> str:
        # pyglet's symbol takes no account of Shift, and there is none for a key that types Cyrillic.
        if not _typed_by(SCAN_CODE_OF_A, shift=False).isascii():
            return self.keystroke().us_key
        return _typed_by(self._scan_code(), shift=bool(self._get_modifiers() & key.MOD_SHIFT))

    def keep_awake(self, awake: bool) -> None:
        _kernel32.SetThreadExecutionState(ctypes.c_uint(_ES_CONTINUOUS | (_ES_DISPLAY_REQUIRED if awake else 0)))

    def monitors_may_have_changed(self) -> bool:
        touched, self._monitors_touched = self._monitors_touched, False
        return touched

    def pointer_row(self, y: float) -> int:
        return super().pointer_row(y) + 1  # here pyglet counts from 1 at the bottom

    def set_clipboard_text(self, text: str) -> None:
        super().set_clipboard_text(text.replace("\n", "\r\n"))

    def set_mouse_platform_visible(self, _visible: bool | None = None) -> None:
        """pyglet's has one switch for all windows, and turns it on whenever one closes or gains the focus."""
        if self._mouse_in_window:
            self._set_cursor()

    def run(self, step: Step, quit_at_once: Quit) -> None:
        def session_ended(_message: int, ending: int, _flags: int) -> int:
            if ending:  # or else another program has called it off
                quit_at_once()
            return 0

        self._event_handlers[constants.WM_ENDSESSION] = session_ended
        self._console_handler = _ConsoleHandler(self._console_event)
        _kernel32.SetConsoleCtrlHandler(self._console_handler, True)
        # While the window is dragged, Windows keeps the loop to itself, and pyglet's timer runs only pyglet's clock.
        loop = pyglet.app.event_loop
        loop._blocking_timer = loop.enter_blocking
        super().run(step, quit_at_once)

    def _create(self) -> None:
        """pyglet positions a new window in a way that gives it the focus, although it is hidden."""
        position = _user32.SetWindowPos
        _user32.SetWindowPos = lambda *place: position(*place[:-1], place[-1] | constants.SWP_NOACTIVATE)
        try:
            super()._create()
        finally:
            _user32.SetWindowPos = position

    def _get_modifiers(self, key_flags: int = 0) -> int:
        """pyglet follows Shift by its presses, and so misses one that went down before the window had the focus."""
        shift = key.MOD_SHIFT if _user32.GetKeyState(constants.VK_SHIFT) & _KEY_IS_DOWN else 0
        return int(super()._get_modifiers(key_flags) | shift)

    def _restyle(self, style: int, extended: int = constants.WS_EX_ACCEPTFILES) -> None:
        before = _user32.GetWindowLongW(self._hwnd, constants.GWL_STYLE)
        if before & constants.WS_MAXIMIZE:
            _user32.ShowWindow(self._hwnd, constants.SW_RESTORE)
        self._ws_style, self._ex_ws_style = style, extended
        state = before & (constants.WS_VISIBLE | constants.WS_MINIMIZE)
        _user32.SetWindowLongW(self._hwnd, constants.GWL_STYLE, style | state)
        _user32.SetWindowLongW(self._hwnd, constants.GWL_EXSTYLE, extended)

    def _move(self, frame: Rect) -> None:
        flags = constants.SWP_FRAMECHANGED | constants.SWP_NOZORDER | constants.SWP_NOACTIVATE
        _user32.SetWindowPos(self._hwnd, 0, frame.left, frame.top, frame.width, frame.height, flags)

    def _move_exactly(self, rect: Rect) -> None:
        self._move(rect)
        self._move(rect)  # on reaching a monitor of another density, pyglet resizes the window

    def _show(self) -> None:
        if not self._visible:
            self.set_visible(True)

    def _touch_monitors(self, *_: int) -> None:
        self._monitors_touched = True

    def _set_cursor(self, *_: int) -> int:
        arrow = _user32.LoadCursorW(None, ctypes.c_wchar_p(constants.IDC_ARROW))
        _user32.SetCursor(arrow if self._mouse_visible else None)
        return 1

    def _key_pressed(self, message: int, virtual_key: int, flags: int) -> Any:
        self._key_flags = flags
        return self._event_key(message, virtual_key, flags)

    def _character_typed(self, message: int, character: int, flags: int) -> Any:
        self._key_flags = flags
        return self._event_char(message, character, flags)

    def _scan_code(self) -> int:
        return self._key_flags >> 16 & 0xFF

    def _console_event(self, kind: int) -> bool:
        """Called in another thread. When the console is closed, the process ends as soon as this returns."""
        if kind == _CTRL_CLOSE_EVENT:
            _user32.PostMessageW(ctypes.c_void_p(self._hwnd), constants.WM_CLOSE, 0, 0)
            time.sleep(_TIME_TO_QUIT)
        return False


def _typed_by(scan_code: int, *, shift: bool) -> str:
    """What a key types on the user's layout, or "" if it is no printable character."""
    keys_down, text = (ctypes.c_ubyte * 256)(), ctypes.create_unicode_buffer(8)
    keys_down[constants.VK_SHIFT] = 0x80 if shift else 0
    virtual_key = _user32.MapVirtualKeyW(scan_code, constants.MAPVK_VSC_TO_VK)
    length = _user32.ToUnicode(virtual_key, scan_code, keys_down, text, len(text), _KEEP_DEAD_KEYS)
    return text.value[:1] if length and text.value[:1].isprintable() else ""
