"""Alerts, and the dialog that shows a long job's progress."""

from collections.abc import Callable, Generator, Iterator, Sequence
from enum import Enum

from remake.toolbox.appearance.current import appearance
from remake.toolbox.controls.buttons import BUTTON_HEIGHT, Button
from remake.toolbox.controls.control import Label, PictureItem
from remake.toolbox.description import Part, Role
from remake.toolbox.graphics.cursors import Cursor
from remake.toolbox.graphics.fonts import CHICAGO
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.icons import icon
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import MARGIN, Answer, Kind, Window, WindowManager, width_of_buttons

_ICON = Rect.sized(20, 10, 32, 32)
_TEXT = Point(_ICON.right + 23, 7)
_TEXT_WIDTHS = (270, 360, 500)  # the narrowest that gives few enough lines is used
_LEAST_TEXT_WIDTH = 200
_FEW_LINES = 7
_MOST_LINES = 22


class Icon(Enum):
    NOTE = "note"
    CAUTION = "caution"
    STOP = "stop"
    BOMB = "bomb"


def alert(desktop: WindowManager, kind: Icon, text: str, *answers: Answer) -> Window:
    """Beep and show a message, with buttons from the right, or with OK alone."""
    answers = answers or (Answer("OK"),)
    width, lines = _lay_out(text, width_of_buttons(*answers))
    words = Rect.sized(*_TEXT, width, len(lines) * CHICAGO.line_height)
    window = Window(
        words.right + MARGIN, max(words.bottom, _ICON.bottom) + 14 + BUTTON_HEIGHT + MARGIN, kind=Kind.ALERT
    )
    window.add(PictureItem(_ICON, icon(kind.value)))
    if len(lines) == _MOST_LINES:
        text = "\n".join([*lines[:-1], CHICAGO.fit(f"{lines[-1]}…", width)])
    window.add(Label(words, text))
    window.add_buttons(*answers)
    desktop.open(window)
    desktop.beep()
    return window


def _lay_out(text: str, least_width: int) -> tuple[int, list[str]]:
    text = text[: _MOST_LINES * _TEXT_WIDTHS[-1]]  # more than could show, at a pixel each
    for width in (max(each, least_width) for each in _TEXT_WIDTHS):
        lines = CHICAGO.wrap(text, width)
        if len(lines) <= _FEW_LINES:
            break
    return max(_LEAST_TEXT_WIDTH, least_width, *map(CHICAGO.width, lines)), lines[:_MOST_LINES]


def progress(
    desktop: WindowManager,
    text: str,
    steps: Iterator[float],
    on_done: Callable[[], object] | None = None,
    on_stop: Callable[[], object] | None = None,
) -> Window:
    """Take one of `steps` each tick, and show the part (0 to 1) that it says is done. Stop closes a generator."""
    window = _ProgressDialog(text, steps, on_done, on_stop)
    desktop.open(window)
    return window


class _ProgressDialog(Window):
    _BAR = Rect.sized(MARGIN, 38, 248, 12)

    def __init__(
        self,
        text: str,
        steps: Iterator[float],
        on_done: Callable[[], object] | None,
        on_stop: Callable[[], object] | None,
    ) -> None:
        super().__init__(340, 64, on_close=steps.close if isinstance(steps, Generator) else None)
        self._steps = steps
        self._on_done = on_done
        self._filled = 0
        width = self.bounds.width - 2 * MARGIN
        self.add(Label(Rect.sized(MARGIN, 8, width, 16), CHICAGO.fit(text, width)))
        stop = Rect.sized(self._BAR.right + 13, 34, 59, BUTTON_HEIGHT)
        balloon = "To stop before the work is done, click here."
        self.add(Button(stop, "Stop", lambda: self.close_and(on_stop), cancel=True, balloon=balloon))

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        appearance().draw_progress(surface, self._BAR, self._filled / self._BAR.inset(1).width)

    def describe(self) -> Sequence[Part]:
        label, stop = self.describe_controls()
        return [label, Part(Role.PROGRESS, "Progress", 100 * self._filled // self._BAR.inset(1).width), stop]

    def cursor(self, point: Point) -> Cursor:
        return Cursor.WATCH

    def tick(self) -> None:
        try:
            done = next(self._steps, None)
        except Exception:
            self.close()  # or the next tick would take the failed job for a finished one
            raise
        if done is None:
            self.close_and(self._on_done)
        elif (filled := round(min(max(done, 0), 1) * self._BAR.inset(1).width)) != self._filled:
            self._filled = filled
            self.invalidate()
