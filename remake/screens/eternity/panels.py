"""The left column: the cards, the message area and the token balls."""

from functools import lru_cache

from remake.core.seats import HUMAN, SEATS
from remake.rules.eternity.cards import Card, Disaster
from remake.rules.eternity.state import TOKENS_EACH
from remake.screens import ink
from remake.screens.eternity import layout
from remake.screens.eternity.pieces import art, card_art
from remake.screens.messages import Messages, write_messages
from remake.screens.sprites import emblem
from remake.toolbox.fonts import CHICAGO, GENEVA_9
from remake.toolbox.geometry import Point, Rect
from remake.toolbox.pictures import Picture
from remake.toolbox.surface import Surface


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
    write_messages(surface, said, surface.bounds.inset(9, 8))
    return Picture(surface.pixels)


@lru_cache(maxsize=8)
def scores(players: tuple[tuple[str, str], ...], returned: tuple[int, ...], current: str) -> Picture:
    surface, offset = _blank(layout.SCORES)
    seated = {seat: (kind, score) for (seat, kind), score in zip(players, returned, strict=True)}
    for seat in SEATS:
        row = layout.score_row(seat).moved(*offset)
        if seat not in seated:
            surface.draw_centred(emblem(seat).faded(0.3), Point(row.left + 12, row.centre.y))
            GENEVA_9.draw(surface, "absent", Point(row.left + 24, row.top + 16), ink.DUSK)
            continue
        kind, score = seated[seat]
        if seat == current:
            surface.tint(row, ink.DUSK, 0.25)
            surface.frame(row, ink.GOLD)
        surface.draw_centred(emblem(seat), Point(row.left + 12, row.centre.y))
        name_colour = ink.GOLD if seat == current else ink.CREAM
        ink.write_shadowed(surface, CHICAGO, seat.title(), Point(row.left + 24, row.top + 12), name_colour)
        GENEVA_9.draw(surface, kind, Point(row.left + 25, row.top + 21), ink.CREAM if kind == HUMAN else ink.DUSK)
        for index in range(TOKENS_EACH):
            ball = art(f"ball-{seat if index < score else 'empty'}")
            surface.draw_centred(ball, layout.ball_centre(seat, index).moved(*offset))
    return Picture(surface.pixels)
