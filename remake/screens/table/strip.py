"""The strip below a table. It shows the first of these that there is: hints, a tip, a rival's remark, the goal."""

from collections.abc import Iterable
from typing import Any

from remake.core.game import View
from remake.screens.rivals.presence import Presence
from remake.screens.scenery import theme
from remake.screens.scenery.fingers import worded_for
from remake.screens.scenery.renderer import STRIP
from remake.screens.scenery.tip_palette import draw_palette, draw_tip
from remake.screens.services.services import Services
from remake.screens.table.hints import Hints
from remake.screens.table.kind import Goal
from remake.screens.table.tips import FORCED_STEPS, Tip
from remake.toolbox.controls.buttons import Button
from remake.toolbox.controls.outline import describe_controls
from remake.toolbox.description import Part, text
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_PALETTE = Rect(STRIP.left + 4, STRIP.top + 1, STRIP.right - 7, STRIP.bottom - 3)
_BUTTON = Rect.sized(_PALETTE.right - 70, _PALETTE.top + 5, 66, 20)


class Strip:
    def __init__(self, services: Services, goal: Goal | None, hints: Hints, rivals: Presence) -> None:
        self._preferences, self._pointer = services.preferences, services.desktop.pointer
        self._goal, self._hints, self._rivals = goal, hints, rivals
        self.tip = ""
        balloon = "To see no more tips, click here. You can turn them on again in the Help menu."
        self._no_tips = Button(_BUTTON, "No Tips", lambda: self._preferences.change(tips=False), balloon=balloon)
        balloon = "To let every step with one legal action play itself, click here."
        self._turn_on = Button(_BUTTON.moved(-70, 0), "Turn On", self._turn_on_forced_steps, balloon=balloon)
        balloon = "To stop for now, click here or press Escape."
        self._stop = Button(_BUTTON, "Stop", lambda: goal and goal.stop and goal.stop(), balloon=balloon)
        self.buttons = self._turn_on, self._no_tips, self._stop
        self.update_buttons()

    def offer(self, tips: Iterable[Tip]) -> None:
        """Show the first of these tips that the player has not seen, or none."""
        preferences = self._preferences.current
        wanted = tips if preferences.tips and (self._goal is None or self._goal.yields_to_tips) else ()
        tip = next((tip for tip in wanted if tip.name not in preferences.tips_seen), None)
        self.tip = tip.text if tip else ""
        if tip:
            self._preferences.change(tips_seen=(*preferences.tips_seen, tip.name))
        self.update_buttons()

    def update_buttons(self) -> None:
        self._no_tips.visible = self._shows_tip
        self._turn_on.visible = self._shows_tip and self.tip == FORCED_STEPS.text
        self._stop.visible = self._can_stop and not (self._hints.shown or self._shows_tip)

    @property
    def has_room_for_a_remark(self) -> bool:
        """A remark can hide a goal for a moment, but not one that has a Stop button."""
        return not (self._hints.shown or self._shows_tip or self._can_stop)

    def draw(self, surface: Surface, view: View[Any]) -> None:
        if self._hints.shown:
            self._hints.draw(surface, view)
        elif self._shows_tip:
            first_button = self._turn_on if self._turn_on.visible else self._no_tips
            draw_tip(surface, _PALETTE, worded_for(self._pointer, self.tip), first_button.rect.left - 4)
        elif self._rivals.remark:
            self._rivals.draw_remark(surface)
        elif self._goal:
            self._draw_goal(surface, self._goal)

    def describe_goal(self) -> list[Part]:
        return text(f"{self._goal.heading}: {worded_for(self._pointer, self._goal.text)}" if self._goal else "")

    def describe_advice(self, view: View[Any]) -> list[Part]:
        """No Tips is left to the Help menu, since it would take a choice's room."""
        tip = f"Tip: {worded_for(self._pointer, self.tip)}" if self._shows_tip else ""
        return [*self._hints.describe(view), *text(tip), *describe_controls([self._turn_on, self._stop])]

    @property
    def _shows_tip(self) -> bool:
        return bool(self.tip and self._preferences.current.tips and not self._hints.shown)

    @property
    def _can_stop(self) -> bool:
        return bool(self._goal and self._goal.stop)

    def _turn_on_forced_steps(self) -> None:
        self._preferences.change(auto_forced=True)
        self.tip = ""

    def _draw_goal(self, surface: Surface, goal: Goal) -> None:
        inside, words = draw_palette(surface, _PALETTE), worded_for(self._pointer, goal.text)
        CHICAGO.draw(surface, goal.heading, Point(inside.left + 5, inside.centre.y + 4), theme.RED_INK)
        room = inside._replace(left=inside.left + 12 + CHICAGO.width(goal.heading))
        if goal.stop:
            room = room._replace(right=_BUTTON.left - 4)
        spare_lines = max(2 - len(GENEVA_9.wrap(words, room.width)), 0)
        GENEVA_9.draw_wrapped(surface, words, room._replace(top=room.top + 1 + 6 * spare_lines))
