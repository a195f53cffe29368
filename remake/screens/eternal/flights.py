"""Cards on their way from one spot to another."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from remake.screens.eternal.layout import Spot
from remake.screens.eternal.pieces import card_art
from remake.screens.eternal.scene import Motion, TableScene
from remake.screens.scenery.renderer import Script, Sound, eased
from remake.screens.scenery.sprites import Sprite, turning
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

_ARC = 0.06  # of the distance: how far a card rises on its way


class Lying(NamedTuple):
    """A card as it is seen at one end of a flight."""

    face: str
    spot: Spot

    @property
    def sprite(self) -> Sprite:
        return Sprite(card_art(self.face, self.spot.width), self.spot.centre)


class Flight(NamedTuple):
    """A card that shows different faces at its two ends is turned over on the way. A silent one only slides along."""

    start: Lying
    stop: Lying
    delay: int = 0
    sound: str = ""

    def at(self, part: float) -> tuple[Point, Picture]:
        """Where the card is, and how it looks, `part` of the way."""
        start, stop = self.start, self.stop
        if part <= 0 or part >= 1:
            face, (centre, width) = start if part <= 0 else stop
            return centre, card_art(face, width)
        centre, width = start.spot.toward(stop.spot, eased(part))
        side = card_art(start.face, width)
        if start.face != stop.face:
            side = turning(side, card_art(stop.face, width), eased(part))
        rise = _ARC * math.dist(start.spot.centre, stop.spot.centre) * math.sin(math.pi * part)
        return centre.moved(0, -round(rise)), side


def lying(cards: str, spots: Sequence[Spot]) -> list[Lying]:
    return [Lying(card, spot) for card, spot in zip(cards, spots, strict=True)]


def fly(scene: TableScene, flights: Sequence[Flight], ticks: int) -> Script:
    """Each flight takes `ticks`, after its delay."""
    flights = tuple(flights)
    for tick in range(ticks + max(flight.delay for flight in flights)):
        yield from (Sound(flight.sound) for flight in flights if flight.sound and flight.delay == tick)
        yield Motion(scene, (_UnderWay(flights, tick + 1, ticks),))


@dataclass(frozen=True)
class _UnderWay:
    """Paints one tick of some flights. Nothing is worked out for the ticks that a higher speed leaves out."""

    flights: tuple[Flight, ...]
    tick: int
    ticks: int

    def __call__(self, surface: Surface) -> None:
        """Cards that lie overlap from left to right, and those in the air are over them all."""
        resting: dict[Point, Picture] = {}
        flying = []
        for flight in self.flights:
            part = (self.tick - flight.delay) / self.ticks
            if 0 < part < 1 and flight.sound:
                flying.append(flight.at(part))
            else:
                resting.setdefault(*flight.at(part))
        for centre, card in (*sorted(resting.items()), *flying):
            surface.draw_masked(card, centre)
