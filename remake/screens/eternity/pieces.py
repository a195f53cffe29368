"""Pictures of boards, pawns, tokens and cards."""

from functools import cache, lru_cache

from remake.rules.eternity.board import LARGE, SMALL, Board
from remake.rules.eternity.cards import Card, Disaster
from remake.rules.eternity.state import Pawn, State, Token
from remake.screens.eternity import layout
from remake.screens.scenery.layered_picture import Overlay
from remake.screens.scenery.world import World
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface

WORLDS = {  # the painted table of each board
    LARGE: World("eternity", "eternity/table", whirl=layout.CENTRE),
    SMALL: World("eternity-small", "eternity/small/table", whirl=layout.CENTRE),
}
BADGE = Point(13, -13)  # from the middle of a pawn to the token that it carries

_MOVE_MEDALLION, _ENERGY_MEDALLION = Point(19, 86), Point(53, 86)


def art(name: str) -> Picture:
    return picture(f"eternity/{name}")


def token_art(token: Token, size: str = "") -> Picture:
    """A token's face if the view knows it, and otherwise its back. The size is "", "-small" or "-large"."""
    return art(f"token-{token.element or 'down'}{size}")


@lru_cache(maxsize=32)
def card_art(card: Card | Disaster) -> Picture:
    if isinstance(card, Disaster):
        return art(f"disaster-{card.element}")
    blank = art(f"card-{card.element}")
    face = Surface.of(blank)
    face.draw_centred(art(f"numeral-{card.move}"), _MOVE_MEDALLION)
    face.draw_centred(art(f"numeral-{card.energy}"), _ENERGY_MEDALLION)
    return Picture(face.pixels, blank.opacity)


@cache
def pawn_art(element: str, energy: int, carrying: bool, size: str = "") -> Picture:
    """Its energy is in black, or in white if it carries a token. The size is "" or "-large"."""
    blank, ink = art(f"pawn-{element}{'-laden' * carrying}{size}"), "white" if carrying else "black"
    face = Surface.of(blank)
    face.draw_centred(art(f"energy-{energy}-{ink}{size}"), face.bounds.centre)
    return Picture(face.pixels, blank.opacity)


def place_of(board: Board, pawn: Pawn, number: int) -> Point:
    return layout.space_centre(board, pawn.at) if pawn.in_rings else layout.berth(pawn.element, number)


def token_of(pawn: Pawn, state: State) -> Token | None:
    return None if pawn.token is None else state.tokens[pawn.token]


def pawn_overlays(pawn: Pawn, token: Token | None, centre: Point) -> list[Overlay]:
    figure = Overlay.centred(pawn_art(pawn.element, pawn.energy, token is not None), centre)
    return [figure, Overlay.centred(token_art(token, "-small"), centre.moved(*BADGE))] if token else [figure]


def draw_pawn(surface: Surface, pawn: Pawn, token: Token | None, centre: Point) -> None:
    for overlay in pawn_overlays(pawn, token, centre):
        overlay.draw(surface)
