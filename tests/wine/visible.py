"""Runs a module as `-m` does, with its windows made visible under Wine.

Wine 8 shows nothing that OpenGL draws in a pyglet window. So this draws in a hidden one, and copies each frame.
"""

import ctypes
import importlib
import runpy
import struct
import sys

_POPUP = 0x8000_0000
_DESKTOP_WIDTH, _DESKTOP_HEIGHT = 78, 79


def make_visible():
    importlib.import_module("remake.hosts.desktop.monitors")  # it sets pyglet's options
    from pyglet import gl
    from pyglet.libs.win32 import _user32
    from pyglet.window import Window, win32

    def hidden_canvas(display, _view, _dc, canvas=win32.Win32Canvas):
        size = _user32.GetSystemMetrics(_DESKTOP_WIDTH), _user32.GetSystemMetrics(_DESKTOP_HEIGHT)
        hidden = _user32.CreateWindowExW(0, "static", "", _POPUP, 0, 0, *size, 0, 0, 0, 0)
        return canvas(display, hidden, _user32.GetDC(hidden))

    def flip(window):
        width, height = window.get_framebuffer_size()
        pixels = ctypes.create_string_buffer(4 * width * height)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)
        gl.glReadPixels(0, 0, width, height, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, pixels)
        header = struct.pack("<IiiHH24x", 40, width, height, 1, 32)
        ctypes.windll.gdi32.SetDIBitsToDevice(window._dc, 0, 0, width, height, 0, 0, 0, height, pixels, header, 0)

    win32.Win32Canvas, Window.flip = hidden_canvas, flip


if __name__ == "__main__":
    make_visible()
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
