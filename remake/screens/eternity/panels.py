"""The left column: the cards, the message area and the token balls."""

from functools import lru_cache
from typing import NamedTuple

from remake.core.seats import HUMAN, SEATS
from remake.rules.eternity.cards import Card, Disaster
from remake.rules.eternity.state import TOKENS_EACH
from remake.screens import ink
from remake.screens.eternity import layout
from remake.screens.eternity.pieces import art, card_art
from remake.toolbox.fonts import CHICAGO, GENEVA_9
from remake.toolbox.geometry import Point, Rect
from remake.toolbox.pictures import Picture
from remake.toolbox.surface import Surface

_LINE = 11


class Messages(NamedTuple):
    speaker: str  # the element that the prompt is for
    prompt: str
    log: tuple[str, ...]  # what has happened lately, newest last
    note: str = ""
    scolding: bool = False  # whether the note answers a wrong click
    pointed_at: str = ""


def _blank(rect: Rect) -> tuple[Surface, Point]:
    """A surface with a panel's backdrop, and the offset from the screen's coordinates to its own."""
    surface = Surface(rect.width, rect.height)
    offset = Point(-rect.left, -rect.top)
    surface.draw(art("table"), offset)
    return surface, offset


@lru_cache(maxsize=4)
def cards(card: Card | Disaster | None, left: int, turn: int) -> Picture:
    surface, offset = _blank(layout.CARDS)
    deck, drawn = layout.DECK.moved(*offset), layout.DRAWN_CARD.moved(*offset)
    if left:
        surface.draw(art("card-back"), deck.origin)
    if card:
        surface.draw(card_art(card), drawn.origin)
    for caption, rect in ((f"{left} card{'s' * (left != 1)}", deck), (f"Turn {turn}", drawn)):
        ink.write_shadowed(surface, GENEVA_9, caption, Point(rect.centre.x, rect.bottom + 12), centred=True)
    return Picture(surface.pixels)


@lru_cache(maxsize=4)
def messages(said: Messages) -> Picture:
    surface, _ = _blank(layout.MESSAGES)
    left, top, right, bottom = surface.bounds.inset(9, 8)

    surface.draw(art(f"emblem-{said.speaker}"), Point(left - 1, top))
    top += CHICAGO.draw_wrapped(surface, said.prompt, Rect(left + 18, top, right + 3, bottom), ink.SEPIA) + 2
    if said.note:
        colour = ink.RED_INK if said.scolding else ink.SEPIA
        top += GENEVA_9.draw_wrapped(surface, said.note, Rect(left, top, right, bottom), colour) + 2
    surface.tint(Rect(left, top, right, top + 1), ink.FADED, 0.6)

    if said.pointed_at:
        lines = GENEVA_9.wrap(said.pointed_at, right - left)
        bottom -= _LINE * len(lines) + 3
        surface.tint(Rect(left - 3, bottom + 1, right + 3, surface.bounds.bottom - 7), ink.FADED, 0.2)
        _write_lines(surface, lines, Point(left, bottom + 2), ink.SEPIA)
    _write_log(surface, said.log, Rect(left, top + 3, right, bottom))
    return Picture(surface.pixels)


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


@lru_cache(maxsize=8)
def scores(players: tuple[tuple[str, str], ...], returned: tuple[int, ...], current: str) -> Picture:
    surface, offset = _blank(layout.SCORES)
    seated = {seat: (kind, score) for (seat, kind), score in zip(players, returned, strict=True)}
    for seat in SEATS:
        row = layout.score_row(seat).moved(*offset)
        if seat not in seated:
            surface.draw_centred(art(f"emblem-{seat}").faded(0.3), Point(row.left + 12, row.centre.y))
            GENEVA_9.draw(surface, "absent", Point(row.left + 24, row.top + 16), ink.DUSK)
            continue
        kind, score = seated[seat]
        if seat == current:
            surface.tint(row, ink.DUSK, 0.25)
            surface.frame(row, ink.GOLD)
        surface.draw_centred(art(f"emblem-{seat}"), Point(row.left + 12, row.centre.y))
        name_colour = ink.GOLD if seat == current else ink.CREAM
        ink.write_shadowed(surface, CHICAGO, seat.title(), Point(row.left + 24, row.top + 12), name_colour)
        GENEVA_9.draw(surface, kind, Point(row.left + 25, row.top + 21), ink.CREAM if kind == HUMAN else ink.DUSK)
        for index in range(TOKENS_EACH):
            ball = art(f"ball-{seat if index < score else 'empty'}")
            surface.draw_centred(ball, layout.ball_centre(seat, index).moved(*offset))
    return Picture(surface.pixels)
