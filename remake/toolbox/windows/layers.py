"""The screen and the windows over it: their order, their drawing, and which of them the mouse and the keys reach."""

from collections.abc import Callable

from remake.toolbox.appearance.current import appearance
from remake.toolbox.events import Event, KeyDown, MouseDown, MouseLeft, MouseMoved, MouseUp, Scrolled
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.keys import is_cancel
from remake.toolbox.menus.menu import MENU_BAR
from remake.toolbox.windows.floater import Floater
from remake.toolbox.windows.panel import Panel, Screen
from remake.toolbox.windows.presses import Press, TitleBarPress, TitleBoxPress
from remake.toolbox.windows.window import Window
from remake.toolbox.windows.zoom import ZOOM_TICKS, Zoom, draw_zoom


class Layers:
    def __init__(self, screen: Screen, beep: Callable[[], object]) -> None:
        self.screen = screen
        self.windows: tuple[Window, ...] = ()  # from back to front
        self.floaters: tuple[Floater, ...] = ()
        self.active: Panel = screen
        self.reachable: tuple[Panel, ...] = (screen,)  # the foremost modal dialog cuts off all behind it
        self.press: Press | None = None
        self.zoom: Zoom | None = None
        self._drawn_in = appearance()
        self._hovered: Panel | None = None
        self._beep = beep

    @property
    def all(self) -> tuple[Panel, ...]:
        return self.screen, *self.windows

    @property
    def is_modal(self) -> bool:
        return self.reachable[0] is not self.screen

    @property
    def is_stale(self) -> bool:
        return any(panel.is_stale for panel in (*self.all, *self.floaters))

    def draw(self, surface: Surface) -> None:
        if self._drawn_in is not appearance():
            self._drawn_in = appearance()
            for panel in (*self.all, *self.floaters):
                panel.invalidate()
        self.screen.show_on(surface)
        for floater in self.floaters:
            floater.show_on(surface)
        for window in self.windows:
            if self.zoom and self.zoom.window is window:
                draw_zoom(surface, self.zoom.source, window.outline, self.zoom.tick)
            else:
                window.draw_with_frame(surface)

    def advance_zoom(self) -> None:
        if self.zoom:
            self.zoom = self.zoom._replace(tick=self.zoom.tick + 1) if self.zoom.tick < ZOOM_TICKS else None

    def arrange(self, screen: Screen, windows: tuple[Window, ...]) -> None:
        """Take a new order, in which the foremost layer is the active one."""
        self.release_mouse()
        self.screen, self.windows, self.zoom = screen, windows, None
        cut = max((depth for depth, window in enumerate(windows, 1) if window.is_modal), default=0)
        self.reachable = self.all[cut:]
        self._activate(self.all[-1])

    def raise_window(self, window: Window) -> None:
        self.arrange(self.screen, (*self.others_than(window), window))

    def others_than(self, window: Window) -> tuple[Window, ...]:
        return tuple(other for other in self.windows if other is not window)

    def release_mouse(self) -> None:
        """Take the mouse away from whatever has it."""
        press, self.press = self.press, None
        if press:
            press.abandon()
        self._hover(None)

    def reachable_at(self, at: Point) -> Panel | None:
        if MENU_BAR.contains(at):
            return None
        panel = next((window for window in reversed(self.windows) if window.outline.contains(at)), self.screen)
        if panel not in self.reachable:
            return None
        floaters = self.floaters if panel is self.screen else ()
        return next((each for each in floaters if each.takes_clicks and each.rect.contains(at)), panel)

    def handle(self, event: Event) -> None:
        match event:
            case MouseDown():
                self._mouse_down(event)
            case MouseMoved(at) if self.press:
                self.press.drag(at)
            case MouseUp(at) if self.press:
                press, self.press = self.press, None
                press.release(at)
            case MouseMoved(at) | Scrolled(at):
                panel = self.reachable_at(at)
                self._hover(panel)
                if panel:
                    panel.dispatch(event)
            case MouseLeft() if not self.press:
                self._hover(None)
            case KeyDown() if is_cancel(event):  # the way out of a window, even after a click beside it
                self.all[-1].dispatch(event)
            case KeyDown():
                self.active.dispatch(event)

    def _activate(self, active: Panel) -> None:
        self.active = active
        for panel in self.all:
            if panel.is_active != (panel is active):
                panel.is_active = panel is active
                panel.invalidate()

    def _hover(self, panel: Panel | None) -> None:
        left, self._hovered = self._hovered, panel
        if left and left is not panel:
            left.dispatch(MouseLeft())

    def _mouse_down(self, event: MouseDown) -> None:
        if self.press:  # the last press never got its MouseUp
            self.release_mouse()
        at, panel = event.at, self.reachable_at(event.at)
        if panel is None:
            self._beep()
        elif isinstance(panel, Window) and not (panel.is_active and panel.rect.contains(at)):
            self._press_frame(panel, at)
        else:
            self._activate(self.active if isinstance(panel, Floater) else panel)
            self.press = Press(panel)
            panel.dispatch(event)

    def _press_frame(self, window: Window, at: Point) -> None:
        """A press on a window's frame, or anywhere in a window that is not active."""
        if box := window.title_box_at(at):
            self.press = TitleBoxPress(window, box)
            self.press.drag(at)
            return
        self.raise_window(window)
        window.invalidate()
        if window.title_bar.contains(at):
            self.press = TitleBarPress(window, at)
