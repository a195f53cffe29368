"""macOS. Written against pyglet's source, and not yet run."""

import threading
from typing import Any

from pyglet.libs.darwin import AutoReleasePool, cocoapy
from pyglet.window import key

from remake.hosts.desktop.monitors import display
from remake.hosts.desktop.systems.native_window import NativeWindow, Step
from remake.toolbox.graphics.geometry import Rect

_NSApplication = cocoapy.ObjCClass("NSApplication")
_NSEvent = cocoapy.ObjCClass("NSEvent")

_FRAMED = (
    cocoapy.NSTitledWindowMask
    | cocoapy.NSClosableWindowMask
    | cocoapy.NSMiniaturizableWindowMask
    | cocoapy.NSResizableWindowMask
)
_WITHOUT_DOCK_AND_MENU_BAR = cocoapy.NSApplicationPresentationHideDock | cocoapy.NSApplicationPresentationHideMenuBar
_TIMER_INTERVAL = 1 / 120  # some Macs wake pyglet only by a timer, which has to be faster than our ticks


class MacWindow(NativeWindow):
    COMMAND = key.MOD_COMMAND
    ROWS_PER_SCROLL = 1  # pyglet passes on AppKit's lines, with the sign turned

    headroom = 110

    def show_framed(self, rect: Rect) -> None:
        _application().setPresentationOptions_(cocoapy.NSApplicationPresentationDefault)
        self._reshape(_FRAMED, rect)
        self._show()

    def show_full(self, monitor: Rect) -> None:
        _application().setPresentationOptions_(_WITHOUT_DOCK_AND_MENU_BAR)
        self._reshape(cocoapy.NSBorderlessWindowMask, monitor)
        self._show()

    def show_floating(self, rect: Rect) -> None:
        self._reshape(cocoapy.NSBorderlessWindowMask, rect)
        self._nswindow.setLevel_(cocoapy.NSStatusWindowLevel)
        # pyglet's windows all accept the keyboard, so a clicked one hands it straight back.
        if game := _application().keyWindow():
            self.push_handlers(on_activate=game.makeKeyWindow)
        self._nswindow.orderFrontRegardless()

    def caps_lock(self) -> bool:
        return bool(_NSEvent.modifierFlags() & cocoapy.NSAlphaShiftKeyMask)

    def step_aside(self) -> None:
        _application().hide_(None)  # unlike a window in the Dock, it comes back with Command-Tab

    def content_rect(self) -> Rect:
        content = self._nswindow.contentRectForFrameRect_(self._nswindow.frame())
        left, bottom = int(content.origin.x), _main_height() - int(content.origin.y)
        return Rect(left, bottom - int(content.size.height), left + int(content.size.width), bottom)

    def density(self, monitor: Rect) -> int:
        screens = (screen for screen in display().get_screens() if (screen.x, screen.y) == monitor.origin)
        return max((round(screen.get_scale()) for screen in screens), default=1)

    def shortcut_character(self, symbol: int) -> str:
        # pyglet's symbol is the key's place on a US keyboard. With Command down, every layout types Latin.
        event = _application().currentEvent()
        if not event or event.type() != cocoapy.NSKeyDown:
            return ""
        character: str = (cocoapy.cfstring_to_string(event.characters()) or "")[:1].lower()
        return character if character.isprintable() else ""

    def run(self, step: Step, interval: float | None = _TIMER_INTERVAL) -> None:
        failures: list[Exception] = []
        stepping = threading.Lock()

        def guarded_step() -> float | None:
            if not stepping.acquire(blocking=False):  # closing a cover runs AppKit's timers, ours among them
                return 0.0
            try:
                with AutoReleasePool():
                    return step()
            except Exception as error:  # it cannot travel up through AppKit's loop
                failures.append(error)
                return None
            finally:
                stepping.release()

        _leave_quitting_to_the_game()
        super().run(guarded_step, interval)
        if failures:
            raise failures[0]

    def close(self) -> None:
        self.screen.restore_mode = lambda: None  # pyglet would undo a change of mode that the player made meanwhile
        super().close()

    def _reshape(self, style: int, rect: Rect) -> None:
        window = self._nswindow
        window.setStyleMask_(style)
        window.setHasShadow_(style == _FRAMED)
        content = cocoapy.NSMakeRect(rect.left, _main_height() - rect.bottom, rect.width, rect.height)
        window.setFrame_display_(window.frameRectForContentRect_(content), True)
        # A change of style drops the title and the first responder.
        self.set_caption(self.caption)
        window.makeFirstResponder_(self._nsview._textview)

    def _show(self) -> None:
        if not self._visible:
            self.set_visible(True)
            self.activate()


def _application() -> Any:
    return _NSApplication.sharedApplication()


def _main_height() -> int:
    """AppKit counts upwards from the bottom of the main monitor."""
    return int(cocoapy.quartz.CGDisplayBounds(cocoapy.quartz.CGMainDisplayID()).size.height)


def _leave_quitting_to_the_game() -> None:
    """pyglet's menu would end the process on Command-Q before the game heard of it."""
    menu = _application().mainMenu().itemAtIndex_(0).submenu()
    menu.itemAtIndex_(menu.numberOfItems() - 1).setKeyEquivalent_(cocoapy.get_NSString(""))
