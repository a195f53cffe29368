"""A row for each seat of a review: how well it was played."""

from collections.abc import Callable, Mapping, Sequence

from remake.players.coach.verdicts import Verdict
from remake.players.coach.words import like
from remake.screens.replay.look import ASIDE, GOOD
from remake.screens.scenery.seating import Seating, Sitter
from remake.screens.scenery.sprites import emblem
from remake.toolbox.appearance.current import appearance
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.control import Control
from remake.toolbox.description import Part, Role
from remake.toolbox.events import KeyDown, MouseDown
from remake.toolbox.graphics.colours import BLACK, WHITE, mac
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_HEADING, _ROW = 13, 17
_COLUMNS = (  # the heading, its left and right edges, and its balloon
    ("Played", 246, 346, "The level of computer whose accuracy is nearest to this player’s."),
    ("Accuracy", 346, 452, "100 for making the coach’s own choices, and 0 for choosing blindly."),
)


class Scorecard(Control):
    def __init__(
        self, row: Rect, seating: Seating, verdicts: Mapping[str, Verdict], seat: str, on_pick: Callable[[str], object]
    ) -> None:
        """The card has the top and the sides of `row`, and is as tall as its seats need."""
        rect = row._replace(bottom=row.top + _HEADING + _ROW * len(verdicts))
        super().__init__(rect, balloon="To see a player’s best and costliest choices, click the player’s row.")
        self._seating, self._verdicts, self._on_pick = seating, verdicts, on_pick
        self.seat = seat

    def press(self, event: MouseDown) -> None:
        if (place := (event.at.y - self.rect.top - _HEADING) // _ROW) >= 0:
            self._pick(place)

    def key(self, event: KeyDown) -> bool:
        if event.key == " ":
            self._pick((list(self._verdicts).index(self.seat) + 1) % len(self._verdicts))
        return event.key == " "

    def draw(self, surface: Surface) -> None:
        left, top, right, _ = self.rect
        for heading, start, stop, _balloon in _COLUMNS:
            GENEVA_9.bold.draw_centred(surface, heading, Point((start + stop) // 2, top + 9))
        for place, sitter in enumerate(self._seating):
            row = Rect.sized(left, top + _HEADING + _ROW * place, right - left, _ROW)
            if sitter.seat == self.seat:
                surface.fill(row, appearance().highlight)
            surface.fill(row._replace(bottom=row.top + 1), mac(0xBBBBBB))
            _draw_row(surface, sitter, self._verdicts[sitter.seat], row)

    def describe(self) -> Sequence[Part]:
        seats = list(self._verdicts)
        names = [self._seating[seat].in_full for seat in seats]
        return [*super().describe(), Part(Role.POPUP, "Whose choices", seats.index(self.seat), names, act=self._pick)]

    def balloon_at(self, at: Point) -> Balloon | None:
        for _, left, right, text in _COLUMNS:
            if left <= at.x < right:
                return Balloon(text, self.rect._replace(left=left, right=right))
        return Balloon(self.balloon, self.rect._replace(right=_COLUMNS[0][1]))

    def _pick(self, place: int) -> None:
        self.seat = list(self._verdicts)[place]
        self._on_pick(self.seat)


def _draw_row(surface: Surface, sitter: Sitter, verdict: Verdict, row: Rect) -> None:
    grade, accuracy = (row._replace(left=left, right=right) for _, left, right, _ in _COLUMNS)
    pen = Point(row.left + 21, row.top + 12)
    surface.draw_centred(emblem(sitter.seat), Point(row.left + 10, row.centre.y + 1))
    GENEVA_9.bold.draw(surface, sitter.called, pen)
    pen = pen.moved(GENEVA_9.bold.width(sitter.called) + 5, 0)
    if pen.x + GENEVA_9.width(sitter.role) <= grade.left:
        GENEVA_9.draw(surface, sitter.role, pen, ASIDE)
    GENEVA_9.draw_centred(
        surface, like(verdict.grade) if verdict.grade else "not judged", pen._replace(x=grade.centre.x)
    )
    if verdict.accuracy is not None:
        bar = Rect(accuracy.left + 2, row.top + 4, accuracy.right - 24, row.bottom - 3)
        surface.fill(bar, WHITE)
        surface.fill(bar._replace(right=bar.left + bar.width * verdict.accuracy // 100), GOOD)
        surface.frame(bar, BLACK)
        GENEVA_9.bold.draw(surface, str(verdict.accuracy), pen._replace(x=bar.right + 4))
