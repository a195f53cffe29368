"""What macOS asks of the application as a whole: its menu, quitting, and opening files."""

from collections.abc import Callable
from typing import Any

from pyglet.app import cocoa
from pyglet.libs.darwin import cocoapy

_NSApplication = cocoapy.ObjCClass("NSApplication")
_NSUserDefaults = cocoapy.ObjCClass("NSUserDefaults")

_TERMINATE_CANCEL, _TERMINATE_NOW = 0, 1


def application() -> Any:
    return _NSApplication.sharedApplication()


def mend_menu(name: str) -> None:
    """pyglet's says "Hide!" and "Quit!", and takes Command-H and Command-Q before the game hears of them."""
    menu = application().mainMenu().itemAtIndex_(0).submenu()
    for index, verb in ((0, "Hide"), (menu.numberOfItems() - 1, "Quit")):
        item = menu.itemAtIndex_(index)
        item.setTitle_(cocoapy.get_NSString(f"{verb} {name}"))
        item.setKeyEquivalent_(cocoapy.get_NSString(""))


def answer_requests(quit_at_once: Callable[[], bool], open_file: Callable[[str], None]) -> None:
    """Teach pyglet's delegate two more methods. This must come before the application has finished launching."""

    def applicationShouldTerminate_(_delegate: Any, _sender: Any) -> int:
        """The Dock's Quit, the menu's, logging out and shutting down."""
        return _TERMINATE_NOW if quit_at_once() else _TERMINATE_CANCEL

    def application_openFile_(_delegate: Any, _sender: Any, path: Any) -> bool:
        """A double click in the Finder, or a drop on the icon."""
        open_file(cocoapy.cfstring_to_string(path))
        return True

    delegate_class = cocoa._AppDelegate_Implementation._AppDelegate
    delegate_class.method(cocoapy.NSUIntegerEncoding + b"@")(applicationShouldTerminate_)
    delegate_class.method(b"B@@")(application_openFile_)
    delegate = application().delegate()
    application().setDelegate_(None)  # AppKit notes what a delegate can do as it is set
    application().setDelegate_(delegate)

    # Or AppKit would ask us to open each word of the command line as a file.
    setting = cocoapy.get_NSString("NSTreatUnknownArgumentsAsOpen")
    _NSUserDefaults.standardUserDefaults().setObject_forKey_(cocoapy.get_NSString("NO"), setting)
