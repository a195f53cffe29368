"""One moment of Eternity's table. Its parts are drawn once and kept, so an animation costs only what moves."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

from remake.rules.eternity.board import RETIRED, VOID, Board
from remake.rules.eternity.state import Pawn, Shield, State, Token
from remake.screens.eternity import layout, panels, words
from remake.screens.eternity.pieces import WORLDS, art, pawn_overlays, place_of, token_art
from remake.screens.eternity.trails import Trail
from remake.screens.scenery.layered_picture import LayeredPicture, Overlay
from remake.screens.scenery.messages import Messages
from remake.screens.scenery.seating import Seating
from remake.screens.scenery.sprites import Painter
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface

Halos = tuple[tuple[str, Point], ...]  # the name of a picture that goes under the pieces, and where


@dataclass(frozen=True)
class TableScene:
    state: State
    seating: Seating
    messages: Messages
    lifted: tuple[int, ...] = ()  # the numbers of the pawns that are off the board for the moment
    halos: Halos = ()
    trails: tuple[Trail, ...] = ()
    above: tuple[Painter, ...] = ()

    def saying(self, messages: Messages) -> "TableScene":
        return replace(self, messages=messages)

    def under(self, *painters: Painter) -> "TableScene":
        return replace(self, above=(*self.above, *painters))

    def draw(self, surface: Surface) -> None:
        state = self.state
        surface.draw(
            _laid_out(state.board, state.pawns, state.tokens, state.bolt, state.shield, self.lifted, self.halos)
        )
        for trail in self.trails:
            trail.draw(surface, state)
        disasters = words.disasters_in(state.deck) if state.options.disasters else None
        cards = panels.cards(state.card, words.opened_by_card(state), len(state.deck), disasters, state.turn)
        surface.draw(cards, layout.CARDS.origin)
        panels.sheet().written(self.messages).draw(surface)
        scores = tuple(state.score(seat) for seat in state.seats)
        goal = state.options.tokens_to_win
        surface.draw(panels.scores(self.seating, scores, goal, state.player), layout.SCORES.origin)
        for paint in self.above:
            paint(surface)


@cache
def _layers(board: Board) -> LayeredPicture:
    return LayeredPicture(picture(WORLDS[board].backdrop))


@lru_cache(maxsize=1)  # no more, since a layered picture lasts only until the next is asked for
def _laid_out(
    board: Board,
    pawns: tuple[Pawn, ...],
    tokens: tuple[Token, ...],
    bolt: str | None,
    shield: Shield | None,
    lifted: tuple[int, ...],
    halos: Halos,
) -> Picture:
    overlays = list(_in_the_void(tokens))
    if shield:
        overlays.append(Overlay.centred(art("shield"), layout.space_centre(board, shield.at)))
    if bolt:
        overlays.append(Overlay.centred(art("bolt"), layout.space_centre(board, bolt)))
    overlays += [Overlay.centred(art(name), place) for name, place in halos]
    for number, pawn in enumerate(pawns):
        if number not in lifted or pawn.at == RETIRED:
            overlays += _standing(board, pawn, number, None if pawn.token is None else tokens[pawn.token])
    return _layers(board).of(overlays)


@lru_cache(maxsize=64)
def _standing(board: Board, pawn: Pawn, number: int, token: Token | None) -> list[Overlay]:
    if pawn.at == RETIRED:
        return [Overlay.centred(token_art(Token(pawn.element)), place_of(board, pawn, number))]
    return pawn_overlays(pawn, token, place_of(board, pawn, number))


@lru_cache(maxsize=2)
def _in_the_void(tokens: tuple[Token, ...]) -> list[Overlay]:
    return [
        overlay for slot, token in enumerate(tokens) if token.at == VOID for overlay in _lying(token, slot, len(tokens))
    ]


@cache
def _lying(token: Token, slot: int, slots: int) -> list[Overlay]:
    faces = [token_art(token if token.revealed else Token(None))]
    if token.element and not token.revealed:  # a secret that is being shown: the face shines through the back
        faces.append(token_art(token).scaled(20, 20))
    return [Overlay.centred(face, layout.slot_centre(slot, slots)) for face in faces]
