"""The message area of a table: what to do, what has happened, and what is under the pointer."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from remake.screens.scenery import theme
from remake.screens.scenery.layered_picture import Overlay
from remake.screens.scenery.sprites import emblem
from remake.toolbox.appearance.shapes import draw_bevel, fill_rounded
from remake.toolbox.graphics.colours import rgb
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Mask, Surface

NEW_TURN = ""  # in a log, a dotted line
LOGGED_EVENTS = 24  # more than any message area has room for

_LINE = 11
_EMBLEM_WIDTH = 18
_UNDO, _UNDO_HEIGHT = "Undo ⌘Z", 15
_ROD_WIDTH, _ARROW_HEIGHT, _THUMB_HEIGHT = 7, 9, 11
_ARROW = np.abs(np.arange(_ROD_WIDTH) - _ROD_WIDTH // 2) <= np.arange(4)[:, None]
_WOOD, _BRASS, _DARK_BRASS = rgb(0xB89858), rgb(0xD8A838), rgb(0x885818)


class Messages(NamedTuple):
    speaker: str  # the element that the prompt is for
    prompt: str
    log: tuple[str, ...]  # what has happened lately, newest last
    note: str = ""
    scolding: bool = False  # whether the note answers a wrong click
    pointed_at: str = ""
    name: str = ""  # the speaker's, which is never broken over two lines of the prompt
    undo_left: float | None = None  # how much of the time for taking a choice back is left, from 1 to 0
    thumb: float | None = None  # how far through the game the log ends, from 0 to 1, if it can be scrolled


class Rod(NamedTuple):
    """The log's scroll bar."""

    rect: Rect

    @property
    def track(self) -> Rect:
        """What lies between the arrows."""
        return self.rect.inset(0, _ARROW_HEIGHT)

    def thumb(self, part: float) -> Rect:
        top = self.track.top + round(part * self._travel)
        return self.rect._replace(top=top, bottom=top + _THUMB_HEIGHT)

    def part_at(self, y: int) -> float:
        return min(max((y - self.thumb(0).centre.y) / self._travel, 0), 1)

    def draw(self, surface: Surface, part: float) -> None:
        rect, thumb = self.rect, self.thumb(part)
        surface.stamp(_ARROW, rect.origin.moved(0, 2), theme.SEPIA)
        surface.stamp(_ARROW[::-1], Point(rect.left, rect.bottom - 6), theme.RED_INK if part < 1 else _WOOD)
        surface.fill(self.track.inset(2, 0), _WOOD)
        surface.fill(thumb, _BRASS)
        surface.frame(thumb, theme.SEPIA)
        draw_bevel(surface, thumb.inset(1), theme.CREAM, _DARK_BRASS)

    @property
    def _travel(self) -> int:
        return max(self.track.height - _THUMB_HEIGHT, 1)


class Sheet(NamedTuple):
    """The paper that messages are written on."""

    paper: Overlay
    margin: Point

    def written(self, said: Messages) -> Overlay:
        return Overlay(self.paper.rect, _written(self, said))

    def log_room(self, said: Messages) -> Rect:
        """Where on the screen the log is written, beside its scroll bar."""
        return _headed(self, said._replace(log=()))[1].moved(*self.paper.rect.origin)

    def undo_button(self, said: Messages) -> Rect:
        """Where Undo is on the screen, while there is time to undo."""
        return _undo_button(self, said).moved(*self.paper.rect.origin)

    def rod(self, said: Messages) -> Rod:
        return _rod_beside(self.log_room(said))


def fitting(log: tuple[str, ...], room: Rect) -> tuple[str, ...]:
    """The end of a log: as many whole sentences as fit, with no dotted line above or below them."""
    shown: list[str] = []
    left = room.height
    for entry in reversed(log):
        if entry or shown:
            if (left := left - len(_inked(entry, room.width))) < 0:
                break
            shown.insert(0, entry)
    return tuple(shown[1:] if shown[:1] == [NEW_TURN] else shown)


def prompt_lines(said: Messages, width: int) -> list[str]:
    """A prompt that is too long for one line breaks after the name that it begins with."""
    if CHICAGO.width(said.prompt) <= width or not (said.name and said.prompt.startswith(said.name)):
        return CHICAGO.wrap(said.prompt, width)
    ending, _, rest = said.prompt.removeprefix(said.name).partition(" ")  # the ending is a comma, ’s or nothing
    return [CHICAGO.fit(said.name, width - CHICAGO.width(ending)) + ending, *CHICAGO.wrap(rest, width)]


@lru_cache(maxsize=16)  # a hosted game has a table for each guest
def _written(sheet: Sheet, said: Messages) -> Picture:
    headed, room = _headed(sheet, said._replace(log=()))
    surface = Surface.of(headed)
    if shown := [_inked(entry, room.width) for entry in fitting(said.log, room)]:
        *older, newest = shown
        if older:
            surface.stamp(np.concatenate(older), room.origin, theme.FADED)
        surface.stamp(newest, room.origin.moved(0, sum(map(len, older))), theme.SEPIA)
    return Picture(surface.pixels)


@lru_cache(maxsize=32)
def _headed(sheet: Sheet, said: Messages) -> tuple[Picture, Rect]:
    """All but the log, which changes far more often, and the room that is left for that."""
    surface = Surface.of(sheet.paper.picture)
    left, top, right, bottom = rect = surface.bounds.inset(*sheet.margin)

    lines = prompt_lines(said, right + 3 - left)
    indent = _EMBLEM_WIDTH if max(map(CHICAGO.width, lines)) <= right + 3 - left - _EMBLEM_WIDTH else 0
    if indent:  # the emblem gives way to the words
        surface.draw(emblem(said.speaker), Point(left - 1, top))
    top += CHICAGO.draw_wrapped(surface, "\n".join(lines), Rect(left + indent, top, right + 3, bottom), theme.SEPIA) + 2
    if said.undo_left is not None:
        button = _undo_button(sheet, said)
        _draw_undo(surface, button, right, said.undo_left)
        top = button.bottom + 1
    if said.note:
        colour = theme.RED_INK if said.scolding else theme.SEPIA
        top += GENEVA_9.draw_wrapped(surface, said.note, Rect(left, top, right, bottom), colour) + 2
    surface.tint(Rect(left, top, right, top + 1), theme.FADED, 0.6)

    if said.pointed_at:
        words = _inked(said.pointed_at, right - left)
        bottom -= len(words) + 1
        surface.tint(Rect(left - 3, bottom + 1, right + 3, rect.bottom + 1), theme.FADED, 0.2)
        surface.stamp(words, Point(left, bottom + 1), theme.SEPIA)
    room = Rect(left, top + 2, right, bottom + 1)
    if said.thumb is not None:
        room = room._replace(right=right - _ROD_WIDTH)
        if room.height > 2 * _ARROW_HEIGHT + _THUMB_HEIGHT:
            _rod_beside(room).draw(surface, said.thumb)
    return Picture(surface.pixels), room


def _undo_button(sheet: Sheet, said: Messages) -> Rect:
    """Where Undo is, measured from the paper's corner: under the prompt."""
    lines = prompt_lines(said, sheet.paper.rect.width - 2 * sheet.margin.x + 3)
    top = sheet.margin.y + CHICAGO.line_height * len(lines) + 1
    return Rect.sized(sheet.margin.x, top, GENEVA_9.bold.width(_UNDO) + 10, _UNDO_HEIGHT)


def _draw_undo(surface: Surface, button: Rect, right: int, part: float) -> None:
    """The button, and beside it a line that runs out."""
    fill_rounded(surface, button, (2, 1), theme.SEPIA)
    fill_rounded(surface, button.inset(1), (1,), theme.GOLD)
    GENEVA_9.bold.draw_centred(surface, _UNDO, Point(button.centre.x + 1, button.bottom - 4), theme.SEPIA)
    whole = Rect(button.right + 5, button.centre.y - 2, right, button.centre.y + 2)
    surface.fill(whole.inset(0, 1), _WOOD)
    surface.fill(whole._replace(right=whole.left + round(part * whole.width)), theme.RED_INK)


def _rod_beside(room: Rect) -> Rod:
    return Rod(Rect(room.right + 1, room.top, room.right + 1 + _ROD_WIDTH, room.bottom - 1))


@lru_cache(maxsize=256)
def _inked(text: str, width: int) -> Mask:
    """A paragraph, with the gap that follows it."""
    lines = GENEVA_9.wrap(text, width) if text else []
    paragraph = np.zeros((_LINE * len(lines) + 2, width), np.bool_)
    for row, line in enumerate(lines):
        words = GENEVA_9.mask(line)
        paragraph[_LINE * row : _LINE * row + len(words), : words.shape[1]] |= words
    if text == NEW_TURN:
        paragraph[0, :-2:2] = True
    return paragraph
