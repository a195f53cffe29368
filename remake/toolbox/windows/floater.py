"""A panel that floats over the screen, under any windows. It never takes the keyboard, so play goes on beneath it."""

from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.panel import Panel


class Floater(Panel):
    """It stays through changes of screen. One with no controls lets clicks through."""

    @property
    def takes_clicks(self) -> bool:
        return any(control.interactive for control in self.controls)

    def show_on(self, display: Surface) -> None:
        display.fill(self.rect.moved(2, 2), BLACK)
        display.draw(self.rendered(), self.rect.origin)
        display.frame(self.rect, BLACK)
