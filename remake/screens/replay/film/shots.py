"""A film is a row of shots, and a projector runs through them, for the screen and for a file alike."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from remake.screens.replay.film.captions import Caption
from remake.screens.scenery.renderer import Performance, Script, Sound
from remake.screens.scenery.sprites import Painter
from remake.toolbox.graphics.surface import Surface


class LeadIn(NamedTuple):
    """What stands in for a shot's caption and faces, for as long as they would give its outcome away."""

    ticks: int
    caption: Caption
    faces: Painter


class Shot(NamedTuple):
    script: Callable[[], Script]
    ticks: int  # a script that ends sooner rests on its last scene
    caption: Caption
    card: Painter | None = None  # it covers the table, and the caption is then only for a screen's text
    faces: Painter | None = None
    lead_in: LeadIn | None = None


Film = Sequence[Shot]


def ticks_of(script: Script) -> int:
    return sum(not isinstance(cue, Sound) for cue in script)


def length_of(film: Film) -> int:
    return sum(shot.ticks for shot in film)


class Projector:
    """It has nothing to show until its first tick."""

    def __init__(self, film: Film) -> None:
        self.film = film
        self.cut_to(0)

    def cut_to(self, number: int) -> None:
        self.number, self.shot = number, self.film[number]
        self._performance, self._ticks_left = Performance(self.shot.script()), self.shot.ticks

    @property
    def finished(self) -> bool:
        return not self._ticks_left and self.number == len(self.film) - 1

    @property
    def caption(self) -> Caption:
        return self._stage.caption

    @property
    def showing(self) -> object:
        """While this stays equal, so does the picture."""
        return self.number, self.caption, self._performance.scene

    def tick(self, play_sound: Callable[[str], None] | None = None) -> None:
        if self.finished:
            return
        if not self._ticks_left:
            self.cut_to(self.number + 1)
        self._ticks_left -= 1
        self._performance.advance(1, play_sound)

    def draw(self, surface: Surface) -> None:
        assert self._performance.scene
        self._performance.scene.draw(surface)
        if faces := self._stage.faces:
            faces(surface)
        (self.shot.card or self.caption)(surface)

    @property
    def _stage(self) -> LeadIn | Shot:
        shot = self.shot
        return shot.lead_in if shot.lead_in and shot.ticks - self._ticks_left <= shot.lead_in.ticks else shot
