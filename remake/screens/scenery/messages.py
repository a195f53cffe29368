"""The message area of a table: what to do, what has happened, and what is under the pointer."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from remake.screens.scenery import theme
from remake.screens.scenery.sprites import emblem
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Mask, Surface

_LINE = 11


class Messages(NamedTuple):
    speaker: str  # the element that the prompt is for
    prompt: str
    log: tuple[str, ...]  # what has happened lately, newest last
    note: str = ""
    scolding: bool = False  # whether the note answers a wrong click
    pointed_at: str = ""


@lru_cache(maxsize=4)
def written(paper: Picture, margin: Point, said: Messages) -> Picture:
    """The paper with the messages on it."""
    headed, room = _headed(paper, margin, said._replace(log=()))
    surface = Surface.of(headed)
    _write_log(surface, said.log, room)
    return Picture(surface.pixels)


@lru_cache(maxsize=16)
def _headed(paper: Picture, margin: Point, said: Messages) -> tuple[Picture, Rect]:
    """All but the log, which changes far more often, and the room that is left for that."""
    surface = Surface.of(paper)
    left, top, right, bottom = rect = surface.bounds.inset(*margin)

    indent = 0 if right - left - 15 < CHICAGO.width(said.prompt) <= right - left + 3 else 18
    if indent:  # the emblem gives way where that keeps the prompt on one line
        surface.draw(emblem(said.speaker), Point(left - 1, top))
    top += CHICAGO.draw_wrapped(surface, said.prompt, Rect(left + indent, top, right + 3, bottom), theme.SEPIA) + 2
    if said.note:
        colour = theme.RED_INK if said.scolding else theme.SEPIA
        top += GENEVA_9.draw_wrapped(surface, said.note, Rect(left, top, right, bottom), colour) + 2
    surface.tint(Rect(left, top, right, top + 1), theme.FADED, 0.6)

    if said.pointed_at:
        words = _inked(said.pointed_at, right - left)
        bottom -= len(words) + 1
        surface.tint(Rect(left - 3, bottom + 1, right + 3, rect.bottom + 1), theme.FADED, 0.2)
        surface.stamp(words, Point(left, bottom + 1), theme.SEPIA)
    return Picture(surface.pixels), Rect(left, top + 2, right, bottom + 1)


def _write_log(surface: Surface, log: tuple[str, ...], rect: Rect) -> None:
    """As many whole sentences as fit, the newest last and darkest."""
    shown: list[Mask] = []
    room, width = rect.height, rect.width
    for sentence in reversed(log):
        words = _inked(sentence, width)
        if (room := room - len(words)) < 0:
            break
        shown.insert(0, words)
    if shown:
        *older, newest = shown
        if older:
            surface.stamp(np.concatenate(older), rect.origin, theme.FADED)
        surface.stamp(newest, rect.origin.moved(0, sum(map(len, older))), theme.SEPIA)


@lru_cache(maxsize=256)
def _inked(text: str, width: int) -> Mask:
    """A paragraph, with the gap that follows it."""
    lines = GENEVA_9.wrap(text, width)
    paragraph = np.zeros((_LINE * len(lines) + 2, width), np.bool_)
    for row, line in enumerate(lines):
        words = GENEVA_9.mask(line)
        paragraph[_LINE * row : _LINE * row + len(words), : words.shape[1]] |= words
    return paragraph
