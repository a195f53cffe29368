"""Tips, hints and a lesson's goal, which take turns in the strip below a table."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from remake.core.game import View
from remake.core.seats import renamed
from remake.players import judge_of
from remake.players.coach.decisions import ranked
from remake.players.coach.words import percent
from remake.screens.scenery import theme
from remake.screens.scenery.renderer import STRIP, Renderer
from remake.screens.scenery.tip_palette import draw_palette, draw_tip
from remake.screens.services.services import Services
from remake.screens.table.fingers import for_finger
from remake.screens.table.kind import Goal, Hint
from remake.toolbox.controls.buttons import Button
from remake.toolbox.controls.outline import describe_controls
from remake.toolbox.description import Part, text
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_PALETTE = Rect(STRIP.left + 4, STRIP.top + 1, STRIP.right - 7, STRIP.bottom - 3)
_HINT_PALETTE = Rect(STRIP.left, STRIP.top - 3, STRIP.right - 5, STRIP.bottom - 1)
_HINTS = 3
_TURNS_BY_HAND = 10  # before a tip offers to play the forced steps


class Tip(NamedTuple):
    name: str  # remembered in the preferences, so that each is shown once
    text: str


FORCED_STEPS = Tip(
    "forced", "Steps that leave you no choice can play themselves. The Speed menu turns that on and off."
)
_HINT = Tip("hint", "Stuck? Press H for a hint. A click hurries any animation, and the Speed menu has faster speeds.")
UNDO = Tip("undo", "Changed your mind? Click Undo before its red line runs out and the next card is drawn.")
_LOG = Tip("log", "Missed something? The message area scrolls back through the whole game: use its arrows or Page Up.")


def general_tips(own: Iterable[Tip], view: View[Any], auto_forced: bool, *, has_hints: bool) -> Iterator[Tip]:
    """A game's own tips among those of any table, most pressing first."""
    choices, is_under_way = len(view.legal_actions()), view.state.turn > _TURNS_BY_HAND
    if is_under_way and choices == 1 and not auto_forced:
        yield FORCED_STEPS
    yield from own
    if has_hints and choices > _HINTS:
        yield _HINT
    if is_under_way:
        yield _LOG


def coachs_hints(game: str, view: View[Any], is_on_offer: Callable[[str], bool]) -> list[Hint]:
    judge = judge_of(game)
    best = [choice for choice in ranked(judge, view) if is_on_offer(choice.action)][:_HINTS]
    return [
        Hint(choice.action, theme.ordinal(rank), percent(choice.chance), judge.reason(view, choice.action))
        for rank, choice in enumerate(best, 1)
    ]


class Advice:
    def __init__(self, services: Services, renderer: Renderer[Any]) -> None:
        self._services, self._renderer = services, renderer
        self.tip = ""
        self.hints: list[Hint] = []
        self._goal: Goal | None = None
        place = Rect.sized(_PALETTE.right - 70, _PALETTE.top + 5, 66, 20)
        balloon = "To see no more tips, click here. You can turn them on again in the Help menu."
        self._no_tips = Button(place, "No Tips", lambda: services.preferences.change(tips=False), balloon=balloon)
        balloon = "To let every step with one legal action play itself, click here."
        self._accept = Button(place.moved(-70, 0), "Turn On", self._turn_on_forced_steps, balloon=balloon)
        self._stop = Button(place, "Stop", lambda: None, balloon="To stop for now, click here or press Escape.")
        self.buttons = self._accept, self._no_tips, self._stop
        self.tick()

    def offer(self, tips: Iterable[Tip]) -> None:
        """Show the first of these tips that the player has not seen, or none."""
        preferences = self._services.preferences.current
        wanted = tips if preferences.tips and (self._goal is None or self._goal.yields_to_tips) else ()
        tip = next((tip for tip in wanted if tip.name not in preferences.tips_seen), None)
        self.tip = tip.text if tip else ""
        if tip:
            self._services.preferences.change(tips_seen=(*preferences.tips_seen, tip.name))

    def pin(self, goal: Goal) -> None:
        """It shows even if tips are turned off."""
        self._goal, self.tip = goal, ""
        if goal.stop:
            self._stop.action = goal.stop
        self.tick()
        self._no_tips.invalidate()

    @property
    def needs_strip(self) -> bool:
        """A goal can give way to a rival's remark for a moment. Hints and tips cannot."""
        return bool(self.hints) or any(button.visible for button in self.buttons)

    def tick(self) -> None:
        self._no_tips.visible = bool(self.tip and self._services.preferences.current.tips and not self.hints)
        self._accept.visible = self._no_tips.visible and self.tip == FORCED_STEPS.text
        self._stop.visible = bool(self._goal and self._goal.stop) and not self.hints

    def draw(self, surface: Surface, view: View[Any]) -> None:
        if self.hints:
            self._renderer.point_out(surface, view, {hint.action: hint.rank for hint in self.hints})
            self._draw_hints(surface, view)
        elif self._goal and not self._no_tips.visible:
            inside, goal = draw_palette(surface, _PALETTE), self._worded(self._goal.text)
            CHICAGO.draw(surface, self._goal.heading, Point(inside.left + 5, inside.centre.y + 4), theme.RED_INK)
            words = inside._replace(left=inside.left + 12 + CHICAGO.width(self._goal.heading))
            if self._stop.visible:
                words = words._replace(right=self._stop.rect.left - 4)
            spare = 2 - len(GENEVA_9.wrap(goal, words.width))
            GENEVA_9.draw_wrapped(surface, goal, words._replace(top=words.top + 1 + 6 * max(spare, 0)))
        elif self._no_tips.visible:
            draw_tip(
                surface,
                _PALETTE,
                self._worded(self.tip),
                next(each for each in self.buttons if each.visible).rect.left - 4,
            )

    def describe_goal(self) -> list[Part]:
        return text(f"{self._goal.heading}: {self._worded(self._goal.text)}" if self._goal else "")

    def describe(self, view: View[Any]) -> list[Part]:
        """No Tips is left to the Help menu, since it would take a choice's room."""
        hints = (
            f"{hint.rank}{hint.chance and ', '}{hint.chance}: "
            f"{self._renderer.describe(view, hint.action)}. {self._renamed(hint.reason)}"
            for hint in self.hints
        )
        tip = f"Tip: {self._worded(self.tip)}" if self._no_tips.visible else ""
        return [*text(*hints, tip), *describe_controls([self._accept, self._stop])]

    def _worded(self, advice: str) -> str:
        return for_finger(advice) if self._services.desktop.pointer.is_finger else advice

    def _renamed(self, reason: str) -> str:
        return renamed(reason, self._renderer.seating.name_of)

    def _turn_on_forced_steps(self) -> None:
        self._services.preferences.change(auto_forced=True)
        self.tip = ""

    def _draw_hints(self, surface: Surface, view: View[Any]) -> None:
        inside = draw_palette(surface, _HINT_PALETTE)
        width, bold = inside.width // len(self.hints), GENEVA_9.bold
        for column, hint in enumerate(self.hints):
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
            first, *rest = GENEVA_9.wrap(self._worded(self._renamed(hint.reason)), right - left) or [""]
            for row, line in enumerate((first, GENEVA_9.fit(" ".join(rest), right - left)), 1):
                GENEVA_9.draw(surface, line, Point(left, baseline + 10 * row))
