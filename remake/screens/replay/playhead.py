"""A place in a game's history, which can jump or run on. It only reads the match."""

from collections.abc import Callable
from typing import Any

from remake.core.game import View
from remake.match import Match
from remake.screens.scenery.renderer import Performance, Renderer, Scene, Script, hold
from remake.screens.scenery.seating import seating_for
from remake.screens.table.presentation import presentation_of

BEAT_TICKS = 14  # of rest between two actions


def renderer_for(match: Match, *, with_rivals: bool = False) -> Renderer[Any]:
    return presentation_of(match.setup.game).renderer(seating_for(match, with_rivals=with_rivals))


class Playhead:
    def __init__(self, match: Match, seat: str, position: int = 0, *, with_rivals: bool = False) -> None:
        self.match, self.seat = match, seat
        self.renderer = renderer_for(match, with_rivals=with_rivals)
        self.seek(position)

    def seek(self, position: int) -> None:
        """Come to rest at a position, or at the nearest that there is."""
        self._arrive(min(max(position, 0), self.match.length))
        self.scene: Scene = self.renderer.still(self.view)
        self._performance = Performance(self._script())

    def advance(self, ticks: float, play_sound: Callable[[str], None] | None = None) -> None:
        self._performance.advance(ticks, play_sound)
        self.scene = self._performance.scene or self.scene

    @property
    def at_end(self) -> bool:
        return self.position == self.match.length

    @property
    def told(self) -> int:
        """How many actions have been shown, counting one that is under way."""
        return self.position + self.in_action

    @property
    def turn(self) -> int:
        """The turn of the action last shown, or 0 before the first."""
        return self.match.state_at(self.told - 1).turn if self.told else 0

    def _arrive(self, position: int) -> None:
        self.position, self.in_action = position, False
        self.view: View[Any] = self.match.view_at(position, self.seat)

    def _script(self) -> Script:
        """One script for the rest of the game, so that no tick is lost between actions at high speed."""
        if self.position == 0 and not self.at_end:
            yield from self.renderer.opening(self.view)
            yield from hold(self.renderer.still(self.view), BEAT_TICKS)
        while not self.at_end:
            self.in_action = True
            yield from self.renderer.perform(self.view, self.match.view_at(self.position + 1, self.seat))
            self._arrive(self.position + 1)
            yield from hold(self.renderer.still(self.view), BEAT_TICKS)
