"""Who has won how often, by element and by kind of player."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from remake.records.reader import Summary
from remake.screens.library.columns import ASIDE
from remake.screens.replay.look import SEAT_COLOURS
from remake.screens.scenery.sprites import emblem
from remake.toolbox.appearance.current import appearance
from remake.toolbox.appearance.shapes import LILAC
from remake.toolbox.controls.control import Control
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_ROW = 16


class Standings(Control):
    """Each seat of each finished game counts for one of `names`: the one that `name_of` its seat and kind gives."""

    interactive = False

    def __init__(
        self, rect: Rect, title: str, names: Sequence[str], name_of: Callable[[str, str], str], balloon: str
    ) -> None:
        super().__init__(rect, balloon=balloon)
        self._title, self._names, self._name_of = title, names, name_of
        self.count([])

    def count(self, summaries: Iterable[Summary]) -> None:
        seats = [
            (self._name_of(seat, kind), seat in ending.winners)
            for setup, ending, _ in summaries
            if ending.winners
            for seat, kind in setup.players.items()
        ]
        self.played = Counter(name for name, _ in seats)
        self.won = Counter(name for name, won in seats if won)

    def draw(self, surface: Surface) -> None:
        left, top, right, _ = self.rect
        GENEVA_9.bold.draw(surface, self._title, Point(left, top + 9))
        appearance().draw_separator(surface, Rect(left, top + 12, right, top + 13))
        # `random` comes last, and is named only if it has played.
        names = [name for place, name in enumerate(self._names) if place < 4 or self.played[name]]
        pitch = min(_ROW, (self.rect.height - 15) // len(names))
        for place, name in enumerate(names):
            self._draw_row(surface, name, Rect.sized(left, top + 15 + pitch * place, right - left, pitch))

    def _draw_row(self, surface: Surface, name: str, row: Rect) -> None:
        won, played, baseline = self.won[name], self.played[name], row.centre.y + 4
        if is_seat := name in SEAT_COLOURS:
            surface.draw_centred(emblem(name), Point(row.left + 8, row.centre.y))
        GENEVA_9.draw(surface, name.title(), Point(row.left + 20 * is_seat, baseline))
        bar = Rect(row.left + 54, row.centre.y - 4, row.right - 102, row.centre.y + 5)
        appearance().draw_well(surface, bar, enabled=bool(played))
        if won:
            filled = bar._replace(right=bar.left + 2 + (bar.width - 2) * won // played)
            surface.fill(filled, SEAT_COLOURS.get(name, LILAC))
            surface.frame(filled, BLACK)
        if played:
            share = f"{won / played:.0%}"
            GENEVA_9.draw(surface, share, Point(bar.right + 31 - GENEVA_9.width(share), baseline))
        GENEVA_9.draw(surface, f"{won} of {played}" if played else "no games", Point(bar.right + 37, baseline), ASIDE)
