"""How large the window is, where the picture lies in it, and which of its pixels the pointer is on."""

import math

from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.machine import Scaling


def picture_rect(width: int, height: int, scaling: Scaling, limit: int | None = None) -> Rect:
    """The picture, centred in an area. It is reduced rather than cropped, and enlarged `limit` times at most."""
    scale = min(width / SCREEN.width, height / SCREEN.height, limit or math.inf)
    if scaling is Scaling.WHOLE and scale >= 1:
        scale = math.floor(scale)
    across, down = max(1, round(SCREEN.width * scale)), max(1, round(SCREEN.height * scale))
    return Rect.sized((width - across) // 2, (height - down) // 2, across, down)


def window_rect(monitor: Rect, scale: int | None, headroom: int, density: int) -> Rect:
    """A window in the middle of a monitor: at `scale` if that fits, or else as large as leaves `headroom` free.

    Both are in the desktop's units, of which each has `density` pixels.
    """
    room = monitor.height if scale else monitor.height - headroom
    picture = picture_rect(monitor.width * density, room * density, Scaling.WHOLE, scale and scale * density)
    return Rect.around(monitor.centre, picture.width // density, picture.height // density)


def screen_point(picture: Rect, x: int, y: int) -> Point:
    """The pixel of the screen that is shown at the centre of a pixel of the window."""
    return Point(
        (2 * (x - picture.left) + 1) * SCREEN.width // (2 * picture.width),
        (2 * (y - picture.top) + 1) * SCREEN.height // (2 * picture.height),
    )
