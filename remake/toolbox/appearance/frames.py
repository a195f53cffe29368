"""The frames of windows. Each is drawn round a content rectangle, which it leaves white."""

from functools import lru_cache

from remake.toolbox.appearance.shapes import LAVENDER, LILAC, SHADE, SLATE, draw_bevel, draw_shadow, ink
from remake.toolbox.graphics.colours import BLACK, WHITE, mac
from remake.toolbox.graphics.fonts import CHICAGO
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.icons import icon
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

BORDER = 8  # of a modal dialog
TITLE_HEIGHT = 19

_DIM = mac(0x555555)
_METAL = mac(0xBBBBBB)
_PAPER = mac(0xEEEEEE)


def modal_outline(content: Rect) -> Rect:
    return content.inset(-BORDER)


def movable_outline(content: Rect) -> Rect:
    return modal_outline(content)._replace(top=content.top - BORDER - TITLE_HEIGHT + 1)


def document_outline(content: Rect) -> Rect:
    return content.inset(-1)._replace(top=content.top - TITLE_HEIGHT)


def title_bar(outline: Rect) -> Rect:
    return outline._replace(bottom=outline.top + TITLE_HEIGHT)


def close_box_of(content: Rect) -> Rect:
    return Rect.sized(content.left + 8, content.top - TITLE_HEIGHT + 4, 11, 11)


def draw_modal_frame(surface: Surface, content: Rect, active: bool = True) -> None:
    _draw_border(surface, modal_outline(content), active)


def draw_movable_frame(surface: Surface, content: Rect, title: str, active: bool = True) -> None:
    draw_modal_frame(surface, content, active)
    _draw_title_bar(surface, title_bar(movable_outline(content)), title, active)


def draw_document_frame(
    surface: Surface, content: Rect, title: str, active: bool = True, close_box: bool = False, closing: bool = False
) -> None:
    outline, edge = document_outline(content), BLACK if active else _DIM
    surface.fill(outline, WHITE)
    surface.frame(outline, edge)
    draw_shadow(surface, outline, 1, edge)
    _draw_title_bar(surface, title_bar(outline), title, active)
    if close_box and active:
        box = close_box_of(content)
        surface.fill(box.inset(-1, 0), _PAPER)
        surface.draw(icon("close-box-pressed" if closing else "close-box"), box.origin)


def _draw_border(surface: Surface, outline: Rect, active: bool) -> None:
    surface.fill(outline, WHITE)
    for depth in (0, 4):
        surface.frame(outline.inset(depth), BLACK if active else _DIM)
    if active:
        draw_bevel(surface, outline.inset(1), LAVENDER, SLATE)
        surface.frame(outline.inset(2), _METAL)
        draw_bevel(surface, outline.inset(3), SLATE, LAVENDER)


def _draw_title_bar(surface: Surface, bar: Rect, title: str, active: bool) -> None:
    surface.draw(_title_bar_art(bar.width, title, active), bar.origin)


@lru_cache(maxsize=16)
def _title_bar_art(width: int, title: str, active: bool) -> Picture:
    surface = Surface(width, TITLE_HEIGHT, _PAPER if active else WHITE)
    bar, title = surface.bounds, CHICAGO.fit(title, width - 64)
    surface.frame(bar, BLACK if active else _DIM)
    if active:
        draw_bevel(surface, bar.inset(1), LAVENDER, LILAC)
        for row in range(bar.top + 4, bar.top + 15, 2):
            surface.fill(Rect(bar.left + 2, row, bar.right - 2, row + 1), SHADE)
        if title:
            surface.fill(Rect.around(bar.centre, CHICAGO.width(title) + 12, 11), _PAPER)
    CHICAGO.draw_centred(surface, title, Point(bar.centre.x, bar.top + 14), ink(active))
    return Picture(surface.pixels)
