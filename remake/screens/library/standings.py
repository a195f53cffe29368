"""How often each element has won."""

from collections import Counter
from collections.abc import Iterable

from remake.core.seats import SEATS
from remake.records.reader import Summary
from remake.screens.library.columns import ASIDE
from remake.screens.replay.look import SEAT_COLOURS
from remake.screens.scenery.sprites import emblem
from remake.toolbox.appearance.current import appearance
from remake.toolbox.controls.control import Control
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_ROW = 16
_BALLOON = "How often each element has won, out of the finished games of this list in which it played."


class Standings(Control):
    """The elements are in two columns."""

    interactive = False

    def __init__(self, rect: Rect) -> None:
        super().__init__(rect, balloon=_BALLOON)
        self.count([])

    def count(self, summaries: Iterable[Summary]) -> None:
        finished = [each for each in summaries if each.ending.winners]
        self.played = Counter(seat for each in finished for seat in each.setup.players)
        self.won = Counter(seat for each in finished for seat in each.ending.winners)

    def draw(self, surface: Surface) -> None:
        left, top, right, _ = self.rect
        GENEVA_9.bold.draw(surface, "Wins by element", Point(left, top + 9))
        appearance().draw_separator(surface, Rect(left, top + 12, right, top + 13))
        width = self.rect.width // 2
        for place, seat in enumerate(SEATS):
            column, row = divmod(place, 2)
            self._draw_row(surface, seat, Rect.sized(left + width * column, top + 15 + _ROW * row, width, _ROW))

    def _draw_row(self, surface: Surface, seat: str, row: Rect) -> None:
        won, played, baseline = self.won[seat], self.played[seat], row.centre.y + 4
        surface.draw_centred(emblem(seat), Point(row.left + 8, row.centre.y))
        GENEVA_9.draw(surface, seat.title(), Point(row.left + 20, baseline))
        bar = Rect(row.left + 54, row.centre.y - 4, row.right - 110, row.centre.y + 5)
        appearance().draw_well(surface, bar, enabled=bool(played))
        if won:
            filled = bar._replace(right=bar.left + 2 + (bar.width - 2) * won // played)
            surface.fill(filled, SEAT_COLOURS[seat])
            surface.frame(filled, BLACK)
        if played:
            share = f"{won / played:.0%}"
            GENEVA_9.draw(surface, share, Point(bar.right + 31 - GENEVA_9.width(share), baseline))
        GENEVA_9.draw(surface, f"{won} of {played}" if played else "no games", Point(bar.right + 37, baseline), ASIDE)
