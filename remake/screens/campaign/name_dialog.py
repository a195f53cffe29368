"""Choosing whose campaign the map shows."""

from collections.abc import Callable, Sequence

from remake.core.words import listed
from remake.records.setup import LONGEST_NAME, checked_name
from remake.toolbox.controls.control import Label
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.windows.window import Answer, Kind, Window

_WIDTH = 300
_NAMES_SHOWN = 4


class NameDialog(Window):
    def __init__(self, name: str, known: Sequence[str], then: Callable[[str], object]) -> None:
        super().__init__(_WIDTH, 120, "Whose Campaign?", Kind.MOVABLE)
        self._then = then
        self.add(Label(Rect(10, 13, 56, 29), "Name:"))
        balloon = "Type your name here. The table and the Hall of Fame will know you by it."
        self._name = self.add(TextField(Rect(60, 10, _WIDTH - 10, 32), name, None, LONGEST_NAME, balloon=balloon))
        lately = f" Played lately: {listed(known[:_NAMES_SHOWN])}." if known else ""
        note = f"Each name has a campaign of its own, and a new name starts on the first day.{lately}"
        self.add(Label(Rect(10, 40, _WIDTH - 10, 88), note, GENEVA_9))
        self.add_buttons(Answer("OK", self._accept), Answer("Cancel"))

    def _accept(self) -> None:
        name = self._name.text.strip()
        try:
            self._then(name and checked_name(name))
        except ValueError as error:
            alert(self.desktop, Icon.STOP, f"That name cannot be used: {error}.")
