"""What other programs do on Windows, for a Windows Python under Wine: python -m tests.wine.messages NAME [ARGUMENT]"""

import ctypes
import struct
import sys

user32, kernel32 = ctypes.windll.user32, ctypes.windll.kernel32

WM_QUERYENDSESSION, WM_ENDSESSION, WM_DROPFILES = 0x11, 0x16, 0x233


def game():
    """Its window. The covers have the same title, but lie on top of everything."""
    window = None
    while window := user32.FindWindowExW(None, window, None, "Eternity"):
        if not user32.GetWindowLongW(window, -20) & 0x8:
            return window
    raise LookupError("The game has no window")


def cursor():
    """Print whether the system's cursor shows."""
    info = ctypes.create_string_buffer(struct.pack("<I", 24), 24)
    user32.GetCursorInfo(info)
    _, showing, shape = struct.unpack_from("<IIQ", info)
    print("shown" if showing and shape else "hidden")


def shut_down():
    """End the session, and the game's process as soon as it has answered."""
    window, process = game(), ctypes.c_ulong()
    user32.GetWindowThreadProcessId(window, ctypes.byref(process))
    handle = kernel32.OpenProcess(1, False, process)
    assert user32.SendMessageW(window, WM_QUERYENDSESSION, 0, 0)
    user32.SendMessageW(window, WM_ENDSESSION, 1, 0)
    kernel32.TerminateProcess(handle, 1)


def hold(path):
    """Keep a file open as a virus scanner does, until standard input ends."""
    with open(path, "rb"):  # noqa: PTH123
        print("held", flush=True)
        sys.stdin.read()


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
