"""Turning pyglet's key events into the application's."""

from collections.abc import Callable
from dataclasses import replace

from pyglet.window import key

from remake.hosts.desktop.systems.native_window import NativeWindow
from remake.toolbox.events import CapsLock, Event, Key, KeyDown

_KEYS = {
    symbol: named
    for named, symbols in {
        Key.RETURN: (key.RETURN, key.NUM_ENTER),
        Key.ESCAPE: (key.ESCAPE,),
        Key.TAB: (key.TAB,),
        Key.BACKSPACE: (key.BACKSPACE,),
        Key.DELETE: (key.DELETE, key.NUM_DELETE),
        Key.LEFT: (key.LEFT, key.NUM_LEFT),
        Key.RIGHT: (key.RIGHT, key.NUM_RIGHT),
        Key.UP: (key.UP, key.NUM_UP),
        Key.DOWN: (key.DOWN, key.NUM_DOWN),
        Key.HOME: (key.HOME, key.NUM_HOME),
        Key.END: (key.END, key.NUM_END),
        Key.PAGE_UP: (key.PAGEUP, key.NUM_PAGE_UP),
        Key.PAGE_DOWN: (key.PAGEDOWN, key.NUM_PAGE_DOWN),
    }.items()
    for symbol in symbols
}
_NEVER_REPEATED = (Key.RETURN, Key.ESCAPE, Key.TAB)  # held a little long, they would answer the next dialog too
_REPEAT_DELAY = 24  # ticks
_REPEAT_INTERVAL = 3


class Keyboard:
    """The system repeats text. pyglet does not pass on its repeats of other keys, so we make those."""

    def __init__(self, native: NativeWindow, send: Callable[[Event], None]) -> None:
        self._native, self._send = native, send
        self._shift = False
        self._caps_lock = False
        self._held: KeyDown | None = None
        self._ticks_held = 0

    def tick(self) -> None:
        if self._held:
            self._ticks_held += 1
            if self._ticks_held >= _REPEAT_DELAY and self._ticks_held % _REPEAT_INTERVAL == 0:
                self._send(self._held)

    def poll_caps_lock(self) -> None:
        if self._native.caps_lock() != self._caps_lock:
            self._caps_lock = not self._caps_lock
            self._send(CapsLock(self._caps_lock))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        command, option = bool(modifiers & self._native.COMMAND), bool(modifiers & key.MOD_ALT)
        self._shift = bool(modifiers & key.MOD_SHIFT) or symbol in (key.LSHIFT, key.RSHIFT)
        self._held = None
        if symbol in _KEYS:
            press = KeyDown(_KEYS[symbol], command, self._shift, option)
            self._send(press)
            if not command and press.key not in _NEVER_REPEATED:  # under Command, macOS tells of no release
                self._held, self._ticks_held = replace(press, repeat=True), 0
        elif command and not option and (character := self._native.command_character(symbol)):  # Ctrl-Alt is AltGr
            press = KeyDown(character, command=True, shift=self._shift, us_key=self._native.keystroke().us_key)
            self._send(replace(press, key=press.shortcut))

    def on_key_release(self, symbol: int, _modifiers: int) -> None:
        if symbol in (key.LSHIFT, key.RSHIFT):
            self._shift = False
        if self._held and _KEYS.get(symbol, self._held.key) == self._held.key:
            self._held = None

    def on_text(self, text: str) -> None:
        us_key, repeat = self._native.keystroke()
        for character in filter(str.isprintable, text):
            self._send(KeyDown(character, shift=self._shift, repeat=repeat, us_key=us_key))

    def on_deactivate(self) -> None:
        self._shift, self._held = False, None
