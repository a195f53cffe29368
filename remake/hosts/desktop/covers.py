"""What lies over the other monitors: black while the game has taken over, and their numbers while it asks."""

from collections.abc import Iterable
from typing import NamedTuple

from remake.hosts.desktop.labels import LABEL, label
from remake.hosts.desktop.scaler import Scaler, clear
from remake.hosts.desktop.systems import new_window
from remake.toolbox.graphics.geometry import Rect


class Cover(NamedTuple):
    rect: Rect
    number: int | None = None  # None for plain black


class Covers:
    def __init__(self) -> None:
        self._shown: dict[Cover, _CoverWindow] = {}

    def show(self, wanted: Iterable[Cover]) -> None:
        """Show these and no others, the later above the earlier."""
        before, self._shown = self._shown, {}
        restack = False
        for cover in wanted:
            restack = restack or cover not in before
            self._shown[cover] = _CoverWindow(cover) if restack else before.pop(cover)
        for window in before.values():
            window.native.close()

    def paint(self) -> None:
        for window in self._shown.values():
            window.paint()


class _CoverWindow:
    def __init__(self, cover: Cover) -> None:
        self.native = new_window(cover.rect.width, cover.rect.height)
        self.native.set_vsync(False)
        self._label = None if cover.number is None else (Scaler(LABEL.width, LABEL.height), label(cover.number))
        self._stale = True
        self.native.push_handlers(self)
        self.native.show_floating(cover.rect)

    def on_expose(self) -> None:
        self._stale = True

    def paint(self) -> None:
        if self._stale:
            self._stale = False
            self.native.make_current()
            width, height = self.native.get_framebuffer_size()
            clear(width, height)
            if self._label:
                scaler, surface = self._label
                scaler.draw(surface.pixels, Rect(0, 0, width, height), height)
            self.native.flip()
