"""The left column: the cards, the message area and the token balls."""

from functools import cache, lru_cache

from remake.core.seats import SEATS
from remake.core.words import counted
from remake.rules.eternity.cards import Card, Disaster
from remake.screens.eternity import layout
from remake.screens.eternity.pieces import art, card_art
from remake.screens.scenery import theme
from remake.screens.scenery.layered_picture import Overlay
from remake.screens.scenery.messages import Sheet
from remake.screens.scenery.name_plate import write_sitter
from remake.screens.scenery.seating import Seating, Sitter
from remake.screens.scenery.sprites import emblem
from remake.toolbox.appearance.shapes import fill_rounded
from remake.toolbox.graphics.colours import BLACK, Colour, rgb
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

_CLARET, _INDIGO = rgb(0x901018), rgb(0x201848)


def _blank(rect: Rect) -> tuple[Surface, Point]:
    """A surface with a panel's backdrop, and the offset from the screen's coordinates to its own."""
    surface = Surface(rect.width, rect.height)
    offset = Point(-rect.left, -rect.top)
    surface.draw(art("table"), offset)
    return surface, offset


@lru_cache(maxsize=8)
def cards(card: Card | Disaster | None, opens: tuple[str, ...], left: int, disasters: int | None, turn: int) -> Picture:
    """`opens` are the places that the card is a key to. `disasters` is None in a game without them."""
    surface, offset = _blank(layout.CARDS)
    deck, drawn = layout.DECK.moved(*offset), layout.DRAWN_CARD.moved(*offset)
    if left:
        surface.draw(art("card-back"), deck.origin)
    if left and disasters is not None:
        words = f"{disasters or 'No'} disaster{'s' * (disasters != 1)}"
        _draw_ribbon(surface, deck, deck.bottom - 19, words, _CLARET if disasters else _INDIGO, theme.CREAM)
    if card:
        surface.draw(card_art(card), drawn.origin)
    for caption, rect in ((counted(left, "card"), deck), (f"Turn {turn}", drawn)):
        theme.write_shadowed(surface, GENEVA_9, caption, Point(rect.centre.x, rect.bottom + 12), centred=True)
    if opens:  # over the turn's number, and not the card's picture
        room = drawn.inset(-2, 0)._replace(left=drawn.left - (2 if len(opens) == 1 else 14))
        _draw_ribbon(surface, room, drawn.bottom + 1, f"Opens {', '.join(opens)}", theme.GOLD, BLACK)
    return Picture(surface.pixels)


def _draw_ribbon(surface: Surface, card: Rect, top: int, words: str, ground: Colour, ink: Colour) -> None:
    ribbon = Rect(card.left + 1, top, card.right - 1, top + 15)
    fill_rounded(surface, ribbon, (2, 1), BLACK)
    fill_rounded(surface, ribbon.inset(1), (1,), ground)
    font = GENEVA_9.bold if GENEVA_9.bold.width(words) <= ribbon.width - 4 else GENEVA_9
    font.draw_centred(surface, words, Point(ribbon.centre.x + 1, top + 11), ink)


@cache
def sheet() -> Sheet:
    return Sheet(Overlay(layout.MESSAGES, Picture(_blank(layout.MESSAGES)[0].pixels)), Point(9, 8))


@lru_cache(maxsize=8)
def scores(seating: Seating, returned: tuple[int, ...], goal: int, current: str) -> Picture:
    surface, offset = _blank(layout.SCORES)
    rows = {
        sitter.seat: _score_row(sitter, score, goal, sitter.seat == current)
        for sitter, score in zip(seating, returned, strict=True)
    }
    for seat in SEATS:
        surface.draw(rows.get(seat) or _absent_row(seat), layout.score_row(seat).origin.moved(*offset))
    return Picture(surface.pixels)


@lru_cache(maxsize=16)
def _score_row(sitter: Sitter, score: int, goal: int, current: bool) -> Picture:
    seat = sitter.seat
    surface, offset = _blank(layout.score_row(seat))
    row = surface.bounds
    if current:
        surface.tint(row, theme.DUSK, 0.25)
        surface.frame(row, theme.GOLD)
    surface.draw_centred(emblem(seat), Point(11, row.centre.y))
    balls = [layout.ball_centre(seat, index, goal).moved(*offset) for index in range(goal)]
    for index, centre in enumerate(balls):
        surface.draw_centred(art(f"ball-{seat if index < score else 'empty'}"), centre)
    widths = balls[0].x - 30, row.right - 25
    write_sitter(surface, sitter, Point(22, 12), widths, theme.GOLD if current else theme.CREAM, theme.DUSK)
    return Picture(surface.pixels)


@cache
def _absent_row(seat: str) -> Picture:
    surface, _ = _blank(layout.score_row(seat))
    surface.draw_centred(emblem(seat).faded(0.3), Point(11, surface.bounds.centre.y))
    GENEVA_9.draw(surface, "absent", Point(23, 16), theme.DUSK)
    return Picture(surface.pixels)
