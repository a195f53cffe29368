"""Platinum, the look of Mac OS 8: bevelled greys lit from the top left, with a lavender accent."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from remake.toolbox.appearance.base import Appearance, ControlState, Kind, ScrollBarParts, WindowFrame
from remake.toolbox.appearance.shapes import (
    CIRCLE,
    LAVENDER,
    Corner,
    core,
    draw_bevel,
    draw_shadow,
    pen_in,
    ring,
    rounded,
)
from remake.toolbox.graphics.colours import BLACK, OPAQUE, WHITE, Colour, Pixels, mac
from remake.toolbox.graphics.fonts import CHARCOAL
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.icons import icon, text_art
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Mask, Surface

_GREY = [mac(0x111111 * level) for level in range(16)]  # _GREY[0xD] is DDDDDD
_FACE = _GREY[0xD]
_MIDNIGHT, _INDIGO, _IRIS, _PERIWINKLE = map(mac, (0x000055, 0x333399, 0x6666CC, 0x9999FF))

_BORDER = 6
_TITLE_HEIGHT = 22
_ARROWS_WIDTH = 21  # of the part of a pop-up that holds them
_ARROW: Mask = np.abs(np.arange(-3.5, 4)) < np.arange(1, 5)[:, None]
_SMALL_ARROW: Mask = np.abs(np.arange(-3, 4)) <= np.arange(4)[:, None]
_PROGRESS = (_INDIGO, _IRIS, _PERIWINKLE, LAVENDER, _GREY[0xE], LAVENDER, _PERIWINKLE, _IRIS, _INDIGO, _MIDNIGHT)

# A raised or sunken part is a list of layers, each a pixel inside the last. A layer has one colour along its top and
# left and another along its bottom and right, and the innermost fills the rest with its first.
_Layers = Sequence[tuple[Colour, Colour]]


def _greys(layers: str) -> _Layers:
    """Such as "00 F8 DD": a black outline, a bevel of FFFFFF and 888888, and a face of DDDDDD."""
    return tuple((_GREY[int(light, 16)], _GREY[int(dark, 16)]) for light, dark in map(tuple, layers.split()))


_BUTTON = _greys("00 D7 FA DD")
_PRESSED_BUTTON = _greys("00 48 57 66")
_DISABLED = _greys("88 DD")
_DEFAULT_RING = _greys("00 D7 AA")
_DISABLED_RING = _greys("88 BB")
_BOX = _greys("00 F8 DD")  # a checkbox, a menu or a bevel button
_PRESSED_BOX = _greys("00 59 77")
_POPUP = _greys("00 FA DD")
_SCROLL_ARROW = _greys("00 FB DD")
_TRACK = _greys("00 7C 8B AA")
_THUMB = ((BLACK, BLACK), (LAVENDER, _IRIS), (_PERIWINKLE, _PERIWINKLE))
_PRESSED_THUMB = ((BLACK, BLACK), (_PERIWINKLE, _INDIGO), (_IRIS, _IRIS))
_TITLE_BAR = _greys("00 F9 CC")
_DIALOG = _greys("00 B5 F9 DD")
_ALERT = ((BLACK, BLACK), (mac(0xFF9999), mac(0xDD4444)), *_greys("F9 DD"))
_INACTIVE_WINDOW = _greys("55 DD")


class Platinum(Appearance):
    font = CHARCOAL
    background = _FACE
    dim = _GREY[7]
    highlight = LAVENDER
    accent = _INDIGO
    menu_indent = 18
    menu_key_room = 29
    divider_height = 6
    help_is_a_word = True

    def file_icon(self, name: str) -> Picture:
        return icon(f"platinum/{name}" if name in ("folder", "document") else name)

    def draw_menu_bar(self, surface: Surface, rect: Rect) -> None:
        surface.fill(rect, BLACK)
        _draw(surface, rect._replace(bottom=rect.bottom - 1), _greys("F9 DD"))

    def highlight_menu_title(self, surface: Surface, rect: Rect) -> None:
        surface.fill(rect, _INDIGO)
        surface.fill(rect._replace(bottom=rect.top + 1), _IRIS)
        surface.fill(rect._replace(top=rect.bottom - 1), _MIDNIGHT)

    def draw_menu(self, surface: Surface, rect: Rect) -> None:
        _draw(surface, rect.inset(-1), _POPUP)
        draw_shadow(surface, rect.inset(-1), 2, _GREY[2])

    def draw_menu_divider(self, surface: Surface, row: Rect) -> None:
        self.draw_separator(surface, row._replace(top=row.centre.y - 1))

    def highlight_menu_item(self, surface: Surface, row: Rect) -> None:
        surface.fill(row, _INDIGO)
        surface.fill(row._replace(right=row.left + 1), _IRIS)
        surface.fill(row._replace(left=row.right - 1), _MIDNIGHT)

    def window_outline(self, content: Rect, kind: Kind) -> Rect:
        outline = content.inset(-_BORDER)
        if kind is Kind.DOCUMENT:
            return outline._replace(top=content.top - _TITLE_HEIGHT)
        return outline._replace(top=outline.top - _TITLE_HEIGHT + 1) if kind.has_title_bar else outline

    def title_bar(self, outline: Rect) -> Rect:
        return outline._replace(bottom=outline.top + _TITLE_HEIGHT)

    def close_box(self, outline: Rect) -> Rect:
        return Rect.sized(outline.left + 4, outline.top + 4, 13, 13)

    def draw_window(self, surface: Surface, content: Rect, frame: WindowFrame) -> None:
        outline, edge = self.window_outline(content, frame.kind), BLACK if frame.active else _GREY[5]
        if not frame.active:
            _draw(surface, outline, _INACTIVE_WINDOW)
        elif frame.kind is Kind.DOCUMENT:
            _draw(surface, outline, _TITLE_BAR)
            draw_bevel(surface, content.inset(-2), _GREY[9], WHITE)
            surface.fill(content, _FACE)
        else:
            _draw(surface, content.inset(-_BORDER), _ALERT if frame.kind is Kind.ALERT else _DIALOG)
        if frame.kind is Kind.DOCUMENT:
            surface.frame(content.inset(-1), edge)
        elif frame.kind is Kind.MOVABLE:
            _draw(surface, self.title_bar(outline), _TITLE_BAR if frame.active else _INACTIVE_WINDOW)
        if frame.kind.has_title_bar:
            surface.draw(_title(outline.width - 8, frame), outline.origin.moved(4, 3))
        draw_shadow(surface, outline, 2, edge)

    def draw_button(self, surface: Surface, rect: Rect, label: str, default: bool, state: ControlState) -> None:
        live = state.enabled and state.active
        if default:
            _draw_rounded(surface, rect.inset(-3), _DEFAULT_RING if live else _DISABLED_RING, (3, 2, 1))
        _draw_rounded(surface, rect, _PRESSED_BUTTON if state.pressed else _BUTTON if live else _DISABLED)
        colour = WHITE if state.pressed else self.text_colour(live)
        CHARCOAL.draw_centred(surface, label, pen_in(rect, CHARCOAL, rect.width // 2), colour)

    def draw_bevel_button(self, surface: Surface, rect: Rect, pressed: bool = False) -> None:
        _draw(surface, rect, _PRESSED_BOX if pressed else _BOX)

    def draw_checkbox(self, surface: Surface, box: Rect, on: bool, state: ControlState) -> None:
        live = state.enabled and state.active
        _draw_rounded(surface, box, _PRESSED_BOX if state.pressed else _BOX if live else _DISABLED, ())
        if on and live:
            surface.draw(icon("platinum/tick"), box.origin)
        elif on:
            surface.stamp(text_art("platinum/tick") == "k", box.origin, _GREY[8])

    def draw_radio_button(self, surface: Surface, box: Rect, on: bool, state: ControlState) -> None:
        surface.draw_masked(_radio_button(on, state), box.centre)

    def draw_popup(self, surface: Surface, rect: Rect, box: Rect, label: str, state: ControlState) -> None:
        live = state.enabled and state.active
        CHARCOAL.draw(surface, label, Point(rect.left + 3, box.top + 14), self.text_colour(state.enabled))
        _draw_rounded(surface, box, _POPUP if live else _DISABLED)
        end = box._replace(left=box.right - _ARROWS_WIDTH - 1)
        with surface.clipped(end._replace(left=end.left + 1)):
            _draw_rounded(surface, end, _PRESSED_BUTTON if state.pressed else _BUTTON if live else _DISABLED)
        surface.fill(Rect(end.left + 1, end.top + 1, end.left + 2, end.bottom - 1), _GREY[0xA])
        colour = WHITE if state.pressed else self.text_colour(live)
        surface.stamp(_SMALL_ARROW, end.centre.moved(-3, -5), colour)
        surface.stamp(_SMALL_ARROW[::-1], end.centre.moved(-3, 1), colour)

    def popup_entry(self, box: Rect) -> Rect:
        return Rect(box.left + 7, box.top + 2, box.right - _ARROWS_WIDTH - 2, box.top + 18)

    def draw_well(self, surface: Surface, rect: Rect, enabled: bool = True) -> None:
        if enabled:
            draw_bevel(surface, rect.inset(-1), _GREY[8], WHITE)
        surface.fill(rect, WHITE)
        surface.frame(rect, self.text_colour(enabled))

    def draw_text_field(self, surface: Surface, rect: Rect, focused: bool, state: ControlState) -> None:
        self.draw_well(surface, rect, state.enabled and state.active)
        if focused:
            self.draw_list_focus(surface, rect)

    def draw_scroll_bar(self, surface: Surface, rect: Rect, parts: ScrollBarParts) -> None:
        if parts.thumb:
            _draw(surface, parts.track.inset(0, -1), _TRACK)
        else:
            surface.fill(rect, _GREY[0xE])
        for box, arrow in (parts.up, _ARROW), (parts.down, _ARROW[::-1]):
            if parts.thumb:
                _draw_rounded(surface, box, _PRESSED_BOX if box == parts.pressed else _SCROLL_ARROW, ())
            else:
                surface.frame(box, _GREY[5])
            surface.stamp(arrow, box.origin.moved(4, 6), BLACK if parts.thumb else _GREY[8])
        if parts.thumb:
            surface.draw(_thumb(parts.thumb == parts.pressed), parts.thumb.origin.moved(0, -1))
        if parts.dragged_thumb:
            surface.draw(_ghost_of_thumb(), parts.dragged_thumb.origin.moved(0, -1))
        surface.frame(rect, BLACK)

    def draw_progress(self, surface: Surface, rect: Rect, part: float) -> None:
        draw_bevel(surface, rect.inset(-1), _GREY[0xA], WHITE)
        _draw(surface, rect, _greys("00 8D BB"))
        inside = rect.inset(1)
        end = inside.left + round(part * inside.width)
        if end > inside.left:
            with surface.clipped(inside):
                for row in range(inside.height):
                    colour = _PROGRESS[row * len(_PROGRESS) // inside.height]
                    surface.fill(Rect(inside.left, inside.top + row, end, inside.top + row + 1), colour)
                for x, colour in enumerate((_INDIGO, _MIDNIGHT, BLACK, _GREY[5], _GREY[8]), end - 2):
                    surface.fill(inside._replace(left=x, right=x + 1), colour)

    def draw_group_frame(self, surface: Surface, rect: Rect, enabled: bool) -> None:
        line = Rect(rect.left, rect.top, rect.right - 1, rect.bottom - 1)
        if enabled:
            surface.frame(line.moved(1, 1), WHITE)
        surface.frame(line, _GREY[8])

    def draw_separator(self, surface: Surface, rect: Rect) -> None:
        line = rect._replace(bottom=rect.top + 1)
        surface.fill(line, _GREY[8])
        surface.fill(line.moved(0, 1), WHITE)

    def draw_focus_ring(self, surface: Surface, around: Rect) -> None:
        rect = around.inset(-2)
        surface.stamp(ring(rect.width, rect.height, (3, 2, 1)), rect.origin, _IRIS)

    def draw_button_focus(self, surface: Surface, rect: Rect, default: bool) -> None:
        self.draw_focus_ring(surface, rect.inset(-3) if default else rect)

    def draw_list_focus(self, surface: Surface, around: Rect) -> None:
        rect = around.inset(-2)
        surface.stamp(ring(rect.width, rect.height, (1,)), rect.origin, _IRIS)


def _draw(surface: Surface, rect: Rect, layers: _Layers) -> None:
    *edges, (face, _) = layers
    surface.fill(rect, face)
    for depth, (light, dark) in enumerate(edges):
        draw_bevel(surface, rect.inset(depth), light, dark)


def _draw_rounded(surface: Surface, rect: Rect, layers: _Layers, corner: Corner = (2, 1)) -> None:
    surface.draw_masked(_rounded_part(rect.width, rect.height, layers, corner), rect.centre)


@lru_cache(maxsize=128)
def _rounded_part(width: int, height: int, layers: _Layers, corner: Corner) -> Picture:
    outline = shape = rounded(width, height, corner)
    pixels = np.zeros(shape.shape, np.uint16)
    for light, dark in layers:
        pixels[shape] = dark
        pixels[:-1, :-1][shape[:-1, :-1] & shape[1:, :-1] & shape[:-1, 1:]] = light
        shape = core(shape)
    return _cut_out(pixels, outline)


def _cut_out(pixels: Pixels, shape: Mask) -> Picture:
    return Picture(pixels, shape.astype(np.uint32) * OPAQUE)


def _shaded(size: int, top_left: int, bottom_right: int) -> Pixels:
    """A square that runs diagonally from one level of grey to another."""
    levels = np.linspace(top_left, bottom_right, 2 * size - 1).round().astype(int)
    pixels: Pixels = np.array(_GREY, np.uint16)[levels[np.add.outer(range(size), range(size))]]
    return pixels


@cache
def _radio_button(on: bool, state: ControlState) -> Picture:
    live = state.enabled and state.active
    surface = Surface(12, 12, _FACE)
    if live:
        levels = (2, 0xB) if state.pressed else (1, 0xF) if on else (0xF, 5)
        surface.draw(Picture(_shaded(12, *levels)))
        if not (on or state.pressed):
            surface.draw_masked(_cut_out(_shaded(8, 0xF, 0xB), rounded(8, 8, (2, 1))), Point(6, 6))
            surface.stamp(rounded(4, 4, (1,)), Point(3, 3), WHITE)
    colour = BLACK if live else _GREY[8]
    surface.stamp(CIRCLE & ~core(CIRCLE), Point(0, 0), colour)
    if on:
        surface.stamp(rounded(6, 6, (1,)), Point(3, 3), colour)
    return _cut_out(surface.pixels, CIRCLE)


@cache
def _thumb(pressed: bool) -> Picture:
    """It reaches a row beyond its place at each end, so that it shares a line with an arrow that it touches."""
    surface = Surface(16, 18)
    _draw(surface, surface.bounds, _PRESSED_THUMB if pressed else _THUMB)
    for row in range(5, 13, 2):
        surface.fill(Rect.sized(4, row, 7, 1), _PERIWINKLE if pressed else LAVENDER)
        surface.fill(Rect.sized(4, row, 1, 1), _GREY[0xE])
        surface.fill(Rect.sized(5, row + 1, 7, 1), _MIDNIGHT if pressed else _INDIGO)
    return Picture(surface.pixels)


@cache
def _ghost_of_thumb() -> Picture:
    return _thumb(pressed=False).faded(0.6)


@lru_cache(maxsize=16)
def _title(width: int, frame: WindowFrame) -> Picture:
    """The close box, the stripes and the words of a title bar."""
    surface = Surface(width, 16, _GREY[0xC] if frame.active else _FACE)
    title = CHARCOAL.fit(frame.title, width - 56)
    if frame.active:
        left = 17 if frame.close_box else 2
        for row in range(1, 13, 2):
            surface.fill(Rect(left, row, width - 3, row + 1), WHITE)
            surface.fill(Rect(left + 1, row + 1, width - 2, row + 2), _GREY[7])
        if title:
            surface.fill(Rect.around(surface.bounds.centre, CHARCOAL.width(title) + 10, 16), _GREY[0xC])
        if frame.close_box:
            box = Rect.sized(0, 1, 13, 13)
            _draw(surface, box, _greys("8F 22 48 88" if frame.close_box_pressed else "8F 22 C8 CC"))
            surface.draw(Picture(_shaded(7, *((4, 0xA) if frame.close_box_pressed else (9, 0xF)))), box.inset(3).origin)
    CHARCOAL.draw_centred(surface, title, Point(width // 2, 12), BLACK if frame.active else _GREY[7])
    return Picture(surface.pixels)
