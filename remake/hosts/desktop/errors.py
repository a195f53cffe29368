"""Why a window cannot be opened, and what to do about it."""

import os
import sys

_BROWSER = "Or play in your browser: eternity --browser"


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
        advice = "To get a window, start Eternity from a graphical desktop."
        super().__init__(f"There is no display: {cause}.\n{advice} {_BROWSER}")


class NoOpenGL(HostError):
    def __init__(self, cause: object) -> None:
        advice = "Update the graphics driver."
        if sys.platform == "linux":
            advice = "Update the graphics driver or install Mesa (on Debian: apt install libgl1 libgl1-mesa-dri)."
        detail = str(cause).rstrip(".")
        super().__init__(f"Eternity needs OpenGL 3.3, which this display lacks ({detail}).\n{advice} {_BROWSER}")
