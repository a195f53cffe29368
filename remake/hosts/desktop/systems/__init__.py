"""What differs between X11, Windows and macOS, behind one kind of window."""

import sys

from remake.hosts.desktop.errors import NoOpenGL
from remake.hosts.desktop.systems.pane import Pane


def new_pane(width: int, height: int) -> Pane:
    """A hidden window with an OpenGL context of its own."""
    if sys.platform == "darwin":
        from remake.hosts.desktop.systems.macos import MacPane as SystemPane
    elif sys.platform == "win32":
        from remake.hosts.desktop.systems.windows import WindowsPane as SystemPane
    else:
        from remake.hosts.desktop.systems.x11 import X11Pane as SystemPane
    try:
        pane = SystemPane(width, height)
    except Exception as error:  # pyglet has half a dozen unrelated kinds for a driver that is not up to it
        raise NoOpenGL(str(error) or type(error).__name__) from error
    info = pane.context.get_info()
    if not info.have_version(3, 3):
        raise NoOpenGL(f"it has {info.get_version_string()}")
    return pane
