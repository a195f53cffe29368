"""The list of turns in plain words, on parchment."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from remake.core.game import narrate
from remake.core.seats import LEVELS, level_of
from remake.match import Match
from remake.screens.replay.look import FRAME, HIGHLIGHT, draw_panel
from remake.screens.scenery import theme
from remake.screens.scenery.seating import Seating
from remake.screens.scenery.sprites import emblem
from remake.toolbox.appearance.shapes import draw_bevel
from remake.toolbox.controls.control import Control
from remake.toolbox.events import MouseDown
from remake.toolbox.graphics.colours import rgb
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_LINE, _HEADING = 11, 19
_LEAD_IN = 37  # how much of what went before stays in sight
_ROD = 9  # the width of the scroll bar
_BALLOON = "The story of the game. To go to a moment, click its words. To read on, drag the bead or turn the wheel."


class _Passage(NamedTuple):
    """The words for one action, under a heading if it begins a turn."""

    heading: int  # the height of the heading, or 0 if there is none
    lines: tuple[str, ...]

    @property
    def height(self) -> int:
        return self.heading + _LINE * len(self.lines) + 2 * bool(self.lines)


class TurnList(Control):
    """Only the passages in sight are put into words, so the length of the game costs nothing."""

    def __init__(self, rect: Rect, match: Match, seat: str, seating: Seating, seek: Callable[[int], object]) -> None:
        super().__init__(rect, balloon=_BALLOON)
        self._match, self._seek = match, seek
        inside = rect.inset(FRAME)
        self._page, self._rod = inside._replace(right=inside.right - _ROD), inside._replace(left=inside.right - _ROD)
        self._passage = lru_cache(maxsize=256)(self._compose)
        self.seat, self.seating = seat, seating
        self.told = 0
        self._anchor = 0  # the action whose passage stands just below the lead-in

    def follow(self, told: int) -> None:
        """Highlight the last of the first `told` actions, with as much of its turn above it as there is room for."""
        self.told = told
        last = max(told - 1, 0)
        anchor = self._match.end_of_turn(self._match.state_at(last).turn - 1)
        while anchor < last and sum(map(self._height, range(anchor, told))) > self._page.height - _LEAD_IN:
            anchor += 1
        self._anchor = anchor

    def places(self) -> Iterator[tuple[int, Rect]]:
        """Each action in sight, and where its passage is."""
        action, top = self._anchor, self._page.top + _LEAD_IN
        while action > 0 and top > self._page.top:
            action -= 1
            top -= self._height(action)
        top = min(top, self._page.top)
        while action <= self._match.length and top < self._page.bottom:
            bottom = top + self._height(action)
            yield action, self._page._replace(top=top, bottom=bottom)
            action, top = action + 1, bottom

    def draw(self, surface: Surface) -> None:
        draw_panel(surface, "parchment", self.rect)
        with surface.clipped(self._page.inset(0, 1)):
            for action, place in self.places():
                self._draw_passage(surface, action, place)
        self._draw_rod(surface)

    def press(self, event: MouseDown) -> None:
        self.pressed = event.at.x >= self._rod.left
        self.drag(event.at)
        for action, place in list(self.places()):
            if place.contains(event.at):
                on_heading = event.at.y < place.top + self._passage(action, self.seat, self.seating).heading
                self._seek(self._match.end_of_turn(self._match.state_at(action).turn) if on_heading else action + 1)

    def drag(self, at: Point) -> None:
        if self.pressed:
            self._scroll_to(round((at.y - self._travel.top) * self._match.length / self._travel.height))

    def scroll(self, rows: int) -> bool:
        self._scroll_to(self._anchor + rows)
        return True

    @property
    def _travel(self) -> Rect:
        return self._rod.inset(0, 11)

    def _scroll_to(self, anchor: int) -> None:
        self._anchor = max(min(anchor, self._match.length - 1), 0)

    def _height(self, action: int) -> int:
        return self._passage(action, self.seat, self.seating).height

    def _compose(self, action: int, seat: str, seating: Seating) -> _Passage:
        match = self._match
        if action == match.length:
            return _Passage(0, ("", _last_words(match, seating)))
        begins_turn = action == 0 or match.state_at(action - 1).turn != match.state_at(action).turn
        text = " ".join(narrate(match.events_between(action, action + 1, seat), seating.name_of))
        return _Passage(_HEADING * begins_turn, tuple(GENEVA_9.wrap(text, self._page.width - 7)) if text else ())

    def _draw_passage(self, surface: Surface, action: int, place: Rect) -> None:
        passage = self._passage(action, self.seat, self.seating)
        colour = theme.SEPIA if action < self.told else theme.FADED
        left, top = place.left + 5, place.top + passage.heading
        if passage.heading:
            state = self._match.state_at(action)
            surface.tint(Rect(left - 2, place.top + 1, place.right - 1, place.top + 2), theme.FADED, 0.5)
            surface.draw_centred(emblem(state.player), Point(left + 6, place.top + 11))
            GENEVA_9.bold.draw(surface, f"Turn {state.turn}", Point(left + 17, top - 4), colour)
            level = level_of(kind := self._match.players_at(action)[state.player])
            kind = LEVELS[level] if level else kind
            GENEVA_9.draw(surface, kind, Point(place.right - 2 - GENEVA_9.width(kind), top - 4), theme.FADED)
        if action == self.told - 1:
            surface.tint(Rect(left - 3, top, place.right, place.bottom), HIGHLIGHT, 0.55)
            surface.fill(Rect(left - 4, top, left - 2, place.bottom), theme.RED_INK)
        for row, line in enumerate(passage.lines):
            GENEVA_9.draw(surface, line, Point(left, top + 10 + _LINE * row), colour)

    def _draw_rod(self, surface: Surface) -> None:
        rod, travel = self._rod.inset(3, 5), self._travel
        surface.fill(rod, rgb(0xB89858))
        draw_bevel(surface, rod, theme.FADED, theme.CREAM)
        y = travel.top + travel.height * self._anchor // max(self._match.length - 1, 1)
        bead = Rect.around(Point(rod.centre.x, y), 7, 15)
        surface.fill(bead, rgb(0xD8A838))
        surface.frame(bead, theme.SEPIA)
        draw_bevel(surface, bead.inset(1), theme.CREAM, rgb(0x885818))


def _last_words(match: Match, seating: Seating) -> str:
    if loser := match.notes.resigned:
        return f"{seating.name_of(loser)} resigns, and loses."
    return "The end." if match.is_finished else "The game is unfinished."
