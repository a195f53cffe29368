"""The best choices, marked on the table and explained in the strip below it, once the player has asked."""

from collections.abc import Callable
from functools import partial
from typing import Any

from remake.core.game import View
from remake.core.seats import renamed
from remake.players import judge_of
from remake.players.coach.decisions import ranked
from remake.players.coach.words import percent
from remake.screens.scenery import theme
from remake.screens.scenery.fingers import worded_for
from remake.screens.scenery.renderer import STRIP, Renderer
from remake.screens.scenery.tip_palette import draw_palette
from remake.screens.table.context import TableContext
from remake.screens.table.kind import Hint
from remake.toolbox.description import Part, text
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Answer

_PALETTE = Rect(STRIP.left, STRIP.top - 3, STRIP.right - 5, STRIP.bottom - 1)
_HINTS = 3


class Hints:
    """`is_on_offer` says whether the table has a way to take an action, and `on_change` has it drawn again."""

    def __init__(
        self,
        context: TableContext,
        renderer: Renderer[Any],
        is_on_offer: Callable[[str], bool],
        on_change: Callable[[], object],
    ) -> None:
        self._desktop, self._access, self._renderer = context.services.desktop, context.access, renderer
        self._work_out = context.kind.hints or partial(_coachs_hints, context.access.game, is_on_offer)
        self._on_change = on_change
        self.shown: list[Hint] = []

    def ask_for(self, view: View[Any]) -> None:
        """If advice has a cost, the player hears of it first."""

        def grant() -> None:
            self._access.grant_advice()
            self.show(view)

        if cost := self._access.cost_of_advice:
            show = Answer("Show Hint", grant, "To see the best choices, now and later, click here.")
            alert(self._desktop, Icon.CAUTION, f"Take a hint?\n\n{cost}", show, Answer("Cancel"))
        else:
            grant()

    def show(self, view: View[Any]) -> None:
        self.shown = self._work_out(view)
        self._on_change()

    def put_away(self) -> None:
        if self.shown:
            self.shown = []
            self._on_change()

    def describe(self, view: View[Any]) -> list[Part]:
        lines = (
            f"{hint.rank}{hint.chance and ', '}{hint.chance}: "
            f"{self._renderer.describe(view, hint.action)}. {self._reason(hint)}"
            for hint in self.shown
        )
        return text(*lines)

    def draw(self, surface: Surface, view: View[Any]) -> None:
        self._renderer.point_out(surface, view, {hint.action: hint.rank for hint in self.shown})
        inside = draw_palette(surface, _PALETTE)
        width, bold = inside.width // len(self.shown), GENEVA_9.bold
        for column, hint in enumerate(self.shown):
            left, headline = inside.left + width * column + 2, self._renderer.describe(view, hint.action)
            right, baseline = left + width - 5, inside.top + 9
            if column:
                surface.fill(Rect(left - 3, inside.top - 1, left - 2, inside.bottom + 1), BLACK)
            bold.draw(surface, hint.rank, Point(left, baseline), theme.RED_INK)
            chance = Point(right - GENEVA_9.width(hint.chance), baseline)
            GENEVA_9.draw(surface, hint.chance, chance, theme.RED_INK)
            start = left + bold.width(hint.rank) + 3
            font = bold if bold.width(headline) <= chance.x - 2 - start else GENEVA_9
            font.draw(surface, font.fit(headline, chance.x - 2 - start), Point(start, baseline))
            first, *rest = GENEVA_9.wrap(self._reason(hint), right - left) or [""]
            for row, line in enumerate((first, GENEVA_9.fit(" ".join(rest), right - left)), 1):
                GENEVA_9.draw(surface, line, Point(left, baseline + 10 * row))

    def _reason(self, hint: Hint) -> str:
        return renamed(worded_for(self._desktop.pointer, hint.reason), self._renderer.seating.name_of)


def _coachs_hints(game: str, is_on_offer: Callable[[str], bool], view: View[Any]) -> list[Hint]:
    judge = judge_of(game)
    best = [choice for choice in ranked(judge, view) if is_on_offer(choice.action)][:_HINTS]
    return [
        Hint(choice.action, theme.ordinal(rank), percent(choice.chance), judge.reason(view, choice.action))
        for rank, choice in enumerate(best, 1)
    ]
