"""The pop-up menu that says who plays a seat."""

from collections.abc import Callable

from remake.core.seats import HUMAN, TEMPERAMENTS
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.graphics.geometry import Rect

ABSENT = "absent"
LABEL_WIDTH = 58


class SeatMenu(PopUp):
    """`random` is for programs, so a seat that had it is offered to average."""

    def __init__(
        self,
        rect: Rect,
        seat: str,
        kind: str,
        *,
        may_be_absent: bool = False,
        on_change: Callable[[int], object] = lambda _: None,
    ) -> None:
        self._kinds = (HUMAN, *TEMPERAMENTS, ABSENT) if may_be_absent else (HUMAN, *TEMPERAMENTS)
        who = "a person, one of three computers, or nobody" if may_be_absent else "a person or one of three computers"
        super().__init__(
            rect,
            [each.title() for each in self._kinds],
            self._kinds.index(kind if kind in self._kinds else "average"),
            on_change,
            f"{seat.title()}:",
            LABEL_WIDTH,
            balloon=f"Use this menu to choose who plays {seat.title()}: {who}.",
        )

    @property
    def kind(self) -> str:
        return self._kinds[self.selected]
