"""The dialog that takes a game number, with which two people get the same cards."""

from collections.abc import Callable

from remake.core.chance import WORDS
from remake.screens.scenery import theme
from remake.toolbox.controls.control import Label, NewsLabel
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.windows.window import Answer, Kind, Window

_NOTE = (
    "To play the same cards as a friend, both type the same number. Such a game stays out of the Hall of Fame. "
    "Leave it empty for a fresh deal."
)


class GameNumberDialog(Window):
    def __init__(self, number: int | None, on_ok: Callable[[int | None], object]) -> None:
        super().__init__(350, 126, "Game Number", Kind.MOVABLE)
        self.add(Label(Rect(12, 15, 116, 31), "Game number:"))
        self._field = self.add(
            TextField(
                Rect(118, 12, 338, 34),
                "" if number is None else str(number),
                lambda _: self._check(),
                len(str(WORDS)),
                "0123456789".__contains__,
                balloon="Type the game’s number here, or leave this empty.",
            )
        )
        self.add(Label(Rect(12, 44, 338, 84), _NOTE, GENEVA_9))
        self._problem = self.add(NewsLabel(Rect(12, 93, 190, 120), "", GENEVA_9, theme.RED_INK))
        self._ok, _ = self.add_buttons(Answer("OK", lambda: on_ok(self._number)), Answer("Cancel"))

    @property
    def _number(self) -> int | None:
        return int(self._field.text) if self._field.text else None

    def _check(self) -> None:
        self._ok.enabled = (self._number or 0) < WORDS
        self._problem.text = "" if self._ok.enabled else "That number is too large.\nLeave off a digit."
