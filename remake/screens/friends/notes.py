"""What floats over a game with friends: a note with buttons, and the bubble of a phrase."""

from collections.abc import Sequence

from remake.screens.scenery import theme
from remake.toolbox.appearance.shapes import LARGE_CORNER, fill_rounded
from remake.toolbox.controls.buttons import BUTTON_HEIGHT, Button, button_width
from remake.toolbox.description import Part, Role, remark
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.icons import icon
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.floater import Floater
from remake.toolbox.windows.window import Answer

_MIDDLE = 410  # of both games' tables, beside their panels
_NOTE_WIDTH, _NOTE_BOTTOM = 384, 174  # it covers neither game's deck, nor the player's hand
_INDENT, _MARGIN = 50, 8
_BUBBLE_TOP, _BUBBLE_HEIGHT = 24, 24


class Note(Floater):
    """Its buttons only act, and whoever shows it takes it away. A seat's token stands at its left."""

    def __init__(self, seat: str | None, headline: str, words: str, *answers: Answer) -> None:
        room = _NOTE_WIDTH - _INDENT - _MARGIN
        self.headline, self.words = headline, words
        self._picture = picture(f"eternity/token-{seat}") if seat else icon("note")
        self._words = Rect.sized(_INDENT, 23, room, GENEVA_9.line_height * len(GENEVA_9.wrap(words, room)))
        height = self._words.bottom + 5 + BUTTON_HEIGHT + _MARGIN
        super().__init__(Rect.sized(_MIDDLE - _NOTE_WIDTH // 2, _NOTE_BOTTOM - height, _NOTE_WIDTH, height))
        left = _NOTE_WIDTH - sum(button_width(answer.label) + _MARGIN for answer in answers)
        for answer in answers:
            assert answer.action
            place = Rect.sized(left, self._words.bottom + 5, button_width(answer.label), BUTTON_HEIGHT)
            left = self.add(Button(place, answer.label, answer.action, balloon=answer.balloon)).rect.right + _MARGIN

    def draw(self, surface: Surface) -> None:
        surface.fill(self.bounds, theme.NOTE_PAPER)
        surface.draw_centred(self._picture, Point(_INDENT // 2 + 1, 25))
        CHICAGO.draw(surface, CHICAGO.fit(self.headline, self._words.width), Point(_INDENT, 18), theme.RED_INK)
        GENEVA_9.draw_wrapped(surface, self.words, self._words, theme.SEPIA)

    def describe(self) -> Sequence[Part]:
        return [Part(Role.REMARK, f"{self.headline} {self.words}"), *self.describe_controls()]


class Bubble(Floater):
    """At the top of the screen, in the row given."""

    def __init__(self, seat: str | None, speaker: str, phrase: str, row: int) -> None:
        self._seat, self._speaker, self._phrase = seat, speaker, phrase
        self._indent = 27 if seat else 10
        width = self._indent + GENEVA_12.width(f"{speaker}: ") + CHICAGO.width(phrase) + 10
        top = _BUBBLE_TOP + (_BUBBLE_HEIGHT + 3) * row
        super().__init__(Rect.sized(_MIDDLE - width // 2, top, width, _BUBBLE_HEIGHT))

    def show_on(self, display: Surface) -> None:
        self.is_stale = False
        for rect, colour in (self.rect.moved(1, 2), BLACK), (self.rect, BLACK), (self.rect.inset(1), theme.CREAM):
            fill_rounded(display, rect, LARGE_CORNER, colour)
        if self._seat:
            display.draw_centred(picture(f"eternity/emblem-{self._seat}"), self.rect.origin.moved(15, 12))
        pen = self.rect.origin.moved(self._indent, 16)
        GENEVA_12.draw(display, lead := f"{self._speaker}: ", pen, theme.SEPIA)
        CHICAGO.draw(display, self._phrase, pen.moved(GENEVA_12.width(lead), 0), theme.RED_INK)

    def describe(self) -> Sequence[Part]:
        return [remark(self._speaker, self._phrase)]
