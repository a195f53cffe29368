"""The game's window: where it is, what it shows, and its hold on the monitors."""

from collections.abc import Sequence
from typing import NamedTuple

from remake.hosts.desktop.covers import Cover, Covers
from remake.hosts.desktop.labels import label_rect
from remake.hosts.desktop.scaler import Scaler, clear
from remake.hosts.desktop.systems.native_window import NativeWindow
from remake.hosts.desktop.viewport import picture_rect, window_rect
from remake.toolbox.graphics.geometry import SCREEN, Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.machine import Monitor, Scaling

_FADE_OUT = 10  # ticks
_FADE_IN = 24
_AWAY = 15  # ticks without the focus that mean the player has left; it also flickers as a window changes shape


class _Place(NamedTuple):
    monitor: Rect
    fullscreen: bool


class GameWindow:
    def __init__(self, native: NativeWindow, monitors: Sequence[Monitor], scale: int | None) -> None:
        self.monitors = monitors
        self.labelled = False
        self._native, self._scale = native, scale
        self._scaler = Scaler(SCREEN.width, SCREEN.height)
        self._covers = Covers()
        self._surface = Surface()
        self._scaling = Scaling.WHOLE
        self._place: _Place | None = None
        self._destination: _Place | None = None  # where the window goes when it has faded out
        self._frames: dict[Rect, Rect] = {}  # for each monitor, where the player last had the window
        self._limit: int | None = None  # on the enlargement
        self._brightness = 1.0
        self._stale = True
        self.hidden = False
        self._focused = False
        self._ticks_away = _AWAY

    def picture(self) -> Rect:
        """Where the picture is in the window, in pixels."""
        width, height = self._native.get_framebuffer_size()
        return picture_rect(width, height, self._scaling, self._limit)

    def set_scaling(self, scaling: Scaling) -> None:
        self._scaling, self._stale = scaling, True

    def go_to(self, monitor: Monitor, *, fullscreen: bool) -> None:
        place = _Place(monitor.bounds, fullscreen)
        if self._place is None:
            self._brightness = 0.0 if fullscreen else 1.0
            self._move(place)
        elif not fullscreen and place == self._place and place.monitor.contains(self._native.content_rect().centre):
            self._destination = None
        else:
            self._destination = place  # even if it was there: when monitors change, the system moves full windows

    def tick(self) -> None:
        self._fade()
        if self._focused:
            self._ticks_away = 0
        elif self._brightness == 1:
            self._ticks_away += 1
            if self._ticks_away == _AWAY and self._place and self._place.fullscreen:
                self._native.step_aside()

    def present(self, frame: Surface | None) -> bool:
        """Bring the window and the covers up to date, and say whether the window had to be drawn."""
        if frame is not None:
            self._surface, self._stale = frame, True
        drawing = self._stale and self._place is not None and not self.hidden
        if drawing:
            self._stale = False
            self._draw()
        self._covers.show(self._wanted_covers())
        self._covers.paint()
        return drawing

    def close(self) -> None:
        self._covers.show(())
        self._native.close()

    def on_expose(self) -> None:
        self._stale = True

    def on_show(self) -> None:
        self.hidden, self._stale = False, True

    def on_hide(self) -> None:
        self.hidden = True

    def on_activate(self) -> None:
        if self._ticks_away >= _AWAY and self._place and self._place.fullscreen and self._brightness == 1:
            self._brightness = 0.0  # the player is back
        self._focused = True

    def on_deactivate(self) -> None:
        self._focused = False

    def _fade(self) -> None:
        before = self._brightness
        if self._destination is None:
            self._brightness = min(1.0, before + 1 / _FADE_IN)
        elif before > 0:
            self._brightness = max(0.0, before - 1 / _FADE_OUT)
        else:
            self._move(self._destination)
            self._destination = None
        self._stale = self._stale or self._brightness != before

    def _move(self, place: _Place) -> None:
        if self._place and not self._place.fullscreen:
            self._frames[self._place.monitor] = self._native.content_rect()
        self._place, self._stale = place, True
        density = self._native.density(place.monitor)
        self._limit = self._scale * density if self._scale and place.fullscreen else None
        if place.fullscreen:
            self._native.show_full(place.monitor)
            return
        frame = self._frames.get(place.monitor)
        if not frame or not place.monitor.contains(frame.centre):
            frame = window_rect(place.monitor, self._scale, self._native.headroom, density)
        self._native.show_framed(frame)

    def _draw(self) -> None:
        self._native.make_current()
        width, height = self._native.get_framebuffer_size()
        clear(width, height)
        crt = self._scaling is Scaling.CRT
        self._scaler.draw(self._surface.pixels, self.picture(), height, crt=crt, brightness=self._brightness)
        self._native.flip()

    def _wanted_covers(self) -> list[Cover]:
        covers: list[Cover] = []
        if self._place and self._ticks_away < _AWAY:
            if self._place.fullscreen:
                covers += [Cover(each.bounds) for each in self.monitors if each.bounds != self._place.monitor]
            if self.labelled:
                covers += [Cover(label_rect(each.bounds), each.number) for each in self.monitors]
        return covers
