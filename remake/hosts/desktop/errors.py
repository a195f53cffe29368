"""Why a window cannot be opened, and what to do about it."""

import os
import sys


class HostError(Exception):
    """This computer cannot show the game. The text is a line or two of advice."""


class NoDisplay(HostError):
    def __init__(self) -> None:
        if sys.platform in ("darwin", "win32"):
            cause = "no monitor is in use"
        elif name := os.environ.get("DISPLAY"):
            cause = f"the X display {name!r} cannot be reached"
        else:
            cause = "DISPLAY is not set"
        super().__init__(f"There is no display: {cause}.\nTo get a window, start Eternity from a graphical desktop.")


class NoOpenGL(HostError):
    def __init__(self, cause: object) -> None:
        advice = "Update the graphics driver."
        if sys.platform == "linux":
            advice = "Update the graphics driver or install Mesa (on Debian: apt install libgl1 libgl1-mesa-dri)."
        super().__init__(f"Eternity needs OpenGL 3.3, which this display lacks ({str(cause).rstrip('.')}).\n{advice}")
