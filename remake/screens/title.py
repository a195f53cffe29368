"""The main menu."""

from collections.abc import Callable, Sequence
from functools import partial

from remake.screens.scenery import theme
from remake.screens.scenery.fingers import worded_for
from remake.screens.scenery.plates import LARGE, SMALL, Offer, Plate, add_plates, steer
from remake.screens.scenery.world import World
from remake.screens.services.services import Services
from remake.screens.splash import FADING_TICKS, SPLASH_TICKS, draw_splash
from remake.toolbox.description import Part, text
from remake.toolbox.events import TICKS_PER_SECOND, Event, KeyDown, MouseDown
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import SCREEN, Point
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.panel import Screen

IDLE_TICKS = round(30 * TICKS_PER_SECOND)

_WORLD = World("title", "title")
_PLATES_END = 453
_LARGE_WIDTH, _SMALL_WIDTH = 176, 152
_UNDER_LARGE, _UNDER_SMALL = 7, 3


def preload_title() -> None:
    picture("title")
    for font in (CHICAGO, GENEVA_9):
        font.mask("")


class TitleScreen(Screen):
    def __init__(
        self,
        services: Services,
        large_rows: Sequence[Sequence[Offer]],
        small_rows: Sequence[Sequence[Offer]],
        default: str,
        caption: str,
        on_idle: Callable[[], object],
        *,
        splash: bool = False,
    ) -> None:
        super().__init__()
        self._services, self._caption, self._on_idle = services, caption, on_idle
        self._idle = 0
        self._splash_ticks = SPLASH_TICKS if splash else 0
        self._plates = self._add_plates(large_rows, small_rows)
        for plate in self._plates:
            plate.default = plate.label == default

    def draw(self, surface: Surface) -> None:
        surface.draw(picture("title"))
        self._services.world.draw(surface, _WORLD)
        if self._splash_ticks:
            draw_splash(surface, self._splash_ticks)
        theme.write_shadowed(surface, GENEVA_9, self._worded_caption, Point(SCREEN.centre.x, 469), centred=True)

    def describe(self) -> Sequence[Part]:
        return [*self.describe_controls(), *text(self._worded_caption)]

    def show_on(self, display: Surface) -> None:
        if self.desktop.windows or self._services.desktop.menu_is_open:  # by input that the menu bar took
            self._end_splash()
        super().show_on(display)

    def dispatch(self, event: Event) -> None:
        self._idle = 0
        if isinstance(event, KeyDown | MouseDown):
            self._end_splash()
        super().dispatch(event)

    def key(self, event: KeyDown) -> bool:
        return steer(self._plates, event)

    def tick(self) -> None:
        if self._splash_ticks:
            self._splash_ticks -= 1
            if self._splash_ticks < FADING_TICKS:
                self.invalidate()
        is_in_use = self.desktop.windows or self._services.desktop.is_read_as_text  # reading sends no event
        self._idle = 0 if is_in_use else self._idle + 1
        if self._idle == IDLE_TICKS:
            self._on_idle()

    @property
    def _worded_caption(self) -> str:
        return worded_for(self.desktop.pointer, self._caption)

    def _end_splash(self) -> None:
        if self._splash_ticks:
            self._splash_ticks = 0
            self.invalidate()

    def _add_plates(self, large_rows: Sequence[Sequence[Offer]], small_rows: Sequence[Sequence[Offer]]) -> list[Plate]:
        add = partial(add_plates, self, on_press=partial(self._services.play_sound, "click"))
        top, plates = _PLATES_END - len(small_rows) * (SMALL + _UNDER_SMALL), []
        for index, row in enumerate(large_rows, -len(large_rows)):
            plates += add(top + index * (LARGE + _UNDER_LARGE), _LARGE_WIDTH, row)
        for index, row in enumerate(small_rows):
            plates += add(top + index * (SMALL + _UNDER_SMALL), _SMALL_WIDTH, row, height=SMALL)
        return plates
