"""The two pop-up menus that say who plays a seat: what kind of player, and for a computer how strong."""

from collections.abc import Callable, Sequence

from remake.core.seats import HUMAN, LEVELS, TEMPERAMENTS, at_level, level_of, without_level
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.windows.window import Window

FRIEND = "friend"  # a human, in a browser
ABSENT = "absent"

FIRST_LEVEL = 2  # a newcomer plays against Apprentices
LABEL_WIDTH, _KIND_WIDTH, _LEVEL_WIDTH, _GAP = 58, 112, 124, 8
SEAT_MENUS_WIDTH = LABEL_WIDTH + _KIND_WIDTH + _GAP + _LEVEL_WIDTH

_WHO = {HUMAN: "a person here", FRIEND: "a friend with a browser", ABSENT: "nobody"}


class SeatMenus:
    """The menus do not offer `random`, which is for programs. A seat that had it shows Average."""

    def __init__(
        self,
        window: Window,
        at: Point,
        seat: str,
        kind: str,
        kinds: Sequence[str] = (HUMAN, *TEMPERAMENTS),
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        self._kinds, self._on_change = kinds, on_change
        bare = without_level(kind) if without_level(kind) in kinds else "average"
        who = ", ".join(_WHO[each] for each in kinds if each in _WHO)
        self.who = window.add(
            PopUp(
                Rect.sized(at.x, at.y, LABEL_WIDTH + _KIND_WIDTH, 20),
                [each.title() for each in kinds],
                kinds.index(bare),
                self._changed,
                f"{seat.title()}:",
                LABEL_WIDTH,
                balloon=f"Use this menu to choose who plays {seat.title()}: {who}, or one of three computers.",
            )
        )
        self.level = window.add(
            PopUp(
                Rect.sized(self.who.rect.right + _GAP, at.y, _LEVEL_WIDTH, 20),
                list(LEVELS.values()),
                list(LEVELS).index(level_of(kind) or FIRST_LEVEL),
                self._changed,
                balloon=f"Use this menu to set how well {seat.title()} plays. The manual has only Masters.",
            )
        )
        self.level.described_as, self.level.visible = f"{seat.title()}’s level", bare in TEMPERAMENTS

    @property
    def kind(self) -> str:
        bare = self._kinds[self.who.selected]
        return at_level(bare, list(LEVELS)[self.level.selected]) if bare in TEMPERAMENTS else bare

    def _changed(self, _: int) -> None:
        self.level.visible = level_of(self.kind) is not None
        self._on_change()
