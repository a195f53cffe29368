"""Our code for Windows and macOS, running on pyglet's real code for them, with fakes in place of the system itself."""

import contextlib
import ctypes
import importlib
import sys
from collections import defaultdict
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import remake.hosts

_RELOADED = ("pyglet", "remake.hosts.desktop")
_GRAPHICS = ("pyglet.gl", "pyglet.gl.cocoa", "pyglet.graphics", "pyglet.display.win32", "pyglet.display.cocoa")


@contextlib.contextmanager
def _imported_afresh(platform, fakes):
    def take_out():
        return {name: sys.modules.pop(name) for name in list(sys.modules) if name.startswith(_RELOADED)}

    before = take_out()
    try:
        with patch.object(remake.hosts, "desktop", create=True), patch("signal.signal"):
            pyglet = importlib.import_module("pyglet")
            pyglet.compat_platform = platform
            sys.modules.update({name: MagicMock() for name in _GRAPHICS} | fakes)
            pyglet.gl, pyglet.display = sys.modules["pyglet.gl"], MagicMock()
            importlib.import_module("remake.hosts.desktop.monitors").display = MagicMock
            yield
            for window in list(pyglet.app.windows):
                window.close()
    finally:
        take_out()
        sys.modules.update(before)


def _keyboard_of(window):
    """The list that its key events go to."""
    heard = []
    window.keyboard = importlib.import_module("remake.hosts.desktop.keyboard").Keyboard(window, heard.append)
    window.push_handlers(window.keyboard)  # pyglet holds it only weakly
    return heard


@contextlib.contextmanager
def fake_windows():
    libraries = defaultdict(MagicMock)
    user32 = libraries["user32"]
    user32.GetKeyState.return_value = user32.GetWindowLongW.return_value = 0
    user32.CreateWindowExW.return_value = 1
    only_on_windows = {
        "WinDLL": lambda name, **_: libraries[name],
        "WINFUNCTYPE": ctypes.CFUNCTYPE,
        "HRESULT": ctypes.c_long,
    }
    fakes = {name: MagicMock() for name in ("pyglet.libs.win32.com", "pyglet.app.win32")}
    fakes["pyglet.libs.win32.com"].GUID = fakes["pyglet.libs.win32.com"].pIUnknown = ctypes.c_void_p
    with (
        patch.multiple(ctypes, create=True, **only_on_windows),
        patch.object(sys, "getwindowsversion", lambda: (10, 0, 19045), create=True),
        patch("atexit.register"),
        _imported_afresh("win32", fakes),
    ):
        libraries["gdi32"].GetStockObject.return_value = 0
        libraries["kernel32"].GetModuleHandleW.return_value = user32.LoadImageW.return_value = 0
        module = importlib.import_module("remake.hosts.desktop.systems.windows")
        app = importlib.import_module("pyglet.app")
        importlib.import_module("pyglet.window").Window._enable_event_queue = False  # as it is once the loop runs
        yield SimpleNamespace(
            new_window=lambda: module.WindowsWindow(640, 480),
            keyboard_of=_keyboard_of,
            user32=user32,
            kernel32=libraries["kernel32"],
            constants=module.constants,
            app=app,
        )


class _Subclass:
    """In place of ObjCSubclass. It keeps the methods that are added, by selector."""

    def __init__(self, *_):
        self.methods = {}

    def method(self, _encoding):
        return lambda function: self.methods.setdefault(function.__name__.replace("_", ":"), function)


@contextlib.contextmanager
def fake_macos():
    classes = defaultdict(MagicMock)
    cocoapy = MagicMock(ObjCClass=classes.__getitem__, ObjCSubclass=_Subclass, NSUIntegerEncoding=b"Q")
    cocoapy.get_NSString = cocoapy.cfstring_to_string = str
    cocoapy.NSAlternateKeyMask = 1 << 19
    darwin = MagicMock(cocoapy=cocoapy, ObjCClass=cocoapy.ObjCClass, ObjCSubclass=_Subclass)
    darwin.AutoReleasePool = contextlib.nullcontext
    fakes = {"pyglet.libs.darwin": darwin, "pyglet.libs.darwin.cocoapy": cocoapy}
    fakes |= {f"pyglet.libs.darwin.{name}": MagicMock() for name in ("cocoapy.runtime", "quartzkey")}
    fakes["pyglet.window.cocoa.pyglet_delegate"] = MagicMock()  # it reads a symbol straight out of AppKit
    application = classes["NSApplication"].sharedApplication()
    application.nextEventMatchingMask_untilDate_inMode_dequeue_.return_value = None
    application.mainMenu().itemAtIndex_(0).submenu().numberOfItems.return_value = 3
    with _imported_afresh("darwin", fakes):
        importlib.import_module("pyglet.libs").darwin = darwin
        module = importlib.import_module("remake.hosts.desktop.systems.macos")
        importlib.import_module("pyglet.window").Window._enable_event_queue = False
        yield SimpleNamespace(
            new_window=lambda: module.MacWindow(640, 480),
            keyboard_of=_keyboard_of,
            cocoapy=cocoapy,
            classes=classes,
            application=application,
            delegate=sys.modules["pyglet.app.cocoa"]._AppDelegate_Implementation._AppDelegate.methods,
            cursor=sys.modules["pyglet.window.cocoa"].SystemCursor,
            key=sys.modules["pyglet.window.key"],
        )
