"""Many sets in rows, each fanned out, as the score sheet and the window of sets show them."""

from collections.abc import Sequence
from typing import NamedTuple

from remake.screens.eternal.layout import Spot, height_of
from remake.screens.eternal.pieces import draw_set
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface


class Fanning(NamedTuple):
    width: int  # of a card
    step: int  # from a card to the next
    gap: int = 10  # between sets

    @property
    def row_height(self) -> int:
        return height_of(self.width) + 2

    def rows(self, sets: Sequence[str], width: int) -> list[list[str]]:
        rows: list[list[str]] = []
        for cards in sets:
            if not rows or sum(map(self._length, (*rows[-1], cards))) > width + self.gap:
                rows.append([])
            rows[-1].append(cards)
        return rows

    def draw(self, surface: Surface, sets: Sequence[str], area: Rect) -> None:
        """Rows overlap if they must, and the numbers at their tops stay in sight."""
        rows = self.rows(sets, area.width)
        pitch = min(self.row_height, (area.height - self.row_height) // max(len(rows) - 1, 1))
        for number, row in enumerate(rows):
            first = Point(area.left + self.width // 2, area.centre.y + pitch * number - pitch * (len(rows) - 1) // 2)
            for cards in row:
                draw_set(surface, cards, [Spot(first.moved(self.step * at, 0), self.width) for at in range(len(cards))])
                first = first.moved(self._length(cards), 0)

    def _length(self, cards: str) -> int:
        return self.width + self.step * (len(cards) - 1) + self.gap
