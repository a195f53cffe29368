"""How each part of the table is painted on its patch."""

from functools import cache

from remake.rules.eternal.cards import HIDDEN
from remake.screens.eternal import layout
from remake.screens.eternal.layout import Place, Spot
from remake.screens.eternal.patches import PRINT, patch
from remake.screens.eternal.pieces import card_art, draw_cards, draw_paper, draw_set
from remake.screens.eternal.words import LOW_DECK
from remake.screens.scenery import theme
from remake.screens.scenery.layered_picture import Piece
from remake.screens.scenery.messages import Messages, written
from remake.screens.scenery.sprites import emblem
from remake.toolbox.appearance.shapes import LARGE_CORNER, SMALL_CORNER, fill_rounded
from remake.toolbox.graphics.colours import BLACK, WHITE, rgb
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_BRASS = rgb(0x987838)
_EBONY, _CLARET = rgb(0x182018), rgb(0x701028)
_CARDS_IN_AN_EDGE = 24  # each so many make a stack look a pixel thicker


def paint_plate(surface: Surface, rect: Rect, seat: str, kind: str, score: int | None, current: bool) -> None:
    """A seat that is out has no score."""
    fill_rounded(surface, rect, SMALL_CORNER, theme.GOLD if current else _BRASS)
    fill_rounded(surface, rect.inset(1), (2, 1), _CLARET if current else _EBONY)
    surface.draw_centred(
        emblem(seat).faded(0.4) if score is None else emblem(seat), Point(rect.left + 12, rect.centre.y)
    )
    name, pen = seat.title(), Point(rect.left + 22, rect.top + 15)
    theme.write_shadowed(surface, CHICAGO, name, pen, theme.GOLD if current else theme.CREAM)
    GENEVA_9.draw(surface, kind, pen.moved(CHICAGO.width(name) + 3, 0), theme.CREAM if current else PRINT)
    tablet = Rect(rect.right - 23, rect.top + 3, rect.right - 3, rect.bottom - 3)
    fill_rounded(surface, tablet, (2, 1), _BRASS if score is None else theme.CREAM)
    CHICAGO.draw_centred(surface, "–" if score is None else str(score), Point(tablet.centre.x, pen.y), theme.SEPIA)


def paint_hand(surface: Surface, cards: str, spots: tuple[Spot, ...], fresh: str, picked: frozenset[int]) -> None:
    draw_cards(surface, cards, spots)
    for index in picked:
        fill_rounded(surface, spots[index].rect.inset(-2), LARGE_CORNER, theme.GOLD)
        surface.draw_centred(card_art(cards[index]), spots[index].centre)
    for card, spot in reversed(list(zip(cards, spots, strict=True))):
        if card in fresh:
            fresh = fresh.replace(card, "", 1)
            theme.Tag("new", Point(spot.centre.x, spot.rect.bottom - 6))(surface)


def paint_absence(surface: Surface, place: Place) -> None:
    CHICAGO.draw_centred(surface, "Gambled and lost", place.hand.centre.moved(0, 4), PRINT)


def paint_sets(surface: Surface, place: Place, sets: tuple[str, ...], shown: int) -> None:
    """Room is left for those beyond `shown`, which are on their way."""
    for cards, spots in zip(sets[:shown], place.set_spots(sets), strict=False):
        draw_set(surface, cards, spots)
    if not sets and place is layout.NEAR:
        GENEVA_9.draw(surface, "No sets yet", Point(place.sets.left + 4, place.plate.top + 15), PRINT)


def paint_deck(surface: Surface, count: int, top: str) -> None:
    if count:
        _draw_stack(surface, layout.DECK_SPOT, HIDDEN, count)
    if top not in ("", HIDDEN):
        draw_cards(surface, top, [Spot(layout.DECK.centre.moved(0, -6), layout.SMALL)])
        theme.Tag("next", layout.DECK.centre.moved(0, 24))(surface)
    pen = Point(layout.DECK.centre.x, layout.DECK.bottom + 12)
    if count > LOW_DECK:
        theme.write_shadowed(surface, GENEVA_9, f"Deck: {count}", pen, centred=True)
    else:
        warning = f"Only {count} left!" if count else "Empty!"
        fill_rounded(
            surface, Rect.around(pen.moved(0, -3), GENEVA_9.bold.width(warning) + 10, 12), (2, 1), theme.RED_INK
        )
        GENEVA_9.bold.draw_centred(surface, warning, pen.moved(0, 1), WHITE)


def paint_pile(surface: Surface, fan: str, count: int) -> None:
    """Of the `count` cards in the discard pile, those of the `fan` show."""
    spots = layout.pile_spots(len(fan))
    if fan:
        _draw_stack(surface, spots[0], fan[0], count - len(fan))
        draw_cards(surface, fan[1:], spots[1:])
    pen = Point(layout.PILE.left - 4, layout.PILE.bottom + 12)
    theme.write_shadowed(surface, GENEVA_9, f"Discard pile: {count}", pen)


def paint_turn(surface: Surface, turn: int, last: bool) -> None:
    rect = layout.TURN
    title, figure = ("The end", "Last sets") if last else ("Turn", str(turn))
    GENEVA_9.bold.draw_centred(surface, title, Point(rect.centre.x, rect.top + 18), PRINT)
    surface.fill(Rect(rect.left + 8, rect.top + 23, rect.right - 8, rect.top + 24), PRINT)
    CHICAGO.draw_centred(surface, figure, Point(rect.centre.x, rect.top + 39), theme.GOLD if last else PRINT)


def messages(sheet: Rect, said: Messages) -> Piece:
    rect, paper = _paper(sheet)
    return Piece(rect, written(paper, Point(12, 10), said))


@cache
def _paper(sheet: Rect) -> Piece:
    return patch(sheet.inset(-2), draw_paper, sheet)


def _draw_stack(surface: Surface, spot: Spot, top: str, depth: int) -> None:
    edges = -(-depth // _CARDS_IN_AN_EDGE)
    draw_cards(surface, top, [Spot(spot.centre.moved(-edges, edges // 2), spot.width)])
    for edge in reversed(range(edges)):
        rect = spot.rect.moved(-edge - 1, (edge + 1) // 2)
        fill_rounded(
            surface, rect, SMALL_CORNER, BLACK if edge == edges - 1 else theme.FADED if edge % 2 else theme.CREAM
        )
    surface.draw_centred(card_art(top), spot.centre)
