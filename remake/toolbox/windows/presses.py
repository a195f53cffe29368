"""What a press of the mouse has taken hold of, until the release."""

from remake.toolbox.appearance.base import TitleBox
from remake.toolbox.events import MouseMoved, MouseUp
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.menus.menu import BELOW_MENU_BAR
from remake.toolbox.windows.panel import Panel
from remake.toolbox.windows.window import Window


class Press:
    """A press in the content of a screen or a window."""

    outline: Rect | None = None  # drawn dotted, over everything

    def __init__(self, panel: Panel) -> None:
        self.panel = panel

    def drag(self, at: Point) -> None:
        self.panel.dispatch(MouseMoved(at))

    def release(self, at: Point) -> None:
        self.panel.dispatch(MouseUp(at))

    def abandon(self) -> None:
        self.panel.controls.abandon_press()
        self.panel.abandon_press()


class TitleBoxPress(Press):
    panel: Window

    def __init__(self, window: Window, box: TitleBox) -> None:
        super().__init__(window)
        self._box = box

    def drag(self, at: Point) -> None:
        self._show(self.panel.title_box_at(at) is self._box)

    def release(self, at: Point) -> None:
        self._show(False)
        if self.panel.title_box_at(at) is not self._box:
            return
        if self._box is TitleBox.CLOSE:
            self.panel.close()
        else:
            self.panel.toggle_collapsed()

    def abandon(self) -> None:
        self._show(False)

    def _show(self, pressed: bool) -> None:
        self.panel.pressed_box = self._box if pressed else None
        self.panel.invalidate()


class TitleBarPress(Press):
    """The window follows only while the pointer is on the desktop, so its title bar can never be lost."""

    panel: Window

    def __init__(self, window: Window, at: Point) -> None:
        super().__init__(window)
        self._start = at

    def drag(self, at: Point) -> None:
        self.outline = self._moved(self.panel.outline, at) if BELOW_MENU_BAR.inset(4).contains(at) else None

    def release(self, at: Point) -> None:
        self.drag(at)
        if self.outline:
            self.panel.rect = self._moved(self.panel.rect, at)
            self.panel.invalidate()

    def abandon(self) -> None:
        """Nothing needs undoing, since the window moves only at the release."""

    def _moved(self, rect: Rect, at: Point) -> Rect:
        return rect.moved(at.x - self._start.x, at.y - self._start.y)
