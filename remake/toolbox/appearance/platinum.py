"""Platinum, the look of Mac OS 8: bevelled greys lit from the top left, with a lavender accent."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from remake.toolbox.appearance import platinum_parts as drawings
from remake.toolbox.appearance.base import Appearance, ControlState, Kind, ScrollBarParts, TitleBox, WindowFrame
from remake.toolbox.appearance.platinum_parts import GREY, draw_part
from remake.toolbox.appearance.shapes import CIRCLE, LAVENDER, core, draw_bevel, draw_shadow, pen_in, ring, rounded
from remake.toolbox.graphics.colours import BLACK, WHITE, Colour, Pixels, mac
from remake.toolbox.graphics.fonts import CHARCOAL
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.icons import icon, text_art
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Mask, Surface

_FACE = GREY[0xD]
_MIDNIGHT, _INDIGO, _IRIS, _PERIWINKLE = map(mac, (0x000055, 0x333399, 0x6666CC, 0x9999FF))

_BORDER = 6
_BOX_SIZE = 13  # of the close box and the collapse box
_TITLE_HEIGHT = 22
_ARROWS_WIDTH = 22  # of the part of a pop-up that holds them
_ARROW: Mask = np.abs(np.arange(-3.5, 4)) < np.arange(1, 5)[:, None]
_SMALL_ARROW: Mask = np.abs(np.arange(-3, 4)) <= np.arange(4)[:, None]
_PROGRESS = (_INDIGO, _IRIS, _PERIWINKLE, LAVENDER, GREY[0xE], LAVENDER, _PERIWINKLE, _IRIS, _INDIGO, _MIDNIGHT)

# A raised or sunken part is a list of layers, each a pixel inside the last. A layer has one colour along its top and
# left and another along its bottom and right, and the innermost fills the rest with its first.
_Layers = Sequence[tuple[Colour, Colour]]


def _greys(layers: str) -> _Layers:
    """Such as "00 F8 DD": a black outline, a bevel of FFFFFF and 888888, and a face of DDDDDD."""
    return tuple((GREY[int(light, 16)], GREY[int(dark, 16)]) for light, dark in map(tuple, layers.split()))


_BEVEL_BUTTON = _greys("00 F8 DD")
_PRESSED_BEVEL_BUTTON = _greys("00 59 77")
_MENU = _greys("00 F9 DD")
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
    dim = mac(0x808080)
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
        draw_part(surface, Rect.sized(rect.left, rect.top, 8, 8), drawings.MENU_BAR_LEFT)
        draw_part(surface, Rect.sized(rect.right - 8, rect.top, 8, 8), drawings.MENU_BAR_RIGHT)

    def highlight_menu_title(self, surface: Surface, rect: Rect) -> None:
        surface.fill(rect, _INDIGO)
        surface.fill(rect._replace(bottom=rect.top + 1), _IRIS)
        surface.fill(rect._replace(top=rect.bottom - 1), mac(0x000088))

    def draw_menu(self, surface: Surface, rect: Rect) -> None:
        _draw(surface, rect.inset(-1), _MENU)
        draw_shadow(surface, rect.inset(-1), 2, GREY[2])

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
        return Rect.sized(outline.left + 4, outline.top + 4, _BOX_SIZE, _BOX_SIZE)

    def collapse_box(self, outline: Rect) -> Rect | None:
        return self.close_box(outline).moved(outline.width - 8 - _BOX_SIZE, 0)

    def draw_window(self, surface: Surface, content: Rect, frame: WindowFrame) -> None:
        outline, edge = self.window_outline(content, frame.kind), BLACK if frame.active else GREY[5]
        if frame.collapsed:
            outline = self.title_bar(outline)
            _draw(surface, outline, _TITLE_BAR if frame.active else _INACTIVE_WINDOW)
        elif not frame.active:
            _draw(surface, outline, _INACTIVE_WINDOW)
        elif frame.kind is Kind.DOCUMENT:
            _draw(surface, outline, _TITLE_BAR)
            draw_bevel(surface, content.inset(-2), GREY[9], WHITE)
            surface.fill(content, _FACE)
        else:
            _draw(surface, content.inset(-_BORDER), _ALERT if frame.kind is Kind.ALERT else _DIALOG)
        if frame.kind is Kind.DOCUMENT and not frame.collapsed:
            surface.frame(content.inset(-1), edge)
        elif frame.kind is Kind.MOVABLE:
            bar = self.title_bar(outline)
            _draw(surface, bar, _TITLE_BAR if frame.active else _INACTIVE_WINDOW)
            surface.fill(Rect(bar.left + 1, bar.bottom, bar.right - 2, bar.bottom + 1), _FACE)
        if frame.kind.has_title_bar:
            surface.draw(_title(outline.width - 8, frame), outline.origin.moved(4, 3))
        draw_shadow(surface, outline, 2, edge)

    def draw_button(self, surface: Surface, rect: Rect, label: str, default: bool, state: ControlState) -> None:
        live = state.enabled and state.active
        if default:
            draw_part(surface, rect.inset(-3), drawings.DEFAULT_RING if live else drawings.DISABLED_RING)
        draw_part(surface, rect, _for(state, drawings.BUTTON, drawings.PRESSED_BUTTON, drawings.DISABLED_BUTTON))
        colour = WHITE if state.pressed else self.text_colour(live)
        CHARCOAL.draw_centred(surface, label, pen_in(rect, CHARCOAL, rect.width // 2), colour)

    def draw_bevel_button(self, surface: Surface, rect: Rect, pressed: bool = False) -> None:
        _draw(surface, rect, _PRESSED_BEVEL_BUTTON if pressed else _BEVEL_BUTTON)

    def draw_list_heading(self, surface: Surface, rect: Rect, is_sorted: bool) -> None:
        draw_part(surface, rect, drawings.SORTED_HEADING if is_sorted else drawings.LIST_HEADING)

    def draw_checkbox(self, surface: Surface, box: Rect, on: bool, state: ControlState) -> None:
        live = state.enabled and state.active
        draw_part(surface, box, _for(state, drawings.CHECKBOX, drawings.PRESSED_BOX, drawings.DISABLED_BOX))
        if on and live:
            surface.draw(icon("platinum/tick"), box.origin)
        elif on:
            surface.stamp(text_art("platinum/tick") == "k", box.origin, GREY[8])

    def draw_radio_button(self, surface: Surface, box: Rect, on: bool, state: ControlState) -> None:
        live = state.enabled and state.active
        if live:
            draw_part(surface, box, drawings.RADIO_ON if on or state.pressed else drawings.RADIO_OFF)
        else:
            surface.stamp(CIRCLE, box.origin, GREY[8])
            surface.stamp(core(CIRCLE), box.origin, _FACE)
        if state.pressed:
            surface.stamp(core(CIRCLE), box.origin, GREY[6])
        if on:
            surface.stamp(rounded(6, 6, (1,)), box.inset(3).origin, BLACK if live else GREY[8])

    def draw_popup(self, surface: Surface, rect: Rect, box: Rect, label: str, state: ControlState) -> None:
        live = state.enabled and state.active
        CHARCOAL.draw(surface, label, Point(rect.left + 3, box.top + 14), self.text_colour(state.enabled))
        draw_part(surface, box, drawings.POPUP if live else drawings.DISABLED_BUTTON)
        end = box._replace(left=box.right - _ARROWS_WIDTH)
        draw_part(
            surface, end, _for(state, drawings.POPUP_END, drawings.PRESSED_POPUP_END, drawings.DISABLED_POPUP_END)
        )
        colour = WHITE if state.pressed else self.text_colour(live)
        surface.stamp(_SMALL_ARROW, end.centre.moved(-4, -5), colour)
        surface.stamp(_SMALL_ARROW[::-1], end.centre.moved(-4, 1), colour)

    def popup_entry(self, box: Rect) -> Rect:
        return Rect(box.left + 7, box.top + 2, box.right - _ARROWS_WIDTH - 1, box.top + 18)

    def draw_well(self, surface: Surface, rect: Rect, enabled: bool = True) -> None:
        if enabled:
            draw_bevel(surface, rect.inset(-1), GREY[8], WHITE)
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
            surface.fill(rect, GREY[0xE])
        for box, arrow in (parts.up, _ARROW), (parts.down, _ARROW[::-1]):
            if parts.thumb:
                draw_part(surface, box, drawings.PRESSED_BOX if box == parts.pressed else drawings.SCROLL_ARROW)
            else:
                surface.frame(box, GREY[5])
            surface.stamp(arrow, box.origin.moved(4, 6), BLACK if parts.thumb else GREY[8])
        if parts.thumb:
            surface.draw(_thumb(parts.thumb == parts.pressed), _origin_of_thumb(parts.thumb, parts.track))
        if parts.dragged_thumb:
            surface.draw(_ghost_of_thumb(), _origin_of_thumb(parts.dragged_thumb, parts.track))
        surface.frame(rect, BLACK)

    def draw_progress(self, surface: Surface, rect: Rect, part: float) -> None:
        draw_bevel(surface, rect.inset(-1), GREY[0xA], WHITE)
        _draw(surface, rect, _greys("00 8D BB"))
        inside = rect.inset(1)
        end = inside.left + round(part * inside.width)
        if end > inside.left:
            with surface.clipped(inside):
                for row in range(inside.height):
                    colour = _PROGRESS[row * len(_PROGRESS) // inside.height]
                    surface.fill(Rect(inside.left, inside.top + row, end, inside.top + row + 1), colour)
                for x, colour in enumerate((_INDIGO, _MIDNIGHT, BLACK, GREY[5], GREY[8]), end - 2):
                    surface.fill(inside._replace(left=x, right=x + 1), colour)

    def draw_group_frame(self, surface: Surface, rect: Rect, enabled: bool) -> None:
        line = Rect(rect.left, rect.top, rect.right - 1, rect.bottom - 1)
        if enabled:
            surface.frame(line.moved(1, 1), WHITE)
        surface.frame(line, GREY[8])

    def draw_separator(self, surface: Surface, rect: Rect) -> None:
        line = rect._replace(bottom=rect.top + 1)
        surface.fill(line, GREY[8])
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


def _for(state: ControlState, plain: str, pressed: str, disabled: str) -> str:
    return pressed if state.pressed else plain if state.enabled and state.active else disabled


def _shaded(size: int, top_left: int, bottom_right: int) -> Pixels:
    """A square that runs diagonally from one level of grey to another."""
    levels = np.linspace(top_left, bottom_right, 2 * size - 1).round().astype(int)
    pixels: Pixels = np.array(GREY, np.uint16)[levels[np.add.outer(range(size), range(size))]]
    return pixels


def _origin_of_thumb(place: Rect, track: Rect) -> Point:
    """The thumb is a row longer than its place, so that it shares a line with the arrow that it touches."""
    return place.origin.moved(0, 0 if place.bottom == track.bottom else -1)


@cache
def _thumb(pressed: bool) -> Picture:
    surface = Surface(16, 17)
    _draw(surface, surface.bounds, _PRESSED_THUMB if pressed else _THUMB)
    surface.fill(Rect.sized(1, 1, 1, 1), GREY[0xE])
    for row in range(4, 12, 2):
        surface.fill(Rect.sized(4, row, 7, 1), _PERIWINKLE if pressed else LAVENDER)
        surface.fill(Rect.sized(4, row, 1, 1), GREY[0xE])
        surface.fill(Rect.sized(5, row + 1, 7, 1), _MIDNIGHT if pressed else _INDIGO)
    return Picture(surface.pixels)


@cache
def _ghost_of_thumb() -> Picture:
    return _thumb(pressed=False).faded(0.6)


@lru_cache(maxsize=16)
def _title(width: int, frame: WindowFrame) -> Picture:
    """The boxes, the stripes and the words of a title bar."""
    surface = Surface(width, 16, GREY[0xC] if frame.active else _FACE)
    title = CHARCOAL.fit(frame.title, width - 56)
    if frame.active:
        margin = _BOX_SIZE + 4 if frame.close_box else 1
        for row in range(1, 13, 2):
            surface.fill(Rect(margin, row, width - margin - 1, row + 1), WHITE)
            surface.fill(Rect(margin + 1, row + 1, width - margin, row + 2), GREY[7])
        if title:
            surface.fill(Rect.around(surface.bounds.centre, CHARCOAL.width(title) + 10, 16), GREY[0xC])
        if frame.close_box:
            close, collapse = (Rect.sized(left, 1, _BOX_SIZE, _BOX_SIZE) for left in (0, width - _BOX_SIZE))
            _draw_title_box(surface, close, frame.pressed is TitleBox.CLOSE)
            _draw_title_box(surface, collapse, frame.pressed is TitleBox.COLLAPSE)
            draw_part(surface, collapse.inset(2, 5), drawings.COLLAPSE_BOX_SLOT)
    CHARCOAL.draw_centred(surface, title, Point(width // 2, 12), BLACK if frame.active else GREY[7])
    return Picture(surface.pixels)


def _draw_title_box(surface: Surface, box: Rect, pressed: bool) -> None:
    _draw(surface, box, _greys("8F 22 48 88" if pressed else "8F 22 C8 CC"))
    surface.draw(Picture(_shaded(7, *((4, 0xA) if pressed else (9, 0xF)))), box.inset(3).origin)
