"""A field for one line of text."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from remake.toolbox.appearance.current import SYSTEM_FONT, appearance
from remake.toolbox.appearance.shapes import pen_in
from remake.toolbox.controls.control import Common, Control
from remake.toolbox.description import Part, Role
from remake.toolbox.events import Key, KeyDown, MouseDown
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.cursors import Cursor
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

if TYPE_CHECKING:
    from typing_extensions import Unpack

_BLINK_TICKS = 32
_WORD = re.compile(r"[\w'’]+|\s+|.")


class TextField(Control):
    """Its rectangle is the frame, 22 high. Text that is given to it starts out selected."""

    takes_typing = True
    cursor = Cursor.I_BEAM

    def __init__(
        self,
        rect: Rect,
        text: str = "",
        on_change: Callable[[str], object] | None = None,
        max_length: int = 255,
        allowed: Callable[[str], bool] = lambda character: True,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(rect, **common)
        self.on_change = on_change
        self.max_length = max_length
        self.allowed = allowed
        self._caret_lit = True
        self._lit_at: int | None = None  # the tick from which the blinking counts
        self._dragging = False
        self.text = text

    @property
    def text(self) -> str:
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        self._text = text
        self._scrolled = 0
        self.select_all()

    @property
    def selection(self) -> str:
        return self._text[slice(*self._span)]

    def select_all(self) -> None:
        self._anchor, self._caret = len(self._text), 0

    def copy(self) -> None:
        self.desktop.machine.write_clipboard(self.selection)

    def cut(self) -> None:
        self.copy()
        self.clear()

    def paste(self) -> None:
        self._insert(self.desktop.machine.read_clipboard().strip().partition("\n")[0].rstrip())

    def clear(self) -> None:
        self._replace("")

    def draw(self, surface: Surface) -> None:
        look = appearance()
        look.draw_text_field(surface, self.rect, self.has_focus, self.control_state)
        area = self.rect.inset(3)
        start, end = map(self._x_of, self._span)
        with surface.clipped(area):
            if self.has_focus and start != end:
                surface.fill(area._replace(left=start - (self._span[0] == 0), right=end), look.highlight)
            elif self.has_focus and self._caret_lit:
                surface.fill(area._replace(left=start - 1, right=start), BLACK)
            SYSTEM_FONT.draw(
                surface, self._text, pen_in(area, SYSTEM_FONT, 1 - self._scrolled), look.text_colour(self.enabled)
            )

    def draw_focus(self, surface: Surface) -> None:
        """A field needs no focus ring, since it shows its caret or its selection."""

    def describe(self) -> Sequence[Part]:
        field = Part(Role.FIELD, "", self._text, act=self._retype, enabled=self.enabled, is_default=self.has_focus)
        return [field._replace(most=self.max_length, area=self.rect_on_screen)]

    def tabbed_to(self) -> None:
        self.select_all()
        self._scrolled = 0

    def tick(self) -> None:
        if self.has_focus and self._anchor == self._caret:
            if self._lit_at is None:
                self._lit_at = self.desktop.ticks
            self._caret_lit = (self.desktop.ticks - self._lit_at) // _BLINK_TICKS % 2 == 0

    def press(self, event: MouseDown) -> None:
        self._dragging = not (self.desktop.double_click and self._text)
        if self._dragging:
            self._move(self._index_at(event.at), extend=event.shift)
        else:
            words = [word.span() for word in _WORD.finditer(self._text)]
            start, end = next((word for word in words if event.at.x < self._x_of(word[1])), words[-1])
            self._anchor = start
            self._move(end, extend=True)

    def drag(self, at: Point) -> None:
        if self._dragging:
            self._move(self._index_at(at), extend=True)

    def release(self, at: Point) -> None:
        """Nothing is left to do, since the drag has made the selection."""

    def key(self, event: KeyDown) -> bool:
        if isinstance(event.key, str):
            if event.command:
                return False
            self._insert(event.key)
        elif event.key in (Key.BACKSPACE, Key.DELETE):
            if not self.selection:
                self._move(self._beside(-1 if event.key is Key.BACKSPACE else 1, event), extend=True)
            self.clear()
        elif event.key in (Key.LEFT, Key.RIGHT):
            right = event.key is Key.RIGHT
            collapses = self.selection and not (event.shift or event.command or event.option)
            self._move(self._span[right] if collapses else self._beside(1 if right else -1, event), event.shift)
        elif event.key in (Key.UP, Key.HOME, Key.DOWN, Key.END):
            self._move(0 if event.key in (Key.UP, Key.HOME) else len(self._text), event.shift)
        else:
            return False
        self.desktop.pointer.obscured = True
        return True

    @property
    def _span(self) -> tuple[int, int]:
        return min(self._anchor, self._caret), max(self._anchor, self._caret)

    def _x_of(self, index: int) -> int:
        return self.rect.left + 4 - self._scrolled + SYSTEM_FONT.width(self._text[:index])

    def _index_at(self, at: Point) -> int:
        return min(range(len(self._text) + 1), key=lambda index: abs(self._x_of(index) - at.x))

    def _beside(self, direction: int, event: KeyDown) -> int:
        """Where a key takes the caret: by a character, with Option by a word, and with Command to the end."""
        end = len(self._text) if direction > 0 else 0
        if event.command:
            return end
        if event.option:
            edges = [word.span()[direction > 0] for word in _WORD.finditer(self._text) if not word[0].isspace()]
            return next((edge for edge in edges[::direction] if (edge - self._caret) * direction > 0), end)
        return end if self._caret == end else self._caret + direction

    def _move(self, index: int, extend: bool) -> None:
        self._caret = index
        if not extend:
            self._anchor = index
        self._caret_lit, self._lit_at = True, None
        room, before = self.rect.width - 8, SYSTEM_FONT.width(self._text[:index])
        self._scrolled = max(min(self._scrolled, before, SYSTEM_FONT.width(self._text) - room), before - room, 0)

    def _retype(self, text: str) -> None:
        self.take_focus()
        self.select_all()
        if text:
            self._insert(text)
        else:
            self.clear()

    def _insert(self, text: str) -> None:
        """Type as much of the text as is allowed and fits, with a beep if that is not all of it."""
        text = unicodedata.normalize("NFC", text)
        room = max(self.max_length - len(self._text) + len(self.selection), 0)
        kept = "".join(each for each in text[: 4 * self.max_length] if each.isprintable() and self.allowed(each))[:room]
        if kept:
            self._replace(kept)
        if kept != text:
            self.desktop.beep()

    def _replace(self, text: str) -> None:
        before, (start, end) = self._text, self._span
        self._text = before[:start] + text + before[end:]
        self._move(start + len(text), extend=False)
        if self.on_change and self._text != before:
            self.on_change(self._text)
