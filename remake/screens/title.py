"""The main menu."""

from collections.abc import Callable, Sequence

from remake.screens.scenery import theme
from remake.screens.scenery.plates import Offer, add_plates, steer
from remake.toolbox.events import TICKS_PER_SECOND, Event, KeyDown
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import SCREEN, Point
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.panel import Screen

IDLE_TICKS = round(30 * TICKS_PER_SECOND)


def preload_title() -> None:
    picture("title")
    for font in (CHICAGO, GENEVA_9):
        font.mask("")


class TitleScreen(Screen):
    def __init__(
        self, rows: Sequence[Sequence[Offer]], default: str, caption: str, on_idle: Callable[[], object]
    ) -> None:
        super().__init__()
        self._caption, self._on_idle = caption, on_idle
        self._idle = 0
        self._plates = [
            plate for index, row in enumerate(rows) for plate in add_plates(self, 372 + 40 * index, 160, row)
        ]
        for plate in self._plates:
            plate.default = plate.label == default

    def draw(self, surface: Surface) -> None:
        surface.draw(picture("title"))
        theme.write_shadowed(surface, GENEVA_9, self._caption, Point(SCREEN.centre.x, 466), centred=True)

    def dispatch(self, event: Event) -> None:
        self._idle = 0
        super().dispatch(event)

    def key(self, event: KeyDown) -> bool:
        return steer(self._plates, event)

    def tick(self) -> None:
        self._idle = 0 if self.desktop.windows else self._idle + 1
        if self._idle == IDLE_TICKS:
            self._on_idle()
