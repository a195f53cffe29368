"""Keeping an idle computer from going to sleep under its guests. Its screen may still go dark."""

import contextlib
import ctypes
import shutil
import sys
import threading
from collections.abc import Iterator

from remake.hosts.browser.tether import Tethered

_ES_CONTINUOUS, _ES_SYSTEM_REQUIRED = 0x8000_0000, 1
_FOR_EVER = ["sleep", str(2**31 - 1)]
KEEPERS = {
    "darwin": ["caffeinate", "-i"],
    "linux": ["systemd-inhibit", "--what=idle:sleep", "--who=Eternity", "--why=Hosting a game", *_FOR_EVER],
}


@contextlib.contextmanager
def staying_awake() -> Iterator[None]:
    """Where the system has no way, or refuses, nothing happens."""
    with contextlib.ExitStack() as undoing:
        if sys.platform == "win32":
            over = threading.Event()
            threading.Thread(target=_require_system, args=[over], name="awake", daemon=True).start()
            undoing.callback(over.set)
        elif (command := KEEPERS.get(sys.platform)) and shutil.which(command[0]):
            with contextlib.suppress(OSError):
                keeper = Tethered(command)
                undoing.enter_context(keeper.output)
                undoing.callback(keeper.kill)
        yield


if sys.platform == "win32":

    def _require_system(over: threading.Event) -> None:
        """Windows keeps one wish for each thread while it lives, and the window's thread has its own."""
        ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint(_ES_CONTINUOUS | _ES_SYSTEM_REQUIRED))
        over.wait()
