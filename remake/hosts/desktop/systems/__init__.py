"""What differs between X11, Windows and macOS, behind one kind of window."""

import sys

from remake.hosts.desktop.errors import NoOpenGL
from remake.hosts.desktop.systems.native_window import NativeWindow


def new_window(width: int, height: int) -> NativeWindow:
    """A hidden window with an OpenGL context of its own."""
    if sys.platform == "darwin":
        from remake.hosts.desktop.systems.macos import MacWindow as SystemWindow
    elif sys.platform == "win32":
        from remake.hosts.desktop.systems.windows import WindowsWindow as SystemWindow
    else:
        from remake.hosts.desktop.systems.x11 import X11Window as SystemWindow
    try:
        native = SystemWindow(width, height)
    except Exception as error:  # pyglet has half a dozen unrelated kinds for a driver that is not up to it
        raise NoOpenGL(str(error) or type(error).__name__) from error
    info = native.context.get_info()
    if not info.have_version(3, 3):
        raise NoOpenGL(f"it has {info.get_version_string()}")
    return native
