"""Pausing, by Caps Lock or from the Game menu."""

from remake.screens.scenery.fingers import worded_for
from remake.screens.scenery.renderer import STRIP
from remake.toolbox.appearance.base import Kind, WindowFrame
from remake.toolbox.appearance.current import SYSTEM_FONT, appearance
from remake.toolbox.description import Part, button, status
from remake.toolbox.events import Event, KeyDown, MouseDown
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import GENEVA_12
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.pointer import Pointer

_BOX = Rect.around(Point(STRIP.centre.x, 225), 290, 58)


class Pause:
    def __init__(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self.by_caps_lock = False
        self.by_menu = False

    @property
    def notice(self) -> str:
        """How to go on, or nothing if the game is not paused."""
        if self.by_caps_lock:
            return "Turn Caps Lock off to go on."
        return worded_for(self._pointer, "Click, or press ⌘P, to go on.") if self.by_menu else ""

    def toggle(self) -> None:
        self.by_menu = not self.by_menu

    def handle(self, event: Event) -> bool:
        """Take every event while paused. A click or a key ends a pause that came from the menu."""
        was_paused = bool(self.notice)
        if isinstance(event, MouseDown | KeyDown):
            self.by_menu = False
        return was_paused

    def describe(self) -> list[Part]:
        if self.by_caps_lock:
            return [status("Paused.", self.notice)]
        return [status("Paused."), button("Resume", self.toggle)] if self.by_menu else []

    def draw(self, surface: Surface) -> None:
        if self.notice:
            surface.tint(SCREEN, BLACK, 0.45)
            appearance().draw_window(surface, _BOX, WindowFrame(Kind.MODAL))
            SYSTEM_FONT.draw_centred(surface, "Paused", Point(_BOX.centre.x, _BOX.top + 23))
            GENEVA_12.draw_centred(surface, self.notice, Point(_BOX.centre.x, _BOX.top + 43))
