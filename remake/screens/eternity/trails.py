"""Strings of beads along a pawn's way: where each rival went last, and where the player's pawn would go."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from remake.core.game import View
from remake.rules.eternity.board import BASE, VOID, Board
from remake.rules.eternity.cards import Card
from remake.rules.eternity.events import CardDrawn, Moved, VoidEntered
from remake.rules.eternity.state import State
from remake.screens.eternity import layout
from remake.screens.eternity.pieces import BADGE, art
from remake.screens.scenery.renderer import parts
from remake.toolbox.graphics.colours import OPAQUE
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

_SPACING = 11
_PIECE_RADIUS, _BADGE_RADIUS = 19, 12


class Trail(NamedTuple):
    element: str
    places: tuple[str, ...]  # from the origin, which may be BASE, to the landing, which may be VOID
    planned: bool = False
    faint: bool = False

    def draw(self, surface: Surface, state: State) -> None:
        items = (state.bolt, state.shield.at if state.shield else None)
        taken = []
        for space in self.places:
            pawn = None if space == BASE else state.pawn_on(space)
            if pawn or space in items:
                taken.append((layout.space_centre(state.board, space), _PIECE_RADIUS))
            if pawn and pawn.token is not None:
                taken.append((layout.space_centre(state.board, space).moved(*BADGE), _BADGE_RADIUS))
        draw = surface.draw_centred if self.faint else surface.draw_masked  # blending costs more than copying
        draw(*_strung(state.board, self, tuple(taken)))


def planned_trail(state: State, origin: str, target: str) -> Trail:
    assert isinstance(state.card, Card)
    if origin == BASE or target == VOID:
        return Trail(state.player, (origin, target), planned=True)
    route = next(route for route in state.board.routes(origin, state.card.move) if route.landing == target)
    return Trail(state.player, (origin, *route.steps), planned=True)


def rivals_trails(view: View[State]) -> tuple[Trail, ...]:
    """The moves since the viewer's last turn, or of the last round for an onlooker. The turn in hand is left out."""
    trails: list[Trail] = []
    latest: list[Trail] = []
    turns = -1 if view.state.phase != "draw" else 0
    for event in reversed(view.events):
        match event:
            case Moved():
                latest = [Trail(event.seat, (event.origin, *event.steps))]
            case VoidEntered():
                latest = [Trail(event.pawn.element, (event.pawn.at, VOID))]
            case CardDrawn():
                turns += 1
                if turns and (event.seat == view.seat or turns == len(view.state.seats)):
                    break
                trails, latest = (latest if turns else []) + trails, []
    return tuple(trails)


@lru_cache(maxsize=32)
def _strung(board: Board, trail: Trail, taken: tuple[tuple[Point, int], ...]) -> tuple[Picture, Point]:
    """As one picture, and where its middle goes. It keeps out of the circles that pieces have `taken`."""
    beads = [(art(f"bead-{'planned' if trail.planned else trail.element}"), point) for point in _course(board, trail)]
    if trail.places[0] != BASE:
        beads.append((art(f"footprint-{trail.element}"), layout.space_centre(board, trail.places[0])))
    beads = [(bead, at) for bead, at in beads if all(math.dist(at, centre) >= radius for centre, radius in taken)]
    xs, ys = zip(*[point for _, point in beads] or [layout.CENTRE], strict=True)
    area = Rect(min(xs), min(ys), max(xs), max(ys)).inset(-_PIECE_RADIUS)
    pixels, opacity = np.zeros((area.height, area.width), np.uint16), np.zeros((area.height, area.width), np.uint32)
    for bead, point in beads:
        left, top, right, bottom = Rect.around(point.moved(-area.left, -area.top), bead.width, bead.height)
        np.copyto(pixels[top:bottom, left:right], bead.pixels, where=bead.mask)
        opacity[top:bottom, left:right][bead.mask] = OPAQUE * 2 // 5 if trail.faint else OPAQUE
    return Picture(pixels, opacity), area.origin.moved(area.width // 2, area.height // 2)


def _course(board: Board, trail: Trail) -> list[Point]:
    """Evenly spaced, and curving as the rings do."""
    if trail.places[0] == BASE:
        base, exit_ = layout.BASES[trail.element], layout.space_centre(board, board.exit[trail.element])
        return [base.toward(exit_, along / math.dist(base, exit_)) for along in range(29, 50, 9)]
    corners = [layout.bearings_of(layout.space_centre(board, place)) for place in trail.places if place != VOID]
    if trail.places[-1] == VOID:
        corners.append(corners[0]._replace(radius=layout.VOID_RADIUS - _SPACING // 2))  # clear of the tokens
    return [
        layout.between(start, stop, part)
        for start, stop in pairwise(corners)
        for part in parts(round(layout.step_length(start, stop) / _SPACING))
    ]
