"""Windows. Written against pyglet's source, and not yet run."""

from pyglet.libs.win32 import _user32, constants

from remake.hosts.desktop.systems.native_window import NativeWindow
from remake.toolbox.graphics.geometry import Rect


class WindowsWindow(NativeWindow):
    headroom = 100

    def __init__(self, width: int, height: int) -> None:
        self._monitors_touched = True
        super().__init__(width, height)
        self._event_handlers[constants.WM_DISPLAYCHANGE] = self._touch_monitors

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

    def monitors_may_have_changed(self) -> bool:
        touched, self._monitors_touched = self._monitors_touched, False
        return touched

    def pointer_row(self, y: float) -> int:
        return super().pointer_row(y) + 1  # here pyglet counts from 1 at the bottom

    def set_clipboard_text(self, text: str) -> None:
        super().set_clipboard_text(text.replace("\n", "\r\n"))

    def _restyle(self, style: int, extended: int = 0) -> None:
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
