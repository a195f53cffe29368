"""macOS."""

from typing import Any

from pyglet.libs.darwin import AutoReleasePool, cocoapy
from pyglet.window import key

from remake.hosts.desktop.monitors import display
from remake.hosts.desktop.systems.macos_application import answer_requests, application, mend_menu
from remake.hosts.desktop.systems.native_window import TITLE, Keystroke, NativeWindow, Quit, Step
from remake.hosts.desktop.systems.places import US_KEYS_ON_A_MAC
from remake.toolbox.graphics.geometry import Rect

_NSEvent = cocoapy.ObjCClass("NSEvent")
_NSProcessInfo = cocoapy.ObjCClass("NSProcessInfo")

_FRAMED = (
    cocoapy.NSTitledWindowMask
    | cocoapy.NSClosableWindowMask
    | cocoapy.NSMiniaturizableWindowMask
    | cocoapy.NSResizableWindowMask
)
_WITHOUT_DOCK_AND_MENU_BAR = cocoapy.NSApplicationPresentationHideDock | cocoapy.NSApplicationPresentationHideMenuBar
_FULL_SCREEN_NONE = 1 << 9  # an NSWindowCollectionBehavior
_IDLE_DISPLAY_SLEEP_DISABLED = 1 << 40  # one of the NSActivityOptions


class MacWindow(NativeWindow):
    COMMAND = key.MOD_COMMAND
    ROWS_PER_SCROLL = 1  # pyglet passes on AppKit's lines, with the sign turned

    headroom = 110
    _timer_interval = 1 / 120  # some Macs wake pyglet only by a timer, which has to be faster than our ticks

    def __init__(self, width: int, height: int) -> None:
        self._floating = False
        self._activity: Any = None  # what keeps the screen awake
        super().__init__(width, height)
        # The green button only enlarges. In macOS's own full screen, a change of style would abort the process.
        self._nswindow.setCollectionBehavior_(_FULL_SCREEN_NONE)

    def show_framed(self, rect: Rect) -> None:
        application().setPresentationOptions_(cocoapy.NSApplicationPresentationDefault)
        self._reshape(_FRAMED, rect)
        self._show()

    def show_full(self, monitor: Rect) -> None:
        application().setPresentationOptions_(_WITHOUT_DOCK_AND_MENU_BAR)
        self._reshape(cocoapy.NSBorderlessWindowMask, monitor)
        self._show()

    def show_floating(self, rect: Rect) -> None:
        self._floating = True
        self._reshape(cocoapy.NSBorderlessWindowMask, rect)
        self._nswindow.setLevel_(cocoapy.NSStatusWindowLevel)
        # pyglet's windows all accept the keyboard, so a clicked one hands it straight back.
        if game := application().keyWindow():
            self.push_handlers(on_activate=game.makeKeyWindow)
        self._nswindow.orderFrontRegardless()

    def caps_lock(self) -> bool:
        return bool(_NSEvent.modifierFlags() & cocoapy.NSAlphaShiftKeyMask)

    def step_aside(self) -> None:
        application().hide_(None)  # unlike a window in the Dock, it comes back with Command-Tab

    def content_rect(self) -> Rect:
        content = self._nswindow.contentRectForFrameRect_(self._nswindow.frame())
        left, bottom = int(content.origin.x), _main_height() - int(content.origin.y)
        return Rect(left, bottom - int(content.size.height), left + int(content.size.width), bottom)

    def density(self, monitor: Rect) -> int:
        screens = (screen for screen in display().get_screens() if (screen.x, screen.y) == monitor.origin)
        return max((round(screen.get_scale()) for screen in screens), default=1)

    def keystroke(self) -> Keystroke:
        event = _key_event()
        if not event:  # text from the character palette
            return Keystroke("", repeat=False)
        us_key = "" if event.modifierFlags() & cocoapy.NSAlternateKeyMask else US_KEYS_ON_A_MAC.get(event.keyCode(), "")
        return Keystroke(us_key, repeat=bool(event.isARepeat()))

    def command_character(self, symbol: int) -> str:
        event = _key_event()  # with Command down, every layout types Latin
        character: str = (cocoapy.cfstring_to_string(event.characters()) or "")[:1] if event else ""
        return character if character.isprintable() else ""

    def keep_awake(self, awake: bool) -> None:
        process = _NSProcessInfo.processInfo()
        if awake and not self._activity:
            reason = cocoapy.get_NSString("Showing a game")
            self._activity = process.beginActivityWithOptions_reason_(_IDLE_DISPLAY_SLEEP_DISABLED, reason)
            self._activity.retain()
        elif self._activity and not awake:
            process.endActivity_(self._activity)
            self._activity.release()
            self._activity = None

    def run(self, step: Step, quit_at_once: Quit) -> None:
        def pooled_step() -> float | None:
            with AutoReleasePool():
                return step()

        mend_menu(TITLE)
        answer_requests(quit_at_once, lambda path: self.dispatch_event("on_file_drop", 0, 0, [path]))
        super().run(pooled_step, quit_at_once)

    # pyglet calls these two as any window closes, and they act on the whole application.

    def set_exclusive_keyboard(self, exclusive: bool = True) -> None:
        """pyglet's would bring the menu bar and the Dock back over the game."""

    def set_mouse_platform_visible(self, visible: bool | None = None) -> None:
        if not self._floating:
            super().set_mouse_platform_visible(visible)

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


def _key_event() -> Any:
    """The press that is being handled, if one is."""
    event = application().currentEvent()
    return event if event and event.type() == cocoapy.NSKeyDown else None


def _main_height() -> int:
    """AppKit counts upwards from the bottom of the main monitor."""
    return int(cocoapy.quartz.CGDisplayBounds(cocoapy.quartz.CGMainDisplayID()).size.height)
