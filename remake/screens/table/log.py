"""The message area's log, which scrolls back through the whole game."""

from collections.abc import Sequence
from typing import Any

from remake.core.game import Event as GameEvent
from remake.screens.scenery.messages import LOGGED_EVENTS, Messages, fitting
from remake.screens.scenery.narration import Narration
from remake.screens.scenery.renderer import Renderer
from remake.screens.table.follower import Follower
from remake.toolbox.description import Part
from remake.toolbox.events import Event, Key, KeyDown, MouseDown, MouseMoved, MouseUp, Scrolled
from remake.toolbox.graphics.geometry import Point, Rect

_FINGER = 10  # how far beside the rod a tap may land


class Log:
    """Only the events in sight are put into words, so the length of the game costs nothing."""

    def __init__(self, renderer: Renderer[Any], follower: Follower[Any]) -> None:
        self._renderer, self._follower = renderer, follower
        self._narration = Narration()
        self._end: int | None = None  # how many events are told, or None while the log follows the game
        self._dragging = False

    @property
    def _events(self) -> Sequence[GameEvent]:
        return self._follower.view.events

    def describe(self) -> Part:
        return self._narration.describe(self._follower.view, self._renderer.seating)

    def is_under(self, point: Point, said: Messages) -> bool:
        """Whether a click there would scroll."""
        return self._renderer.sheet.rod(said).rect.inset(-_FINGER, -2).contains(point)

    def follow(self) -> None:
        self._end = None

    def abandon_press(self) -> None:
        self._dragging = False

    def shown_in(self, said: Messages) -> Messages:
        if self._end is None:
            return said._replace(thumb=1)
        return said._replace(log=self._up_to(self._end), thumb=self._end / len(self._events))

    def handle(self, event: Event, said: Messages) -> bool:
        """Take an event if it is for the log, which `said` shows now."""
        sheet = self._renderer.sheet
        match event:
            case Scrolled(at, rows) if sheet.paper.rect.contains(at):
                self._step(rows, sheet.log_room(said))
            case KeyDown(Key.PAGE_UP | Key.PAGE_DOWN):
                self._turn_page(-1 if event.key is Key.PAGE_UP else 1, said)
            case KeyDown(Key.HOME | Key.END):
                self._go_to(0 if event.key is Key.HOME else len(self._events), sheet.log_room(said))
            case MouseDown(at) if self.is_under(at, said):
                self._press(at, said)
            case MouseMoved(at) if self._dragging:
                self._go_to(round(sheet.rod(said).part_at(at.y) * len(self._events)), sheet.log_room(said))
            case MouseUp() if self._dragging:
                self._dragging = False
            case _:
                return False
        return True

    def _press(self, at: Point, said: Messages) -> None:
        thumb = self._renderer.sheet.rod(said).thumb(said.thumb or 0)
        self._dragging = thumb.top <= at.y < thumb.bottom
        if not self._dragging:
            self._turn_page(-1 if at.y < thumb.top else 1, said)

    def _turn_page(self, way: int, said: Messages) -> None:
        """One sentence of the old page stays in sight, and going forwards none is skipped however long the next are."""
        room = self._renderer.sheet.log_room(said)
        if way < 0:
            self._step(-max(_count(fitting(said.log, room)) - 1, 1), room)
            return
        start = end = len(self._events) if self._end is None else self._end
        while end < len(self._events) and _all_fit(self._renderer.log(self._events[max(start - 1, 0) : end + 1]), room):
            end += 1
        self._go_to(max(end, start + 1), room)

    def _step(self, sentences: int, room: Rect) -> None:
        end, way = len(self._events) if self._end is None else self._end, 1 if sentences > 0 else -1
        while sentences and 0 <= (passed := end if way > 0 else end - 1) < len(self._events):
            end += way
            sentences -= way * any(self._renderer.log([self._events[passed]]))
        self._go_to(end, room)

    def _go_to(self, end: int, room: Rect) -> None:
        """But never so far back that the first page is partly empty."""
        while end < len(self._events) and _all_fit(self._up_to(end + 1), room):
            end += 1
        self._end = end if any(self._renderer.log(self._events[end : end + LOGGED_EVENTS])) else None

    def _up_to(self, end: int) -> tuple[str, ...]:
        return self._renderer.log(self._events[max(end - LOGGED_EVENTS, 0) : end])


def _count(log: tuple[str, ...]) -> int:
    return sum(map(bool, log))


def _all_fit(log: tuple[str, ...], room: Rect) -> bool:
    return _count(fitting(log, room)) == _count(log)
