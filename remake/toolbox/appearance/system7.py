"""System 7.5 on a colour screen: black on white, with a little lavender."""

from functools import cache, lru_cache

import numpy as np

from remake.toolbox.appearance.base import Appearance, ControlState, Kind, ScrollBarParts, TitleBox, WindowFrame
from remake.toolbox.appearance.shapes import (
    CIRCLE,
    DOWN_TRIANGLE,
    GREY,
    LARGE_CORNER,
    LAVENDER,
    LILAC,
    NAVY,
    SHADE,
    SILVER,
    SLATE,
    SMALL_CORNER,
    core,
    dotted,
    draw_bevel,
    draw_shadow,
    fill_rounded,
    pen_in,
    ring,
    rounded,
)
from remake.toolbox.graphics.colours import BLACK, WHITE, Colour, mac
from remake.toolbox.graphics.fonts import CHICAGO
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.icons import icon, text_art
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Mask, Surface

_BORDER = 8  # of a modal dialog
_TITLE_HEIGHT = 19

_PROGRESS = mac(0x444444)
_INACTIVE = mac(0x555555)
_METAL = mac(0xBBBBBB)
_CELL = mac(0xCCCCCC)
_FACE = mac(0xDDDDDD)
_PAPER = mac(0xEEEEEE)
_INSIDE_CIRCLE = core(CIRCLE)
_CROSS = np.eye(12, dtype=np.bool_) | np.eye(12, dtype=np.bool_)[::-1]


class System7(Appearance):
    font = CHICAGO
    background = WHITE
    dim = GREY
    highlight = LAVENDER
    accent = NAVY
    menu_indent = 14
    menu_key_room = 24
    divider_height = 16
    help_is_a_word = False

    def file_icon(self, name: str) -> Picture:
        return icon(name)

    def draw_menu_bar(self, surface: Surface, rect: Rect) -> None:
        surface.fill(rect, WHITE)
        surface.fill(rect._replace(top=rect.bottom - 1), BLACK)

    def highlight_menu_title(self, surface: Surface, rect: Rect) -> None:
        surface.fill(rect._replace(top=rect.top + 1), BLACK)

    def draw_menu(self, surface: Surface, rect: Rect) -> None:
        _draw_shadowed_box(surface, rect.inset(-1), BLACK)

    def draw_menu_divider(self, surface: Surface, row: Rect) -> None:
        surface.fill(Rect.sized(row.left, row.centre.y, row.width, 1), GREY)

    def highlight_menu_item(self, surface: Surface, row: Rect) -> None:
        surface.fill(row, BLACK)

    def window_outline(self, content: Rect, kind: Kind) -> Rect:
        outline = content.inset(-1 if kind is Kind.DOCUMENT else -_BORDER)
        return outline._replace(top=outline.top - _TITLE_HEIGHT + 1) if kind.has_title_bar else outline

    def title_bar(self, outline: Rect) -> Rect:
        return outline._replace(bottom=outline.top + _TITLE_HEIGHT)

    def close_box(self, outline: Rect) -> Rect:
        return Rect.sized(outline.left + 9, outline.top + 4, 11, 11)

    def collapse_box(self, outline: Rect) -> Rect | None:
        return None

    def draw_window(self, surface: Surface, content: Rect, frame: WindowFrame) -> None:
        outline, edge = self.window_outline(content, frame.kind), BLACK if frame.active else _INACTIVE
        surface.fill(outline, WHITE)
        if frame.kind is Kind.DOCUMENT:
            surface.frame(outline, edge)
            draw_shadow(surface, outline, 1, edge)
        else:
            _draw_border(surface, content.inset(-_BORDER), frame.active)
        if frame.kind.has_title_bar:
            surface.draw(_title_bar(outline.width, frame.title, frame.active), outline.origin)
        if frame.close_box and frame.active:
            box = self.close_box(outline)
            surface.fill(box.inset(-1, 0), _PAPER)
            surface.draw(icon("close-box-pressed" if frame.pressed is TitleBox.CLOSE else "close-box"), box.origin)

    def draw_button(self, surface: Surface, rect: Rect, label: str, default: bool, state: ControlState) -> None:
        colour = self.text_colour(state.enabled)
        if default:
            surface.stamp(_default_ring(rect.width, rect.height), rect.inset(-4).origin, colour)
        fill_rounded(surface, rect, SMALL_CORNER, BLACK)
        if not state.pressed:
            fill_rounded(surface, rect.inset(1), (2, 1), WHITE)
        CHICAGO.draw_centred(surface, label, pen_in(rect, CHICAGO, rect.width // 2), WHITE if state.pressed else colour)

    def draw_bevel_button(self, surface: Surface, rect: Rect, pressed: bool = False) -> None:
        surface.fill(rect, SHADE if pressed else _CELL)
        surface.frame(rect, BLACK)
        draw_bevel(surface, rect.inset(1), *((NAVY, SILVER) if pressed else (WHITE, GREY)))

    def draw_list_heading(self, surface: Surface, rect: Rect, is_sorted: bool) -> None:
        self.draw_bevel_button(surface, rect)
        if is_sorted:
            surface.fill(rect.inset(2), SILVER)

    def draw_checkbox(self, surface: Surface, box: Rect, on: bool, state: ControlState) -> None:
        colour = self.text_colour(state.enabled)
        surface.fill(box, WHITE)
        surface.frame(box, BLACK, 2 if state.pressed else 1)
        if on:
            surface.stamp(_CROSS[1:-1, 1:-1], box.inset(1).origin, colour)

    def draw_radio_button(self, surface: Surface, box: Rect, on: bool, state: ControlState) -> None:
        colour = self.text_colour(state.enabled)
        surface.stamp(CIRCLE, box.origin, BLACK)
        surface.stamp(_INSIDE_CIRCLE, box.origin, WHITE)
        if state.pressed:
            surface.stamp(CIRCLE & ~np.pad(rounded(8, 8, (2, 1)), 2), box.origin, BLACK)
        if on:
            fill_rounded(surface, box.inset(3), (1,), colour)

    def draw_popup(self, surface: Surface, rect: Rect, box: Rect, label: str, state: ControlState) -> None:
        box, colour = Rect(box.left, box.top, box.right - 1, box.top + 18), self.text_colour(state.enabled)
        if state.pressed:
            surface.fill(Rect(rect.left, box.top + 1, box.left, box.bottom - 1), BLACK)
        CHICAGO.draw(surface, label, Point(rect.left + 3, box.top + 13), WHITE if state.pressed else colour)
        _draw_shadowed_box(surface, box, colour)
        surface.stamp(DOWN_TRIANGLE, Point(box.right - 18, box.top + 6), colour)

    def popup_entry(self, box: Rect) -> Rect:
        return Rect(box.left + 1 + self.menu_indent, box.top + 1, box.right - 21, box.top + 17)

    def draw_well(self, surface: Surface, rect: Rect, enabled: bool = True) -> None:
        surface.fill(rect, WHITE)
        surface.frame(rect, self.text_colour(enabled))

    def draw_text_field(self, surface: Surface, rect: Rect, focused: bool, state: ControlState) -> None:
        self.draw_well(surface, rect, state.enabled)

    def draw_scroll_bar(self, surface: Surface, rect: Rect, parts: ScrollBarParts) -> None:
        surface.fill(rect, _FACE if parts.thumb else _PAPER)
        if parts.thumb:
            surface.stamp(_speckles(parts.track.width, parts.track.height), parts.track.origin, SHADE)
            surface.draw(icon("thumb"), parts.thumb.origin.moved(1, 0))
        for box, art in (parts.up, text_art("scroll-arrow")), (parts.down, text_art("scroll-arrow")[::-1]):
            at = box.origin.moved(2, 3)
            surface.frame(box, BLACK if parts.thumb else SHADE)
            if parts.thumb:
                draw_bevel(surface, box.inset(1), WHITE, SHADE)
                surface.stamp(art == "l", at, NAVY if box == parts.pressed else LILAC)
            surface.stamp(art == "n", at, NAVY if parts.thumb else GREY)
        surface.frame(rect, BLACK)
        if parts.dragged_thumb:
            outline = parts.dragged_thumb.inset(1, 0)
            surface.invert(dotted(outline), outline.origin)

    def draw_progress(self, surface: Surface, rect: Rect, part: float) -> None:
        inside = rect.inset(1)
        surface.fill(rect, BLACK)
        surface.fill(inside, LAVENDER)
        surface.fill(inside._replace(right=inside.left + round(part * inside.width)), _PROGRESS)

    def draw_group_frame(self, surface: Surface, rect: Rect, enabled: bool) -> None:
        surface.frame(rect, self.text_colour(enabled))

    def draw_separator(self, surface: Surface, rect: Rect) -> None:
        surface.stamp(dotted(rect._replace(bottom=rect.top + 1)), rect.origin, BLACK)

    def draw_focus_ring(self, surface: Surface, around: Rect) -> None:
        rect = around.inset(-3)
        surface.stamp(ring(rect.width, rect.height, LARGE_CORNER[1:]), rect.origin, SLATE)

    def draw_list_focus(self, surface: Surface, around: Rect) -> None:
        surface.frame(around.inset(-3), BLACK, 2)


def _draw_shadowed_box(surface: Surface, rect: Rect, colour: Colour) -> None:
    surface.fill(rect, WHITE)
    surface.frame(rect, colour)
    draw_shadow(surface, rect, 3, colour)


def _draw_border(surface: Surface, outline: Rect, active: bool) -> None:
    for depth in (0, 4):
        surface.frame(outline.inset(depth), BLACK if active else _INACTIVE)
    if active:
        draw_bevel(surface, outline.inset(1), LAVENDER, SLATE)
        surface.frame(outline.inset(2), _METAL)
        draw_bevel(surface, outline.inset(3), SLATE, LAVENDER)


@lru_cache(maxsize=16)
def _title_bar(width: int, title: str, active: bool) -> Picture:
    surface = Surface(width, _TITLE_HEIGHT, _PAPER if active else WHITE)
    bar, title = surface.bounds, CHICAGO.fit(title, width - 64)
    surface.frame(bar, BLACK if active else _INACTIVE)
    if active:
        draw_bevel(surface, bar.inset(1), LAVENDER, LILAC)
        for row in range(bar.top + 4, bar.top + 15, 2):
            surface.fill(Rect(bar.left + 2, row, bar.right - 2, row + 1), SHADE)
        if title:
            surface.fill(Rect.around(bar.centre, CHICAGO.width(title) + 12, 11), _PAPER)
    CHICAGO.draw_centred(surface, title, Point(bar.centre.x, bar.top + 14), BLACK if active else GREY)
    return Picture(surface.pixels)


@cache
def _default_ring(width: int, height: int) -> Mask:
    return rounded(width + 8, height + 8, LARGE_CORNER) & ~np.pad(rounded(width + 2, height + 2, SMALL_CORNER), 3)


@lru_cache(maxsize=16)
def _speckles(width: int, height: int) -> Mask:
    rows, columns = np.ogrid[:height, :width]
    mask: Mask = (columns + 2 * rows) % 4 == 0
    return mask
