"""The game that the computers play when the main menu is left alone. It is silent, and is never recorded."""

from collections.abc import Sequence

from remake.core.chance import Generator
from remake.core.seats import ALL_SEEING, SEATS, TEMPERAMENTS
from remake.match import Match
from remake.players.autoplay import deliberation_in
from remake.records.setup import fresh_seed
from remake.rules import GAMES
from remake.screens.replay.playhead import Playhead
from remake.screens.scenery import theme
from remake.screens.scenery.renderer import STRIP
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.toolbox.balloons import Balloon
from remake.toolbox.description import Part, button, status
from remake.toolbox.events import Event, KeyDown, MouseDown
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.panel import Screen

_SPEED = 1.5
_LINGER_TICKS = 240  # how long the last position stays
_HOW_TO_LEAVE = "Click or press any key for the main menu."


class Demo(Screen):
    def __init__(self, services: Services, navigator: Navigator) -> None:
        super().__init__()
        self._services, self._navigator = services, navigator
        lots = Generator(fresh_seed())
        game, kinds = lots.choice(GAMES), (*TEMPERAMENTS, lots.choice(TEMPERAMENTS))
        self.match = Match.new(game, SEATS, lots.next(), dict(zip(SEATS, kinds, strict=True)))
        self.playhead = Playhead(self.match, ALL_SEEING)
        self._lingered = 0
        self._shown: object = None
        self.tick()

    def tick(self) -> None:
        match, playhead, notice = self.match, self.playhead, self._services.pause.notice
        if not notice:
            if not match.is_over and match.length < playhead.position + 2:  # the computers keep just ahead
                match.play(deliberation_in(match).choice())
            playhead.advance(_SPEED)
            self._lingered += playhead.at_end
            if self._lingered == _LINGER_TICKS:
                self._navigator.main_menu()
        if (playhead.scene, notice) != self._shown:
            self._shown = playhead.scene, notice
            self.invalidate()

    def handle(self, event: Event) -> None:
        if isinstance(event, KeyDown | MouseDown):
            self._navigator.main_menu()

    def draw(self, surface: Surface) -> None:
        self.playhead.scene.draw(surface)
        title, pen = f"A demonstration of {self.match.setup.game.title()}", Point(STRIP.centre.x, STRIP.top + 14)
        theme.write_shadowed(surface, CHICAGO, title, pen, theme.GOLD, centred=True)
        theme.write_shadowed(surface, GENEVA_9, _HOW_TO_LEAVE, pen.moved(0, 13), centred=True)
        self._services.pause.draw(surface)

    def describe(self) -> Sequence[Part]:
        title = f"A demonstration of {self.match.setup.game.title()}."
        return [status(title, "The computers are playing each other."), button("Main Menu", self._navigator.main_menu)]

    def balloon(self, point: Point) -> Balloon:
        found = self.playhead.renderer.balloon(self.playhead.view, point)
        return Balloon(*found) if found else Balloon(f"The computers are playing each other. {_HOW_TO_LEAVE}", STRIP)
