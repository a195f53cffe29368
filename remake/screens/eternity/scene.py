"""One moment of Eternity's table. Its parts are drawn once and kept, so an animation costs only what moves."""

from dataclasses import dataclass, replace
from functools import lru_cache

from remake.rules.eternity.board import RETIRED, VOID
from remake.rules.eternity.state import Pawn, Shield, State, Token
from remake.screens.eternity import layout, panels
from remake.screens.eternity.pieces import art, draw_pawn, place_of, token_art
from remake.screens.messages import Messages
from remake.screens.sprites import Painter
from remake.toolbox.geometry import Point
from remake.toolbox.pictures import Picture
from remake.toolbox.surface import Surface

Halos = tuple[tuple[str, Point], ...]  # the name of a picture that goes under the pieces, and where


@dataclass(frozen=True)
class TableScene:
    state: State
    players: tuple[tuple[str, str], ...]
    messages: Messages
    lifted: tuple[int, ...] = ()  # the numbers of the pawns that are off the board for the moment
    halos: Halos = ()
    above: tuple[Painter, ...] = ()

    def under(self, *painters: Painter) -> "TableScene":
        return replace(self, above=(*self.above, *painters))

    def draw(self, surface: Surface) -> None:
        state = self.state
        surface.draw(_board(state.pawns, state.tokens, state.bolt, state.shield, self.lifted, self.halos))
        surface.draw(panels.cards(state.card, len(state.deck), state.turn), layout.CARDS.origin)
        surface.draw(panels.messages(self.messages), layout.MESSAGES.origin)
        scores = tuple(state.score(seat) for seat in state.seats)
        surface.draw(panels.scores(self.players, scores, state.player), layout.SCORES.origin)
        for paint in self.above:
            paint(surface)


@lru_cache(maxsize=2)
def _board(
    pawns: tuple[Pawn, ...],
    tokens: tuple[Token, ...],
    bolt: str | None,
    shield: Shield | None,
    lifted: tuple[int, ...],
    halos: Halos,
) -> Picture:
    surface = Surface.of(_ground(tokens, tuple(place for _, place in halos if layout.in_void(place))))
    if shield:
        surface.draw_centred(art("shield"), layout.space_centre(shield.at))
    if bolt:
        surface.draw_centred(art("bolt"), layout.space_centre(bolt))
    for name, place in halos:
        if not layout.in_void(place):
            surface.draw_centred(art(name), place)
    for number, pawn in enumerate(pawns):
        if pawn.at == RETIRED:
            surface.draw_centred(token_art(Token(pawn.element)), place_of(pawn, number))
        elif number not in lifted:
            draw_pawn(surface, pawn, None if pawn.token is None else tokens[pawn.token], place_of(pawn, number))
    return Picture(surface.pixels)


@lru_cache(maxsize=2)
def _ground(tokens: tuple[Token, ...], halos: tuple[Point, ...]) -> Picture:
    """The table with the tokens in the void, which seldom change."""
    surface = Surface.of(art("table"))
    for place in halos:
        surface.draw_centred(art("halo").scaled(36, 36), place)
    for slot, token in enumerate(tokens):
        if token.at == VOID:
            face = token_art(token)
            place = layout.slot_centre(slot, len(tokens))
            surface.draw_centred(token_art(token if token.revealed else Token(None)), place)
            if token.element and not token.revealed:  # a secret that is being shown: the face shines through the back
                surface.draw_centred(face.scaled(20, 20), place)
    return Picture(surface.pixels)
