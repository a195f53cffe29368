"""The ranked choices of a decision, on parchment."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from remake.screens.replay.look import FRAME, HIGHLIGHT, draw_panel
from remake.screens.scenery import theme
from remake.toolbox.controls.control import Control
from remake.toolbox.description import Part, Role
from remake.toolbox.events import MouseDown
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_LINE, _FOOT = 11, 14
_BALLOON = "Every choice, from the best. To see one on the table, click it or use ↑ and ↓. To try it, double-click."


class ChoiceRow(NamedTuple):
    action: str
    headline: str
    figure: str
    reason: str
    was_played: bool


class ChoiceList(Control):
    """Rows are as tall as their words need, so the list turns pages instead of scrolling."""

    def __init__(self, rect: Rect, on_select: Callable[[], object], on_open: Callable[[], object]) -> None:
        super().__init__(rect, balloon=_BALLOON)
        self._on_select, self._on_open = on_select, on_open
        inside = rect.inset(FRAME + 1)
        self._page, self._foot = (
            inside._replace(bottom=inside.bottom - _FOOT),
            inside._replace(top=inside.bottom - _FOOT),
        )
        self.rows: Sequence[ChoiceRow] = ()
        self.selected = 0

    def select(self, index: int) -> None:
        self.selected = max(min(index, len(self.rows) - 1), 0)
        self._on_select()

    def turn_page(self, step: int) -> None:
        pages = self._pages()
        self.select(min(pages[(pages.index(self.places()) + step) % len(pages)], default=0))

    def places(self) -> dict[int, Rect]:
        """Each row of the page that holds the selected one, and where it is."""
        return next((page for page in self._pages() if self.selected in page), {})

    def press(self, event: MouseDown) -> None:
        if self._foot.contains(event.at):
            self.turn_page(-1 if event.at.x < self._foot.centre.x else 1)
            return
        for index, place in self.places().items():
            if place.contains(event.at):
                opens = self.desktop.double_click and index == self.selected
                self._on_open() if opens else self.select(index)

    def drag(self, at: Point) -> None:
        pass

    def scroll(self, rows: int) -> bool:
        self.select(self.selected + (1 if rows > 0 else -1))
        return True

    def draw(self, surface: Surface) -> None:
        draw_panel(surface, "parchment", self.rect)
        places, foot = self.places(), self._foot
        for index, place in places.items():
            self._draw_row(surface, index, place)
        pen = Point(foot.centre.x, foot.bottom - 4)
        if len(places) < len(self.rows):
            text = f"{min(places) + 1} to {max(places) + 1} of {len(self.rows)}"
            GENEVA_9.draw_centred(surface, text, pen, theme.FADED)
            GENEVA_9.bold.draw(surface, "←", pen._replace(x=foot.left + 6), theme.RED_INK)
            GENEVA_9.bold.draw(surface, "→", pen._replace(x=foot.right - 16), theme.RED_INK)

    def describe(self) -> Sequence[Part]:
        rows = [f"{row.figure}: {row.headline} ({row.reason}){', played' * row.was_played}" for row in self.rows]
        return [Part(Role.RADIOS, "Every choice, from the best", self.selected, rows, act=self.select)] if rows else ()

    def _pages(self) -> list[dict[int, Rect]]:
        pages: list[dict[int, Rect]] = [{}]
        top = self._page.top
        for index, row in enumerate(self.rows):
            height = 4 + _LINE * len(list(self._lines(row)))
            if top + height > self._page.bottom:
                pages.append({})
                top = self._page.top
            pages[-1][index] = self._page._replace(top=top, bottom=top + height)
            top += height
        return pages

    def _lines(self, row: ChoiceRow) -> Iterator[tuple[str, bool]]:
        """Each line, and whether it belongs to the headline."""
        width = self._page.width - 7
        beside_figure, *rest = GENEVA_9.bold.wrap(row.headline, width - GENEVA_9.width(row.figure) - 3)
        yield beside_figure, True
        for line in GENEVA_9.bold.wrap(" ".join(rest), width) if rest else ():
            yield line, True
        for line in GENEVA_9.wrap(f"{row.reason}{' (played)' * row.was_played}", width):
            yield line, False

    def _draw_row(self, surface: Surface, index: int, place: Rect) -> None:
        row = self.rows[index]
        if index == self.selected:
            surface.tint(place, HIGHLIGHT, 0.55)
        if row.was_played:
            surface.fill(place._replace(right=place.left + 2), theme.RED_INK)
        surface.tint(place._replace(top=place.bottom - 1), theme.FADED, 0.5)
        GENEVA_9.draw(
            surface, row.figure, Point(place.right - 2 - GENEVA_9.width(row.figure), place.top + 10), theme.RED_INK
        )
        for number, (line, is_headline) in enumerate(self._lines(row)):
            font = GENEVA_9.bold if is_headline else GENEVA_9
            font.draw(surface, line, Point(place.left + 4, place.top + 10 + _LINE * number), theme.SEPIA)
