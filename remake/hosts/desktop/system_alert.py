"""A message in a dialog of the system's own, for when the game's window cannot open. It needs no OpenGL."""

import contextlib
import ctypes
import os
import subprocess
import sys

_TITLE = "Eternity"
_MB_ICONERROR = 0x10


def show_system_alert(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _MB_ICONERROR)
        return
    # A bundle points the library path at its own folder, which would break other programs.
    variables = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    for command in _commands(text):
        with contextlib.suppress(OSError):  # not installed
            subprocess.Popen(command, env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            return


def _commands(text: str) -> list[list[str]]:
    if sys.platform == "darwin":
        script = f'on run parts\ndisplay alert "{_TITLE}" message (item 1 of parts) as critical\nend run'
        return [["osascript", "-e", script, "--", text]]
    return [
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={text}"],
        ["xmessage", "-center", "-title", _TITLE, f"{_TITLE}: {text}"],
    ]
