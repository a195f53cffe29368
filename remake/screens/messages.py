"""The message area of a table: what to do, what has happened, and what is under the pointer."""

from typing import NamedTuple

from remake.screens import ink
from remake.screens.sprites import emblem
from remake.toolbox.fonts import CHICAGO, GENEVA_9
from remake.toolbox.geometry import Point, Rect
from remake.toolbox.surface import Surface

_LINE = 11


class Messages(NamedTuple):
    speaker: str  # the element that the prompt is for
    prompt: str
    log: tuple[str, ...]  # what has happened lately, newest last
    note: str = ""
    scolding: bool = False  # whether the note answers a wrong click
    pointed_at: str = ""


def write_messages(surface: Surface, said: Messages, rect: Rect) -> None:
    left, top, right, bottom = rect

    indent = 0 if right - left - 15 < CHICAGO.width(said.prompt) <= right - left + 3 else 18
    if indent:  # the emblem gives way where that keeps the prompt on one line
        surface.draw(emblem(said.speaker), Point(left - 1, top))
    top += CHICAGO.draw_wrapped(surface, said.prompt, Rect(left + indent, top, right + 3, bottom), ink.SEPIA) + 2
    if said.note:
        colour = ink.RED_INK if said.scolding else ink.SEPIA
        top += GENEVA_9.draw_wrapped(surface, said.note, Rect(left, top, right, bottom), colour) + 2
    surface.tint(Rect(left, top, right, top + 1), ink.FADED, 0.6)

    if said.pointed_at:
        lines = GENEVA_9.wrap(said.pointed_at, right - left)
        bottom -= _LINE * len(lines) + 3
        surface.tint(Rect(left - 3, bottom + 1, right + 3, rect.bottom + 1), ink.FADED, 0.2)
        _write_lines(surface, lines, Point(left, bottom + 2), ink.SEPIA)
    _write_log(surface, said.log, Rect(left, top + 3, right, bottom))


def _write_log(surface: Surface, log: tuple[str, ...], rect: Rect) -> None:
    """As many whole sentences as fit, the newest last and darkest."""
    shown: list[list[str]] = []
    height = 0
    for sentence in reversed(log):
        lines = GENEVA_9.wrap(sentence, rect.width)
        height += _LINE * len(lines) + 2
        if height > rect.height + 2:
            break
        shown.insert(0, lines)
    top = rect.top
    for lines in shown:
        _write_lines(surface, lines, Point(rect.left, top), ink.SEPIA if lines is shown[-1] else ink.FADED)
        top += _LINE * len(lines) + 2


def _write_lines(surface: Surface, lines: list[str], top_left: Point, colour: int) -> None:
    for row, line in enumerate(lines):
        GENEVA_9.draw(surface, line, top_left.moved(0, 9 + _LINE * row), colour)
