"""The fight window and its spinner."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from remake.rules.eternity.board import BASE
from remake.rules.eternity.events import Fought
from remake.rules.eternity.fights import BASE_ADVANTAGE, HOME_ADVANTAGE, SECTORS
from remake.rules.eternity.state import Pawn, State
from remake.screens.eternity import layout
from remake.screens.eternity.pieces import art, pawn_art, token_art
from remake.screens.eternity.popup import popup
from remake.screens.scenery import theme
from remake.screens.scenery.renderer import parts
from remake.screens.scenery.seating import Seating, Sitter
from remake.screens.scenery.sprites import Painter, Sprite
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

NEEDLES = 60  # the pictures of the needle, for one full turn
NEEDLES_PER_SECTOR = NEEDLES // SECTORS

_SPIN_TICKS = 120
_FULL_TURNS = 3
_WHEEL = Point(220, 85)
_FACE_RADIUS = 66


def needle_path(sector: int) -> Iterator[int]:
    """How far the needle has turned at each tick, slowing under even friction until it rests in mid-sector."""
    goal = _FULL_TURNS * NEEDLES + (sector - 1) * NEEDLES_PER_SECTOR + NEEDLES_PER_SECTOR // 2
    return (round(goal * (1 - (1 - part) ** 2)) for part in parts(_SPIN_TICKS))


def title_name(sitter: Sitter, width: int) -> str:
    """For a window's title: the name and the element, or what there is room for."""
    return sitter.in_full if CHICAGO.width(sitter.in_full) <= width else CHICAGO.fit(sitter.called, width)


class FightWindow:
    def __init__(self, fight: Fought, state: State, seating: Seating) -> None:
        self._fight, self._state, self._seating = fight, state, seating
        self._backdrop = backdrop = _wheel(fight.attacker.element, fight.defender.element, fight.sectors)
        # Away from the contested space, so that the two pawns stay in sight.
        middle = 352 if layout.space_centre(state.board, fight.defender.at).y < layout.CENTRE.y else 132
        self.rect = Rect.around(Point(layout.CENTRE.x, middle), backdrop.width, backdrop.height)

    def undecided(self) -> Painter:
        sides = (self._seating[pawn.element] for pawn in (self._fight.attacker, self._fight.defender))
        attacker, defender = (title_name(sitter, (self.rect.width - 90) // 2) for sitter in sides)
        return popup(f"{attacker} attacks {defender}", self._face(), self.rect)

    def decided(self) -> Painter:
        winner = title_name(self._seating[self._fight.winner.element], self.rect.width - 80)
        return popup(f"{winner} wins!", self._face(decided=True), self.rect)

    def needle(self, turned: int) -> Painter:
        return Sprite(art(f"needle-{turned % NEEDLES}"), _WHEEL.moved(*self.rect.origin))

    def _face(self, decided: bool = False) -> Picture:
        fight = self._fight
        surface = Surface.of(self._backdrop)
        sides = ((fight.attacker, fight.sectors, 4), (fight.defender, SECTORS - fight.sectors, 86))
        for pawn, owned, top in sides:
            beaten = decided and pawn.element != fight.winner.element
            self._draw_side(surface, pawn, owned, top, beaten)
        return Picture(surface.pixels)

    def _draw_side(self, surface: Surface, pawn: Pawn, sectors: int, top: int, beaten: bool) -> None:
        figure = pawn_art(pawn.element, pawn.energy, pawn.token is not None, "-large")
        surface.draw_centred(figure.faded(0.3) if beaten else figure, Point(38, top + 40))
        if pawn.token is not None:
            surface.draw_centred(token_art(self._state.tokens[pawn.token]), Point(19, top + 63))
        details = [f"Energy {pawn.energy}"]
        if self._state.board.home_of[self._fight.defender.at] == pawn.element:
            details.append(f"At home +{HOME_ADVANTAGE}")
        if pawn.at == BASE:
            details.append(f"From base +{BASE_ADVANTAGE}")
        pen = Point(72, top + 33 - 5 * len(details))
        theme.write_shadowed(surface, CHICAGO, pawn.element.title(), pen, theme.DUSK if beaten else theme.GOLD)
        colour = theme.DUSK if beaten else theme.CREAM
        for row, line in enumerate(details, 1):
            theme.write_shadowed(surface, GENEVA_9, line, pen.moved(0, 1 + 11 * row), colour)
        odds = f"{sectors} in {SECTORS}"
        theme.write_shadowed(surface, GENEVA_9.bold, odds, pen.moved(0, 14 + 11 * len(details)), colour)


def _wheel(attacker: str, defender: str, attackers_sectors: int) -> Picture:
    """The window's backdrop, with the spinner in the two elements' colours."""
    surface = Surface.of(art("fight"))
    left, top, right, bottom = Rect.around(_WHEEL, 2 * _FACE_RADIUS, 2 * _FACE_RADIUS)
    face, sectors = surface.pixels[top:bottom, left:right], _sector_map()
    for element, last in ((defender, SECTORS), (attacker, attackers_sectors)):
        np.copyto(face, art(f"spinner-{element}").pixels, where=sectors <= last)
    surface.draw_centred(art("spinner-rim"), _WHEEL)
    return Picture(surface.pixels)


@cache
def _sector_map() -> NDArray[np.int8]:
    """For each pixel of the wheel's face its sector, clockwise from 12 o'clock, and a higher number beyond the edge."""
    y, x = np.indices((2 * _FACE_RADIUS, 2 * _FACE_RADIUS)) - (_FACE_RADIUS - 0.5)
    sector = 1 + (np.arctan2(x, -y) / (2 * np.pi) % 1 * SECTORS).astype(np.int8)
    return np.where(np.hypot(x, y) <= _FACE_RADIUS, sector, SECTORS + 1)
