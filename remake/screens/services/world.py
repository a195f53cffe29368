"""When the painted world moves, and when it rests."""

from remake.screens.scenery.world import World
from remake.screens.services.pause import Pause
from remake.storage.preferences import PreferenceStore
from remake.toolbox.desktop import Desktop
from remake.toolbox.events import TICKS_PER_SECOND, Event, Focus, KeyDown, MouseDown, MouseMoved, Scrolled
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.panel import Screen

STEP_TICKS = 8  # showing a frame is most of the cost, so there are no more than the movement needs
RESTS_AFTER = round(30 * TICKS_PER_SECOND)


class MovingWorld:
    """A screen that moves calls `draw`, and is then asked to draw again at each step."""

    def __init__(self, desktop: Desktop, preferences: PreferenceStore, pause: Pause) -> None:
        self._desktop, self._preferences, self._pause = desktop, preferences, pause
        self._shown: tuple[Screen, World] | None = None
        self._wanted = False
        self._in_front = True
        self._last_input = 0
        self._ticks = 0  # of movement

    def draw(self, surface: Surface, world: World) -> None:
        """Call it when the backdrop and whatever stands on it have been drawn."""
        self._shown = self._desktop.screen, world
        # Before the first step a world's pictures are not read, so the launch does not wait for them.
        if self._preferences.current.moving_world and (step := self._ticks // STEP_TICKS):
            world.draw(surface, step)

    def handle(self, event: Event) -> None:
        if isinstance(event, Focus):
            self._in_front = event.active
        if isinstance(event, KeyDown | MouseDown | MouseMoved | Scrolled | Focus):
            self._last_input = self._desktop.ticks

    def tick(self) -> None:
        """Call it before the screen's own, so that no computer player thinks in a tick that has a step to draw."""
        was_wanted, self._wanted = self._wanted, self._preferences.current.moving_world
        if not self._shown or self._shown[0] is not self._desktop.screen:
            self._shown = None  # or it would keep an old screen in memory
            return
        screen, world = self._shown
        if self._wanted != was_wanted:
            screen.invalidate()
        if self._wanted and self._is_watched():
            self._ticks += 1
            # A step is worked out in one tick and shown in the next, which keeps both short.
            step, part = divmod(self._ticks, STEP_TICKS)
            if step and part == 0:
                world.prepare(step)
            elif step and part == 1:
                screen.invalidate()

    def _is_watched(self) -> bool:
        desktop = self._desktop
        covered = desktop.windows or desktop.menu_is_open or self._pause.notice
        return self._in_front and not covered and desktop.ticks - self._last_input < RESTS_AFTER
