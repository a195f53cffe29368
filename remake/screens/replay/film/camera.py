"""The whole screen as a file shows it, with no application behind it."""

from collections.abc import Callable, Iterator
from math import ceil

from remake.screens.replay.film.shots import Film, Projector, length_of
from remake.screens.scenery.sprites import Painter
from remake.screens.services.menu_bar import standing_menus
from remake.toolbox.desktop import Desktop
from remake.toolbox.events import TICKS_PER_SECOND
from remake.toolbox.graphics.colours import Pixels
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.machine import BareMachine
from remake.toolbox.menus.menu import MenuBar, draw_screen_corners


class Camera:
    def __init__(self) -> None:
        self._menu_bar = MenuBar(standing_menus(Desktop(BareMachine(), beep=lambda: False)), in_dialog=False)

    def shoot(self, *painters: Painter) -> Surface:
        surface = Surface()
        for paint in painters:
            paint(surface)
        self._menu_bar.draw(surface, None)
        draw_screen_corners(surface)
        return surface


def frame_count(film: Film, rate: int) -> int:
    return ceil(length_of(film) * rate / TICKS_PER_SECOND)


def frames_of(film: Film, rate: int, hear: Callable[[str, float], object] | None = None) -> Iterator[Pixels]:
    """So many frames a second. A frame that is like the last is the same array.

    `hear` gets each sound's name and the second at which it starts, before the frame that follows it.
    """
    camera, projector, ticks = Camera(), Projector(film), 0
    shown: object = None

    def play_sound(name: str) -> None:
        if hear:
            hear(name, ticks / TICKS_PER_SECOND)

    for frame in range(frame_count(film, rate)):
        while ticks <= frame * TICKS_PER_SECOND / rate:
            projector.tick(play_sound)
            ticks += 1
        if projector.showing != shown:
            shown, pixels = projector.showing, camera.shoot(projector.draw).pixels
        yield pixels
