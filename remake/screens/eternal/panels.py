"""How each part of the table is painted on its patch."""

from functools import cache

from remake.core.words import counted
from remake.rules.eternal.cards import HIDDEN
from remake.rules.eternal.events import describe_points
from remake.rules.eternal.options import AS_ON_THE_SHEET, Options
from remake.screens.eternal import layout
from remake.screens.eternal.layout import Place, Spot
from remake.screens.eternal.patches import PRINT, patch
from remake.screens.eternal.pieces import card_art, draw_cards, draw_paper, draw_set
from remake.screens.eternal.words import LOW_DECK, count_cards, count_wilds
from remake.screens.scenery import theme
from remake.screens.scenery.messages import Sheet
from remake.screens.scenery.name_plate import write_sitter
from remake.screens.scenery.seating import Sitter
from remake.screens.scenery.sprites import emblem
from remake.toolbox.appearance.shapes import LARGE_CORNER, SMALL_CORNER, fill_rounded
from remake.toolbox.graphics.colours import BLACK, WHITE, rgb
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_BRASS = rgb(0x987838)
_EBONY, _CLARET = rgb(0x182018), rgb(0x701028)
_SLIP_WIDTH = 93
_CARDS_IN_AN_EDGE = 24  # so many cards make a stack look one pixel thicker


def paint_plate(surface: Surface, rect: Rect, sitter: Sitter, score: int | None, current: bool) -> None:
    """A seat that is out has no score."""
    fill_rounded(surface, rect, SMALL_CORNER, theme.GOLD if current else _BRASS)
    fill_rounded(surface, rect.inset(1), (2, 1), _CLARET if current else _EBONY)
    sign = emblem(sitter.seat)
    surface.draw_centred(sign.faded(0.4) if score is None else sign, Point(rect.left + 11, rect.centre.y))
    figure = "–" if score is None else str(score)
    tablet = Rect(rect.right - 7 - max(CHICAGO.width(figure), 16), rect.top + 2, rect.right - 3, rect.top + 15)
    fill_rounded(surface, tablet, (2, 1), _BRASS if score is None else theme.CREAM)
    pen = Point(rect.left + 21, rect.top + 13)
    CHICAGO.draw_centred(surface, figure, Point(tablet.centre.x, pen.y), theme.SEPIA)
    widths = rect.right - 33 - pen.x, rect.right - 3 - pen.x  # with room for any score, so that a name stays put
    write_sitter(surface, sitter, pen, widths, *(theme.GOLD, theme.CREAM) if current else (theme.CREAM, PRINT))


def paint_hand(
    surface: Surface, cards: str, spots: tuple[Spot, ...], fresh: str, picked: frozenset[int], slip: tuple[str, ...]
) -> None:
    """The lines of the `slip` lie on a rival's cards."""
    draw_cards(surface, cards, spots)
    for index in picked:
        fill_rounded(surface, spots[index].rect.inset(-2), LARGE_CORNER, theme.GOLD)
        surface.draw_centred(card_art(cards[index]), spots[index].centre)
    for card, spot in reversed(list(zip(cards, spots, strict=True))):
        if card in fresh:
            fresh = fresh.replace(card, "", 1)
            theme.Tag("new", Point(spot.centre.x, spot.rect.bottom - 6))(surface)
    if slip and spots:
        _draw_slip(surface, slip, spots[0].centre.toward(spots[-1].centre, 0.5).moved(0, 5))


def _draw_slip(surface: Surface, lines: tuple[str, ...], centre: Point) -> None:
    lines = tuple(GENEVA_9.fit(line, _SLIP_WIDTH) for line in lines)
    slip = Rect.around(centre, max(map(GENEVA_9.width, lines)) + 7, 11 * len(lines) + 4)
    theme.draw_slip(surface, slip)
    for row, line in enumerate(lines, 1):
        GENEVA_9.draw_centred(surface, line, Point(slip.centre.x, slip.top + 11 * row))


def paint_absence(surface: Surface, place: Place) -> None:
    GENEVA_9.bold.draw_centred(surface, "Gambled and lost", place.hand.centre.moved(0, 4), PRINT)


def paint_sets(surface: Surface, place: Place, sets: tuple[str, ...], shown: int, options: Options) -> None:
    """Room is left for those beyond `shown`, which are on their way."""
    laid = place.lay_out(sets)
    if laid.stacked:
        stack = laid.spots[0][0]
        _draw_stack(surface, stack, sets[laid.stacked - 1][0], min(laid.stacked, 3))
        _write_under(surface, stack.rect, counted(laid.stacked, "set"))
    for cards, spots in list(zip(sets[:shown], laid.spots, strict=False))[laid.stacked :]:
        draw_set(surface, cards, spots)
        _write_under(
            surface, spots[0].rect._replace(right=spots[-1].rect.right), describe_points(options.points(cards))
        )
    if not sets and place is layout.NEAR:
        GENEVA_9.draw(surface, "No sets yet", Point(place.sets.left + 4, place.plate.top + 15), PRINT)


def _write_under(surface: Surface, cards: Rect, caption: str) -> None:
    GENEVA_9.draw_centred(surface, caption, Point(cards.centre.x, cards.bottom + 11), PRINT)


def paint_deck(surface: Surface, count: int, top: str) -> None:
    if count:
        _draw_stack(surface, layout.DECK_SPOT, HIDDEN, _edges(count))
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
        _draw_stack(surface, spots[0], fan[0], _edges(count - len(fan)))
        draw_cards(surface, fan[1:], spots[1:])
    pen = Point(layout.PILE.left - 4, layout.PILE.bottom + 12)
    theme.write_shadowed(surface, GENEVA_9, f"Discard pile: {count}", pen)


def paint_points_chart(surface: Surface, options: Options) -> None:
    chart = layout.POINTS_CHART
    GENEVA_9.bold.draw_centred(surface, "A set scores", Point(chart.centre.x, chart.top + 12), PRINT)
    surface.fill(Rect(chart.left + 4, chart.top + 17, chart.right - 4, chart.top + 18), PRINT)
    for row, (size, score) in enumerate(options.points_by_size.items()):
        pen = Point(chart.left + 8, chart.top + 31 + 13 * row)
        GENEVA_9.draw(surface, count_cards(size), pen, PRINT)
        GENEVA_9.bold.draw(surface, str(score), Point(chart.right - 8 - GENEVA_9.bold.width(str(score)), pen.y), PRINT)


def paint_turn(surface: Surface, turn: int, last: bool, options: Options) -> None:
    """Below it stand the house rules that the table would not show otherwise."""
    rect, usual = layout.TURN, AS_ON_THE_SHEET
    title, figure = ("The end", "Last sets") if last else ("Turn", str(turn))
    GENEVA_9.bold.draw_centred(surface, title, Point(rect.centre.x, rect.top + 12), PRINT)
    surface.fill(Rect(rect.left + 12, rect.top + 17, rect.right - 12, rect.top + 18), PRINT)
    CHICAGO.draw_centred(surface, figure, Point(rect.centre.x, rect.top + 33), theme.GOLD if last else PRINT)
    rules = {
        f"{options.copies} of each card": options.copies != usual.copies,
        count_wilds(options.wilds).capitalize(): options.wilds != usual.wilds,
        "No asking twice": not options.ask_again,
    }
    for row, rule in enumerate(rule for rule, holds in rules.items() if holds):
        GENEVA_9.draw_centred(surface, rule, Point(rect.centre.x, rect.top + 53 + 12 * row), PRINT)


@cache
def sheet(rect: Rect) -> Sheet:
    return Sheet(patch(rect.inset(-2), draw_paper, rect), Point(12, 10))


def _edges(cards: int) -> int:
    return -(-cards // _CARDS_IN_AN_EDGE)


def _draw_stack(surface: Surface, spot: Spot, top: str, edges: int) -> None:
    draw_cards(surface, top, [Spot(spot.centre.moved(-edges, edges // 2), spot.width)])
    for edge in reversed(range(edges)):
        rect = spot.rect.moved(-edge - 1, (edge + 1) // 2)
        fill_rounded(
            surface, rect, SMALL_CORNER, BLACK if edge == edges - 1 else theme.FADED if edge % 2 else theme.CREAM
        )
    surface.draw_centred(card_art(top, spot.width), spot.centre)
