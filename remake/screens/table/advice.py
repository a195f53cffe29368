"""Tips and hints, which take turns in the strip below a table."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from remake.core.game import View
from remake.players import judge_of
from remake.players.judge import CERTAIN
from remake.screens.scenery import theme
from remake.screens.scenery.renderer import STRIP, Renderer
from remake.screens.services.services import Services
from remake.toolbox.controls.buttons import Button
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_SLIP = Rect(STRIP.left + 4, STRIP.top + 2, STRIP.right - 7, STRIP.bottom - 4)
_HINTS = 3


class Tip(NamedTuple):
    name: str  # remembered in the preferences, so that each is shown once
    text: str


class Hint(NamedTuple):
    action: str
    chance: str
    headline: str
    reason: str


class Advice:
    def __init__(self, services: Services, renderer: Renderer[Any]) -> None:
        self._services, self._renderer = services, renderer
        self.tip = ""
        self.hints: list[Hint] = []
        self.stop_tips = Button(
            Rect.sized(_SLIP.right - 70, _SLIP.top + 4, 66, 20),
            "No Tips",
            lambda: services.preferences.change(tips=False),
            balloon="To see no more tips, click here. You can turn them on again in the Help menu.",
        )
        self.stop_tips.visible = False

    def offer(self, tips: Iterable[Tip]) -> None:
        """Show the first of these tips that the player has not seen, or none."""
        preferences = self._services.preferences.current
        tip = next((tip for tip in tips if tip.name not in preferences.tips_seen), None) if preferences.tips else None
        self.tip = tip.text if tip else ""
        if tip:
            self._services.preferences.change(tips_seen=(*preferences.tips_seen, tip.name))

    def hint(self, game: str, view: View[Any]) -> None:
        judge = judge_of(game)
        favourite = judge.choose(view, "average")  # when a game is as good as decided, all chances are equal
        best = sorted(judge.choices(view), key=lambda choice: (-choice.chance, choice.action != favourite))[:_HINTS]
        self.hints = [
            Hint(
                action,
                f"{100 * chance / CERTAIN:.1f}%",
                self._renderer.describe(view, action),
                judge.reason(view, action),
            )
            for action, chance in best
        ]

    def tick(self) -> None:
        self.stop_tips.visible = bool(self.tip and self._services.preferences.current.tips and not self.hints)

    def draw(self, surface: Surface, view: View[Any]) -> None:
        if self.hints:
            for rank, hint in reversed(list(enumerate(self.hints, 1))):
                self._renderer.point_out(surface, view, hint.action, str(rank))
            self._draw_hints(surface)
        elif self.stop_tips.visible:
            theme.draw_slip(surface, _SLIP)
            CHICAGO.draw(surface, "Tip", Point(_SLIP.left + 7, _SLIP.top + 19), theme.RED_INK)
            words = Rect(_SLIP.left + 32, _SLIP.top + 2, self.stop_tips.rect.left - 4, _SLIP.bottom - 1)
            GENEVA_9.draw_wrapped(surface, self.tip, words)

    def _draw_hints(self, surface: Surface) -> None:
        width = _SLIP.width // len(self.hints)
        for rank, hint in enumerate(self.hints, 1):
            slip = Rect.sized(_SLIP.left + width * (rank - 1), STRIP.top - 2, width - 3, STRIP.height + 1)
            theme.draw_slip(surface, slip)
            left = slip.left + 15
            CHICAGO.draw(surface, str(rank), Point(slip.left + 4, slip.top + 13), theme.RED_INK)
            chance = GENEVA_9.bold.width(hint.chance)
            GENEVA_9.bold.draw(surface, hint.chance, Point(slip.right - chance - 3, slip.top + 10), theme.RED_INK)
            headline = GENEVA_9.bold.fit(hint.headline, slip.right - chance - 5 - left)
            GENEVA_9.bold.draw(surface, headline, Point(left, slip.top + 10))
            first, *rest = GENEVA_9.wrap(hint.reason, slip.right - 2 - left) or [""]
            for row, line in enumerate((first, GENEVA_9.fit(" ".join(rest), slip.right - 2 - left))):
                GENEVA_9.draw(surface, line, Point(left, slip.top + 21 + 10 * row))
