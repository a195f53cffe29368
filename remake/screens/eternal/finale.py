"""The score sheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile

from remake.core.game import View
from remake.rules.eternal import events
from remake.rules.eternal.state import State
from remake.screens.eternal import layout, words
from remake.screens.eternal.pieces import art, as_laid, draw_cards, draw_paper
from remake.screens.scenery import theme
from remake.screens.scenery.sprites import emblem
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.surface import Surface

_WIDTH, _HEAD = 594, 70
_ROW_HEIGHTS = {2: 92, 3: 72, 4: 56}  # by the number of seats, since fewer players lay more sets each
_MIDDLE = 258  # between the logo and the plates
_NAME, _SETS, _LAST, _POINTS, _WINS = 16, 98, 408, 520, 562  # from the sheet's left


@dataclass(frozen=True)
class ScoreSheet:
    view: View[State]
    tally: Mapping[str, int]

    def draw(self, surface: Surface) -> None:
        state, won = self.view.state, self.view.events[-1]
        assert isinstance(won, events.Won)
        height = _ROW_HEIGHTS[len(state.seats)]
        sheet = Rect.around(Point(SCREEN.centre.x, _MIDDLE), _WIDTH, _HEAD + height * len(state.seats) + 8)
        surface.draw(art("victory"))
        draw_paper(surface, sheet)
        headline, detail = words.result(won)
        CHICAGO.draw_centred(surface, headline, Point(sheet.centre.x, sheet.top + 24), theme.RED_INK)
        GENEVA_12.draw_centred(surface, detail, Point(sheet.centre.x, sheet.top + 42), theme.SEPIA)
        pen = sheet.origin.moved(0, _HEAD - 5)
        for title, left in (("Player", _NAME), ("Sets", _SETS), ("Last set" * (won.by != "survival"), _LAST)):
            GENEVA_9.bold.draw(surface, title, pen.moved(left, 0), theme.FADED)
        for title, middle in (("Points", _POINTS), ("Wins", _WINS)):
            GENEVA_9.bold.draw_centred(surface, title, pen.moved(middle, 0), theme.FADED)
        ranked = sorted(state.seats, key=lambda seat: (seat not in won.winners, seat in state.out, -state.score(seat)))
        for rank, seat in enumerate(ranked):
            self._draw_row(surface, Rect.sized(sheet.left, sheet.top + _HEAD + height * rank, _WIDTH, height), seat)

    def _draw_row(self, surface: Surface, row: Rect, seat: str) -> None:
        state = self.view.state
        colour = theme.RED_INK if seat in state.winners else theme.SEPIA
        if seat in state.winners:
            surface.tint(row.inset(8, 0), theme.GOLD, 0.45)
        surface.fill(row.inset(8, 0)._replace(bottom=row.top + 1), theme.FADED)
        pen = Point(row.left, row.centre.y + 5)
        surface.draw_centred(emblem(seat), pen.moved(_NAME + 8, -5))
        CHICAGO.draw(surface, seat.title(), pen.moved(_NAME + 21, 0), colour)

        sets, last = state.sets_of(seat), self._last_set(seat)
        earlier = sets[:-1] if last else sets
        for shown, left, right in ((earlier, _SETS, _LAST - 8), (last, _LAST, _POINTS - 16)):
            area = Rect(row.left + left, row.top + 3, row.left + right, row.bottom - 2)
            for cards, spots in zip(shown, layout.spread(tuple(map(len, shown)), area, centred=False), strict=True):
                draw_cards(surface, as_laid(cards), spots)
        if not earlier:
            GENEVA_12.draw(
                surface, "Gambled and lost" if seat in state.out else "None", pen.moved(_SETS, 0), theme.FADED
            )
        score = "out" if seat in state.out else str(state.score(seat))
        CHICAGO.draw_centred(surface, score, pen.moved(_POINTS, 0), colour)
        CHICAGO.draw_centred(surface, str(self.tally.get(seat, 0)), pen.moved(_WINS, 0), colour)

    def _last_set(self, seat: str) -> tuple[str, ...]:
        """What the seat laid down after the game's last draw: one set or none."""
        draws = events.DeckRanOut | events.Drew
        ending = takewhile(lambda event: not isinstance(event, draws), reversed(self.view.events))
        return tuple(event.cards for event in ending if isinstance(event, events.SetPlayed) and event.seat == seat)
