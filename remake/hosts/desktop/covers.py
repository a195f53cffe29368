"""What lies over the other monitors: black while the game has taken over, and their numbers while it asks."""

from collections.abc import Iterable
from typing import NamedTuple

from remake.hosts.desktop.labels import LABEL, label
from remake.hosts.desktop.projector import Projector, clear
from remake.hosts.desktop.systems import new_pane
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
            window.pane.close()

    def paint(self) -> None:
        for window in self._shown.values():
            window.paint()


class _CoverWindow:
    def __init__(self, cover: Cover) -> None:
        self.pane = new_pane(cover.rect.width, cover.rect.height)
        self.pane.set_vsync(False)
        self._label = None if cover.number is None else (Projector(LABEL.width, LABEL.height), label(cover.number))
        self._stale = True
        self.pane.push_handlers(self)
        self.pane.show_floating(cover.rect)

    def on_expose(self) -> None:
        self._stale = True

    def paint(self) -> None:
        if self._stale:
            self._stale = False
            self.pane.make_current()
            width, height = self.pane.get_framebuffer_size()
            clear(width, height)
            if self._label:
                projector, surface = self._label
                projector.draw(surface.pixels, Rect(0, 0, width, height), height)
            self.pane.flip()
