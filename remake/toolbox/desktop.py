"""The whole Macintosh: it routes events and ticks to menus, windows and the screen, and composes the frame."""

import contextlib
import datetime
from collections import deque
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from remake.toolbox.appearance.current import appearance
from remake.toolbox.appearance.shapes import dotted
from remake.toolbox.balloons import Balloon, BalloonHelp
from remake.toolbox.describer import Describer, describe_layers, describe_menus
from remake.toolbox.description import Part, TextDisplay
from remake.toolbox.events import (
    CapsLock,
    Event,
    Focus,
    KeyDown,
    Manner,
    MonitorsChanged,
    MouseDown,
    MouseMoved,
    MouseUp,
    QuitRequested,
    Used,
)
from remake.toolbox.graphics.cursors import Cursor
from remake.toolbox.graphics.fade import Fade
from remake.toolbox.graphics.geometry import SCREEN, Point
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.keys import moves
from remake.toolbox.machine import Machine
from remake.toolbox.menus.menu import MENU_BAR, Item, Menu, MenuBar, clock_text, draw_screen_corners
from remake.toolbox.menus.open_menu import OpenMenu, PulledDownMenu
from remake.toolbox.pointer import Pointer
from remake.toolbox.windows.floater import Floater
from remake.toolbox.windows.layers import Layers
from remake.toolbox.windows.panel import Screen
from remake.toolbox.windows.window import Kind, Window
from remake.toolbox.windows.zoom import Zoom

FADE_TICKS = 30
_FLASH_TICKS = 8  # of a menu's title for its key, and of the bar for a silent beep


class Desktop:
    """`beep` plays the alert sound and says whether it could be heard."""

    def __init__(self, machine: Machine, beep: Callable[[], bool]) -> None:
        self.machine = machine
        self.surface = Surface()
        self.menus: Sequence[Menu] = ()
        self.sticky_menus = True
        self.balloons = False
        self.clock: Callable[[], datetime.datetime] | None = None  # with none, the menu bar shows no time
        self.show_cursor: Callable[[Cursor], object] | None = None  # for a host that draws the cursor itself
        self.ticks = 0
        self.open_menu: OpenMenu | None = None
        self.pointer = Pointer()
        self.balloon_help = BalloonHelp()
        self.is_read_as_text = False
        self._describer = Describer(machine, self.describe) if isinstance(machine, TextDisplay) else None
        self.kept_keys = self._describer.display.kept_keys if self._describer else ""
        self._sound_beep = beep
        self._layers = Layers(Screen(), self.beep)
        self._fade = Fade()
        self._held: tuple[int, Callable[[], object]] | None = None
        self._typed_ahead: deque[Event] = deque()
        self._repeats_stopped = False  # what the held key was pressed in has gone
        self._asked_at: Point | None = None  # while the user's command is carried out
        self._flash_until = 0
        self._last_command: tuple[Menu | None, int] = None, 0  # its menu, and until when the title is highlighted
        self._dialog_menu: Menu | None = None  # the menu whose command brought up the modal dialog
        self._drawn: object = None
        self.show(self.screen)

    @property
    def screen(self) -> Screen:
        return self._layers.screen

    @property
    def windows(self) -> Sequence[Window]:
        """From back to front."""
        return self._layers.windows

    @property
    def floaters(self) -> Sequence[Floater]:
        return self._layers.floaters

    @property
    def active_window(self) -> Window | None:
        return self._layers.active if isinstance(self._layers.active, Window) else None

    @property
    def is_modal(self) -> bool:
        return self._layers.is_modal

    @property
    def menu_is_open(self) -> bool:
        return self.open_menu is not None

    @property
    def menu_bar(self) -> MenuBar:
        return MenuBar(self.menus, self.is_modal, self._time)

    @property
    def double_click(self) -> bool:
        return self.pointer.double_click

    @property
    def settled(self) -> bool:
        """Whether every fade, zoom, blink and flash is over."""
        flashing = self.ticks < max(self._flash_until, self._last_command[1])
        return not (self._held or self._fade.is_running or self._layers.zoom or flashing)

    def show(self, screen: Screen) -> None:
        screen.desktop = self
        screen.invalidate()
        self._layers.arrange(screen, self._layers.windows)
        self._rearranged()

    def open(self, window: Window) -> None:
        """Show a window in front of all others. A new one that the user asked for zooms open, unless it is an alert."""
        zooms = window not in self.windows and window.kind is not Kind.ALERT
        window.desktop = self
        if window.is_collapsed:
            window.toggle_collapsed()
        self._layers.raise_window(window)
        self._rearranged()
        if zooms and self._asked_at:
            self._layers.zoom = Zoom(window, self._asked_at)

    def close(self, window: Window) -> None:
        if window in self.windows:
            self._layers.arrange(self.screen, self._layers.others_than(window))
            self._rearranged()
            if window.on_close:
                window.on_close()

    def show_floater(self, floater: Floater) -> None:
        floater.desktop = self
        self._layers.floaters += (floater,)

    def hide_floater(self, floater: Floater) -> None:
        self._layers.floaters = tuple(other for other in self.floaters if other is not floater)
        self.invalidate()

    def fade(self, midway: Callable[[], object], ticks: int = FADE_TICKS) -> None:
        """Dim to black in `ticks`, call `midway`, and brighten in as many again."""
        self.track(None)
        self._fade.dim(midway, ticks)

    def fade_in(self, ticks: int = FADE_TICKS) -> None:
        self._fade.start_dark(ticks)

    def beep(self) -> None:
        if not self._sound_beep():
            self._flash_until = self.ticks + _FLASH_TICKS

    def hold(self, ticks: int, then: Callable[[], object]) -> None:
        """Wait, so that a flash can be seen, and then act. Input that comes meanwhile is queued."""
        if self._held:
            earlier, later = self._held[1], then
            self._held = self.ticks + ticks, lambda: (earlier(), later())
        else:
            self._held = self.ticks + ticks, then

    def track(self, menu: OpenMenu | None) -> None:
        """Give all input to a menu that has opened, or to none."""
        self._layers.release_mouse()
        self.open_menu = menu
        self._repeats_stopped = True
        self.invalidate()

    def run(self, item: Item, menu: Menu | None) -> None:
        """Carry out a command that was chosen from a menu. A page must first get the clipboard for Paste."""
        if self._describer and item.key == "V":
            self._describer.display.ask_for_paste()
        else:
            self._carry_out(item, menu)

    def describe(self) -> list[Part]:
        return [*describe_layers(self._layers), *describe_menus(self.menu_bar, self.run)]

    def invalidate(self) -> None:
        self._drawn = None

    def handle(self, event: Event) -> None:
        self.pointer.follow(event)
        if isinstance(event, MouseMoved):
            self.balloon_help.pointer_moved()
        elif self._describer:
            self._describer.note_input()
        if isinstance(event, Manner):
            self.is_read_as_text = event.by_text
            self.screen.invalidate()  # its instructions may be worded for a finger
        if isinstance(event, CapsLock | Focus | Manner | MonitorsChanged | QuitRequested):
            if event == Focus(active=False):
                self._typed_ahead.clear()
                self.track(None)
            for panel in self._layers.all:
                panel.dispatch(event)
        elif isinstance(event, KeyDown) and event.repeat and not self._takes_repeat(event):
            return
        elif self._held:
            self._typed_ahead.append(event)
        else:
            self._route(event)

    def tick(self) -> None:
        self.ticks += 1
        self._layers.advance_zoom()
        if self._held:
            self._count_down(*self._held)
        elif self.open_menu:
            self.open_menu.tick()
        elif not self._fade.is_dimming:
            for panel in self._layers.reachable:
                if panel in self._layers.reachable:  # the tick of the one before may have changed that
                    panel.dispatch_tick()
        if self._fade.is_running:
            self._fade.tick()
        if not self.is_modal:
            self._dialog_menu = None
        at = self.pointer.at
        self.balloon_help.follow(self._balloon_at(at) if self.balloons and at else None, at or SCREEN.origin)

    def frame(self) -> Surface | None:
        """The display, or None if it is as it was at the last call."""
        surface = self._compose()
        if self._describer:
            self._describer.follow(self.ticks, picture_changed=surface is not None)
        return surface

    def _compose(self) -> Surface | None:
        layers, pointer = self._layers, self.pointer
        lit, flashing = self._lit_menu(), self.ticks < self._flash_until
        outline = layers.press.outline if layers.press else None
        at = None if pointer.obscured else pointer.at
        if self.show_cursor:
            self.show_cursor(self._cursor_at(pointer.at) if pointer.at else Cursor.ARROW)
            at = None
        bar = lit, flashing, self.menus, self._time
        shown = appearance(), bar, at, outline, layers.zoom, self.balloon_help.shown, self._fade.darkness
        if shown == self._drawn and not layers.is_stale:
            return None
        self._drawn = shown
        self._draw_scene(lit, flashing)
        if outline:
            self.surface.invert(dotted(outline), outline.origin)
        if self.balloon_help.shown:
            self.balloon_help.draw(self.surface, self.active_window.button_rects() if self.active_window else ())
        if at:
            self._cursor_at(at).draw(self.surface, at)
        self._fade.apply(self.surface)
        return self.surface

    @property
    def _time(self) -> str:
        return clock_text(self.clock()) if self.clock else ""

    def _rearranged(self) -> None:
        self.balloon_help.dismiss()
        self.track(None)

    @contextlib.contextmanager
    def _asking(self, at: Point | None) -> Iterator[None]:
        before, self._asked_at = self._asked_at, at
        try:
            yield
        finally:
            self._asked_at = before

    def _carry_out(self, item: Item, menu: Menu | None) -> None:
        """The title of its menu stays highlighted for as long as a command takes."""
        was_modal = self.is_modal
        with self._asking(self.menu_bar.cell_of(menu).centre if menu and menu in self.menus else self._asked_at):
            item.action()
        if not was_modal:
            self._dialog_menu = menu

    def _takes_repeat(self, event: KeyDown) -> bool:
        """A held key goes on only where it began, and never pushes a button or repeats an ordinary command."""
        if self._repeats_stopped or self._held:
            return False
        if self.open_menu:
            return moves(event)
        if event.command and isinstance(event.key, str) and (found := self.menu_bar.with_key(event.key)):
            return found[1].repeats
        return self._layers.active.takes_repeat(event)

    def _count_down(self, until: int, then: Callable[[], object]) -> None:
        if self.ticks >= until:
            self._held = None
            with self._asking(SCREEN.centre):
                then()
            while self._typed_ahead and not self._held:
                self._route(self._typed_ahead.popleft())

    def _route(self, event: Event) -> None:
        if isinstance(event, MouseDown) and not self._counts(event.at):
            return
        if isinstance(event, KeyDown):
            self._repeats_stopped = False
        if isinstance(event, KeyDown | Used):
            self.pointer.forget_click()  # two clicks with something done between them are no double click
        if isinstance(event, KeyDown | MouseDown | Used):
            self._layers.zoom = None
            if self._fade.is_running:
                aimed_at_the_old_screen = self._fade.is_dimming and not (isinstance(event, KeyDown) and event.command)
                self._fade.finish()
                if aimed_at_the_old_screen:
                    return
        with self._asking(event.at if isinstance(event, MouseDown | MouseUp) else SCREEN.centre):
            self._deliver(event)

    def _counts(self, at: Point) -> bool:
        """Whether a press is more than the rest of a double click on something that has gone."""
        if self.open_menu or MENU_BAR.contains(at):
            self.pointer.forget_click()
            if not (self.open_menu and self.open_menu.box.rect.contains(at)):
                return True
        panel = self._layers.reachable_at(at)
        return self.pointer.count_click(at, self.ticks, self.open_menu or (panel and panel.click_target_at(at)))

    def _deliver(self, event: Event) -> None:
        if isinstance(event, Used):
            self._use(event)
        elif self.open_menu:
            self.open_menu.handle(event)
        elif isinstance(event, MouseDown) and MENU_BAR.contains(event.at):
            self._pull_down(self.menu_bar.menu_at(event.at), event.at)
        elif not (isinstance(event, KeyDown) and self._command_key(event)):
            self._layers.handle(event)

    def _use(self, event: Used) -> None:
        part = self._describer.find(event.key) if self._describer else None
        if part and part.act and part.accepts(event.value):
            self.track(None)
            part.act(event.value)

    def _command_key(self, event: KeyDown) -> bool:
        if not (event.command and isinstance(event.key, str)):
            return False
        bar = self.menu_bar
        if found := bar.with_key(event.key):
            menu, item = found
            self._last_command = menu, self.ticks + _FLASH_TICKS
            self._carry_out(item, menu)
        elif event.key == "m":
            self._pull_down(next(filter(bar.is_usable, bar.menus), None), None)
        return found is not None or event.key == "m"

    def _pull_down(self, menu: Menu | None, pressed_at: Point | None) -> None:
        if menu:
            self.track(PulledDownMenu(self, self.menu_bar, menu, pressed_at))

    def _lit_menu(self) -> Menu | None:
        if self.open_menu and self.open_menu.menu:
            return self.open_menu.menu
        menu, until = self._last_command
        return menu if self.ticks < until else self._dialog_menu if self.is_modal else None

    def _balloon_at(self, at: Point) -> Balloon | None:
        if self.open_menu:
            return self.open_menu.balloon_at(at)
        if self._layers.press or self._layers.zoom or self._fade.is_running or not SCREEN.contains(at):
            return None
        panel = self._layers.reachable_at(at)
        return panel.balloon_at(at) if panel else self.menu_bar.balloon_at(at)

    def _cursor_at(self, at: Point) -> Cursor:
        panel = self._layers.reachable_at(at)
        if self.open_menu:
            return Cursor.ARROW
        return panel.cursor_at(at) if panel is self._layers.active else Cursor.ARROW

    def _draw_scene(self, lit: Menu | None, flashing: bool) -> None:
        scene = self.surface
        self._layers.draw(scene)
        self.menu_bar.draw(scene, lit)
        if flashing:
            scene.invert(np.ones((MENU_BAR.height - 1, MENU_BAR.width), np.bool_), MENU_BAR.origin)
        if self.open_menu:
            self.open_menu.box.draw(scene)
        draw_screen_corners(scene)
