"""Reading back the words that some drawing writes."""

from collections.abc import Callable

from remake.toolbox.graphics.colours import Colour
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Mask, Surface

_SAME_LINE = 3  # pixels by which two fonts' tops may differ on one line


def words_drawn(draw: Callable[[Surface], object], bounds: Rect) -> list[str]:
    """In the order of their writing, a line or a wrapped paragraph each. Those within a picture are missed."""
    transcript = _Transcript(bounds.right, bounds.bottom)
    draw(transcript)
    return transcript.paragraphs


class _Transcript(Surface):
    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.paragraphs: list[str] = []
        self._last: tuple[str, Point] | None = None

    def write(self, text: str, ink: Mask, at: Point, colour: Colour) -> None:
        text = text.strip()
        if text and self._under_shape(ink.shape, at)[0].size:
            self._take(text, at)
            self._last = text, at

    def _take(self, text: str, at: Point) -> None:
        if self._last is None:
            self.paragraphs.append(text)
            return
        last_text, last_at = self._last
        on_same_line = abs(at.y - last_at.y) <= _SAME_LINE
        if on_same_line and text == last_text and abs(at.x - last_at.x) <= _SAME_LINE:  # over its own shadow
            return
        if on_same_line:
            self.paragraphs[-1] += f" {text}" if last_text[-1] in ".,:!?" else f", {text}"
        elif at.y > last_at.y and text[0].islower():
            self.paragraphs[-1] += f" {text}"
        else:
            self.paragraphs.append(text)
