"""The left column: the cards, the message area and the token balls."""

from functools import cache, lru_cache

from remake.core.seats import HUMAN, SEATS
from remake.rules.eternity.cards import Card, Disaster
from remake.rules.eternity.state import TOKENS_EACH
from remake.screens.eternity import layout
from remake.screens.eternity.pieces import art, card_art
from remake.screens.scenery import theme
from remake.screens.scenery.messages import Messages, written
from remake.screens.scenery.sprites import emblem
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface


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
        theme.write_shadowed(surface, GENEVA_9, caption, Point(rect.centre.x, rect.bottom + 12), centred=True)
    return Picture(surface.pixels)


def messages(said: Messages) -> Picture:
    return written(_paper(), Point(9, 8), said)


@cache
def _paper() -> Picture:
    return Picture(_blank(layout.MESSAGES)[0].pixels)


@lru_cache(maxsize=8)
def scores(players: tuple[tuple[str, str], ...], returned: tuple[int, ...], current: str) -> Picture:
    surface, offset = _blank(layout.SCORES)
    seated = {seat: (kind, score) for (seat, kind), score in zip(players, returned, strict=True)}
    for seat in SEATS:
        row = _score_row(seat, *seated[seat], seat == current) if seat in seated else _absent_row(seat)
        surface.draw(row, layout.score_row(seat).origin.moved(*offset))
    return Picture(surface.pixels)


@lru_cache(maxsize=16)
def _score_row(seat: str, kind: str, score: int, current: bool) -> Picture:
    surface, offset = _blank(layout.score_row(seat))
    row = surface.bounds
    if current:
        surface.tint(row, theme.DUSK, 0.25)
        surface.frame(row, theme.GOLD)
    surface.draw_centred(emblem(seat), Point(12, row.centre.y))
    theme.write_shadowed(surface, CHICAGO, seat.title(), Point(24, 12), theme.GOLD if current else theme.CREAM)
    GENEVA_9.draw(surface, kind, Point(25, 21), theme.CREAM if kind == HUMAN else theme.DUSK)
    for index in range(TOKENS_EACH):
        ball = art(f"ball-{seat if index < score else 'empty'}")
        surface.draw_centred(ball, layout.ball_centre(seat, index).moved(*offset))
    return Picture(surface.pixels)


@cache
def _absent_row(seat: str) -> Picture:
    surface, _ = _blank(layout.score_row(seat))
    surface.draw_centred(emblem(seat).faded(0.3), Point(12, surface.bounds.centre.y))
    GENEVA_9.draw(surface, "absent", Point(24, 16), theme.DUSK)
    return Picture(surface.pixels)
