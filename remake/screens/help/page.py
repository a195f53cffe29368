"""Typesetting a topic as one tall picture."""

import re
from functools import lru_cache

from remake.screens.help.book import Block, Figure, Heading, Paragraph, Row, Topic
from remake.screens.table.presentation import presentation_of
from remake.toolbox.appearance.base import Appearance
from remake.toolbox.appearance.current import SYSTEM_FONT, appearance
from remake.toolbox.appearance.shapes import LAVENDER, draw_shadow
from remake.toolbox.graphics.colours import BLACK, WHITE, mac
from remake.toolbox.graphics.fonts import GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

_MARGIN = 16
_TERM_WIDTH = 132
_TALLEST = 2400
_NAVY = mac(0x222266)
_STRIPE = mac(0xEEEEFF)


def typeset(topic: Topic, width: int) -> Picture:
    return _typeset(topic, width, appearance())


@lru_cache(maxsize=2)
def _typeset(topic: Topic, width: int, _look: Appearance) -> Picture:
    page = _Page(topic, width)
    for block in topic.blocks:
        page.add(block)
    return page.surface.snapshot(Rect(0, 0, width, page.top + _MARGIN))


class _Page:
    def __init__(self, topic: Topic, width: int) -> None:
        self.surface = Surface(width, _TALLEST, WHITE)
        self._chapter, self._right = topic.chapter, width - _MARGIN
        self._rows = 0  # of the table in progress
        self.surface.fill(Rect(0, 0, width, 30), _NAVY)
        self.surface.fill(Rect(0, 30, width, 32), LAVENDER)
        SYSTEM_FONT.draw(self.surface, topic.title, Point(_MARGIN, 20), WHITE)
        self.top = 44

    def add(self, block: Block) -> None:
        if self._rows and not isinstance(block, Row):
            self._rows, self.top = 0, self.top + 10
        match block:
            case Heading(text):
                SYSTEM_FONT.draw(self.surface, text, Point(_MARGIN, self.top + 16), _NAVY)
                self.surface.fill(Rect(_MARGIN, self.top + 20, self._right, self.top + 21), LAVENDER)
                self.top += 27
            case Paragraph(text, bullet):
                if bullet:
                    GENEVA_12.draw(self.surface, "•", Point(_MARGIN + 2, self.top + GENEVA_12.ascent), _NAVY)
                self.top += self._write(text, _MARGIN + 14 * bullet) + (5 if bullet else 9)
            case Row():
                self._add_row(block)
            case Figure():
                self._add_figure(block)

    def _add_row(self, row: Row) -> None:
        left = _MARGIN + _TERM_WIDTH
        height = len(GENEVA_12.wrap(row.meaning, self._right - left)) * GENEVA_12.line_height + 4
        stripe = Rect(_MARGIN, self.top, self._right, self.top + height)
        self.surface.fill(stripe, WHITE if self._rows % 2 else _STRIPE)
        SYSTEM_FONT.draw(self.surface, row.term, Point(_MARGIN + 4, self.top + 14))
        GENEVA_12.draw_wrapped(self.surface, row.meaning, stripe._replace(left=left, top=self.top + 2))
        self._rows, self.top = self._rows + 1, stripe.bottom

    def _add_figure(self, figure: Figure) -> None:
        picture = presentation_of(self._chapter).figures[figure.name]()
        rect = Rect.sized((self.surface.bounds.width - picture.width) // 2, self.top + 3, picture.width, picture.height)
        self.surface.draw(picture, rect.origin)
        self.surface.frame(rect.inset(-1), BLACK)
        draw_shadow(self.surface, rect.inset(-1), 2, BLACK)
        caption = Rect(_MARGIN + 20, rect.bottom + 6, self._right - 20, _TALLEST)
        self.top = caption.top + GENEVA_9.draw_wrapped(self.surface, figure.caption, caption, _NAVY, centred=True) + 10

    def _write(self, text: str, left: int) -> int:
        """Set a paragraph word by word, since some are bold, and return its height."""
        pen, bold = Point(left, self.top + GENEVA_12.ascent), False
        for word in text.split():
            runs = []
            for run in re.split(r"(\*)", word):
                if run == "*":
                    bold = not bold
                else:
                    runs.append((GENEVA_12.bold if bold else GENEVA_12, run))
            if pen.x + sum(font.width(run) for font, run in runs) > self._right:
                pen = Point(left, pen.y + GENEVA_12.line_height)
            for font, run in runs:
                font.draw(self.surface, run, pen)
                pen = pen.moved(font.width(run), 0)
            pen = pen.moved(GENEVA_12.width(" "), 0)
        return pen.y + GENEVA_12.descent + 1 - self.top
