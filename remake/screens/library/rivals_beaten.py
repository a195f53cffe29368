"""A row of all twelve rivals, in which those that a name has beaten stand out."""

from collections.abc import Mapping, Sequence

from remake.core.words import listed
from remake.players.rivals import RIVALS, Rival
from remake.progress.hall_of_fame import a_level
from remake.screens.library.columns import ASIDE
from remake.screens.rivals.faces import SMALL_FACE, Mood, draw_face, draw_rank, face
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.control import Control
from remake.toolbox.description import Part, text
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_PITCH = SMALL_FACE + 1


class RivalsBeaten(Control):
    interactive = False

    def __init__(self, rect: Rect) -> None:
        super().__init__(
            rect, balloon="The rivals that the selected name has beaten. The stars give the highest level."
        )
        self.levels: Mapping[Rival, int] = {}

    def draw(self, surface: Surface) -> None:
        pen = Point(self.rect.left, self.rect.centre.y - 2)
        GENEVA_9.bold.draw(surface, "Rivals beaten", pen)
        GENEVA_9.draw(surface, f"{len(self.levels)} of {len(RIVALS)}", pen.moved(0, 12), ASIDE)
        for rival in RIVALS:
            place = self._place_of(rival)
            if level := self.levels.get(rival):
                draw_face(surface, rival, Mood.CROSS, place)
                draw_rank(surface, level, place)
            else:
                surface.draw(face(rival, Mood.CALM, SMALL_FACE).faded(0.2), place.origin)

    def describe(self) -> Sequence[Part]:
        beaten = [f"{rival.full_name} as {a_level(level)}" for rival, level in self.levels.items()]
        return text(f"Rivals beaten: {listed(beaten) or 'none yet'}.")

    def balloon_at(self, at: Point) -> Balloon | None:
        for rival in RIVALS:
            if (place := self._place_of(rival)).contains(at):
                news = f"Beaten as {a_level(self.levels[rival])}." if rival in self.levels else "Not beaten yet."
                player = f"The {rival.temperament} computer of {rival.element.title()}."
                return Balloon(f"{rival.full_name}\n\n{player} {news}", place)
        return super().balloon_at(at)

    def _place_of(self, rival: Rival) -> Rect:
        left = self.rect.right - _PITCH * (len(RIVALS) - RIVALS.index(rival))
        return Rect.sized(left + 1, self.rect.top, SMALL_FACE, SMALL_FACE)
