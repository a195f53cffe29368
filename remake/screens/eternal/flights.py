"""Cards on their way from one spot to another."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from remake.screens.eternal.layout import Spot
from remake.screens.eternal.pieces import card_art
from remake.screens.eternal.scene import TableScene
from remake.screens.sprites import Sprite, turning
from remake.screens.stage import Script, Sound, eased

_ARC = 0.06  # of the distance: how far a card rises on its way


class Lying(NamedTuple):
    """A card as it is seen at one end of a flight."""

    face: str
    spot: Spot


class Flight(NamedTuple):
    """A card that shows different faces at its two ends is turned over on the way."""

    start: Lying
    stop: Lying
    delay: int = 0
    sound: str = ""

    def sprite(self, part: float) -> Sprite:
        start, stop = self.start, self.stop
        centre, width = start.spot.toward(stop.spot, eased(part))
        side = card_art(stop.face if part == 1 else start.face, width)
        if start.face != stop.face and 0 < part < 1:
            side = turning(side, card_art(stop.face, width), eased(part))
        rise = _ARC * math.dist(start.spot.centre, stop.spot.centre) * math.sin(math.pi * part)
        return Sprite(side, centre.moved(0, -round(rise)))


def lying(cards: str, spots: Sequence[Spot]) -> list[Lying]:
    return [Lying(card, spot) for card, spot in zip(cards, spots, strict=True)]


def fly(scene: TableScene, flights: Sequence[Flight], ticks: int) -> Script:
    """Each flight takes `ticks`, after its delay."""
    for tick in range(ticks + max(flight.delay for flight in flights)):
        yield from (Sound(flight.sound) for flight in flights if flight.sound and flight.delay == tick)
        yield scene.under(*_sprites(flights, tick + 1, ticks))


def _sprites(flights: Sequence[Flight], tick: int, ticks: int) -> Iterator[Sprite]:
    """Lowest first. Cards that lie overlap from left to right, and those in the air are over them all."""
    resting: dict[Spot, Sprite] = {}
    flying = []
    for flight in flights:
        part = min(max((tick - flight.delay) / ticks, 0), 1)
        if 0 < part < 1 and flight.sound:
            flying.append(flight.sprite(part))
        elif (spot := flight.start.spot.toward(flight.stop.spot, eased(part))) not in resting or part == 1:
            resting[spot] = flight.sprite(part)
    yield from (resting[spot] for spot in sorted(resting))
    yield from flying
