"""The rivals at one live table: their faces, and the remark that is showing. It never holds the game up."""

from collections.abc import Callable
from typing import Any

from remake.core.game import View
from remake.core.seats import level_of
from remake.screens.rivals.faces import Mood, draw_ranked_face
from remake.screens.rivals.remarks import Conversation, Remark
from remake.screens.rivals.speech import draw_remark, voice_of
from remake.screens.scenery.renderer import STRIP, Renderer
from remake.toolbox import description
from remake.toolbox.balloons import Balloon
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.surface import Surface

REMARK_TICKS = 330  # at any speed of animation, since people read no faster


def _calm(seat: str) -> Mood:
    return Mood.CALM


def draw_faces(
    surface: Surface, renderer: Renderer[Any], view: View[Any], mood_of: Callable[[str], Mood] = _calm
) -> None:
    seating = renderer.seating
    for seat, rival in seating.rivals.items():
        level = level_of(seating[seat].kind) or 0
        draw_ranked_face(surface, rival, mood_of(seat), level, renderer.place_of_face(view, seat))


class Presence:
    def __init__(self, game: str, renderer: Renderer[Any], play_sound: Callable[[str], None]) -> None:
        self._game, self._renderer, self._play_sound = game, renderer, play_sound
        self._conversation: Conversation | None = None
        self._shown: set[str] = set()  # an undo or a hand-over must not bring a line again
        self._ticks_left = 0
        self.remark: Remark | None = None

    @property
    def words(self) -> str:
        return self.remark.words(self._renderer.seating.called) if self.remark else ""

    def tick(self, view: View[Any], *, may_speak: bool) -> bool:
        """Keep up with what the table has shown, and say whether anything looks different."""
        before, rivals = self.remark, self._renderer.seating.rivals
        self._ticks_left -= 1
        if not (self._ticks_left > 0 and may_speak and rivals):
            self.remark = None
        conversation = self._conversation
        if conversation is None or conversation.rivals != rivals or len(view.events) < conversation.events_seen:
            self._conversation, self.remark = Conversation(self._game, rivals, view), None
        elif len(view.events) > conversation.events_seen:
            said = len(conversation.remarks)
            conversation.follow(view)
            if may_speak and len(conversation.remarks) > said:
                self._say(conversation.remarks[-1])
        else:
            return self.remark is not before
        return True

    def draw_faces(self, surface: Surface, view: View[Any]) -> None:
        draw_faces(surface, self._renderer, view, self._conversation.mood_of if self._conversation else _calm)

    def draw_remark(self, surface: Surface) -> None:
        if self.remark:
            draw_remark(surface, self.remark, self.words, STRIP)

    def describe(self) -> list[description.Part]:
        return [description.remark(self.remark.rival.full_name, self.words)] if self.remark else []

    def balloon(self, view: View[Any], point: Point) -> Balloon | None:
        for seat in self._renderer.seating.rivals:
            if (place := self._renderer.place_of_face(view, seat)).contains(point):
                ranks = "The stars show the rank, from one for a Novice to four for a Master."
                return Balloon(f"{self._renderer.seating[seat].introduction}\n\n{ranks}", place)
        return None

    def _say(self, remark: Remark) -> None:
        if remark.line not in self._shown:
            self._shown.add(remark.line)
            self.remark, self._ticks_left = remark, REMARK_TICKS
            self._play_sound(voice_of(remark.rival, remark.occasion.mood))
