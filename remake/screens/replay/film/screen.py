"""The screen that plays a game's highlights."""

from collections.abc import Callable, Sequence
from functools import partial

from remake.match import Match
from remake.players.coach.analysis import Analysis
from remake.screens.replay.coach import analysis_of, when_done
from remake.screens.replay.commands import Command, menu_of, obey
from remake.screens.replay.film.highlights import highlights
from remake.screens.replay.film.shots import Projector
from remake.screens.services.game_screen import MatchScreen
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.toolbox.balloons import Balloon
from remake.toolbox.description import Part, button, status
from remake.toolbox.events import Event, Key, KeyDown, MouseDown
from remake.toolbox.graphics.geometry import SCREEN, Point
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.menus.menu import Menu


def show_highlights(services: Services, navigator: Navigator, match: Match, viewpoint: str) -> None:
    """Play them as the viewpoint saw the game, and then come back to the present screen."""
    analysis, back = analysis_of(match, viewpoint), partial(navigator.show, services.desktop.screen)
    when_done(services.desktop, analysis, lambda: navigator.show(HighlightsScreen(services, navigator, analysis, back)))


class HighlightsScreen(MatchScreen):
    def __init__(
        self, services: Services, navigator: Navigator, analysis: Analysis, leave: Callable[[], object]
    ) -> None:
        super().__init__(services, navigator, analysis.match)
        self._viewpoint, self._leave = analysis.viewpoint, leave
        self.projector, self.playing = (
            Projector(highlights(analysis, with_rivals=services.preferences.current.rivals)),
            True,
        )
        self._shown: object = None
        self._commands = [
            Command("Play", "play or pause", ("k", " "), self._toggle_play, checked=lambda: self.playing),
            Command("Previous Moment", "go back a moment", (Key.LEFT,), partial(self._skip, -1)),
            Command("Next Moment", "go on to the next moment", (Key.RIGHT,), partial(self._skip, 1)),
            Command("Stop", "leave the highlights", (Key.ESCAPE, Key.RETURN), leave),
        ]
        self.projector.tick()

    @property
    def seat(self) -> str:
        return self._viewpoint

    @property
    def plays_by_itself(self) -> bool:
        return self.playing and not self.services.pause.notice

    def menus(self) -> list[Menu]:
        return [menu_of("Highlights", [self._commands], "Use this menu to pause, skip or stop the highlights.")]

    def tick(self) -> None:
        if self.plays_by_itself:
            self.projector.tick(self.services.play_sound)
            if self.projector.finished:
                self._leave()
        if (shown := (self.projector.showing, self.services.pause.notice)) != self._shown:
            self._shown = shown
            self.invalidate()

    def key(self, event: KeyDown) -> bool:
        obey(self._commands, event)
        return True

    def handle(self, event: Event) -> None:
        if isinstance(event, MouseDown):
            self._skip(1)

    def draw(self, surface: Surface) -> None:
        self.projector.draw(surface)
        self.services.pause.draw(surface)

    def describe(self) -> Sequence[Part]:
        caption = self.projector.caption
        buttons = (button("Pause" if each.checked() else each.label, each.action) for each in self._commands)
        return [status(caption.headline, caption.detail), *buttons]

    def balloon(self, point: Point) -> Balloon:
        return Balloon("The highlights of the game. To go on to the next moment, click. To stop, press Escape.", SCREEN)

    def _toggle_play(self) -> None:
        self.playing = not self.playing

    def _skip(self, step: int) -> None:
        number = max(self.projector.number + step, 0)
        if number == len(self.projector.film):
            self._leave()
        else:
            self.projector.cut_to(number)
            self.projector.tick()
