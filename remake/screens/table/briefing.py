"""A window in which a teacher or the coach has a word with the player."""

from remake.toolbox.controls.control import Label
from remake.toolbox.graphics.fonts import GENEVA_12
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.windows.window import Answer, Kind, Window

_WIDTH, _MARGIN = 400, 12


class Briefing(Window):
    def __init__(self, title: str, headline: str, text: str, *answers: Answer) -> None:
        bottom = 34 + GENEVA_12.line_height * len(GENEVA_12.wrap(text, _WIDTH - 2 * _MARGIN))
        super().__init__(_WIDTH, bottom + 46, title, Kind.MOVABLE)
        self.add(Label(Rect(_MARGIN, 10, _WIDTH - _MARGIN, 26), headline))
        self.add(Label(Rect(_MARGIN, 34, _WIDTH - _MARGIN, bottom), text, GENEVA_12))
        self.add_buttons(*answers)
