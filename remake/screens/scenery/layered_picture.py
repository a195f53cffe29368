"""A backdrop with overlays on it, which is brought up to date by redrawing only where they differ from last time."""

from collections.abc import Iterable
from typing import NamedTuple

from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface


class Overlay(NamedTuple):
    """A picture and its place."""

    rect: Rect
    picture: Picture

    @classmethod
    def centred(cls, picture: Picture, centre: Point) -> "Overlay":
        return cls(Rect.around(centre, picture.width, picture.height), picture)

    def draw(self, surface: Surface) -> None:
        surface.draw(self.picture, self.rect.origin)


class LayeredPicture:
    def __init__(self, backdrop: Picture) -> None:
        self._backdrop, self._surface = backdrop, Surface.of(backdrop)
        self._laid: dict[Overlay, None] = {}

    def of(self, overlays: Iterable[Overlay]) -> Picture:
        """The backdrop with these overlays, lowest first. The picture that was returned last is changed to make it."""
        before, self._laid = self._laid, dict.fromkeys(overlays)
        same_order = list(filter(self._laid.__contains__, before)) == list(filter(before.__contains__, self._laid))
        changed = {overlay.rect for overlay in before.keys() ^ self._laid.keys()}
        for area in changed if same_order else [self._surface.bounds]:
            self._redraw(area)
        return Picture(self._surface.pixels)

    def _redraw(self, area: Rect) -> None:
        with self._surface.clipped(area):
            self._surface.draw(self._backdrop)
            least_x, least_y, most_x, most_y = area
            for (left, top, right, bottom), picture in self._laid:
                if left < most_x and right > least_x and top < most_y and bottom > least_y:
                    self._surface.draw(picture, Point(left, top))
